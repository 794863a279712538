import re
from pathlib import Path

import pytest

from invoicegen.model.trades import load_trade, sample_sale

MANUAL_PATH = Path(__file__).parents[4] / "docs" / "trades.md"


@pytest.fixture
def locale_providers():
    values = {"surname": "Maes", "first_name": "Jan", "town": "Gent", "place": "Ieper", "site": "Kouter, Gent"}
    return {name: lambda value=value: value for name, value in values.items()}


@pytest.fixture
def make_sale(make_context, locale_providers):
    def make_sale(trade_name, seed=0, supplier_id=None, **context_arguments):
        context = make_context(seed, **context_arguments)
        return sample_sale(context, load_trade(context.sources, trade_name), supplier_id or str(seed), locale_providers)

    return make_sale


@pytest.fixture
def read_manual_example():
    def read_manual_example(language):
        """Return the first code block in `language` of docs/trades.md."""
        return re.search(rf"```{language}\n(.*?)```", MANUAL_PATH.read_text(encoding="utf-8"), re.DOTALL)[1]

    return read_manual_example
