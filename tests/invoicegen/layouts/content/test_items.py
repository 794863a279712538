from dataclasses import replace
from decimal import Decimal

import pytest

from invoicegen.layouts.content.items import render_cell
from invoicegen.layouts.phrases import text_of


@pytest.mark.parametrize("irregular", [False, True])
def test_render_cell_prints_unlabeled_duration_only_when_irregular(irregular, german_invoice, make_supplier_providers):
    items = (replace(german_invoice.items[0], quantity=Decimal("3.5"), unit_code="HUR"),)
    text_providers = make_supplier_providers(irregular=irregular, items=items)
    cells = [render_cell(text_provider, "quantity", 0) for text_provider in text_providers]
    durations = [cell for cell in cells if text_of(cell).endswith("3:30")]
    assert bool(durations) == irregular
    assert not any(span.mark for cell in durations for span in cell)
