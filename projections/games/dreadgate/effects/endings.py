"""Winning, going out, and the tie-break."""

from projections.games.dreadgate.effects import pieces
from projections.games.dreadgate.state import (
    BEYOND_TO_END_STAGE,
    BEYOND_TO_WIN,
    KILLS_TO_WIN,
    MOST_EMPTY_TURNS,
    Player,
    Side,
    State,
)
from projections.games.kit.state import Result
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card, put, take


def check_victory(state: State) -> None:
    """Run after each whole attack, maneuver or effect. The active side comes first (DG-G24)."""
    if state.contest == "standard":
        for side in (state.active & 1, 1 - (state.active & 1)):
            if state.beyond[side] >= BEYOND_TO_WIN:
                return win(state, side, "beyond")
            if state.kills[side] >= KILLS_TO_WIN:
                return win(state, side, "kills")
    elif state.contest == "stage_one":
        if max(state.beyond) >= BEYOND_TO_END_STAGE or _no_unit_left(state):
            state.phase = "interlude"
        elif not state.units:
            # Going on tells everyone that some hand or deck still holds a unit.
            state.emit("stage_goes_on")
    else:
        _check_last_standing(state)
    return None


def win(state: State, side: Side, reason: str) -> None:
    state.result = Result(state.side_seats(side), reason)


def sides_in(state: State) -> set[Side]:
    return {seat & 1 for seat, player in enumerate(state.players) if not player.out}


def put_out(state: State, seat: Seat, why: str) -> None:
    """A player is out, and their cards leave play (DG-G40)."""
    player = state.players[seat]
    player.out = True
    player.units_left = player.reserve_vitality = 0
    player.survivors = []
    state.emit("went_out", seat=seat, why=why)
    for lasting, bearer in pieces.lasting_cards(state):
        if lasting.owner == seat:
            put(state, player.removed, pieces.detach(state, lasting, bearer))
    for unit in [unit for unit in state.units if unit.owner == seat]:
        put(state, player.removed, pieces.lift(state, unit))
    for card in list(player.playing.cards):
        put(state, player.removed, take(state, player.playing, card))
    set_aside(state, player, take_hidden_cards(state, player))
    pieces.end_modifiers(state, pieces.reset_of(seat))


def take_hidden_cards(state: State, player: Player) -> list[Card]:
    """Empty the hidden zones in use. The cards come sorted, so their order tells nothing."""
    cards = [
        take(state, zone, card, player.hand.seen_by)
        for zone in (player.hand, player.deck, player.recycling)
        for card in zone.cards[::-1]
    ]
    return sorted(cards, key=lambda card: card.key)


def set_aside(state: State, player: Player, cards: list[Card]) -> None:
    for card in cards:
        put(state, player.set_aside, card, known=player.hand.seen_by)


def tiebreak(state: State, needs_winner: bool) -> Result:
    """DG-G43."""
    even, odd = _standing(state, 0), _standing(state, 1)
    if even != odd:
        return Result(state.side_seats(0 if even > odd else 1), "tiebreak")
    went_second = state.side_seats(1 - (state.first & 1))
    return Result(went_second if needs_winner else [], "tiebreak")


def _standing(state: State, side: Side) -> tuple[int, ...]:
    on_board = sum(unit.vitality for unit in state.units if unit.owner & 1 == side)
    beyond, kills = state.beyond[side], state.kills[side]
    if state.contest == "standard":
        return max(3 * beyond, 4 * kills), 3 * beyond + 4 * kills, on_board
    if state.contest == "stage_one":
        return beyond, kills, on_board
    return on_board + sum(p.reserve_vitality for p in state.players[side::2]), on_board


def _check_last_standing(state: State) -> None:
    anyone_went_out = False
    for seat, player in enumerate(state.players):
        if not player.out and (player.units_left <= 0 or player.empty_turns >= MOST_EMPTY_TURNS):
            put_out(state, seat, "no_units" if player.units_left <= 0 else "empty_board")
            anyone_went_out = True
    if anyone_went_out and len(left := sides_in(state)) < 2:
        win(state, left.pop() if left else state.active & 1, "last_standing")


def _no_unit_left(state: State) -> bool:
    """Whether every unit card is in a boneyard or a Beyond (DG-G42)."""
    return not state.units and not any(
        state.defs[card.key].type == "unit"
        for player in state.players
        for zone in (player.hand, player.deck, player.recycling, player.playing)
        for card in zone.cards
    )
