from itertools import count
from random import Random

import numpy as np
import pytest
from pytest import approx

from invoicegen.errors import InputError
from invoicegen.toolkit import (
    Column,
    Filler,
    Frame,
    Layers,
    PageBreak,
    Row,
    Share,
    Sheet,
    Sized,
    Spacer,
    Style,
    Table,
    TableRow,
    Text,
    paginate,
)

MONO_STYLE = Style("cousine", 10)


def build_column(*words, **options):
    return Column([Text(word, MONO_STYLE) for word in words], **options)


def get_page_texts(body, height=36, **parts):
    return [" ".join(word.text for word in page.words) for page in paginate(body, Sheet(100, height, 0, **parts))]


def test_paginate_passes_page_number_and_count_to_header_and_footer():
    parts = {
        "header": lambda n, _: Text("top", MONO_STYLE) if n == 1 else None,
        "footer": lambda n, c: Text(f"{n}/{c}", MONO_STYLE),
    }
    assert get_page_texts(build_column(*"abcd"), **parts) == ["top a 1/3", "b c 2/3", "d 3/3"]


def test_paginate_reports_final_page_count_when_footer_height_depends_on_it():
    def build_footer(number, count):
        return Text(f"{number}/{count}", MONO_STYLE) if count > 1 else None

    assert get_page_texts(build_column(*"abcde"), footer=build_footer) == ["a b 1/3", "c d 2/3", "e 3/3"]


def test_paginate_counts_pages_before_and_after():
    (page,) = paginate(build_column("a"), Sheet(footer=lambda n, c: Text(f"{n}/{c}")), before=2, after=1)
    assert page.words[-1].text == "3/4"


def test_paginate_leaves_two_text_lines_on_each_page():
    assert get_page_texts(Text("a\nb\nc\nd", MONO_STYLE)) == ["a b", "c d"]


def test_paginate_moves_keep_together_column_and_filled_frame_unsplit():
    assert get_page_texts(Column([build_column("a", "b"), build_column("c", "d", keep_together=True)])) == [
        "a b",
        "c d",
    ]
    assert get_page_texts(Column([build_column("a", "b"), Frame(build_column("c", "d"), fill=(9, 9, 9))])) == [
        "a b",
        "c d",
    ]


def test_paginate_adds_no_empty_page_for_trailing_break_or_spacer():
    assert get_page_texts(Column([build_column("a"), PageBreak(), build_column("b"), PageBreak()])) == ["a", "b"]
    assert get_page_texts(Column([build_column(*"abc"), Spacer(20), Spacer(20)])) == ["a b c"]


def test_paginate_splits_column_beside_sidebar():
    assert get_page_texts(Row([build_column("side"), build_column(*"abcd")])) == ["side a b c", "d"]


def test_paginate_shrinks_unsplittable_box_to_page_height():
    (page,) = paginate(Layers([build_column(*"abcdef")]), Sheet(100, 36, 0))
    assert [word.size for word in page.words] == approx([5] * 6)


def test_paginate_splits_keep_together_column_when_taller_than_page():
    assert get_page_texts(Row([Sized(Frame(build_column(*"abcd", keep_together=True), fill=(9, 9, 9)))])) == [
        "a b c",
        "d",
    ]


def test_paginate_shrinks_only_table_row_that_is_taller_than_page():
    table = Table([TableRow([build_column(*cell)]) for cell in ("a", "bcdefg", "h")], [None], padding=0)
    pages = paginate(Frame(table), Sheet(100, 36, 0))
    assert [[round(word.size) for word in page.words] for page in pages] == [[10], [5] * 6, [10]]


def test_paginate_fits_page_to_content_when_sheet_height_is_none():
    (page,) = paginate(build_column(*"abc"), Sheet(100, None, 5, footer=lambda *_: Text("end", MONO_STYLE)))
    assert page.height == approx(58)


def test_paginate_raises_input_error_when_margins_exceed_page_height():
    with pytest.raises(InputError, match="no height for the body"):
        paginate(build_column("a"), Sheet(100, 30, 20))


def sample_box_tree(random, word_ids, depth):
    if not depth or random.random() < 0.15:
        words = [f"{next(word_ids)}" + "x" * random.choice((0, 2, 5, 30)) for _ in range(random.randint(1, 12))]
        return Text(
            " ".join(words), Style(size=random.uniform(6, 14), align=random.choice(("left", "right", "justify")))
        )
    children = [sample_box_tree(random, word_ids, depth - 1) for _ in range(random.randint(1, 4))]
    sizes = [random.choice((None, 60, Share(), Share(3))) for _ in children]
    column = Column([*children, Filler()], 3, random.random() < 0.2)
    return random.choice(
        (
            column,
            Frame(column, 2, random.choice((None, (9, 9, 9)))),
            Sized(column, fraction=0.7, align="right", height=20),
            Row(children, sizes, 2, random.choice(("top", "bottom", "baseline", "stretch"))),
            Table([TableRow([None] * (index % 2) + [child]) for index, child in enumerate(children)], [sizes[0], None]),
        )
    )


def test_paginate_prints_each_word_once_within_margins_without_overlap_for_random_trees():
    for seed in range(80):
        random, word_ids = Random(seed), count()
        pages = paginate(Column([sample_box_tree(random, word_ids, 3) for _ in range(2)]), Sheet(500, 300, 10))
        assert sorted(int(word.text.rstrip("x")) for page in pages for word in page.words) == list(
            range(next(word_ids))
        )
        for page in pages:
            boxes = np.array([(w.x, w.baseline - w.ascent, w.x + w.width, w.baseline + w.descent) for w in page.words])
            assert boxes.min() > 9.9 and boxes[:, 2].max() < 490.1 and boxes[:, 3].max() < 290.1, seed
            overlap_sizes = np.minimum(boxes[:, None, 2:], boxes[:, 2:]) - np.maximum(boxes[:, None, :2], boxes[:, :2])
            assert not np.triu(overlap_sizes.min(2) > 0.02, 1).any(), seed
