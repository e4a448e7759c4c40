"""Rating the ways to pay for a card: ink, Shift, singing, or a price of its own."""

from collections.abc import Callable

from projections.games.kit.effects import Vocabulary
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card
from projections.games.lorcana.effects import costs
from projections.games.lorcana.effects.exerting import NO_QUEST
from projections.games.lorcana.effects.queries import holds
from projections.games.lorcana.effects.triggers import effects_of
from projections.games.lorcana.state import Piece, Ref, Scope, State, listed_card
from projections.games.lorcana.strategy.appraisal import can_act, piece_worth, ready_ink_worth
from projections.games.lorcana.strategy.foresight import effects_worth, triggered_worth

RATINGS: Vocabulary[Callable[[State, Seat, Action], float]] = Vocabulary()
_WAYS: Vocabulary[Callable[[State, Seat, Card, Action], float]] = Vocabulary()


def best_payment(state: State, seat: Seat, card: Card) -> tuple[float, str]:
    """The rating and the type of the best way to pay for a card that can be played."""
    bases = costs.shift_bases(state, seat, card)
    singers = costs.singers_for(state, seat, state.defs[card.key])
    ways: list[Action] = [{"type": "shift_onto", "character": piece.id} for piece in bases]
    ways += [{"type": "sing_with", "character": piece.id} for piece in singers]
    if costs.other_price(state, seat, card):
        ways.append({"type": "pay_instead"})
    if not ways or costs.ink_cost(state, seat, card) <= state.players[seat].ready_ink:
        ways.append({"type": "pay_ink"})
    return max((_WAYS[way["type"]](state, seat, card, way), way["type"]) for way in ways)


def own_text_worth(state: State, seat: Seat, card: Card, event: str) -> float:
    """What a card that is not yet in play would do on its own `on_play` or `on_shift`."""
    definition = state.defs[card.key]
    if event not in definition.traits.own_events:
        return 0.0
    source = Ref(card.id, card.key, seat, "gone" if definition.type == "action" else "play")
    scope = Scope(seat, source, source, player=seat)
    return sum(
        effects_worth(state, scope, effects_of(ability))
        for ability in definition.abilities
        if ability.trigger == event and ability.zone == "play" and not ability.watches_others
        if holds(state, scope, ability.condition)
    )


def _scope(seat: Seat, card: Card) -> Scope:
    return Scope(seat, Ref(card.id, card.key, seat, "gone"))


@_WAYS.word("pay_ink")
def _pay_ink(state: State, seat: Seat, card: Card, way: Action) -> float:
    return ready_ink_worth(state, seat, -costs.ink_cost(state, seat, card))


@_WAYS.word("pay_instead")
def _pay_instead(state: State, seat: Seat, card: Card, way: Action) -> float:
    return effects_worth(state, _scope(seat, card), costs.other_price(state, seat, card))


@_WAYS.word("shift_onto")
def _shift_onto(state: State, seat: Seat, card: Card, way: Action) -> float:
    """It gives up the base, to save ink and to act at once."""
    definition, base = state.defs[card.key], state.in_play(way["character"])
    covered = 0.0 if definition.shift_temporary else 0.5 * piece_worth(state, base) + base.damage
    worth = triggered_worth(state, "on_shifted_onto", base) - covered
    if state.bases:
        return worth
    worth += can_act(state, base) * (1.0 + max(definition.lore - base.lore, 0))
    worth += own_text_worth(state, seat, card, "on_shift")
    worth += ready_ink_worth(state, seat, -costs.ink_cost(state, seat, card, shifting=True))
    if definition.shift_cost:
        worth += effects_worth(state, _scope(seat, card), (definition.shift_cost,))
    return worth - 0.5 * definition.cost * definition.shift_temporary


@_WAYS.word("sing_with")
def _sing_with(state: State, seat: Seat, card: Card, way: Action) -> float:
    """For this singer, and for the cheapest others that a Song sung together then needs."""
    song, singer = state.defs[card.key], state.in_play(way["character"])
    song_piece = state.new_piece(card.id, card.key, seat, "discard")

    def price(piece: Piece) -> float:
        lore = 0 if piece.flags & NO_QUEST else max(piece.lore, 0)
        return 0.3 + lore - triggered_worth(state, "on_sing", piece, song_piece)

    total, voice = price(singer), costs.voice(state, singer)
    if voice >= song.cost and not state.singers:
        return -total
    sung = sum(costs.voice(state, state.in_play(each)) for each in state.singers)
    lacking = song.traits.values.get("Sing Together", 0) - sung - voice
    others = {p.id: (price(p), costs.voice(state, p)) for p in costs.spare_singers(state, seat)}
    del others[singer.id]
    while lacking > 0 and others:
        rates = {key: cost / max(min(size, lacking), 0.1) for key, (cost, size) in others.items()}
        cost, size = others.pop(min(rates, key=rates.__getitem__))
        total, lacking = total + cost, lacking - size
    return -total


def _rate(state: State, seat: Seat, way: Action) -> float:
    card = listed_card(state.players[seat].playing, state.held)
    return _WAYS[way["type"]](state, seat, card, way)


RATINGS.update(dict.fromkeys(_WAYS, _rate))
