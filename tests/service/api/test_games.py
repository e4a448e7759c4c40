import jsonschema_rs
import pytest

from tests.support.games import every_game


def test_the_games_are_listed_with_their_default_mode_first(api):
    games = {game["id"]: game for game in api.get("/games")["games"]}

    assert {game_id: game["modes"][0]["id"] for game_id, game in games.items()} == {
        "dolven": "standard",
        "lorcana": "gateway",
        "dreadgate": "standard",
        "wartide": "duel",
        "expedition": "standard",
    }
    assert games["dolven"]["decks"][:3] == ["Iron Company", "Thornrunners", "Tidewrights"]
    assert [(s["id"], s["for_events"]) for s in games["dolven"]["switches"]] == [
        ("even_start", True)
    ]
    assert games["expedition"]["modes"][0]["seats"] == [2, 7]


def test_cards_page_by_cursor(api):
    first = api.get("/games/dolven/cards?limit=50")
    rest = api.get(f"/games/dolven/cards?limit=50&cursor={first['next']}")

    assert len({card["id"] for card in first["cards"] + rest["cards"]}) == 87
    assert rest["next"] is None


def test_the_deck_check_reports_every_problem_at_once(api):
    report = api.post("/games/dolven/decks/check", content="5x pike levy\r\n2 Hedge Scoot\r\n")

    assert (report["legal"], report["cards"]) == (False, {"Pike Levy": 5})
    misspelt, *broken_rules = report["problems"]
    assert (misspelt["line"], misspelt["suggestions"][0]) == (2, "Hedge Scout")
    assert {problem["rule"] for problem in broken_rules} == {"DV-02", "DV-G1"}


def test_a_list_that_passes_the_check_can_be_played(api):
    mercenaries = [c for c in api.get("/games/dolven/cards")["cards"] if c["type"] == "mercenary"]
    deck_list = "\n".join(f"4 {card['name']}" for card in mercenaries[:8])

    assert api.post("/games/dolven/decks/check", content=deck_list)["legal"] is True
    api.new_match(seats=[{"deck_list": deck_list}, {}]).play(10)


def test_a_broken_card_file_imports_nothing(world, api):
    problem = api.post("/games/dolven/cards", api.admin, content=b'[{"id": "x"', expect=422)

    assert problem["code"] == "bad_card_file"
    assert world.client.dbsize() == 0


@pytest.mark.parametrize("game", every_game())
def test_the_published_table_schema_fits_real_tables(api, game):
    schema = api.get(f"/games/{game.id}/schema")
    match = api.new_match(game.id)
    match.play(30)

    for position in (match.position(), match.position(0), match.judge_view()):
        jsonschema_rs.validate(schema, position["table"])
    assert not jsonschema_rs.is_valid(schema, {**match.position()["table"], "turn": "one"})
