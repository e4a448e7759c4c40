"""What `verify` makes of signatures: those on a player's receipts, and those on a file's heads."""

import re
from collections.abc import Collection, Iterator, Sequence
from hashlib import sha256
from itertools import chain
from os.path import isfile
from pathlib import Path
from typing import Any, NamedTuple

import click
import msgspec

from events.export import ExportError, Log, as_utf8
from events.receipts import Receipt
from projections.games.kit.facts import counted
from projections.tournament.events import TournamentCreated
from projections.tournament.projection import TOURNAMENTS
from service.cli.saved_entropy import Saved, check_saved

MAX_RECEIPTS_FILE = 16 << 20
_KEY = re.compile(r"[0-9a-f]{64}")
_NO_LONGER_SHOWN = "this server signed a history that it no longer shows"


class GivenReceipts(NamedTuple):
    #: Bare hashes, which nobody has signed.
    hashes: list[str]
    signed: list[Receipt]
    saved: list[Saved]


def read_receipts(values: Sequence[str]) -> GivenReceipts:
    """Each is a hash, JSON, or a file of JSON: saved receipts, or answers that hold one."""
    given = GivenReceipts([], [], [])
    for value in values:
        documents = _documents(value, "--receipt")
        if documents is None:
            given.hashes.append(value)
            continue
        entries = _entries(documents, "receipts")
        if not entries:
            raise _bad("--receipt", value, "holds no receipt")
        try:
            for entry in entries:
                _add_receipt(given, msgspec.convert(entry, dict[str, Any]))
            saved = [each for each in documents if isinstance(each, dict) and "entropy" in each]
            given.saved.extend(msgspec.convert(saved, list[Saved]))
        except msgspec.ValidationError as error:
            raise _bad("--receipt", value, f"is not a receipt ({error})") from error
    return given


def read_keys(values: Sequence[str]) -> set[str]:
    """Each is a public key, or JSON with `keys`: a server's list, or saved receipts."""
    trusted = set()
    for value in values:
        documents = _documents(value, "--key")
        entries = [{"public_key": value}] if documents is None else _entries(documents, "keys")
        listed = [entry.get("public_key") if isinstance(entry, dict) else None for entry in entries]
        keys = {"".join(str(key).split()).lower() for key in listed}
        if not keys or not all(map(_KEY.fullmatch, keys)):
            raise _bad("--key", value, "is neither 64 hex digits nor a list of signing keys")
        trusted |= keys
    return trusted


def check_signatures(
    logs: Sequence[Log], receipts: Sequence[Receipt], trusted: Collection[str]
) -> list[str]:
    """What they prove once the chains hold, in sentences. Raises `ExportError`."""
    for receipt in receipts:
        _require_genuine(receipt, f"the receipt for seq {receipt.seq}")
        if trusted and receipt.signed.key not in trusted:
            raise ExportError(
                f"the receipt for seq {receipt.seq} is signed by {receipt.signed.key}, "
                "which is not a key that you trust. If the server has rotated its key, give both."
            )
        _require_held(receipt, logs, is_confirmed=bool(trusted))
    notes = list(_receipts_found(receipts))
    heads = [_signed_head(log) for log in logs]
    good = []
    for log, head in zip(logs, heads, strict=True):
        if head is None:
            continue
        if (head.seq, head.hash) == (log.header["events"], log.header["head"]):
            good.append(head)
            continue
        change = f"the log of {head.id} was changed after its head was signed at seq {head.seq}"
        # Without either option, a log that was cut on purpose passes, as in release 1.0.
        if trusted or receipts:
            raise ExportError(change)
        notes.append(f"WARNING: {change}.")
    keys = dict.fromkeys(each.signed.key for each in chain(receipts, good))
    if trusted:
        if not any(key in trusted for key in keys):
            raise ExportError("nothing in this file is signed by a key that you trust")
        notes += _check_trust(logs, heads, trusted)
    return [*notes, _heads_signed(len(good), len(logs)), *(_about(key, trusted) for key in keys)]


def check_entropy(logs: Sequence[Log], given: GivenReceipts) -> Iterator[str]:
    """Whether what a browser sent is in its match's log. Raises `ExportError` or `BadLogError`."""
    for saved in given.saved:
        for log in _logs_of(saved.id, logs):
            yield from check_saved(log, saved)


def _check_trust(
    logs: Sequence[Log], heads: Sequence[Receipt | None], trusted: Collection[str]
) -> Iterator[str]:
    """Each log needs a trusted signature of its own, unless no server would have given one."""
    is_any_trusted = any(head.signed.key in trusted for head in heads if head)
    for log, head in zip(logs, heads, strict=True):
        if head is None and _is_imported(log):
            yield f"WARNING: {log.header['id']} was imported, so no server has signed it."
        elif head is None or (is_any_trusted and head.signed.key not in trusted):
            raise ExportError(
                f"the log of {log.header['id']} is not signed by a key that you trust"
            )
    # An export made after a rotation has the new key, while a player's receipts have the old one.
    if any(heads) and not is_any_trusted:
        yield (
            "WARNING: no key that you trust vouches for what came after your receipts. "
            "If the server has rotated its key, give the new one too."
        )


def _is_imported(log: Log) -> bool:
    first = next(log.events())
    if first.envelope.type != TournamentCreated.TYPE:
        return bool(log.header.get("origin", log.header["id"]) != log.header["id"])
    created = TOURNAMENTS.codec.read(first)
    return isinstance(created, TournamentCreated) and created.imported


def _logs_of(stream_id: str, logs: Sequence[Log]) -> list[Log]:
    """An imported copy has a new id, and names the match that it was as its `origin`."""
    own = [log for log in logs if log.header.get("origin", log.header["id"]) == stream_id]
    if not own:
        raise ExportError(f"the receipt is for {stream_id}, whose log is not in this file")
    return own


def _require_genuine(receipt: Receipt, name: str) -> None:
    if not receipt.is_genuine:
        raise ExportError(f"the signature on {name} is forged or damaged")


def _require_held(receipt: Receipt, logs: Sequence[Log], *, is_confirmed: bool) -> None:
    for log in _logs_of(receipt.id, logs):
        if receipt.seq > len(log.lines):
            fault = f"the log ends at seq {len(log.lines)}"
            proviso = " That holds if this file is the server's export, made after the receipt."
        elif sha256(log.lines[receipt.seq - 1]).hexdigest() != receipt.hash:
            fault = "the log has another event there"
            proviso = " That holds if this file is as the server exported it."
        else:
            continue
        key = "" if is_confirmed else f" {_about(receipt.signed.key, ())}"
        raise ExportError(
            f"{_NO_LONGER_SHOWN}. The receipt for seq {receipt.seq} of {receipt.id} has a good "
            f"signature, and {fault}.{proviso}{key}"
        )


def _signed_head(log: Log) -> Receipt | None:
    stream_id, signed = log.header["id"], log.header.get("signed")
    if signed is None:
        return None
    try:
        head = msgspec.convert({**signed, "id": stream_id, "signed": signed}, Receipt)
    except (msgspec.ValidationError, TypeError) as error:
        raise ExportError(f"the signature on the head of {stream_id} is damaged") from error
    _require_genuine(head, f"the head of {stream_id}")
    return head


def _receipts_found(receipts: Sequence[Receipt]) -> Iterator[str]:
    for stream_id in dict.fromkeys(receipt.id for receipt in receipts):
        seqs = {receipt.seq for receipt in receipts if receipt.id == stream_id}
        yield f"{counted(len(seqs), 'signed receipt')} found in {stream_id}, up to seq {max(seqs)}."


def _heads_signed(signed: int, logs: int) -> str:
    if logs == 1:
        return "The head is signed." if signed else "The head is not signed."
    return f"Signed heads: {signed} of {logs}."


def _about(key: str, trusted: Collection[str]) -> str:
    if key in trusted:
        return f"The key {key} is one that you trust."
    return f"The key {key} is unconfirmed: if you know it to be the server's, give it with --key."


def _documents(value: str, option: str) -> list[Any] | None:
    """The JSON that a value is, or that the file of its name holds. None if it is neither."""
    if value.lstrip().startswith(("{", "[")):
        data = value.encode(errors="replace")
    elif isfile(value):
        try:
            with Path(value).open("rb") as file:
                data = file.read(MAX_RECEIPTS_FILE + 1)
        except OSError as error:
            raise _bad(option, value, f"cannot be read: {error.strerror}") from error
        if len(data) > MAX_RECEIPTS_FILE:
            raise _bad(option, value, f"is larger than {MAX_RECEIPTS_FILE:,} bytes")
    else:
        return None
    text = as_utf8(data)
    for pieces in ([text], text.splitlines()):
        try:
            return [msgspec.json.decode(piece) for piece in pieces if piece.strip()]
        except (ValueError, RecursionError):
            continue
    raise _bad(option, value, "is not JSON")


def _entries(documents: list[Any], field: str) -> list[Any]:
    inner = (each.get(field, each) if isinstance(each, dict) else each for each in documents)
    return [entry for each in inner for entry in (each if isinstance(each, list) else [each])]


def _add_receipt(given: GivenReceipts, entry: dict[str, Any]) -> None:
    if "signed" not in entry and isinstance(entry.get("hash"), str):
        given.hashes.append(entry["hash"])
    else:
        # The answer to a table's result names its log as `tournament`.
        given.signed.append(msgspec.convert({"id": entry.get("tournament"), **entry}, Receipt))


def _bad(option: str, value: str, fault: str) -> click.BadParameter:
    shown = value if len(value) <= 200 else f"{value[:40]}…"
    return click.BadParameter(f"{shown!r} {fault}.", param_hint=option)
