from dataclasses import replace

import pytest

from invoicegen.errors import InputError
from invoicegen.layouts import check_layouts, layout_invoice, list_template_names
from invoicegen.layouts.templates.catalog import select_template
from invoicegen.layouts.templates.design import load_bundled_yaml
from invoicegen.model import draw_invoice
from invoicegen.options import Options
from invoicegen.sources import Sources

OPTIONS = Options(7, countries=("BE", "DE", "FR", "GB", "LU", "NL", "US"), irregular=True)


def test_select_template_omits_fields_only_when_irregular():
    invoices = [draw_invoice(OPTIONS, index) for index in range(150)]
    for irregular in (False, True):
        options = replace(OPTIONS, irregular=irregular)
        assert (
            any(select_template(invoice, options).style_options["omits"] != "nothing" for invoice in invoices)
            == irregular
        )


def test_layout_is_generic_for_most_suppliers_and_a_template_for_the_rest():
    names = [layout_invoice(draw_invoice(OPTIONS, index), OPTIONS).layout for index in range(150)]
    assert 110 < names.count("generic") < 142
    assert set(names) - {"generic"} <= set(list_template_names())


def test_catalog_has_twenty_templates_with_known_traits():
    known_traits = {*Sources(None).list_names("countries"), *Sources(None).list_names("trades")}
    assert len(list_template_names()) >= 20
    assert {
        trait for name in list_template_names() for trait in load_bundled_yaml(name).get("suits", ())
    } <= known_traits


def test_check_layouts_returns_user_files_and_rejects_unknown_names(tmp_path):
    path = tmp_path / "user.yaml"
    path.write_text("body: [items]")
    assert check_layouts(["generic", "banner", str(path)]) == [path]
    with pytest.raises(InputError, match=r"baner.*banner"):
        check_layouts(["baner"])
