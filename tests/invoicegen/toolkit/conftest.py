import pytest

from invoicegen.toolkit import Sheet, paginate


@pytest.fixture
def layout_page():
    """Return a function that lays a box out on a single page without margins, and returns that page."""

    def layout_box(box, width=200, height=None):
        (page,) = paginate(box, Sheet(width, height, 0))
        return page

    return layout_box
