"""Checks a corpus's labels against its GEDI words, with a parser that shares no code with the generator's formatting.

    python benchmarks/check_labels.py CORPUS [--show N]

Every occurrence of a value must parse to its label, and every label must be printed. No unlabeled word may repeat a
labeled identifier, or be a common word of another language unless a slash marks it as a translation. Prints one JSON
line. The exit status is 1 if any check fails.
"""

import argparse
import datetime
import json
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

from babel.dates import get_month_names

from invoicegen.fields import CLASSES, ITEM_PREFIX, Kind

CURRENCIES = {"€": "EUR", "EURO": "EUR", "EUROS": "EUR", "£": "GBP", "$": "USD", "US$": "USD", "R$": "BRL"}
CURRENCIES |= {"CA$": "CAD", "C$": "CAD", "A$": "AUD", "AU$": "AUD", "NZ$": "NZD", "S$": "SGD", "HK$": "HKD"}
CURRENCIES |= {"MX$": "MXN"}
# A shared sign stands for one of these currencies only if the page also prints that currency's code.
CURRENCIES_BY_SHARED_SIGN = {"$": {"CAD", "AUD", "NZD", "SGD", "HKD", "MXN"}, "¥": {"CNY"}}
ATTACHED_CURRENCY_PATTERN = re.compile(r"[A-Z]{1,2}\$|[€£$¥]|\b[A-Z]{3}(?=[-–]?\d)|(?<=[\d)-])(?!CR)[A-Za-z]{3,}")
UNIQUE_FIELDS = ("invoice_number", "order_number", "seller_vat", "buyer_vat", "iban", "payment_reference")
MIN_UNIQUE_LENGTH = 7  # characters; shorter numbers recur by coincidence
COMMON_WORDS_BY_LANGUAGE = {
    "en": "the invoice please your with payment amount from thank quantity",
    "nl": "factuur gelieve uw voor betaling bedrag totaal aantal wij",
    "fr": "facture votre pour merci paiement montant avec quantité nous veuillez",
    "de": "rechnung bitte ihre und für zahlung betrag menge wir sie",
}


class Entity(NamedTuple):
    """One printed occurrence of a value: its class, its row index and its text."""

    name: str
    row: int | None
    text: str


class ValueParser:
    """Parses printed values. The date order and the decimal mark are inferred once per document."""

    def __init__(self, entities: Iterable[Entity], language: str, country: str) -> None:
        self.language, self.is_month_first, self.decimal_mark = language, country == "US", None
        self.currency_texts: set[str] = set()
        for name, _, text in entities:
            if name == "currency":
                self.currency_texts.add(text)
            if CLASSES[name] == Kind.DATE and (match := re.match(r"(\d\d?)\W+(\d\d?)\W", text)):
                first, second = map(int, match.groups())
                self.is_month_first = second > 12 or (self.is_month_first and first <= 12)
            if CLASSES[name] == Kind.AMOUNT and (match := re.search(r"\d([.,])(\d\d|\d{4}|[-=]+)\D*$", text)):
                self.decimal_mark = match[1]

    def parse_value(self, name: str, text: str) -> Any:
        """Return `text` normalized according to the kind of the class `name`, or None if it cannot be parsed."""
        match CLASSES[name]:
            case Kind.DATE:
                return self.parse_date(text)
            case Kind.AMOUNT | Kind.NUMBER:
                return self.parse_number(text, has_grouping=CLASSES[name] == Kind.AMOUNT)
            case Kind.CURRENCY:
                codes = CURRENCIES_BY_SHARED_SIGN.get(text, set()) & self.currency_texts
                return min(codes, default=CURRENCIES.get(text.upper(), text.upper()))
            case Kind.IDENTIFIER:
                return re.sub(r"[\W_]", "", text).upper()
            case Kind.CODE:
                return re.sub(r"\s", "", text)
            case Kind.FLAG:
                return "true"
        return " ".join(text.split())

    def matches_label(self, name: str, text: str, label: str) -> bool:
        """Return whether `text`, an occurrence of the class `name`, parses to `label`."""
        value = self.parse_value(name, text)
        if isinstance(value, Decimal):
            return value == Decimal(label)
        if CLASSES[name] == Kind.TEXT:  # allow uppercase names, one-line addresses and inflection ("30 Tagen")
            return re.sub(r"\W", "", value.casefold()) in re.sub(r"\W", "", label.casefold())
        return value == label

    def parse_number(self, text: str, has_grouping: bool) -> Decimal | None:
        body = re.sub(r"(?<=\d)[.,][-=]+", "", text)
        digits = re.sub(r"[^\d.,]", "", body)
        if self.decimal_mark:
            digits = re.sub(rf"[^\d{self.decimal_mark}]", "", digits)
        elif has_grouping and not digits.startswith("0"):
            digits = re.sub(r"[.,](?=\d{3}\b)", "", digits)
        if not re.fullmatch(r"\d+([.,]\d+)?", digits):
            return None
        return Decimal(digits.replace(",", ".")) * (-1 if re.search(r"[-–(]|(?<![A-Z])CR|CR$", body) else 1)

    def parse_date(self, text: str) -> str | None:
        compact = re.fullmatch(r"(\d{4})(\d\d)(\d\d)", text)
        numbers = list(compact.groups()) if compact else re.findall(r"\d+", text)
        names = get_month_numbers(self.language)
        months = [str(names[word]) for word in re.findall(r"[^\W\d]+", text.casefold()) if word in names]
        if months and len(numbers) == 2:
            day, month, year = numbers[0], months[-1], numbers[1]
        elif len(numbers) != 3:
            return None
        elif len(numbers[0]) == 4:
            year, month, day = numbers
        else:
            day, month, year = (numbers[1], numbers[0], numbers[2]) if self.is_month_first else numbers
        try:
            return datetime.date(2000 + int(year) % 100, int(month), int(day)).isoformat()
        except ValueError:
            return None


@cache
def get_month_numbers(language: str) -> dict[str, int]:
    """Return the month number of each full and abbreviated month name in `language`, case-folded."""
    widths = (get_month_names(width, locale=language) for width in ("wide", "abbreviated"))
    return {name.casefold().rstrip("."): number for names in widths for number, name in names.items()}


def read_gedi(path: Path) -> tuple[list[Entity], list[str], list[str]]:
    """Return the entities, the unlabeled words, and the complete words of amounts, which may include a currency."""
    entity_words: dict[tuple[str, str, str | None], list[str]] = {}
    unlabeled_words, amount_words = [], []
    for zone in ElementTree.parse(path).iterfind(".//{*}DL_ZONE[@gedi_type='ocrx_word']"):
        name, text = zone.attrib["correctclass"], zone.attrib["contents"]
        if name not in CLASSES:
            is_logo_initials = zone.get("graphic") and len(text) < 4 and text != "/"
            unlabeled_words += [] if is_logo_initials else [text]
            continue
        if CLASSES[name] == Kind.AMOUNT:
            amount_words.append(text.rpartition(":")[2])  # strip an attached caption
        start, end = map(int, zone.get("span", f"0:{len(text)}").split(":"))
        entity_words.setdefault((zone.attrib["entity"], name, zone.get("itemRow")), []).append(text[start:end])
    entities = [
        Entity(name, int(row) if row else None, " ".join(words)) for (_, name, row), words in entity_words.items()
    ]
    return entities, unlabeled_words, amount_words


def flatten_labels(labels: dict[str, Any], entities: list[Entity]) -> dict[tuple[str, int | None], str]:
    """Return the label values keyed by (class, row index)."""
    values: dict[tuple[str, int | None], str] = {(name, None): value for name, value in labels["fields"].items()}
    for table, prefix, class_prefix in (("line_items", ITEM_PREFIX, ITEM_PREFIX), ("vat_breakdown", "", "vat_")):
        rows = sorted({entity.row or 0 for entity in entities if entity.name.startswith(class_prefix)})
        rows += [-1] * (len(labels[table]) - len(rows))
        for row, cells in zip(rows, labels[table], strict=False):
            values |= {(prefix + name, row): value for name, value in cells.items()}
    return values


def iter_check_results(path: Path) -> Iterator[tuple[str, bool, str]]:
    """Yield (check name, passed, description) for each check of the invoice whose label file is `path`."""
    labels = json.loads(path.read_text(encoding="utf-8"))
    entities, unlabeled_words, amount_words = read_gedi(path.with_suffix(".xml"))
    entities += [
        Entity("currency", None, sign) for word in amount_words for sign in ATTACHED_CURRENCY_PATTERN.findall(word)
    ]
    parser, values = ValueParser(entities, labels["language"], labels["country"]), flatten_labels(labels, entities)
    for name, row, text in entities:
        label = values.get((name, row))
        yield "agrees", label is not None and parser.matches_label(name, text, label), f"{name} {text!r} is {label!r}"
    for (name, row), label in values.items():
        texts = [entity.text for entity in entities if entity[:2] == (name, row)]
        is_exact = CLASSES[name] != Kind.TEXT or label in (parser.parse_value(name, text) for text in texts)
        yield "printed", bool(texts) and is_exact, f"{name} {label!r} is printed as {texts}"
    stripped_words = {word.strip(".,:;()#") for word in unlabeled_words}
    for name in UNIQUE_FIELDS:
        if len(label := labels["fields"].get(name, "")) >= MIN_UNIQUE_LENGTH:
            yield "marked", label not in stripped_words, f"{name} {label!r} also occurs as an unlabeled word"
    foreign_words = {
        word
        for language, words in COMMON_WORDS_BY_LANGUAGE.items()
        if language != labels["language"]
        for word in words.split()
    }
    untranslated = [
        word for index, word in enumerate(unlabeled_words) if "/" not in unlabeled_words[max(0, index - 3) : index + 2]
    ]
    party_names = " ".join(labels["fields"].get(name, "") for name in ("seller_name", "buyer_name"))
    foreign_words -= set(party_names.casefold().split())  # an outlet or a group may share words with a foreign party
    matches = sorted(foreign_words & {word.strip(".,:;()#").casefold() for word in untranslated})
    yield "one_language", not matches, f"{matches} in {labels['language']}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--show", type=int, default=20, help="maximum number of failures to list")
    arguments = parser.parse_args()
    paths = sorted(arguments.corpus.glob("*/*.json"))
    if not paths:
        parser.error(f"{arguments.corpus} contains no label files")
    check_counts, failure_counts = Counter[str](), Counter[str]()
    for path in paths:
        for check, passed, description in iter_check_results(path):
            check_counts[check] += 1
            failure_counts[check] += not passed
            if not passed and failure_counts.total() <= arguments.show:
                print(f"{path.stem} {check}: {description}", file=sys.stderr)
    print(json.dumps({"invoices": len(paths), "checked": check_counts, "faults": failure_counts}))
    return 1 if failure_counts.total() else 0


if __name__ == "__main__":
    sys.exit(main())
