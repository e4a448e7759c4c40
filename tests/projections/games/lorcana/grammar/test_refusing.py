"""Text that must make a card unsupported, and the limits on what is read."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random

import msgspec
import pytest

from projections.games.conformance import check_game
from projections.games.kit.cards import CardFileError
from projections.games.lorcana import GAME
from projections.games.lorcana.cards.grammar import compile_card
from tests.projections.games.lorcana.random_cards import random_card
from tests.projections.games.lorcana.table import action, card, deck, printed


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("character", "Flying"),
        ("character", "Wizard Shift 3"),
        ("character", "Draw a card."),
        ("character", "Sleepy characters get +1 {S}."),
        ("character", "This character gets +1 {S} this turn."),
        ("character", "When you play this character, draw a card face up."),
        ("character", "When you play this character, that character gets +1 {S} this turn."),
        (
            "character",
            "When you play this character, exert chosen character. Ready your other characters.",
        ),
        ("action", "Exert chosen character. Choose and discard a card and banish that character."),
        ("character", "When you draw this card, draw a card."),
        (
            "character",
            "Whenever a character quests, if you have another character in play, banish them.",
        ),
        ("character", "You may have up to 9 copies of Somebody Else in your deck."),
        ("item", "When you play this character, draw a card."),
        ("item", "Rush"),
        ("action", "Chosen character gets +1 {S}."),
        ("action", "Banish them."),
        ("action", "Return chosen character to your hand."),
        ("action", "Banish chosen Mage character or location."),
        ("action", "Exert chosen character and chosen item. Banish them."),
        ("action", "Remove up to 3 damage from 2 chosen characters."),
        ("action", "If you have an item in play, draw a card. Then, gain 1 lore."),
        ("action", "If you have 3 characters in play, draw a card."),
        ("action", "Draw a card for each 1 damage removed this way."),
        ("action", "Each opponent banishes one of your characters."),
        ("action", "Gain 2 lore instead."),
        ("character", "When you play this character, exert chosen character if they're damaged."),
        ("action", "Each player chooses one of their characters. Banish those characters."),
        ("action", "All characters can't quest during their next turn."),
        (
            "action",
            "Reveal the top card of your deck. Put it into your hand. Gain lore equal to its cost.",
        ),
        ("item", "When you play this item, draw a card. If it's an item card, gain 1 lore."),
        ("item", "Whenever one of your characters challenges a damaged character, ready them."),
        ("location", "When this location is banished, ready each character here."),
        ("action", "Put the rest on the bottom of your deck."),
        ("action", "Look at the top card of your deck. If it's an item card, gain 1 lore."),
        ("action", "Play chosen character for free."),
        ("action", "Chosen character gains Shift 2 this turn."),
        ("action", "Draw a card. " * 13),
        ("action", "Draw a card and " * 500),
    ],
)
def test_doubtful_text_makes_a_card_unsupported(kind, text):
    compiled = compile_card(printed(text, type=kind))
    assert compiled.unsupported
    assert compiled.abilities == ()


def test_one_unknown_paragraph_spoils_the_card_but_keeps_its_stats():
    compiled = compile_card(printed("Shift 2", "{E} — Draw a card.", "Glows faintly.", cost=4))
    assert compiled.unsupported == 'Not understood: "Glows faintly."'
    assert (compiled.cost, compiled.keywords, compiled.abilities) == (4, ("Shift 2",), ())


def test_a_record_out_of_bounds_is_unsupported():
    assert "strength" in compile_card(printed(strength=1000)).unsupported


def test_shuffled_words_never_raise():
    rng = Random(0)
    text = (
        "When you play this character, you may exert chosen opposing character to draw 2 cards."
        " If you do, they gain Rush and get +1 {S} this turn for each item you have in play."
    )
    words = text.split()
    for _ in range(1500):
        start, end = sorted(rng.sample(range(len(words)), 2))
        kept = words[:start] + rng.sample(words, rng.randrange(2)) + words[end:]
        compiled = compile_card(printed(" ".join(kept)))
        assert compiled.unsupported or compiled.abilities


def test_a_card_is_printed_back_in_plain_words():
    spell = action("Exert up to 2 chosen opposing characters with cost 3 or less. Draw a card.")
    assert GAME.card_text(spell).splitlines()[1:] == [
        "Exert up to 2 chosen opposing characters with cost at most 3, then draw 1 card."
    ]


def test_own_json_form_round_trips():
    cards = [*GAME.cards.values(), card("Whenever this character quests, you may draw a card.")]
    assert GAME.read_cards(msgspec.json.encode(cards)) == cards


def _nested(depth):
    return {"do": "may", "effects": [_nested(depth - 1)]} if depth else {"do": "draw"}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"keywords": ["Flying"]}, "not a keyword"),
        ({"willpower": 0}, "needs willpower"),
        ({"abilities": [{"trigger": "on_play", "effects": [{"do": "grant"}]}]}, "needs `keyword`"),
        ({"abilities": [{"trigger": "static", "effects": [{"do": "draw"}]}]}, "cannot be `static`"),
        ({"abilities": [{"trigger": "on_play", "effects": [_nested(25)]}]}, "nest at most"),
    ],
)
def test_a_bad_card_in_own_form_is_refused_with_its_cause(fields, cause):
    record = {
        "id": "x",
        "name": "X",
        "type": "character",
        "inks": ["Ruby"],
        "cost": 1,
        "willpower": 1,
    }
    with pytest.raises(CardFileError, match=cause):
        GAME.read_cards(json.dumps([record | fields]).encode())


@pytest.mark.parametrize("seed", range(15))
def test_no_accepted_card_breaks_a_game(seed):
    rng = Random(seed)
    cards = [random_card(rng, number) for number in range(20)]
    assert all(GAME.card_text(each) for each in cards)
    strange = deck(*((each, 3) for each in cards))
    check_game(GAME, "official", decks=[strange, strange], games=1, seed=seed, depth=0.05)


def test_importing_the_game_does_not_load_the_grammar():
    code = "import sys, projections.games.lorcana; sys.exit('lark' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_manuals_example_card_is_read():
    page = (Path(__file__).parents[5] / "docs" / "games" / "lorcana-cards.md").read_text("utf-8")
    (example,) = GAME.read_cards(page.split("```json")[1].split("```")[0].encode())
    assert "cannot quest during their next turn" in GAME.card_text(example)
