"""Compares seeded invoices with stored digests, so that a refactoring cannot change the generator's output unnoticed.

After an intended change, raise the package version and run `python tests/test_golden_generator.py` to store new
digests. Personal names come from Faker and spellings from Babel, so an update of their data can change digests too.
"""

import hashlib
import io
import json
from pathlib import Path

import pytest
from pypdf import PdfReader

from invoicegen import Invoices
from invoicegen.annotation.facturx import facturx
from invoicegen.annotation.ubl import ubl

DIGESTS_PATH = Path(__file__).with_suffix(".json")
COUNTRIES = "BE,DE,FR,GB,LU,NL,US"
TEMPLATES = "window-letter,till-receipt,erp-form,web-shop,utility-bill,transfer-slip"
CASES = {
    "default": {"count": 14, "seed": 1, "country": COUNTRIES},
    "irregular": {"count": 14, "seed": 2, "country": COUNTRIES, "irregular": True},
    "generic": {"count": 7, "seed": 3, "country": COUNTRIES, "layout": "generic"},
    "templates": {"count": 14, "seed": 4, "country": COUNTRIES, "layout": TEMPLATES},
    "suppliers": {"count": 6, "seed": 5, "country": "BE,DE", "suppliers": 2},
    "scan": {"count": 5, "seed": 6, "country": COUNTRIES, "scan": "mixed", "dpi": 150},
}


def extract_parts(sample, is_scan):
    """Return the bytes of each part by name. A scan has no PDF parts, because its pixels depend on library versions."""
    parts = {"labels": json.dumps(sample.labels).encode(), "gedi": sample.gedi, "ubl": ubl(sample.invoice)}
    if not is_scan:
        pages = PdfReader(io.BytesIO(sample.pdf)).pages
        parts["drawing"] = b"\f".join(page.get_contents().get_data() for page in pages)
        (parts["facturx"],) = PdfReader(io.BytesIO(facturx(sample.invoice, sample.pdf))).attachments["factur-x.xml"]
    return parts


def compute_digests(case):
    return {
        f"invoice {sample.index} {name}": hashlib.sha256(data).hexdigest()[:16]
        for sample in Invoices(images=False, **CASES[case])
        for name, data in extract_parts(sample, "scan" in CASES[case]).items()
    }


@pytest.mark.parametrize("case", CASES)
def test_output_matches_the_stored_digests(case):
    expected, actual = json.loads(DIGESTS_PATH.read_bytes())[case], compute_digests(case)
    changed_parts = [name for name in expected | actual if expected.get(name) != actual.get(name)]
    assert not changed_parts, f"with the options {CASES[case]}, these parts differ: {', '.join(changed_parts)}"


if __name__ == "__main__":
    DIGESTS_PATH.write_text(json.dumps({case: compute_digests(case) for case in CASES}, indent=1) + "\n", "utf-8")
