"""A position in numbers, for `prospects` to weigh.

Amounts are divided by the party's size. The constants are rough, since the fit corrects for them,
so any change here needs a new fit.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from math import log, sqrt
from typing import NamedTuple

from projections.games.expedition.cards import AddChits, Attack, Enemy, Heal, RemoveChits
from projections.games.expedition.effects.rolls import DICE, SIDES, attack_damage, attack_modifier
from projections.games.expedition.state import Foe, Hero, State, is_opposition
from projections.games.expedition.strategy import TYPICAL_RATING, card_threat, odds, threat

#: About what a chit adds to the party's damage.
_CHIT = 0.3
#: A larger Reserve is hardly ever spent.
_MOST_CHITS = 15
#: What an Edge Feat without charges counts as.
_USES_WITHOUT_LIMIT = 3


class _Holdings(NamedTuple):
    """The Wounds, extra damage and chits left in a character's charges, and their Feats."""

    healing: int
    spell_damage: int
    spell_chits: int
    edge_chits: int
    rallies: bool
    gives_turns: bool


class _Member(NamedTuple):
    """What a living character brings to this combat."""

    hero: Hero
    rating: int
    #: The mean damage of a melee attack, and of the better of that and a shot.
    melee: float
    power: float
    #: From 0 to 1: how likely they are to last long enough to use what they hold.
    lasting: float
    holds: _Holdings


class _Pass(NamedTuple):
    """What is still to come in this pass of the deck, the current turn included."""

    power: float
    edges: int
    drains: int
    area_threat: float
    threat_by_foe: dict[str, float]


def features(state: State) -> dict[str, float]:
    """For a combat in which both sides still stand."""
    size, able_count = len(state.heroes), len(state.able_seats())
    foes = [foe for foe in state.foes if foe.wounds]
    threats = {foe.id: threat(state.enemy(foe.card), able_count) for foe in foes}
    foes.sort(key=lambda foe: -threats[foe.id] / (foe.wounds + 1))
    foe_wounds = sum([foe.wounds for foe in foes])
    difficulty = round(sum([foe.wounds * foe.difficulty for foe in foes]) / foe_wounds)
    living = [hero for hero in state.heroes if hero.status not in ("dying", "dead")]
    members = [_member(state, hero, difficulty, has_cover=able_count > 1) for hero in living]
    able = {member.hero.seat: member for member in members if member.hero.status == "able"}
    acting = able.get(state.active) or next(iter(able.values()))
    left = _left_in_pass(state, able, acting)
    # Chits are lost when a combat ends, so those that the enemies' Wounds cannot use are worthless.
    chits = min(state.reserve, _MOST_CHITS, 2 * foe_wounds + 1)

    amounts = {
        **_party_amounts(state, able.values()),
        **_fallen_amounts(members),
        **_turn_amounts(state, able, acting),
        **_enemy_amounts(state, foes),
        "threat": sum(threats.values()),
        "first_foes_threat": threats[foes[0].id],
        "first_foes_threat_in_pass": left.threat_by_foe[foes[0].id],
        "threat_in_reach": left.threat_by_foe[foes[0].id] * min(1, acting.power / foes[0].wounds),
        "cards_in_pass": len(state.deck.cards),
        "power_in_pass": left.power,
        "edges_in_pass": left.edges,
        "threat_in_pass": sum(left.threat_by_foe.values()),
        "area_threat_in_pass": left.area_threat,
        "chits_at_risk": left.drains * min(chits, 2),
        "chits": chits,
        "root_of_chits": sqrt(chits),
    }
    harm = _harm_in_combat(state, foes, threats, left, difficulty, amounts["power"]) / size
    later = [combat.variants[0].enemies for combat in state.ahead]
    harm_ahead = sum([_harm_of(map(state.enemy, keys), size) for keys in later]) / size
    stamina = amounts["wounds"] + able_count + 0.7 * amounts["healing"]
    return {
        "base": 1.0,
        "log_size": log(size),
        "share_of_one": 1 / size,
        "one_combat_ahead": len(later) >= 1,
        "two_combats_ahead": len(later) >= 2,
        "difficulty": difficulty,
        "first_foes_frailty": 1 / (foes[0].wounds + 1),
        "chits_against_wounds": chits / (chits + foe_wounds),
        "log_foe_wounds": log((foe_wounds + 1) / size),
        "log_stamina": log(stamina / size),
        "log_power": log(0.1 + amounts["power"] / size),
        "log_harm_in_combat": log(0.3 + harm),
        "log_harm_ahead": log(1 + harm_ahead),
        "log_harm": log(0.3 + harm + harm_ahead),
        **{name: amount / size for name, amount in amounts.items()},
    }


def _member(state: State, hero: Hero, difficulty: int, has_cover: bool) -> _Member:
    sheet = state.sheet(hero)
    most = attack_damage(state, hero, "melee", DICE, 0)
    melee = _mean_damage(difficulty - attack_modifier(state, hero, "melee"), most)
    shot = _mean_damage(difficulty - sheet.ranged, DICE) if has_cover else 0.0
    toughness = hero.wounds * (1 + 0.12 * sheet.defense)
    return _Member(
        hero,
        max(sheet.melee, sheet.ranged) if len(state.heroes) > 1 else sheet.melee,
        melee,
        max(melee, shot),
        toughness / (toughness + 3),
        _holdings(state, hero),
    )


def _holdings(state: State, hero: Hero) -> _Holdings:
    healing = spell_damage = spell_chits = edge_chits = 0
    rallies = gives_turns = False
    for ability in map(state.ability, hero.abilities):
        effect, uses = ability.effect, hero.charges.get(ability.id, _USES_WITHOUT_LIMIT)
        if ability.trigger == "turn_start":
            gives_turns = uses > 0
        elif ability.trigger == "on_edge" and isinstance(effect, AddChits):
            edge_chits += uses * (effect.amount - 1)
        elif ability.trigger == "on_edge":
            rallies = uses > 0
        elif ability.charges and isinstance(effect, Heal):
            healing += uses * effect.amount
        elif ability.charges and isinstance(effect, Attack):
            spell_damage += uses * effect.bonus
        elif ability.charges and isinstance(effect, AddChits):
            spell_chits += uses * effect.amount
    return _Holdings(healing, spell_damage, spell_chits, edge_chits, rallies, gives_turns)


@cache
def _mean_damage(needed: int, most: int) -> float:
    """Of an attack whose dice must show `needed`, and which deals `most` if all succeed."""
    *partial, perfect = odds(needed)
    return perfect * most + sum(chance * min(hits, most) for hits, chance in enumerate(partial))


def _party_amounts(state: State, able: Iterable[_Member]) -> dict[str, float]:
    rows = [_able_amounts(state, member) for member in able]
    totals = map(sum, zip(*[row.values() for row in rows], strict=True))
    return dict(zip(rows[0], totals, strict=True))


def _able_amounts(state: State, member: _Member) -> dict[str, float]:
    hero, lasting = member.hero, member.lasting
    return {
        "able": 1,
        "wounds": hero.wounds,
        "first_two_wounds": min(hero.wounds, 2),
        "first_three_wounds": min(hero.wounds, 3),
        "first_four_wounds": min(hero.wounds, 4),
        "defended_wounds": hero.wounds * state.sheet(hero).defense,
        "melee": member.melee,
        "power": member.power,
        "healing": member.holds.healing,
        "spell_damage": member.holds.spell_damage,
        "lasting_power": lasting * member.power,
        "lasting_rating": lasting * member.rating,
        "lasting_healing": lasting * member.holds.healing,
        "lasting_spell_damage": lasting * member.holds.spell_damage,
        "lasting_spell_chits": lasting * member.holds.spell_chits,
        "lasting_edge_chits": lasting * member.holds.edge_chits,
        "lasting_rally": lasting * member.holds.rallies,
        "lasting_wounds_to_rally": lasting * member.holds.rallies * (hero.max_wounds - hero.wounds),
        "lasting_teamwork": lasting * member.holds.gives_turns,
    }


def _fallen_amounts(members: Sequence[_Member]) -> dict[str, float]:
    fallen = [member for member in members if member.hero.status != "able"]
    return {
        "fallen": len(fallen),
        "fallen_rating": sum([member.rating for member in fallen]),
        "fallen_healing": sum([member.holds.healing for member in fallen]),
        "fallen_spell_damage": sum([member.holds.spell_damage for member in fallen]),
        "shadowed": sum([member.hero.shadowed for member in members]),
    }


def _turn_amounts(state: State, able: dict[int, _Member], acting: _Member) -> dict[str, float]:
    guard = able[state.committed] if state.committed else None
    return {
        "acting_melee": acting.melee,
        "acting_power": acting.power,
        "acting_healing": acting.holds.healing,
        "acting_spell_damage": acting.holds.spell_damage,
        "acting_teamwork": acting.holds.gives_turns,
        "acting_has_cover": guard is not None and guard is not acting,
        "guards_lost_power": guard.power - guard.melee if guard else 0.0,
    }


def _enemy_amounts(state: State, foes: Sequence[Foe]) -> dict[str, float]:
    area_threat, drains, hearts = 0.0, 0, 0
    for foe in foes:
        for card in state.enemy(foe.card).cards:
            if card.target == "all_characters":
                area_threat += card_threat(card, len(state.heroes))
            elif isinstance(card.effect, RemoveChits):
                drains += 1
            elif isinstance(card.effect, Heal):
                hearts += card.effect.amount
    return {"foes": len(foes), "area_threat": area_threat, "drains": drains, "hearts": hearts}


def _left_in_pass(state: State, able: dict[int, _Member], acting: _Member) -> _Pass:
    power, edges, drains, area_threat = acting.power, 0, 0, 0.0
    threat_by_foe = {foe.id: 0.0 for foe in state.foes}
    for card in state.deck.cards:
        if card.marks in able:
            power += able[card.marks].power
        elif not card.marks:
            edges += 1
        elif is_opposition(card):
            foe, printed = state.opposition(card)
            if foe.wounds:
                danger = card_threat(printed, len(able))
                threat_by_foe[foe.id] += danger
                area_threat += danger * (printed.target == "all_characters")
                drains += isinstance(printed.effect, RemoveChits)
    return _Pass(power, edges, drains, area_threat, threat_by_foe)


def _harm_in_combat(
    state: State,
    foes: Sequence[Foe],
    threats: dict[str, float],
    left: _Pass,
    difficulty: int,
    power: float,
) -> float:
    """The damage taken while the party fells these enemies in order, in this pass and after it."""
    size = len(state.heroes)
    in_this_pass = left.power + _CHIT * left.edges
    in_a_full_pass = 2 * power + _CHIT * size
    usual_blow = _mean_damage(difficulty - TYPICAL_RATING, DICE)
    harm, effort = 0.0, -_CHIT * state.reserve
    for foe in foes:
        blow = _mean_damage(foe.difficulty - TYPICAL_RATING, DICE)
        effort += (foe.wounds + 0.6) * (usual_blow + 0.1) / (blow + 0.1)
        share_of_pass = max(_CHIT, effort) / (in_this_pass + in_a_full_pass / (2 * size))
        harm += left.threat_by_foe[foe.id] * min(1.0, share_of_pass)
        harm += threats[foe.id] * max(0.0, effort - in_this_pass) / in_a_full_pass
    return harm


def _harm_of(enemies: Iterable[Enemy], size: int) -> float:
    """The damage that a typical party takes while it fells fresh enemies, the most urgent first."""
    fights = []
    for enemy in enemies:
        chance = min(1.0, max(0.05, (SIDES + 1 - enemy.difficulty + TYPICAL_RATING) / SIDES))
        passes = (enemy.wounds + 1) / (size * (2 * DICE * chance + 1))
        fights.append((passes, threat(enemy, size)))
    harm = elapsed = 0.0
    for passes, danger in sorted(fights, key=lambda fight: -fight[1] / fight[0]):
        elapsed += passes
        harm += elapsed * danger
    return harm
