"""The ways in which a match comes to be: made, joined, forked or imported.

Ids and secrets come from `mint`, so a repeat with the same mint finds its work done.
"""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import Struct

from events.envelope import BadLogError
from events.export import ExportError
from projections.commands.cards import options_for
from projections.commands.matches import invites, practice
from projections.commands.runtime import Runtime
from projections.decks import find_starter, playable_deck
from projections.errors import ConflictError, InvalidError
from projections.games.contract import AnyGame
from projections.games.kit.viewers import Seat
from projections.match import events, records
from projections.match.creation import check_seat_count, game_and_mode
from projections.match.dealing import pin
from projections.match.entropy import GRACE_MS
from projections.match.exports import verify_for_import
from projections.match.records import DeckChoice
from projections.match.state import Match
from projections.streams.transaction import Transaction
from projections.tokens import Mint, matches_hash, token_hash

#: A fork's cards are those of the parent log that it embeds.
_PARENTS_DECK = events.PinnedDeck(None, {}, {}, {})


class NewSeat(Struct, frozen=True, kw_only=True):
    name: str | None = None
    bot: str | None = None
    #: Hold the seat for whoever brings its invite.
    invite: bool = False
    deck: DeckChoice = DeckChoice()
    entropy: str = ""


class NewMatch(Struct, frozen=True, kw_only=True):
    game: str
    mode: str | None = None
    seats: list[NewSeat]
    clock: events.Clock | None = None
    first: Seat | None = None
    first_chosen_by: Seat | None = None
    practice: bool = False
    reveal: Literal["staff", "end"] | None = None
    seed: str | None = None
    options: dict[str, Any] = {}
    by_hand: bool = False
    fair_deal: bool = False


class Creator(NamedTuple):
    actor: str
    #: The key that may judge the match from now on.
    owner: str | None
    #: Whose quotas it counts against. None for staff.
    address: str | None = None


class CreatedSeat(Struct, omit_defaults=True):
    name: str
    token: str | None = None
    invite: str | None = None


class CreatedMatch(Struct, omit_defaults=True):
    id: str
    commitment: str
    seats: list[CreatedSeat]
    imported: bool = False


class _Terms(NamedTuple):
    """What decides which decks a seat may bring."""

    game: AnyGame
    mode: str
    seats: int
    options: Mapping[str, Any]
    by_hand: bool


def create_match(runtime: Runtime, new: NewMatch, mint: Mint, creator: Creator) -> CreatedMatch:
    game, mode = game_and_mode(new.game, new.mode)
    check_seat_count(game, mode, len(new.seats))
    options = options_for(runtime, game, mode, new.options)
    terms = _Terms(game, mode, len(new.seats), options, new.by_hand)
    entrants = [
        _entrant(seat, _deck_for(runtime, terms, number, seat, f"seats.{number}."))
        for number, seat in enumerate(new.seats)
    ]
    created = events.MatchCreated(
        match=mint.id(),
        game=game.id,
        mode=mode,
        rules=game.rules,
        seed=secrets.token_hex(32) if new.seed is None else new.seed,
        seeded=new.seed is not None,
        reveal=new.reveal or ("end" if new.practice else "staff"),
        practice=new.practice,
        seats=entrants,
        clock=new.clock,
        first=new.first,
        first_chosen_by=new.first_chosen_by,
        options=options,
        by_hand=new.by_hand,
        fair_deal=events.FairDeal(GRACE_MS) if new.fair_deal else None,
    )
    return _store(runtime, created, new.seats, mint, creator)


def join_match(
    runtime: Runtime, match_id: str, invite: str, joiner: NewSeat, mint: Mint
) -> tuple[Seat, str]:
    """The seat that the invite is for, and its token."""

    def join(transaction: Transaction[Match]) -> tuple[Seat, str]:
        match, record = transaction.state, transaction.record
        seat = invites.invited_seat(match, record, invite)
        token = mint.token("seat", match_id, seat)
        if matches_hash(token, record.get(records.token_field(seat))):
            return seat, token
        if match.seats[seat] is not None:
            raise ConflictError("invite_used", "This invite has been used.")
        invites.require_waiting(match)
        deck = _PARENTS_DECK
        if match.forked_from is None:
            terms = _Terms(match.game, match.mode, len(match.seats), match.options, match.by_hand)
            has_chosen = joiner.deck != DeckChoice()
            choice = joiner.deck if has_chosen else records.offered_deck(record, seat)
            deck = _deck_for(runtime, terms, seat, NewSeat(deck=choice))
        entrant = events.Entrant(deck=deck, entropy=joiner.entropy)
        transaction.emit(events.SeatTaken(seat, entrant), events.seat_actor(seat))
        transaction.set(records.name_field(seat), joiner.name)
        transaction.set(records.token_field(seat), token_hash(token))
        transaction.set(records.offered_deck_field(seat), None)
        return seat, token

    return runtime.matches.write(match_id, join)


def fork_match(
    runtime: Runtime,
    match_id: str,
    at: int,
    seats: Sequence[NewSeat],
    clock: events.Clock | None,
    mint: Mint,
    creator: Creator,
) -> CreatedMatch:
    is_revealed, last, is_unlisted = runtime.matches.read(
        match_id, lambda it: (it.state.revealed, it.state.seq, records.UNLISTED in it.record)
    )
    if not is_revealed:
        raise not_revealed()
    if at > last:
        raise InvalidError.field("at", f"Name an event from 1 to {last}.")
    parent = runtime.matches.at(match_id, at)
    lines = [event.line for event in runtime.store.read(runtime.matches.stream(match_id), 1, at)]
    created = events.MatchCreated(
        match=mint.id(),
        game=parent.game_id,
        mode=parent.mode,
        rules=parent.rules,
        seed=parent.seed,
        seeded=True,
        reveal="end",
        practice=True,
        seats=[_entrant(seat, _PARENTS_DECK) for seat in seats],
        clock=clock,
        options=parent.options,
        by_hand=parent.by_hand,
        fork=events.Fork(match_id, [msgspec.Raw(line) for line in lines], parent.hash),
    )
    return _store(runtime, created, seats, mint, creator, unlisted=is_unlisted)


def not_revealed() -> ConflictError:
    return ConflictError("not_revealed", "A match can be forked once it is revealed.")


def import_match(
    runtime: Runtime, export: bytes, mint: Mint, creator: Creator, *, unlisted: bool = False
) -> CreatedMatch:
    if creator.address is not None:
        practice.require_room_to_import(runtime, creator.address, len(export))
    try:
        match, stored, names = verify_for_import(export)
    except ExportError as error:
        raise InvalidError("bad_export", str(error)) from error
    except BadLogError as error:
        raise InvalidError("bad_export", f"The log fails at {error}", seq=error.seq) from error
    record = {**names, records.IMPORTED: "1", **_first_fields(creator, unlisted)}
    if runtime.matches.adopt(mint.id(), stored, record) and creator.address is not None:
        practice.note_import(runtime, creator.address, len(export))
    seats = [CreatedSeat(name) for name in records.seat_names(match, record)]
    return CreatedMatch(mint.id(), match.commitment, seats, imported=True)


def _first_fields(creator: Creator, unlisted: bool) -> dict[str, str]:
    owner = {} if creator.owner is None else {records.OWNER: creator.owner}
    return {**owner, records.UNLISTED: "1"} if unlisted else owner


def _deck_for(
    runtime: Runtime, terms: _Terms, seat: Seat, new: NewSeat, path: str = ""
) -> events.PinnedDeck:
    game, mode, choice = terms.game, terms.mode, new.deck
    if choice.deck_list is not None:
        pool, field = runtime.catalog.pool(game), path + "deck_list"
        deck = playable_deck(
            game,
            mode,
            terms.options,
            choice.deck_list,
            pool,
            field,
            by_hand=terms.by_hand,
            for_bot=new.bot is not None,
        )
        return pin(deck)
    if choice.deck is not None:
        return pin(find_starter(game, mode, choice.deck, path + "deck"))
    return pin(game.default_deck(mode, seat, terms.seats, terms.options))


def _entrant(seat: NewSeat, deck: events.PinnedDeck) -> events.Entrant | None:
    return None if seat.invite else events.Entrant(deck=deck, bot=seat.bot, entropy=seat.entropy)


def _store(
    runtime: Runtime,
    created: events.MatchCreated,
    seats: Sequence[NewSeat],
    mint: Mint,
    creator: Creator,
    *,
    unlisted: bool = False,
) -> CreatedMatch:
    match_id, record, made = created.match, _first_fields(creator, unlisted), []
    if created.practice:
        has_people = not all(seat.bot for seat in seats)
        record |= practice.admit_practice(runtime, creator.address, has_people=has_people)
    for number, seat in enumerate(seats):
        unnamed = f"{seat.bot.capitalize()} bot" if seat.bot else f"Seat {number}"
        one = CreatedSeat(seat.name or unnamed)
        record[records.name_field(number)] = one.name
        if seat.invite:
            one.invite = mint.secret(f"invite:{number}")
            record[records.invite_field(number)] = token_hash(one.invite)
            record[records.offered_deck_field(number)] = records.encoded(seat.deck)
        elif not seat.bot:
            one.token = mint.token("seat", match_id, number)
            record[records.token_field(number)] = token_hash(one.token)
        made.append(one)

    def create(transaction: Transaction[Match]) -> None:
        transaction.emit(created, creator.actor)
        for name, value in record.items():
            transaction.set(name, value)

    runtime.matches.create(match_id, create)
    # Read back: a repeated request finds the match there already, with the first one's seed.
    commitment = runtime.matches.read(match_id, lambda loaded: loaded.state.commitment)
    return CreatedMatch(match_id, commitment, made)
