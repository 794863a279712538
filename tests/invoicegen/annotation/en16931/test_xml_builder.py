from dataclasses import replace

from lxml import etree


def test_xml_escapes_markup_and_drops_control_characters_in_user_text(
    find_invoice_for_case, list_validation_errors, serialize_invoice
):
    invoice = find_invoice_for_case("prices without VAT")
    xml = serialize_invoice(replace(invoice, seller=replace(invoice.seller, name='A & B <x y="1">\x01 ]]>')))
    assert 'A & B <x y="1"> ]]>' in etree.fromstring(xml).itertext()
    assert not list_validation_errors(xml)
