"""The tournament projection: each event's own fold, and the work that a state calls for."""

from collections.abc import Callable, Mapping
from itertools import product
from typing import Any

import msgspec

from events.codec import Body
from events.envelope import timestamp
from projections.errors import ConflictError, InvalidError
from projections.streams.projection import Due, Dump, Listing, Projection, Step
from projections.tokens import token_hash
from projections.tournament import (
    announcements,
    deckchecks,
    disputes,
    events,
    hiding,
    importing,
    membership,
    penalties,
    records,
    results,
    roster,
    rounds,
    stages,
    terms,
)
from projections.tournament.events import Fact
from projections.tournament.progress import settle
from projections.tournament.settings import Settings, check_settings
from projections.tournament.state import Folding, Tournament

ANY = "*"
#: Decks were checked against these, so they stay once anyone has registered.
_FIXED_BY_ENTRY = ("play", "game", "mode")
_FIXED_BY_PLAY = ("format", "scoring")
#: The writer of an order carries it out at once. A worker follows later, in case the writer died.
_ORDERS_CHECKED_AFTER_MS = 2000


def _change_settings(folding: Folding, body: events.SettingsChanged) -> None:
    tournament, new = folding.tournament, body.settings
    check_settings(new)
    if tournament.players or tournament.waiting:
        _keep(tournament.settings, new, _FIXED_BY_ENTRY, "players have registered")
    if tournament.rounds:
        _keep(tournament.settings, new, _FIXED_BY_PLAY, "a round has been paired")
    if tournament.rounds or tournament.games:
        _keep(tournament.settings, new, ("options",), "a round has been paired")
    if tournament.games:
        # Or a game could be voided, and made again with a deal that waits for nobody.
        _keep(tournament.settings, new, ("fair_deal",), "a game has been made")
    if new.online and tournament.settings.by_hand and roster.has_hand_played_deck(tournament):
        _keep(tournament.settings, new, ("by_hand",), "a registered deck is played by hand")
    if tournament.bracket is not None:
        fixed = ("rounds", "top_cut", "final_reset")
        _keep(tournament.settings, new, fixed, "the bracket has been drawn")
    if new.online and any(round_.open or round_.vacant for round_ in tournament.rounds):
        in_cut = ("top_cut_best_of",) if tournament.bracket else ()
        _keep(tournament.settings, new, ("best_of", *in_cut), "games are being played")
    played = sum(round_.stage == "swiss" for round_ in tournament.rounds)
    if new.rounds is not None and new.rounds < played:
        raise InvalidError.field("rounds", f"{played} rounds have been paired already.")
    entrants = len(tournament.players) + len(tournament.waiting)
    if new.format == "round_robin" and entrants > roster.MAX_ROUND_ROBIN:
        raise InvalidError.field("format", f"A round robin takes {roster.MAX_ROUND_ROBIN} at most.")
    tournament.settings = new
    for round_ in tournament.rounds:
        if not round_.finished:
            round_.best_of = new.best_of_in(round_.stage)
    folding.add_fact("settings_changed")


def _keep(old: Settings, new: Settings, names: tuple[str, ...], because: str) -> None:
    for name in names:
        if getattr(old, name) != getattr(new, name):
            raise ConflictError("too_late", f"`{name}` cannot change: {because}.")


def _reveal(folding: Folding, body: events.TournamentRevealed) -> None:
    tournament = folding.tournament
    if tournament.status != "finished":
        raise ConflictError("not_finished", "A tournament is revealed only once it is over.")
    tournament.revealed = True
    for game in tournament.games.values():
        folding.order(game)
    folding.add_fact("revealed")


_FOLDS: dict[type[Body], Callable[[Folding, Any], None]] = {
    events.SettingsChanged: _change_settings,
    events.PlayersRegistered: roster.register,
    events.PlayerChanged: roster.change_player,
    events.PlayerRenamed: roster.rename_player,
    events.TokenReissued: roster.note_new_token,
    events.PlayerRemoved: roster.remove_player,
    events.PlayerAdmitted: roster.admit_player,
    events.DecksPublished: deckchecks.publish_decks,
    events.DeckChecksDrawn: deckchecks.draw_checks,
    events.Announced: announcements.announce,
    events.AnnouncementWithdrawn: announcements.withdraw,
    events.PlayerDropped: roster.drop_player,
    events.PlayerReinstated: penalties.reinstate,
    events.PenaltyGiven: penalties.give,
    events.PenaltyRescinded: penalties.rescind,
    events.PenaltyTableSet: penalties.set_table,
    events.RoundOrdered: rounds.order_round,
    events.RoundPaired: rounds.pair_round,
    events.RoundPublished: rounds.publish_round,
    events.TablesReseated: rounds.reseat,
    events.RoundUnpaired: rounds.unpair,
    events.TimerChanged: rounds.change_timer,
    events.RoundTimeCredited: rounds.credit_outage,
    events.CutMade: rounds.make_cut,
    events.FieldAdvanced: stages.advance_field,
    events.AdvanceWithdrawn: stages.withdraw_advance,
    events.PodsSeated: stages.seat_pods,
    events.PodsEnded: stages.end_pods,
    events.TermsChanged: terms.change_terms,
    events.BracketImported: importing.import_bracket,
    events.RoundImported: importing.import_round,
    events.DropsImported: importing.import_drops,
    events.ImportEnded: importing.end_import,
    events.ResultReported: results.report_result,
    events.ResultEntered: results.enter_result,
    events.GameReported: results.report_game,
    events.TableDisputed: disputes.open_dispute,
    events.TableRuled: disputes.rule_on_dispute,
    events.TableAppealed: disputes.appeal,
    events.TournamentRevealed: _reveal,
}
#: A revealed match can still be awarded, and a name can always be erased.
_AFTER_THE_REVEAL = (
    events.GameReported,
    events.ResultEntered,
    events.PenaltyRescinded,
    events.PlayerRenamed,
    events.TokenReissued,
    events.Announced,
    events.AnnouncementWithdrawn,
)
_SNAPSHOT = msgspec.msgpack.Decoder(Tournament)


def facet(status: str | None, owner: str | None) -> str:
    """`status` may also be `disputed`, for an open dispute at a table, or `ever_disputed`."""
    return f"{status or ANY}/{owner or ANY}"


def code_facet(join_code: str) -> str:
    """Under it a join code finds its tournament."""
    return f"code/{token_hash(join_code)}"


def wants_pairing(tournament: Tournament) -> bool:
    if not tournament.rounds:
        return False
    *earlier, last = tournament.rounds
    if last.phase == "pairing":
        return all(round_.finished for round_ in earlier)
    advances = tournament.settings.auto_advance and not tournament.halted
    return advances and tournament.next_step == "round"


class TournamentProjection(Projection[Tournament]):
    kind = "tournament"
    codec = events.CODEC
    # Events fold in microseconds and the state is large, so snapshots are rare.
    snapshot_every = 1024

    def begin(
        self, stream_id: str, body: Body, step: Step[Tournament]
    ) -> tuple[Tournament, list[Fact]]:
        if not isinstance(body, events.TournamentCreated) or body.tournament != stream_id:
            raise InvalidError("invalid", "A tournament's log must begin with its own creation.")
        if not 1 <= body.engine <= events.ENGINE:
            raise InvalidError(
                "unknown_engine",
                f"Engine version {body.engine} is unknown; the latest here is {events.ENGINE}.",
            )
        check_settings(body.settings)
        state = Tournament(
            id=stream_id,
            engine=body.engine,
            seed=body.seed,
            settings=body.settings,
            next_step="round",
            imported=body.imported,
            importing=body.imported,
        )
        return state, [{"type": "imported" if body.imported else "created"}]

    def fold(self, state: Tournament, body: Body, step: Step[Tournament]) -> list[Fact]:
        fold = _FOLDS.get(type(body))
        if fold is None:
            raise InvalidError("invalid", "A tournament is created only once.")
        # A correction can reopen a revealed tournament, which must then be able to end again.
        is_closed = state.revealed and state.status == "finished"
        if is_closed and not isinstance(body, _AFTER_THE_REVEAL):
            raise ConflictError("revealed", "The tournament has been revealed.")
        folding = Folding(state, step.seq, step.at_ms, step.actor)
        fold(folding, body)
        roster.fill_free_places(folding)
        settle(folding)
        is_report = [fact["type"] for fact in folding.facts] == ["result_reported"]
        state.before_reports = state.standings_hash if is_report else None
        return folding.facts

    def dump(self, state: Tournament) -> Dump:
        return Dump(msgspec.msgpack.encode(state))

    def load(self, dump: Dump) -> Tournament:
        return _SNAPSHOT.decode(dump.changing)

    def due(self, state: Tournament, record: Mapping[str, str]) -> dict[str, Due]:
        due = membership.league_due(state, record)
        if wants_pairing(state):
            due["pair"] = Due(cause=len(state.rounds))
        if state.orders_seq:
            due["tables"] = Due(state.orders_ms + _ORDERS_CHECKED_AFTER_MS, state.orders_seq)
        if state.news_seq and records.WEBHOOKS in record:
            due["webhooks"] = Due(cause=state.news_seq)
        if state.games and hiding.EVER_UNLISTED in record:
            due["index"] = Due(cause=hiding.UNLISTED in record)
        return due

    def listing(self, state: Tournament, record: Mapping[str, str]) -> Listing:
        statuses: list[str | None] = [None, state.status]
        if state.disputes:
            statuses += ["ever_disputed", "disputed"] if state.open_disputes else ["ever_disputed"]
        filters = product(statuses, dict.fromkeys((None, record.get(records.OWNER))))
        settings = state.settings
        summary = {
            "id": state.id,
            "name": record.get(records.NAME, ""),
            "format": settings.format,
            "play": settings.play,
            "game": settings.game,
            "mode": settings.mode,
            "status": state.status,
            "round": state.current_round,
            "players": len(state.players),
            "winner": state.winner,
            "winner_name": state.winner and records.player_name(record, state.winner),
            "created_at": timestamp(state.created_ms),
            "league": record.get(membership.LEAGUE),
            "starts_at": settings.starts_at_ms and timestamp(settings.starts_at_ms),
            **{name: True for name in hiding.FLAGS if name in record},
        }
        facets = [facet(*combination) for combination in filters]
        if records.JOIN_CODE in record and state.status != "finished":
            facets.append(code_facet(record[records.JOIN_CODE]))
        if membership.LEAGUE in record:
            facets.append(membership.league_facet(record[membership.LEAGUE]))
        return Listing(facets, summary)


TOURNAMENTS = TournamentProjection()
