from invoicegen.layouts.phrases import text_of


def test_invoice_number_label_excludes_space_after_prefix(make_supplier_providers):
    phrases = [text_provider.render_value("invoice_number") for text_provider in make_supplier_providers()]
    assert {" ".join(text_of(phrase).split()) for phrase in phrases} == {"RE123", "RE 123"}
    for phrase in phrases:
        assert [(span.mark.name, span.mark.value) for span in phrase if span.mark] == [("invoice_number", "RE123")]
