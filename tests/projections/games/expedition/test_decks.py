"""The shipped data, and who plays which character."""

import json
import re
from collections import Counter
from importlib.resources import files

import pytest

from projections.games.contract import Setup
from projections.games.expedition import GAME, cards
from projections.games.expedition.cards.catalog import of_kind
from projections.games.kit.cards import CardFileError, Deck
from projections.games.kit.rng import Rng
from tests.projections.games.expedition.support import cast_of, seated, starter

ISAUDE, PELL, ORRIN, MAREN, DUNMAR, TAMSIN = (card.name for card in of_kind(cards.Character))


def test_the_shipped_set_has_the_sizes_asked_for():
    kinds = Counter(type(card).__name__ for card in GAME.cards.values())
    assert kinds == {
        "Significator": 6,
        "Edge": 1,
        "Character": 6,
        "Feat": 9,
        "Spell": 6,
        "Potion": 2,
        "Enemy": 20,
        "Approach": 6,
        "Party": 4,
        "Scenario": 8,
    }
    assert {party.name: len(party.members) for party in of_kind(cards.Party)} == {
        "The Lone Warden": 1,
        "Shield and Sling": 2,
        "The Lantern Company": 4,
        "The Full Muster": 6,
    }
    assert {story.name: len(story.combats) for story in of_kind(cards.Scenario)} == {
        "The Cellar Door": 1,
        "The Sunken Road": 2,
        "The Blighted Orchard": 2,
        "The Clock Tower": 2,
        "The Serpent Vault": 3,
        "The Old Quarry": 3,
        "The Barrow Court": 3,
        "The Winter Pass": 4,
    }


def test_the_characters_are_within_their_ranges_and_hold_every_ability():
    heroes = of_kind(cards.Character)
    for hero in heroes:
        assert 4 <= hero.wounds <= 7
        assert (
            max(hero.melee, hero.ranged, hero.defense, *map(hero.skills.rating, cards.SKILLS)) <= 3
        )
        assert (len(hero.feats), len(hero.potions)) == (2, 1)
    assert sum(hero.ranged > hero.melee for hero in heroes) >= 2
    held = Counter(key for hero in heroes for key in hero.feats + hero.spells + hero.potions)
    assert (len(held), held["rally"]) == (17, 2)


def test_the_enemies_are_within_the_ranges_of_their_ranks():
    ranges = {
        "minion": ((2, 3), (6, 7), (1, 1)),
        "elite": ((5, 8), (8, 9), (2, 3)),
        "boss": ((12, 18), (10, 11), (4, 5)),
    }
    enemies = of_kind(cards.Enemy)
    assert Counter(enemy.rank for enemy in enemies) == {"minion": 8, "elite": 7, "boss": 5}
    for enemy in enemies:
        values = (enemy.wounds, enemy.difficulty, len(enemy.cards))
        assert all(
            low <= v <= high for v, (low, high) in zip(values, ranges[enemy.rank], strict=True)
        )
        attacks = [c.effect for c in enemy.cards if isinstance(c.effect, cards.EnemyAttack)]
        assert all(2 <= attack.damage <= 5 and 7 <= attack.difficulty <= 11 for attack in attacks)


def test_every_word_of_the_vocabulary_is_used():
    data = files("projections.games.expedition") / "data"
    text = "".join((data / name).read_text() for name in ("abilities.json", "enemies.json"))
    words = """static combat_start turn_start on_edge on_hit main_action interlude card_turned
        exceptional melee ranged unarmed chits charges self ally any_member enemy this_enemy
        one_character all_characters attack enemy_attack bonus_damage heal add_chits remove_chits
        unarmed_cap give_turn disarm stay_death raise_dead weakest front_line all_enemies plus
        allies injuries feeds stow_weapon spoil wither harden revive"""
    assert set(re.findall(r"\w+", words)) <= set(re.findall(r'"(\w+)"', text))


@pytest.mark.parametrize("players", range(1, 7))
def test_every_combat_has_both_variants_and_the_vault_ends_in_a_boss(players):
    for story in of_kind(cards.Scenario):
        for combat in story.combats:
            standard, hard = combat.variants_for(players)
            assert (standard.name, hard.name) == ("standard", "hard")
            assert standard.enemies != hard.enemies
    for variant in GAME.cards["the-serpent-vault"].combats[-1].variants_for(players):
        assert GAME.cards[variant.enemies[0]].rank == "boss"


@pytest.mark.parametrize(
    "party",
    [
        [ISAUDE],
        [DUNMAR, PELL],
        [ISAUDE, PELL, ORRIN],
        [ISAUDE, PELL, ORRIN, MAREN],
        [ISAUDE, PELL, ORRIN, MAREN, DUNMAR, TAMSIN],
    ],
)
def test_by_default_the_party_of_that_size_meets_the_cellar_door(party):
    state = seated(None, *[None] * len(party))
    assert (state.title, cast_of(state)) == ("The Cellar Door", party)


def test_a_default_never_doubles_a_character_that_someone_chose():
    assert cast_of(seated(None, starter(PELL), None, None)) == [PELL, ISAUDE, ORRIN]
    assert cast_of(seated(None, starter(PELL), starter(PELL))) == [PELL, PELL]


def test_a_party_can_be_named_in_the_options_or_as_a_deck():
    company = starter("The Lantern Company")
    assert cast_of(seated(None, company, company)) == [ISAUDE, PELL]
    assert cast_of(seated(None, company, None)) == [ISAUDE, PELL]
    options = {"party": "shield and sling"}
    assert GAME.check_options("standard", options) == []
    assert cast_of(seated(None, None, None, None, options=options)) == [DUNMAR, PELL, ISAUDE]


@pytest.mark.parametrize("options", [{"party": "Nobody"}, {"party": ["a"]}, {"level": 3}])
def test_an_unknown_option_or_party_is_refused(options):
    assert len(GAME.check_options("standard", options)) == 1


def test_a_scenario_belongs_on_seat_0_and_a_character_elsewhere():
    assert GAME.check_seat(starter(PELL), "standard", 0, {})[0].rule == "EX-01"
    assert GAME.check_seat(starter("The Cellar Door"), "standard", 1, {})[0].rule == "EX-03"
    assert GAME.check_deck(Deck(cards={}, defs={}), "standard")[0].rule == "EX-01"


@pytest.mark.parametrize("extra", [{"party": 3}, {"party": ["edge"]}, {"approaches": ["gone"]}])
def test_a_pinned_deck_that_was_altered_is_refused(extra):
    deck = starter("The Cellar Door")
    altered = Deck(cards=deck.cards, defs=deck.defs, extra={**deck.extra, **extra})
    assert [problem.rule for problem in GAME.check_deck(altered, "standard")] == ["EX-01"]


def test_the_first_seat_is_the_first_to_be_offered_an_edge_card():
    decks = [GAME.default_deck("standard", seat, 5, {}) for seat in range(5)]
    state = GAME.start(Setup(mode="standard", rules=1, decks=decks, first=3), Rng(b"key"))
    assert (state.first, state.edge_start) == (3, 3)


def test_cards_are_put_into_words():
    assert GAME.card_text(GAME.cards["crit"]) == "When your attack hits (exceptional): +1 damage."
    assert GAME.card_text(GAME.cards["cellar-rat"]) == (
        "Minion. Wounds 2, Difficulty 6. Gnaw: attack one character for 3 damage at Difficulty 10."
    )


@pytest.mark.parametrize(
    "fields",
    [
        {"trigger": "static", "effect": {"do": "heal", "amount": 1}},
        {"trigger": "on_hit", "chits": 1, "effect": {"do": "bonus_damage", "amount": 1}},
        {"trigger": "interlude", "effect": {"do": "heal", "amount": 1}},
        {"trigger": "main_action", "effect": {"do": "attack", "mode": "melee"}},
        {"trigger": "on_edge", "effect": {"do": "add_chits", "amount": 10**6}},
    ],
)
def test_an_ability_that_could_not_be_played_is_not_imported(fields):
    with pytest.raises(CardFileError):
        GAME.read_cards(json.dumps([{"kind": "feat", "id": "x", "name": "X", **fields}]).encode())
