"""Invoices in memory. Each pipeline stage runs when its result is first accessed."""

from collections.abc import Iterator, Sequence
from copy import copy
from functools import cached_property
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Any, Unpack, overload

from invoicegen.annotation.gedi import serialize_gedi
from invoicegen.annotation.labels import build_labels
from invoicegen.annotation.zones import ZonePage, build_zone_pages
from invoicegen.common.parallel import reduce_gc_frequency
from invoicegen.corpus.option_parsing import GenerateArguments, parse_options
from invoicegen.corpus.reader import IMAGE_FORMATS, get_invoice_stem, list_file_suffixes
from invoicegen.display import Document
from invoicegen.errors import InputError
from invoicegen.layouts import check_layouts, layout_invoice
from invoicegen.markings import add_markings
from invoicegen.model import check_options, draw_invoice
from invoicegen.model.core.invoice import Invoice
from invoicegen.options import Options

if TYPE_CHECKING:
    from invoicegen.render.degradation import Degradation
    from invoicegen.render.image_codecs import Pixels
    from invoicegen.render.warp import Warp


class Sample:
    """The invoice at `index` for `options`, in every output form. It equals the same invoice in a corpus."""

    def __init__(self, options: Options, index: int) -> None:
        self.options = options
        self.index = index

    @cached_property
    def invoice(self) -> Invoice:
        """The invoice tree, including values that are not printed."""
        return draw_invoice(self.options, self.index)

    @cached_property
    def document(self) -> Document:
        """The display list, in points."""
        document = layout_invoice(self.invoice, self.options)
        add_markings(document, self.invoice, self.options)
        return document

    @cached_property
    def labels(self) -> dict[str, Any]:
        """The content of the label file."""
        return build_labels(self.invoice, self.document, self._get_file_name("pdf", *IMAGE_FORMATS, "facturx", "ubl"))

    @cached_property
    def zones(self) -> list[ZonePage]:
        """The words of each page, in the pixels of its image."""
        if self.options.scan == "none":
            return self._unwarped_zones
        return [warp.zones(page) for warp, page in zip(self._warps, self._unwarped_zones, strict=True)]

    @cached_property
    def gedi(self) -> bytes:
        """The content of the GEDI file."""
        return serialize_gedi(self.zones, self._get_file_name(*IMAGE_FORMATS, "pdf", "facturx", "ubl"))

    @cached_property
    def images(self) -> "list[Pixels]":
        """Each page as uint8: [H, W], or [H, W, 3] RGB with `color`."""
        return list(self._iter_images())

    @cached_property
    def pdf(self) -> bytes:
        """The content of the PDF file. With `scan`, it has one image per page and no text layer."""
        from invoicegen.render.pdf import wrap_images_in_pdf

        return (
            self._clean_pdf
            if self.options.scan == "none"
            else wrap_images_in_pdf(self._scanned_files, self.options.dpi)
        )

    def files(self) -> dict[str, bytes]:
        """Return the content of each file in `options.formats`, by file name suffix. GEDI and labels are excluded."""
        page_count = len(self.document.pages)
        return {
            suffix: data
            for format in self.options.formats
            for suffix, data in zip(list_file_suffixes(format, page_count), self._encode_files(format), strict=True)
        }

    def _encode_files(self, format: str) -> list[bytes]:
        if format == "pdf":
            return [self.pdf]
        if format == "ubl":
            from invoicegen.annotation.ubl import ubl

            return [ubl(self.invoice)]
        if format == "facturx":
            from invoicegen.annotation.facturx import facturx

            return [facturx(self.invoice, self.pdf)]
        return self._encode_images(format)

    def _encode_images(self, format: str) -> list[bytes]:
        from invoicegen.render.image_codecs import encode_jpeg, encode_png, encode_tiff, wrap_jpegs_in_tiff

        dpi = self.options.dpi
        is_jpeg = self.options.scan != "none" and not self._degradation.is_bilevel(dpi)
        if format == "tiff":
            return [wrap_jpegs_in_tiff(self._scanned_files, dpi) if is_jpeg else encode_tiff(self._iter_images(), dpi)]
        if format == "jpg":
            return self._scanned_files if is_jpeg else [encode_jpeg(image, dpi) for image in self._iter_images()]
        return [encode_png(image, dpi) for image in self._iter_images()]

    def _get_file_name(self, *preferred_formats: str) -> str:
        """Return this invoice's file name in the first of `preferred_formats` that `options.formats` includes."""
        format = next(format for format in preferred_formats if format in self.options.formats)
        return PurePosixPath(get_invoice_stem(self.index)).name + list_file_suffixes(format, 1)[0]

    @cached_property
    def _clean_pdf(self) -> bytes:
        from invoicegen.render.pdf import to_pdf

        return to_pdf(self.document.pages)

    def _iter_images(self) -> "Iterator[Pixels]":
        from invoicegen.render.image_codecs import decode_bilevel_png, decode_jpeg

        if self.options.scan == "none":
            return self._rasterize_pages()
        if self._degradation.is_bilevel(self.options.dpi):
            return (decode_bilevel_png(png, self.options.color) for png in self._scanned_files)
        return map(decode_jpeg, self._scanned_files)

    def _rasterize_pages(self) -> "Iterator[Pixels]":
        from invoicegen.render.raster import iter_page_images

        return iter_page_images(self._clean_pdf, self.options.dpi, self.options.color, self.options.rasterizer)

    @cached_property
    def _unwarped_zones(self) -> list[ZonePage]:
        return build_zone_pages(self.document.pages, self.options.dpi)

    @cached_property
    def _scan_level(self) -> str:
        from invoicegen.render.scan import sample_level

        return sample_level(self.options.scan, self.options.create_rng("scan level", self.index))

    @cached_property
    def _warps(self) -> "list[Warp]":
        from invoicegen.render.scan import draw_warp

        rng = self.options.create_rng("warp", self.index)
        return [
            draw_warp(page.width, page.height, self._scan_level, rng, content=[zone.quad for zone in page.zones])
            for page in self._unwarped_zones
        ]

    @cached_property
    def _degradation(self) -> "Degradation":
        from invoicegen.render.printers import sample_printer
        from invoicegen.render.scan import sample_degradation

        rng = self.options.create_rng("wear", self.index)
        return sample_degradation(self._scan_level, rng).with_printer(sample_printer(self.document.pages, rng))

    @cached_property
    def _scanned_files(self) -> list[bytes]:
        """One JPEG or 1-bit PNG per page. The pages share one degradation, but each has a separate warp."""
        from invoicegen.render.scan import simulate_scan

        pages = zip(self._rasterize_pages(), self._warps, strict=True)
        return [simulate_scan(image, self.options.dpi, warp, self._degradation) for image, warp in pages]


class Invoices(Sequence[Sample]):
    """A sequence of `count` invoices that are generated on access and never written to disk.

    It takes the options of `generate`. An item is returned with its labels and zones computed and, if `images` is true,
    its images. It is a map-style dataset, so the workers of a PyTorch DataLoader divide the indices and do that work.
    """

    def __init__(
        self, count: int, *, seed: int = 0, images: bool = True, **arguments: Unpack[GenerateArguments]
    ) -> None:
        if count < 0:
            raise InputError(f"count {count} is out of range: expected at least 0")
        self.options = parse_options(seed, arguments)
        check_options(self.options)
        check_layouts(self.options.layouts)
        self._indices = range(count)
        self._stages = ("labels", "zones", "images") if images else ("labels", "zones")

    def __len__(self) -> int:
        return len(self._indices)

    def __iter__(self) -> Iterator[Sample]:
        return map(self._build_sample, self._indices)

    @overload
    def __getitem__(self, index: int) -> Sample: ...

    @overload
    def __getitem__(self, index: slice) -> "Invoices": ...

    def __getitem__(self, index: int | slice) -> "Sample | Invoices":
        if isinstance(index, slice):
            subset = copy(self)
            subset._indices = self._indices[index]
            return subset
        return self._build_sample(self._indices[index])

    @reduce_gc_frequency()
    def _build_sample(self, index: int) -> Sample:
        sample = Sample(self.options, index)
        for stage in self._stages:
            getattr(sample, stage)
        return sample
