"""Announcing events, and putting the abilities that they set off in the bag."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from projections.games.kit.viewers import Seat
from projections.games.lorcana.cards import EVENT_BITS, RULE_BITS
from projections.games.lorcana.cards.vocabulary import (
    PLAYER_EVENTS,
    Ability,
    Count,
    Effect,
    Filter,
    Target,
)
from projections.games.lorcana.effects.lasting import (
    catch_up,
    has_lost,
    is_used_up,
    once_mark,
    rules_on,
)
from projections.games.lorcana.effects.queries import holds, matches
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
#: LC-76
VANISH_ABILITY = Ability("on_chosen", (Effect("banish"),), name="Vanish")


def abilities_of(state: State, piece: Piece) -> tuple[Ability, ...]:
    return state.defs[piece.key].abilities + piece.granted


def steps_for(effects: tuple[Effect, ...], seat: Seat) -> list[Step]:
    return [Step(effect, seat) for effect in reversed(effects)]


def effects_of(ability: Ability) -> tuple[Effect, ...]:
    return (Effect("may", effects=ability.effects),) if ability.optional else ability.effects


def new_task(state: State, scope: Scope, effects: tuple[Effect, ...]) -> Task:
    state.tasks_made += 1
    return Task(f"t{state.tasks_made}", scope.seat, scope, steps_for(effects, scope.seat))


def costs_first(task: Task, costs: tuple[Effect, ...]) -> Task:
    task.steps += [Step(cost, task.seat, is_cost=True) for cost in reversed(costs)]
    return task


def add_to_bag(state: State, ability: Ability, scope: Scope, mark: str = "") -> None:
    if len(state.bag) > 2 * MOST_BAG_ENTRIES:
        # Far more are waiting than can ever resolve (LC-G12).
        return
    task = new_task(state, scope, effects_of(ability))
    task.ability, task.mark = ability, mark
    state.bag.append(task)
    state.emit("triggered", seat=scope.seat, card=scope.source.key, entry=task.id)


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


def _hearers(state: State, occasion: Occasion) -> list[Piece]:
    """The cards whose abilities the event may concern."""
    bit, subject = EVENT_BITS[occasion.event], occasion.subject
    own = [subject] if subject and subject.zone == "play" else []
    pieces = state.pieces() if state.watched & bit else own
    if state.watched_in_discard & bit:
        pieces += [
            subject
            if subject and subject.id == card.id
            else state.new_piece(card.id, card.key, seat, "discard")
            for seat, player in enumerate(state.players)
            for card in player.discard.cards
            if state.defs[card.key].traits.watched_in_discard & bit
        ]
    return pieces


def listeners(state: State, occasion: Occasion) -> Iterator[tuple[Ability, Scope, str]]:
    """The abilities that an event sets off, each with the mark that counts its uses."""
    event, template, subject, _ = occasion
    bit = EVENT_BITS[event]
    # A card is not yet in play to see itself played. Only "when you play this" is excepted.
    misses_itself = event == "on_play" and state.rules > 1
    for piece in _hearers(state, occasion):
        is_subject = piece is subject
        is_watching = piece.granted or state.defs[piece.key].traits.watched & bit
        if not (is_subject or is_watching or piece.zone == "discard"):
            continue
        for index, ability in enumerate(abilities_of(state, piece)):
            if ability.trigger != event or not (is_subject or ability.watches_others):
                continue
            if ability.zone != piece.zone or has_lost(piece, ability):
                continue
            if misses_itself and is_subject and ability.watches_others:
                continue
            source = template.source if is_subject else piece.ref()
            scope = replace(template, seat=piece.owner, source=source)
            mark = once_mark(piece.id, index) if ability.uses_per_turn else ""
            if not is_used_up(state, ability, mark) and _answers(state, ability, scope, occasion):
                yield ability, scope, mark


def _is_first_of_batch(state: State, scope: Scope, event: str) -> bool:
    moment = (state.stage, state.turn_actions, state.entries_resolved, state.steps_run)
    mark = once_mark(scope.source.id, f"{event}{moment}")
    if mark in state.used:
        return False
    state.used.append(mark)
    return True


def _announce(state: State, occasion: Occasion) -> None:
    event, template = occasion.event, occasion.template
    for ability, scope, mark in listeners(state, occasion):
        if ability.once_per_batch and not _is_first_of_batch(state, scope, event):
            continue
        if mark and state.rules == 1:
            # Under rules 1 a use is spent as the ability triggers, whatever comes of it.
            state.used.append(mark)
        add_to_bag(state, ability, scope, mark if state.rules > 1 else "")
    if not state.rule_bits & RULE_BITS["whenever"]:
        return
    for rule in (*rules_on(state, 0, "whenever"), *rules_on(state, 1, "whenever")):
        delayed, maker = rule.effect.ability, rule.scope
        if delayed is None or delayed.trigger != event or not delayed.watches_others:
            continue
        scope = replace(template, seat=maker.seat, source=maker.source, it=maker.it)
        if event == "challenge_end":
            scope.subject, scope.partner = maker.subject, maker.partner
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
    second = partner.id if partner else ""
    state.record(
        Happening(event, subject.owner, subject.id, subject.key, second, subject.at, amount)
    )
    if state.volatile:
        catch_up(state)
    if (
        event in state.defs[subject.key].traits.own_events
        or (state.watched | state.watched_in_discard) & EVENT_BITS[event]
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
    state.record(Happening(event, seat, amount=amount))
    if state.volatile:
        catch_up(state)
    if (state.watched | state.watched_in_discard) & EVENT_BITS[event]:
        _announce(state, Occasion(event, Scope(seat, _NO_CARD, player=seat, that_much=amount)))
