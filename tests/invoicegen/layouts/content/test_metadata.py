from invoicegen.layouts.content.metadata import merge_numbers_with_dates


def test_merge_numbers_with_dates_keeps_both_labels(make_supplier_providers):
    text_provider = make_supplier_providers()[0]
    pairs = [text_provider.make_pair("invoice_date"), text_provider.make_pair("invoice_number")]
    (merged_pair,) = merge_numbers_with_dates(text_provider, pairs)
    labels = [(span.mark.name, span.mark.value) for span in merged_pair.value if span.mark]
    assert labels == [("invoice_number", "RE123"), ("invoice_date", "2024-02-01")]
