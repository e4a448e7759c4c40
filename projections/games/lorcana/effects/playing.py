"""Playing a card: from where it is announced to its arrival."""

from projections.games.kit import zones
from projections.games.kit.viewers import EVERYONE, Seat
from projections.games.kit.zones import Card
from projections.games.lorcana.cards import BODYGUARD, EVENT_BITS, LorcanaCard
from projections.games.lorcana.cards.vocabulary import Effect
from projections.games.lorcana.effects import board, costs, damage, stacks
from projections.games.lorcana.effects.lasting import refresh
from projections.games.lorcana.effects.queries import holds, measure
from projections.games.lorcana.effects.triggers import (
    Occasion,
    effects_of,
    fire,
    listeners,
    new_task,
)
from projections.games.lorcana.state import Happening, Piece, Ref, Scope, State, listed_card


def take_up(state: State, seat: Seat, card_id: str, source: str) -> Card:
    """Lift one of a player's cards, face up. From a public place it comes as a new card."""
    if source == "under":
        card = stacks.take_face_up(state, card_id)
    else:
        zone = state.zone(seat, source)
        card = zones.take(state, zone, listed_card(zone, card_id), EVERYONE)
    if source in ("discard", "under"):
        card.id = state.new_id()
    return card


def announce(state: State, seat: Seat, card_id: str, source: str, *, free: bool) -> Card:
    card = take_up(state, seat, card_id, source)
    zones.put(state, state.players[seat].playing, card)
    where = {"source": source} if source in ("discard", "under") and state.rules > 1 else {}
    state.emit("played", seat=seat, card=card.key, id=card.id, free=free, **where)
    if source == "discard":
        board.left_discard(state, card.key, seat)
        state.record(Happening("on_play_from_discard", seat, card.id, card.key))
    state.paid = 0
    return card


def ask_payment(state: State, seat: Seat, card: Card, *, exerted: bool = False) -> None:
    state.held, state.enters_exerted = card.id, exerted
    if costs.has_choice(state, seat, card):
        state.ask("payment", seat)
    else:
        pay_ink(state, seat, card)


def pay_ink(state: State, seat: Seat, card: Card) -> None:
    state.paid = costs.ink_cost(state, seat, card)
    if state.rules > 1:
        state.paid = min(state.paid, state.players[seat].ready_ink)
    board.pay_ink(state, seat, state.paid)
    arrive(state, seat, card, exerted=state.enters_exerted)


def arrive(state: State, seat: Seat, card: Card, *, exerted: bool = False) -> Ref:
    """A card in `playing` has been paid for: it enters play, or begins to resolve."""
    definition = state.defs[card.key]
    costs.use_discounts(state, seat, card.key)
    if definition.type == "action":
        return begin_action(state, seat, card, definition)
    player = state.players[seat]
    player.playing.cards.remove(card)
    piece = state.new_piece(card.id, card.key, seat, "play")
    piece.drying = definition.type == "character"
    piece.exerted = exerted and definition.type != "location"
    player.play.append(piece)
    state.report("entered", piece, exerted=piece.exerted)
    if state.has_statics or definition.traits.standing:
        refresh(state)
    finish_entering(state, piece)
    return piece.ref()


def enter_as_told(state: State, piece: Piece) -> None:
    """Apply the abilities that say how a card enters play."""
    template = Scope(piece.owner, piece.ref(), piece.ref(), player=piece.owner)
    for ability, scope, mark in listeners(state, Occasion("on_enter", template, piece)):
        if mark:
            state.used.append(mark)
        for effect in ability.effects:
            _enter_with(state, scope, effect, piece)


def finish_entering(state: State, piece: Piece) -> None:
    if state.watched & EVENT_BITS["on_enter"]:
        enter_as_told(state, piece)
    if piece.flags & BODYGUARD and not piece.exerted and piece.type == "character":
        state.held = piece.id
        state.ask("enter", piece.owner)
    else:
        fire_play(state, piece)


def fire_play(state: State, piece: Piece, bound_for: str | None = None) -> None:
    """Since rules 2, the event's amount is the ink paid."""
    fire(state, "on_play", piece, amount=state.paid * (state.rules > 1), bound_for=bound_for)


def _enter_with(state: State, scope: Scope, effect: Effect, piece: Piece) -> None:
    if effect.do == "exert" and piece.type != "location":
        piece.exerted = True
        state.report("exerted", piece)
    elif effect.do == "put_damage" and piece.type != "item":
        damage.mark(state, piece, max(measure(state, scope, effect.amount), 0))
    elif effect.do == "put_top_under":
        stacks.add_from_deck(state, piece, measure(state, scope, effect.amount), piece.owner)


def begin_action(state: State, seat: Seat, card: Card, definition: LorcanaCard) -> Ref:
    piece = state.new_piece(card.id, card.key, seat, "playing")
    fire_play(state, piece, "discard")
    scope = Scope(seat, piece.ref(), player=seat)
    effects = tuple(
        effect
        for ability in definition.abilities
        if ability.trigger == "on_play" and ability.zone == "play"
        if holds(state, scope, ability.condition)
        for effect in effects_of(ability)
    )
    task = new_task(state, scope, effects)
    task.then = "discard"
    if state.rules > 1:
        # LC-84: it waits for the effect that played it.
        state.tasks.insert(0, task)
        return piece.ref()
    # It must not disturb the cards that the effect which played it is still looking at.
    state.tasks.insert(0 if state.players[seat].looked_at.cards else len(state.tasks), task)
    return Ref(card.id, card.key, seat, "discard")


def finish_action(state: State, source: Ref) -> None:
    """LC-28, unless the Action has put itself somewhere else."""
    zone = state.players[source.owner].playing
    if card := zone.find(source.id):
        board.add_to_discard(state, zones.take(state, zone, card))
        state.emit("resolved", seat=source.owner, card=source.key, id=source.id)
