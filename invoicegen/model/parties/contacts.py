"""Phone numbers, email addresses and websites."""

import re
import unicodedata

from invoicegen.model.core.context import SamplingContext
from invoicegen.model.locales.addresses import Location, get_local_value
from invoicegen.model.locales.country import get_country
from invoicegen.model.locales.document_numbers import sample_pattern_match
from invoicegen.model.locales.identifiers import apply_mask
from invoicegen.model.locales.lexicon import Lexicon

_GENERIC_SUFFIX_WEIGHTS = {"com": 76, "eu": 6, "net": 5, "io": 5, "org": 3, "co": 2, "biz": 1, "shop": 1, "info": 1}
_MAIL_PROVIDER_WEIGHTS = {
    "gmail.com": 10,
    "outlook.com": 3,
    "hotmail.com": 3,
    "yahoo.com": 2,
    "icloud.com": 2,
    "gmx.net": 1,
}


def sample_phone_numbers(context: SamplingContext, location: Location, is_mobile: bool) -> tuple[str, str]:
    """Return a phone number and a fax number that differ only in the last digit."""
    rules = get_country(context).phone
    area_code = get_local_value(context, location, "dial") or rules.get("dial", "")
    if is_mobile and "mobile" in rules:
        area_code = context.sample_regex(rules["mobile"])
    mask = context.sample_element(rules["masks"].get(len(area_code)) or next(iter(rules["masks"].values())))
    phone_digits = (area_code + context.sample_regex(rules.get("subscriber", r"[2-8]\d{11}")))[: mask.count("#")]
    fax_digits = f"{phone_digits[:-1]}{(int(phone_digits[-1]) + context.sample_int(1, 9)) % 10}"
    return apply_mask(phone_digits, mask), apply_mask(fax_digits, mask)


def sample_domain(context: SamplingContext, brand: str) -> str:
    """Return a domain name made from the first words of `brand`: a reserved one, unless `irregular` is set."""
    words = _split_ascii_words(brand)[:3]
    while len(words) > 1 and sum(map(len, words)) > 18:
        words.pop()
    name = context.sample_element(("", "", "-")).join(words) or "shop"
    if not context.options.irregular:
        return sample_pattern_match(context, "domain").replace("{name}", name)
    national_suffix = get_country(context).domain_suffix or context.country.lower()
    suffix = national_suffix if context.sample_bool(0.6) else context.sample_weighted(_GENERIC_SUFFIX_WEIGHTS)
    return f"{name}.{suffix}"


def sample_mail_provider(context: SamplingContext) -> str:
    """Return the domain of a private mailbox."""
    if context.options.irregular:
        return context.sample_weighted(_MAIL_PROVIDER_WEIGHTS)
    return sample_domain(context, "mail")


def sample_email(lexicon: Lexicon, domain: str) -> str:
    """Return the address of a shared mailbox or a person at `domain`."""
    mailbox = lexicon.sample_entry("mailbox" if lexicon.context.sample_bool(0.85) else "person") or "info"
    return f"{'.'.join(_split_ascii_words(mailbox))}@{domain}"


def sample_website(context: SamplingContext, domain: str) -> str:
    """Return a web address for `domain`, in one of the `website` formats of patterns.yaml."""
    return sample_pattern_match(context, "website").replace("{domain}", domain)


def _split_ascii_words(text: str) -> list[str]:
    ascii_text = unicodedata.normalize("NFKD", text.casefold().replace(".", "")).encode("ascii", "ignore").decode()
    return re.findall("[a-z0-9]+", ascii_text)
