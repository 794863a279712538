"""Supplies the content that every invoice requires, in a plain style, if the template has not rendered it."""

from invoicegen.layouts.blocks.context import BlockContext
from invoicegen.layouts.blocks.payment import is_payable
from invoicegen.layouts.content import parties, payment
from invoicegen.layouts.phrases import CaptionedValue, join_phrases
from invoicegen.toolkit import Box

# The required blocks that are inserted before and after the template's body if they are missing.
BLOCKS_BEFORE = ("title", "buyer")
BLOCKS_AFTER = ("items", "totals", "clauses")


def get_missing_metadata(context: BlockContext) -> list[CaptionedValue]:
    """Return the required numbers and dates that have not been rendered."""
    keys = ("invoice_number", "invoice_date", "corrected_number", "buyer_vat")
    pairs = [context.text_provider.make_pair(key) for key in keys if key not in context.rendered.fields]
    return [pair for pair in pairs if pair.value]


def get_missing_payment_pairs(context: BlockContext) -> list[CaptionedValue]:
    """Return the account and the payment reference, if they are missing from an invoice payable by transfer."""
    text_provider, rendered_fields = context.text_provider, context.rendered.fields
    if not is_payable(context.invoice) or context.invoice.payment.mode != "transfer":
        return []
    account = next(iter(parties.build_seller_accounts(text_provider)), [])
    account_numbers = [pair for pair in account if pair.key == "iban"] or [
        pair for pair in account if pair.key == "domestic"
    ]
    pairs = (
        []
        if any(pair.key in rendered_fields for pair in account_numbers)
        else account_numbers
        if context.theme.style_options["terse"]
        else account
    )
    if "payment_reference" not in rendered_fields:
        pairs.append(text_provider.make_pair("payment_reference"))
    return [pair for pair in pairs if pair.value]


def build_missing_cash_discount(context: BlockContext) -> Box:
    """Return the cash discount sentence, or an empty box if a payment block has been rendered."""
    return context.build_text(
        () if context.rendered.has_block("payment") else payment.render_cash_discount(context.text_provider)
    )


def build_legal_footer(context: BlockContext) -> Box:
    """Return a line of small print with the seller's missing name, address, legal details and account."""
    text_provider, rendered_fields = context.text_provider, context.rendered.fields
    legal_pairs = [
        pair
        for pair in parties.build_seller_legal_pairs(text_provider)
        if pair.key not in rendered_fields and pair.key != "registration"
    ]
    legal_pairs = [] if "imprint" in text_provider.omitted_fields else legal_pairs
    name = () if "seller_name" in rendered_fields else parties.render_legal_name(text_provider)
    address = () if "seller_address" in rendered_fields else parties.render_seller_line(text_provider, with_name=False)
    line = join_phrases(
        [
            name,
            address,
            *map(
                context.render_inline,
                parties.drop_merged_mention(legal_pairs, name) + get_missing_payment_pairs(context),
            ),
        ],
        parties.get_separator(text_provider),
    )
    align = text_provider.preferences.sample_weighted("imprint alignment", {"center": 3, "left": 2})
    return context.build_text(line, context.theme.small_style.replace(align=align))
