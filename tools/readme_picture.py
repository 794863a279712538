"""Renders docs/invoices.jpg: the first pages of a few invoices, side by side."""

from pathlib import Path

from PIL import Image

from invoicegen import Invoices
from invoicegen.model import list_countries

INVOICE_INDICES = (1, 2, 6, 9, 13)
CELL_SIZE, GAP = (400, 566), 10

if __name__ == "__main__":
    invoices = Invoices(max(INVOICE_INDICES) + 1, seed=3, country=list_countries(), dpi=120, color=True)
    montage = Image.new("RGB", (len(INVOICE_INDICES) * (CELL_SIZE[0] + GAP) + GAP, CELL_SIZE[1] + 2 * GAP), "#d8d8d8")
    for column, index in enumerate(INVOICE_INDICES):
        page = Image.fromarray(invoices[index].images[0])
        page.thumbnail(CELL_SIZE, Image.Resampling.LANCZOS)
        montage.paste(page, (GAP + column * (CELL_SIZE[0] + GAP), GAP))
    montage.save(Path(__file__).parent.parent / "docs" / "invoices.jpg", quality=85)
