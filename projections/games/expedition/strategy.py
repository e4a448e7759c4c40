"""Rules of thumb for bots. A score of 1 is worth about one point of damage."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from math import comb
from operator import itemgetter

from msgspec.structs import replace

from projections.games.expedition.cards import (
    STANDARD,
    Ability,
    AddChits,
    Attack,
    AttackMode,
    Enemy,
    EnemyAttack,
    Heal,
    OppositionCard,
    RaiseDead,
    StayDeath,
)
from projections.games.expedition.effects import abilities
from projections.games.expedition.effects.rolls import DICE, SIDES, attack_damage, attack_modifier
from projections.games.expedition.state import IMPROVISE, Foe, Hero, Roll, State
from projections.games.kit.effects import Vocabulary
from projections.games.kit.state import Action

_CHIT = 0.3
_WOUND = 0.45
_WAKING = 2.5
_FIRST = 20.0
_DEFAULT_PENALTY = 1
TYPICAL_RATING = 2
_FATES = {"die": 0.0, "dying": 0.5, "shadowed": 2.0}


@cache
def odds(needed: int) -> tuple[float, ...]:
    """The chance of each number of successes, where a die must show `needed` or more."""
    chance = min(1.0, max(0.0, (SIDES + 1 - needed) / SIDES))
    return tuple(comb(DICE, n) * chance**n * (1 - chance) ** (DICE - n) for n in range(DICE + 1))


@cache
def _harm(attack: EnemyAttack) -> float:
    chances = odds(attack.difficulty - TYPICAL_RATING)
    damage = attack.damage + (1.5 if attack.plus else 0.0)
    return sum(chance * max(0, damage - n) for n, chance in enumerate(chances))


def card_threat(card: OppositionCard, able: int) -> float:
    if isinstance(card.effect, EnemyAttack):
        return _harm(card.effect) * (able if card.target == "all_characters" else 1)
    return 0.7


def threat(enemy: Enemy, able: int) -> float:
    """The damage that an enemy deals in one pass of the deck."""
    return sum([card_threat(card, able) for card in enemy.cards])


class Appraisal:
    """What a position's choices are worth to the party. It remembers what it has worked out."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.hero = state.hero(state.asked)
        self._strikes: dict[tuple[int, str, int], dict[str, float]] = {}
        self._urgency: list[tuple[Foe, float]] = []

    def urgency(self) -> list[tuple[Foe, float]]:
        """Each standing enemy's threat for the effort of felling it; 1 for the most urgent."""
        if not self._urgency:
            state, able = self.state, len(self.state.able_seats())
            foes = [foe for foe in state.foes if foe.wounds]
            raw = [threat(state.enemy(f.card), able) / (f.wounds + 0.5) + 0.01 for f in foes]
            self._urgency = [(f, 0.4 + 0.6 * r / max(raw)) for f, r in zip(foes, raw, strict=True)]
        return self._urgency

    def strikes(self, hero: Hero, mode: AttackMode, bonus: int = 0) -> dict[str, float]:
        """The worth of this attack on each enemy."""
        key = (hero.seat, mode, bonus)
        if key not in self._strikes:
            state = self.state
            damages = [attack_damage(state, hero, mode, n, bonus) for n in range(DICE + 1)]
            modifier = attack_modifier(state, hero, mode) + min(state.reserve, 4) // 2
            worths = self._strikes[key] = {}
            for foe, urgency in self.urgency():
                outcomes = zip(odds(foe.difficulty - modifier), damages, strict=True)
                worths[foe.id] = urgency * sum([p * _blow(foe, dealt) for p, dealt in outcomes])
        return self._strikes[key]

    def best(self, hero: Hero, mode: AttackMode, bonus: int = 0) -> float:
        return max(self.strikes(hero, mode, bonus).values())

    def best_shot(self, hero: Hero) -> float:
        """The best ranged attack, spells included, supposing a front line."""
        spells = [
            self.best(hero, "ranged", ability.effect.bonus) - self.cost(ability)
            for ability in self.state.abilities(hero, "main_action")
            if isinstance(ability.effect, Attack) and ability.effect.mode == "ranged"
        ]
        return max([self.best(hero, "ranged"), *spells])

    @cached_property
    def easiest_maneuver(self) -> tuple[str, int]:
        """An approach, and what its dice must show in the default moderator's test."""
        ratings, needs = self.state.sheet(self.hero).skills, []
        for approach in (*self.state.approaches, IMPROVISE):
            skills, difficulty = self.state.terms_of(approach)
            needs.append((approach, difficulty - ratings.rating(skills[0])))
        return min(needs, key=itemgetter(1))

    def cost(self, ability: Ability) -> float:
        """A charge is worth keeping while combats lie ahead."""
        keeping = 0.1 + 0.25 * len(self.state.ahead) if ability.charges else 0.0
        return _CHIT * ability.chits + keeping

    def on_target(self, ability: Ability, target: int | str) -> float:
        match ability.effect, target:
            case Attack(mode, bonus), str(foe_id):
                return self.strikes(self.hero, mode, bonus)[foe_id]
            case AddChits(amount), _:
                return _CHIT * amount
            case Heal(amount), int(seat):
                return self._healing(self.state.hero(seat), amount)
            case StayDeath() | RaiseDead(), _:
                return _WAKING
        return 0.0

    def _healing(self, patient: Hero, amount: int) -> float:
        if patient.status == "dying":
            return 0.0
        healed = min(amount, patient.max_wounds - patient.wounds)
        waking = 0.0 if patient.wounds else _WAKING
        waste = 0.0 if self.state.acting else _WOUND * (amount - healed)
        return _WOUND * healed - waste + waking + 0.3 / (patient.wounds + 1) * bool(healed)

    def of_ability(self, ability: Ability) -> float:
        targets: Sequence[int | str] = abilities.targets(self.state, self.hero.seat, ability)
        return max([self.on_target(ability, target) for target in targets]) - self.cost(ability)

    def of_roll(self, roll: Roll, successes: int) -> float:
        if roll.test == "defense":
            taken = min(max(0, roll.damage - successes), self.hero.wounds)
            return -_WOUND * 1.5 * taken - (_WAKING if taken == self.hero.wounds else 0.0)
        if roll.test == "melee" or roll.test == "ranged":
            dealt = attack_damage(self.state, self.hero, roll.test, successes, roll.damage)
            return _blow(self.state.foes[roll.target], dealt)
        return 0.0


def _blow(foe: Foe, damage: int) -> float:
    return foe.wounds + 1.0 if damage >= foe.wounds else damage


_RATERS = Vocabulary[Callable[[Appraisal, Action], float]]()
_FLAT = {"move": -1.0, "interact": -1.0}


def rate_actions(state: State, actions: Sequence[Action]) -> list[float]:
    if state.step in ("encounter", "penalty", "test", "enemy_target", "death_save"):
        return default_scores(state, actions)
    appraisal = Appraisal(state)
    return [
        _RATERS[kind](appraisal, action) if kind in _RATERS else _FLAT.get(kind, 0.0)
        for action in actions
        for kind in (action["type"],)
    ]


def default_scores(state: State, actions: Sequence[Action]) -> list[float]:
    """The default moderator. Targets and throws all tie, so they are chosen at random."""
    wanted: Action = {}
    if state.step == "encounter":
        names = [action["variant"] for action in actions]
        wanted = {"variant": STANDARD if STANDARD in names else names[0]}
    elif state.step == "penalty":
        wanted = {"amount": _DEFAULT_PENALTY}
    elif state.step == "test":
        skills, base = state.terms_of(state.subject)
        wanted = {"skill": skills[0], "difficulty": base}
    return [_FIRST if wanted.items() <= action.items() else 0.0 for action in actions]


@_RATERS.word("attack")
def _attack(appraisal: Appraisal, action: Action) -> float:
    return 0.1 + appraisal.strikes(appraisal.hero, action["mode"])[action["enemy"]]


@_RATERS.word("maneuver")
def _maneuver(appraisal: Appraisal, action: Action) -> float:
    """Approaches differ only in their odds, so none but the easiest is worth a thought."""
    approach, needed = appraisal.easiest_maneuver
    if action["approach"] != approach:
        return -1.0
    return _CHIT * sum([chits * chance for chits, chance in enumerate(odds(needed))])


@_RATERS.word("use")
def _use(appraisal: Appraisal, action: Action) -> float:
    state = appraisal.state
    ability = state.ability(action["ability"])
    if state.phase == "interlude" and not state.ahead and isinstance(ability.effect, Heal):
        return -1.0
    return 0.1 + appraisal.of_ability(ability)


@_RATERS.word("choose_target")
def _choose_target(appraisal: Appraisal, action: Action) -> float:
    return appraisal.on_target(appraisal.state.ability(appraisal.state.subject), action["target"])


@_RATERS.word("use_edge")
def _use_edge(appraisal: Appraisal, action: Action) -> float:
    return appraisal.of_ability(appraisal.state.ability(action["feat"])) - _CHIT


@_RATERS.word("ready_weapon")
@_RATERS.word("stow_weapon")
def _change_grip(appraisal: Appraisal, action: Action) -> float:
    """A weapon belongs in hand, unless Feats make an unarmed blow the harder one."""
    state, hero = appraisal.state, appraisal.hero
    is_better_unarmed = False
    if state.abilities(hero, "static"):
        grips = [replace(hero, weapon=weapon, improvised=None) for weapon in ("stowed", "ready")]
        unarmed, armed = (attack_damage(state, grip, "melee", DICE, 0) for grip in grips)
        is_better_unarmed = unarmed > armed
    return _FIRST if is_better_unarmed == (action["type"] == "stow_weapon") else -1.0


@_RATERS.word("grab_weapon")
def _grab_weapon(appraisal: Appraisal, action: Action) -> float:
    hero = appraisal.hero
    capped = attack_damage(appraisal.state, hero, "melee", DICE, 0) < DICE
    return _FIRST if hero.weapon == "lost" and capped else -1.0


@_RATERS.word("request_cover")
def _request_cover(appraisal: Appraisal, action: Action) -> float:
    """Worth the shot that it allows, a little more or less as the ally gains or loses by it."""
    shot = appraisal.best_shot(appraisal.hero)
    gain = _cover_gain(appraisal, appraisal.hero, appraisal.state.hero(action["ally"]))
    return 0.1 + shot + 0.01 * gain if gain > 0 else -0.5


@_RATERS.word("commit")
def _commit(appraisal: Appraisal, action: Action) -> float:
    state = appraisal.state
    return _cover_gain(appraisal, state.hero(state.active), appraisal.hero)


def _cover_gain(appraisal: Appraisal, shooter: Hero, guard: Hero) -> float:
    gained = appraisal.best_shot(shooter) - appraisal.best(shooter, "melee")
    if gained <= 0:
        return -0.5
    # A guard who is good in melee gives up nothing, and is the one to ask.
    melee = appraisal.best(guard, "melee")
    return gained - 0.8 * max(0.0, appraisal.best(guard, "ranged") - melee) + 0.1 * melee


@_RATERS.word("teamwork")
def _teamwork(appraisal: Appraisal, action: Action) -> float:
    return appraisal.best(appraisal.state.hero(action["ally"]), "melee") - 2 * _CHIT


@_RATERS.word("spend_chit")
def _spend_chit(appraisal: Appraisal, action: Action) -> float:
    """The best that can come of lifting this die, and then the next nearest, to a success."""
    state = appraisal.state
    roll = state.open_roll()
    shortfalls = roll.shortfalls()
    own = shortfalls.pop(action["die"])
    successes = roll.successes()
    now = appraisal.of_roll(roll, successes)
    # The more chits lie idle, the less each one is worth.
    price = _CHIT * min(1.0, 4 / state.reserve)
    best, spent = -1.0, 0
    for short in (own, *sorted(short for short in shortfalls if short > 0)):
        spent += short
        successes += 1
        if spent <= state.reserve:
            best = max(best, appraisal.of_roll(roll, successes) - now - price * spent)
    return best


@_RATERS.word("choose_fate")
def _choose_fate(appraisal: Appraisal, action: Action) -> float:
    return _FATES[action["fate"]]
