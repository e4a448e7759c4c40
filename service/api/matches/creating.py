"""The ways in which a match comes to be: made, joined, forked or imported."""

import secrets
from collections.abc import Mapping
from typing import Any

import msgspec

from events.envelope import BadLogError
from events.export import ExportError
from projections.commands.cards import options_for
from projections.decks import find_starter, playable_deck
from projections.errors import ConflictError, ForbiddenError, InvalidError
from projections.games.contract import AnyGame
from projections.games.kit.viewers import Seat
from projections.match import events
from projections.match.creation import check_seat_count, game_and_mode
from projections.match.dealing import pin
from projections.match.exports import verify_for_import
from projections.match.state import Match, seat_names
from projections.streams.transaction import Transaction
from projections.tokens import matches_hash, token_hash
from service.api.bodies import MEGABYTE
from service.api.matches.access import blueprint, sight_of
from service.api.matches.requests import ForkSchema, JoinSchema, NewMatchSchema
from service.api.matches.responses import CreatedMatchSchema, SeatTokenSchema
from service.api.routing import Call, route

MAX_EXPORT = 32 * MEGABYTE
_CREATES_MATCH: dict[str, Any] = {"returns": CreatedMatchSchema(), "status": 201, "creates": True}
_AN_ORGANIZER = "an organizer's token; open play is off, or needs no token"
#: A fork's cards are those of the parent log that it embeds.
_PARENTS_DECK = events.PinnedDeck(None, {}, {}, {})


def _require_creating_right(call: Call) -> None:
    role = call.caller.role
    may_practise = role == "nobody" and call.runtime.settings.allows_open_play
    call.caller.require(may_practise or role in ("admin", "organizer"), _AN_ORGANIZER)


def _require_practice_right(call: Call, **_: Any) -> None:
    is_staff = call.caller.role in ("admin", "organizer", "judge")
    call.caller.require(is_staff or call.runtime.settings.allows_open_play, "a staff token")


@route(
    blueprint,
    "POST",
    "/matches",
    guard=_require_creating_right,
    body=NewMatchSchema(),
    cost=5,
    **_CREATES_MATCH,
)
def create_match(call: Call) -> dict[str, Any]:
    """Make a match.

    Organizers can; so can anyone without a token where open play is on, and theirs is a practice
    match, which has no judge. Seat tokens and invites are shown only in this answer.
    """
    _require_creating_right(call)
    body, practice = call.body, call.caller.role == "nobody"
    game, mode = game_and_mode(body["game"], body["mode"])
    seats, options, first = body["seats"], body["options"], body["first"]
    check_seat_count(game, mode, len(seats))
    options = options_for(call.runtime, game, mode, options)
    decks = [
        _deck_for(call, game, mode, options, number, len(seats), seat, f"seats.{number}.")
        for number, seat in enumerate(seats)
    ]
    created = events.MatchCreated(
        match=call.mint.id(),
        game=game.id,
        mode=mode,
        rules=game.rules,
        seed=secrets.token_hex(32) if body["seed"] is None else body["seed"],
        seeded=body["seed"] is not None,
        reveal=body["reveal"] or ("end" if practice else "staff"),
        practice=practice,
        seats=[_entrant(seat, deck) for seat, deck in zip(seats, decks, strict=True)],
        clock=clock_from(body["clock"]),
        first=first if isinstance(first, int) else None,
        first_chosen_by=first["chosen_by"] if isinstance(first, dict) else None,
        options=options,
    )
    return _store(call, created, seats)


@route(
    blueprint,
    "POST",
    "/matches/<id:match_id>/join",
    body=JoinSchema(),
    returns=SeatTokenSchema(),
    creates=True,
    cost=5,
)
def join_match(call: Call, match_id: str) -> dict[str, Any]:
    """Take a seat with its invite. The deal follows the last seat to be taken."""

    def join(transaction: Transaction[Match]) -> dict[str, Any]:
        match, record = transaction.state, transaction.record
        seat = _invited_seat(match, record, call.body["invite"])
        token = call.mint.token("seat", match_id, seat)
        if matches_hash(token, record.get(f"token:{seat}")):
            return seat_token_answer(match_id, seat, token)
        if match.seats[seat] is not None:
            raise ConflictError("invite_used", "This invite has been used.")
        deck = _PARENTS_DECK if match.forked_from else _joiners_deck(call, match, record, seat)
        entrant = events.Entrant(deck=deck, entropy=call.body["entropy"])
        transaction.emit(events.SeatTaken(seat, entrant), events.seat_actor(seat))
        transaction.set(f"name:{seat}", call.body["name"])
        transaction.set(f"token:{seat}", token_hash(token))
        transaction.set(f"offered_deck:{seat}", None)
        return seat_token_answer(match_id, seat, token)

    return call.runtime.matches.write(match_id, join)


@route(
    blueprint,
    "POST",
    "/matches/<id:match_id>/fork",
    guard=_require_practice_right,
    body=ForkSchema(),
    cost=20,
    **_CREATES_MATCH,
)
def fork_match(call: Call, match_id: str) -> dict[str, Any]:
    """Play on from a position of a revealed match, in a new practice match."""
    runtime, at = call.runtime, call.body["at"]
    with sight_of(runtime, call.caller, match_id) as sight:
        if not sight.match.revealed:
            raise ConflictError("not_revealed", "A match can be forked once it is revealed.")
        _require_practice_right(call)
        if at > sight.match.seq:
            raise InvalidError.field("at", f"Name an event from 1 to {sight.match.seq}.")
    parent = runtime.matches.at(match_id, at)
    lines = [event.line for event in runtime.store.read(runtime.matches.stream(match_id), 1, at)]
    created = events.MatchCreated(
        match=call.mint.id(),
        game=parent.game_id,
        mode=parent.mode,
        rules=parent.rules,
        seed=parent.seed,
        seeded=True,
        reveal="end",
        practice=True,
        seats=[_entrant(seat, _PARENTS_DECK) for seat in call.body["seats"]],
        clock=clock_from(call.body["clock"]),
        options=parent.options,
        fork=events.Fork(match_id, [msgspec.Raw(line) for line in lines], parent.hash),
    )
    return _store(call, created, call.body["seats"])


@route(
    blueprint,
    "POST",
    "/matches/import",
    guard=_require_practice_right,
    body="application/octet-stream",
    max_body=MAX_EXPORT,
    cost=50,
    **_CREATES_MATCH,
)
def import_match(call: Call) -> dict[str, Any]:
    """Verify an export, and keep it as a read-only match with a new id.

    Its secrets are public only if its log holds a reveal.
    """
    _require_practice_right(call)
    try:
        match, stored, record = verify_for_import(call.raw)
    except ExportError as error:
        raise InvalidError("bad_export", str(error)) from error
    except BadLogError as error:
        raise InvalidError("bad_export", f"The log fails at {error}", seq=error.seq) from error
    match_id = call.mint.id()
    call.runtime.matches.adopt(match_id, stored, {**record, "imported": "1", **_ownership(call)})
    seats = [{"name": name} for name in seat_names(match, record)]
    return {"id": match_id, "commitment": match.commitment, "seats": seats, "imported": True}


def clock_from(clock: Mapping[str, float] | None) -> events.Clock | None:
    if clock is None:
        return None
    return events.Clock(round(clock["bank_s"] * 1000), round(clock["increment_s"] * 1000))


def seat_token_answer(match_id: str, seat: Seat, token: str) -> dict[str, Any]:
    return {"seat": seat, "token": token, "link": f"/matches/{match_id}#token={token}"}


def _ownership(call: Call) -> dict[str, str]:
    return {"owner": call.caller.id} if call.caller.role in ("admin", "organizer") else {}


def _deck_for(
    call: Call,
    game: AnyGame,
    mode: str,
    options: Mapping[str, Any],
    seat: Seat,
    seats: int,
    choice: Mapping[str, Any],
    path: str = "",
) -> events.PinnedDeck:
    if choice.get("deck_list") is not None:
        pool, field = call.runtime.catalog.pool(game), path + "deck_list"
        return pin(playable_deck(game, mode, options, choice["deck_list"], pool, field))
    if choice.get("deck") is not None:
        return pin(find_starter(game, mode, choice["deck"], path + "deck"))
    return pin(game.default_deck(mode, seat, seats, options))


def _joiners_deck(
    call: Call, match: Match, record: Mapping[str, str], seat: Seat
) -> events.PinnedDeck:
    """Their own choice, else the deck that the invite came with."""
    choice = call.body
    if choice["deck"] is None and choice["deck_list"] is None:
        choice = msgspec.json.decode(record.get(f"offered_deck:{seat}", "{}"))
    return _deck_for(call, match.game, match.mode, match.options, seat, len(match.seats), choice)


def _entrant(seat: Mapping[str, Any], deck: events.PinnedDeck) -> events.Entrant | None:
    if seat["invite"]:
        return None
    return events.Entrant(deck=deck, bot=seat["bot"], entropy=seat.get("entropy", ""))


def _invited_seat(match: Match, record: Mapping[str, str], invite: str) -> Seat:
    for seat in range(len(match.seats)):
        if matches_hash(invite, record.get(f"invite:{seat}")):
            return seat
    raise ForbiddenError("bad_invite", "This invite is not for this match.")


def _store(call: Call, created: events.MatchCreated, seats: list[dict[str, Any]]) -> dict[str, Any]:
    match_id, record, answers = created.match, _ownership(call), []
    for number, seat in enumerate(seats):
        unnamed = f"{seat['bot'].capitalize()} bot" if seat["bot"] else f"Seat {number}"
        answer = {"name": seat["name"] or unnamed}
        record[f"name:{number}"] = answer["name"]
        if seat["invite"]:
            answer["invite"] = call.mint.secret(f"invite:{number}")
            record[f"invite:{number}"] = token_hash(answer["invite"])
            offered = {name: seat.get(name) for name in ("deck", "deck_list")}
            record[f"offered_deck:{number}"] = msgspec.json.encode(offered).decode()
        elif not seat["bot"]:
            answer["token"] = call.mint.token("seat", match_id, number)
            record[f"token:{number}"] = token_hash(answer["token"])
        answers.append(answer)

    def create(transaction: Transaction[Match]) -> None:
        transaction.emit(created, call.caller.actor if call.caller.token else "anonymous")
        for name, value in record.items():
            transaction.set(name, value)

    call.runtime.matches.create(match_id, create)
    # Read back: a repeated request finds the match there already, with the first one's seed.
    with call.runtime.matches.latest(match_id) as loaded:
        return {"id": match_id, "commitment": loaded.state.commitment, "seats": answers}
