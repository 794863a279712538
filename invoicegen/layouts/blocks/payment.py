"""Blocks for payment instructions, the bank account, the QR code and the payment slip."""

from invoicegen.layouts.blocks.context import BlockContext
from invoicegen.layouts.blocks.key_values import layout_pairs, make_grid_rules
from invoicegen.layouts.content import parties
from invoicegen.layouts.content import payment as content
from invoicegen.layouts.content.card_terminal import build_terminal_pairs
from invoicegen.layouts.content.metadata import build_metadata_pair
from invoicegen.layouts.phrases import CaptionedValue, join_phrases, make_plain_phrase
from invoicegen.layouts.templates.design import LayoutNode
from invoicegen.layouts.text.placeholders import get_main_account
from invoicegen.model.core.invoice import Invoice
from invoicegen.toolkit import Box, Column, Frame, Pen, Row, Rule, Share, Sized, Table, TableRow, art


def is_payable(invoice: Invoice) -> bool:
    """Return whether the buyer still has to pay by transfer or cheque."""
    return invoice.totals.due > 0 and not invoice.credit_note and invoice.payment.mode in ("transfer", "cheque")


def build_payment_block(context: BlockContext, node: LayoutNode) -> Box | None:
    """Return the payment instructions as sentences, pairs or both, as the `says` option selects."""
    text_provider, variant = context.text_provider, "sentences" if context.invoice.credit_note else node["says"]
    if terminal_box := _build_card_terminal(context):
        return terminal_box
    sentences = (
        content.render_payment_sentences(text_provider)
        if variant != "pairs"
        else [content.render_cash_discount(text_provider)]
    )
    text = context.build_text(join_phrases(sentences)) if node["paragraph"] else context.build_lines(sentences)
    pairs = content.build_payment_pairs(text_provider) if variant != "sentences" else []
    if variant == "both":
        mentioned_fields = {span.mark.name for sentence in sentences for span in sentence if span.mark} - {"iban"}
        pairs = [pair for pair in pairs if pair.key not in mentioned_fields]
    pairs_box = layout_pairs(context, pairs, node["style"])
    if not pairs_box and not any(sentences):
        return None
    if pairs_box and node["style"] not in ("run", "header", "header_grid", "strip", "lines"):
        pairs_box = Sized(pairs_box, align=context.theme.align)
    boxes = [text, pairs_box or Box()] if variant == "both" else [pairs_box or Box(), text]
    body = Column(boxes, context.theme.size * 0.6, keep_together=True)
    return context.add_heading("payment", body) if node["heading"] else body


def _build_card_terminal(context: BlockContext) -> Box | None:
    """Return the terminal's record of a card payment, or None if there is none or the supplier does not print it."""
    text_provider, preferences, theme = context.text_provider, context.preferences, context.theme
    is_till = theme.style_options["paper"] == "receipt"
    probability = 0.8 if is_till else 0.45 if context.invoice.items[0].date else 0.1
    pairs = build_terminal_pairs(text_provider) if preferences.sample_bool("card terminal", probability) else []
    if not pairs:
        return None
    styles = {"justified": 3, "lines": 2, "colons": 1} if is_till else {"left": 2, "two_columns": 2, "lines": 1}
    pairs_box = layout_pairs(
        context.with_alignment("left"), pairs, preferences.sample_weighted("terminal style", styles)
    )
    style = theme.text_style.replace(align="center" if is_till else "left")
    heading, status = (
        context.build_text(text_provider.render_caption(key) if preferences.sample_bool(key, 0.7) else (), style)
        for key in ("sum_terminal_heading", "sum_approved")
    )
    return Column(
        [Rule(theme.line) if is_till else Box(), heading, pairs_box or Box(), status],
        theme.size * 0.3,
        keep_together=True,
    )


def build_account_block(context: BlockContext, node: LayoutNode) -> Box | None:
    """Return the main account as banks print it, with each four-character group of the IBAN in a separate cell."""
    text_provider, account = context.text_provider, get_main_account(context.invoice)
    if (
        account is None
        or account.iban is None
        or not is_payable(context.invoice)
        or context.theme.style_options["typed"]
    ):
        return None
    iban, span = account.iban.value, text_provider.render_value("iban")[0]
    groups = [
        context.build_text((span._replace(text=iban[start : start + 4]),), wrap=False)
        for start in range(0, len(iban), 4)
    ]
    cells = groups
    if node["caption"]:
        cells = [context.build_text(text_provider.render_caption("iban"), context.theme.bold_style), *groups]
    table = Table([TableRow(cells)], [None] * len(cells), padding=(2, 4), rules=make_grid_rules(context))
    other_pairs = [
        pair for pair in parties.build_seller_accounts(text_provider)[0] if pair.key != "iban" and pair.caption
    ]
    body = Column(
        [layout_pairs(context, other_pairs, "header_grid") or Box(), table],
        context.theme.size * 0.5,
        keep_together=True,
    )
    return context.add_heading("bank_details", body)


def build_epc_payload(invoice: Invoice) -> str | None:
    """Return the text of a SEPA credit transfer QR code (EPC069-12), or None if `invoice` cannot be paid by one."""
    account, reference = get_main_account(invoice), invoice.payment.reference or invoice.number
    if invoice.currency != "EUR" or not is_payable(invoice) or account is None or account.iban is None:
        return None
    is_creditor_reference = invoice.payment.reference_is_structured and reference.startswith("RF")
    remittance = [reference.replace(" ", "")] if is_creditor_reference else ["", reference[:140]]
    payee = [account.bic or "", invoice.seller.name[:70], account.iban.value]
    return "\n".join(["BCD", "002", "1", "SCT", *payee, f"EUR{invoice.totals.due:.2f}", "", *remittance])


def build_qr_block(context: BlockContext, node: LayoutNode) -> Box | None:
    payload = build_epc_payload(context.invoice)
    if payload is None or context.theme.style_options["typed"]:
        return None
    size, style = node["size"], context.theme.small_style.replace(align="center")
    caption = context.build_text(context.text_provider.render_sentence("scan_to_pay") if node["caption"] else (), style)
    code = Sized(Frame(art.qr_code(payload, size), fill=(255, 255, 255)), align="center")
    return Sized(Column([code, caption], keep_together=True), size + 14, context.theme.align)


def build_slip_block(context: BlockContext, node: LayoutNode) -> Box | None:
    """Return a tear-off transfer form or remittance advice, or None if the invoice is not payable."""
    text_provider, theme = context.text_provider, context.theme
    if not is_payable(context.invoice):
        return None
    context = context.replace(width=context.width / 2)
    if node["kind"] == "transfer":
        payer = CaptionedValue(text_provider.render_caption("payer"), text_provider.render_value("buyer_name"), "payer")
        payee = CaptionedValue(
            text_provider.render_caption("account_holder"), text_provider.render_value("seller_name"), "payee"
        )
        transfer_pairs = [
            pair
            for pair in content.build_transfer_pairs(text_provider)
            if pair.key != "account_holder" and pair.caption
        ]
        left = layout_pairs(context, [payer, payee], "above")
        right = layout_pairs(context, transfer_pairs, node["style"])
    else:
        pairs = [
            build_metadata_pair(text_provider, key)
            for key in ("customer_number", "invoice_number", "due_date", "amount_due")
        ]
        pairs = [
            *(pair for pair in pairs if pair.value),
            text_provider.make_pair("amount_enclosed", make_plain_phrase("_" * 12)),
        ]
        address = context.build_lines(
            [text_provider.render_value("seller_name"), *parties.render_seller_address(text_provider)]
        )
        left, right = context.add_heading("remit_to", address), layout_pairs(context, pairs, node["style"])
    body = Row([left or Box(), right or Box()], [Share(2), Share(3)], theme.size * 2)
    title = context.build_text(text_provider.render_caption("slip_title"), theme.make_title_style(1.2))
    hint = context.build_text(text_provider.render_sentence("tear_off"), theme.small_style.replace(align="center"))
    perforation = Rule(theme.line if theme.style_options["typed"] else Pen(0.6, theme.muted_color, (4, 3)))
    return Column([perforation, hint, title, body], theme.size * 0.6, keep_together=True)
