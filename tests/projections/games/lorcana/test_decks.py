"""Deck building, set-up, and the cards that ship."""

from collections import Counter

import pytest

from projections.decks import playable_deck
from projections.errors import InvalidError
from projections.games.kit.facts import redact
from projections.games.kit.legality import Pool
from projections.games.kit.viewers import PUBLIC
from projections.games.lorcana import GAME
from projections.games.lorcana.cards.grammar import compile_card
from projections.games.lorcana.cards.vocabulary import Ability, Effect, Target
from tests.projections.games.lorcana.table import (
    Table,
    action,
    card,
    deck,
    item,
    location,
    new_game,
    printed,
    song,
)

PLAIN = [card() for _ in range(101)]


def rules_broken(mode, size, *counted):
    padding = [(each, 1) for each in PLAIN[: size - sum(copies for _, copies in counted)]]
    return [problem.rule for problem in GAME.check_deck(deck(*counted, *padding), mode)]


def test_lc_01_lc_02_a_card_has_its_printed_parts():
    made = card(name="Pim", version="Sweep", cost=4, classifications=("Mage",), strength=5, lore=2)
    assert made.full_name == "Pim - Sweep"
    assert GAME.card_text(made) == (
        "Amber character (Mage), cost 4, inkable, Strength 5, Willpower 3, lore 2."
    )


@pytest.mark.parametrize(("size", "broken"), [(29, ["LC-03"]), (30, []), (31, ["LC-03"])])
def test_lc_03_a_gateway_deck_is_30_cards(size, broken):
    assert rules_broken("gateway", size, (action("Draw a card."), 2)) == broken


@pytest.mark.parametrize(
    ("later", "rule"),
    [(item(), "LC-03"), (location(), "LC-03"), (song(), "LC-G1"), (card("Shift 2"), "LC-G1")],
)
def test_lc_g1_gateway_has_no_later_material(later, rule):
    assert rules_broken("gateway", 30, (later, 1)) == [rule]
    assert rules_broken("official", 60, (later, 1)) == []


@pytest.mark.parametrize(
    ("size", "broken"), [(59, ["LC-04"]), (60, []), (100, []), (101, ["LC-G2"])]
)
def test_lc_04_lc_g2_an_official_deck_is_60_to_100_cards(size, broken):
    assert rules_broken("official", size) == broken


def test_lc_05_a_dual_ink_card_counts_as_both():
    assert rules_broken("official", 60, (card(inks=("amber", "steel")), 4)) == []
    assert rules_broken("official", 60, (card(inks=("ruby", "steel")), 4)) == ["LC-05"]


def test_lc_06_four_copies_of_a_full_name():
    one, other = card(name="Pim", version="Sweep"), card(name="Pim", version="Mage")
    reprint = card(name="Pim", version="Sweep")
    assert rules_broken("official", 60, (one, 4), (other, 4)) == []
    assert rules_broken("official", 60, (one, 4), (reprint, 1)) == ["LC-06"]


def test_lc_06_text_can_allow_more_copies_even_on_an_unsupported_card():
    limit = "You may have up to 9 copies of Ant - Worker in your deck."
    ant = compile_card(printed(limit, "Juggle.", name="Ant", version="Worker"))
    assert rules_broken("official", 60, (ant, 9)) == []
    assert rules_broken("official", 60, (ant, 10)) == ["LC-06"]


def test_lc_g16_an_unsupported_card_is_legal_on_paper_and_refused_for_a_match():
    odd = compile_card(printed("When you play this character, juggle a torch.", name="Jester"))
    held = deck((odd, 1), *((each, 1) for each in PLAIN[:59]))
    assert odd.unsupported == 'Not understood: "juggle a torch."'
    assert GAME.check_deck(held, "official") == []
    listing = "\n".join(f"1 {each.full_name}" for each in held.defs.values())
    with pytest.raises(InvalidError, match="Jester") as refusal:
        playable_deck(GAME, "official", {}, listing, Pool(held.defs))
    assert refusal.value.more["rule"] == "LC-G16"


def test_lc_07_lc_08_a_game_starts_from_shuffled_decks_with_7_cards_each():
    games = [new_game("official", seed=seed) for seed in range(12)]
    for player in games[0].players:
        assert (len(player.hand.cards), len(player.deck.cards), player.lore) == (7, 53, 0)
        assert not (player.play or player.inkwell.cards or player.discard.cards)
    assert {game.first for game in games} == {0, 1}
    assert len({tuple(c.key for c in game.players[0].hand.cards) for game in games}) == 12


def test_the_first_player_can_be_set():
    assert {new_game("gateway", seed=seed, first=1).decider for seed in range(6)} == {1}


def test_lc_09_lc_g3_an_introductory_game_fixes_the_hand_and_shuffles_the_rest():
    players = [new_game("gateway", seed=s, options={"intro": True}).players[0] for s in (1, 2)]
    designated = sorted(GAME.starters("gateway")[0].extra["opening_hand"])
    assert len(designated) == 7
    assert [sorted(c.key for c in p.hand.cards) for p in players] == [designated, designated]
    assert [c.key for c in players[0].deck.cards] != [c.key for c in players[1].deck.cards]


def test_lc_g3_intro_needs_gateway_and_a_starter():
    built = deck(*((each, 1) for each in PLAIN[:30]))
    assert GAME.check_options("gateway", {"intro": True}) == []
    assert [p.rule for p in GAME.check_options("official", {"intro": True})] == ["LC-G3"]
    assert [p.rule for p in GAME.check_options("gateway", {"intro": "yes"})] == ["LC-G3"]
    assert [p.rule for p in GAME.check_seat(built, "gateway", 0, {"intro": True})] == ["LC-G3"]


def test_lc_10_each_player_gets_one_mulligan_first_player_first():
    state = new_game("official", first=1)
    asked = []
    while state.turn == 0:
        asked.append(state.decider)
        GAME.play(state, state.decider, {"type": "keep_hand"})
    assert asked == [1, 0]
    assert new_game("gateway").question == "ink"
    assert Table().refused("keep_hand") == "LC-10"


@pytest.mark.parametrize("seed", range(5))
def test_lc_11_a_mulligan_draws_before_it_shuffles(seed):
    state = new_game("official", seed=seed, first=0)
    player = state.players[0]
    expected = [c.key for c in player.hand.cards[3:] + player.deck.cards[:-4:-1]]
    bottom = [c.key for c in player.deck.cards[:20]]
    for _ in range(3):
        GAME.play(state, 0, {"type": "set_aside", "card": player.hand.cards[0].id})
    GAME.play(state, 0, {"type": "keep_hand"})
    assert [c.key for c in player.hand.cards] == expected
    assert len(player.deck.cards) == 53
    assert [c.key for c in player.deck.cards[3:23]] != bottom


def test_lc_g4_only_the_number_set_aside_is_public_and_none_means_no_shuffle():
    state = new_game("official", first=0)
    order = [c.id for c in state.players[1].deck.cards]
    (fact,) = GAME.apply(state, 0, GAME.actions(state, 0)[0])
    assert "card" not in redact(fact, 1)
    aside = next(z for z in GAME.view(state, PUBLIC)["zones"] if z["name"] == "set_aside")
    assert (aside["count"], aside["cards"]) == (1, None)
    for seat in (0, 1):
        GAME.play(state, seat, {"type": "keep_hand"})
    assert [c.id for c in state.players[1].deck.cards] == order


def test_each_ink_ships_twelve_cards_of_the_set_kinds():
    for ink in ("Amber", "Amethyst", "Emerald", "Ruby", "Sapphire", "Steel"):
        cards = [each for each in GAME.cards.values() if each.inks == (ink,)]
        kinds = Counter("song" if "song" in c.traits.kinds else c.type for c in cards)
        assert kinds == {"character": 8, "action": 1, "song": 1, "item": 1, "location": 1}
        characters = [c for c in cards if c.type == "character"]
        assert sum(not c.keywords and not c.abilities for c in characters) == 2
        (shifter,) = [c for c in cards if "Shift" in c.traits.values]
        assert shifter.traits.values["Shift"] == shifter.cost - 2
        assert any(c.name == shifter.name and c.cost < shifter.cost for c in cards)


def test_the_shipped_cards_use_every_basic_word():
    parts = [p for c in GAME.cards.values() for ability in c.abilities for p in ability.parts()]
    keywords = Counter(word for each in GAME.cards.values() for word in each.traits.values)
    assert len(keywords) == 10
    assert min(keywords.values()) >= 2
    assert {p.trigger for p in parts if isinstance(p, Ability)} == {
        "on_play", "on_quest", "on_challenge", "on_challenged", "on_banished", "on_leave_play",
        "turn_start", "turn_end", "static", "activated",
    }  # fmt: skip
    assert {p.do for p in parts if isinstance(p, Effect)} == {
        "draw", "discard", "gain_lore", "lose_lore", "damage", "heal", "banish", "exert", "ready",
        "return_to_hand", "ink_top_of_deck", "modify", "grant", "forbid",
    }  # fmt: skip
    assert {p.kind for p in parts if isinstance(p, Target)} >= {
        "self", "chosen", "all", "challenge_opponent", "characters_here",
    }  # fmt: skip


def test_the_starters_have_their_names_and_inks_and_use_every_card():
    starters = [*GAME.starters("gateway"), *GAME.starters("official")]
    assert {d.name: sorted({c.inks[0] for c in d.defs.values()}) for d in starters} == {
        "Lantern and Hex": ["Amber", "Amethyst"],
        "Ember and Tide": ["Ruby", "Sapphire"],
        "Choir of Iron": ["Amber", "Steel"],
        "Mistwalkers": ["Amethyst", "Emerald"],
        "Forge Expedition": ["Ruby", "Sapphire"],
    }
    assert [d.size for d in starters] == [30, 30, 60, 60, 60]
    assert {key for d in starters[2:] for key in d.cards} == set(GAME.cards)
