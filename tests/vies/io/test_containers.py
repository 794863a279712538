import gzip
import io
import tarfile
import zipfile
from email.message import EmailMessage

import pytest

from invoicegen import InputError
from vies.io.loading import load_pages


def pack_zip(pdf):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("a.pdf", pdf)
    return file.getvalue()


def pack_tar(pdf):
    member = tarfile.TarInfo("a.pdf")
    member.size = len(pdf)
    with tarfile.open(fileobj=(file := io.BytesIO()), mode="w") as archive:
        archive.addfile(member, io.BytesIO(pdf))
    return file.getvalue()


def pack_mail(pdf):
    mail = EmailMessage()
    mail["X-Mailer"], mail["From"] = "Billing", "billing@example.com"
    mail.add_attachment(pdf, "application", "pdf", cte="8bit")
    return mail.as_bytes()


@pytest.mark.parametrize(
    ("build_container", "message"),
    [(pack_zip, "ZIP"), (pack_tar, "tar"), (pack_mail, "mail"), (lambda pdf: gzip.compress(pdf, 0), "compressed")],
)
def test_load_pages_rejects_container_with_uncompressed_pdf(draw_pdf, build_container, message):
    content = build_container(draw_pdf(lambda canvas: canvas.drawString(20, 100, "Invoice")))
    assert b"%PDF-" in content[:1024]
    with pytest.raises(InputError, match=f"{message}.*extract"):
        next(load_pages([content], "auto"))


@pytest.mark.parametrize("prefix", [b"\xef\xbb\xbf\r\n", b"HTTP/1.1 200 OK\r\nContent-Type: application/pdf\r\n\r\n"])
def test_load_pages_accepts_pdf_after_leading_bytes(draw_pdf, prefix):
    pdf = draw_pdf(lambda canvas: canvas.drawString(20, 100, "Invoice"))
    assert next(load_pages([prefix + pdf], "text-layer")).words.texts == ["Invoice"]
