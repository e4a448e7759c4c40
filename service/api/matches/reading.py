"""Reading a match: positions, events, frames, cards, the export and the audit."""

from collections.abc import Iterator
from typing import Any

import msgspec
from flask import Response

from projections.catalog import describe_card
from projections.commands.runtime import Runtime
from projections.errors import ForbiddenError
from projections.games.kit.facts import cards_named
from projections.games.kit.viewers import ALL, PUBLIC, Viewer
from projections.match.exports import export_lines
from projections.match.positions import position, table
from projections.match.story import Story
from service.api.callers import Caller
from service.api.games import CardsSchema
from service.api.matches import requests, responses
from service.api.matches.access import MatchReader, blueprint, read_match, seat_of
from service.api.routing import Call, route

_MATCH = "/matches/<id:match_id>"
_MOST_EVENTS_A_PAGE = 1000


@route(blueprint, "GET", _MATCH, query=requests.PositionQuery(), returns=responses.PositionSchema())
def get_position(call: Call, match_id: str) -> dict[str, Any]:
    """The match just after an event, as the token's holder sees it.

    Staff get the public view unless they ask for another, which goes on record.
    """
    return position_for(call.runtime, call.caller, match_id, call.query["at"], call.query["viewer"])


def position_for(
    runtime: Runtime, caller: Caller, match_id: str, at: int | None, asked: str | None
) -> dict[str, Any]:
    if at is not None and asked is None and caller.role != "caster":
        # One's own view of the past needs nothing of the present, so that is not loaded.
        past = runtime.matches.at(match_id, at)
        record = runtime.store.record(runtime.matches.stream(match_id))
        seat = seat_of(caller, past, record)
        return position(past, record, PUBLIC if seat is None else Viewer(seat))

    def show(reader: MatchReader) -> dict[str, Any]:
        viewer, match = reader.viewer(asked), reader.match
        if at is not None and at != match.seq:
            reader.require_seq(at)
            match = runtime.matches.at(match_id, at)
        return position(match, reader.record, viewer)

    return read_match(runtime, caller, match_id, show)


@route(
    blueprint,
    "GET",
    f"{_MATCH}/events",
    query=requests.EventsQuery(),
    returns=responses.MatchEventsSchema(),
)
def get_events(call: Call, match_id: str) -> dict[str, Any]:
    """The log, redacted for the viewer, with no `seq` missing."""
    story, last, cursor = _page(call, match_id)
    stored = call.runtime.matches.events(match_id, call.query["after"], last)
    return {"events": [story.entry(event, body) for event, body in stored], "next": cursor}


@route(
    blueprint,
    "GET",
    f"{_MATCH}/frames",
    query=requests.FramesQuery(),
    returns=responses.FramesSchema(),
    cost=5,
)
def get_frames(call: Call, match_id: str) -> dict[str, Any]:
    """The table after each event of a stretch, in one call."""
    story, last, cursor = _page(call, match_id)
    every_line = call.query["line"] == "all"
    # Encoded one by one: as objects, a page of tables would take many times the memory.
    frames = [
        msgspec.Raw(msgspec.json.encode(story.frame(event, body, after)))
        for event, body, after in call.runtime.matches.walk(match_id, call.query["after"], last)
        if every_line or event.seq in story.line
    ]
    return {"frames": frames, "next": cursor}


@route(blueprint, "GET", f"{_MATCH}/cards", query=requests.ViewQuery(), returns=CardsSchema())
def get_match_cards(call: Call, match_id: str) -> dict[str, Any]:
    """The pinned definitions of the cards that the viewer has seen."""

    def seen_now(reader: MatchReader) -> tuple[Story, int, set[str]]:
        match, viewer = reader.match, reader.viewer(call.query["viewer"])
        story = Story(match, reader.record, viewer)
        # A fork's parent is revealed, so its cards are no secret.
        sees_all = viewer == ALL or match.forked_from is not None
        return story, match.seq, set(story.defs if sees_all else cards_named(table(match, viewer)))

    story, last, seen = read_match(call.runtime, call.caller, match_id, seen_now)
    game, viewer = story.game, story.viewer
    matches = call.runtime.matches
    told = {event.seq: body for event, body in matches.events(match_id, 0, last) if body.facts}
    seen.update(cards_named([story.facts(body) for body in told.values()]))
    if told:
        # The first facts are the deal's, and do not name all that it lays out.
        seen.update(cards_named(table(matches.at(match_id, min(told)), viewer)))
    return {"cards": [describe_card(game, story.defs[k]) for k in sorted(seen & story.defs.keys())]}


@route(blueprint, "GET", f"{_MATCH}/export", returns="application/jsonl", cost=5, costly=True)
def export_match(call: Call, match_id: str) -> Response:
    """The whole log, which replays with nothing else at hand. For judges, or once revealed."""
    runtime = call.runtime
    signer = runtime.signing_keys.current()

    def export(reader: MatchReader) -> Iterator[bytes]:
        if not (reader.is_judge or reader.match.revealed):
            raise ForbiddenError(
                "not_revealed", "Until the reveal, only judges can export a match."
            )
        reader.note_look("export")
        stored = runtime.store.read(runtime.matches.stream(match_id), 1, reader.match.seq)
        return export_lines(reader.match, reader.record, stored, signer)

    lines = read_match(runtime, call.caller, match_id, export)
    headers = {"Content-Disposition": f'attachment; filename="match-{match_id}.jsonl"'}
    return Response(b"".join(lines), content_type="application/jsonl", headers=headers)


def _page(call: Call, match_id: str) -> tuple[Story, int, int | None]:
    """The viewer's story, the page's last `seq`, and the next page's `after`."""

    def story_so_far(reader: MatchReader) -> tuple[Story, int]:
        viewer = reader.viewer(call.query["viewer"])
        return Story(reader.match, reader.record, viewer), reader.match.seq

    story, end = read_match(call.runtime, call.caller, match_id, story_so_far)
    last = min(end, call.query["after"] + min(call.query["limit"], _MOST_EVENTS_A_PAGE))
    return story, last, last if last < end else None
