"""What a card is played from, aimed at and paid with, and the rules that refuse each."""

from collections.abc import Callable
from functools import lru_cache

from projections.games.dreadgate.cards import Design
from projections.games.dreadgate.effects.board import present
from projections.games.dreadgate.effects.resources import RESOURCES, supply, total_supply
from projections.games.dreadgate.effects.targets import has_targets, open_options
from projections.games.dreadgate.moves.units import OCCUPIED, about_unit
from projections.games.dreadgate.state import MOST_PLAYS, Pick, State, Unit
from projections.games.dreadgate.words.cards import RESOURCE_NAMES, WINDOW_NAMES
from projections.games.kit.facts import listed
from projections.games.kit.moves import Candidates, Objection
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card


def hand(rule: str) -> Candidates[State, Card]:
    missing = Objection(
        rule, "That card is not in your hand.", usage="Give `card` the id of one that is."
    )
    return Candidates(lambda state, seat: state.players[seat].hand.cards, "card", missing)


_EMPTY_DECK = Objection("DG-G3", "Your deck is empty; spend the AP another way, or end the turn.")


def cannot_draw(state: State, seat: Seat) -> Objection | None:
    return None if state.players[seat].deck.cards else _EMPTY_DECK


def _about_card(rule: str, sentence: str) -> Objection:
    return Objection(rule, lambda state, _, card: sentence.format(state.defs[card.key].name))


def _its_windows(state: State, _: Seat, card: Card) -> str:
    design = state.defs[card.key]
    moments = listed([WINDOW_NAMES[window] for window in design.windows], "or")
    return f"{design.name} can be played only when {moments}."


def _its_cost(state: State, seat: Seat, card: Card) -> str:
    design = state.defs[card.key]
    means = len(state.players[seat].hand.cards) - 1 + total_supply(state, seat, design)
    return f"{design.name} costs {design.cost}; you can pay only {means}."


_NOT_JUST_DRAWN = Objection("DG-G4", "With no AP left, you can play only the card just drawn.")
_NO_INSTANT = _about_card("DG-48", "{} is no Instant; play it in your own turn.")
_NO_WINDOW = Objection("DG-G31", _its_windows)
_OTHER_WINDOW = Objection("DG-G29", _its_windows)
_TOO_MANY = Objection("DG-G35", f"You have played {MOST_PLAYS} cards, the most for one turn.")
_TOO_DEAR = Objection("DG-36", _its_cost)
_NO_TARGET = _about_card("DG-G10", "{} has no legal target now; choose another card.")


def cannot_play(state: State, seat: Seat, card: Card) -> Objection | None:
    design = state.defs[card.key]
    if state.window is None:
        if not state.ap and card is not state.players[seat].hand.cards[-1]:
            return _NOT_JUST_DRAWN
        if design.windows:
            return _NO_WINDOW
    elif not design.instant:
        return _NO_INSTANT
    elif design.windows and state.window.kind not in design.windows:
        return _OTHER_WINDOW
    player = state.players[seat]
    if player.plays >= MOST_PLAYS and state.rules == 1:
        return _TOO_MANY
    # Every other card in hand can be recycled for 1.
    short = design.cost - len(player.hand.cards) + 1
    if short > 0 and total_supply(state, seat, design) < short:
        return _TOO_DEAR
    return None if has_targets(state, seat, design) else _NO_TARGET


# Targets

_AIM_RULES = {
    "edge": ("DG-43", "A unit deploys to a vacant edge space."),
    "site": ("DG-G26", "This card needs a space with no unit, gate or other card."),
    "space": ("DG-G28", "The gate moves only to an empty space of the inner 3x3."),
    "direction": ("DG-G28", "A push goes toward a space next to the pushed unit."),
    "strike": ("DG-G21", "This talent strikes an enemy in its range and the unit's lines."),
}


def _no_such_target(state: State, _: Seat, action: Action) -> Objection:
    play = present(state.play)
    design, kind = state.defs[play.key], state.aims(play)[len(play.picks)].kind
    rule, reason = _AIM_RULES.get(kind, ("DG-G10", f"That is no legal target for {design.name}."))
    if kind == "host" and design.type == "item":
        rule, reason = "DG-G25", "An item goes on one of your own units."
    picks = open_options(state, play)
    choices = [
        f"`{field}` {listed([str(pick.value) for pick in picks if pick.field == field], 'or')}"
        for field in dict.fromkeys(pick.field for pick in picks)
    ]
    return Objection(rule, reason, usage=f"Choose {', or '.join(choices)}.")


TARGETS: Candidates[State, Pick] = Candidates(
    lambda state, _: open_options(state, present(state.play)),
    None,
    _no_such_target,
    lru_cache(lambda pick: {pick.field: pick.value}),
)

# Payment


def paid_for(state: State) -> Design:
    assert state.play is not None
    return state.defs[state.play.key]


def _about_payment(rule: str, sentence: str) -> Objection:
    def worded(state: State, _: Seat, __: object) -> str:
        design = paid_for(state)
        resource = RESOURCE_NAMES[RESOURCES[design.type]]
        return sentence.format(card=design.name, craft=design.craft.title(), resource=resource)

    return Objection(rule, worded)


_RECYCLING_ONLY = Objection("DG-G9", "A place is paid for by recycling alone.")
_OTHER_RESOURCE = _about_payment("DG-38", "Pay for {card} with {resource} or by recycling.")
_OTHER_CRAFT = _about_payment("DG-G6", "{card} takes only {craft} Influence.")
_NO_RESOURCE = _about_payment("DG-38", "{card} needs {resource}; that unit has none.")
_GOLD_SPENT = about_unit("DG-G7", "{} has no Gold left until your next reset.")


def pays_only_for(*types: str) -> Callable[[State, Seat], Objection | None]:
    def closed(state: State, _: Seat) -> Objection | None:
        assert state.play is not None
        kind = state.defs[state.play.key].type
        return None if kind in types else _RECYCLING_ONLY if kind == "place" else _OTHER_RESOURCE

    return closed


def cannot_pay(state: State, _: Seat, unit: Unit) -> Objection | None:
    if unit.occupied:
        return OCCUPIED
    design = paid_for(state)
    if supply(state, unit, design):
        return None
    payer = state.defs[unit.card.key]
    if design.type == "unit" and payer.influence:
        return _OTHER_CRAFT
    return _GOLD_SPENT if design.type == "item" and payer.gold else _NO_RESOURCE
