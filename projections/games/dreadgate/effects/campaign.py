"""From a campaign's first stage to its second (DG-10, DG-G41, DG-G42)."""

from projections.games.dreadgate.effects import endings, pieces, turns
from projections.games.dreadgate.state import State
from projections.games.kit.state import Result
from projections.games.kit.viewers import NOBODY, Seat
from projections.games.kit.zones import Card, Zone, put, take


def begin_stage_two(state: State) -> None:
    scores = state.beyond
    tied = scores[0] == scores[1]
    starting_side = 1 - (state.active & 1) if tied else scores.index(min(scores))
    state.emit("stage_ended", beyond=list(scores))
    state.drop_pending()
    state.contest, state.phase, state.gate, state.ap = "stage_two", "reset", None, 0
    state.beyond, state.kills = [0, 0], [0, 0]
    _clear_board(state)
    for seat, player in enumerate(state.players):
        _rebuild_deck(state, seat)
        if player.survivors:
            turns.deal(state, seat)
        else:
            endings.put_out(state, seat, "empty_beyond")
    sides = endings.sides_in(state)
    if not sides:
        state.result = Result([], "no_survivors")
    elif len(sides) == 1:
        endings.win(state, sides.pop(), "last_standing")
    else:
        starter = next(seat for seat in turns.seats_to_come(state) if seat & 1 == starting_side)
        turns.begin_turn(state, starter)


def _clear_board(state: State) -> None:
    """The boneyards hold these cards only until the decks are rebuilt."""
    for lasting, bearer in pieces.lasting_cards(state):
        put(state, state.players[lasting.owner].boneyard, pieces.detach(state, lasting, bearer))
    for unit in list(state.units):
        put(state, state.players[unit.owner].boneyard, pieces.lift(state, unit))


def _rebuild_deck(state: State, seat: Seat) -> None:
    player = state.players[seat]

    def is_kept(card: Card) -> bool:
        design = state.defs[card.key]
        return design.type != "unit" and not design.mentions_gate

    survivors = _take_all(state, player.beyond)
    face_up = _take_all(state, player.boneyard) + _take_all(state, player.playing)
    hidden = endings.take_hidden_cards(state, player)
    for card in face_up:
        if not is_kept(card):
            put(state, player.removed, card)
    left_out = [card for card in hidden if not is_kept(card)]
    endings.set_aside(state, player, left_out)
    kept = survivors + [card for card in face_up + hidden if is_kept(card)]
    for card in sorted(kept, key=lambda card: card.key):
        put(state, player.deck, card, known=NOBODY)
    player.survivors = sorted(card.key for card in survivors)
    state.emit_secret(
        "deck_rebuilt",
        [seat],
        {"left_out": {"cards": [card.key for card in left_out]}},
        seat=seat,
        cards=list(player.survivors),
        size=len(kept),
        set_aside=len(left_out),
    )


def _take_all(state: State, zone: Zone) -> list[Card]:
    return [take(state, zone, card) for card in list(zone.cards)]
