"""The bundled model and the decoder on signs, currencies, dates, rows, identifiers and review reasons."""

import pytest
from invoice_pdfs import DUTCH, ENGLISH, FRENCH, GERMAN, render_pdf

from vies import Reader

TOTALS = ("total_net", "total_vat", "total_gross")
PAGES = {"en": ENGLISH, "de": GERMAN, "fr": FRENCH, "nl": DUTCH}
parametrize_languages = pytest.mark.parametrize("page", PAGES.values(), ids=PAGES)


@pytest.fixture(scope="module")
def predict_pages():
    reader = Reader()
    return lambda *pages: reader.read(render_pdf(*pages), "text-layer")


def get_values(prediction, *names):
    return [prediction["fields"].get(name, {}).get("value") for name in names]


def get_column(prediction, name):
    return [row.get(name, {}).get("value") for row in prediction["line_items"]]


def has_reason(prediction, prefix):
    return prediction["review"] and any(reason.startswith(prefix) for reason in prediction["reasons"])


NEGATIVE_PATTERNS = [
    "-€ {}", "- € {}", "€ -{}", "€ - {}", "€-{}", "-EUR {}", "– EUR {}", "EUR - {}", "- {} €", "{} €-", "{} € -",
    "{}- €", "{} - €", "{} EUR-", "€ {} -", "(€ {})", "€ ({})", "({} €)", "( {} )", "(EUR {})", "€{} CR", "{}CR",
    "{} EUR Cr", "-€        {}", "{}      CR",
]  # fmt: skip


@pytest.mark.parametrize(("index", "pattern"), list(enumerate(NEGATIVE_PATTERNS)))
def test_decode_reads_negative_totals_with_any_sign_position(predict_pages, index, pattern):
    prediction = predict_pages(list(PAGES.values())[index % 4].format_totals(pattern))
    assert get_values(prediction, *TOTALS, "document_type") == ["-1200.00", "-240.00", "-1440.00", "credit_note"]


def test_decode_ignores_dash_when_it_fills_an_empty_cell(predict_pages):
    page = ENGLISH.replace(rows=(*ENGLISH.rows[:2], ("Delivery", "-", "-", "700.00")))
    assert get_column(predict_pages(page), "total") == ["320.00", "180.00", "700.00"]


def test_decode_flags_amount_when_dash_follows_caption(predict_pages):
    page = ENGLISH.replace(totals=tuple((f"{caption} - £{amount}", "") for caption, amount in ENGLISH.totals))
    prediction = predict_pages(page)
    assert get_values(prediction, "total_gross") == ["1440.00"]
    assert has_reason(prediction, "total_gross: the dash")


@pytest.mark.parametrize(
    ("pattern", "extra_totals", "expected"),
    [
        ("£{}", [("Amount paid", "£440.00")], "1000.00"),
        ("£{}", [("Amount paid", "-£440.00")], "1000.00"),
        ("£{}", [("Amount paid", "£1,500.00")], "-60.00"),
        ("£{}", [("Amount paid", "£1,500.00"), ("Balance due", "£60.00 CR")], "-60.00"),
        ("£{}", [("Amount paid", "£1,500.00"), ("Overpaid", "£60.00")], "-60.00"),
        ("£{}", [("Deposit paid", "£400.00"), ("Payment received", "£140.00")], "900.00"),
        ("-£{}", [("Amount paid", "-£1,440.00")], "0.00"),
        ("-£{}", [("Refunded", "£1,440.00")], "0.00"),
        ("-£{}", [("Amount refunded", "£440.00")], "-1000.00"),
    ],
)
def test_decode_moves_amount_due_towards_zero_with_payments(predict_pages, pattern, extra_totals, expected):
    page = ENGLISH.format_totals(pattern)
    prediction = predict_pages(page.replace(totals=(*page.totals, *extra_totals)))
    assert get_values(prediction, "total_gross", "amount_due") == [pattern.strip("£{}") + "1440.00", expected]


@pytest.mark.parametrize(
    ("pattern", "note", "expected"),
    [
        ("${}", "", "USD"),
        ("HK${}", "", "HKD"),
        ("NZ$ {}", "", "NZD"),
        ("S${}", "", "SGD"),
        ("{} $CA", "", "CAD"),
        ("AUD ${}", "", "AUD"),
        ("${} COP", "", "COP"),
        ("£{} EGP", "", "EGP"),
        ("ZAR {}", "", "ZAR"),
        ("{} TRY", "", "TRY"),
        ("RM{}", "", "MYR"),
        ("{} kr", "All amounts in DKK", "DKK"),
        ("${}", "All prices are in Canadian dollars.", "CAD"),
        ("¥{}", "Currency: CNY", "CNY"),
        ("€{}", "We also accept USD.", "EUR"),
    ],
)
def test_decode_selects_currency_of_most_specific_mark(predict_pages, pattern, note, expected):
    prediction = predict_pages(ENGLISH.format_totals(pattern).replace(notes=(note,)))
    assert get_values(prediction, "currency", "total_gross") == [expected, "1440.00"]
    assert not prediction["fields"]["currency"]["review"]


def test_decode_flags_shared_symbol_when_only_address_indicates_currency(predict_pages):
    seller = ("Norbury Paints Pty Ltd", "3 Foundry Road", "Sydney NSW 2000", "Australia")
    prediction = predict_pages(ENGLISH.format_totals("${}").replace(seller=seller))
    assert get_values(prediction, "currency") == ["AUD"] and has_reason(prediction, "currency")


@pytest.mark.parametrize(("page", "pattern"), [(ENGLISH, "BHD {}"), (FRENCH, "{} TND")])
def test_decode_keeps_three_decimals_when_currency_has_them(predict_pages, page, pattern):
    page = page.substitute({",00": ",000", ".00": ".000"}).format_totals(pattern)
    prediction = predict_pages(page)
    assert get_values(prediction, *TOTALS) == ["1200.000", "240.000", "1440.000"]


@pytest.mark.parametrize(
    ("page", "pattern", "converted", "expected"),
    [
        (
            GERMAN,
            "{} CHF",
            [("Nettobetrag", "1.260,00 EUR"), ("MwSt.", "252,00 EUR"), ("Gesamt", "1.512,00 EUR")],
            "CHF",
        ),
        (FRENCH, "{} USD", [("Total TTC en EUR", "1 310,40 €")], "USD"),
        (DUTCH, "$ {}", [("Btw in EUR", "€ 218,40")], "USD"),
        (ENGLISH, "USD {}", [("Net (CAD)", "1,620.00"), ("VAT (CAD)", "324.00"), ("Total (CAD)", "1,944.00")], "USD"),
        (ENGLISH, "€{}", [("Total in GBP", "£1,224.00")], "EUR"),
    ],
)
def test_decode_ignores_totals_in_second_currency(predict_pages, page, pattern, converted, expected):
    page = page.format_totals(pattern)
    prediction = predict_pages(page.replace(totals=(*page.totals, *converted)))
    assert get_values(prediction, *TOTALS, "amount_due", "currency") == [
        "1200.00",
        "240.00",
        *["1440.00"] * 2,
        expected,
    ]


US_SELLER = ("Norbury Paints Inc.", "3 Foundry Road", "Portland, OR 97205")
US_BUYER = ("Bill to:", "Ashgrove Decorators LLC", "41 Chapel Street", "Denver, CO 80202")


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        (ENGLISH.replace(buyer=US_BUYER).format_totals("${}"), "2026-05-04"),
        (ENGLISH.replace(seller=US_SELLER).format_totals("€{}"), "2026-04-05"),
        (ENGLISH.replace(seller=("Colori Neri Srl", "Via Dante 3", "Cagliari CA 09124")), "2026-05-04"),
        (FRENCH.replace(buyer=US_BUYER), "2026-05-04"),
        (DUTCH.replace(seller=DUTCH.seller[:3]), "2026-05-04"),
    ],
)
def test_decode_takes_date_order_from_seller_country(predict_pages, page, expected):
    date = predict_pages(page.substitute({"19/05": "04/05"}))["fields"]["invoice_date"]
    assert (date["value"], "order of day" in date.get("reason", "")) == (expected, False)


@pytest.mark.parametrize("address", [(), ("3 Foundry Road", "Toronto ON M5V 2T6")])
def test_decode_flags_date_when_seller_country_does_not_determine_order(predict_pages, address):
    page = ENGLISH.replace(seller=("Norbury Paints", *address)).format_totals("£{}").substitute({"19/05": "04/05"})
    assert has_reason(predict_pages(page), "invoice_date: the document does not settle")


@parametrize_languages
def test_decode_reports_no_failed_check_when_invoice_is_consistent(predict_pages, page):
    reasons = predict_pages(page.format_totals("€ {}"))["reasons"]
    assert [reason for reason in reasons if not reason.endswith("low confidence")] == []


@parametrize_languages
def test_decode_keeps_and_flags_rows_when_sum_differs_from_total(predict_pages, page):
    prediction = predict_pages(page.replace(rows=(*page.rows, page.rows[1])))
    assert get_column(prediction, "total") == ["320.00", "180.00", "700.00", "180.00"]
    assert has_reason(prediction, "line_items add up to 1380.00, but total_net is 1200.00")


@pytest.mark.parametrize(("page", "caption"), [(GERMAN, "Rabatt"), (FRENCH, "Remise"), (DUTCH, "Korting")])
def test_decode_accepts_row_sum_when_discount_explains_difference(predict_pages, page, caption):
    prediction = predict_pages(
        page.replace(rows=(*page.rows, page.rows[1]), totals=((caption, "-180,00"), *page.totals))
    )
    assert get_column(prediction, "total") == ["320.00", "180.00", "700.00", "180.00"]
    assert not has_reason(prediction, "line_items")


def test_decode_keeps_unpriced_row_when_it_equals_sum_of_other_rows(predict_pages):
    amounts = {"Design": "300.00", "Hosting": "300.00", "Support": "600.00"}
    page = ENGLISH.replace(
        header=("Description", "", "", "Amount"), rows=tuple((name, "", "", amount) for name, amount in amounts.items())
    )
    assert get_column(predict_pages(page), "total") == list(amounts.values())


@parametrize_languages
def test_decode_flags_vat_row_when_amount_does_not_match_rate(predict_pages, page):
    assert has_reason(
        predict_pages(page.substitute({"240": "140", "440": "340"})), "vat_breakdown: 20% of 1200.00 is 240.00"
    )


@pytest.mark.parametrize(
    ("changes", "name"),
    [
        ({"metadata": ENGLISH.metadata[1:]}, "invoice_number"),
        ({"metadata": ENGLISH.metadata[:1]}, "invoice_date"),
        ({"totals": ()}, "total_gross"),
    ],
)
def test_decode_flags_document_when_required_field_is_missing(predict_pages, changes, name):
    assert has_reason(predict_pages(ENGLISH.replace(**changes)), f"{name} is missing")


@pytest.mark.parametrize(
    ("iban", "valid", "invalid"),
    [
        ("BE68 5390 0754 7034", "+++090/9337/55493+++", "+++090/9337/55439+++"),
        ("BE68 5390 0754 7034", "RF18 5390 0754 7034", "RF81 5390 0754 7034"),
        ("NL91 ABNA 0417 1643 00", "5000 0567 8901 2345", "6000 0567 8901 2345"),
    ],
)
def test_decode_flags_payment_reference_when_check_digits_are_invalid(predict_pages, iban, valid, invalid):
    predictions = (
        predict_pages(DUTCH.replace(notes=(f"IBAN {iban}", f"Betalingskenmerk: {text}"))) for text in (valid, invalid)
    )
    assert [has_reason(prediction, "payment_reference: its check") for prediction in predictions] == [False, True]


LONG_DESCRIPTION = "Scaffold tower hire\nwith platform and guard rails\nand delivery to the site"


def test_decode_joins_description_when_it_spans_three_lines(predict_pages):
    page = ENGLISH.replace(rows=(ENGLISH.rows[0], (LONG_DESCRIPTION, *ENGLISH.rows[1][1:]), ENGLISH.rows[2]))
    assert get_column(predict_pages(page), "description") == [
        "Primer white",
        " ".join(LONG_DESCRIPTION.split()),
        "Ladder",
    ]


@pytest.mark.parametrize("row_count_on_first_page", [2, 3])
def test_decode_joins_description_when_it_continues_on_next_page(predict_pages, row_count_on_first_page):
    rows = [(LONG_DESCRIPTION, *row[1:]) for row in ENGLISH.rows]
    first_line, rest = LONG_DESCRIPTION.split("\n", 1)
    index = row_count_on_first_page - 1
    first = ENGLISH.replace(rows=(*rows[:index], (first_line, *rows[index][1:])), totals=())
    second = ENGLISH.replace(title="", buyer=(), rows=((rest, "", "", ""), *rows[index + 1 :]))
    assert get_column(predict_pages(first, second), "description") == [" ".join(LONG_DESCRIPTION.split())] * 3


@parametrize_languages
@pytest.mark.parametrize("number", ["RE/2026/\n004417", "2026-GENT-\nB-00417", "A(2026)417", "417 (B)", "26/417[2]"])
def test_decode_returns_complete_invoice_number_when_it_wraps_or_has_brackets(predict_pages, page, number):
    page = page.replace(metadata=((page.metadata[0][0], number), page.metadata[1]))
    assert get_values(predict_pages(page), "invoice_number") == ["".join(number.split())]


def test_decode_joins_or_flags_invoice_number_when_it_wraps_without_separator(predict_pages):
    page = ENGLISH.replace(metadata=(("Invoice number:", "NP2026DERBY\n0088213"), ENGLISH.metadata[1]))
    number = predict_pages(page)["fields"]["invoice_number"]
    assert number["value"] == "NP2026DERBY0088213" or number["review"]


@pytest.mark.parametrize(
    ("name", "notes", "expected"),
    [
        ("iban", ("Te betalen op rekening IBAN NL91 ABNA", "0417 1643 00 binnen 30 dagen."), "NL91ABNA0417164300"),
        ("payment_reference", ("Gestructureerde mededeling: +++090/9337/", "55493+++"), "+++090/9337/55493+++"),
    ],
)  # fmt: skip
def test_decode_joins_identifier_when_it_wraps_in_sentence(predict_pages, name, notes, expected):
    assert get_values(predict_pages(DUTCH.replace(notes=notes)), name) == [expected]


@pytest.mark.parametrize(
    ("page", "notes"),
    [
        (GERMAN, ("Der Betrag wird von Ihrem Konto IBAN DE89 3704 0044 0532 0130 00 abgebucht.",)),
        (FRENCH, ("Le montant sera remboursé sur votre compte", "IBAN DE89 3704 0044 0532 0130 00")),
        (DUTCH, ("Wij storten het bedrag terug op uw rekening DE89 3704 0044 0532 0130 00",)),
        (ENGLISH, ("Payment: SEPA direct debit", "Debited account: DE89 3704 0044 0532 0130 00")),
        (GERMAN, ("Zahlung per Lastschrift von IBAN DE89 3704 0044 0532 0130 00",)),
        (ENGLISH, ("Your bank details:", "IBAN: DE89 3704 0044 0532 0130 00")),
    ],
)
def test_decode_ignores_iban_when_it_belongs_to_buyer(predict_pages, page, notes):
    assert get_values(predict_pages(page.replace(notes=notes)), "iban") == [None]
    with_sellers_account = page.replace(notes=(*notes, "", "", "IBAN: BE68 5390 0754 7034"))
    assert get_values(predict_pages(with_sellers_account), "iban") == ["BE68539007547034"]


def test_decode_keeps_seller_iban_when_sentence_mentions_your_account(predict_pages):
    page = ENGLISH.replace(notes=("To settle your account, please pay to IBAN GB29 NWBK 6016 1331 9268 19",))
    assert get_values(predict_pages(page), "iban") == ["GB29NWBK60161331926819"]


@pytest.mark.parametrize(
    ("page", "title", "expected"),
    [
        (GERMAN, "Proforma-Rechnung", "pro_forma"),
        (FRENCH, "DEVIS N° 26-114", "quote"),
        (DUTCH, "Herinnering", "reminder"),
        (ENGLISH, "Order confirmation", "order"),
    ],
)
def test_decode_flags_document_and_omits_amount_due_when_title_is_not_invoice(predict_pages, page, title, expected):
    prediction = predict_pages(page.replace(title=title))
    assert get_values(prediction, "document_type", "amount_due") == [expected, None]
    assert has_reason(prediction, f"document_type is {expected}")
