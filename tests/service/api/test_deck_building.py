"""What the API gives a deck builder."""

import pytest

from projections.games.registry import all_games
from tests.support.cardfiles import record, rotated, set_entry, set_file

MODES = [(game, mode.id) for game in all_games() if game.deck_lists for mode in game.modes]


@pytest.mark.parametrize(("game", "mode"), MODES, ids=lambda value: getattr(value, "id", value))
def test_a_starter_written_out_as_a_list_reads_back_the_same_and_is_legal(api, game, mode):
    building = api.get(f"/games/{game.id}/decks?mode={mode}")
    starter = building["starters"][-1]
    cards, roles = starter["cards"], starter["roles"]
    lines = [f"{role}: {game.cards[key].full_name}" for role, key in roles.items()]
    for key, copies in cards.items():
        lines += [f"1 {game.cards[key].full_name}"] * (copies - list(roles.values()).count(key))
    check = api.post(f"/games/{game.id}/decks/check?mode={mode}", content="\n".join(lines))
    assert (check["legal"], check["contents"]) == (True, {"cards": cards, "roles": roles})
    assert all(key in building["roles"][role] for role, key in roles.items())
    assert not cards.keys() & building["excluded"].keys()


def test_the_excluded_cards_follow_the_mode_the_day_and_the_bans(api):
    lamp = record("Old Lamp", 1, core=rotated("2026-02-15"))
    cards = set_file(21, lamp, record("Kettle", 2), record("Die", 3), **set_entry())
    api.post("/games/lorcana/cards", api.admin, content=cards)
    api.post("/games/lorcana/bans", api.admin, content=b"Core\nDie 2026-03-26")

    def excluded(query):
        return api.get(f"/games/lorcana/decks?{query}")["excluded"]

    assert excluded("mode=core&on=2026-02-14") == {}
    assert excluded("mode=core&on=2026-03-26&banned=kettle") == {
        "old-lamp": "Old Lamp rotated out of Core on 2026-02-15, with set 21.",
        "die": "Die is banned in Core since 2026-03-26.",
        "kettle": "Kettle is banned by the organizer.",
    }
    assert excluded("mode=infinity&on=2026-03-26") == {}
    assert excluded("mode=gateway")["kettle"] == "Gateway decks hold no items, such as Kettle."


def test_lines_that_were_left_out_are_told_apart_from_broken_rules(api):
    check = api.post("/games/dolven/decks/check", content="2 Gate Porter\n1 Zzyzx")
    assert check["contents"]["cards"] == {"gate-porter": 2}
    assert [problem["line"] for problem in check["unread"]] == [2]
    assert len(check["problems"]) > 1
