from decimal import Decimal

import pytest
from printed import UNLABELED, PrintedLine, parse_amounts
from settlement_checks import SettlementChecker

NET, VAT, GROSS = Decimal("100.00"), Decimal("7.00"), Decimal("107.00")


def build_line(text):
    return PrintedLine(text, (UNLABELED,) * len(text), (None,) * len(text))


def list_errors(*texts):
    checker = SettlementChecker([build_line(text) for text in texts])
    return [
        *checker.iter_jurisdiction_errors(NET, VAT),
        *checker.iter_tender_errors(GROSS),
        *checker.iter_conversion_errors(VAT, GROSS),
    ]


@pytest.mark.parametrize(
    ("texts", "valid_amount", "invalid_amount"),
    [
        (("Cash", "110.00", "Change"), "3.00", "3.10"),
        (("Tip", "10.00", "Visa"), "117.00", "117.01"),
        (("Exchange rate", "0.5000", "Total in GBP"), "£53.50", "£53.51"),
        (("State tax 6%", "6.00", "County tax 1%"), "1.00", "1.01"),
    ],
)
def test_checker_rejects_an_invalid_amount(texts, valid_amount, invalid_amount):
    assert not list_errors(*texts, valid_amount)
    assert list_errors(*texts, invalid_amount)


@pytest.mark.parametrize(("printed", "expected"), [("5.35", "5.35"), ("5.36", "0")])
def test_retention_counts_only_if_it_equals_its_percentage(printed, expected):
    checker = SettlementChecker([build_line("Less retention 5%"), build_line(printed)])
    assert checker.compute_withheld(NET, GROSS) == Decimal(expected)


@pytest.mark.parametrize("text", ["£12.50 CR", "- € 12,50", "-EUR 12,50", "12,50 €-", "(12,50 €)", "-CA$12.50"])
def test_parse_amounts_reads_each_negative_format(text):
    assert [amount.value for amount in parse_amounts(build_line(text))] == [Decimal("-12.50")]
