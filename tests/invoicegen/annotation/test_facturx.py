import io

import pypdfium2
from check_einvoices import extract_embedded_xml
from lxml import etree
from pypdf import PdfReader

from invoicegen.annotation.en16931.cii import serialize_cii
from invoicegen.annotation.facturx import facturx
from invoicegen.corpus.samples import Sample
from invoicegen.options import Options


def test_facturx_keeps_the_pages_and_attaches_the_xml():
    sample = Sample(Options(1, formats=("pdf", "facturx")), 0)
    facturx_pdf = facturx(sample.invoice, sample.pdf)
    assert facturx_pdf == facturx(sample.invoice, sample.pdf)
    assert extract_embedded_xml(facturx_pdf) == serialize_cii(sample.invoice)
    assert not PdfReader(io.BytesIO(sample.pdf)).attachments
    before, after = (pypdfium2.PdfDocument(pdf)[0].render(0.5).to_pil().tobytes() for pdf in (sample.pdf, facturx_pdf))
    assert before == after
    reader = PdfReader(io.BytesIO(facturx_pdf), strict=True)
    catalog = reader.root_object
    assert catalog["/AF"][0].get_object()["/AFRelationship"] == "/Alternative"
    assert catalog["/OutputIntents"][0]["/DestOutputProfile"].get_data()[36:40] == b"acsp"
    xmp = etree.fromstring(catalog["/Metadata"].get_data())
    conformance = [xmp.findtext(f".//{{*}}{name}") for name in ("part", "conformance", "ConformanceLevel")]
    assert conformance == ["3", "B", "EN 16931"]
    assert all(reader.trailer["/ID"])
