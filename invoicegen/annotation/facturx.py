"""Builds Factur-X files: the invoice's PDF as PDF/A-3, with its CII XML attached."""

import io
from functools import cache

from PIL import ImageCms
from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    IndirectObject,
    NameObject,
    NumberObject,
    PdfObject,
    TextStringObject,
)

from invoicegen.annotation.en16931.cii import serialize_cii
from invoicegen.annotation.en16931.xml_builder import XmlNode, build_node, serialize_xml
from invoicegen.model.core.invoice import Invoice

_ATTACHMENT_NAME = "factur-x.xml"
_PROPERTIES = {
    "DocumentFileName": _ATTACHMENT_NAME,
    "DocumentType": "INVOICE",
    "Version": "1.0",
    "ConformanceLevel": "EN 16931",
}
_NAMESPACES = {
    "x": "adobe:ns:meta/",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "pdfaid": "http://www.aiim.org/pdfa/ns/id/",
    "pdfaExtension": "http://www.aiim.org/pdfa/ns/extension/",
    "pdfaSchema": "http://www.aiim.org/pdfa/ns/schema#",
    "pdfaProperty": "http://www.aiim.org/pdfa/ns/property#",
    "fx": "urn:factur-x:pdfa:CrossIndustryDocument:invoice:1p0#",
}
_ABOUT = {f"{{{_NAMESPACES['rdf']}}}about": ""}
_RESOURCE = {f"{{{_NAMESPACES['rdf']}}}parseType": "Resource"}
_EXTERNAL_TEXT = {"pdfaProperty:valueType": "Text", "pdfaProperty:category": "external"}
_XMP_PACKET_WRAPPER = '<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>\n'.encode(), b'<?xpacket end="w"?>'


def facturx(invoice: Invoice, pdf: bytes) -> bytes:
    """Return `pdf` as PDF/A-3b with the XML of `invoice` attached. The same arguments give the same bytes."""
    xml = serialize_cii(invoice)
    writer = PdfWriter(clone_from=io.BytesIO(pdf))
    writer.pdf_header = "%PDF-1.7"
    writer.metadata = None  # PDF/A would require each entry to be repeated in XMP
    attachment = _add_attachment(writer, xml, f"D:{invoice.date:%Y%m%d}000000Z")
    profile = _add_stream(writer, _build_srgb_profile(), N=NumberObject(3))
    intent = _build_dictionary(
        Type="/OutputIntent", S="/GTS_PDFA1", OutputConditionIdentifier="sRGB", DestOutputProfile=profile
    )
    writer.root_object.update(
        _build_dictionary(
            AF=ArrayObject([attachment]),
            Names=_build_dictionary(
                EmbeddedFiles=_build_dictionary(Names=ArrayObject([TextStringObject(_ATTACHMENT_NAME), attachment]))
            ),
            Metadata=_add_stream(writer, _build_xmp_metadata(), Type="/Metadata", Subtype="/XML"),
            OutputIntents=ArrayObject([intent]),
        )
    )
    buffer = io.BytesIO()
    writer.write(buffer)
    return buffer.getvalue()


def _add_attachment(writer: PdfWriter, xml: bytes, date: str) -> IndirectObject:
    parameters = _build_dictionary(ModDate=date, Size=NumberObject(len(xml)))
    stream = _add_stream(writer, xml, Type="/EmbeddedFile", Subtype="/text/xml", Params=parameters)
    file_specification = _build_dictionary(
        Type="/Filespec", F=_ATTACHMENT_NAME, UF=_ATTACHMENT_NAME, Desc="Factur-X", AFRelationship="/Alternative"
    )
    file_specification.update(_build_dictionary(EF=_build_dictionary(F=stream, UF=stream)))
    return writer._add_object(file_specification)


def _build_dictionary(**entries: PdfObject | str) -> DictionaryObject:
    """Return a PDF dictionary of `entries`. A string that starts with a slash becomes a PDF name."""
    return DictionaryObject({NameObject(f"/{key}"): _convert_to_pdf_object(value) for key, value in entries.items()})


def _convert_to_pdf_object(value: PdfObject | str) -> PdfObject:
    if isinstance(value, PdfObject):
        return value
    return NameObject(value) if value.startswith("/") else TextStringObject(value)


def _add_stream(writer: PdfWriter, data: bytes, **entries: PdfObject | str) -> IndirectObject:
    stream = DecodedStreamObject()
    stream.set_data(data)
    stream.update(_build_dictionary(**entries))
    return writer._add_object(stream)


@cache
def _build_srgb_profile() -> bytes:
    """Return an sRGB ICC profile. Little CMS writes the current time into it, which is replaced with a fixed date."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return profile[:24] + b"".join(part.to_bytes(2) for part in (2000, 1, 1, 0, 0, 0)) + profile[36:]


@cache
def _build_xmp_metadata() -> bytes:
    """Return the XMP packet that declares PDF/A-3b and Factur-X, with the extension schema that PDF/A requires."""
    properties = (
        _build_rdf_item(**{"pdfaProperty:name": name, "pdfaProperty:description": f"Factur-X {name}"}, **_EXTERNAL_TEXT)
        for name in _PROPERTIES
    )
    schema = _build_rdf_item(
        build_node("pdfaSchema:property/rdf:Seq", *properties),
        **{"pdfaSchema:schema": "Factur-X", "pdfaSchema:namespaceURI": _NAMESPACES["fx"], "pdfaSchema:prefix": "fx"},
    )
    root = build_node(
        "x:xmpmeta/rdf:RDF",
        _build_rdf_description(build_node("pdfaid:part", 3), build_node("pdfaid:conformance", "B")),
        _build_rdf_description(build_node("pdfaExtension:schemas/rdf:Bag", schema)),
        _build_rdf_description(*(build_node(f"fx:{name}", value) for name, value in _PROPERTIES.items())),
    )
    return serialize_xml(root, _NAMESPACES).partition(b"\n")[2].join(_XMP_PACKET_WRAPPER)


def _build_rdf_item(*children: XmlNode | None, **values: str) -> XmlNode | None:
    return build_node("rdf:li", *(build_node(name, value) for name, value in values.items()), *children, **_RESOURCE)


def _build_rdf_description(*children: XmlNode | None) -> XmlNode | None:
    return build_node("rdf:Description", *children, **_ABOUT)
