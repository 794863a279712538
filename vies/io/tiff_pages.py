"""The pages of a TIFF file, without its thumbnails and masks."""

import io
from collections.abc import Iterator
from itertools import islice

import numpy as np
import tifffile
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageSequence

from invoicegen.errors import InputError
from vies.io import limits

SIGNATURES = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
_NEW_SUBFILE_TYPE, _SUBFILE_TYPE = 254, 255
_REDUCED_OR_MASK, _REDUCED = 0b101, 2  # the values of these two tags
_MAX_FRAMES_PER_PAGE = 8  # a page with its thumbnails
_LUMA_WEIGHTS = (0.299, 0.587, 0.114)


def list_page_frames(image: Image.Image) -> list[int]:
    """Return the frame index of each page of an open TIFF."""
    frames = islice(ImageSequence.Iterator(image), _MAX_FRAMES_PER_PAGE * limits.MAX_PAGES + 1)
    tags = (frame.getexif() for frame in frames)
    return _select_pages([_is_auxiliary(tag.get(_NEW_SUBFILE_TYPE, 0), tag.get(_SUBFILE_TYPE, 1)) for tag in tags])


def decode_float_or_lab_pages(content: bytes) -> Iterator[Image.Image]:
    """Yield the pages of a TIFF that Pillow cannot decode: color, 16-bit or 64-bit floats, and 16-bit Lab."""
    with tifffile.TiffFile(io.BytesIO(content)) as tiff:
        frames = [page.aspage() for page in islice(tiff.pages, _MAX_FRAMES_PER_PAGE * limits.MAX_PAGES + 1)]
        if not frames:
            raise InputError("corrupt image: the TIFF has no readable page")
        for index in _select_pages([_is_auxiliary(frame.subfiletype, 1) for frame in frames]):
            yield _decode_page(frames[index])


def scale_to_bytes(levels: NDArray[np.floating]) -> NDArray[np.uint8]:
    """Return `levels` scaled so that the background becomes 255, as float samples have no fixed range.

    Samples that are not finite become white.
    """
    finite = levels[np.isfinite(levels)]
    low, high = (min(0, finite.min()), np.percentile(finite, 99.5)) if finite.size else (0, 0)
    high = high if high > low else finite.max(initial=low + 1e-6)
    scaled = np.nan_to_num((levels - low) * (255 / (high - low)), copy=False, nan=255, neginf=255)
    return scaled.clip(0, 255).round().astype(np.uint8)


def _is_auxiliary(new_subfile_type: int, subfile_type: int) -> bool:
    return bool(new_subfile_type & _REDUCED_OR_MASK) or subfile_type == _REDUCED


def _select_pages(is_auxiliary: list[bool]) -> list[int]:
    """Return the indices of the frames that are pages. If all are flagged as auxiliary, the flags are ignored."""
    indices = [index for index, flag in enumerate(is_auxiliary) if not flag] or list(range(len(is_auxiliary)))
    limits.check_page_count(max(len(indices), -(-len(is_auxiliary) // _MAX_FRAMES_PER_PAGE)))
    return indices


def _decode_page(page: tifffile.TiffPage) -> Image.Image:
    limits.check_image_size(page.imagewidth, page.imagelength)
    is_lab = page.photometric in (tifffile.PHOTOMETRIC.CIELAB, tifffile.PHOTOMETRIC.ICCLAB, tifffile.PHOTOMETRIC.ITULAB)
    is_float = page.sampleformat == tifffile.SAMPLEFORMAT.IEEEFP and page.photometric <= tifffile.PHOTOMETRIC.RGB
    if not (is_lab or is_float) or page.samplesperpixel > 4 or page.imagedepth > 1:
        raise InputError("corrupt image, or a TIFF with an unsupported sample format")
    samples = page.asarray()
    samples = np.moveaxis(samples, page.axes.index("S"), 2) if "S" in page.axes else samples[..., None]
    is_rgb = page.photometric == tifffile.PHOTOMETRIC.RGB
    levels = samples[..., :3] @ np.array(_LUMA_WEIGHTS, np.float32) if is_rgb else samples[..., 0].astype(np.float32)
    scaled = scale_to_bytes(levels)
    image = Image.fromarray(255 - scaled if page.photometric == tifffile.PHOTOMETRIC.MINISWHITE else scaled)
    image.getexif()[ExifTags.Base.Orientation] = int(page.tags.valueof("Orientation", 1))
    image.info["resolution"] = page.resolution
    return image
