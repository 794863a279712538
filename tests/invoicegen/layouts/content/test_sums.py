import check_labels

from invoicegen.layouts.content import sums
from invoicegen.layouts.phrases import text_of


def test_ladder_rows_add_up_to_gross_total(text_providers):
    for text_provider in text_providers:
        invoice, total_rows = text_provider.invoice, sums.ladder(text_provider)
        parser = check_labels.ValueParser(
            [("total_gross", None, text_of(total_row.value)) for total_row in total_rows], "en", "GB"
        )
        amounts = {total_row.key: [] for total_row in total_rows}
        for total_row in total_rows:
            assert total_row.caption or total_row.key == "total_vat"
            amounts[total_row.key].append(parser.parse_number(text_of(total_row.value), has_grouping=True))
        sign = -1 if invoice.totals.items < 0 else 1
        total = sum(item.total for item in invoice.items)
        total += sum(amounts.get("shipping", []) + amounts.get("fee", []))
        total -= sign * sum(map(abs, amounts.get("discount", []) + amounts.get("advance", [])))
        if not invoice.prices_include_vat:
            total += sum(amounts.get("vat_amount") or amounts.get("jurisdiction") or amounts.get("total_vat", [])[:1])
        assert [total] == amounts["total_gross"], invoice.index


def test_ladder_gives_each_total_a_distinct_caption(text_providers):
    for text_provider in text_providers:
        total_rows = [
            total_row
            for total_row in sums.ladder(text_provider)
            if total_row.key in ("total_net", "total_gross", "subtotal")
        ]
        assert len({text_of(total_row.caption).casefold() for total_row in total_rows}) == len(total_rows)
