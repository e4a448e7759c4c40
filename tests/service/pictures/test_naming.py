import pytest

from projections.games.kit.cards import CardDef
from service.pictures.naming import match_paths

CARDS = {
    key: CardDef(id=key, name=name, aliases=aliases)
    for key, name, aliases in [
        ("wren-ferry-pilot", "Wren - Ferry Pilot", ("1-42", "42", "2-210", "510", "ARC-042")),
        ("dr-moss-herbalist", "Dr. Moss - Herbalist", ("2-42", "342")),
        ("te-rua-salt-and-stone", "Te Rūa - Salt & Stone", ("1-7", "7")),
        ("youre-late", "You're Late!", ("2-7", "307", "2-4a")),
        ("unit-626-card-soldier", "Unit 626 - Card Soldier", ("1-9", "9")),
        ("smash", "Smash", ("11-4", "3004")),
    ]
}
WREN, MOSS, RUA, LATE, UNIT, SMASH = CARDS


@pytest.mark.parametrize(
    ("path", "card"),
    [
        ("wren-ferry-pilot.png", WREN),
        ("Wren - Ferry Pilot.JPG", WREN),
        ("WREN_FERRY_PILOT.jpeg", WREN),
        ("WrenFerryPilot", WREN),
        ("Wren%20-%20Ferry%20Pilot.webp", WREN),
        ("a/b/Wren – Ferry Pilot (2).png", WREN),
        ("Wren - Ferry Pilot - Copy.jpg.png", WREN),
        ("wren-ferry-pilot-716x1000.png", WREN),
        ("Wren - Ferry Pilot.full.jpg", WREN),
        ("Wren/Ferry Pilot.png", WREN),
        ("001-042.png", WREN),
        ("1_42_en.avif", WREN),
        ("set1-42.png", WREN),
        ("ARC-042.png", WREN),
        ("arc/042.png", WREN),
        ("1/42.webp", WREN),
        ("2/42.webp", MOSS),
        ("cards/Set 02 - The Marsh/en/full/042.png", MOSS),
        ("set2.zip/42 (1).png", MOSS),
        ("02 The Marsh/4a.png", LATE),
        ("42-204 EN 2.png", MOSS),
        ("002-042 Docteur Mousse - Herboriste.png", MOSS),
        ("001-042 Dr. Moss - Herbalist.png", MOSS),
        ("ARC 099 Dr. Moss - Herbalist.png", MOSS),
        ("Te Ru\u0304a - Salt and Stone.png", RUA),
        ("te_rua_salt_&_stone_enchanted.png", RUA),
        ("You’re Late.png", LATE),
        ("you_re_late.png", LATE),
        ("009 Unit 626 - Card Soldier.png", UNIT),
        ("11-4.png", SMASH),
        ("Cards - winters_end (HD)/042.png", MOSS),
        ("342.jpg", MOSS),
        ("Set 2/342.jpg", MOSS),
    ],
)
def test_a_file_is_matched_however_collections_name_it(path, card):
    assert match_paths([path], CARDS, {"1": "Archipelago", "2": "Winter's End"}) == (
        {card: [path]},
        {},
    )


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        ("42.png", "Several cards have this number"),
        ("The Marsh/42.png", "Several cards have this number"),
        ("12/9.png", "No card has this name or number"),
        ("Set 1/342.png", "No card has this name or number"),
        ("1-14.png", "No card has this name or number"),
        ("Giant Smash.png", "No card has this name"),
        ("IMG_0042.png", "No card has this name or number"),
        ("Wren - Fery Pilot.png", "The nearest is Wren - Ferry Pilot"),
    ],
)
def test_a_doubtful_name_is_reported_and_never_guessed(path, reason):
    choice = match_paths([path], CARDS)

    assert choice.paths == {}
    assert reason in choice.reasons[path]


def test_a_folder_whose_numbers_pass_every_sets_is_numbered_by_id():
    choice = match_paths(["en/42.jpg", "en/342.jpg", "other/7.jpg"], CARDS)

    assert choice.paths == {WREN: ["en/42.jpg"], MOSS: ["en/342.jpg"]}


def test_the_usual_art_of_the_first_printing_comes_first():
    best_first = ["1/42.png", "2/210.png", "10/Wren - Ferry Pilot.png", "1/thumbs/42.png"]

    assert match_paths(reversed(best_first), CARDS).paths == {WREN: best_first}


def test_what_file_managers_leave_behind_is_not_reported():
    litter = ["__MACOSX/1/._42.png", "1/._42.png", ".DS_Store", "1/Thumbs.db", "desktop.ini"]

    assert match_paths(litter, CARDS) == ({}, {})
