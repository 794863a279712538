"""Hides the annotations that a viewer does not display, but that PDFium would render or flatten."""

import io
from functools import cached_property
from typing import Any

import pypdfium2
from pypdfium2 import raw


class AnnotationFilter:
    """Flattening ignores the NoView flag, and PDFium does not evaluate an annotation's optional content."""

    def __init__(self, data: bytes) -> None:
        self._data = data

    def hide_undisplayed_annotations(self, page: pypdfium2.PdfPage, page_index: int) -> None:
        """Set the Hidden flag of each annotation of `page` that is NoView, or in a layer that is off."""
        for index in range(raw.FPDFPage_GetAnnotCount(page)):
            annotation = raw.FPDFPage_GetAnnot(page, index)
            flags = raw.FPDFAnnot_GetFlags(annotation)
            is_optional = raw.FPDFAnnot_HasKey(annotation, b"OC")
            if flags & raw.FPDF_ANNOT_FLAG_NOVIEW or (is_optional and self._is_layer_off(page_index, index)):
                raw.FPDFAnnot_SetFlags(annotation, flags | raw.FPDF_ANNOT_FLAG_HIDDEN)
            raw.FPDFPage_CloseAnnot(annotation)

    @cached_property
    def _reader(self) -> Any:
        from pypdf import PdfReader  # few files need it

        return PdfReader(io.BytesIO(self._data))

    def _is_layer_off(self, page_index: int, annotation_index: int) -> bool:
        try:
            content = self._reader.pages[page_index]["/Annots"][annotation_index].get_object()["/OC"]
            return not _is_visible(content, self._reader.root_object["/OCProperties"]["/D"])
        except Exception:  # pypdf fails in many ways on files that PDFium reads; viewers then show the annotation
            return False


def _is_visible(content: Any, configuration: Any) -> bool:
    """Evaluate an optional content group or membership dictionary under the document's default `configuration`."""
    if content.get("/Type") != "/OCMD":
        if configuration.get("/BaseState") == "/OFF":
            return content.indirect_reference in _get_array(configuration, "/ON")
        return content.indirect_reference not in _get_array(configuration, "/OFF")
    states = [_is_visible(group.get_object(), configuration) for group in _get_array(content, "/OCGs")]
    policies = {"/AllOn": all(states), "/AnyOff": not all(states), "/AllOff": not any(states)}
    return not states or policies.get(content.get("/P"), any(states))


def _get_array(dictionary: Any, key: str) -> list[Any]:
    value = dictionary[key] if key in dictionary else []  # `get` does not resolve references
    return value if isinstance(value, list) else [value]
