"""Unpacking an xlsx file within limits, before openpyxl sees any of it."""

import io
import re
import zipfile

from service.sheets.rows import SheetError

MAX_UNPACKED_BYTES = 32 * 2**20
_MAX_PARTS = 1_000
# Time and memory follow the number of XML tags and attributes. Cells are streamed, but
# openpyxl builds an object for everything else.
_MAX_CELL_MARKUP = 1_500_000
_MAX_OTHER_MARKUP = 150_000
_CELL_PART = re.compile(r"xl/(?:worksheets/[^/]+|sharedStrings)\.xml")
_UNUSED_PART = re.compile(r"xl/(?:media/|embeddings/|pivotCache/|calcChain)|.*\.bin$")
_TOO_MUCH = "The xlsx file is too large once unpacked"


class CheckedZip(io.BytesIO):
    """A zip of checked parts, which can be read through only a few times.

    A workbook may list one large part as many sheets, and openpyxl would parse it for each.
    """

    def __init__(self, parts: dict[str, bytes]) -> None:
        super().__init__()
        with zipfile.ZipFile(self, "w") as zipped:
            for name, content in parts.items():
                zipped.writestr(name, content)
        self._bytes_left = 2 * self.tell() + 2**18

    def read(self, size: int | None = -1, /) -> bytes:
        content = super().read(size)
        self._bytes_left -= len(content)
        if self._bytes_left < 0:
            raise SheetError("The xlsx file repeats its sheets. Save the players as CSV.")
        return content


def unpack(data: bytes) -> dict[str, bytes]:
    """The parts that can matter to the cells, by name."""
    with zipfile.ZipFile(io.BytesIO(data)) as zipped:
        if "xl/workbook.xml" not in zipped.namelist():
            raise SheetError("The file is not an xlsx workbook. Save it as xlsx or CSV.")
        listed = [part for part in zipped.infolist() if not _UNUSED_PART.match(part.filename)]
        if len(listed) > _MAX_PARTS or sum(part.file_size for part in listed) > MAX_UNPACKED_BYTES:
            limits = f"{MAX_UNPACKED_BYTES >> 20} MB in {_MAX_PARTS:,} parts"
            raise SheetError(f"{_TOO_MUCH}; the limit is {limits}.")
        parts = {part.filename: _content(zipped, part) for part in listed}
    _check_markup(parts)
    return parts


def _content(zipped: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    """Reads no more than the part's declared size, since the real one may be far larger."""
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile("Other methods cannot be unpacked a little at a time.")
    with zipped.open(part) as stream:
        return stream.read(part.file_size)


def _check_markup(parts: dict[str, bytes]) -> None:
    cell_markup = other_markup = 0
    for name, content in parts.items():
        if b"<!ENTITY" in content.replace(b"\x00", b""):
            raise SheetError("The xlsx file declares XML entities, which are not allowed.")
        markup = content.count(b"<") + content.count(b"=")
        if _CELL_PART.fullmatch(name):
            cell_markup += markup
        else:
            other_markup += markup
        if cell_markup > _MAX_CELL_MARKUP or other_markup > _MAX_OTHER_MARKUP:
            raise SheetError(f"{_TOO_MUCH}: it has too many cells or styles. Save it as CSV.")
