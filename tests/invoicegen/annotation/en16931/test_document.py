def test_xml_passes_schema_and_rules_for_every_case(covering_invoices, list_validation_errors, serialize_invoice):
    errors_by_index = {
        invoice.index: errors
        for invoice in covering_invoices
        if (errors := list_validation_errors(serialize_invoice(invoice)))
    }
    assert errors_by_index == {}
