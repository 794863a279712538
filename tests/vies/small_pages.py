"""Rendered pages with ground truth. `PAGES` has the fields of three pages that a tiny model can overfit in a test."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from tiny_config import build_tiny_config

from invoicegen.annotation.zones import Zone, ZonePage, make_box_quad
from vies.augmentation.image import TrainingPage
from vies.structures.ground_truth import build_ground_truth

PAGES = [
    {"seller_name": "Acme", "invoice_number": "1042", "total_gross": "12.50"},
    {"seller_name": "Nova", "invoice_number": "7731", "total_gross": "98.06"},
    {"seller_name": "Mira", "invoice_number": "5089", "total_gross": "64.37"},
]
SIZE = (256, 128)  # width and height in pixels


def render_small_page(fields, offset=0):
    """Return a page with a caption and a value on each of three lines, moved right and down by `offset` pixels."""
    image, font, zones = Image.new("L", SIZE, 255), ImageFont.load_default(18), []
    for row, (caption, (name, value)) in enumerate(zip(("From", "No", "Total"), fields.items(), strict=True)):
        for x, text, label in ((12 + offset, caption, {}), (130 + offset, value, {"name": name, "entity": row})):
            y, right = 14 + 36 * row + offset, x + round(font.getlength(text))
            ImageDraw.Draw(image).text((x, y), text, 0, font)
            zones.append(Zone(text, make_box_quad(x, y, right, y + 22), row, **label))
    return build_training_page(image, zones)


def render_dense_page():
    """Return an A4 page with 500 lines: 50 rows of ten amounts."""
    image, font, zones = Image.new("L", (1654, 2339), 255), ImageFont.load_default(22), []
    for line in range(500):
        x, y, text = 40 + 160 * (line % 10), 60 + 44 * (line // 10), f"{7 * line},{line % 90 + 10}"
        ImageDraw.Draw(image).text((x, y), text, 0, font)
        right = x + round(font.getlength(text))
        zones.append(Zone(text, make_box_quad(x, y, right, y + 26), line, "item_total", entity=line))
    return build_training_page(image, zones)


def build_training_page(image, zones):
    """Return the PIL `image` with the ground truth of `zones`."""
    ground_truth = build_ground_truth(ZonePage(*image.size, zones), build_tiny_config().class_indices)
    return TrainingPage(np.asarray(image), ground_truth)
