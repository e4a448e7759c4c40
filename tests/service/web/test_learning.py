"""The words of a result, and which of a guide's words apply."""

import pytest

from tests.support.scripts import evaluate

DUEL, TEAMS = ("Ann", "Bo"), ("Ann", "Bo", "Cy", "Di")
PARTY = ("Mod", "Ann", "Bo")
#: The game, its mode, the seats, the winners, the reason, the viewer, and what that viewer reads.
RESULTS = [
    ("dolven", "standard", DUEL, [1], "life", 0, "You lose: your life reached 0"),
    ("dolven", "standard", DUEL, [1], "life", 1, "You win: Ann's life reached 0"),
    ("dolven", "standard", DUEL, [1], "life", None, "Bo wins: Ann's life reached 0"),
    ("dolven", "standard", DUEL, [], "life", 0, "A draw: both players' life reached 0"),
    ("dolven", "standard", DUEL, [1], "concession", 0, "You lose: you conceded"),
    ("dolven", "standard", DUEL, [0], "timeout", 0, "You win: Bo's clock ran out"),
    ("dolven", "standard", DUEL, [0], "award", 0, "You win: a judge awarded you the game"),
    ("dolven", "standard", DUEL, [], "award", 1, "A draw: a judge ended the game"),
    ("dolven", "standard", DUEL, [], "time", 1, "A draw: the round's time ran out"),
    ("dolven", "standard", DUEL, [], "turn_limit", 1, "A draw: the last turn ended with no winner"),
    ("dolven", "standard", DUEL, [0], "forfeit", 1, "You lose: you forfeited the table"),
    ("dolven", "standard", DUEL, [], "forfeit", 1, "Nobody wins: the table was forfeited"),
    ("dolven", "standard", DUEL, [0], "game_loss", 0, "You win: Bo got a game-loss penalty"),
    ("dolven", "standard", DUEL, [0], "tiebreak", 1,
     "You lose: time was called, and Ann won the tie-break"),
    ("dolven", "standard", DUEL, [0], "no_words", None, "Ann wins (no words)"),
    ("dolven", "standard", ("{loser}", "$&"), [0], "life", None,
     "{loser} wins: $&'s life reached 0"),
    ("dolven", "standard", ("Bot", "Bot"), [1], "concession", None,
     "Bot in seat 2 wins: Bot in seat 1 conceded"),
    ("lorcana", "core", DUEL, [0], "lore", 0, "You win: you reached the lore goal"),
    ("lorcana", "core", DUEL, [0], "empty_deck", 1, "You lose: your deck ran out"),
    ("wartide", "duel", DUEL, [0], "deck_out", 0, "You win: Bo had to draw from an empty deck"),
    ("wartide", "2v2", TEAMS, [0, 2], "capture", 3, "You lose: your side's home was captured"),
    ("dreadgate", "standard_2v2", TEAMS, [0, 2], "kills", 2,
     "You win: your side killed 15 vitality"),
    ("dreadgate", "standard_2v2", TEAMS, [1, 3], "beyond", None,
     "Bo and Di win: Bo and Di got 20 vitality through the gate"),
    ("dreadgate", "tactical", DUEL, [1], "last_standing", 0,
     "You lose: you had no unit left standing"),
    ("dreadgate", "campaign", DUEL, [], "no_survivors", 0,
     "A draw: no unit got through the gate to fight in stage two"),
    ("expedition", "standard", PARTY, [1, 2], "victory", 2, "You win: the last combat is won"),
    ("expedition", "standard", PARTY, [1, 2], "victory", 0,
     "The party wins: the last combat is won"),
    ("expedition", "standard", PARTY, [], "defeat", 1, "You lose: no character was left standing"),
    ("expedition", "standard", PARTY, [], "abandoned", None,
     "The party loses: the players voted to abandon the Expedition"),
    ("expedition", "standard", PARTY, [], "timeout", 0,
     "The party loses: a player's clock ran out"),
    ("expedition", "standard", PARTY, [1, 2], "award", 1,
     "You win: a judge awarded the party the game"),
]  # fmt: skip


def test_a_result_tells_its_viewer_who_won_and_why(shared_world):
    games = {game["id"]: game for game in shared_world.api.get("/games")["games"]}
    calls = [
        [
            {"winners": winners, "reason": reason},
            {"mode": mode, "seats": [{"name": name} for name in names]},
            games[game],
            viewer,
        ]
        for game, mode, names, winners, reason, viewer, _ in RESULTS
    ]

    told = evaluate("match/result.js", "(m, all) => all.map((a) => m.describeResult(...a))", calls)

    assert told == [row[-1] for row in RESULTS]


def test_a_lit_card_is_called_unplayable_only_where_it_might_have_been_played():
    asks = """({ Choices }, others) => others.map((type) => {
        const listed = [{ action: { type: "ink", card: "lit" } }, { action: { type } }];
        const choices = new Choices({ listed, unplayable: [{ card: "lit" }, { card: "unlit" }] });
        return ["lit", "unlit"].filter((id) => choices.whyNot(id));
    })"""

    told = evaluate("board/choices.js", asks, ["skip_ink", "end_turn"])

    assert told == [["unlit"], ["lit", "unlit"]]


def test_words_apply_by_mode_role_open_actions_and_what_the_table_shows():
    position = {
        "mode": "duel",
        "viewer": "1",
        "seats": [{"team": None}, {"team": 0}],
        "decision": {"actions": [{"action": {"type": "play"}}]},
        "table": {"step": "main", "zones": [{"cards": [{"damage": 0, "keywords": ["guard"]}]}]},
    }
    applying = [
        {},
        {"modes": ["duel"], "referee": False},
        {"offered": ["pass", "play"], "table": {"step": "main"}},
        {"table": {"keywords": "guard"}},
    ]
    others = [
        {"modes": ["2v2"]},
        {"referee": True},
        {"offered": ["pass"]},
        {"table": {"damage": True}},
        {"table": {"step": "main", "keywords": "guard"}},
    ]
    function = "(m, [position, all]) => all.filter((when) => m.applies(when, position))"

    assert evaluate("learn/matching.js", function, [position, applying + others]) == applying


@pytest.mark.parametrize(
    ("game", "text", "names"),
    [
        (
            "dolven",
            "Served in a Suited Triad | Swift, swiftly",
            ["Marked", "Suited Triad", "Swift"],
        ),
        ("lorcana", "Resist +2. Move cost 1 | ink_ready", ["Resist", "Move cost", "Ink"]),
    ],
)
def test_the_longest_term_in_a_text_is_the_one_explained(shared_world, game, text, names):
    terms = shared_world.api.get(f"/games/{game}/guide")["terms"]
    function = "(m, [terms, text]) => m.termsIn(terms, text).map(({ name }) => name)"

    assert evaluate("learn/matching.js", function, [terms, text]) == names
