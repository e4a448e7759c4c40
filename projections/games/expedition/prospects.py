"""The party's chance of winning, judged as a turn starts."""

from collections.abc import Sequence
from math import log

from projections.games.expedition.cards import Enemy, Heal
from projections.games.expedition.rolls import SIDES
from projections.games.expedition.state import Hero, State, is_opposition
from projections.games.expedition.tactics import card_threat, threat
from projections.games.kit.prospects import Prospects

#: Log-odds, fitted by `benchmarks.prospects`.
_WEIGHTS = {
    "base": (1.811,),
    "party_size": (-1.093,),
    "combats_ahead": (-0.62,),
    "log_harm": (-2.358,),
    "share_of_harm_ahead": (0.092,),
    "log_stamina": (3.02,),
    "able": (-1.548,),
    "healing": (0.53,),
    "other_charges": (1.43,),
    "other_charges_at_the_last": (0.479,),
    "chits": (0.57,),
    "turns_in_deck": (2.867,),
    "edges_in_deck": (0.67,),
    "threat_in_deck": (-1.314,),
}


def win_chance(state: State) -> float:
    if state.result is not None:
        return float(bool(state.result.winners))
    if not state.able_seats() or (state.phase == "death_saves" and not state.won_combat):
        return 0.0
    return PROSPECTS.chance(state)


def _features(state: State) -> tuple[float, ...]:
    """A race between the harm to come and the party's stamina."""
    size = len(state.heroes)
    able = [hero for hero in state.heroes if hero.status == "able"]
    healing, other_charges = _charges(state)
    stamina = sum([hero.wounds + 1 for hero in able]) + 0.7 * healing
    ratings = [_rating(state, hero, has_cover=len(able) > 1) for hero in able]
    foes = [(state.enemy(foe.card), foe.wounds) for foe in state.foes if foe.wounds]
    ahead = 0.0
    for combat in state.ahead:
        enemies = [state.enemy(key) for key in combat.variants[0].enemies]
        ahead += _harm_of([(enemy, enemy.wounds) for enemy in enemies], ratings)
    harm = 1 + ahead + _harm_of(foes, ratings)
    turns, edges, danger = _left_in_deck(state, len(able)) if foes else (0, 0, 0.0)
    # Chits and this pass of the deck matter less when the fight is nearly won.
    fighting = min(1.0, sum([wounds for _, wounds in foes]) / (2 * size)) / stamina
    return (
        1.0,
        log(size),
        len(state.ahead),
        log(harm / size),
        ahead / harm,
        log(stamina / size),
        len(able) / size,
        healing / stamina,
        other_charges / stamina * bool(state.ahead),
        other_charges * fighting * (not state.ahead),
        state.reserve * fighting,
        turns * fighting,
        edges * fighting,
        danger * fighting,
    )


def _left_in_deck(state: State, able: int) -> tuple[int, int, float]:
    """The turns, the Edge cards and the enemies' damage still to come in this pass."""
    turns, edges, danger = 0, 0, 0.0
    for card in state.deck.cards:
        if is_opposition(card):
            foe, printed = state.opposition(card)
            danger += card_threat(printed, able) if foe.wounds else 0.0
        elif card.marks:
            turns += state.hero(card.marks).status == "able"
        else:
            edges += 1
    return turns, edges, danger


def _rating(state: State, hero: Hero, has_cover: bool) -> int:
    sheet = state.sheet(hero)
    return max(sheet.melee, sheet.ranged) if has_cover else sheet.melee


def _charges(state: State) -> tuple[int, int]:
    """The Wounds that the living could still heal, and their other charges."""
    healing = others = 0
    for hero in state.heroes:
        if hero.status not in ("dying", "dead"):
            for key, charges in hero.charges.items():
                effect = state.ability(key).effect
                if isinstance(effect, Heal):
                    healing += charges * effect.amount
                else:
                    others += charges
    return healing, others


def _harm_of(foes: Sequence[tuple[Enemy, int]], ratings: Sequence[int]) -> float:
    """The damage taken while the party fells enemies with these Wounds, the most urgent first."""
    able = len(ratings)
    fights = []
    for enemy, wounds in foes:
        faces = SIDES + 1 - enemy.difficulty + sum(ratings) / able
        chance = min(1.0, max(0.05, faces / SIDES))
        fights.append(((wounds + 1) / (able * (6 * chance + 1)), threat(enemy, able)))
    harm = passes = 0.0
    for effort, danger in sorted(fights, key=lambda fight: -fight[1] / fight[0]):
        passes += effort
        harm += passes * danger
    return harm


PROSPECTS = Prospects(_features, _WEIGHTS)
