from collections import Counter
from typing import get_args

import msgspec
import pytest

from projections.games.dreadgate import GAME
from projections.games.dreadgate.cards import vocabulary
from projections.games.kit.cards import deck_of
from tests.projections.games.dreadgate.positions import (
    ability,
    creature,
    do,
    invent,
    item,
    spell,
    talent,
)

CARDS = list(GAME.cards.values())
UNITS = [card for card in CARDS if card.type == "unit"]
ABILITIES = [text for card in CARDS for text in card.abilities]
SHARPEN = do("modify", stat="attack")
STARTERS = {
    "Spider Guild": "artifice",
    "Green Legion": "champion",
    "Blue Faithful": "divine",
    "Gear Guild": "engineering",
    "Hinter Horde": "hinter",
    "Vor Lords": "sorcery",
}
#: Designs, copies in each starter, and the range of costs.
KINDS = {
    "legend": (12, 3, range(4, 7)),
    "skill": (18, 8, range(2, 6)),
    "universal": (6, 5, range(2, 7)),
    "glyph": (30, 5, range(3, 6)),
    "talent": (14, 5, range(1, 4)),
    "item": (9, 8, range(1, 4)),
    "place": (3, 2, range(1, 3)),
}


def kind(card):
    return card.subtype or card.type


def cards_of(deck):
    return [deck.defs[key] for key, copies in deck.cards.items() for _ in range(copies)]


def test_dg_18_dg_g1_the_92_designs_are_of_four_types_with_subtypes():
    assert {card.type for card in CARDS} == {"unit", "talent", "item", "place"}
    assert Counter(map(kind, CARDS)) == {name: row[0] for name, row in KINDS.items()}
    assert all(card.cost in KINDS[kind(card)][2] for card in CARDS)


@pytest.mark.parametrize("craft", STARTERS.values())
def test_dg_14_each_craft_has_its_share_of_the_designs(craft):
    own = [card for card in CARDS if card.craft == craft]
    assert Counter(map(kind, own)) == {"legend": 2, "skill": 3, "glyph": 5, "talent": 2}
    assert [kind(card) for card in own if card.unique] == ["legend"]


def test_dg_19_dg_20_dg_23_dg_24_stats_and_resources_are_within_their_ranges():
    supplies = {
        "legend": ({2, 3}, {0}, {0, 1, 2}),
        "skill": ({0}, {1, 2}, {0, 1}),
        "universal": ({0}, {0}, {0}),
    }
    for card in UNITS:
        influence, points, gold = supplies[card.subtype]
        assert card.influence in influence and card.talent_points in points and card.gold in gold
        assert 1 <= card.attack <= 7 and 0 <= card.defense <= 5 and 1 <= card.range <= 3
        assert card.speed in ({3} if card.flying else {1, 2})
    patterns = {"orthogonal", "diagonal", "all"}
    assert {card.moves for card in UNITS} == {card.strikes for card in UNITS} == patterns
    items = [card for card in CARDS if card.type == "item"]
    assert Counter((c.craft, c.stays_on) for c in items) == {
        ("universal", "unit"): 7,
        ("universal", "space"): 2,
    }
    assert {effect.n for card in items for text in card.abilities for effect in text.effects} == {
        1,
        2,
    }


def test_every_word_of_the_vocabulary_is_on_a_shipped_card():
    assert {text.trigger for text in ABILITIES} == set(get_args(vocabulary.Trigger))
    assert {text.target.kind for text in ABILITIES} == set(get_args(vocabulary.TargetKind))
    assert {e.do for text in ABILITIES for e in text.effects} == set(get_args(vocabulary.Verb))
    assert {w for card in CARDS for w in card.windows} == set(get_args(vocabulary.WindowKind))
    for keyword in ("flying", "swift", "haste", "infiltrate", "double_attack", "retaliate"):
        assert any(getattr(card, keyword) for card in UNITS)
    assert {card.talent.is_attack for card in UNITS if card.talent} == {True, False}
    assert {card.stays_on for card in CARDS if card.lasts} == {"unit", "space"}


@pytest.mark.parametrize("mode", ["standard", "campaign", "standard_2v2", "campaign_2v2"])
def test_dg_16_dg_17_each_craft_has_a_36_card_starter(mode):
    assert [deck.name for deck in GAME.starters(mode)] == list(STARTERS)
    for deck in GAME.starters(mode):
        cards = cards_of(deck)
        assert Counter(map(kind, cards)) == {name: row[1] for name, row in KINDS.items()}
        assert {card.craft for card in cards} == {STARTERS[deck.name], "universal"}
        assert sum(card.vitality for card in cards) >= 60
        assert sum(card.instant for card in cards if kind(card) == "talent") >= 2


def test_the_two_tactical_decks_mix_two_crafts_with_10_units_of_40_vitality():
    summaries = [
        (
            len(cards),
            len({c.craft for c in cards} - {"universal"}),
            sum(c.type == "unit" for c in cards),
            sum(c.vitality for c in cards),
        )
        for cards in map(cards_of, GAME.starters("tactical"))
    ]
    assert summaries == [(24, 2, 10, 40)] * 2


def broken_rules(mode, size, **copies):
    """Of a deck filled up with talents from every craft."""
    cards = {key.replace("_", "-"): count for key, count in copies.items()}
    for card in CARDS:
        if card.type == "talent" and not card.mentions_gate and sum(cards.values()) < size:
            cards[card.id] = min(2, size - sum(cards.values()))
    return [problem.rule for problem in GAME.check_deck(deck_of(cards, GAME.cards), mode)]


@pytest.mark.parametrize(("size", "rules"), [(35, ["DG-12"]), (36, []), (60, []), (61, ["DG-12"])])
def test_dg_12_dg_15_a_deck_holds_36_to_60_cards_of_any_crafts(size, rules):
    assert broken_rules("standard", size) == broken_rules("campaign_2v2", size) == rules


def test_dg_13_at_most_4_copies_or_1_if_unique():
    assert broken_rules("standard", 36, marsh_rat=4, mother_sable=1) == []
    assert broken_rules("standard", 36, marsh_rat=5, mother_sable=2) == ["DG-13", "DG-13"]
    assert broken_rules("tactical", 24, marsh_rat=5) == ["DG-13"]


@pytest.mark.parametrize(
    ("size", "copies", "legal"),
    [
        (24, {"marsh_rat": 4, "dusk_bat": 1}, True),
        (40, {"crag_ogre": 4, "quillback": 4}, True),
        (23, {"marsh_rat": 4, "dusk_bat": 1}, False),
        (41, {"marsh_rat": 4, "dusk_bat": 1}, False),
        (24, {"marsh_rat": 4}, False),
        (24, {"crag_ogre": 4, "quillback": 3, "sellsword": 1}, False),
        (24, {"marsh_rat": 4, "dusk_bat": 1, "gate_winch": 1}, False),
    ],
)
def test_dg_07_dg_g39_tactical_construction(size, copies, legal):
    assert broken_rules("tactical_2v2", size, **copies) == ([] if legal else ["DG-G39"])


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: talent("free", cost=0), "cost"),
        (lambda: creature(cost=4), "DG-42"),
        (lambda: creature(influence=1), "only legends"),
        (lambda: invent("x", type="item", cost=1, stays_on="unit", craft="divine"), "DG-23"),
        (lambda: talent("x", stays_on="unit"), "lasts"),
        (lambda: spell("player", do("kill")), "kill cannot target player"),
        (lambda: spell("unit", do("modify")), "needs a stat"),
        (lambda: spell("unit", do("damage", -1)), "only modify"),
        (lambda: spell("unit", do("push"), do("push")), "one push"),
        (lambda: spell("bearer", do("heal")), "cannot use that target"),
        (lambda: spell("player", do("draw"), range=1), "cannot narrow player by range"),
        (lambda: spell("space", do("move_gate"), side="enemy"), "cannot narrow space by side"),
        (lambda: spell("place", do("destroy"), max_vitality=2), "place by max_vitality"),
        (
            lambda: item("x", ability("while_attached", "bearer", SHARPEN, max_vitality=2)),
            "while_attached cannot narrow bearer by max_vitality",
        ),
        (lambda: spell("trigger_unit", do("kill"), windows=["played"]), "cannot use that target"),
        (lambda: creature(abilities=[ability("on_death", "unit", do("kill"))]), "takes no choices"),
        (lambda: creature(abilities=[ability("activated", "unit", do("kill"))]), "DG-G21"),
        (lambda: creature(abilities=[ability("on_play", "self", do("draw"))]), "does not suit"),
    ],
)
def test_dg_g34_dg_g35_a_card_outside_the_rules_is_refused_with_its_cause(build, cause):
    with pytest.raises(msgspec.ValidationError, match=cause):
        build()


@pytest.mark.parametrize(
    ("key", "text"),
    [
        (
            "ambush",
            "Universal talent, cost 3. Instant, when an enemy deploys a unit. "
            "Kill that unit with vitality 4 or less.",
        ),
        (
            "hidden-sanctum",
            "Universal place, cost 1. Goes on an empty space. "
            "At the start of a visitor's turn: heal each unit here by 1.",
        ),
    ],
)
def test_card_text_is_made_from_the_data(key, text):
    assert GAME.card_text(GAME.cards[key]) == text
