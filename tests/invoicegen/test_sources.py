import pytest

from invoicegen.errors import InputError
from invoicegen.sources import BUNDLED_DIRECTORY, Sources, read_csv, read_yaml


def write_and_read_csv(directory, content):
    (directory / "list.csv").write_bytes(content)
    return tuple(Sources(directory).read_csv("list.csv", ("name",)))


def test_bundled_csv_files_are_unchanged_by_user_file_normalization(tmp_path):
    for index, path in enumerate(sorted(BUNDLED_DIRECTORY.rglob("*.csv"))):
        (copy := tmp_path / f"{index}.csv").write_bytes(path.read_bytes())
        assert list(read_csv(path)) == list(read_csv(copy)), path


def test_sources_prefer_a_user_file_to_the_bundled_one(tmp_path):
    (tmp_path / "countries").mkdir()
    (tmp_path / "countries/BE.yaml").write_text("a: 1")
    sources = Sources(tmp_path)
    assert sources.load_yaml("countries/BE.yaml") == {"a": 1}
    assert sources.get_path("countries/FR.yaml") == BUNDLED_DIRECTORY / "countries/FR.yaml"
    assert sources.find_user_file("countries/FR.yaml") is None
    assert sources.list_names("countries") == Sources().list_names("countries")


@pytest.mark.parametrize(
    "content",
    [
        b'name,company_number\n"A, B",1\n',
        b"\xef\xbb\xbfNAME;Company Number\r\nA, B;1\r\n;\r\n",
        b"Our list\n\nname\tcompany-number\t\n A, B \t1\t\n",
    ],
)
def test_read_csv_accepts_spreadsheet_dialects(tmp_path, content):
    assert [(row["name"], row["company_number"], row["absent"]) for row in write_and_read_csv(tmp_path, content)] == [
        ("A, B", "1", "")
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"name\nA\nCaf\xe9\n", "line 3: not UTF-8"),
        (b"name,town\nA,B,C\n", "line 2: more cells"),
        (b"name,Name\nA,B\n", "two columns are named name"),
        (b'name\n"A\nB\n', "line 3: unexpected end"),
        (b"name\n", "no rows"),
    ],
)
def test_read_csv_reports_line_and_reason_for_invalid_files(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        write_and_read_csv(tmp_path, content)


def test_sources_ignore_file_name_case_and_normalize_accents(tmp_path):
    (tmp_path / "Addresses").mkdir()
    (tmp_path / "Addresses/be.CSV").write_text("town\nLie\u0300ge", encoding="utf-8")
    assert tuple(Sources(tmp_path).read_csv("addresses/BE.csv")) == ({"town": "Li\u00e8ge"},)
    assert Sources(tmp_path).list_names("addresses", ".csv") == Sources().list_names("addresses", ".csv")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\nb: !!python/object/apply:os.getcwd []", "line 2: could not determine a constructor"),
        ("a: 1\na: 2", "line 2: `a` is given twice"),
        ("a: 1\nsince: 2024-13-45", "line 2: cannot read '2024-13-45'"),
        ("a: &a [*a]", "line 1: \\*a is unknown"),
        ("[" * 100_000, "line 1: .*nest"),
        ("- &a0 x\n" + "".join(f"- &a{n + 1} [{f'*a{n},' * 10}]\n" for n in range(12)), "line 7: more than 200000"),
    ],
    ids=lambda text: text[:20],
)
def test_user_yaml_is_rejected_when_unsafe_invalid_or_too_large(tmp_path, text, message):
    (tmp_path / "user.yaml").write_text(text)
    with pytest.raises(InputError, match=rf"user\.yaml, {message}"):
        Sources(tmp_path).load_yaml("user.yaml")


def test_bundled_yaml_files_parse_identically_with_the_strict_loader(tmp_path):
    for path in BUNDLED_DIRECTORY.rglob("*.yaml"):
        copy = tmp_path / path.relative_to(BUNDLED_DIRECTORY).as_posix().replace("/", " ")
        copy.write_bytes(path.read_bytes())
        assert read_yaml(copy) == read_yaml(path)


def test_digest_depends_on_names_and_content_but_not_hidden_files(tmp_path):
    sources = Sources(tmp_path)
    (tmp_path / "a.csv").write_text("1")
    first = sources.compute_digest()
    (tmp_path / ".DS_Store").write_text("1")
    assert sources.compute_digest() == first
    (tmp_path / "a.csv").write_text("2")
    second = sources.compute_digest()
    (tmp_path / "a.csv").rename(tmp_path / "b.csv")
    assert len({first, second, sources.compute_digest()}) == 3
    assert Sources().compute_digest() is None


def test_digest_raises_input_error_for_a_missing_directory(tmp_path):
    with pytest.raises(InputError, match="must be an existing directory"):
        Sources(tmp_path / "none").compute_digest()
