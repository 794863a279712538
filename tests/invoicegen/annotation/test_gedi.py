from contextlib import suppress
from importlib.resources import files

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from invoicegen.annotation.gedi import read_gedi, serialize_gedi
from invoicegen.annotation.zones import Zone, ZonePage, make_box_quad
from invoicegen.errors import InputError

SCHEMA = etree.XMLSchema(etree.fromstring(files("invoicegen.schemas").joinpath("gedi.xsd").read_bytes()))
PAGES = [
    ZonePage(
        200,
        100,
        [
            Zone("<b>&\"é'", make_box_quad(10, 20, 40, 30), 0),
            Zone("€12,50", make_box_quad(45, 18, 90, 30), 0, "item_total", 0, 3, (1, 6)),
            Zone("PAID", ((5, 60), (50, 40), (55, 50), (10, 70)), 1, "paid", 1, graphic=True, overprint=True),
        ],
    ),
    ZonePage(200, 100, []),
]


def write_and_read_gedi(directory, xml):
    (directory / "page.xml").write_bytes(xml if isinstance(xml, bytes) else xml.encode())
    return read_gedi(directory / "page.xml")


def build_third_party_gedi(zones):
    return f'<GEDI><DL_DOCUMENT>\n<DL_PAGE pageID="1" width="99" height="88">\n{zones}</DL_PAGE></DL_DOCUMENT></GEDI>'


def test_serialized_gedi_matches_the_schema_and_round_trips(tmp_path):
    xml = serialize_gedi(PAGES, "a & b.tiff")
    SCHEMA.assertValid(etree.fromstring(xml))
    assert write_and_read_gedi(tmp_path, xml) == PAGES


def test_line_zone_encloses_its_words_and_row_is_the_y_coordinate():
    line, _, amount, _, stamp = etree.fromstring(serialize_gedi(PAGES, "a.tiff")).iter("{*}DL_ZONE")
    assert [line.get(name) for name in ("col", "row", "width", "height")] == ["10", "18", "80", "12"]
    assert line.get("contents") == "<b>&\"é' €12,50"
    assert (amount.get("lineID"), amount.get("row"), amount.get("itemRow")) == (line.get("id"), "18", "3")
    assert stamp.get("polygon") == "(5,60);(50,40);(55,50);(10,70)"


def test_schema_rejects_a_word_with_an_unknown_line_id():
    assert not SCHEMA.validate(etree.fromstring(serialize_gedi(PAGES, "a.tiff").replace(b'lineID="1"', b'lineID="77"')))


@settings(derandomize=True, database=None, deadline=None)
@given(st.text(min_size=1))
def test_serialized_gedi_is_well_formed_for_any_text(text):
    root = etree.fromstring(serialize_gedi([ZonePage(9, 9, [Zone(text, make_box_quad(0, 0, 1, 1), 0)])], text))
    written = root[0][0][1].get("contents")
    assert all(
        new == old or (new == "\ufffd" and not old.isprintable()) for old, new in zip(text, written, strict=True)
    )


@pytest.mark.parametrize(
    "transform_xml",
    [
        lambda xml: xml,
        lambda xml: "\ufeff" + xml,
        lambda xml: xml.replace("<GEDI", '<GEDI xmlns="http://lamp.cfar.umd.edu/GEDI"'),
        lambda xml: (
            xml.replace("<", "<ns0:").replace("<ns0:/", "</ns0:").replace("GEDI>", 'GEDI xmlns:ns0="urn:gedi">', 1)
        ),
    ],
)
def test_read_gedi_parses_third_party_files_with_any_namespace(tmp_path, transform_xml):
    zones = """
        <DL_ZONE id="None" col="-3" row="4" width="10" height="5" contents="a&#10;b" nextZoneID="9" correctclass="IN"/>
        <DL_ZONE id="" polygon="(1,1);(9,2);(9,7);(5,8);(1,7)" contents="five"/>
        <DL_ZONE col="10" row="50" width="20" height="5" orientationD="90" contents="up"/>
        <DL_ZONE col="10" row="50" width="20" height="5" orientation="1.5708" contents="up"/>
        <DL_ZONE gedi_type="ocr_carea" col="0" row="0" width="9" height="9" correctclass="img" contents="logo.png"/>
        <DL_ZONE elements="1;2" col="0" row="0" width="9" height="9" contents="a group"/>"""
    rotated_quad = ((10, 50), (10, 30), (15, 30), (15, 50))
    expected = [
        Zone("a\nb", make_box_quad(-3, 4, 7, 9), 0, "IN"),
        Zone("five", make_box_quad(1, 1, 9, 8), 1),
        Zone("up", rotated_quad, 2),
        Zone("up", rotated_quad, 3),
    ]
    assert write_and_read_gedi(tmp_path, transform_xml(build_third_party_gedi(zones))) == [ZonePage(99, 88, expected)]


@pytest.mark.parametrize(
    ("xml", "message"),
    [
        ("", "line 1"),
        ("<Invoice/>", "not a GEDI file"),
        (build_third_party_gedi('<DL_ZONE col="1" contents="a"/>'), "line 3: the attribute 'row' is missing"),
        (build_third_party_gedi('<DL_ZONE polygon="1,2" contents="a"/>'), "line 3: polygon '1,2' is invalid"),
        (build_third_party_gedi("").replace("99", "0"), "line 2: page size 0 x 88"),
        (
            build_third_party_gedi('<DL_ZONE polygon="(1e30,2)" contents="a"/>'),
            "line 3: coordinate 1e30 is out of range",
        ),
        (build_third_party_gedi('<DL_ZONE polygon="(1,2)" span="0:7" contents="a"/>'), "line 3: span 0:7"),
        (build_third_party_gedi('<DL_ZONE polygon="(1,2)" itemRow="-1" contents="a"/>'), "line 3: itemRow -1"),
        (
            '<!DOCTYPE GEDI [<!ENTITY e "x">]>' + build_third_party_gedi('<DL_ZONE contents="&e;"/>'),
            "entities are not resolved",
        ),
    ],
)
def test_read_gedi_reports_file_and_reason_for_invalid_input(tmp_path, xml, message):
    with pytest.raises(InputError, match=rf"page\.xml.*{message}"):
        write_and_read_gedi(tmp_path, xml)


def test_read_gedi_does_not_load_external_entities(tmp_path):
    (external_file := tmp_path / "other.xml").write_text("<not well formed")  # loading it would give a different error
    with pytest.raises(InputError, match="entities are not resolved"):
        write_and_read_gedi(
            tmp_path, f'<!DOCTYPE GEDI [<!ENTITY e SYSTEM "{external_file.as_uri()}">]>' + build_third_party_gedi("&e;")
        )


@settings(derandomize=True, database=None, deadline=None)
@given(st.integers(0, 1000), st.integers(0, 40), st.binary(max_size=3) | st.sampled_from([b"-", b"9" * 30, b'""']))
def test_read_gedi_raises_input_error_or_returns_valid_zones_for_corrupt_bytes(tmp_path_factory, start, length, patch):
    xml = serialize_gedi(PAGES, "a.tiff")
    with suppress(InputError):
        for page in write_and_read_gedi(tmp_path_factory.getbasetemp(), xml[:start] + patch + xml[start + length :]):
            assert page.width > 0 and page.height > 0
            assert all(zone.text[slice(*zone.span or (None,))] for zone in page.zones)


@settings(derandomize=True, database=None, deadline=None)
@given(
    st.dictionaries(
        st.sampled_from(["col", "width", "polygon", "orientation", "orientationD", "span", "itemRow", "entity"]),
        st.sampled_from(["", "nan", "inf", "1e308", "(,)"]) | st.text("0123456789(),;:.-e", max_size=12),
    )
)
def test_read_gedi_raises_only_input_error_for_fuzzed_attributes(tmp_path_factory, fuzzed_attributes):
    attributes = {"col": 1, "row": 1, "width": 1, "height": 1, "contents": "a"} | fuzzed_attributes
    zone = "<DL_ZONE " + " ".join(f'{name}="{value}"' for name, value in attributes.items()) + "/>"
    with suppress(InputError):
        assert len(write_and_read_gedi(tmp_path_factory.getbasetemp(), build_third_party_gedi(zone))[0].zones) == 1
