"""Playing a card: what it costs, the ways to pay, and its arrival."""

from projections.games.kit import zones
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card
from projections.games.lorcana.cards import BODYGUARD, EVENT_BITS, FLAGS, LorcanaCard
from projections.games.lorcana.engine import board
from projections.games.lorcana.engine.choices import is_possible
from projections.games.lorcana.engine.lasting import refresh, restore, rules_on
from projections.games.lorcana.engine.queries import holds, matches, measure
from projections.games.lorcana.engine.triggers import (
    Occasion,
    effects_of,
    fire,
    listeners,
    new_task,
)
from projections.games.lorcana.state import Lasting, Piece, Ref, Scope, State
from projections.games.lorcana.vocabulary import Effect


def _rules_for(state: State, seat: Seat, key: str, verb: str) -> list[Lasting]:
    rules = rules_on(state, seat, verb)
    if not rules:
        return []
    card = state.new_piece("", key, seat, "hand")
    return [rule for rule in rules if matches(state, rule.scope, card, rule.effect.target.filter)]


def is_forbidden(state: State, seat: Seat, key: str) -> bool:
    return bool(_rules_for(state, seat, key, "forbid_play"))


def _discounts(state: State, seat: Seat, key: str, *, shifting: bool) -> list[Lasting]:
    rules = _rules_for(state, seat, key, "discount")
    return rules + _rules_for(state, seat, key, "shift_discount") if shifting else rules


def _scope_in_hand(seat: Seat, card: Card) -> Scope:
    return Scope(seat, Ref(card.id, card.key, seat, "gone"))


def ink_cost(state: State, seat: Seat, card: Card, *, shifting: bool = False) -> int:
    definition = state.defs[card.key]
    cost = definition.traits.values["Shift"] if shifting else definition.cost
    if state.has_player_rules:
        cost -= sum(rule.amount for rule in _discounts(state, seat, card.key, shifting=shifting))
    if "in_hand" in definition.traits.own_events:
        scope = _scope_in_hand(seat, card)
        for ability in definition.abilities:
            if ability.trigger == "in_hand" and holds(state, scope, ability.condition):
                cost -= sum(measure(state, scope, effect.amount) for effect in ability.effects)
    return max(cost, 0)


def voice(state: State, piece: Piece) -> int:
    """LC-66: the cost that a character counts as when it sings."""
    return max(piece.singer, state.defs[piece.key].cost) + piece.voice


def can_sing(piece: Piece) -> bool:
    return piece.type == "character" and not (
        piece.exerted or piece.drying or piece.flags & FLAGS["sing"]
    )


def singers_for(state: State, seat: Seat, song: LorcanaCard) -> list[Piece]:
    """The characters that can sing it alone (LC-49), or begin to sing it together."""
    if "song" not in song.traits.kinds:
        return []
    able = [piece for piece in state.players[seat].play if can_sing(piece)]
    together = song.traits.values.get("Sing Together")
    if together is not None and sum(voice(state, piece) for piece in able) >= together:
        return able
    return [piece for piece in able if voice(state, piece) >= song.cost]


def shift_bases(state: State, seat: Seat, card: Card) -> list[Piece]:
    """LC-67: the characters that it can be played on top of, if its Shift can be paid."""
    defs, player = state.defs, state.players[seat]
    definition = defs[card.key]
    traits = definition.traits
    if "Shift" not in traits.values or definition.type != "character":
        return []
    if ink_cost(state, seat, card, shifting=True) > player.ready_ink:
        return []
    bases = [
        piece
        for piece in player.play
        if piece.type == "character"
        and (defs[piece.key].traits.names & traits.names or defs[piece.key].shift_wildcard)
    ]
    cost = definition.shift_cost
    if cost and not is_possible(state, _scope_in_hand(seat, card), cost, besides=card.id):
        return []
    return bases


def can_play(state: State, seat: Seat, card: Card) -> bool:
    if state.has_player_rules and is_forbidden(state, seat, card.key):
        return False
    definition = state.defs[card.key]
    if ink_cost(state, seat, card) <= state.players[seat].ready_ink:
        return True
    if definition.type == "action":
        return bool(singers_for(state, seat, definition))
    return bool(shift_bases(state, seat, card))


def payments(state: State, seat: Seat, card: Card) -> list[Action]:
    ways: list[Action] = []
    if ink_cost(state, seat, card) <= state.players[seat].ready_ink:
        ways.append({"type": "pay_ink"})
    ways += [{"type": "shift_onto", "character": p.id} for p in shift_bases(state, seat, card)]
    singers = singers_for(state, seat, state.defs[card.key])
    return ways + [{"type": "sing_with", "character": piece.id} for piece in singers]


def use_discounts(state: State, seat: Seat, key: str, *, shifting: bool = False) -> None:
    """A cut for "the next card" goes with that card, however it is paid for."""
    if state.has_player_rules:
        for rule in _discounts(state, seat, key, shifting=shifting):
            if rule.effect.once and rule.last_turn:
                state.lasting.remove(rule)


def arrive(state: State, seat: Seat, card: Card, *, exerted: bool = False) -> Ref:
    """A card in `playing` has been paid for: it enters play, or begins to resolve."""
    definition = state.defs[card.key]
    use_discounts(state, seat, card.key)
    if definition.type == "action":
        return _begin_action(state, seat, card, definition)
    player = state.players[seat]
    player.playing.cards.remove(card)
    piece = state.new_piece(card.id, card.key, seat, "play")
    piece.drying = definition.type == "character"
    piece.exerted = exerted and definition.type != "location"
    player.play.append(piece)
    state.report("entered", piece, exerted=piece.exerted)
    if state.has_statics or definition.traits.standing:
        refresh(state)
    _finish_entering(state, piece)
    return piece.ref()


def shift(state: State, seat: Seat, card: Card, base: Piece) -> None:
    """LC-68: the new card takes over all that the lower one had, except its text."""
    use_discounts(state, seat, card.key, shifting=True)
    state.players[seat].playing.cards.remove(card)
    onto = {"card": base.key, "id": base.id}
    for lasting in state.lasting:
        if lasting.piece == base.id:
            lasting.piece = card.id
    visited = board.visit_mark(base, "")
    base.under += (Card(base.id, base.key, seat),)
    base.id, base.key = card.id, card.key
    state.used += [
        board.visit_mark(base, mark.removeprefix(visited))
        for mark in state.used
        if mark.startswith(visited)
    ]
    restore(state, base)
    refresh(state)
    state.report("shifted", base, onto=onto)
    fire(state, "on_shift", base)
    _finish_entering(state, base)


def _finish_entering(state: State, piece: Piece) -> None:
    if state.watched & EVENT_BITS["on_enter"]:
        template = Scope(piece.owner, piece.ref(), piece.ref(), player=piece.owner)
        for ability, scope in listeners(state, Occasion("on_enter", template, piece)):
            for effect in ability.effects:
                _enter_with(state, scope, effect, piece)
    if piece.flags & BODYGUARD and not piece.exerted and piece.type == "character":
        state.held = piece.id
        state.ask("enter", piece.owner)
    else:
        fire(state, "on_play", piece)


def _enter_with(state: State, scope: Scope, effect: Effect, piece: Piece) -> None:
    if effect.do == "exert" and piece.type != "location":
        piece.exerted = True
        state.report("exerted", piece)
    elif effect.do == "put_damage" and piece.type != "item":
        board.put_damage(state, piece, max(measure(state, scope, effect.amount), 0))


def _begin_action(state: State, seat: Seat, card: Card, definition: LorcanaCard) -> Ref:
    piece = state.new_piece(card.id, card.key, seat, "playing")
    fire(state, "on_play", piece, bound_for="discard")
    scope = Scope(seat, piece.ref(), player=seat)
    effects = tuple(
        effect
        for ability in definition.abilities
        if ability.trigger == "on_play" and holds(state, scope, ability.condition)
        for effect in effects_of(ability)
    )
    task = new_task(state, scope, effects)
    task.then = "discard"
    # It must not disturb the cards that the effect which played it is still looking at.
    state.tasks.insert(0 if state.players[seat].looked_at.cards else len(state.tasks), task)
    return Ref(card.id, card.key, seat, "discard")


def finish_action(state: State, source: Ref) -> None:
    """LC-28, unless the Action has put itself somewhere else."""
    player = state.players[source.owner]
    if card := player.playing.find(source.id):
        zones.move(state, card, player.playing, player.discard)
        state.emit("resolved", seat=source.owner, card=source.key, id=source.id)
