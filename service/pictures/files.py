"""The files of a folder or a zip. Each is read only when asked for, and none is ever unpacked."""

import io
import os
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import BinaryIO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from projections.errors import InvalidError, TooLargeError
from service.pictures.images import MAX_FILE_BYTES, PictureError

MOST_FILES = 20_000
#: Pictures hardly compress, so a zip that unpacks to far more than its size holds something else.
MOST_INFLATION = 20
_ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_TOO_LARGE = f"It is larger than {MAX_FILE_BYTES >> 20} MB."


class File(NamedTuple):
    #: Its folders and name, with `/` between them. It is only ever matched and shown.
    path: str
    #: Raises `PictureError`.
    read: Callable[[], bytes]


def in_upload(content: bytes, name: str) -> list[File]:
    if content.startswith(_ZIP_STARTS):
        return _counted(_in_zip(io.BytesIO(content), name))
    if not name:
        raise InvalidError(
            "bad_zip", "The body is not a zip. For a single picture, give its file's `name`."
        )
    return [File(name, partial(within_limit, content))]


def on_disk(paths: Iterable[Path], opened: ExitStack) -> list[File]:
    """What folders, zips and single files hold. `opened` keeps the zips open."""
    return _counted(file for path in paths for file in _at(path, opened))


def within_limit(content: bytes) -> bytes:
    if len(content) > MAX_FILE_BYTES:
        raise PictureError(_TOO_LARGE)
    return content


def _counted(files: Iterator[File]) -> list[File]:
    listed = list(islice(files, MOST_FILES + 1))
    if len(listed) > MOST_FILES:
        raise TooLargeError("too_many_files", f"Add at most {MOST_FILES:,} files at a time.")
    return listed


def _at(path: Path, opened: ExitStack) -> Iterator[File]:
    # The folder that is given may itself be named for a set.
    whole = Path(os.path.abspath(path))
    if path.is_dir():
        for found in _walk(whole):
            yield File(_shown(found.relative_to(whole.parent)), partial(_read_file, found))
    elif path.is_file() and _is_zip(path):
        yield from _in_zip(opened.enter_context(path.open("rb")), _shown(Path(path.name)))
    else:
        yield File(_shown(Path(whole.parent.name, whole.name)), partial(_read_file, path))


def _walk(top: Path) -> Iterator[Path]:
    """A folder that is not entered is listed like a file, so that the report names it."""
    unread: list[OSError] = []
    for folder, folders, names in os.walk(top, onerror=unread.append):
        yield from (Path(folder, name) for name in names)
        yield from (Path(folder, name) for name in folders if Path(folder, name).is_symlink())
    yield from (Path(error.filename) for error in unread)


def _shown(path: Path) -> str:
    return os.fsencode(path.as_posix()).decode(errors="replace")


def _is_zip(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) in _ZIP_STARTS


def _read_file(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise PictureError("It is not a regular file.")
        with path.open("rb") as file:
            return within_limit(file.read(MAX_FILE_BYTES + 1))
    except OSError as error:
        raise PictureError(f"It cannot be read: {error.strerror}.") from error


def _in_zip(file: BinaryIO, name: str) -> Iterator[File]:
    try:
        archive = ZipFile(file)
    except (BadZipFile, ValueError, NotImplementedError, OSError) as error:
        raise InvalidError("bad_zip", "The zip is cut off or damaged.") from error
    size = file.seek(0, os.SEEK_END)
    members = [member for member in archive.infolist() if not member.filename.endswith(("/", "\\"))]
    if sum(member.file_size for member in members) > MAX_FILE_BYTES + MOST_INFLATION * size:
        raise TooLargeError(
            "zip_too_large", f"The zip unpacks to more than {MOST_INFLATION} times its size."
        )
    for member in members:
        path = _member_path(member)
        yield File(f"{name}/{path}" if name else path, partial(_read_member, archive, member))


def _member_path(member: ZipInfo) -> str:
    path = member.filename
    if not member.flag_bits & _UTF8_NAME:
        # macOS and Linux write UTF-8 without saying so.
        with suppress(UnicodeError):
            path = path.encode("cp437").decode()
    return path.replace("\\", "/")


def _read_member(archive: ZipFile, member: ZipInfo) -> bytes:
    if member.flag_bits & _ENCRYPTED:
        raise PictureError("It has a password. Unzip it, and add the folder.")
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        # Other methods cannot be unpacked a little at a time.
        raise PictureError("It is packed in an unusual way. Unzip it, and add the folder.")
    if member.file_size > MAX_FILE_BYTES:
        raise PictureError(_TOO_LARGE)
    try:
        with archive.open(member) as stream:
            return stream.read(member.file_size)
    except (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OSError) as error:
        raise PictureError("Its part of the zip is damaged.") from error
