"""How an imported match compares with the one that its file claims to be of."""

import re
from typing import Any, NamedTuple

from marshmallow import Schema, fields

from projections.errors import ConflictError, ForbiddenError, NotFoundError
from projections.match.records import is_imported, seat_names
from service.api.callers import ID_PATTERN
from service.api.fields import about, choice, list_of
from service.api.matches.access import MatchReader, blueprint, read_match
from service.api.routing import Call, route


class OriginalSchema(Schema):
    id = fields.String(required=True)
    names = list_of(fields.String(), "Its seats' names. A file's own are outside its chain.")
    log = choice(
        "same",
        "shorter",
        "different",
        required=True,
        metadata=about("The copy's log beside the original's. A `shorter` one is its beginning."),
    )


class OriginalAnswerSchema(Schema):
    original = fields.Nested(
        OriginalSchema, required=True, allow_none=True, metadata=about("Null if it is not here.")
    )


class _Copy(NamedTuple):
    origin: str
    seq: int
    hash: str


@route(blueprint, "GET", "/matches/<id:match_id>/original", returns=OriginalAnswerSchema())
def get_original(call: Call, match_id: str) -> dict[str, Any]:
    """Compare an imported match with its original, if this server has that.

    For judges, or once the copy is revealed. Any other match gets 409.
    """
    runtime = call.runtime
    copy = read_match(runtime, call.caller, match_id, _as_copy)

    def compare(reader: MatchReader) -> dict[str, Any] | None:
        match = reader.match
        if is_imported(reader.record):
            return None
        reader.require_seq(copy.seq)
        stored = runtime.store.read(runtime.matches.stream(match.id), copy.seq, copy.seq)
        log = "different"
        if any(event.hash == copy.hash for event in stored):
            log = "same" if copy.seq == match.seq else "shorter"
        return {"id": match.id, "names": seat_names(match, reader.record), "log": log}

    # A forged file may give any text as its id, and an id becomes part of a Redis key.
    if not re.fullmatch(ID_PATTERN, copy.origin):
        return {"original": None}
    try:
        return {"original": read_match(runtime, call.caller, copy.origin, compare)}
    except NotFoundError:
        return {"original": None}


def _as_copy(reader: MatchReader) -> _Copy:
    match = reader.match
    if not is_imported(reader.record):
        raise ConflictError("not_imported", "This match was played here, so it is the original.")
    if not (reader.is_judge or match.revealed):
        raise ForbiddenError("not_revealed", "Only judges can compare a copy that has no reveal.")
    return _Copy(match.origin, match.seq, match.hash)
