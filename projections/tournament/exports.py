"""A tournament as a file, with its matches, and checking one from each move to the standings."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import msgspec

from events.codec import Body
from events.envelope import BadLogError, Event
from events.export import ExportError, Log, write_log
from events.receipts import Signer
from projections.match.entropy import as_replaced
from projections.match.events import MatchCreated, Replaced
from projections.match.exports import verify_match
from projections.match.projection import MATCHES
from projections.match.state import Match
from projections.tournament import records
from projections.tournament.events import GameReported, PlayerChanged, PlayersRegistered
from projections.tournament.orders import link_of
from projections.tournament.projection import TOURNAMENTS
from projections.tournament.reports import outcome_of, report_of
from projections.tournament.roster import deck_of
from projections.tournament.state import Game, Tournament
from projections.tournament.views import Reader, standings_view

FORMAT = "turnback-tournament"


class BadMatchLogError(BadLogError):
    """One of a tournament's matches fails. `seq` counts in that match's log."""

    def __init__(self, match_id: str, error: BadLogError) -> None:
        super().__init__(error.seq, f"in match {match_id}, {error.reason}")


class VerifiedTournament(NamedTuple):
    tournament: Tournament
    record: dict[str, str]
    #: The log's id and the `seq` of every event in the file, by hash.
    hashes: dict[str, tuple[str, int]]


class _Deal(NamedTuple):
    #: What a game that replaces this match must say of it.
    reached: Replaced
    #: What this match says of those that it replaces; None without a fair deal.
    replaces: list[Replaced] | None


def export_lines(
    tournament: Tournament,
    record: Mapping[str, str],
    stored: Iterable[Event],
    signer: Signer | None,
) -> Iterator[bytes]:
    """The tournament's own log. Those of all its matches, void ones too, must follow."""
    more: dict[str, object] = {
        "name": record.get(records.NAME, ""),
        "names": {player: records.player_name(record, player) for player in tournament.players},
        "standings": _standings(tournament),
    }
    signer = None if tournament.imported else signer
    return write_log(FORMAT, tournament.id, tournament.seq, tournament.hash, stored, signer, **more)


def verify_tournament(logs: Sequence[Log]) -> VerifiedTournament:
    """Raises `BadLogError` or `ExportError`."""
    own, *match_logs = logs
    hashes: dict[str, tuple[str, int]] = {}
    reports: dict[str, list[tuple[int, GameReported]]] = defaultdict(list)
    decks: dict[str, list[Any]] = defaultdict(list)
    for event, body, tournament in TOURNAMENTS.replay(own.header["id"], own.events()):
        hashes[event.hash] = (tournament.id, event.seq)
        if isinstance(body, GameReported):
            reports[body.match].append((event.seq, body))
        for player in _with_new_decks(body):
            decks[player].append(deck_of(tournament, tournament.entrant(player)))

    _require_each_match_once(tournament, [log.header["id"] for log in match_logs])
    deals: dict[str, _Deal] = {}
    for log in match_logs:
        game = tournament.games[log.header["id"]]
        try:
            match, events, _ = verify_match(log)
            _check_creation(tournament, game, events[0], decks)
        except BadLogError as error:
            raise BadMatchLogError(game.match, error) from error
        _check_reports(events, reports[game.match])
        _check_ending(tournament, game, match)
        replaces = match.deal.terms.replaces if match.deal else None
        deals[match.id] = _Deal(as_replaced(match), replaces)
        hashes.update({event.hash: (match.id, event.seq) for event in events})
    _check_deals(tournament, deals)

    if own.header.get("standings") != _standings(tournament):
        raise BadLogError(tournament.seq, "the standings in the header do not follow from the log")
    return VerifiedTournament(tournament, _record_from(own.header), hashes)


def _standings(tournament: Tournament) -> list[dict[str, Any]]:
    rows = standings_view(Reader(tournament, {}))
    # The header of a tournament with no cut to a later day stays as release 1.0 wrote it.
    left_out = {"name", "cut_seed"} if tournament.advances else {"name", "cut_seed", "eliminated"}
    return [{name: value for name, value in row.items() if name not in left_out} for row in rows]


def _with_new_decks(body: Body) -> list[str]:
    if isinstance(body, PlayersRegistered):
        return [entry.player for entry in body.entries]
    return [body.player] if isinstance(body, PlayerChanged) and body.deck else []


def _require_each_match_once(tournament: Tournament, found: list[str]) -> None:
    for match_id in found:
        if match_id not in tournament.games:
            raise ExportError(f"Match {match_id} is not one of this tournament's.")
    if len(set(found)) < len(found):
        raise ExportError("The file holds a match twice.")
    if missing := tournament.games.keys() - set(found):
        raise ExportError(f"The log of match {min(missing)} is missing.")


def _check_creation(
    tournament: Tournament, game: Game, first: Event, decks: Mapping[str, list[Any]]
) -> None:
    created = MATCHES.codec.read(first)
    assert isinstance(created, MatchCreated), "the match has replayed"
    settings = tournament.settings
    ordered = (link_of(tournament, game), game.chooser, settings.game, settings.mode, False)
    made = (created.tournament, created.first_chosen_by, created.game, created.mode, created.seeded)
    seated = tuple(seat and seat.player for seat in created.seats)
    if (made, seated, created.first) != (ordered, game.players, game.first):
        raise BadLogError(1, "it is not the game that the tournament ordered")
    for seat, player in zip(created.seats, game.players, strict=True):
        if seat is None or seat.deck not in decks[player]:
            raise BadLogError(1, f"player {player} has a deck that they did not register")


def _check_deals(tournament: Tournament, deals: Mapping[str, _Deal]) -> None:
    for match_id, deal in deals.items():
        replaced = [deals[void].reached for void in tournament.games[match_id].replaces]
        if (deal.replaces is not None) != tournament.settings.fair_deal:
            reason = "its `fair_deal` is not that of the tournament"
        elif (deal.replaces or []) != replaced:
            reason = "it does not tell truly which void games it replaces, and how far they came"
        else:
            continue
        raise BadMatchLogError(match_id, BadLogError(1, reason))


def _check_reports(events: list[Event], reports: list[tuple[int, GameReported]]) -> None:
    if not reports:
        return
    wanted = {report.match_seq for _, report in reports}
    replay = MATCHES.replay(reports[0][1].match, events)
    truth = {match.seq: report_of(match) for _, _, match in replay if match.seq in wanted}
    for seq, report in reports:
        claimed = msgspec.structs.replace(report, facts=[], later_games=None, downstream=None)
        if claimed != truth.get(report.match_seq):
            raise BadLogError(seq, f"it does not agree with the log of match {report.match}")


def _check_ending(tournament: Tournament, game: Game, match: Match) -> None:
    """While an event runs, a report may still be on its way. At its end none is."""
    is_unreported = not game.void and outcome_of(match.result) != game.outcome
    if tournament.status == "finished" and is_unreported:
        error = BadLogError(match.seq, "its result is not the one that the standings count")
        raise BadMatchLogError(game.match, error)


def _record_from(header: Mapping[str, Any]) -> dict[str, str]:
    names = header.get("names")
    if not isinstance(names, dict):
        raise ExportError("The header must name the players.")
    record = {records.name_field(player): str(name) for player, name in names.items()}
    return {**record, records.NAME: str(header.get("name", ""))}
