"""Unsupported cards in a by-hand match."""

import json

import msgspec
import pytest

from projections.games.conformance import check_game
from projections.games.kit.by_hand import tell_reminder
from projections.games.kit.cards import deck_of
from projections.games.kit.facts import Names
from projections.games.lorcana import GAME
from projections.games.lorcana.cards import LorcanaCard
from tests.projections.games.lorcana.table import FILLER, Table, card, deck
from tests.support.edits import Edits

JUGGLE = "Whenever this character quests, juggle three turnips."
PIM = {"name": "Pim", "type": "Character", "color": "Ruby", "inkwell": True}
PIM |= {"cost": 2, "strength": 1, "willpower": 2, "lore": 1}


def imported(*paragraphs, **fields):
    text = {"fullText": "\n".join(paragraphs), "fullTextSections": paragraphs}
    records = [PIM | text | fields, PIM | {"name": "Neighbour", "fullText": ""}]
    cards = GAME.read_cards(json.dumps({"cards": records}).encode())
    return next(each for each in cards if each.name != "Neighbour")


def prepared(definition):
    """As a match pins it and reads it back, or else the problems."""
    assert definition.unsupported
    listed, _ = GAME.read_deck(f"1 {definition.full_name}", {definition.id: definition})
    ready, problems = GAME.for_hand_play(listed)
    pinned = msgspec.json.encode(ready.defs[definition.id])
    return [p.message for p in problems] or msgspec.json.decode(pinned, type=LorcanaCard)


def reminders(t):
    found, t.facts = [fact["text"] for fact in t.facts if fact["type"] == "reminder"], []
    return found


def test_what_is_understood_runs_and_the_rest_is_brought_to_mind():
    greeting = "HELLO When you play this character, gain 2 lore."
    pim = prepared(imported("Evasive", greeting, f"SHOW TIME {JUGGLE}"))
    rest = [f"SHOW TIME {JUGGLE}"]
    assert GAME.card_text(pim).splitlines()[-1] == f"By hand: {rest[0]}"
    t = Table(rules=2).play(pim)
    (shown,) = t.seen("play", 0, 1)["cards"]
    assert (t.me.lore, shown["keywords"], shown["by_hand"]) == (2, ["Evasive"], rest)
    assert Edits(GAME).told(t, t.facts, 1)[-1] == f"Pim has text to carry out by hand: {rest[0]}"
    assert reminders(t) == [rest]
    assert reminders(t.end_turn(2)) == []
    assert reminders(t.quest(shown["id"])) == [rest]


def test_a_reminder_ends_each_paragraph():
    fact = {"card": "pim", "text": ["Whistle a tune", "Then bow!"]}
    names = Names([], {"pim": card(name="Pim")})

    assert tell_reminder(fact, names).endswith(": Whistle a tune. Then bow!")


def test_a_card_in_hand_shows_its_text_and_causes_no_reminder_until_it_is_played():
    t = Table(rules=2)
    t.add(prepared(imported(JUGGLE)), "deck", seat=1)
    assert reminders(t.end_turn()) == []
    assert t.seen("hand", 1, 1)["cards"][0]["by_hand"] == [JUGGLE]
    assert "turnips" not in str(GAME.view(t.state, 0))


def test_text_about_the_turn_is_brought_to_mind_as_its_players_turn_begins():
    text = "At the start of your turn, juggle a turnip."
    t = Table(rules=2)
    t.put(prepared(imported(text)))
    assert [reminders(t.end_turn()), reminders(t.end_turn())] == [[], [[text]]]


def test_a_song_with_unread_text_is_sung_and_discarded():
    tune = prepared(imported("Juggle a turnip.", type="Action", subtypes=["Song"]))
    t = Table(rules=2, ink=0)
    singer = t.put(card(cost=2))
    t.play(tune).do("sing_with", character=singer)
    assert (t.keys("discard"), reminders(t)[-1]) == ([tune.id], ["Juggle a turnip."])


def test_a_new_keyword_is_by_hand_and_a_known_one_beside_it_works():
    pim = prepared(imported("Glide 2 (It floats.)", "Ward"))
    assert (pim.keywords, pim.by_hand) == (("Ward",), ("Glide 2 (It floats.)",))


def test_a_paragraph_about_an_ability_below_it_is_understood():
    free = "If you have a character named Bo in play, you may use this item's Hum ability for free."
    tool = prepared(imported(free, "HUM ⟳, 2 ⬡ — Gain 1 lore.", JUGGLE, type="Item"))
    assert ([each.cost.ink for each in tool.abilities], tool.by_hand) == ([2, 0], (JUGGLE,))


def test_a_shift_that_goes_on_other_cards_is_not_taken_for_a_plain_one():
    text = "Shift 1 (You may pay 1 ⬡ to play this on top of one of your items.)"
    pim = prepared(imported(text))
    assert (pim.keywords, pim.by_hand) == ((), (text,))


def test_a_card_that_the_release_stored_plays_with_its_stats_and_keywords():
    stored = {"id": "pim", "name": "Pim", "type": "character", "inks": ["Ruby"], "cost": 2}
    stored |= {"willpower": 2, "keywords": ["Rush"], "unsupported": 'Not understood: "juggle"'}
    pim = prepared(msgspec.convert(stored, LorcanaCard))
    t = Table().play(pim)
    (shown,) = t.seen("play", 0, 1)["cards"]
    assert (shown["keywords"], shown["by_hand"][0]) == (["Rush"], 'Not understood: "juggle"')


def test_a_record_with_doubtful_text_plays_and_points_to_the_printed_card():
    assert "printed card" in prepared(imported("Ward", keywordAbilities=["Glide"])).by_hand[-1]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [({"cost": None}, "its cost is missing"), ({"willpower": 0}, "needs willpower")],
)
def test_a_card_whose_numbers_are_unusable_cannot_play_even_by_hand(fields, cause):
    (problem,) = prepared(imported(JUGGLE, **fields))
    assert problem.startswith("Pim cannot be played even by hand: ")
    assert cause in problem


def test_a_deck_of_ordinary_cards_is_pinned_as_it_is():
    plain = deck((FILLER, 60))
    assert GAME.for_hand_play(plain) == (plain, [])


def test_by_hand_decks_conform():
    cards = [
        prepared(imported("Bodyguard", JUGGLE)),
        prepared(imported("Juggle a turnip.", name="Tune", type="Action", subtypes=["Song"])),
        prepared(imported("⟳ — Juggle a turnip.", name="Tool", type="Item")),
    ]
    mixed = deck_of({each.id: 7 for each in cards}, {each.id: each for each in cards})
    check_game(GAME, "core", decks=[mixed, mixed], depth=0.02)
