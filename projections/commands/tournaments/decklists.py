"""The field's lists as a whole: when they are due, checking them, and publishing them."""

import secrets
from collections.abc import Sequence

from projections.commands.runtime import Runtime
from projections.commands.tournaments.decks import check_registered, seat_problems
from projections.commands.tournaments.writing import Requester, write_tournament
from projections.errors import ConflictError, InvalidError
from projections.games.kit.facts import listed
from projections.games.registry import find_game
from projections.streams.transaction import Transaction
from projections.tournament import events, records
from projections.tournament.deckchecks import checkable_tables
from projections.tournament.decklists import has_handed_in, without_lists
from projections.tournament.roster import deck_of
from projections.tournament.state import Tournament
from projections.tournament.views import Reader, View, overview

_NAMES_SHOWN = 8


def require_lists_open(runtime: Runtime, tournament: Tournament) -> None:
    """Refuse a deck from a player, once only staff may take one."""
    deadline_ms = tournament.settings.deck_deadline_ms
    if deadline_ms is not None and runtime.system_ms() >= deadline_ms:
        raise ConflictError(
            "deck_deadline", "The deadline for decks has passed. Only staff can take one now."
        )
    if tournament.decks_published:
        raise ConflictError(
            "decks_published", "The decks have been published. Only staff can take one now."
        )


def require_all_lists(transaction: Transaction[Tournament]) -> None:
    """With `lists_required`, round 1 waits for the list of everyone whom it would pair."""
    tournament = transaction.state
    settings = tournament.settings
    if settings.lists_required and not tournament.rounds:
        lacking = without_lists(tournament, transaction.record)
        if missing := [p.id for p in lacking if p.checked_in or not settings.check_in]:
            raise ConflictError(
                "lists_missing",
                f"No deck list is in for {_names(transaction, missing)}. Add the lists, drop"
                " those players, or stop requiring lists.",
                players=missing,
            )


def require_late_list(transaction: Transaction[Tournament], player_id: str) -> None:
    """With `lists_required`, whoever comes after round 1 was paired must bring one."""
    tournament = transaction.state
    is_due = tournament.settings.lists_required and tournament.rounds
    if is_due and not has_handed_in(tournament, transaction.record, tournament.entrant(player_id)):
        message = f"A deck list is required, and {_names(transaction, [player_id])} has none."
        raise InvalidError.field("deck_list", message, "list_required")


def check_lists_again(runtime: Runtime, transaction: Transaction[Tournament], actor: str) -> None:
    """After a change of the day, sets or bans, fail the check of each list that is now illegal.

    The change is refused if an online game could no longer be dealt with one of them.
    """
    tournament = transaction.state
    settings, undealable = tournament.settings, []
    for player in [*tournament.players.values(), *tournament.waiting.values()]:
        pinned = deck_of(tournament, player)
        if pinned is None:
            continue
        check = check_registered(runtime, settings, pinned)
        if settings.online and seat_problems(find_game(str(settings.game)), settings, check.deck):
            undealable.append(player.id)
        elif check.problems and player.deck_check != "failed":
            transaction.emit(events.PlayerChanged(player.id, deck_check="failed"), actor)
    if undealable:
        raise ConflictError(
            "decks_ruled_out",
            f"This rules out the deck of {_names(transaction, undealable)}. Change that first.",
            players=undealable,
        )


def publish_decks(runtime: Runtime, tournament_id: str, *, by: Requester) -> View:
    def decide(transaction: Transaction[Tournament]) -> View:
        if not (transaction.state.decks_published or transaction.state.revealed):
            transaction.emit(events.DecksPublished(), by.actor)
        return overview(by.reader(transaction))

    return write_tournament(runtime, tournament_id, decide)


def draw_deck_checks(
    runtime: Runtime, tournament_id: str, draw_id: str, count: int, *, by: Requester
) -> list[View]:
    """Draw up to `count` tables. A repeat with the same id draws no more."""

    def decide(transaction: Transaction[Tournament]) -> list[View]:
        tournament = transaction.state
        if all(check.draw != draw_id for check in tournament.deck_checks):
            numbers = [table.number for table in checkable_tables(tournament)]
            # Not from the tournament's seed, which an organizer may have chosen.
            drawn = secrets.SystemRandom().sample(numbers, min(count, len(numbers)))
            transaction.emit(events.DeckChecksDrawn(draw_id, sorted(drawn)), by.actor)
        return deck_check_views(by.reader(transaction), draw_id)

    return write_tournament(runtime, tournament_id, decide)


def deck_check_views(reader: Reader, draw_id: str | None = None) -> list[View]:
    """The tables of one draw or of all. A draft may have moved its players since."""
    tournament = reader.tournament
    seats = {round_.number: round_.seats for round_ in tournament.rounds}
    return [
        {
            "round": check.round,
            "players": [
                {
                    "id": player,
                    "name": reader.name(player),
                    "table": seats.get(check.round, {}).get(player),
                    "deck_check": tournament.players[player].deck_check,
                }
                for player in check.players
                if player in tournament.players
            ],
        }
        for check in tournament.deck_checks
        if draw_id in (None, check.draw)
    ]


def _names(transaction: Transaction[Tournament], players: Sequence[str]) -> str:
    names = [records.player_name(transaction.record, p) for p in players[:_NAMES_SHOWN]]
    more = len(players) - len(names)
    return listed([*names, f"{more} more"] if more else names)
