"""Boost, and the cards that lie under other cards."""

import json

import pytest

from projections.games.lorcana import GAME
from tests.projections.games.lorcana.real import YES, body
from tests.projections.games.lorcana.table import action, item, location

BOOSTER = body(2, 3, "Boost 2")


def knowers(t, definition):
    """The seats to which a view or a fact has named the card."""
    key = json.dumps(definition.id)

    def told(seat):
        facts = [f if seat in f.get("seen_by", [seat]) else {**f, "secret": 0} for f in t.facts]
        return json.dumps([facts, GAME.view(t.state, seat)])

    return [seat for seat in (0, 1) if key in told(seat)]


def boosted(t, definition=BOOSTER):
    """A card in play, and the card that it has had put under it."""
    holder = t.put(definition)
    t.stack(secret := body())
    t.boost(holder)
    return holder, secret


def test_boost_costs_its_ink_and_shows_nobody_the_card(t):
    holder, secret = boosted(t)
    assert (t.me.ready_ink, t.count("deck")) == (8, 10)
    assert (t.shown(holder)["facedown_under"], t.shown(holder)["under"]) == (1, [])
    assert knowers(t, secret) == [] and not holder.exerted


def test_boost_is_once_in_each_of_your_turns(t):
    holder, _ = boosted(t)
    assert not t.can("boost", holder)
    assert not t.end_turn().can("boost", holder)
    t.end_turn().boost(holder)
    assert holder.cards_under == 2


def test_boost_needs_ink_but_no_dry_or_ready_card(t):
    holder = t.put(BOOSTER, drying=True, exerted=True)
    assert t.can("boost", holder)
    t.set_ink(1)
    assert not t.can("boost", holder)


@pytest.mark.parametrize("make", [item, location])
def test_items_and_locations_boost(t, make):
    assert boosted(t, make("Boost 1"))[0].cards_under == 1


def test_boost_with_an_empty_deck_puts_nothing_under(t):
    holder = t.put(
        body(2, 3, "Boost 1", "Whenever you put a card under this character, gain 1 lore.")
    )
    t.me.deck.cards.clear()
    t.boost(holder)
    assert (holder.cards_under, t.me.lore, t.me.ready_ink) == (0, 0, 9)


def test_a_card_put_under_triggers_but_is_not_played(t):
    t.put(body(2, 3, "Whenever you play a character, gain 5 lore."))
    boosted(t, body(2, 3, "Boost 1", "Whenever you put a card under this character, gain 1 lore."))
    assert t.me.lore == 1


def test_cards_under_count_whether_face_up_or_down(t):
    moth, _ = boosted(t, body(2, 3, "Boost 1", name="Moth"))
    counter = "This character gets +2 {S} for each card under him."
    t.shift(body(2, 3, "Shift 1", "Boost 1", counter, name="Moth"), moth)
    assert moth.strength == 6
    t.boost(moth)
    assert moth.strength == 8


@pytest.mark.parametrize(
    ("text", "zone", "seats"),
    [
        ("Banish chosen character.", "discard", [0, 1]),
        ("Return chosen character to their player's hand.", "hand", [0]),
        ("Put chosen character into their player's inkwell facedown.", "inkwell", []),
        ("Put chosen character on the bottom of their player's deck.", "deck", []),
        ("Shuffle chosen character into their player's deck.", "deck", []),
    ],
)
def test_a_stack_leaves_together_and_shows_only_what_its_new_zone_shows(t, text, zone, seats):
    holder, secret = boosted(t)
    t.play(action(text), holder)
    assert t.has(zone, holder) and t.has(zone, secret)
    assert knowers(t, secret) == seats


def test_cards_taken_into_a_hand_are_seen_by_their_player_alone(t):
    text = "{E} — Put all cards from under this character into your hand."
    holder, secret = boosted(t, body(2, 3, "Boost 1", text))
    t.use(holder)
    assert (t.keys("hand"), holder.cards_under, knowers(t, secret)) == ([secret.id], 0, [0])


def test_cards_taken_into_the_inkwell_are_seen_by_nobody(t):
    holder, secret = boosted(t)
    text = (
        "Put any number of cards from under your characters into your inkwell facedown and exerted."
    )
    t.play(action(text))
    t.insist()
    assert t.has("inkwell", secret) and t.me.ready_ink == 7
    assert (holder.cards_under, knowers(t, secret)) == (0, [])


def test_cards_taken_under_the_deck_are_seen_by_nobody(t):
    holder, secret = boosted(t)
    text = (
        "Put all cards from under chosen character on the bottom of their player's deck in a"
        " random order."
    )
    t.play(action(text), holder)
    assert (t.keys("deck")[0], knowers(t, secret)) == (secret.id, [])


def test_the_cards_that_were_under_a_banished_character_can_be_passed_on(t):
    text = (
        "When this character is banished, you may put all cards that were under him under another"
        " chosen character of yours."
    )
    (holder, _), heir = boosted(t, body(2, 3, "Boost 1", text)), t.put()
    t.play(action("Banish chosen character."), holder, YES, heir)
    assert heir.cards_under == 1 and t.count("discard") == 2


def test_a_banished_character_is_known_to_have_had_a_card_under_it(t):
    text = (
        "Banish chosen character of yours to gain 1 lore. If that character had a card under them,"
        " gain 3 lore instead."
    )
    t.play(action(text), boosted(t)[0])
    assert t.me.lore == 3
    t.play(action(text), t.put())
    assert t.me.lore == 4


def test_a_face_up_card_under_an_item_is_public_and_can_be_played_from_there(t):
    chest = t.put(
        item(
            "1 {I} — Put a card from your discard under this item faceup.",
            "2 {I} — This turn, you may play characters from under this item.",
        )
    )
    t.add(guest := body(cost=3), "discard")
    t.use(chest, guest)
    (lying,) = t.shown(chest)["under"]
    assert lying["card"] == guest.id and not t.can("play", lying["id"])
    t.use(chest, nth=1).play_held(lying["id"])
    assert t.find(guest).drying and (chest.cards_under, t.me.ready_ink) == (0, 4)
