"""Rejects archives and mails. One that stores a PDF uncompressed would otherwise be opened as that PDF."""

import re
import tarfile

from invoicegen.errors import InputError

_SIGNATURES = {
    "a ZIP archive or an Office document": rb"PK(\x03\x04|\x05\x06|\x07\x08|00)",
    "a RAR archive": rb"Rar!\x1a\x07",
    "a 7-Zip archive": rb"7z\xbc\xaf\x27\x1c",
    "an ar, cpio or CAB archive": rb"!<arch>\n|07070[127][0-9A-Fa-f]{70}|\xc7\x71|MSCF\0",
    "a compressed file": rb"\x1f\x8b\x08|BZh[1-9]1AY|\xfd7zXZ\0|\x28\xb5\x2f\xfd|\x04\x22\x4d\x18",
    "an Outlook mail or an Office document": rb"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1|\x78\x9f\x3e\x22",
    # Header lines up to one that only mails have, or a MIME boundary. HTTP headers in front of a PDF do not match.
    "a mail": rb"(?i)(\xef\xbb\xbf)?(From |--\S+\r?\nContent-|([\w-]+:.*\n|[ \t].*\n)*"
    rb"((From|To|Subject|Received|Return-Path|Message-ID|MIME-Version):|Content-Type:\s*multipart/))",
}
_HEADER_BYTES = 8192


def reject_container(content: bytes) -> None:
    """Raise InputError if `content` is an archive or a mail."""
    if description := _identify_container(content[:_HEADER_BYTES]):
        raise InputError(f"{description}, not a PDF or an image; extract or export its documents first")


def _identify_container(header: bytes) -> str | None:
    try:
        tarfile.TarInfo.frombuf(header[: tarfile.BLOCKSIZE], "utf-8", "surrogateescape")
    except tarfile.HeaderError:
        return next((name for name, signature in _SIGNATURES.items() if re.match(signature, header)), None)
    return "a tar archive"
