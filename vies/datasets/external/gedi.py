"""Images with GEDI annotations from any tool."""

from dataclasses import replace

import numpy as np

from invoicegen.annotation.gedi import read_gedi
from invoicegen.annotation.zones import Zone, ZonePage
from invoicegen.fields import CLASSES, ITEM_PREFIX, UNDEFINED, VAT_COLUMNS, Kind
from vies.datasets.external.base import AnnotatedLine, ExternalDocument, Tag, split_line_into_zones
from vies.parsing.values import DocumentLocale, parse_value
from vies.structures import geometry
from vies.structures.entity_grouping import group_by_geometry
from vies.structures.predictions import Labels
from vies.structures.words import join_words

# The class codes of Facogen, the program of the generator paper.
_FACOGEN_CLASSES = {
    "IN": "invoice_number", "IDATE": "invoice_date", "ONUM": "order_number", "CNUM": "customer_number",
    "PMODE": "payment_mode", "PT": "payment_mode", "SN": "seller_name", "SA": "seller_address", "SVAT": "seller_vat",
    "SCID": "seller_company_number", "SSIRET": "seller_company_number", "STOA": "seller_activity",
    "SCN": "seller_phone", "SFAX": "seller_fax", "SEMAIL": "seller_email", "SWEB": "seller_website",
    "BN": "buyer_name", "BA": "buyer_address", "SHN": "shipping_name", "SHA": "shipping_address", "SNO": "item_code",
    "PD": "item_description", "QTY": "item_quantity", "UP": "item_unit_price", "TXR": "item_vat_rate",
    "PTWTX": "item_total", "PTTX": "item_vat_amount", "TWTX": "total_net", "TTX": "total_vat", "TA": "total_gross",
    "IMG": UNDEFINED, "NONE": UNDEFINED,
}  # fmt: skip


class GediDocument(ExternalDocument):
    @property
    def annotated_classes(self) -> dict[str, str]:
        names = sorted({zone.name for page in self.load_zones() for zone in page.zones} - {UNDEFINED})
        return {name: CLASSES.get(name, Kind.TEXT).value for name in names}

    def load_labels(self) -> Labels:
        """Return the first occurrence of each field, and the line items."""
        zones = [zone for page in self.load_zones() for zone in page.zones]
        locale = DocumentLocale.from_lines([" ".join(zone.text for zone in zones)])
        zones_by_entity: dict[int | None, list[Zone]] = {}
        for zone in zones:
            if zone.name != UNDEFINED and zone.name not in VAT_COLUMNS:
                zones_by_entity.setdefault(zone.entity, []).append(zone)
        values_by_row: dict[int | None, dict[str, str]] = {None: {}}  # None for fields outside the table
        for first, *others in zones_by_entity.values():
            text = join_words(zone.text[slice(*zone.span or (None,))] for zone in (first, *others))
            is_cell = first.name.startswith(ITEM_PREFIX)
            value = parse_value(text, CLASSES.get(first.name, Kind.TEXT), locale)
            if value and is_cell == (first.row is not None):
                values_by_row.setdefault(first.row, {}).setdefault(first.name.removeprefix(ITEM_PREFIX), value)
        fields = values_by_row.pop(None)
        return {"fields": fields, "line_items": list(values_by_row.values()), "absent": [], "complete": False}

    def read_pages(self) -> list[ZonePage]:
        pages = read_gedi(self.boxes)
        for zone in (zone for page in pages for zone in page.zones):
            zone.name = _FACOGEN_CLASSES.get(zone.name.strip().upper(), zone.name.strip().lower() or UNDEFINED)
        if all(zone.entity is None for page in pages for zone in page.zones):
            first_index = 0
            for page in pages:
                _assign_entities_and_rows([zone for zone in page.zones if zone.name != UNDEFINED], first_index)
                first_index += len(page.zones)
        return [
            replace(page, zones=[word for zone in page.zones for word in _split_zone_into_words(zone)])
            for page in pages
        ]


def _split_zone_into_words(zone: Zone) -> list[Zone]:
    """Return one zone per word of `zone`, as some tools draw one zone around several words."""
    if zone.span or zone.text.split() == [zone.text]:
        return [zone]
    line = AnnotatedLine([value for corner in zone.quad for value in corner], zone.text, [Tag()] * len(zone.text))
    return [replace(zone, text=word.text, quad=word.quad) for word in split_line_into_zones(line, zone.line)]


def _assign_entities_and_rows(zones: list[Zone], first_index: int) -> None:
    """Set `entity` and `row` of `zones` from their positions, numbering both from `first_index`."""
    boxes = geometry.convert_quads_to_boxes(np.array([zone.quad for zone in zones], dtype=float).reshape(-1, 4, 2))
    entity_indices, row_indices = group_by_geometry(
        geometry.deskew_boxes(boxes, geometry.estimate_skew(boxes)), [zone.name for zone in zones]
    )
    for zone, entity, row in zip(zones, entity_indices.tolist(), row_indices.tolist(), strict=True):
        zone.entity, zone.row = first_index + entity, None if row < 0 else first_index + row
