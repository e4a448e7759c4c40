"""What a card costs, and the ways to pay for it."""

from collections.abc import Iterator
from functools import lru_cache

from projections.games.kit.moves import Objection
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card
from projections.games.lorcana.cards import PLAYS_FROM_DISCARD, RULE_BITS, LorcanaCard
from projections.games.lorcana.cards.vocabulary import Effect
from projections.games.lorcana.effects.choices import is_possible
from projections.games.lorcana.effects.exerting import against_singing
from projections.games.lorcana.effects.lasting import rules_on, use_up
from projections.games.lorcana.effects.queries import holds, matches, measure, select
from projections.games.lorcana.state import Lasting, Piece, Ref, Scope, State

_PRICE_RULES = RULE_BITS["discount"] | RULE_BITS["forbid_play"]
_FORBIDDEN = Objection(
    "LC-41",
    lambda state, _, card: f"An effect forbids you to play {state.defs[card.key].full_name}.",
)


def _shortfall(state: State, seat: Seat, what: str, cost: int) -> str:
    return f"{what} costs {cost} ink and you have {state.players[seat].ready_ink} ready."


_UNAFFORDABLE = Objection(
    "LC-25",
    lambda state, seat, card: _shortfall(
        state, seat, state.defs[card.key].full_name, ink_cost(state, seat, card)
    ),
)


@lru_cache(maxsize=256)
def too_dear(rule: str, what: str, cost: int) -> Objection:
    return Objection(rule, lambda state, seat, _: _shortfall(state, seat, what, cost))


def _rules_for(state: State, seat: Seat, key: str, verb: str) -> list[Lasting]:
    rules = rules_on(state, seat, verb)
    if not rules:
        return []
    card = state.new_piece("", key, seat, "hand")
    return [rule for rule in rules if matches(state, rule.scope, card, rule.effect.target.filter)]


def _scope_in_hand(seat: Seat, card: Card) -> Scope:
    return Scope(seat, Ref(card.id, card.key, seat, "gone"))


def _own_effects(state: State, seat: Seat, card: Card, *verbs: str) -> Iterator[Effect]:
    """What the card's own text now says about playing it."""
    for ability in state.defs[card.key].traits.in_hand:
        if holds(state, _scope_in_hand(seat, card), ability.condition):
            yield from (effect for effect in ability.effects if effect.do in verbs)


def _own_amounts(state: State, seat: Seat, card: Card, *verbs: str) -> list[int]:
    effects = _own_effects(state, seat, card, *verbs)
    return [measure(state, _scope_in_hand(seat, card), effect.amount) for effect in effects]


def is_forbidden(state: State, seat: Seat, card: Card) -> bool:
    if state.rule_bits and _rules_for(state, seat, card.key, "forbid_play"):
        return True
    in_hand = state.defs[card.key].traits.in_hand
    return bool(in_hand) and any(_own_effects(state, seat, card, "forbid_play"))


def permitted(state: State, seat: Seat, verb: str) -> list[Piece]:
    """The player's cards outside their hand that an effect lets them play, or ink."""
    found = {
        piece.id: piece
        for rule in rules_on(state, seat, verb)
        for piece in select(state, rule.scope, rule.effect.target)
        if piece.owner == seat and piece.zone in ("discard", "under")
    }
    if verb == "play_from" and state.watched_in_discard & PLAYS_FROM_DISCARD:
        for card in state.players[seat].discard.cards:
            if any(_own_effects(state, seat, card, verb)):
                found[card.id] = state.new_piece(card.id, card.key, seat, "discard")
    return list(found.values())


def _discounts(state: State, seat: Seat, key: str, *, shifting: bool) -> list[Lasting]:
    rules = _rules_for(state, seat, key, "discount")
    return rules + _rules_for(state, seat, key, "shift_discount") if shifting else rules


def use_discounts(state: State, seat: Seat, key: str, *, shifting: bool = False) -> None:
    """A cut for "the next card" goes with that card, however it is paid for."""
    if state.rule_bits:
        use_up(state, _discounts(state, seat, key, shifting=shifting))


def shift_price(state: State, seat: Seat, card: Card) -> int | None:
    """Its Shift cost in ink before any discount, or None if it has no Shift now."""
    traits = state.defs[card.key].traits
    printed = traits.values.get("Shift")
    if not traits.in_hand:
        return printed
    gained = _own_amounts(state, seat, card, "grant")
    return min(gained if printed is None else [printed, *gained], default=None)


def ink_cost(state: State, seat: Seat, card: Card, *, shifting: bool = False) -> int:
    definition = state.defs[card.key]
    cost = (shift_price(state, seat, card) or 0) if shifting else definition.cost
    if state.rule_bits:
        cost -= sum(rule.amount for rule in _discounts(state, seat, card.key, shifting=shifting))
    if definition.traits.in_hand:
        verbs = ("discount", "shift_discount") if shifting else ("discount",)
        cost -= sum(_own_amounts(state, seat, card, *verbs))
    return max(cost, 0)


def other_price(state: State, seat: Seat, card: Card) -> tuple[Effect, ...]:
    """What its own text lets its player do in place of paying ink, if they can do it all."""
    scope = _scope_in_hand(seat, card)
    for effect in _own_effects(state, seat, card, "pay"):
        if all(is_possible(state, scope, part, besides=card.id) for part in effect.cost):
            return effect.cost
    return ()


def voice(state: State, piece: Piece) -> int:
    """LC-66: the cost that a character counts as when it sings."""
    return max(piece.singer, state.defs[piece.key].cost) + piece.voice


def spare_singers(state: State, seat: Seat) -> list[Piece]:
    play = state.players[seat].play
    return [piece for piece in play if not against_singing(piece) and piece.id not in state.singers]


def singers_for(state: State, seat: Seat, song: LorcanaCard) -> list[Piece]:
    """The characters that can sing it alone (LC-49), or begin to sing it together."""
    if "song" not in song.traits.kinds:
        return []
    able = [piece for piece in state.players[seat].play if not against_singing(piece)]
    together = song.traits.values.get("Sing Together")
    if together is not None and sum(voice(state, piece) for piece in able) >= together:
        return able
    return [piece for piece in able if voice(state, piece) >= song.cost]


def _shift_names(card: LorcanaCard) -> frozenset[str]:
    return card.traits.names | {name.casefold() for name in card.shift_names}


def _passes_for(state: State, piece: Piece, names: frozenset[str]) -> bool:
    base = state.defs[piece.key]
    return piece.type == "character" and (base.shift_wildcard or bool(_shift_names(base) & names))


def _is_base(state: State, seat: Seat, card: Card, piece: Piece) -> bool:
    definition = state.defs[card.key]
    if definition.shift_onto is not None:
        scope = _scope_in_hand(seat, card)
        return piece.type != "location" and matches(state, scope, piece, definition.shift_onto)
    if definition.shift_pair == "both":
        return bool(second_bases(state, card, piece))
    return _passes_for(state, piece, _shift_names(definition))


def second_bases(state: State, card: Card, first: Piece) -> list[Piece]:
    """LC-80: the characters that answer to another of the card's names than the first base."""
    definition = state.defs[card.key]
    if definition.shift_pair is None:
        return []
    names = frozenset(name.casefold() for name in definition.also_named)
    taken = [name for name in names if _passes_for(state, first, frozenset({name}))]
    return [
        piece
        for piece in state.players[first.owner].play
        if piece is not first and any(_passes_for(state, piece, names - {name}) for name in taken)
    ]


def shift_bases(state: State, seat: Seat, card: Card) -> list[Piece]:
    """LC-67: the cards that it can be played on top of, if its Shift can be paid."""
    definition, player = state.defs[card.key], state.players[seat]
    if definition.type != "character" or shift_price(state, seat, card) is None:
        return []
    if ink_cost(state, seat, card, shifting=True) > player.ready_ink:
        return []
    cost = definition.shift_cost
    if cost and not is_possible(state, _scope_in_hand(seat, card), cost, besides=card.id):
        return []
    return [piece for piece in player.play if _is_base(state, seat, card, piece)]


def has_other_way(state: State, seat: Seat, card: Card) -> bool:
    """Whether it can be paid for by singing, by Shift or by a price of its own."""
    definition = state.defs[card.key]
    if singers_for(state, seat, definition) or shift_bases(state, seat, card):
        return True
    return bool(definition.traits.in_hand and other_price(state, seat, card))


def against_playing(state: State, seat: Seat, card: Card) -> Objection | None:
    definition = state.defs[card.key]
    cost, traits = definition.cost, definition.traits
    if state.rule_bits & _PRICE_RULES or traits.in_hand:
        if is_forbidden(state, seat, card):
            return _FORBIDDEN
        cost = ink_cost(state, seat, card)
    if cost <= state.players[seat].ready_ink:
        return None
    return None if traits.special_cost and has_other_way(state, seat, card) else _UNAFFORDABLE


def has_choice(state: State, seat: Seat, card: Card) -> bool:
    """Whether its player is asked how they pay, which hangs only on the card and the table."""
    traits = state.defs[card.key].traits
    return traits.special_cost and (
        "song" in traits.kinds
        or shift_price(state, seat, card) is not None
        or any(_own_effects(state, seat, card, "pay"))
    )
