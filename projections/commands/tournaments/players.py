"""A tournament's players: check-in, decks, drops, tokens and names."""

from functools import partial

from msgspec import UNSET, Struct, UnsetType

from projections.commands.calls import erase_notes_about
from projections.commands.leagues.attaching import set_member
from projections.commands.runtime import Runtime
from projections.commands.tournaments.announcements import erase_from_announcements
from projections.commands.tournaments.decklists import require_late_list, require_lists_open
from projections.commands.tournaments.decks import ChosenDeck, DeckRequest, change_deck
from projections.commands.tournaments.writing import Requester, write_event, write_tournament
from projections.errors import ConflictError, ForbiddenError
from projections.streams.transaction import Transaction
from projections.tokens import Mint, token_hash
from projections.tournament import events, names, records
from projections.tournament.roster import without_known_cards
from projections.tournament.state import Tournament
from projections.tournament.views import Reader, View, player_view


class PlayerEdit(Struct, frozen=True, kw_only=True):
    """A field that is left out stays as it is. A `seed` of None clears it."""

    name: str | None = None
    #: Refuse a name that another player goes by.
    unique_name: bool = False
    seed: int | UnsetType | None = UNSET
    checked_in: bool | None = None
    deck: DeckRequest | None = None
    deck_check: events.DeckCheck | None = None
    terms: events.TermsChanged | None = None


def change_player(
    runtime: Runtime, tournament_id: str, player_id: str, edit: PlayerEdit, *, by: Requester
) -> View:
    def decide(transaction: Transaction[Tournament]) -> View:
        tournament, deck = transaction.state, None
        tournament.entrant(player_id)
        if edit.name is not None and edit.unique_name:
            require_free_name(transaction, edit.name, but=player_id)
        if edit.deck is not None:
            if tournament.rounds and not by.is_staff:
                raise ConflictError("started", "Play has begun. Only staff can change a deck now.")
            if not by.is_staff:
                require_lists_open(runtime, tournament)
            deck = change_deck(runtime, transaction, player_id, edit.deck)
        pinned = deck and deck.pinned
        changed = events.PlayerChanged(
            player_id,
            seed=None if edit.seed is UNSET else -1 if edit.seed is None else edit.seed,
            deck=without_known_cards(pinned, tournament.defs) if pinned else None,
            checked_in=edit.checked_in,
            deck_check=edit.deck_check
            or (_check_after(transaction, player_id, deck, by) if deck else None),
        )
        if changed != events.PlayerChanged(player_id):
            transaction.emit(changed, by.actor)
        if edit.terms is not None:
            transaction.emit(edit.terms, by.actor)
        if deck is not None:
            deck.put_in_record(transaction, player_id)
        if edit.name is not None:
            transaction.emit(events.PlayerRenamed(player_id), by.actor)
            set_name(transaction, player_id, edit.name)
        return _show(player_id, by.reader(transaction))

    return write_tournament(runtime, tournament_id, decide)


def _check_after(
    transaction: Transaction[Tournament], player_id: str, deck: ChosenDeck, by: Requester
) -> events.DeckCheck:
    """A new label cannot clear a failure. From a player, it may mean another deck than passed."""
    player = transaction.state.entrant(player_id)
    text = transaction.record.get(records.deck_list_field(player_id))
    keeps_list = (player.deck or text) and deck.pinned is None and deck.text == text
    stands = keeps_list and (player.deck_check == "failed" or by.player is None)
    return player.deck_check if stands else "unchecked"


def check_in(runtime: Runtime, tournament_id: str, player_id: str, *, by: Requester) -> View:
    checked_in = events.PlayerChanged(player_id, checked_in=True)
    return write_event(runtime, tournament_id, checked_in, by, partial(_show, player_id))


def drop_player(runtime: Runtime, tournament_id: str, player_id: str, *, by: Requester) -> View:
    dropped = events.PlayerDropped(player_id)
    return write_event(runtime, tournament_id, dropped, by, partial(_show, player_id))


def reinstate_player(
    runtime: Runtime, tournament_id: str, player_id: str, *, by: Requester
) -> View:
    reinstated = events.PlayerReinstated(player_id)

    def decide(transaction: Transaction[Tournament]) -> View:
        if transaction.state.penalties_in_force(player_id, "dq"):
            if not by.is_judge:
                raise ForbiddenError("forbidden", "Only a judge can undo a disqualification.")
            by.sign(transaction)
        transaction.emit(reinstated, by.actor)
        return _show(player_id, by.reader(transaction))

    return write_tournament(runtime, tournament_id, decide)


def remove_player(runtime: Runtime, tournament_id: str, player_id: str, *, by: Requester) -> None:
    write_tournament(runtime, tournament_id, partial(_remove, player_id, by))


def admit_player(runtime: Runtime, tournament_id: str, player_id: str, *, by: Requester) -> View:
    """A repeat admits nobody."""

    def decide(transaction: Transaction[Tournament]) -> View:
        if player_id not in transaction.state.players:
            require_late_list(transaction, player_id)
            transaction.emit(events.PlayerAdmitted(player_id), by.actor)
        return _show(player_id, by.reader(transaction))

    return write_tournament(runtime, tournament_id, decide)


def leave_waiting_list(
    runtime: Runtime, tournament_id: str, player_id: str, *, by: Requester
) -> None:
    def decide(transaction: Transaction[Tournament]) -> None:
        if transaction.state.entrant(player_id).id not in transaction.state.waiting:
            raise ConflictError("not_waiting", "This player has a place now. Drop instead.")
        _remove(player_id, by, transaction)

    write_tournament(runtime, tournament_id, decide)


def erase_name(runtime: Runtime, tournament_id: str, player_id: str, *, by: Requester) -> View:
    """Someone who is waiting leaves the list too, or a place would go to nobody."""

    def decide(transaction: Transaction[Tournament]) -> View:
        transaction.emit(events.PlayerRenamed(player_id), by.actor)
        erase_from_announcements(transaction, player_id)
        _erase_from_record(transaction, player_id)
        shown = _show(player_id, by.reader(transaction))
        if shown.pop("waiting", None):
            _remove(player_id, by, transaction)
        return shown

    return write_tournament(runtime, tournament_id, decide)


def reissue_token(
    runtime: Runtime, tournament_id: str, player_id: str, mint: Mint, *, by: Requester
) -> str | None:
    def decide(transaction: Transaction[Tournament]) -> str | None:
        transaction.emit(events.TokenReissued(player_id), by.actor)
        return issue_token(transaction, player_id, mint)

    return write_tournament(runtime, tournament_id, decide)


def issue_token(transaction: Transaction[Tournament], player_id: str, mint: Mint) -> str | None:
    """Give a player a token in place of any other. A bot gets none."""
    if transaction.state.entrant(player_id).bot is not None:
        return None
    token = mint.token("player", transaction.state.id, player_id)
    transaction.set(records.token_field(player_id), token_hash(token))
    return token


def require_free_name(
    transaction: Transaction[Tournament], name: str, *, but: str | None = None
) -> None:
    taken = names.taken(transaction.record, but=but)
    if (namesake := taken.get(names.name_key(name))) is not None:
        raise ConflictError(
            "name_taken",
            f"{namesake} is registered already. If this is the same person, staff can give them a"
            " new link. If not, add an initial.",
            namesake=namesake,
            suggestion=names.numbered(name, taken),
        )


def set_name(transaction: Transaction[Tournament], player_id: str, name: str | None) -> None:
    old = transaction.record.get(records.name_field(player_id))
    if old is not None and records.old_index_field(old) in transaction.record:
        transaction.set(records.old_index_field(old), None)
    transaction.set(records.name_field(player_id), name and name.strip())


def _remove(player_id: str, by: Requester, transaction: Transaction[Tournament]) -> None:
    transaction.emit(events.PlayerRemoved(player_id), by.actor)
    set_member(transaction, player_id, None)
    _erase_from_record(transaction, player_id)


def _erase_from_record(transaction: Transaction[Tournament], player_id: str) -> None:
    set_name(transaction, player_id, None)
    erase_notes_about(transaction, player_id)
    ChosenDeck().put_in_record(transaction, player_id)
    transaction.set(records.token_field(player_id), None)


def _show(player_id: str, reader: Reader) -> View:
    return player_view(reader, reader.tournament.entrant(player_id))
