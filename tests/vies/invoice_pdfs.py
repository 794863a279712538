"""Small invoices in four languages, drawn without the generator."""

import io
from dataclasses import dataclass, replace

from reportlab.pdfgen.canvas import Canvas


@dataclass(frozen=True)
class InvoicePage:
    seller: tuple
    buyer: tuple
    title: str
    metadata: tuple  # (caption, value) pairs; "\n" wraps a value
    header: tuple
    rows: tuple  # (description, quantity, price, total); "\n" wraps a description
    totals: tuple  # (caption, amount) pairs
    notes: tuple = ()

    def replace(self, **changes):
        return replace(self, **changes)

    def substitute(self, substitutions):
        """Return the page with each key of `substitutions` replaced by its value in all texts."""

        def substitute_in(value):
            if isinstance(value, tuple):
                return tuple(map(substitute_in, value))
            for old, new in substitutions.items():
                value = value.replace(old, new)
            return value

        return InvoicePage(*map(substitute_in, vars(self).values()))

    def format_totals(self, pattern):
        return self.replace(totals=tuple((caption, pattern.format(amount)) for caption, amount in self.totals))


ENGLISH = InvoicePage(
    ("Norbury Paints Ltd", "3 Foundry Road", "Derby DE1 3QT", "VAT No: GB 980 7806 84"),
    ("Bill to:", "Ashgrove Decorators Ltd", "41 Chapel Street", "Bath BA1 2EB"),
    "INVOICE",
    (("Invoice number:", "NP-88213"), ("Invoice date:", "19/05/2026")),
    ("Description", "Qty", "Unit price", "Amount"),
    (
        ("Primer white", "4", "80.00", "320.00"),
        ("Roller set", "6", "30.00", "180.00"),
        ("Ladder", "2", "350.00", "700.00"),
    ),
    (("Subtotal", "1,200.00"), ("VAT 20%", "240.00"), ("Total", "1,440.00")),
)
GERMAN = InvoicePage(
    ("Lindauer Farben GmbH", "Gerberweg 3", "88131 Lindau", "USt-IdNr.: DE136695976"),
    ("Malerbetrieb Sommer GmbH", "Ringstraße 41", "70173 Stuttgart"),
    "Rechnung",
    (("Rechnungsnummer:", "2026-5512"), ("Rechnungsdatum:", "19.05.2026")),
    ("Bezeichnung", "Menge", "Einzelpreis", "Gesamt"),
    (
        ("Grundierung", "4", "80,00", "320,00"),
        ("Farbroller", "6", "30,00", "180,00"),
        ("Leiter", "2", "350,00", "700,00"),
    ),
    (("Nettobetrag", "1.200,00"), ("MwSt. 20%", "240,00"), ("Gesamtbetrag", "1.440,00")),
)
FRENCH = InvoicePage(
    ("Couleurs Vasseur SARL", "3 rue des Tanneurs", "80000 Amiens", "TVA : FR40303265045"),
    ("Facturé à :", "Peinture Morel SAS", "41 avenue Foch", "59000 Lille"),
    "FACTURE",
    (("Facture n° :", "F26-0931"), ("Date :", "19/05/2026")),
    ("Désignation", "Qté", "Prix HT", "Montant HT"),
    (
        ("Sous-couche", "4", "80,00", "320,00"),
        ("Rouleau", "6", "30,00", "180,00"),
        ("Escabeau", "2", "350,00", "700,00"),
    ),
    (("Total HT", "1 200,00"), ("TVA 20 %", "240,00"), ("Total TTC", "1 440,00")),
)
DUTCH = InvoicePage(
    ("Verfhandel Claes BV", "Molenstraat 3", "3500 Hasselt", "BTW BE 0403.019.261"),
    ("Factuuradres", "Schilderwerken Maes NV", "Stationslaan 41", "2300 Turnhout"),
    "FACTUUR",
    (("Factuurnummer:", "VF260418"), ("Factuurdatum:", "19/05/2026")),
    ("Omschrijving", "Aantal", "Prijs", "Bedrag"),
    (
        ("Grondverf", "4", "80,00", "320,00"),
        ("Verfroller", "6", "30,00", "180,00"),
        ("Ladder", "2", "350,00", "700,00"),
    ),
    (("Totaal excl. btw", "1.200,00"), ("Btw 20%", "240,00"), ("Totaal incl. btw", "1.440,00")),
)


def build_text_page(*lines):
    return InvoicePage((), (), "", (), (), (), (), lines)


def render_pdf(*pages):
    canvas = Canvas(file := io.BytesIO(), pagesize=(595, 842))
    for page in pages:
        draw_page(canvas, page)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def draw_page(canvas, page):
    canvas.setFont("Helvetica-Bold", 18)
    canvas.drawRightString(540, 785, page.title)
    canvas.setFont("Helvetica", 10)
    draw_lines(canvas, 55, 785, page.seller)
    draw_lines(canvas, 55, 690, page.buyer)
    y = 690
    for caption, value in page.metadata:
        canvas.drawString(330, y, caption)
        y = draw_lines(canvas, 440, y, value.split("\n"))
    y = 590
    for description, *cells in filter(None, (page.header, *page.rows)):
        for right, cell in zip((350, 440, 540), cells, strict=True):
            canvas.drawRightString(right, y, cell)
        y = draw_lines(canvas, 55, y, description.split("\n")) - 6
    for caption, amount in page.totals:
        canvas.drawString(330, y := y - 16, caption)
        canvas.drawRightString(540, y, amount)
    draw_lines(canvas, 55, y - 40, page.notes)


def draw_lines(canvas, x, y, lines):
    """Return the baseline of the next line."""
    for line in lines:
        canvas.drawString(x, y, line)
        y -= 13
    return y
