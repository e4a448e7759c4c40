"""The readers against real card files and deck lists, which are not shipped."""

import json
from functools import cache
from pathlib import Path

import pytest

from projections.games.kit.cards import CardDef
from projections.games.kit.decklist import read_deck_list
from projections.games.lorcana.cards.files import read_printed_cards

REAL = Path(__file__).parents[6] / "shared" / "lorcana"
pytestmark = pytest.mark.skipif(not REAL.is_dir(), reason="the real Lorcana files are absent")


@cache
def cards_of(name):
    cards = read_printed_cards((REAL / "cards" / f"{name}.json").read_bytes())
    return {card.id: card for card in cards}


@cache
def catalog():
    return {
        key: CardDef(id=key, name=card.full_name, aliases=card.aliases)
        for key, card in cards_of("allCards").items()
    }


def read_deck(name):
    return read_deck_list((REAL / "decks" / name).read_bytes(), catalog())


def test_933_records_are_816_usable_cards():
    cards = cards_of("allCards").values()
    assert len(cards) == 816
    assert [card.id for card in cards if card.problem] == []
    assert sum(not card.texts for card in cards) == 126


def test_a_promo_with_older_wording_gives_way_to_the_regular_card():
    assert cards_of("allCards")["maleficent-monstrous-dragon"].texts == (
        "When you play this character, you may banish chosen character.",
    )


@pytest.mark.parametrize(
    ("name", "misspelt_names", "other_wordings"),
    [
        ("setdata.1", set(), set()),
        ("setdata.2.v1-sample", set(), set()),
        ("lorcast-sample", set(), set()),
        (
            "lorcana-api-sample",
            {"kristoff-offical-ice-master", "benja-bold-united"},
            {"merlin-shapeshifter", "nothing-to-hide"},
        ),
    ],
)
def test_every_source_gives_the_same_ids_and_texts(name, misspelt_names, other_wordings):
    everything, cards = cards_of("allCards"), cards_of(name)
    assert cards.keys() - everything.keys() == misspelt_names
    shared = cards.keys() & everything.keys()
    assert {key for key in shared if cards[key].texts != everything[key].texts} == other_wordings


@pytest.mark.parametrize("line_end", [" ", "\n"])
@pytest.mark.parametrize("style", ["{} {}", "{} - {}", "{}: {}"])
def test_all_816_texts_come_out_the_same_when_written_as_the_apis_write(style, line_end):
    def paragraph(ability):
        name, text = ability.get("name"), " ".join(ability["fullText"].split())
        if not name:
            return text
        rules = text.removeprefix(name).strip().replace(". ", f".{line_end}")
        return style.format(name if style == "{} {}" else name.title(), rules).replace("—", "-")

    records = []
    for card in json.loads((REAL / "cards" / "allCards.json").read_bytes())["cards"]:
        if "nonPromoId" not in card:
            lines = [*map(paragraph, card.get("abilities", [])), *card.get("effects", [])]
            records.append({"Name": card["fullName"], "Body_Text": "\n".join(lines)})
    usable = {"Type": "Item", "Color": "Ruby", "Cost": 1, "Inkable": True}
    cards = read_printed_cards(json.dumps([usable | record for record in records]).encode())
    expected = {key: card.texts for key, card in cards_of("allCards").items()}
    assert {card.id: card.texts for card in cards} == expected


def test_every_real_deck_list_is_read_whole():
    sizes = {"dreamborn": 98, "gateway": 30, "lackey-4": 58}
    for path in (REAL / "decks").glob("winner*"):
        sizes[path.name] = sum(card["amount"] for card in json.loads(path.read_bytes())["cards"])
    names = sorted(path.name for path in (REAL / "decks").iterdir())
    names.remove("gateway-ids.json")
    assert len(names) == 19
    for name in names:
        deck_list = read_deck(name)
        expected = next((size for start, size in sizes.items() if name.startswith(start)), 60)
        assert (name, deck_list.problems) == (name, [])
        assert (name, sum(deck_list.counts().values())) == (name, expected)


def test_a_deck_by_ids_equals_the_same_deck_by_names():
    decks = json.loads((REAL / "decks" / "gateway-ids.json").read_bytes())
    for deck, name in zip(decks, ["amber-amethyst", "ruby-sapphire"], strict=True):
        by_ids = read_deck_list(json.dumps(deck), catalog())
        assert by_ids.counts() == read_deck(f"gateway-{name}.txt").counts()
    assert "holds 2 decks" in read_deck("gateway-ids.json").problems[0].message
