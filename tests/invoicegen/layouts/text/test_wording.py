import re
from dataclasses import replace

import pytest

from invoicegen.errors import InputError
from invoicegen.layouts.phrases import text_of
from invoicegen.layouts.text.wording import load_wordings, select_wordings
from invoicegen.layouts.voice import Voice
from invoicegen.model import draw_invoice
from invoicegen.options import Options
from invoicegen.sources import Sources

LANGUAGES = ("en", "nl", "fr", "de")
MAIN_LABELS = """title invoice_number invoice_date due_date order_number order_date customer_number delivery_note_number
shipping_date shipping_mode parcel_number seller buyer delivery vat_number seller_vat buyer_vat iban payment_reference
payment_terms payment_mode column_code column_description column_quantity column_unit column_unit_price column_discount
column_vat_rate column_total subtotal discount shipping total_net total_vat total_gross amount_due
amount_paid""".split()  # noqa: SIM905


def load_captions_and_sentences(language):
    """Return the wordings of `language` by key, without those of `spelling.yaml`."""
    return {key: wordings for key, wordings in load_wordings(Sources(), language).items() if wordings[0].split != "all"}


def get_distinct_texts(wordings):
    return {re.sub(r"[ .:,-]", "", wording.text.casefold()) for wording in wordings}


@pytest.mark.parametrize("language", LANGUAGES)
def test_main_labels_have_twelve_wordings_ignoring_case_and_punctuation(language):
    counts = {key: len(get_distinct_texts(load_captions_and_sentences(language)[key])) for key in MAIN_LABELS}
    assert {key: count for key, count in counts.items() if count < 12} == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_other_keys_have_over_600_wordings(language):
    assert (
        len(
            get_distinct_texts(
                wording
                for key, wordings in load_captions_and_sentences(language).items()
                if key not in MAIN_LABELS
                for wording in wordings
            )
        )
        > 600
    )


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_languages_have_the_same_keys(language):
    differing_keys = set(load_wordings(Sources(), language)) ^ set(load_wordings(Sources(), "en"))
    assert {key for key in differing_keys if not key.startswith("tax ")} == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_wordings_contain_placeholders_required_by_their_key(language):
    required_patterns = {
        "title_numbered": r"{invoice_number}",
        "title_dated": r"{invoice_number}.*{(invoice|long)_date}",
        "place_and_date": r"{(invoice|long)_date}",
        "title_credit": r"<credit_note ",
        "title_numbered_credit": r"<credit_note .*{invoice_number}",
        "was_paid": r"<paid ",
        "will_debit": r"<direct_debit ",
        "vat_line_with_base": r"{rate}.*{base}|{base}.*{rate}",
    }
    for key, pattern in required_patterns.items():
        assert [
            wording.text
            for wording in load_captions_and_sentences(language)[key]
            if not re.search(pattern, wording.text)
        ] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_validation_split_holds_a_fifth_of_wordings(language):
    splits = [wording.split for wordings in load_captions_and_sentences(language).values() for wording in wordings]
    assert 0.16 < splits.count("validation") / len(splits) < 0.24
    train, validation, all_texts = (
        set(select_wordings(Sources(), language, "due_date", frozenset(), split)[0])
        for split in ("train", "validation", "all")
    )
    assert train | validation == all_texts
    assert not train & validation


def test_get_wording_uses_only_requested_split():
    def collect_captions(split):
        options = Options(seed=1, countries=("DE",), languages=("de",), wording=split)
        invoice = replace(draw_invoice(options, 0), credit_note=False)
        text_providers = (Voice(replace(invoice, supplier=str(number)), options) for number in range(150))
        return {text_provider.get_wording("invoice_number") for text_provider in text_providers}

    assert len(collect_captions("train")) > 10
    assert not collect_captions("train") & collect_captions("validation")


def make_provider_with_user_wording(datasources_directory, text):
    (datasources_directory / "wording/nl").mkdir(parents=True)
    (datasources_directory / "wording/nl/user.yaml").write_text(text, encoding="utf-8")
    options = Options(seed=1, countries=("NL",), languages=("nl",))
    return Voice(draw_invoice(options, 0), replace(options, datasources=datasources_directory))


def test_user_file_adds_to_bundled_wordings(tmp_path):
    text_provider = make_provider_with_user_wording(tmp_path, "thanks: |\n  [NL] Dank u, {town}! | [BE] Merci!\n")
    texts = [text_of(phrase) for phrase in text_provider.iter_sentences("thanks")]
    assert f"Dank u, {text_provider.invoice.seller.address.town}!" in texts
    assert "Merci!" not in texts
    assert "Bedankt voor uw vertrouwen." in texts


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("thanks: [a, b]", "must be a string"),
        ("thanks: Dank {u", "has a bracket"),
        ("thanks: Al <iban betaald>", "unknown flag 'iban'"),
        ("thanks: Dank {klant}", "unknown placeholder 'klant'"),
        ("date_format: '{dag}'", "unknown placeholder 'dag'"),
        ("thanks: '[0] Dank'", "weight of 0"),
        ("number_format: '12'", "invalid format"),
        ("caption_case: shouting", "invalid format"),
        ("months: jan feb", "invalid format"),
    ],
)
def test_load_wordings_reports_file_and_line_for_invalid_wording(tmp_path, line, message):
    with pytest.raises(InputError, match=rf"user\.yaml, line 2: .*{message}"):
        make_provider_with_user_wording(tmp_path, f"notes: Noot\n{line}\n")


def test_load_wordings_rejects_language_without_files():
    options = Options(seed=1)
    with pytest.raises(InputError, match="wording/it"):
        Voice(replace(draw_invoice(options, 0), language="it"), options)
