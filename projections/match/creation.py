"""Folding the events that set a match up: its first, and the taking of seats."""

from collections.abc import Callable, Iterable

from events.envelope import BadLogError, Event
from events.export import checked_chain
from projections.errors import ConflictError, InvalidError
from projections.games.contract import AnyGame
from projections.games.kit.state import Fact
from projections.games.kit.viewers import Seat
from projections.games.registry import UnknownGameError, find_game, find_mode
from projections.match import entropy
from projections.match.dealing import begin, refuse_problems, seat_entrant, unpin
from projections.match.events import ENGINE, Entrant, Fork, MatchCreated, SeatTaken
from projections.match.state import Deal, Match, Play, commitment_to
from projections.streams.projection import Step

MAX_FORK_DEPTH = 8


def game_and_mode(game_id: str, mode_id: str | None) -> tuple[AnyGame, str]:
    try:
        game = find_game(game_id)
    except UnknownGameError as error:
        raise InvalidError.field("game", str(error), "unknown_game") from error
    try:
        return game, find_mode(game, mode_id)
    except UnknownGameError as error:
        raise InvalidError.field("mode", str(error), "unknown_mode") from error


def check_seat_count(game: AnyGame, mode: str, seats: int) -> None:
    fewest, most = game.mode(mode).seats
    if not fewest <= seats <= most:
        wanted = str(fewest) if fewest == most else f"{fewest} to {most}"
        raise InvalidError.field("seats", f"{game.name} ({mode}) takes {wanted}, not {seats}.")


def check_by_hand(game: AnyGame, by_hand: bool) -> None:
    if by_hand and game.editor is None:
        raise InvalidError.field("by_hand", f"{game.name} has no edits to play by hand with.")


def create(
    match_id: str,
    body: MatchCreated,
    step: Step[Match],
    replay: Callable[[str, Iterable[Event]], Match],
) -> tuple[Match, list[Fact]]:
    _check_settings(body)
    count = len(body.seats)
    match = Match(
        id=match_id,
        origin=body.match,
        game_id=body.game,
        mode=body.mode,
        rules=body.rules,
        engine=body.engine,
        seed=body.seed,
        commitment=commitment_to(body.seed),
        seeded=body.seeded,
        practice=body.practice,
        by_hand=body.by_hand,
        reveals_at_end=body.reveal == "end",
        clock=body.clock,
        first=body.first,
        first_chosen_by=body.first_chosen_by,
        options=body.options,
        tournament=body.tournament,
        seats=[None] * count,
        deal=Deal(body.fair_deal) if body.fair_deal else None,
        play=Play([None] * count, [body.clock.bank_ms] * count if body.clock else []),
    )
    if body.fork is not None:
        _continue_from_parent(match, body.fork, replay)
    for seat, entrant in enumerate(body.seats):
        if entrant is not None:
            _take(match, seat, entrant)
    return match, _start_if_full(match, step)


def take_seat(match: Match, body: SeatTaken, step: Step[Match]) -> list[Fact]:
    is_open = 0 <= body.seat < len(match.seats) and match.seats[body.seat] is None
    if not is_open or match.status != "waiting":
        raise ConflictError("seat_taken", f"Seat {body.seat} is not open.")
    _take(match, body.seat, body.entrant)
    return _start_if_full(match, step)


def _check_settings(body: MatchCreated) -> None:
    game, mode = game_and_mode(body.game, body.mode)
    if not 1 <= body.rules <= game.rules:
        raise InvalidError(
            "unknown_rules",
            f"{game.name} rules version {body.rules} is unknown; the latest here is {game.rules}.",
        )
    if not 1 <= body.engine <= ENGINE:
        raise InvalidError(
            "unknown_engine",
            f"Engine version {body.engine} is unknown; the latest here is {ENGINE}.",
        )
    check_seat_count(game, mode, len(body.seats))
    check_by_hand(game, body.by_hand)
    if body.fair_deal is not None and body.fork is not None:
        raise InvalidError.field("fair_deal", "A fork goes on with its parent's deal.")
    for seat in (body.first, body.first_chosen_by):
        if seat is not None and not 0 <= seat < len(body.seats):
            raise InvalidError.field("first", f"There is no seat {seat}.")
    refuse_problems("invalid_options", "options", game.check_options(mode, body.options))


def _take(match: Match, seat: Seat, entrant: Entrant) -> None:
    if match.forked_from is None:
        deck = unpin(match.game, entrant.deck)
        problems = match.game.check_seat(deck, match.mode, seat, match.options)
        refuse_problems("illegal_deck", f"seats.{seat}.deck", problems)
        if any(card.unsupported for card in deck.defs.values()):
            match.hand_played.append(seat)
    elif entrant.bot and seat in match.hand_played:
        message = "This seat's deck has cards that are played by hand, which no bot does."
        raise InvalidError.field(f"seats.{seat}.bot", message, "unsupported_cards")
    seat_entrant(match, seat, entrant)


def _start_if_full(match: Match, step: Step[Match]) -> list[Fact]:
    if None in match.seats:
        return []
    return begin(match, step.seq) if match.deal is None else entropy.commit(match, match.deal, step)


def _continue_from_parent(
    match: Match, fork: Fork, replay: Callable[[str, Iterable[Event]], Match]
) -> None:
    if not fork.events:
        raise InvalidError("bad_fork", "A fork must hold its parent's events.")
    lines = [bytes(line) for line in fork.events]
    try:
        parent = replay(fork.match, checked_chain(lines, fork.head, len(lines)))
    except BadLogError as error:
        raise InvalidError("bad_fork", f"Its parent does not replay: {error}") from error
    except RecursionError as error:
        raise _nested_too_deep() from error
    same_game = (parent.game_id, parent.mode, parent.rules) == (
        match.game_id,
        match.mode,
        match.rules,
    )
    if not same_game or len(parent.seats) != len(match.seats):
        raise InvalidError.field(
            "seats", f"A fork keeps the game and its {len(parent.seats)} seats."
        )
    if parent.play.table is None or parent.play.table.result is not None:
        raise InvalidError.field("at", "Fork from a position where the game is under way.")
    if parent.fork_depth >= MAX_FORK_DEPTH:
        raise _nested_too_deep()
    match.play.table = parent.play.table
    match.hand_played = parent.hand_played
    match.forked_from = (fork.match, parent.seq)
    match.fork_depth = parent.fork_depth + 1


def _nested_too_deep() -> InvalidError:
    return InvalidError.field("at", f"Forks nest at most {MAX_FORK_DEPTH} deep.")
