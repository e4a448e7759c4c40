import json
from collections import Counter
from hashlib import sha256
from typing import get_args

import msgspec
import pytest

from projections.games.dolven import GAME
from projections.games.dolven.cards import Condition, Keyword, Target, Trigger, Verb
from projections.games.kit.cards import CardFileError, deck_of
from tests.projections.games.dolven.positions import effect

SUITS = ["strength", "dexterity", "intelligence"]
CARDS = list(GAME.cards.values())
RELEASED = CARDS[:33]
MERCENARIES = [card for card in CARDS if card.type == "mercenary"]
SPELLS = [card for card in CARDS if card.type == "spell"]


def broken_rules(cards, copies):
    deck = deck_of({card.id: count for card, count in zip(cards, copies, strict=False)}, GAME.cards)
    return [problem.rule for problem in GAME.check_deck(deck, "standard")]


def read(**fields):
    card = {"id": "x", "name": "X", "type": "mercenary", "suit": "strength", "cost": 1}
    record = {name: v for name, v in {**card, "rune_power": 1, **fields}.items() if v is not None}
    return GAME.read_cards(json.dumps([record]).encode())[0]


def test_dv_02_a_deck_is_exactly_32_mercenaries_and_spells():
    assert broken_rules(CARDS, [4] * 8) == []
    assert broken_rules(CARDS, [4] * 7 + [3]) == ["DV-02"]
    assert broken_rules(CARDS, [4] * 8 + [1]) == ["DV-02"]
    with pytest.raises(CardFileError, match="type"):
        read(type="hero")


def test_dv_g1_at_most_four_copies_and_at_least_one_mercenary():
    assert broken_rules(CARDS, [5, 3] + [4] * 6) == ["DV-G1"]
    assert broken_rules(SPELLS, [4] * 8) == ["DV-G1"]
    assert broken_rules([MERCENARIES[0], *SPELLS], [1, 3] + [4] * 7) == []


@pytest.mark.parametrize("field", ["cost", "rune_power", "suit"])
@pytest.mark.parametrize("card_type", ["mercenary", "spell"])
def test_dv_03_every_card_has_a_cost_a_rune_power_and_a_suit(card_type, field):
    with pytest.raises(CardFileError, match=field):
        read(type=card_type, **{field: None})


def test_dv_04_there_are_three_suits():
    assert [read(suit=suit).suit for suit in SUITS] == SUITS
    with pytest.raises(CardFileError, match="charisma"):
        read(suit="charisma")


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (effect("on_play", "self", "power", 1), "always static"),
        (effect("static", "owner", "draw", 1), "always static"),
        (effect("static", "owner", "power", 1), "targets self or host"),
        (effect("static", "host", "power", 1), "a mercenary's power targets self"),
        (effect("static", "self", "power", 4), "<= 3"),
        (effect("static", "self", "power", 1, condition="versus_suit"), "a suit goes with"),
        (effect("static", "self", "power", 1, condition="host_suit", suit="strength"), "a spell"),
        (effect("on_play", "owner", "gain_life", 1, condition="defending"), "never holds"),
        (effect("on_defeated", "owner", "draw", 1), "only the owner may draw"),
        (effect("on_ally_defeated", "owner", "draw", 1), "only the owner may draw"),
        (effect("on_play", "allies", "weaken", 1), "weaken targets rival or"),
        (effect("on_play", "rival", "weaken", 1), "only on_defeated"),
        (effect("on_defeated", "self", "grow", 1), "cannot grow"),
        (effect("on_play", "owner", "gain_life", 1, condition="quad"), "never holds"),
        (effect("on_play", "opponent", "draw", 1), "only the owner may draw"),
    ],
)
def test_an_effect_that_could_not_be_played_is_refused_with_its_cause(bad, cause):
    with pytest.raises(CardFileError, match=cause):
        read(effects=[bad])


@pytest.mark.parametrize("fields", [{"cost": 0}, {"rune_power": 0}, {"rune_power": 10}])
def test_numbers_out_of_range_are_refused(fields):
    with pytest.raises(CardFileError, match=next(iter(fields))):
        read(**fields)


def test_the_released_cards_and_starters_are_as_they_were():
    released = msgspec.json.encode([RELEASED, GAME.starters("standard")[:3]], order="sorted")
    assert sha256(released).hexdigest()[:16] == "e81c2ce414a6709b"


def test_there_are_eighty_designs_and_each_is_in_one_of_six_legal_starters():
    starters = GAME.starters("standard")
    assert (len(CARDS) >= 80, len(starters)) == (True, 6)
    assert len({card.name for card in CARDS}) == len(CARDS)
    assert [GAME.check_deck(deck, "standard") for deck in starters] == [[]] * 6
    assert {key for deck in starters for key in deck.cards} == GAME.cards.keys()


def doings(card):
    """What a card does, whatever its numbers and suits."""
    parts = {(e.trigger, e.condition, e.target, e.effect, e.per) for e in card.effects}
    return frozenset({card.type, *card.keywords, *parts})


def test_each_card_does_something_that_no_other_does():
    designs = Counter(doings(card) for card in CARDS)
    assert [card.id for card in CARDS[len(RELEASED) :] if designs[doings(card)] > 1] == []
    # The release's plain cards differ only in their runes, or in the size of a buff.
    assert len({(card.suit, card.rune_power, card.effects) for card in RELEASED}) == len(RELEASED)


def test_no_card_is_a_plain_one_with_a_free_extra():
    for plain in RELEASED:
        if all(e.trigger == "static" and not e.condition for e in plain.effects):
            better = [
                card.id
                for card in CARDS
                if card is not plain
                and (card.type, card.suit) == (plain.type, plain.suit)
                and card.cost <= plain.cost
                and card.power >= plain.power
            ]
            assert better in ([], ["blood-broker"]), plain.id  # It costs life.


def test_no_deck_of_one_suit_and_one_rune_power_can_be_built():
    """It would make all four combos from every card, and draw itself in one turn."""
    assert 4 * max(Counter((card.suit, card.rune_power) for card in CARDS).values()) < 32


def test_every_word_of_the_vocabulary_is_on_a_card():
    effects = [part for card in CARDS for part in card.effects]
    assert {part.trigger for part in effects} == set(get_args(Trigger))
    assert {part.condition for part in effects} == {None, *get_args(Condition)}
    assert {part.target for part in effects} == set(get_args(Target))
    assert {part.effect for part in effects} == set(get_args(Verb))
    assert {word for card in CARDS for word in card.keywords} == set(get_args(Keyword))


@pytest.mark.parametrize(
    ("name", "main_suit"),
    list(zip(["Iron Company", "Thornrunners", "Tidewrights"], SUITS, strict=True)),
)
def test_a_starter_is_legal_and_can_reach_a_first_play_and_every_combo(name, main_suit):
    deck = next(deck for deck in GAME.starters("standard") if deck.name == name)
    cards = [deck.defs[key] for key in Counter(deck.cards).elements()]
    assert GAME.check_deck(deck, "standard") == []
    assert Counter(card.type for card in cards) == {"mercenary": 24, "spell": 8}
    assert Counter(card.suit for card in cards) == {**dict.fromkeys(SUITS, 8), main_suit: 16}
    assert sum(card.type == "mercenary" and card.cost == 1 for card in cards) >= 6
    assert max(Counter(card.rune_power for card in cards).values()) >= 6


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("gate-porter", ""),
        ("adder-duelist", "This mercenary has +2 power against a mercenary of Strength."),
        ("nettle-queen", "When this mercenary is defeated, your opponent loses 3 life."),
        (
            "page-burner",
            "When you play this, your opponent discards 3 cards from the top of the deck.",
        ),
        ("glyph-knight", "This mercenary has +1 power for each spell on this mercenary (up to 4)."),
        ("hex-chanter", "When you complete a Suited Triad, your opponent loses 1 life."),
        ("spell-eater", "When this mercenary is defeated, the winner loses its newest spell."),
        ("mirror-edge", "The host wins tied challenges. The host has +1 power."),
        ("well-diviner", "When you play this, you gain 1 mana."),
        (
            "salvage-rights",
            "The host has +2 power. "
            "When the host wins a challenge while attacking, you draw 1 card.",
        ),
    ],
)
def test_card_text_says_what_the_data_does(key, text):
    assert GAME.card_text(GAME.cards[key]) == text
