"""Every game teaches itself, and every rule that it can cite is a place in its served rules."""

import re
from importlib.resources import files
from pathlib import Path

import pytest

from projections.games.kit.guide import RULE_ID, read_guide
from service.rulebooks import rulebook
from tests.support.games import every_game

#: Every game can end so, and the pages have words for these.
SHARED_REASONS = {"concession", "timeout", "tiebreak", "turn_limit"}
OWN_REASONS = {
    "dolven": {"life"},
    "dreadgate": {"beyond", "kills", "last_standing", "no_survivors"},
    "expedition": {"victory", "defeat", "abandoned"},
    "lorcana": {"lore", "empty_deck"},
    "wartide": {"capture", "deck_out"},
}


def source_of(game, *endings):
    paths = Path(str(files(game.guide_package))).rglob("*")
    return "\n".join(path.read_text("utf-8") for path in paths if path.suffix in endings)


@pytest.mark.parametrize("game", every_game())
def test_every_id_in_a_games_code_guide_and_rules_leads_to_one_rule(shared_world, game):
    api = shared_world.api
    cited = set(RULE_ID.findall(source_of(game, ".py", ".yaml", ".md", ".json")))
    page = api.get(f"/games/{game.id}/rules")["html"]

    assert len(cited) > 60
    assert {rule for rule in cited if page.count(f' id="{rule}"') != 1} == set()
    assert {rule for rule in cited if not re.search(f'<td>[^\n]* id="{rule}"', page)} == set()
    for rule in cited:
        assert api.http.get(f"/rules/{rule}").headers["Location"] == (
            f"/learn/{game.id}/rules#{rule}"
        )
    assert set(re.findall(r'href="#([^"]+)"', page)) <= set(re.findall(r' id="([^"]+)"', page))
    assert re.findall(r'href="[^#]', page) == []


def test_an_id_of_no_game_is_not_found(shared_world):
    assert shared_world.api.http.get("/rules/XX-01").status_code == 404


def test_a_later_row_with_a_rules_id_links_to_the_first(shared_world):
    page = shared_world.api.get("/games/wartide/rules")["html"]

    assert "Units share fields freely" in page.split('id="WT-G9"')[1].split("</tr>")[0]


def test_markup_in_a_plug_ins_rules_stays_text(tmp_path, monkeypatch):
    (tmp_path / "marked_up" / "data").mkdir(parents=True)
    rules = "| Id | Rule |\n|---|---|\n| MU-1 | <script>x</script> [a](javascript:x) |"
    (tmp_path / "marked_up" / "data" / "rules.md").write_text(rules)
    (tmp_path / "marked_up" / "__init__.py").touch()
    monkeypatch.syspath_prepend(tmp_path)

    book = rulebook("marked_up")

    assert book.ids == ["MU-1"]
    assert "<script" not in book.html and 'href="javascript' not in book.html


@pytest.mark.parametrize("game", every_game())
def test_every_mode_has_a_goal_and_an_illustrated_lesson(shared_world, game):
    (listed,) = [one for one in shared_world.api.get("/games")["games"] if one["id"] == game.id]
    guide = shared_world.api.get(f"/games/{game.id}/guide")
    modes = {mode.id for mode in game.modes}

    assert listed["summary"] and 0 < listed["minutes"][0] < listed["minutes"][1]
    for mode in listed["modes"]:
        lessons = [one for one in guide["lessons"] if mode["id"] in one.get("modes", modes)]
        assert mode["goal"]
        assert sum("picture" in lesson for lesson in lessons) >= 3
    for part in guide["goals"] + guide["lessons"] + guide["tips"]:
        assert set(part.get("modes", ())) <= modes
    # What the table's strips have room for on a phone.
    assert max(len(goal["text"]) for goal in guide["goals"]) <= 76
    assert max(len(tip["text"]) for tip in guide["tips"]) <= 110


@pytest.mark.parametrize("game", every_game())
def test_tips_wait_for_actions_and_fields_that_the_game_has(game):
    tips, code = read_guide(game.guide_package).tips, source_of(game, ".py")
    names = {name for tip in tips for name in (*tip.offered, *tip.table)}

    assert len({tip.id for tip in tips}) == len(tips)
    assert {name for name in names if f'"{name}"' not in code} == set()


@pytest.mark.parametrize("game", every_game())
def test_every_reason_of_a_game_has_words(game):
    assert read_guide(game.guide_package).endings.keys() - SHARED_REASONS == OWN_REASONS[game.id]
