"""The shipped enemies, and what their cards do."""

from collections import Counter

import msgspec
import pytest

from projections.games.expedition import GAME
from projections.games.expedition.cards import Enemy, Scenario
from projections.games.expedition.cards.catalog import of_kind
from projections.games.expedition.state import opposition_marks
from projections.games.kit.facts import Names
from tests.projections.games.expedition.support import FOE, HIT, MISS, Run, enemy, sheet

ENEMIES = of_kind(Enemy)
#: Released with five effects among them, so some differ only in their numbers or their mix.
FIRST_EIGHT = ENEMIES[:8]


def shipped(key):
    fields = msgspec.to_builtins(GAME.cards[key])
    return {name: fields[name] for name in fields.keys() - {"id", "name"}}


def kinds_of_action(foe):
    """Its cards' targets and effects, without their numbers."""
    effects = [(card.target, msgspec.to_builtins(card.effect)) for card in foe.cards]
    return {
        (target, *(item for item in effect.items() if type(item[1]) is not int))
        for target, effect in effects
    }


def wounds(run):
    return [hero["wounds"] for hero in run.table["characters"]]


def test_no_two_enemies_act_alike():
    decks = {frozenset((card.target, card.effect) for card in foe.cards) for foe in ENEMIES}
    assert len(decks) == 20


@pytest.mark.parametrize("foe", ENEMIES[len(FIRST_EIGHT) :], ids=lambda foe: foe.id)
def test_each_later_enemy_has_a_kind_of_action_to_itself(foe):
    holders = Counter(kind for other in ENEMIES for kind in kinds_of_action(other))
    assert 1 in [holders[kind] for kind in kinds_of_action(foe)]


def test_every_enemy_is_in_a_standard_variant_of_some_scenario():
    variants = [v for story in of_kind(Scenario) for c in story.combats for v in c.variants]
    met = {key for variant in variants if variant.name == "standard" for key in variant.enemies}
    assert met == {foe.id for foe in ENEMIES}


def test_a_moderators_file_can_use_the_same_words():
    text = """
    enemies:
      - name: Tick
        wounds: 2
        difficulty: 6
        cards:
          - name: Bite
            target: Front Line
            effect: {do: enemy_attack, damage: 2, difficulty: 9, plus: Allies, feeds: yes}
    scenario: {name: Long Grass, combats: [{name: The Meadow, enemies: [Tick]}]}
    """
    deck, problems = GAME.read_deck(text, GAME.cards)
    assert problems == []
    assert GAME.card_text(of_kind(Enemy, deck.defs)[0]).endswith(
        "Bite: attack whoever holds the front line, or else one character, for 2 damage at "
        "Difficulty 9, +1 damage for each other standing enemy, and recover the Wounds that they "
        "lose."
    )


def test_the_crow_attacks_the_first_able_character_with_the_fewest_wounds():
    party = [sheet(wounds=most) for most in (6, 1, 4, 4)]
    run = Run(*party, enemies=[shipped("carrion-crow")], cards=[1, FOE])
    run.state.hero(2).status = "stable"
    assert wounds(run.do("end_turn", dice=MISS)) == [6, 1, 1, 4]


def test_the_pikeman_attacks_the_front_line_and_without_one_the_moderator_aims():
    def run():
        return Run(sheet(), sheet(wounds=7), enemies=[shipped("barrow-pikeman")], cards=[1, FOE])

    assert wounds(run().cover_from(2).do("end_turn", dice=MISS)) == [5, 2]
    assert run().do("end_turn").offered("enemy_target", "character") == [1, 2]


@pytest.mark.parametrize(("left", "dice", "fed"), [(5, HIT, 2), (5, MISS, 3), (1, MISS, 2)])
def test_the_leech_recovers_the_wounds_that_its_target_loses(left, dice, fed):
    run = Run(sheet(), sheet(wounds=left), enemies=[shipped("fen-leech")], cards=[1, FOE])
    run.attack((12, 12, 1)).do("end_turn").do("enemy_target", character=2, dice=dice)
    assert run.foe()["wounds"] == fed


def test_the_wolf_bites_harder_for_each_other_standing_enemy():
    run = Run(sheet(), enemies=[shipped("ash-wolf")] * 4, cards=[1, FOE]).attack(HIT, foe=3)
    assert wounds(run.do("end_turn").do("enemy_target", character=1, dice=MISS)) == [1]


def test_the_wraith_hits_harder_for_every_two_chits():
    run = Run(sheet(), sheet(), enemies=[shipped("tithe-wraith")], cards=[1, FOE + 1]).with_chits(5)
    run.do("end_turn", dice=MISS).do("accept_roll", dice=HIT)
    assert wounds(run) == [1, 4]


@pytest.mark.parametrize(("left", "damage"), [(13, 2), (10, 2), (9, 3), (1, 5)])
def test_the_troll_hits_harder_for_every_four_wounds_lost(left, damage):
    run = Run(sheet(wounds=9), enemies=[shipped("quarry-troll")], cards=[FOE])
    run.state.foes[0].wounds = left
    assert wounds(run.do("enemy_target", character=1, dice=MISS)) == [9 - damage]


def test_the_imp_spoils_one_potion_and_no_spell():
    def left(spent):
        hero = sheet(spells=["mend"], potions=["bitter-tonic", "amber-draught"])
        run = Run(hero, enemies=[shipped("pantry-imp")], cards=[FOE])
        run.state.hero(1).charges.update(dict.fromkeys(spent, 0))
        run.do("enemy_target", character=1)
        return [ability["charges"] for ability in run.hero(1)["abilities"]]

    assert left([]) == [2, 0, 1]
    assert left(["bitter-tonic"]) == left(["bitter-tonic", "amber-draught"]) == [2, 0, 0]


def test_the_witch_heals_every_enemy_that_stands():
    run = Run(sheet(), enemies=[shipped("moss-witch"), enemy(), enemy()], cards=[1, FOE + 1])
    for foe, left in zip(run.state.foes, (5, 1, 0), strict=True):
        foe.wounds = left
    assert [foe.wounds for foe in run.do("end_turn").state.foes] == [6, 3, 0]


@pytest.mark.parametrize(("before", "after"), [(8, 9), (10, 11), (11, 11)])
def test_the_sentry_grows_harder_to_hit_three_times(before, after):
    run = Run(sheet(), enemies=[shipped("clockwork-sentry")], cards=[1, FOE + 1])
    run.state.foes[0].difficulty = before
    run.do("end_turn").attack((after, after - 1, 1))
    assert (run.foe()["difficulty"], run.foe()["wounds"]) == (after, 6)


def test_the_harpy_stows_every_weapon_and_brings_back_no_lost_one():
    run = Run(sheet(), sheet(), enemies=[shipped("gale-harpy")], cards=[1, FOE + 1])
    run.state.hero(2).weapon = "lost"
    assert [hero.weapon for hero in run.do("end_turn").state.heroes] == ["stowed", "lost"]


def test_the_regent_brings_back_one_minion_which_then_acts():
    court = [shipped(key) for key in ("bone-regent", "grave-hound", "bog-raider", "cellar-rat")]
    run = Run(sheet(), enemies=court, cards=[1, FOE + 2, opposition_marks(2, 0)])
    for foe in run.state.foes[1:]:
        foe.wounds = 0
    assert [foe.wounds for foe in run.do("end_turn").state.foes] == [14, 0, 3, 0]
    assert run.step == "enemy_target"


@pytest.mark.parametrize(("most", "left"), [(5, 4), (1, 1)])
def test_the_queen_takes_a_maximum_wound_but_never_the_last(most, left):
    run = Run(sheet(wounds=most), enemies=[shipped("winter-queen")], cards=[FOE + 2])
    hero = run.do("enemy_target", character=1).hero(1)
    assert (hero["wounds"], hero["max_wounds"]) == (left, left)


@pytest.mark.parametrize("foe", ENEMIES, ids=lambda foe: foe.id)
def test_all_that_an_enemy_does_can_be_told(foe):
    for index in range(len(foe.cards)):
        hero, company = sheet(potions=["bitter-tonic"]), [shipped(foe.id), enemy(wounds=1)]
        run = Run(hero, enemies=company, cards=[1, FOE + index]).attack(HIT, foe=1)
        facts = run.do("end_turn", dice=HIT).facts
        if run.step == "enemy_target":
            facts += run.do("enemy_target", character=1).facts
        names = Names(["Moderator", "Wren"], run.state.defs)
        assert all(GAME.tell(fact, names).endswith(".") for fact in facts)
