"""Finding matches, and exporting many at once."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, time
from functools import partial
from typing import Any

from flask import Response
from marshmallow import ValidationError, fields

from events.listing import Page, Span
from events.receipts import Signer
from projections.errors import ForbiddenError, NotFoundError
from projections.match.exports import export_lines
from projections.match.projection import MATCHES, facet
from projections.match.terms import card_term, deck_term, player_term
from service.api.fields import MAX_NAME, MOST_A_PAGE, about, text, whole_in_query
from service.api.headers import NEXT_CURSOR
from service.api.matches import requests, responses
from service.api.matches.access import MatchReader, blueprint, read_match
from service.api.routing import Call, route
from service.api.unlisted import matches_shown

MOST_EXPORTED, MOST_EVENTS_EXPORTED = 1000, 200_000
#: An export is chosen a page at a time, and stops after the page that passes a limit.
_EXPORT_PAGE, _MOST_EXPORT_PAGES = 20, 100
_LONGEST_ID = 200
#: An offset's plus sign that was typed straight into an address arrives as a space.
_UNESCAPED_PLUS = re.compile(r"(:\d\d(?:\.\d{1,9})?) (?=\d\d(?::?\d\d)?$)")


class _Moment(fields.String):
    """A day or a time, read as milliseconds. A day stands for its first or its last moment."""

    def __init__(self, of_day: time, description: str) -> None:
        super().__init__(load_default=None, metadata=about(description))
        self._of_day = of_day

    def _deserialize(self, value: Any, *arguments: Any, **options: Any) -> Any:
        value = _UNESCAPED_PLUS.sub(r"\1+", value)
        with suppress(ValueError):
            value = datetime.combine(date.fromisoformat(value), self._of_day).isoformat()
        try:
            moment = datetime.fromisoformat(value)
        except ValueError as error:
            examples = "2026-03-01 or 2026-03-01T18:30:00Z"
            raise ValidationError(f"Give a day or a time, such as {examples}.") from error
        moment = moment.replace(tzinfo=moment.tzinfo or UTC)
        return 1000 * int(moment.replace(microsecond=0).timestamp()) + moment.microsecond // 1000


class SearchQuery(requests.MatchesQuery):
    player = text(
        MAX_NAME, load_default=None, metadata=about("A seat's whole name, in any case or accents.")
    )
    card = text(
        _LONGEST_ID,
        load_default=None,
        metadata=about("The id of a card in either deck. It finds only revealed matches."),
    )
    deck = text(
        _LONGEST_ID,
        load_default=None,
        metadata=about("A starter's name, or an archetype. It finds only revealed matches."),
    )
    imported = fields.Boolean(
        load_default=None,
        metadata=about("`false` leaves out matches that were read from a file."),
    )
    since = _Moment(time.min, "Created on or after this day or time. UTC, unless it has an offset.")
    until = _Moment(time.max, "Created on or before this day or time.")


class ExportQuery(SearchQuery):
    limit = whole_in_query(
        1, load_default=MOST_EXPORTED, metadata=about(f"At most {MOST_EXPORTED:,} come at once.")
    )


@route(blueprint, "GET", "/matches", query=SearchQuery(), returns=responses.MatchesSchema())
def list_matches(call: Call) -> dict[str, Any]:
    """Matches, newest first. An unlisted tournament's are left out, unless it is yours or named.

    With several filters a page may be short, or empty, and yet have a `next`.
    """
    summaries, cursor = _find(call, call.query["cursor"], min(call.query["limit"], MOST_A_PAGE))
    return {"matches": summaries, "next": cursor}


@route(
    blueprint,
    "GET",
    "/matches/export",
    query=ExportQuery(),
    returns="application/jsonl",
    cost=20,
    costly=True,
)
def export_matches(call: Call) -> Response:
    """The revealed matches that `GET /matches` finds, as one export after another.

    If more remain, the header `X-Next-Cursor` has the `cursor` to go on from.
    """
    match_ids, cursor = _chosen_for_export(call)
    headers = {"Content-Disposition": 'attachment; filename="matches.jsonl"'}
    if cursor is not None:
        headers[NEXT_CURSOR] = cursor
    signer = call.runtime.signing_keys.current()
    logs = (_log(call, match_id, signer) for match_id in match_ids)
    return Response(logs, content_type="application/jsonl", headers=headers)


def _find(call: Call, cursor: str | None, limit: int, *, only_revealed: bool = False) -> Page:
    query, is_caster = call.query, call.caller.role == "caster"
    terms = [card_term(query["card"])] if query["card"] else []
    terms += [deck_term(query["deck"])] if query["deck"] else []
    must_be_revealed = only_revealed or bool(terms)
    # The present status is news to a caster, so their filter applies to what they may know.
    status = None if is_caster else query["status"]
    is_listed = matches_shown(call, named=query["tournament"])

    def fits(status: str | None, summary: dict[str, Any]) -> bool:
        link = summary["tournament"]
        return (
            query["game"] in (None, summary["game"])
            and status in (None, summary["status"])
            and query["imported"] in (None, summary["imported"])
            and query["tournament"] in (None, link and link["id"])
            and (summary["revealed"] or not must_be_revealed)
        )

    places, narrow = _candidates(
        call, Span.of(query["since"], query["until"], cursor), status, terms
    )
    page = call.runtime.store.listings.page_of(
        "match", places, limit, lambda found: fits(status, found) and is_listed(found), narrow
    )
    if not is_caster:
        return page
    delayed = (_as_caster_knows_it(call, summary["id"]) for summary in page.summaries)
    known = [s for s in delayed if s and query["status"] in (None, s["status"])]
    return Page([s for s in known if s["revealed"] or not must_be_revealed], page.next)


def _candidates(
    call: Call, span: Span, status: str | None, terms: list[str]
) -> tuple[Iterator[str], Callable[[list[str]], list[str]]]:
    """The places under the filter that is likely to have the fewest, and a test of the terms."""
    query, listings, index = call.query, call.runtime.store.listings, call.runtime.index
    if query["player"]:
        places = listings.places("match", player_term(query["player"]), span)
    elif query["tournament"] or not terms:
        places = listings.places("match", facet(query["game"], status, query["tournament"]), span)
    else:
        rarest, *terms = sorted(terms, key=lambda term: index.size(term, span))
        places = index.places(rarest, span)
    return places, partial(index.having, terms)


def _as_caster_knows_it(call: Call, match_id: str) -> dict[str, Any] | None:
    def summary(reader: MatchReader) -> dict[str, Any]:
        return dict(MATCHES.listing(reader.match, reader.record).summary)

    try:
        return read_match(call.runtime, call.caller, match_id, summary)
    except ForbiddenError:
        return None


def _chosen_for_export(call: Call) -> tuple[list[str], str | None]:
    runtime, limit = call.runtime, min(call.query["limit"], MOST_EXPORTED)
    chosen: list[str] = []
    cursor, events = call.query["cursor"], 0
    for _ in range(_MOST_EXPORT_PAGES):
        wanted = min(_EXPORT_PAGE, limit - len(chosen))
        summaries, cursor = _find(call, cursor, wanted, only_revealed=True)
        streams = [runtime.matches.stream(summary["id"]) for summary in summaries]
        chosen += (stream.id for stream in streams)
        events += sum(runtime.store.lengths(streams).values())
        if cursor is None or len(chosen) == limit or events >= MOST_EVENTS_EXPORTED:
            break
    return chosen, cursor


def _log(call: Call, match_id: str, signer: Signer | None) -> bytes:
    """Nothing for a match that has been archived since it was chosen."""
    runtime = call.runtime

    def export(reader: MatchReader) -> bytes:
        match = reader.match
        stored = list(runtime.store.read(runtime.matches.stream(match_id), 1, match.seq))
        is_whole = match.revealed and len(stored) == match.seq
        return b"".join(export_lines(match, reader.record, stored, signer)) if is_whole else b""

    try:
        return read_match(runtime, call.caller, match_id, export)
    except NotFoundError:
        return b""
