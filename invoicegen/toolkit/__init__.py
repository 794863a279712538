"""A box layout engine with pagination, independent of invoices.

Example:
    paginate(Column([Text("Hello", Style(size=20)), Rule(), Filler(), Text("Goodbye")], gap=6), Sheet())
"""

from invoicegen.fonts import load_families, sample_family
from invoicegen.toolkit.box import Box, Edges, Padding
from invoicegen.toolkit.containers import Column, Filler, PageBreak, Row, Spacer
from invoicegen.toolkit.images import Drawing, Image
from invoicegen.toolkit.pagination import A4, LETTER, MM, Sheet, paginate
from invoicegen.toolkit.rules import Pen, Rule, Stroke, Typed
from invoicegen.toolkit.sizing import Share, Width
from invoicegen.toolkit.table import Cell, Rules, Table, TableRow
from invoicegen.toolkit.text import Style, Text
from invoicegen.toolkit.wrappers import Fitted, Frame, Layers, Placed, Sized, Turned

__all__ = [
    "A4",
    "LETTER",
    "MM",
    "Box",
    "Cell",
    "Column",
    "Drawing",
    "Edges",
    "Filler",
    "Fitted",
    "Frame",
    "Image",
    "Layers",
    "Padding",
    "PageBreak",
    "Pen",
    "Placed",
    "Row",
    "Rule",
    "Rules",
    "Share",
    "Sheet",
    "Sized",
    "Spacer",
    "Stroke",
    "Style",
    "Table",
    "TableRow",
    "Text",
    "Turned",
    "Typed",
    "Width",
    "load_families",
    "paginate",
    "sample_family",
]
