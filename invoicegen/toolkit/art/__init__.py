"""Synthetic artwork as boxes. The output depends only on the arguments, including the state of `random`."""

from invoicegen.toolkit.art.barcodes import barcode, qr_code
from invoicegen.toolkit.art.colors import tint_color
from invoicegen.toolkit.art.emblems import emblem
from invoicegen.toolkit.art.icons import ICONS, icon
from invoicegen.toolkit.art.logos import logo
from invoicegen.toolkit.art.ornaments import band, corner, wave
from invoicegen.toolkit.art.stamps import signature, stamp, watermark

__all__ = [
    "ICONS",
    "band",
    "barcode",
    "corner",
    "emblem",
    "icon",
    "logo",
    "qr_code",
    "signature",
    "stamp",
    "tint_color",
    "watermark",
    "wave",
]
