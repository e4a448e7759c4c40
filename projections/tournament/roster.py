"""Folding the events about players: entries, check-in, decks, drops and returns."""

from collections.abc import Container
from hashlib import sha256

import msgspec

from projections.errors import ConflictError, InvalidError
from projections.match.events import PinnedDeck
from projections.tokens import Reissue
from projections.tournament import events, tables
from projections.tournament.bracket import fix_forfeits
from projections.tournament.events import DropCause
from projections.tournament.rounds import draft_round, leave_draft, replace_tables, seat_in_draft
from projections.tournament.state import (
    Folding,
    Player,
    Source,
    Table,
    Tournament,
)

MAX_PLAYERS = 8192
MAX_ROUND_ROBIN = 64


def register(folding: Folding, body: events.PlayersRegistered) -> None:
    tournament = folding.tournament
    _check_room(tournament, len(body.entries))
    ids = {entry.player for entry in body.entries}
    if len(ids) < len(body.entries) or any(map(tournament.has_entrant, ids)):
        raise ConflictError("already_registered", "This player is registered already.")
    for entry in body.entries:
        if entry.bot is not None and not tournament.settings.online:
            raise InvalidError.field("bot", "Bots play only in online tournaments.")
    has_begun = any(tournament.published_rounds())
    for entry in body.entries:
        tournament.entries += 1
        player = Player(
            id=entry.player,
            seed=entry.seed,
            lot=sha256(f"{tournament.seed}:{tournament.entries}".encode()).hexdigest()[:16],
            bot=entry.bot,
            deck=_pin(tournament, entry.deck),
            missed=entry.missed,
            checked_in=entry.bot is not None,
        )
        if has_begun or (_has_free_place(tournament) and not tournament.waiting):
            _give_place(folding, player, "player_registered")
        else:
            tournament.waiting[player.id] = player
            folding.add_fact("player_waiting", player=player.id)


def admit_player(folding: Folding, body: events.PlayerAdmitted) -> None:
    tournament = folding.tournament
    if tournament.entrant(body.player).id not in tournament.waiting:
        raise ConflictError("not_waiting", "This player has a place already.")
    _check_entry_open(tournament, 1)
    _give_place(folding, tournament.waiting.pop(body.player), "player_admitted")


def fill_free_places(folding: Folding) -> None:
    """Runs after every event. Once a round is paired, only staff know who is still in the room."""
    tournament = folding.tournament
    while tournament.waiting and not tournament.rounds and _has_free_place(tournament):
        first = tournament.waiting.pop(next(iter(tournament.waiting)))
        _give_place(folding, first, "player_admitted")


def _has_free_place(tournament: Tournament) -> bool:
    capacity = tournament.settings.capacity
    return capacity is None or tournament.active < capacity


def _give_place(folding: Folding, player: Player, fact: str) -> None:
    tournament = folding.tournament
    tournament.players[player.id] = player
    tournament.active += 1
    player.joined_after = sum(1 for _ in tournament.published_rounds())
    player.checked_in |= bool(tournament.rounds)
    folding.add_fact(fact, player=player.id)
    _find_a_seat(folding, player.id)


def change_player(folding: Folding, body: events.PlayerChanged) -> None:
    tournament = folding.tournament
    player = tournament.entrant(body.player)
    if body.checked_in and player.dropped == "no_check_in":
        reinstate(folding, events.PlayerReinstated(player.id))
    if body.seed is not None:
        player.seed = body.seed if body.seed >= 0 else None
    if body.deck is not None:
        player.deck, player.deck_check = _pin(tournament, body.deck), "unchecked"
    if body.deck_check is not None:
        player.deck_check = body.deck_check
    if body.checked_in is not None:
        player.checked_in = body.checked_in or player.bot is not None
        folding.add_fact("check_in", player=player.id, checked_in=player.checked_in)


def rename_player(folding: Folding, body: events.PlayerRenamed) -> None:
    player = folding.tournament.entrant(body.player)
    for game in folding.tournament.games.values():
        if player.id in game.players:
            folding.order(game)


def note_new_token(folding: Folding, body: events.TokenReissued) -> None:
    if folding.tournament.entrant(body.player).bot is not None:
        raise ConflictError("no_player", "A bot has no token.")
    folding.tournament.reissues.append(Reissue(body.player, folding.actor, folding.now_ms))
    folding.add_fact("token_reissued", player=body.player)


def remove_player(folding: Folding, body: events.PlayerRemoved) -> None:
    tournament = folding.tournament
    if tournament.waiting.pop(body.player, None) is not None:
        folding.add_fact("player_removed", player=body.player)
        return
    player = tournament.player(body.player)
    if tournament.rounds or tournament.voided_tables:
        raise ConflictError("started", "Once a round has been paired, drop the player instead.")
    del tournament.players[player.id]
    tournament.penalties = [given for given in tournament.penalties if given.player != player.id]
    tournament.active -= player.dropped is None
    folding.add_fact("player_removed", player=player.id)


def drop_player(folding: Folding, body: events.PlayerDropped) -> None:
    player = folding.tournament.player(body.player)
    if player.dropped is not None:
        raise ConflictError("dropped", "This player has dropped already.")
    drop(folding, player, "dropped")


def drop(folding: Folding, player: Player, cause: DropCause) -> None:
    tournament = folding.tournament
    if tournament.status == "finished" and tournament.bracket is not None:
        fix_forfeits(tournament, tournament.bracket)
    tournament.active -= tournament.is_active(player.id)
    player.dropped = cause
    folding.add_fact("player_dropped", player=player.id, cause=cause)
    for table in undecided_tables(tournament, player.id):
        # On paper a drop is often entered before the slip that it was written on.
        slip_may_come = not tournament.settings.online and (table.node is None or table.reports)
        if cause == "disqualified" or not slip_may_come:
            source: Source = "penalty" if cause == "disqualified" else "drop"
            tables.forfeit(folding, table, table.side_of(player.id), source)
    if (draft := draft_round(tournament)) is not None:
        leave_draft(folding, draft, player.id)


def reinstate(folding: Folding, body: events.PlayerReinstated) -> None:
    tournament = folding.tournament
    player = tournament.player(body.player)
    if player.dropped is None and player.eliminated_after is not None:
        raise ConflictError("eliminated", "This player has not dropped, but missed the cut.")
    if player.dropped is None:
        raise ConflictError("not_dropped", "This player has not dropped.")
    bracket = tournament.bracket
    if tournament.settings.eliminates and bracket and player.id not in bracket.seeds:
        _check_open_byes(tournament, 1)
    player.dropped, player.checked_in = None, True
    tournament.active += tournament.is_active(player.id)
    folding.add_fact("player_reinstated", player=player.id)
    latest = list(tournament.published_rounds())[-1:]
    table = latest[0].table_of(player.id) if latest else None
    if table and table.source == "drop" and all(map(tournament.is_active, table.players)):
        tables.reopen(folding, table)
    _find_a_seat(folding, player.id)


def deck_of(tournament: Tournament, player: Player) -> PinnedDeck | None:
    """A player's deck, whole again."""
    deck = player.deck
    if deck is None:
        return None
    return msgspec.structs.replace(deck, defs={key: tournament.defs[key] for key in deck.defs})


def has_hand_played_deck(tournament: Tournament) -> bool:
    entrants = (*tournament.players.values(), *tournament.waiting.values())
    in_use = {key for player in entrants if player.deck for key in player.deck.defs}
    return any(tournament.defs[key].get("unsupported") for key in in_use)


def without_known_cards(deck: PinnedDeck, known: Container[str]) -> PinnedDeck:
    """A deck as an event stores it: a definition that is pinned already is named, not repeated."""
    defs = {key: None if key in known else card for key, card in deck.defs.items()}
    return msgspec.structs.replace(deck, defs=defs)


def _pin(tournament: Tournament, deck: PinnedDeck | None) -> PinnedDeck | None:
    if deck is None:
        return None
    for key, card in deck.defs.items():
        tournament.defs.setdefault(key, card)
    return msgspec.structs.replace(deck, defs=dict.fromkeys(deck.defs))


def _check_room(tournament: Tournament, newcomers: int) -> None:
    settings = tournament.settings
    most = MAX_ROUND_ROBIN if settings.format == "round_robin" else MAX_PLAYERS
    if len(tournament.players) + len(tournament.waiting) + newcomers > most:
        raise ConflictError("full", f"This tournament takes at most {most} players.")
    _check_entry_open(tournament, newcomers)


def _check_entry_open(tournament: Tournament, newcomers: int) -> None:
    if tournament.status == "finished":
        raise ConflictError("finished", "The tournament is over.")
    if tournament.settings.eliminates:
        _check_open_byes(tournament, newcomers)
    elif tournament.bracket is not None or tournament.advances:
        raise ConflictError("entry_closed", "The cut has been made.")


def _check_open_byes(tournament: Tournament, newcomers: int) -> None:
    if tournament.bracket and tournament.bracket.tables and len(_open_byes(tournament)) < newcomers:
        raise ConflictError(
            "entry_closed",
            "A late entry to a bracket takes a bye in round 1, and there is none to take. "
            "Unpair round 1 to draw the bracket again.",
        )


def _open_byes(tournament: Tournament) -> list[Table]:
    """The byes that a latecomer to a bracket can take, the lowest seed's first."""
    opening, *later = tournament.published_rounds()
    bracket = tournament.bracket
    assert bracket is not None
    byes = [table for table in opening.tables.values() if table.b is None and not later]
    open_byes = [table for table in byes if tournament.is_active(table.a)]
    return sorted(open_byes, key=lambda table: -bracket.seeds.index(table.a))


def _find_a_seat(folding: Folding, player: str) -> None:
    """For someone who enters or returns. A published Swiss round is reseated only by staff."""
    tournament, bracket = folding.tournament, folding.tournament.bracket
    draft = draft_round(tournament)
    is_drawn = tournament.settings.eliminates and bracket and bracket.tables
    if draft is not None and draft.stage == "swiss" and tournament.is_active(player):
        seat_in_draft(folding, draft, player)
    elif bracket and is_drawn and player not in bracket.seeds:
        bye = _open_byes(tournament)[0]
        bracket.seeds.append(player)
        replace_tables(folding, tournament.round(1), [bye], [(bye.a, player)])


def undecided_tables(tournament: Tournament, player: str) -> list[Table]:
    """The latest first."""
    seated = [round_.table_of(player) for round_ in tournament.published_rounds()]
    return [table for table in reversed(seated) if table is not None and table.score is None]
