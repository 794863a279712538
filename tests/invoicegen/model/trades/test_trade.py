import shutil

import pytest

from invoicegen.errors import InputError
from invoicegen.model.trades import load_trade, sample_trade
from invoicegen.sources import BUNDLED_DIRECTORY, Sources

TRADE_NAMES = Sources().list_names("trades")


def write_trade(directory, text):
    (directory / "trades").mkdir()
    (directory / "trades" / "bike_shop.yaml").write_text(text, encoding="utf-8")


def test_bundled_trades_support_all_four_languages():
    assert len(TRADE_NAMES) >= 25
    assert {load_trade(Sources(), name).languages for name in TRADE_NAMES} == {("en", "nl", "fr", "de")}


def test_bundled_trade_files_match_the_schema(tmp_path):
    shutil.copytree(BUNDLED_DIRECTORY / "trades", tmp_path / "trades")
    for name in TRADE_NAMES:
        assert load_trade(Sources(tmp_path), name) == load_trade(Sources(), name)


def test_user_trade_is_sampled_only_in_its_languages(tmp_path, make_context, make_sale, read_manual_example):
    write_trade(tmp_path, read_manual_example("yaml"))

    def sample_trade_names(language):
        return {sample_trade(make_context(seed, language=language, datasources=tmp_path)).name for seed in range(30)}

    assert "bike_shop" in sample_trade_names("nl") - sample_trade_names("de")
    first_product = make_sale("bike_shop", datasources=tmp_path).products[0]
    assert first_product.description.lower() in ("werkuren", "groot onderhoud")


@pytest.mark.parametrize(
    ("valid_text", "invalid_text", "message"),
    [
        ("weight:", "wieght:", "line 2: top level: unknown key 'wieght'; expected one of .*weight"),
        ("weight: 20", "weight: heavy", "line 2: weight: expected a number, not 'heavy'"),
        ("person: 4", "people: 4", "line 3: buyers: unknown key 'people'; expected one of company, person, public"),
        ("{company: 1, person: 4}", "[company]", "line 3: buyers: expected a mapping of names to weights"),
        ("always: 1", "always: yes", "line 10: sections/0/always: expected an integer, not True"),
        ("heading:", "title:", "line 14: sections/1: unknown key 'title'"),
        ("  - heading:", "  - weight: 1\n  - heading:", "line 14: sections/1: 'lines' is a required property"),
        ("languages: [en, nl]", "", "line 1: top level: 'languages' is a required property"),
        ("[en, nl]", "[]", r"line 1: languages: expected a list of language codes, not \[\]"),
    ],
)
def test_load_trade_reports_line_and_key_when_the_schema_is_violated(
    tmp_path, read_manual_example, valid_text, invalid_text, message
):
    write_trade(tmp_path, read_manual_example("yaml").replace(valid_text, invalid_text))
    with pytest.raises(InputError, match=rf"bike_shop\.yaml, {message}"):
        load_trade(Sources(tmp_path), "bike_shop")


@pytest.mark.parametrize(
    ("valid_text", "invalid_text", "message"),
    [
        ("@ 45-65 hour", "@ 65-45 hour", "Werkuren.*ascending range"),
        ("@ 45-65 hour", "", "no price for 'Labour"),
        ("Labour | Werkuren", "Labour | Werkuren | Lohn", "3 translations"),
        ("{brand}", "{brand", "unmatched {"),
        ("{brand}", "{brnad}", "no word list for {brnad}"),
        (" hour", " hours", "unknown unit 'hours'"),
    ],
)
def test_sample_trade_reports_an_invalid_line_before_it_is_sampled(
    tmp_path, make_context, read_manual_example, valid_text, invalid_text, message
):
    write_trade(tmp_path, read_manual_example("yaml").replace(valid_text, invalid_text))
    with pytest.raises(InputError, match=rf"bike_shop\.yaml: .*{message}"):
        sample_trade(make_context(datasources=tmp_path))
