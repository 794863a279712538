import datetime
from decimal import Decimal

from invoicegen.layouts.phrases import NO_BREAK_SPACE, text_of


def test_formatters_produce_all_common_amount_and_date_formats(text_providers):
    def collect_texts(phrases):
        return {text_of(phrase).replace(NO_BREAK_SPACE, " ") for phrase in phrases}

    def format_amounts(value, position="bare"):
        return collect_texts(
            text_provider.format_amount(Decimal(value), position=position) for text_provider in text_providers
        )

    assert format_amounts("1234.56") >= {"1.234,56", "1 234,56", "1,234.56", "1'234.56", "1234.56", "1234,56"}
    assert format_amounts("125") >= {"125,-", "125", "125,00", "125.00"}
    assert format_amounts("-12.5") >= {"-12,50", "12,50-", "(12.50)"}
    assert format_amounts("12.5", "final") >= {
        "€ 12,50",
        "12,50 €",
        "12,50€",
        "EUR 12,50",
        "12,50 EUR",
        "$12.50",
        "12,50",
    }
    dates = collect_texts(text_provider.format_date(datetime.date(2026, 3, 1)) for text_provider in text_providers)
    assert dates >= {"01/03/2026", "03/01/2026", "01.03.26", "1-3-2026", "2026-03-01", "1er mars 2026", "March 1, 2026"}
