from invoicegen.annotation.zones import build_zone_pages, make_box_quad
from invoicegen.display import BLACK, LabeledRange, Mark, Page, Word


def build_word(text, *parts, line=0, **style):
    return Word(text, 10, 50, 30, 8, 2, "any", 10, BLACK, line, parts, **style)


def test_zones_scale_points_to_pixels_for_horizontal_and_rotated_words():
    [page] = build_zone_pages([Page(612, 792, words=[build_word("flat"), build_word("up", angle=90, line=7)])], 144)
    horizontal, vertical = page.zones
    assert (page.width, page.height) == (1224, 1584)
    assert (horizontal.quad, horizontal.graphic, horizontal.line) == (make_box_quad(20, 84, 80, 104), False, 0)
    assert (vertical.quad, vertical.graphic, vertical.line) == (((4, 100), (4, 40), (24, 40), (24, 100)), True, 1)


def test_zone_gets_the_amount_class_when_a_currency_is_attached():
    amount_word = build_word(
        "EUR5", LabeledRange(0, 3, Mark("currency", "EUR")), LabeledRange(3, 4, Mark("item_total", "5", row=2))
    )
    [zone] = build_zone_pages([Page(99, 99, words=[amount_word])], 72)[0].zones
    assert (zone.name, zone.span, zone.row) == ("item_total", (3, 4), 2)


def test_entity_ids_differ_per_occurrence_and_page():
    name, second_occurrence = Mark("seller_name", "a b"), Mark("seller_name", "a b")
    page = Page(
        99,
        99,
        words=[
            build_word("a", LabeledRange(0, 1, name)),
            build_word("b", LabeledRange(0, 1, name)),
            build_word("a", LabeledRange(0, 1, second_occurrence)),
        ],
    )
    pages = build_zone_pages([page, page], 72)
    assert [[zone.entity for zone in page.zones] for page in pages] == [[0, 0, 1], [2, 2, 3]]
    assert pages[0].zones[0].span is None
