"""The text of pages attached to an invoice. Only actual occurrences of the invoice's fields are labeled."""

import datetime
from decimal import Decimal
from itertools import islice
from typing import NamedTuple

from invoicegen.display import Phrase
from invoicegen.layouts.content import items, prose
from invoicegen.layouts.content.metadata import sample_distractor_code
from invoicegen.layouts.phrases import CaptionedValue, drop_empty_phrases, make_plain_phrase, strip_labels
from invoicegen.layouts.voice import Voice


class Attachment(NamedTuple):
    """The parts of an attached page, in print order. Any may be empty. The first row of `table` is its header."""

    title: Phrase
    pairs: list[CaptionedValue]
    paragraphs: list[Phrase]
    table: list[list[Phrase]]


def build_terms(text_provider: Voice) -> Attachment:
    """Return general terms and conditions, with up to 17 numbered articles."""
    count = 8 + int(10 * text_provider.preferences.sample_uniform("number of articles"))
    articles = islice(text_provider.iter_sentences("articles"), count)
    paragraphs = [make_plain_phrase(f"{number}. ") + article for number, article in enumerate(articles, 1)]
    return Attachment(text_provider.render_sentence("terms_title"), [], paragraphs, [])


def build_email(text_provider: Voice) -> Attachment:
    """Return the email with which the invoice was sent."""
    sent_date = text_provider.invoice.date + datetime.timedelta(text_provider.create_rng("mail").randint(0, 4))
    pairs = [
        text_provider.make_pair("mail_from", text_provider.render_value("seller_email")),
        text_provider.make_pair("mail_sent", text_provider.format_date(sent_date, style="long_date")),
        text_provider.make_pair(
            "mail_to", text_provider.render_value("buyer_email") or text_provider.render_value("buyer_name")
        ),
        text_provider.make_pair("subject", text_provider.render_sentence("title_numbered")),
    ]
    body = drop_empty_phrases(
        prose.render_greeting(text_provider),
        text_provider.render_sentence("mail_body"),
        *prose.render_closing(text_provider),
    )
    return Attachment(
        (), [pair for pair in pairs if pair.value], [*body, text_provider.render_sentence("mail_notice")], []
    )


def build_time_sheet(text_provider: Voice) -> Attachment:
    """Return a table of hours worked in the 30 days before the invoice date."""
    rng, invoice_date = text_provider.create_rng("time sheet"), text_provider.invoice.date
    tasks = list(islice(text_provider.iter_sentences("tasks"), 8))
    rows, total_hours = [], Decimal(0)
    for days_before in sorted(rng.sample(range(1, 31), rng.randint(4, 14)), reverse=True):
        hours = Decimal(rng.randint(1, 16)) / 2
        total_hours += hours
        rows.append(
            [
                text_provider.format_date(invoice_date - datetime.timedelta(days_before)),
                rng.choice(tasks),
                text_provider.format_number(hours),
            ]
        )
    header = [text_provider.render_caption(key) for key in ("column_date", "column_description", "hours")]
    pairs = [
        text_provider.make_pair("project_number", sample_distractor_code(text_provider, "project_number")),
        text_provider.make_pair("seller_contact"),
    ]
    table = [header, *rows, [(), text_provider.render_caption("vat_sum"), text_provider.format_number(total_hours)]]
    return Attachment(
        text_provider.render_sentence("time_sheet_title"), [pair for pair in pairs if pair.value], [], table
    )


def build_return_slip(text_provider: Voice) -> Attachment:
    """Return a form for returning goods, which lists up to 8 items without labels."""
    columns = ("description", "quantity")
    header = [
        *(items.render_header(text_provider, column) for column in columns),
        text_provider.render_caption("return_reason"),
    ]
    rows = [
        [*(strip_labels(items.render_cell(text_provider, column, row)) for column in columns), ()]
        for row in range(min(8, len(text_provider.invoice.items)))
    ]
    pairs = [
        text_provider.make_pair("return_number", sample_distractor_code(text_provider, "return")),
        text_provider.make_pair("customer_number"),
    ]
    paragraphs = list(islice(text_provider.iter_sentences("return_text"), 3))
    return Attachment(
        text_provider.render_sentence("return_title"),
        [pair for pair in pairs if pair.value],
        paragraphs,
        [header, *rows],
    )
