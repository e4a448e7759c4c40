"""The legal actions at each step."""

from collections.abc import Callable, Sequence

from projections.games.expedition import abilities
from projections.games.expedition.aftermath import FATES, SIGNS
from projections.games.expedition.cards import SKILLS
from projections.games.expedition.state import IMPROVISE, MODERATOR, Hero, State, Turn
from projections.games.kit.effects import Vocabulary
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat

PENALTIES = (0, 1, 2)
DIFFICULTY_LEEWAY = 2
_IMPROVISE_DIFFICULTY = 9
_STEPS = Vocabulary[Callable[[State], list[Action]]]()


def waiting_on(state: State) -> Sequence[Seat]:
    if state.result is not None:
        return ()
    if state.step == "death_save":
        return [seat for seat in (MODERATOR, state.asked) if seat not in state.throws]
    return (state.asked,)


def actions(state: State) -> list[Action]:
    """The same for both seats of a Death Save, the only step that has two."""
    return _STEPS[state.step](state) if state.step else []


def terms_of(state: State, approach: str) -> tuple[Sequence[str], int]:
    """The Skills that an approach allows, and its base Difficulty (EX-G18)."""
    if approach == IMPROVISE:
        return SKILLS, _IMPROVISE_DIFFICULTY
    listed = state.approach(approach)
    return listed.skills, listed.difficulty


@_STEPS.word("turn")
def _turn(state: State) -> list[Action]:
    turn = state.current_turn()
    hero = state.hero(turn.seat)
    found = [] if turn.main_used else _main_actions(state, hero, turn)
    if turn.simple_left:
        found += _simple_actions(state, hero)
    if not turn.moved:
        found.append({"type": "move"})
    if state.committed != hero.seat:
        found.append({"type": "end_turn"})
    return found


def _main_actions(state: State, hero: Hero, turn: Turn) -> list[Action]:
    """The main actions, and the ways to hand one on or prepare it."""
    foes = [foe.id for foe in state.foes if foe.wounds]
    found: list[Action] = [{"type": "attack", "mode": "melee", "enemy": foe} for foe in foes]
    if abilities.may_attack(state, hero, "ranged"):
        found += [{"type": "attack", "mode": "ranged", "enemy": foe} for foe in foes]
    found += [{"type": "use", "ability": a.id} for a in abilities.usable_in_turn(state, hero)]
    if state.committed == hero.seat:
        return found
    found += [{"type": "maneuver", "approach": key} for key in (*state.approaches, IMPROVISE)]
    allies = [seat for seat in state.able_seats() if seat != hero.seat]
    if state.committed is None:
        found += [{"type": "request_cover", "ally": a} for a in allies if a not in turn.asked]
    if turn.fresh and any(state.abilities(hero, "turn_start")):
        found += [{"type": "teamwork", "ally": ally} for ally in allies]
    return found


def _simple_actions(state: State, hero: Hero) -> list[Action]:
    assert state.scene is not None
    found: list[Action] = [{"type": "interact", "prop": prop} for prop in state.scene.props]
    if hero.weapon == "stowed":
        found.append({"type": "ready_weapon"})
    if state.scene.loose_weapon and not hero.armed:
        found.append({"type": "grab_weapon"})
    return found


@_STEPS.word("encounter")
def _encounter(state: State) -> list[Action]:
    return [{"type": "begin_combat", "variant": v.name} for v in state.ahead[0].variants]


@_STEPS.word("penalty")
def _penalty(state: State) -> list[Action]:
    return [{"type": "set_penalty", "amount": amount} for amount in PENALTIES]


@_STEPS.word("cover")
def _cover(state: State) -> list[Action]:
    return [{"type": "commit"}, {"type": "refuse"}]


@_STEPS.word("target")
def _target(state: State) -> list[Action]:
    targets = abilities.targets(state, state.hero(state.asked), state.ability(state.subject))
    return [{"type": "choose_target", "target": target} for target in targets]


@_STEPS.word("test")
def _test(state: State) -> list[Action]:
    skills, base = terms_of(state, state.subject)
    return [
        {"type": "set_test", "skill": skill, "difficulty": difficulty}
        for skill in skills
        for difficulty in range(base - DIFFICULTY_LEEWAY, base + DIFFICULTY_LEEWAY + 1)
    ]


@_STEPS.word("chits")
def _chits(state: State) -> list[Action]:
    shortfalls = enumerate(state.open_roll().shortfalls())
    spends = [{"type": "spend_chit", "die": die} for die, short in shortfalls if short > 0]
    return [*spends, {"type": "accept_roll"}]


@_STEPS.word("edge")
def _edge(state: State) -> list[Action]:
    feats = abilities.usable_on_edge(state, state.hero(state.asked))
    return [*({"type": "use_edge", "feat": feat.id} for feat in feats), {"type": "pass_edge"}]


@_STEPS.word("enemy_target")
def _enemy_target(state: State) -> list[Action]:
    return [{"type": "enemy_target", "character": seat} for seat in state.able_seats()]


@_STEPS.word("death_save")
def _death_save(state: State) -> list[Action]:
    return [{"type": "throw", "sign": sign} for sign in SIGNS]


@_STEPS.word("fate")
def _fate(state: State) -> list[Action]:
    return [{"type": "choose_fate", "fate": fate} for fate in FATES]


@_STEPS.word("interlude")
def _interlude(state: State) -> list[Action]:
    usable = abilities.usable_in_interlude(state, state.hero(state.asked))
    return [*({"type": "use", "ability": a.id} for a in usable), {"type": "finish_interlude"}]
