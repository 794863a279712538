"""setup.cfg lists every package. An editable install would work without it, but a wheel would not."""

from configparser import ConfigParser
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_setup_lists_every_package():
    (setup := ConfigParser()).read(ROOT / "setup.cfg")
    paths = (path.parent for name in ("invoicegen", "vies") for path in (ROOT / name).rglob("*.py"))
    packages = {".".join(path.relative_to(ROOT).parts) for path in paths}
    assert packages <= set(setup["options"]["packages"].split())
