"""Watching the engine for what one card's effects do, and for what their words point to."""

import sys
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from msgspec.structs import astuple, replace

from projections.games.lorcana.cards.vocabulary import (
    ANY,
    CARD_RULES,
    CARD_VERBS,
    Ability,
    Count,
    Effect,
    Filter,
    Part,
    Target,
)
from projections.games.lorcana.effects import costs, lasting, playing, tasks
from projections.games.lorcana.effects.queries import measure, select
from projections.games.lorcana.state import Scope

_LOOKS = {"look", "look_at_theirs", "look_at_ink", "lay_out_hand"}
_NOT_REFERENCES = ("self", "all", "chosen", "random", "each")
#: These rules on players hold only for the cards that pass their filter.
_FILTERED_RULES = ("discount", "shift_discount", "forbid_play")


class _Unset(tuple):
    """Empty, as a choice of nothing is, but known not to be one."""


_UNSET = _Unset()


def _own_parts(part):
    """The parts that it reads itself, without those of the effects inside it."""
    for value in astuple(part):
        for inner in value if isinstance(value, tuple) else (value,):
            if isinstance(inner, Part) and not isinstance(inner, Effect | Ability):
                yield inner
                yield from _own_parts(inner)


def _words(part):
    """The references that one part makes."""
    match part:
        case Target(kind=kind) if kind not in _NOT_REFERENCES:
            yield kind
        case Count(of="this_way" | "that_much"):
            yield part.of
        case Filter():
            uses = {
                "it": part.it or part.named_like_it,
                "challenge_opponent": part.not_partner,
                "named": part.the_named_card,
                "players_chosen": part.side == "chosen",
                "looked_at": part.zone == "looked_at",
            }
            yield from (word for word, is_used in uses.items() if is_used)
        case Effect(by="its_player" | "players_chosen" | "that_player"):
            yield part.by


def references(owner):
    """Each word of an effect or an ability that points back, with the part that holds it."""
    return [(word, part) for part in (owner, *_own_parts(owner)) for word in _words(part)]


def _is_bound(word, part, scope, verbs):
    """Whether an event or an earlier step has given the word a meaning, if only "nothing"."""
    match word:
        case "it" | "its_location" | "its_player":
            return scope.it is not _UNSET
        case "players_chosen":
            return scope.players is not _UNSET
        case "subject" | "that_player":
            return scope.subject is not None or (word == "that_player" and "event" in verbs)
        case "challenge_opponent":
            return scope.partner is not None
        case "earlier" | "affected":
            return part.verb in verbs or any(touch.verb == part.verb for touch in scope.touched)
        case "looked_at":
            return bool(verbs & _LOOKS)
        case "named":
            return "name_card" in verbs
        case "this_way":
            return bool(verbs - {"event"})
        case "that_much":
            return "event" in verbs
    return True


def _finds_something(word, part, state, scope):
    if isinstance(part, Target):
        return bool(select(state, scope, replace(part, filter=ANY)))
    if isinstance(part, Count):
        return bool(measure(state, scope, Count(part.of)))
    return {
        "it": scope.it,
        "its_player": scope.it,
        "challenge_opponent": scope.partner,
        "named": scope.named,
        "players_chosen": scope.players,
        "looked_at": any(player.looked_at.cards for player in state.players),
        "that_player": True,
    }[word]


class Observer:
    """Follows one card at a time."""

    def follow(self, card):
        roots = [*card.abilities, *filter(None, [card.shift_cost])]
        self._owners = {
            id(part): (root, part, references(part))
            for root in roots
            for part in root.parts()
            if isinstance(part, Effect | Ability)
        }
        #: Effects that have yet to do anything, and references that have yet to find anything.
        self._awaited = {}
        for key, (root, owner, words) in self._owners.items():
            if isinstance(owner, Effect):
                self._awaited[key] = (root, f"`{owner.do}` never does anything")
            for word, part in words:
                self._awaited[key, word, id(part)] = (root, f"`{word}` never finds anything")
        self._unbound = set()
        self.new_game()

    def new_game(self):
        self._verbs = defaultdict(set)
        self._step = None

    @property
    def goals(self):
        """The abilities of which some part has not been seen to work."""
        return [root for root, _ in self._awaited.values()]

    @property
    def faults(self):
        return sorted(self._unbound) + [fault for _, fault in self._awaited.values()]

    def _reach(self, effect):
        self._awaited.pop(id(effect), None)

    def _use(self, owner, state, scope, verbs):
        for word, part in self._owners[id(owner)][2] if id(owner) in self._owners else ():
            if not _is_bound(word, part, scope, verbs):
                self._unbound.add(f"`{word}` is used before anything has bound it")
            elif _finds_something(word, part, state, scope):
                self._awaited.pop((id(owner), word, id(part)), None)

    def _is_standing(self, effect):
        root = self._owners[id(effect)][0]
        return getattr(root, "trigger", "") in ("static", "in_hand", "on_enter")

    def _stands(self, state, scope, effect):
        """An effect applies that is no step of a task, so nothing has bound a word for it."""
        if id(effect) in self._awaited and self._is_standing(effect):
            self._reach(effect)
            bare = replace(scope, it=_UNSET, players=_UNSET)
            for owner in (effect, self._owners[id(effect)][0]):
                self._use(owner, state, bare, set())

    def _before_step(self, state, task, step):
        scope, effect = task.scope, step.effect
        if task.id not in self._verbs:
            is_triggered = task.ability and task.ability.trigger != "activated"
            self._verbs[task.id] |= {"event"} if is_triggered else set()
            is_delayed = task.ability and task.ability not in state.defs[scope.source.key].abilities
            scope.it = scope.it if scope.it or is_delayed else _UNSET
            scope.players = scope.players or _UNSET
            self._use(task.ability, state, scope, self._verbs[task.id])
        if step.phase in ("new", "assigned"):
            self._use(effect, state, replace(scope, seat=step.seat), self._verbs[task.id])

    def _run_step(self, run_step, state):
        task = state.tasks[-1]
        if not task.steps:
            return run_step(state)
        step = task.steps[-1]
        effect = step.effect
        self._before_step(state, task, step)
        is_handed_on = step.phase == "new" and effect.by != "you"
        run_step(state)
        is_counted = effect.do in CARD_VERBS | CARD_RULES or effect.do in tasks.PLAYER_VERBS
        if is_handed_on or (is_counted and any(each is step for each in task.steps)):
            return None
        if is_counted or effect.do == "name_card":
            self._verbs[task.id].add(effect.do)
        if step.done or step.changed or not is_counted or effect.do == "put_back":
            self._reach(effect)
        return None

    def _change(self, change, state, scope, effect, piece, amount):
        if amount:
            self._stands(state, scope, effect)
        change(state, scope, effect, piece, amount)

    def _rules_on(self, rules_on, state, seat, verb):
        rules = rules_on(state, seat, verb)
        for rule in rules if verb not in _FILTERED_RULES else ():
            self._stands(state, rule.scope, rule.effect)
        return rules

    def _rules_for(self, rules_for, state, *others):
        rules = rules_for(state, *others)
        for rule in rules:
            if rule.amount:
                self._stands(state, rule.scope, rule.effect)
        return rules

    def _own_effects(self, own_effects, state, seat, card, *verbs):
        for effect in own_effects(state, seat, card, *verbs):
            scope = Scope(seat, state.new_piece(card.id, card.key, seat, "gone").ref())
            if effect.do == "grant" or measure(state, scope, effect.amount):
                self._stands(state, scope, effect)
            yield effect

    def _enter_with(self, enter_with, state, scope, effect, piece):
        self._stands(state, scope, effect)
        enter_with(state, scope, effect, piece)


def _through(watcher, function):
    return lambda *arguments: watcher(function, *arguments)


@contextmanager
def observing():
    """An `Observer` that the engine's own functions report to."""
    observer = Observer()
    watched = {
        tasks.run_step: observer._run_step,
        lasting.rules_on: observer._rules_on,
        costs._rules_for: observer._rules_for,
        costs._own_effects: observer._own_effects,
        playing._enter_with: observer._enter_with,
    }
    inside = "projections.games.lorcana."
    engine = [module for name, module in sys.modules.items() if name.startswith(inside)]
    changes = {verb: _through(observer._change, each) for verb, each in lasting._CHANGES.items()}
    with ExitStack() as patches:
        patches.enter_context(patch.dict(lasting._CHANGES, changes))
        for function, watcher in watched.items():
            for module in engine:
                if getattr(module, function.__name__, None) is function:
                    wrapped = _through(watcher, function)
                    patches.enter_context(patch.object(module, function.__name__, wrapped))
        yield observer
