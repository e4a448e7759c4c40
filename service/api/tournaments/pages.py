"""The views that a whole venue reads at once. The public's bytes are built once for each change."""

from collections import OrderedDict
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import NamedTuple, TypeAlias

import msgspec
from flask import Request, Response

from projections.commands.runtime import Runtime
from projections.errors import ForbiddenError
from projections.tournament.bracketview import bracket_view
from projections.tournament.decklists import deck_rows, metagame, without_lists
from projections.tournament.state import Table, Tournament
from projections.tournament.views import (
    Reader,
    View,
    overview,
    own_page,
    players_view,
    round_view,
    standings_view,
)
from service.api.bodies import json_response
from service.api.callers import NOBODY, Caller
from service.api.headers import Prepared, PreparedResponse
from service.api.routing import Call
from service.api.tournaments.access import read_as
from service.api.tournaments.waiting import Ordered, read_with_matches

#: A view, and the tables whose matches it names.
Shown: TypeAlias = tuple[View, Iterable[Table]]

_PAGES_KEPT = 64
_SHARED_READ_COST = 0.1


class PublicPage(NamedTuple):
    version: str
    body: Prepared
    ordered: Ordered


#: By tournament and page. A version names its contents, so every app of a process can share this.
_built: OrderedDict[tuple[str, str], PublicPage] = OrderedDict()


def show_round(number: int, reader: Reader) -> Shown:
    round_ = reader.tournament.round(number)
    return round_view(reader, round_), round_.tables.values()


def show_own_page(
    caller: Caller, now_ms: int, reader: Reader, standing: View | None = None
) -> Shown:
    caller.require(reader.player is not None, "the token of a player in this tournament")
    player = reader.tournament.player(str(reader.player))
    seated = (round_.table_of(player.id) for round_ in reader.tournament.rounds)
    return own_page(reader, player, now_ms, standing), filter(None, seated)


def _show_latest_round(reader: Reader) -> Shown:
    """Under this name a new round reaches its watchers without their asking for it."""
    current = reader.tournament.current_round
    numbers = (r.number for r in reader.tournament.published_rounds() if r.number <= current)
    return show_round(max(numbers, default=0), reader)


def _show_bracket(reader: Reader) -> Shown:
    rounds = [round_ for round_ in reader.tournament.rounds if round_.stage == "bracket"]
    return bracket_view(reader), (table for round_ in rounds for table in round_.tables.values())


def _show_players(reader: Reader) -> Shown:
    return {"players": players_view(reader)}, ()


def _show_decks(reader: Reader) -> Shown:
    tournament, record = _with_decks(reader)
    missing = [player.id for player in without_lists(tournament, record)]
    return {"decks": list(deck_rows(tournament, record)), "missing": missing}, ()


def _show_metagame(reader: Reader) -> Shown:
    return {"archetypes": metagame(*_with_decks(reader))}, ()


def _with_decks(reader: Reader) -> tuple[Tournament, Mapping[str, str]]:
    if not reader.sees_decks:
        raise ForbiddenError("forbidden", "The decks are not public.")
    return reader.tournament, reader.record


_SHOW: Mapping[str, Callable[[Reader], Shown]] = {
    "tournament": lambda reader: (overview(reader), ()),
    "standings": lambda reader: ({"standings": standings_view(reader)}, ()),
    "rounds/latest": _show_latest_round,
    "bracket": _show_bracket,
    "players": _show_players,
    "decks": _show_decks,
    "metagame": _show_metagame,
}


def _show(name: str) -> Callable[[Reader], Shown]:
    return _SHOW.get(name) or partial(show_round, int(name.removeprefix("rounds/")))


def version_of(reader: Reader, page: str = "tournament") -> str:
    """It changes with each event that may change the page, and with the record, which has names."""
    tournament = reader.tournament
    head = tournament.standings_hash if page == "standings" else tournament.hash
    return f"{head[:16]}{reader.record.get('version', '')}"


def public_page(runtime: Runtime, tournament_id: str, name: str) -> PublicPage:
    """`name` is `tournament`, or the page's path under it. It is built as for nobody."""

    # Under the tournament's lock, so that of a crowd who ask at once only the first builds it.
    def latest(reader: Reader) -> PublicPage:
        page, version = _built.pop((tournament_id, name), None), version_of(reader, name)
        if page is None or page.version != version:
            view, tables = _show(name)(reader)
            body = Prepared(msgspec.json.encode(view))
            page = PublicPage(version, body, Ordered.at(reader.tournament, tables))
        _built[tournament_id, name] = page
        if len(_built) > _PAGES_KEPT:
            _built.popitem(last=False)
        return page

    return read_as(runtime, NOBODY, tournament_id, latest)


def page_response(call: Call, tournament_id: str, name: str) -> Response:
    """A page as JSON, as the caller may see it."""
    # The list of players shows a player their own deck.
    is_player = call.caller.role in ("player", "member")
    is_public = call.caller is NOBODY or (is_player and name != "players")
    if not is_public or call.query["at"] is not None:
        return json_response(read_with_matches(call, tournament_id, _show(name)))
    page = public_page(call.runtime, tournament_id, name)
    page.ordered.wait_out(call.runtime, Ordered.uncreated)
    return PreparedResponse(page.body, content_type="application/json")


def shared_read_cost(caller: Caller, request: Request) -> float:
    """A venue's phones have one address between them, and mostly ask for what is built already."""
    is_built = "at" not in request.args and request.args.get("format") != "csv"
    return _SHARED_READ_COST if caller is NOBODY and is_built else 1
