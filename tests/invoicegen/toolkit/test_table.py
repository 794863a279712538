from itertools import combinations

from pytest import approx

from invoicegen.toolkit import Cell, Column, Pen, Rules, Share, Sheet, Style, Table, TableRow, Text, Typed, paginate

MONO_STYLE = Style("cousine", 10)


def build_row(*cell_texts, **options):
    return TableRow([Text(text, MONO_STYLE) for text in cell_texts], **options)


def get_page_texts(pages):
    return [" ".join(word.text for word in page.words) for page in pages]


def test_table_sizes_natural_columns_by_content(layout_page):
    table = Table([build_row("1", "a", "22"), build_row("333", "b", "4")], [None, Share(), None], padding=(0, 2))
    assert [word.x for word in layout_page(table, 100).words] == approx([2, 24, 86] * 2)


def test_table_omits_column_rule_inside_spanning_cell(layout_page):
    rows = [build_row("a", "b", "c"), TableRow([Cell(Text("d", MONO_STYLE.replace(align="right")), 2)])]
    page = layout_page(Table(rows, [30, 30, 30], padding=0, rules=Rules(columns=Pen())), 90)
    assert page.words[-1].x == approx(54)
    assert [shape.path[0][1:] for shape in page.graphics] == [(30, 0), (60, 0), (60, 12)]


def test_table_draws_each_horizontal_rule_at_its_edge(layout_page):
    rules = Rules(top=Pen(1), header=Pen(2), rows=Pen(3), footer=Pen(4), bottom=Pen(5))
    table = Table(
        [build_row("a"), build_row("b", joined=True), build_row("c")],
        [None],
        [build_row("h")],
        [build_row("f")],
        0,
        rules,
    )
    lines = [(shape.line_width, shape.path[0][2]) for shape in layout_page(table).graphics]
    assert lines == [(1, 0.5), (2, 14), (3, 40.5), (4, 56), (5, 72.5)]


def test_table_moves_footer_to_page_bottom_when_grow_is_set(layout_page):
    page = layout_page(
        Table(
            [build_row("a"), TableRow([], height=7), build_row("b")],
            [None],
            footer=[build_row("f")],
            padding=0,
            grow=True,
        ),
        height=100,
    )
    assert [word.baseline - 9.3 for word in page.words] == approx([0, 19, 88])


def test_table_typed_rules_do_not_overlap_text(layout_page):
    dashes, bars = Typed("-", MONO_STYLE), Typed("|", MONO_STYLE)
    rules = Rules(top=dashes, bottom=dashes, sides=bars, columns=bars)
    words = layout_page(Table([build_row("aa", "b b")], [None, None], padding=0, rules=rules), 36).words
    assert sorted(word.text for word in words) == ["------"] * 2 + ["aa", "b", "b"] + ["|"] * 6
    for first, second in combinations(words, 2):
        overlap_width = min(first.x + first.width, second.x + second.width) - max(first.x, second.x)
        assert overlap_width < 0.01 or abs(first.baseline - second.baseline) >= 11


def test_table_repeats_header_and_adds_carry_rows_at_page_breaks():
    def build_carry_rows(row_count):
        return [build_row(f"to{row_count}")], [build_row(f"from{row_count}")]

    table = Table(
        [build_row(str(n)) for n in range(8)], [None], [build_row("H")], [build_row("F")], 0, carry=build_carry_rows
    )
    pages = paginate(table, Sheet(100, 60, 0))
    assert get_page_texts(pages) == ["H 0 1 2 to3", "H from3 3 4 to5", "H from5 5 6 to7", "H from7 7 F"]


def test_table_keeps_joined_and_keep_with_next_rows_on_one_page():
    rows = [build_row("a"), build_row("group", keep_with_next=True), build_row("b"), build_row("sub", joined=True)]
    assert get_page_texts(paginate(Table(rows, [None], padding=0), Sheet(100, 36, 0))) == ["a", "group b sub"]


def test_table_keeps_column_widths_across_pages():
    table = Table([build_row("long", "x"), build_row("a", "x"), build_row("b", "x")], [None, Share()], padding=0)
    pages = paginate(Column([table]), Sheet(100, 24, 0))
    assert [page.words[-1].x for page in pages] == approx([24, 24])
