import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from invoicegen.toolkit.sizing import Share, distribute_widths


@pytest.mark.parametrize(
    ("specs", "content_ranges", "expected"),
    [
        ([20, None, Share(1), Share(3)], [(0, 0), (5, 40), (0, 0), (0, 0)], [20, 40, 10, 30]),
        ([Share(), Share()], [(70, 80), (0, 0)], [70, 30]),
        ([None, None], [(10, 20), (10, 500)], [20, 80]),
        ([None, None], [(65, 65), (60, 60)], [52, 48]),
        ([None, None], [(50, 50), (900, 900)], [50, 50]),
        ([None, 10], [(5, 20), (0, 0)], [20, 10]),
    ],
)
def test_distribute_widths_matches_precomputed_examples(specs, content_ranges, expected):
    assert distribute_widths(specs, content_ranges, 100) == pytest.approx(expected)


@settings(derandomize=True, database=None, deadline=None)
@given(
    st.lists(st.tuples(st.none() | st.integers(1, 5).map(Share), st.integers(0, 40), st.integers(0, 300)), min_size=1)
)
def test_distribute_widths_fits_total_and_respects_minimums_when_possible(columns):
    specs, content_ranges = (
        [spec for spec, _, _ in columns],
        [(minimum, minimum + extra) for _, minimum, extra in columns],
    )
    widths = distribute_widths(specs, content_ranges, 200)
    assert sum(widths) == pytest.approx(200) if any(specs) else sum(widths) <= 200.001
    if sum(minimum for minimum, _ in content_ranges) <= 200:
        assert all(width >= minimum - 0.001 for width, (minimum, _) in zip(widths, content_ranges, strict=True))
