"""Going on after edits: the checks of LC-46, and what becomes of a half-made choice."""

from projections.games.kit import zones
from projections.games.kit.zones import Card
from projections.games.lorcana.cards.vocabulary import Effect
from projections.games.lorcana.effects import board, costs, flow, lasting
from projections.games.lorcana.effects.choices import HIDDEN_ZONES
from projections.games.lorcana.effects.exerting import against_singing
from projections.games.lorcana.moves.in_play import cannot_challenge, cannot_move
from projections.games.lorcana.state import State

_PAYING = ("payment", "singers", "second_base")


def resume(state: State, before: State) -> None:
    for player in state.players:
        player.ready_ink = min(player.ready_ink, player.ink)
    if before.question in ("main", "ink"):
        just_left = state.departed[len(before.departed) :]
        flow.new_action(state)
        state.departed = just_left
    lasting.refresh(state)
    _check_table(state, before)
    if state.result is not None:
        return
    board.turn_up_top_cards(state)
    if state.question in _PAYING:
        _resume_payment(state, before)
    elif state.question in ("enter", "defender", "location"):
        if not _can_go_on(state):
            _withdraw(state)
    elif state.question != "mulligan":
        # Running on asks any other question anew, if it still arises.
        state.question = ""
    flow.run(state)


def _check_table(state: State, before: State) -> None:
    """What a half-resolved ability has done itself is still checked only once it is over."""
    waiting = [piece.id for piece in flow.fallen(before)] if before.tasks else []
    ends_later = bool(before.tasks and flow.ending(before))
    while True:
        state.result = None if ends_later else flow.ending(state)
        fallen = [piece for piece in flow.fallen(state) if piece.id not in waiting]
        if state.result or not fallen:
            return
        board.banish(state, fallen)
        lasting.refresh(state)


def _can_go_on(state: State) -> bool:
    piece = state.piece(state.held)
    if piece is None or state.question == "enter":
        return piece is not None
    against = cannot_challenge if state.question == "defender" else cannot_move
    return against(state, state.decider, piece) is None


def _withdraw(state: State) -> None:
    state.emit("choice_withdrawn", seat=state.decider)
    state.question, state.singers, state.bases = "", [], []


def _resume_payment(state: State, before: State) -> None:
    player = state.players[state.decider]
    card = player.playing.find(state.held)
    if card is None:
        _withdraw(state)
    elif _goes_back(state, before, card):
        _withdraw(state)
        plays = ((past.event, past.id) for past in state.history)
        home = player.discard if ("on_play_from_discard", card.id) in plays else player.hand
        zones.move(state, card, player.playing, home)
    elif not _holds_so_far(state, card):
        _withdraw(state)
        state.question = "payment"


def _goes_back(state: State, before: State, card: Card) -> bool:
    """Everyone sees this, so it must not tell whether the hand could pay a price in cards."""
    if _can_be_paid_openly(state, card) or not _can_be_paid(before, card):
        return False
    # With no other way to pay, playing it showed that this hand can.
    hand, was = (each.players[state.decider].hand.cards for each in (state, before))
    is_shown = not _can_be_paid_openly(before, card) and _ids(was) <= _ids(hand)
    return not (is_shown and _can_be_paid(state, card))


def _ids(cards: list[Card]) -> set[str]:
    return {card.id for card in cards}


def _can_be_paid(state: State, card: Card) -> bool:
    return _can_be_paid_openly(state, card) or costs.has_other_way(state, state.decider, card)


def _can_be_paid_openly(state: State, card: Card) -> bool:
    seat, definition = state.decider, state.defs[card.key]
    if costs.ink_cost(state, seat, card) <= state.players[seat].ready_ink:
        return True
    price = costs.other_price(state, seat, card)
    return bool(
        costs.singers_for(state, seat, definition)
        or (costs.shift_bases(state, seat, card) and not _takes_hidden_card(definition.shift_cost))
        or (price and not any(map(_takes_hidden_card, price)))
    )


def _takes_hidden_card(cost: Effect | None) -> bool:
    return cost is not None and cost.target.filter.zone in HIDDEN_ZONES


def _holds_so_far(state: State, card: Card) -> bool:
    """Whether the singers or the base that were chosen could still be."""
    seat = state.decider
    if state.singers:
        singers = [state.piece(singer) for singer in state.singers]
        are_able = all(singer and not against_singing(singer) for singer in singers)
        return are_able and singers[0] in costs.singers_for(state, seat, state.defs[card.key])
    if state.bases:
        return state.piece(state.bases[0]) in costs.shift_bases(state, seat, card)
    return True
