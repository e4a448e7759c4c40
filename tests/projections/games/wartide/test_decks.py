import pytest

from projections.games.kit.cards import deck_of
from projections.games.wartide import GAME

VANGUARD, BULWARK, SAPPERS = GAME.starters("duel")[:3]


def rules_broken(home="keep", **changes):
    cards = {key: n for key, n in {**BULWARK.cards, **changes}.items() if n}
    return [p.rule for p in GAME.check_deck(deck_of(cards, GAME.cards, home=home), "duel")]


def main_deck(deck):
    counts = {**deck.cards, deck.extra["home"]: deck.cards[deck.extra["home"]] - 1}
    return "\n".join(f"{n} {GAME.cards[key].name}" for key, n in counts.items() if n)


def read(text):
    deck, problems = GAME.read_deck(text, GAME.cards)
    return deck, problems + GAME.check_deck(deck, "duel")


def test_wt_14_the_starters_are_60_cards_and_a_home():
    assert [(deck.name, deck.size, deck.extra["home"]) for deck in GAME.starters("2v2")] == [
        ("Vanguard", 61, "keep"),
        ("Bulwark", 61, "keep"),
        ("Sappers", 61, "watchtower"),
        ("Horde", 61, "war-camp"),
        ("Ironclads", 61, "great-forge"),
        ("Blockade", 61, "toll-harbour"),
    ]
    assert rules_broken() == []
    assert rules_broken(farm=3) == ["WT-14"]
    assert rules_broken(runner=1) == ["WT-14"]
    assert rules_broken(home=None) == ["WT-14"]


def test_wt_05_a_deck_holds_no_more_copies_than_the_limit():
    assert rules_broken(farm=5, brace=3) == ["WT-05"]


def test_wt_g1_the_home_counts_toward_its_limit():
    assert rules_broken(keep=4, farm=3) == ["WT-G1"]


def test_wt_12_a_field_without_home_text_cannot_be_the_home():
    assert rules_broken(home="farm") == ["WT-12"]
    assert rules_broken(home="raider") == ["WT-12"]
    assert rules_broken(home=None, keep=0, runner=3) == ["WT-12"]


@pytest.mark.parametrize(
    "layout",
    [
        "Home: Keep\n{}",
        "{}\nHOME: keep",
        "{}\n1 Keep (home)",
        "{}\n\nHome\n1 Keep",
        "Home\n1 Keep\n\nDeck\n{}",
        "Home\n1 Keep\n{}",
    ],
)
def test_a_list_names_its_home_by_a_tag_or_a_heading(layout):
    deck, problems = read(layout.format(main_deck(VANGUARD)))
    assert (deck.cards, deck.extra["home"], problems) == (VANGUARD.cards, "keep", [])


def test_a_list_with_only_one_possible_home_need_not_name_it():
    deck, problems = read(f"{main_deck(SAPPERS)}\n1 Watchtower")
    assert (deck.extra["home"], problems) == ("watchtower", [])


@pytest.mark.parametrize("homes", ["1 Keep", "Home: Keep\nHome: Watchtower"])
def test_a_list_with_two_possible_homes_is_told_to_name_one(homes):
    _, problems = read(f"{main_deck(VANGUARD)}\n{homes}")
    assert problems[0].rule == "WT-14"
    assert "Name one home, Keep or Watchtower" in problems[0].message


def test_seats_that_name_no_deck_get_those_that_the_first_release_gave_them():
    names = [GAME.default_deck("2v2", seat, 4, {}).name for seat in range(4)]
    assert names == ["Vanguard", "Bulwark", "Sappers", "Vanguard"]
