"""Announcing events, and putting the abilities that they set off in the bag."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from projections.games.kit.viewers import Seat
from projections.games.lorcana.cards import EVENT_BITS
from projections.games.lorcana.engine.lasting import refresh, rules_on
from projections.games.lorcana.engine.queries import holds, matches
from projections.games.lorcana.state import (
    MOST_BAG_ENTRIES,
    Happening,
    Piece,
    Ref,
    Scope,
    State,
    Step,
    Task,
)
from projections.games.lorcana.vocabulary import (
    PLAYER_EVENTS,
    Ability,
    Count,
    Effect,
    Filter,
    Target,
)

#: LC-59
SUPPORT_ABILITY = Ability(
    "on_quest",
    (
        Effect(
            "modify", Target("chosen", Filter(types=("character",), other=True)), Count("strength")
        ),
    ),
    optional=True,
)


def abilities_of(state: State, piece: Piece) -> tuple[Ability, ...]:
    return state.defs[piece.key].abilities + piece.granted


def steps_for(effects: tuple[Effect, ...], seat: Seat) -> list[Step]:
    return [Step(effect, seat) for effect in reversed(effects)]


def effects_of(ability: Ability) -> tuple[Effect, ...]:
    return (Effect("may", effects=ability.effects),) if ability.optional else ability.effects


def new_task(state: State, scope: Scope, effects: tuple[Effect, ...]) -> Task:
    state.tasks_made += 1
    return Task(f"t{state.tasks_made}", scope.seat, scope, steps_for(effects, scope.seat))


def add_to_bag(state: State, ability: Ability, scope: Scope) -> None:
    if len(state.bag) > 2 * MOST_BAG_ENTRIES:
        # Far more are waiting than can ever resolve (LC-G12).
        return
    task = new_task(state, scope, effects_of(ability))
    task.ability = ability
    state.bag.append(task)
    state.emit("triggered", seat=scope.seat, card=scope.source.key, entry=task.id)


def once_mark(piece_id: str, index: int) -> str:
    return f"{piece_id}#{index}"


class Occasion(NamedTuple):
    """An event, with its cards as they are while it happens."""

    event: str
    #: What the words of an ability that it sets off will refer to.
    template: Scope
    subject: Piece | None = None
    partner: Piece | None = None


def _answers(state: State, ability: Ability, scope: Scope, occasion: Occasion) -> bool:
    who = ability.player or ("you" if ability.trigger in PLAYER_EVENTS else "anyone")
    if who != "anyone" and (scope.player == scope.seat) != (who == "you"):
        return False
    subject, partner = occasion.subject, occasion.partner
    if subject and ability.subject and not matches(state, scope, subject, ability.subject):
        return False
    if ability.partner and not (partner and matches(state, scope, partner, ability.partner)):
        return False
    if ability.condition is None:
        return True
    if subject is not None:
        # A card that is about to leave play is judged as it still stands.
        source = subject.ref() if scope.source.id == subject.id else scope.source
        scope = replace(scope, source=source, subject=subject.ref())
    return holds(state, scope, ability.condition)


def listeners(state: State, occasion: Occasion) -> Iterator[tuple[Ability, Scope]]:
    """The abilities of cards in play that an event sets off."""
    event, template, subject, _ = occasion
    bit = EVENT_BITS[event]
    own = [subject] if subject and subject.zone == "play" else []
    for piece in state.pieces() if state.watched & bit else own:
        is_subject = piece is subject
        if not (is_subject or piece.granted or state.defs[piece.key].traits.watched & bit):
            continue
        for index, ability in enumerate(abilities_of(state, piece)):
            if ability.trigger != event or not (is_subject or ability.watches_others):
                continue
            source = template.source if is_subject else piece.ref()
            scope = replace(template, seat=piece.owner, source=source)
            if _answers(state, ability, scope, occasion) and _first_use(
                state, ability, piece, index
            ):
                yield ability, scope


def _first_use(state: State, ability: Ability, piece: Piece, index: int) -> bool:
    if not ability.once_per_turn:
        return True
    mark = once_mark(piece.id, index)
    if mark in state.used:
        return False
    state.used.append(mark)
    return True


def _announce(state: State, occasion: Occasion) -> None:
    event, template = occasion.event, occasion.template
    for ability, scope in listeners(state, occasion):
        add_to_bag(state, ability, scope)
    if not state.has_player_rules:
        return
    for rule in (*rules_on(state, 0, "whenever"), *rules_on(state, 1, "whenever")):
        delayed = rule.effect.ability
        if delayed is None or delayed.trigger != event or not delayed.watches_others:
            continue
        scope = replace(template, seat=rule.scope.seat, source=rule.scope.source, it=rule.scope.it)
        if _answers(state, delayed, scope, occasion):
            add_to_bag(state, delayed, scope)
            if rule.effect.once:
                state.lasting.remove(rule)


def fire(
    state: State,
    event: str,
    subject: Piece,
    partner: Piece | None = None,
    *,
    by: Seat | None = None,
    amount: int = 0,
    bound_for: str | None = None,
) -> None:
    """Announce a card's event. A card about to leave play says which zone it is `bound_for`."""
    state.record(Happening(event, subject.owner, subject.id, subject.key))
    if state.volatile:
        refresh(state)
    if (
        event in state.defs[subject.key].traits.own_events
        or state.watched & EVENT_BITS[event]
        or subject.granted
    ):
        ref = Ref(subject.id, subject.key, subject.owner, bound_for or subject.zone)
        player = subject.owner if by is None else by
        other = partner.ref() if partner else None
        if other is not None and event == "on_banishes":
            other = replace(other, zone="discard")
        template = Scope(player, ref, ref, other, player, amount)
        _announce(state, Occasion(event, template, subject, partner))


_NO_CARD = Ref("", "", 0, "gone")


def fire_for_player(state: State, event: str, seat: Seat, amount: int = 0) -> None:
    state.record(Happening(event, seat))
    if state.volatile:
        refresh(state)
    if state.watched & EVENT_BITS[event]:
        _announce(state, Occasion(event, Scope(seat, _NO_CARD, player=seat, that_much=amount)))
