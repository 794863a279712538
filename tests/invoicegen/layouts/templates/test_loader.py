import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from invoicegen.errors import InputError
from invoicegen.layouts import check_layouts, layout_invoice
from invoicegen.layouts.templates.loader import read_template
from invoicegen.model import draw_invoice
from invoicegen.options import Options

EXPONENTIAL_ALIASES = "a0: &a0 [x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(9)
)
NESTED_ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(30))


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("", 1, "empty"),
        ("- items", 1, "must be a mapping"),
        ("look: {size: 9}", 1, "'body' is a required"),
        ("bodi: [items]", 1, "did you mean `body`"),
        ("body:\n  - title\n  - itemz", 3, "did you mean `items`"),
        ("body:\n  - use: items\n    rule: grid", 3, "did you mean `rules`"),
        ("body:\n  - row:\n      - logo\n      - {use: facts, style: qqq}", 4, "choose from left"),
        ("body:\n  - {width: 1}", 2, "needs `use`"),
        ("body: [items]\nlook:\n  size: 90", 3, "maximum of 14"),
        ("body: [items]\nlook:\n  size: 9,5", 3, "must be a number"),
        ("body: [items]\nlook:\n  size: .nan", 3, "not a number"),
        ("body: [items]\nlook:\n  accent: #aa0000", 3, "in quotes"),
        ("body: [items]\nlook:\n  font: arim", 3, "did you mean `arimo`"),
        ("body: [items]\nbody: [logo]", 2, "given twice"),
        ("body:\n\t- items", 2, "cannot start any token"),
        ("body: [items]\ndescription: 2024-13-45", 2, "cannot read"),
        ("body: [items]\ndescription: \x00", 2, "special characters"),
        ("body: [items]\ndescription: !!python/name:os.getcwd ''", 2, "constructor"),
        ("body: &self [{row: *self}]", 1, "aliases"),
        ("body: " + "[" * 5000, 1, "nest"),
        ("body: " + "[" * 24 + "]" * 24, 1, "nested more than 24"),
        (NESTED_ALIASES, 24, "nested more than 24"),
        (EXPONENTIAL_ALIASES, 5, "aliases"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_check_layouts_reports_file_and_line_for_invalid_template(tmp_path, text, line, message):
    path = tmp_path / "user.yaml"
    path.write_text(text)
    with pytest.raises(InputError, match=rf"user\.yaml, line {line}: .*{re.escape(message)}"):
        check_layouts([str(path)])


def test_read_template_accepts_windows_files_aliases_and_merges(tmp_path):
    path = tmp_path / "user.yaml"
    path.write_bytes("\ufeffbody:\r\n- &big {use: title, size: 3}\r\n- {<<: *big, size: 2}\r\n".encode())
    assert read_template(path) == {"body": [{"use": "title", "size": 3}, {"use": "title", "size": 2}]}


YAML_TOKENS = [
    *("body", "look", "row", "one_of", "use", "items", "size", "<<", "no", "1", "1e999", ".inf", "0x", "=", "~"),
    *("2024-02-30", "&a x", "*a", "&a [x]", "[]", "{}", "!!set {a}", "!!binary a", "!!int x", "!!bool x", "!!float ''"),
    *("!!timestamp x", "!!omap [a: b]", "!!pairs [a: b]", "!!seq x", "!!map x", "!!str [x]", "!x y", "\x85", "'"),
]
YAML_FRAGMENTS = st.recursive(
    st.sampled_from(YAML_TOKENS),
    lambda children: (
        st.lists(children, max_size=3).map(lambda items: f"[{', '.join(items)}]")
        | st.lists(st.tuples(st.sampled_from(YAML_TOKENS[:10]) | children, children).map(" : ".join), max_size=3).map(
            lambda pairs: f"{{{', '.join(pairs)}}}"
        )
    ),
    max_leaves=5,
)


@settings(derandomize=True, database=None, deadline=None)
@given(
    st.sampled_from(["%s", "body: %s", "body: [%s]", "body: []\nlook: %s", "body: [{use: items, <<: %s}]"]),
    YAML_FRAGMENTS,
)
def test_read_template_succeeds_or_reports_line_for_arbitrary_yaml(tmp_path_factory, pattern, fragment):
    path = tmp_path_factory.getbasetemp() / "odd.yaml"
    path.write_text(pattern % fragment, encoding="utf-8")
    try:
        assert isinstance(read_template(path)["body"], list)
    except InputError as error:
        assert re.match(r".*odd\.yaml, line \d+: \S", str(error))


def test_read_template_reports_line_when_file_is_not_utf8(tmp_path):
    path = tmp_path / "user.yaml"
    path.write_bytes("body: [items]\ndescription: café".encode("cp1252"))
    with pytest.raises(InputError, match="line 2: not UTF-8"):
        read_template(path)


def test_manual_example_template_sets_font(tmp_path):
    page = (Path(__file__).parents[4] / "docs/layouts.md").read_text(encoding="utf-8")
    path = tmp_path / "example.yaml"
    path.write_text(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1], encoding="utf-8")
    options = Options(1, layouts=(str(path),))
    words = layout_invoice(draw_invoice(options, 0), options).pages[0].words
    assert any(word.font == "open-sans/regular" and word.size == 9 for word in words)
