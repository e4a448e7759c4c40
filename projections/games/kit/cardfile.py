"""Card files: the limits on all of them, and turnback's own JSON form."""

import json
from typing import Any

import msgspec

from projections.games.kit.cards import CardFileError
from projections.games.kit.text import binary_kind, decode_text

MAX_FILE_BYTES = 32 * 2**20
MAX_CARDS = 20_000
MAX_DEPTH = 64
#: Parsed values take far more memory than their text, so they have a limit of their own.
MAX_VALUES = 1_500_000
MAX_NAME_LENGTH = 200
_FAULTS_SHOWN = 10
_TOO_DEEP = f"The file is nested too deeply; the limit is {MAX_DEPTH} levels."


def read_own_cards(data: bytes, card_type: Any) -> list[Any]:
    """The distinct definitions in a list of them, or in `{"cards": [...]}`."""
    cards: dict[str, Any] = {}
    faults = []
    for position, record in enumerate(card_records(load_card_json(data)), start=1):
        try:
            card = msgspec.convert(record, card_type)
        except msgspec.ValidationError as error:
            fault: str | None = str(error).replace("`$.", "`")
        else:
            fault = _naming_fault(card.id, card.name)
            if cards.setdefault(card.id, card) != card:
                fault = "a different card earlier in the file has the same `id`"
        if fault:
            faults.append(f"{_label(position, record)}: {fault[:300]}.")
        if len(faults) == _FAULTS_SHOWN:
            faults.append("Later cards were not checked.")
            break
    if faults:
        raise CardFileError(" ".join(faults))
    return list(cards.values())


def load_card_json(data: bytes) -> object:
    """Parse a card file of any format, within the limits."""
    if len(data) > MAX_FILE_BYTES:
        raise CardFileError(f"The file is too large; the limit is {MAX_FILE_BYTES >> 20} MB.")
    if kind := binary_kind(data):
        raise CardFileError(f"The file is {kind}, not JSON.")
    if sum(map(data.count, (b",", b"[", b"{"))) > MAX_VALUES:
        raise CardFileError(f"The file is too large; the limit is {MAX_VALUES:,} JSON values.")
    text = decode_text(data)
    if not text or text.isspace():
        raise CardFileError("The file is empty.")
    try:
        parsed = msgspec.json.decode(text)
    except RecursionError:
        raise CardFileError(_TOO_DEEP) from None
    except msgspec.DecodeError as error:
        raise CardFileError(f"The file is not valid JSON: {json_fault(text, error)}.") from error
    _check_depth(parsed)
    return parsed


def card_records(parsed: object) -> list[object]:
    """The records of a parsed card file: a list, a list under one key, or a single card."""
    records = parsed
    if isinstance(parsed, dict):
        lone = [parsed] if {"id", "Name"} & parsed.keys() else None
        records = parsed.get("cards", parsed.get("results", lone))
    if not isinstance(records, list):
        raise CardFileError('This is not a card file: it needs a list of cards, or {"cards": []}.')
    if not records:
        raise CardFileError("The file holds no cards.")
    if len(records) > MAX_CARDS:
        raise CardFileError(f"The file holds {len(records):,} cards; the limit is {MAX_CARDS:,}.")
    return records


def json_fault(text: str, error: msgspec.DecodeError) -> str:
    """What is wrong with JSON that failed to parse, by line and column where possible."""
    if "truncated" in str(error):
        return "it is cut off before its end"
    if text.lstrip().startswith("<"):
        return "it is HTML or XML"
    try:
        json.loads(text)
    except json.JSONDecodeError as located:
        return f"{located.msg.removesuffix(' at')} at line {located.lineno}, column {located.colno}"
    except (ValueError, RecursionError):
        pass
    return str(error)


def _check_depth(parsed: object) -> None:
    level = [parsed]
    for _ in range(MAX_DEPTH):
        level = [
            child
            for value in level
            if isinstance(value, list | dict)
            for child in (value.values() if isinstance(value, dict) else value)
        ]
    if any(isinstance(value, list | dict) for value in level):
        raise CardFileError(_TOO_DEEP)


def _naming_fault(card_id: str, name: str) -> str | None:
    for field, value in (("id", card_id), ("name", name)):
        if not value.strip() or len(value) > MAX_NAME_LENGTH:
            return f"`{field}` must have 1 to {MAX_NAME_LENGTH} characters"
    return None


def _label(position: int, record: object) -> str:
    name = (record.get("id") or record.get("name")) if isinstance(record, dict) else None
    return f"Card {position} ({name[:60]})" if isinstance(name, str) else f"Card {position}"
