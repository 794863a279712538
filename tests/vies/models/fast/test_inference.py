import pytest
from table_pages import build_table_page
from tiny_config import build_tiny_config

from invoicegen.errors import InputError
from vies import Reader
from vies.models.fast.network import Vies
from vies.structures import linking


def test_tag_pages_links_rows_of_a_long_table_without_a_tensor_of_all_pairs():
    reader, input_page = Reader(device="cpu"), build_table_page(400)
    pair_counts = []
    for module in (reader.model.affm.relative, reader.model.linker.relate):
        module.register_forward_pre_hook(lambda _, inputs: pair_counts.append(inputs[0].numel() // 14))
    (page,) = reader.tag_pages([input_page])
    assert max(pair_counts) < 700**2
    rows = [page.tokens.word[page.runs[row, 0]].tolist() for row in linking.list_groups(page.groups[:, 1])]
    expected_numbers = [[4 * row + 1, 4 * row + 2, 4 * row + 3] for row in range(1, 401)]
    assert sum([word for word in row if word % 4] in expected_numbers for row in rows) >= 380


@pytest.mark.parametrize("read", ["auto", "text-layer"])
def test_read_rejects_a_page_above_the_word_limit(draw_pdf, read):
    def draw_words(canvas):
        canvas.setFontSize(0.8)
        for line in range(201):
            canvas.drawString(5, 5 + 0.9 * line, "ab " * 200)

    pdf = draw_pdf(draw_words)
    with pytest.raises(InputError, match="a page has 40,200 words, and the limit is 40,000 a page"):
        Reader(Vies(build_tiny_config()).eval()).read(pdf, read)
