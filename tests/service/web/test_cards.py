"""What a card's picture shows, and how large the cards of a row are."""

from math import ceil

from projections.games.registry import all_games
from tests.support.scripts import evaluate

DESIGNS = "({designOf}, cards) => cards.map(card => designOf(...card))"


def test_a_picture_follows_the_name_or_else_the_kind():
    cards = [
        ("a", "Bramble Archer", "Dexterity mercenary"),
        ("b", "Glyph of Webs", "Talent"),
        ("c", "Sootwing", "Character"),
        ("d", "Zxq", "Action · Song"),
        ("e", "夜の歌", ""),
    ]

    archer, webs, wing, song, foreign = evaluate("board/art/emblem.js", DESIGNS, cards)

    assert archer["subjects"] == ["bow", "thorns"]
    assert webs["subjects"] == ["spider", "rune"]
    assert wing["subjects"] == ["bird"]
    assert song["subjects"][0] in ("lyre", "drum", "horn", "bell", "bird")
    assert foreign["subjects"][0]


def test_no_two_shipped_cards_of_a_game_have_the_same_picture():
    for game in all_games():
        cards = [(key, card.full_name, "") for key, card in game.cards.items()]
        designs = evaluate("board/art/emblem.js", DESIGNS, cards)
        assert len({repr(design) for design in designs}) == len(cards), game.id


def test_a_rows_cards_stay_in_its_box_and_above_the_least_size():
    boxes = [(374, 130), (470, 96), (240, 110), (118, 42), (760, 200)]
    cases = [(count, *box) for count in range(1, 41) for box in boxes]
    script = """({arrange}, cases) =>
        cases.map(([count, width, height]) => arrange(count, {width, height, gap: 4}, 36))"""

    sizes = evaluate("board/arrange.js", script, cases)

    for (count, width, height), size in zip(cases, sizes, strict=True):
        in_a_line = (width + 4) // (size["width"] + 4)
        assert ceil(size["places"] / in_a_line) * (size["height"] + 4) - 4 <= height
        assert min(size["width"], size["height"]) >= 36
        assert size["places"] == min(count, ((width + 4) // 40) * ((height + 4) // 40))
