"""Unlabeled numbers and dates that compete with the document's own, as `grammar/references.yaml` defines them."""

import datetime
import re
import string

from invoicegen.display import Phrase
from invoicegen.layouts.phrases import CaptionedValue, make_plain_phrase
from invoicegen.layouts.templates.design import TemplateData, load_bundled_yaml
from invoicegen.layouts.voice import Voice

_TRADE_GROUP_WEIGHT = 12  # relative to a group for any goods or services
_BLANK_PROBABILITY = 0.15
_ALPHABETS = {
    "#": string.digits,
    "%": string.digits[1:],
    "?": string.ascii_uppercase,
    "*": string.ascii_uppercase + string.digits,
}


def select_reference_group(text_provider: Voice) -> TemplateData | None:
    """Return the group of references that the supplier prints, or None if it prints none."""
    invoice, preferences = text_provider.invoice, text_provider.preferences
    if not text_provider.is_invoice and invoice.document_type != "delivery_note":
        return None
    data = load_bundled_yaml("grammar/references")
    probabilities = data["probabilities"]
    if not preferences.sample_bool("reference group", probabilities.get(invoice.trade, probabilities["default"])):
        return None
    category = "goods" if invoice.shipping else "services"
    weights = {
        name: _TRADE_GROUP_WEIGHT if invoice.trade in group["suits"] else 1
        for name, group in data["groups"].items()
        if invoice.trade in group["suits"] or category in group["suits"]
    }
    return data["groups"][preferences.sample_weighted("reference group name", weights)]


def build_reference_pairs(text_provider: Voice, max_count: int, with_blanks: bool = False) -> list[CaptionedValue]:
    """Return up to `max_count` pairs from the supplier's group. `with_blanks` leaves some codes empty."""
    group, preferences = select_reference_group(text_provider), text_provider.preferences
    if group is None or max_count < 1:
        return []
    names = group["names"]
    ranked_indices = sorted(
        range(len(names)), key=lambda index: (index + 6) * preferences.sample_uniform(f"rank of {names[index]}")
    )
    pairs = []
    for index in sorted(ranked_indices[:max_count]):
        name = names[index]
        spec = load_bundled_yaml("grammar/references")["values"][name]
        if with_blanks and "codes" in spec and preferences.sample_bool(f"blank {name}", _BLANK_PROBABILITY):
            pairs.append(text_provider.make_pair(f"ref_{name}", ()))
        elif value := _render_reference(text_provider, name, spec):
            pairs.append(text_provider.make_pair(f"ref_{name}", value))
    return pairs


def add_time(text_provider: Voice, date: Phrase, purpose: str) -> Phrase:
    """Return `date` followed by an unlabeled time of day, which is fixed per document and `purpose`."""
    seconds_of_day = int(3600 * (6 + 17 * text_provider.sample_uniform(f"time of {purpose}")))
    hour, minute, second = seconds_of_day // 3600, seconds_of_day // 60 % 60, seconds_of_day % 60
    meridiem = "am" if hour < 12 else "pm"
    time = text_provider.get_wording("time_format").format(
        hh=f"{hour:02}", mm=f"{minute:02}", ss=f"{second:02}", h12=hour % 12 or 12, am=meridiem, AM=meridiem.upper()
    )
    return text_provider.render_sentence("date_with_time", date=date, time=make_plain_phrase(time))


def _render_reference(text_provider: Voice, name: str, spec: TemplateData) -> Phrase:
    if "codes" in spec:
        return make_plain_phrase(_sample_code(text_provider, name, spec["codes"]))
    if "days" in spec:
        date = text_provider.format_date(_sample_date(text_provider, name, spec))
        # One sample serves all names, so that a supplier prints times on both ends of a period or on neither.
        has_time = text_provider.preferences.sample_bool("reference times", spec.get("time", 0))
        return add_time(text_provider, date, name) if has_time else date
    if spec["value"] == "nights":
        period = text_provider.invoice.period
        return make_plain_phrase(str((period[1] - period[0]).days)) if period else ()
    return text_provider.render_value(spec["value"])


def _sample_date(text_provider: Voice, name: str, spec: TemplateData) -> datetime.date:
    invoice, (low, high) = text_provider.invoice, spec["days"]
    if invoice.period and "period" in spec:
        return invoice.period[spec["period"]]
    return invoice.date + datetime.timedelta(low + int((high - low + 1) * text_provider.sample_uniform(name)))


def _sample_code(text_provider: Voice, name: str, patterns: list[str]) -> str:
    preferences, rng = text_provider.preferences, text_provider.create_rng(f"reference {name}")
    pattern = patterns[int(len(patterns) * preferences.sample_uniform(f"pattern of {name}"))]

    def sample_character(match: re.Match[str]) -> str:
        if match[0] == "@":
            return string.ascii_uppercase[int(26 * preferences.sample_uniform(f"{name} {match.start()}"))]
        return str(text_provider.invoice.date.year) if match[0] == "Y" else rng.choice(_ALPHABETS[match[0]])

    return re.sub(r"[#%?*@Y]", sample_character, pattern)
