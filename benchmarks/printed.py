"""Parses the amounts and percentages printed on an invoice from its GEDI file. Shares no code with the generator."""

import re
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from xml.etree import ElementTree

UNLABELED = "undefined"
_SPACES = re.compile("[\u00a0\u202f]")
_CODES = "EUR|GBP|USD|CHF|CAD|AUD|NZD|SGD|HKD|MXN|BRL|CNY|INR|SEK|NOK|DKK|PLN|CZK"
_CURRENCY = rf"(?:[€£$¥]|\b[A-Z]{{1,2}}\$|\b(?:{_CODES})|(?i:euros?|pounds?|dollars?|francs?|franken|frank)\b|Fr\.)"
_PERCENT = re.compile(r"(?<![\d.,])(\d{1,2}(?:[.,]\d{1,3})?) ?%")


@dataclass(frozen=True)
class PrintedAmount:
    """An amount on the page. `label` is its GEDI class, or `UNLABELED`."""

    value: Decimal
    label: str
    has_cents: bool


@dataclass(frozen=True)
class PrintedLine:
    """One line of a text box, such as a table cell or a paragraph."""

    text: str
    labels: tuple[str, ...]  # the GEDI class of each character
    rows: tuple[int | None, ...]  # the row index of each character

    def get_label(self, match: re.Match[str], group: int | str) -> str:
        return self.labels[match.start(group)]


def read_lines(path: Path) -> list[PrintedLine]:
    """Return the lines of a GEDI file in file order, which is layout order, without stamps and watermarks."""
    lines: dict[str, list[ElementTree.Element]] = {}
    for zone in ElementTree.parse(path).iterfind(".//{*}DL_ZONE[@gedi_type='ocrx_word']"):
        if zone.get("overprint") != "true":
            lines.setdefault(zone.attrib["lineID"], []).append(zone)
    return [_build_line(words) for words in lines.values()]


def _build_line(words: list[ElementTree.Element]) -> PrintedLine:
    text, labels, rows = "", [], []
    for word in words:
        contents = _SPACES.sub(" ", word.attrib["contents"]).replace("−", "-").replace("–", "-") + " "
        text += contents
        label = word.attrib["correctclass"].replace("currency", UNLABELED)
        start, end = map(int, word.get("span", f"0:{len(contents)}").split(":"))
        labels += [label if start <= index < end else UNLABELED for index in range(len(contents))]
        rows += [int(word.attrib["itemRow"]) if "itemRow" in word.attrib else None] * len(contents)
    return PrintedLine(text.rstrip(), tuple(labels), tuple(rows))


def parse_percentages(line: PrintedLine) -> list[Decimal]:
    """Return the unlabeled percentages in `line`."""
    matches = (match for match in _PERCENT.finditer(line.text) if line.get_label(match, 1) == UNLABELED)
    return [Decimal(match[1].replace(",", ".")) for match in matches]


_AMOUNT = re.compile(
    rf"(?<![\w.,/#'])(?<!\w-)(?P<before>\(|- ?)?(?:{_CURRENCY} ?)?(?P<inner>\(|- ?)?"
    r"(?P<integer>[1-9]\d{0,2}(?P<group>[.,' ])\d{3}(?:(?P=group)\d{3})*|\d+)"
    r"(?:[.,](?P<cents>\d\d|--|-|=))?(?![\d/]|[.,-]\d| ?%)(?P<after>\)|-(?!\w)| ?CR\b)?"
    rf"(?= ?{_CURRENCY}|\W|$)(?: ?{_CURRENCY})?(?P<last>\)| ?-$| ?CR\b)?"
)


def parse_amounts(line: PrintedLine) -> list[PrintedAmount]:
    """Return the amounts in `line`.

    A number counts if it has two decimals, a label or a currency, or if it ends the line.
    """
    printed_amounts = []
    for match in _AMOUNT.finditer(line.text):
        label, cents = line.get_label(match, "integer"), match["cents"]
        if cents or label != UNLABELED or match.end() == len(line.text) or re.search(_CURRENCY, match[0]):
            value = Decimal(re.sub(r"\D", "", match["integer"]) + "." + (cents if cents and cents.isdigit() else "00"))
            sign_characters = "".join(filter(None, match.group("before", "inner", "after", "last"))).replace("CR", "-")
            is_negative = "-" in sign_characters or ("(" in sign_characters and ")" in sign_characters)
            printed_amounts.append(PrintedAmount(-value if is_negative else value, label, bool(cents)))
    return printed_amounts


def is_amount(line: PrintedLine) -> bool:
    """Return whether `line` consists of one amount and nothing else."""
    return bool(_AMOUNT.fullmatch(line.text))


def collect_significant_digits(lines: list[PrintedLine]) -> dict[tuple[str, int | None], set[str]]:
    """Return the digit strings printed for each (label, row), without leading and trailing zeros."""
    digits_by_key: dict[tuple[str, int | None], set[str]] = {}
    for line in lines:
        runs: dict[tuple[str, int | None], str] = {}
        for character, label, row in zip(line.text, line.labels, line.rows, strict=False):
            if character.isdigit():
                runs[label, row] = runs.get((label, row), "") + character
        for key, digits in runs.items():
            digits_by_key.setdefault(key, set()).add(digits.strip("0"))
    return digits_by_key
