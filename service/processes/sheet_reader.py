"""Reading a sheet, with an xlsx file confined to a process of its own.

A few kilobytes of xlsx can cost openpyxl a gigabyte, in more ways than can be checked beforehand.
"""

import subprocess
import sys
from typing import TypeVar

import msgspec

from service.sheets import Choices, PlayerSheet, SheetError, is_workbook, read_players
from service.sheets.players import read_rows
from service.sheets.resultcolumns import RESULTS
from service.sheets.rows import Row

T = TypeVar("T")

_TOO_COSTLY = "The xlsx file takes too much time or memory to read. Save it as CSV."
_NO_CHOICES = Choices()


def read_sheet(data: bytes, choices: Choices = _NO_CHOICES) -> PlayerSheet:
    """`read_players`, within limits of time and memory."""
    if not is_workbook(data):
        return read_players(data, choices)
    return _read_confined(data, choices, PlayerSheet)


def read_result_rows(data: bytes) -> list[Row]:
    """The rows of a sheet of results, within the same limits."""
    return _read_confined(data, None, list[Row]) if is_workbook(data) else read_rows(data, RESULTS)


def _read_confined(data: bytes, choices: Choices | None, kind: type[T]) -> T:
    """Without `choices`, it is a sheet of results."""
    command = [sys.executable, "-P", "-m", __name__]
    asked = msgspec.msgpack.encode((data, choices))
    reader = subprocess.run(command, input=asked, stdout=subprocess.PIPE)
    if reader.returncode < 0:
        raise SheetError(_TOO_COSTLY)
    reader.check_returncode()
    answer: T | str = msgspec.msgpack.decode(reader.stdout, type=kind | str)
    if isinstance(answer, str):
        raise SheetError(answer)
    return answer


def _sheet_or_refusal(asked: bytes) -> PlayerSheet | list[Row] | str:
    try:
        data, choices = msgspec.msgpack.decode(asked, type=tuple[bytes, Choices | None])
        return read_rows(data, RESULTS) if choices is None else read_players(data, choices)
    except SheetError as error:
        return str(error)
    except MemoryError:
        return _TOO_COSTLY


if __name__ == "__main__":
    # Windows runs no server, so there the file is its user's own.
    if sys.platform != "win32":
        # Loaded first, so that the limits are the file's alone.
        import openpyxl  # noqa: F401

        from service.processes.confinement import confine

        confine()
    sys.stdout.buffer.write(msgspec.msgpack.encode(_sheet_or_refusal(sys.stdin.buffer.read())))
