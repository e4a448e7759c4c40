"""Reading across a league's events: a member's page and history, and everyone's penalties.

Each event is read as the caller may read it, so a league shows nothing that the event would not.
"""

from contextlib import suppress
from functools import partial

from projections.commands.leagues.attaching import events_of
from projections.errors import NotFoundError
from projections.league import views
from projections.tournament import hiding, membership, records
from projections.tournament.penaltyview import penalties_of
from projections.tournament.views import Reader, View, player_view, table_view
from service.api.leagues import requests, responses
from service.api.leagues.access import MEMBER, league_route, read, require_member
from service.api.leagues.events import event_view
from service.api.routing import Call
from service.api.tournaments.access import read_as

_ARCHIVED: View = {"archived": True, "deck": None, "has_deck_list": False, "tables": []}


@league_route("GET", "/me", returns=responses.MemberPageSchema())
def get_own_membership(call: Call, league_id: str) -> View:
    """For a member's token: their own `GET /members/{member_id}`."""
    require_member(call, league_id)
    return get_member(call, league_id, call.caller.id)


@league_route("GET", MEMBER, returns=responses.MemberPageSchema())
def get_member(call: Call, league_id: str, member_id: str) -> View:
    """A member's details, rank and adjustments, and the events that are open to them."""

    def show(reader: views.Reader) -> View:
        return views.member_page(reader, reader.league.member(member_id))

    def entry(reader: Reader) -> View:
        tournament, record = reader.tournament, reader.record
        return {
            "entered": membership.entry_of(record, league_id, member_id) is not None,
            "sign_up": records.JOIN_CODE in record and not any(tournament.published_rounds()),
        }

    page, open_events = read(call, league_id, "party", show, member_id), []
    for summary in reversed(events_of(call.runtime, league_id)):
        if summary["status"] != "finished" and hiding.ARCHIVED not in summary:
            with suppress(NotFoundError):
                shown = read_as(call.runtime, call.caller, summary["id"], entry)
                open_events.append(event_view(summary) | shown)
    return {**page, "open_events": open_events}


@league_route(
    "GET",
    f"{MEMBER}/history",
    query=requests.HistoryQuery(),
    returns=responses.MemberHistorySchema(),
    cost=5,
)
def get_member_history(call: Call, league_id: str, member_id: str) -> View:
    """A member's finished events, the latest first, each with their deck and their tables."""

    def show(reader: views.Reader) -> list[View]:
        return views.results_view(reader, reader.league.member(member_id))

    results, first = read(call, league_id, "party", show, member_id), call.query["cursor"]
    end = first + min(call.query["limit"], requests.MOST_HISTORY)
    for result in results[first:end]:
        result |= _ARCHIVED
        with suppress(NotFoundError):
            played = partial(_as_played, result["player"])
            result |= read_as(call.runtime, call.caller, result["tournament"], played)
    return {"events": results[first:end], "next": end if end < len(results) else None}


@league_route(
    "GET",
    "/penalties",
    query=requests.PenaltiesQuery(),
    returns=responses.LeaguePenaltiesSchema(),
    cost=10,
    costly=True,
)
def list_league_penalties(call: Call, league_id: str) -> View:
    """Members' penalties across the league's events, those under way too."""
    wanted = call.query["member"]

    def with_penalties(reader: views.Reader) -> dict[str, str]:
        if wanted is not None:
            reader.league.member(wanted)
        return {
            tournament: reader.event_name(tournament)
            for tournament, report in reader.league.reports.items()
            if any(r.penalised and wanted in (None, m) for m, r in report.results.items())
        }

    left, penalties = read(call, league_id, "judge", with_penalties), []
    for summary in events_of(call.runtime, league_id):
        if left.pop(summary["id"], None) is not None or summary["status"] != "finished":
            with suppress(NotFoundError):
                given = partial(_penalties, wanted)
                penalties += read_as(call.runtime, call.caller, summary["id"], given)
    return {"penalties": penalties, "archived": list(left.values())}


def _as_played(player_id: str, reader: Reader) -> View:
    tournament = reader.tournament
    player = player_view(reader, tournament.player(player_id))
    seated = (round_.table_of(player_id) for round_ in tournament.published_rounds())
    return {
        "archived": False,
        "deck": player.get("deck"),
        "has_deck_list": player.get("has_deck_list", False),
        "tables": [table_view(reader, table) for table in seated if table is not None],
    }


def _penalties(wanted: str | None, reader: Reader) -> list[View]:
    tournament, record = reader.tournament, reader.record
    where = {"tournament": tournament.id, "tournament_name": record.get(records.NAME, "")}
    return [
        {**penalty, "member": member, **where}
        for penalty in penalties_of(reader, None)
        if (member := membership.member_of(record, penalty["player"])) and wanted in (None, member)
    ]
