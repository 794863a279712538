"""The blocks of the template language. Each builder returns a toolkit box, or None if it has nothing to print."""

from collections.abc import Callable

from invoicegen.layouts.blocks import attachments, decorations, forms, items, metadata, parties, payment, prose, totals
from invoicegen.layouts.blocks.context import BlockContext
from invoicegen.layouts.templates.design import LayoutNode
from invoicegen.toolkit import Box

BLOCK_BUILDERS: dict[str, Callable[[BlockContext, LayoutNode], Box | None]] = {
    "logo": parties.build_logo_block,
    "name": parties.build_name_block,
    "sender": parties.build_sender_block,
    "seller": parties.build_seller_block,
    "buyer": parties.build_buyer_block,
    "delivery": parties.build_delivery_block,
    "party": forms.build_party_block,
    "third_party": forms.build_third_party_block,
    "contact_person": forms.build_contact_person_block,
    "references": forms.build_references_block,
    "vat_numbers": forms.build_vat_numbers_block,
    "adjustments": forms.build_adjustments_block,
    "title": metadata.build_title_block,
    "facts": metadata.build_metadata_block,
    "extra_facts": metadata.build_extra_facts_block,
    "dateline": metadata.build_dateline_block,
    "print_date": metadata.build_print_date_block,
    "page_number": metadata.build_page_number_block,
    "items": items.build_items_block,
    "totals": totals.build_totals_block,
    "vat": totals.build_vat_block,
    "due": totals.build_amount_due_block,
    "payment": payment.build_payment_block,
    "account": payment.build_account_block,
    "qr": payment.build_qr_block,
    "slip": payment.build_slip_block,
    "introduction": prose.build_introduction_block,
    "clauses": prose.build_clauses_block,
    "conditions": prose.build_conditions_block,
    "terms": prose.build_terms_block,
    "remarks": prose.build_remarks_block,
    "closing": prose.build_closing_block,
    "signatures": prose.build_signatures_block,
    **dict.fromkeys(
        ("subject", "order_line", "thanks", "advertising", "made_with", "slogan", "website"), prose.build_sentence_block
    ),
    "stamp": decorations.build_stamp_block,
    "barcode": decorations.build_barcode_block,
    "rule": decorations.build_rule_block,
    "space": decorations.build_space_block,
    "fill": decorations.build_fill_block,
    "attachment": attachments.build_attachment_block,
}
