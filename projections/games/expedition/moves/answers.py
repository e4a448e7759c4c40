"""The moves that answer a question: the moderator's calls, rolls, Edge cards, saves, interludes."""

from functools import lru_cache

from projections.games.expedition.cards import Ability, Attack, Consumable, Heal
from projections.games.expedition.effects import abilities, aftermath, combat, opposition, rolls
from projections.games.expedition.moves import turn
from projections.games.expedition.moves.moments import (
    UNAIDED_SAVE,
    mistimed,
    move,
    offered,
    with_choices,
)
from projections.games.expedition.state import State
from projections.games.kit.moves import Candidates, Objection
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat

_PENALTIES = (0, 1, 2)
_DIFFICULTY_LEEWAY = 2
_NOT_ASKED = mistimed(turn=Objection("EX-G16", "You answer only when an ally asks for cover."))
_NO_ROLL = Objection("EX-G10", "Chits are spent just after a roll of yours, while a die fails.")
_NO_EDGE_CARD = Objection("EX-35", "An Edge Feat waits for an Edge card.")
_NOTHING_BEGUN = Objection("EX-G13", "First use a spell, potion or Feat that takes a target.")
_DEAD = Objection("EX-58", "Healing does nothing for the dead.")
_NOT_FOR_INTERLUDES = turn.about_ability("EX-G9", "is no healing spell or potion")
_NO_PATIENT = turn.about_ability("EX-G24", "has nobody to work on")


def _variants(state: State, _: Seat) -> list[str]:
    return [variant.name for variant in state.ahead[0].variants]


@move("begin_combat", "encounter", among=offered("encounter", "variant", _variants))
def _begin_combat(state: State, seat: Seat, action: Action) -> None:
    combat.begin(state, action["variant"])


@move("set_penalty", "penalty", among=offered("penalty", "amount", lambda *_: _PENALTIES, int))
def _set_penalty(state: State, seat: Seat, action: Action) -> None:
    hero = state.hero(state.current_turn().seat)
    hero.improvised = action["amount"]
    state.emit("penalty_set", seat=hero.seat, amount=action["amount"])


@lru_cache
def _tests(skills: tuple[str, ...], base: int) -> list[Action]:
    difficulties = range(base - _DIFFICULTY_LEEWAY, base + _DIFFICULTY_LEEWAY + 1)
    return [{"skill": skill, "difficulty": each} for skill in skills for each in difficulties]


_TESTS = offered("test", None, lambda state, _: _tests(*state.terms_of(state.subject)), dict)


@move("set_test", "test", among=_TESTS)
def _set_test(state: State, seat: Seat, action: Action) -> None:
    hero = state.hero(state.current_turn().seat)
    state.emit("skill_set", seat=hero.seat, skill=action["skill"])
    rating = state.sheet(hero).skills.rating(action["skill"])
    rolls.begin_test(state, hero, "maneuver", action["difficulty"], rating)


_ABLE = offered("enemy_target", "character", lambda state, _: state.able_seats(), int)


@move("enemy_target", "enemy_target", among=_ABLE)
def _enemy_target(state: State, seat: Seat, action: Action) -> None:
    opposition.aim(state, action["character"])


@move("commit", "cover", mistimed=_NOT_ASKED)
def _commit(state: State, seat: Seat, action: Action) -> None:
    state.committed = seat
    state.emit("committed", seat=seat)


@move("refuse", "cover", mistimed=_NOT_ASKED)
def _refuse(state: State, seat: Seat, action: Action) -> None:
    state.emit("cover_refused", seat=seat)


def _targets(state: State, seat: Seat) -> list[Seat] | list[str]:
    return abilities.targets(state, seat, state.ability(state.subject))


def _not_a_target(state: State, _: Seat, action: Action) -> Objection:
    effect = state.ability(state.subject).effect
    dead = [hero.seat for hero in state.heroes if hero.status == "dead"]
    if isinstance(effect, Heal) and action["target"] in dead:
        return _DEAD
    rule = {Heal: "EX-G13", Attack: "EX-22"}.get(type(effect), "EX-G24")
    return with_choices(rule, "That is not a valid target.")


_TARGETS = Candidates(_targets, "target", _not_a_target, lambda target: target)


@move("choose_target", "target", among=_TARGETS, mistimed=mistimed(turn=_NOTHING_BEGUN))
def _choose_target(state: State, seat: Seat, action: Action) -> None:
    abilities.resolve(state, state.hero(seat), state.ability(state.subject), action["target"])


def _failing_dice(state: State, _: Seat) -> list[int]:
    return [die for die, short in enumerate(state.open_roll().shortfalls()) if short > 0]


@move(
    "spend_chit",
    "chits",
    among=offered("chits", "die", _failing_dice, int),
    mistimed=mistimed(turn=_NO_ROLL, death_save=UNAIDED_SAVE),
)
def _spend_chit(state: State, seat: Seat, action: Action) -> None:
    state.open_roll().chits[action["die"]] += 1
    state.reserve -= 1
    state.emit("chit_spent", seat=seat, die=action["die"], reserve=state.reserve)
    rolls.offer_chits(state)


@move("accept_roll", "chits", mistimed=mistimed(turn=_NO_ROLL))
def _accept_roll(state: State, seat: Seat, action: Action) -> None:
    rolls.settle(state)


@move(
    "use_edge",
    "edge",
    among=offered("edge", "feat", abilities.usable_on_edge),
    mistimed=mistimed(turn=_NO_EDGE_CARD, death_save=UNAIDED_SAVE),
)
def _use_edge(state: State, seat: Seat, action: Action) -> None:
    state.queue = []
    abilities.use(state, state.hero(seat), state.ability(action["feat"]))


@move("pass_edge", "edge", mistimed=mistimed(turn=_NO_EDGE_CARD))
def _pass_edge(state: State, seat: Seat, action: Action) -> None:
    state.emit("edge_passed", seat=seat)
    combat.offer_edge(state)


@move("throw", "death_save", among=offered("death_save", "sign", lambda *_: aftermath.SIGNS))
def _throw(state: State, seat: Seat, action: Action) -> None:
    aftermath.throw(state, seat, action["sign"])


@move("choose_fate", "fate", among=offered("fate", "fate", lambda *_: aftermath.FATES))
def _choose_fate(state: State, seat: Seat, action: Action) -> None:
    aftermath.meet_fate(state, state.hero(seat), action["fate"], action.get("last_words", ""))


def _rites_last(state: State, seat: Seat) -> list[Ability]:
    return sorted(state.held_by(seat), key=lambda ability: ability.trigger == "interlude")


def _unusable_in_interlude(state: State, seat: Seat, ability: Ability) -> Objection | None:
    if state.hero(seat).charges.get(ability.id) == 0:
        return turn.NO_CHARGE
    heals = isinstance(ability, Consumable) and isinstance(ability.effect, Heal)
    if not heals and ability.trigger != "interlude":
        return _NOT_FOR_INTERLUDES
    if ability.chits > state.reserve:
        return turn.TOO_FEW_CHITS
    return None if abilities.targets(state, seat, ability) else _NO_PATIENT


@move(
    "use",
    "interlude",
    among=Candidates(_rites_last, "ability", turn.NOT_HELD),
    unless=_unusable_in_interlude,
    from_hand=True,
)
def _use_in_interlude(state: State, seat: Seat, action: Action) -> None:
    abilities.use(state, state.hero(seat), state.ability(action["ability"]))


@move("finish_interlude", "interlude")
def _finish_interlude(state: State, seat: Seat, action: Action) -> None:
    state.queue.pop(0)
    state.emit("interlude_finished", seat=seat)
