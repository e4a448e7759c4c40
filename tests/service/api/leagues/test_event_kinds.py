"""A league with each kind of event. Attending is worth 1, a win 2, and the first places 5 and 3."""

from projections.tournament.records import ERASED_NAME
from tests.support.leagues import POINTS, League
from tests.support.tournaments import Event


def test_only_members_who_got_a_place_score_and_an_erased_one_leaves_the_waiting_list(world):
    league = League(world, "ABCDE")
    event = league.event("ABCDE", capacity=2)

    league.post(league.member("C", "/erase"))
    event.player("B", "drop")

    assert [player["name"] for player in event.get("/waiting")["waiting"]] == ["E"]
    assert ERASED_NAME not in event.standings()
    event.play(1, "DA")
    assert league.points() == {"D": 8, "A": 4, "B": 0, "E": 0}
    assert league.get(league.member("E", "/history"), by="E")["events"] == []
    event.verified()


def test_a_split_two_game_match_is_a_draw(world):
    league = League(world, "ABCD", points={**POINTS, "match_draw": 1})
    event = league.event("ABCD", scoring="two_game")
    event.pair(1, "AB", "CD")

    for table, games in ((1, ["a", "a"]), (2, ["a", "b"])):
        event.call("PUT", f"/rounds/1/tables/{table}/result", {"games": games})

    # D won the second game, and so is placed above C.
    assert league.points() == {"A": 8, "D": 5, "C": 2, "B": 1}


def test_places_follow_a_day_2_cut_and_a_top_cut_whose_wins_earn_nothing_more(world):
    league = League(world, "ABCDE", points={**POINTS, "places": [50, 40, 30, 20, 10]})
    event = league.event("ABCDE", rounds=2, top_cut=2)
    event.play(1, "AB", "CD", "E")
    event.post("/advance", {"points": 3})
    event.play(2, "AE", "C")
    event.post("/cut", {"size": 2})
    event.pair(3)
    event.result(3, "C")

    assert league.points() == {"C": 55, "A": 45, "E": 33, "B": 21, "D": 11}


def test_an_imported_event_counts_once_its_players_are_said_to_be_members(world):
    league, api = League(world, "AB"), world.api
    sheet = "Round,Player,Opponent,Result\n1,A,B,2-1\n"
    event = Event.existing(world, api.post("/tournaments/import", api.admin, content=sheet)["id"])

    event.call("PATCH", "", {"league": league.id})
    for name in "AB":
        event.call("PUT", f"/players/{event.ids[name]}/member", {"member": league.ids[name]})

    assert league.points() == {"A": 8, "B": 4}
    event.result(1, "B", reason="The sheet was wrong")
    assert league.points() == {"B": 8, "A": 4}
    following = api.get(f"/tournaments/{league.post('/events/next', {})['id']}")
    assert (following["imported"], following["league"]) == (False, league.id)


def test_a_disqualification_that_is_rescinded_gives_the_points_back(world):
    league = League(world, "AB")
    event = league.played("AB")

    given = event.post("/penalties", {"player": event.ids["A"], "kind": "dq", "reason": "Marks"})
    assert league.points() == {"B": 6, "A": 0}
    event.post(f"/penalties/{given['id']}/rescind", {"reason": "They were another's cards"})

    assert league.points() == {"A": 8, "B": 4}
    assert [penalty["rescinded"] for penalty in league.get("/penalties")["penalties"]] == [True]


def test_two_members_of_one_name_enter_from_one_sheet(world):
    league = League(world)
    event = league.event()
    sheet = b"Name,Email\nAnn Lee,ann@example.org\nAnn Lee,lee@example.org\n"

    event.post("/players/import?add_members=true&keep=3", content=sheet)

    players, members = event.get("/players")["players"], league.get("/members")["members"]
    assert [player["name"] for player in players] == ["Ann Lee", "Ann Lee (2)"]
    assert [player["member"] for player in players] == [member["id"] for member in members]


def test_an_earned_bye_scores_only_for_a_member_who_then_plays(world):
    league = League(world, "ABCD", points={"attend": 1, "match_win": 2})
    event = league.event("ABCD", rounds=2)
    for name in "CD":
        event.call("PATCH", f"/players/{event.ids[name]}", {"byes": 1})
    event.play(1, "AB", "C", "D")
    event.pair(2, "AC", "BD")

    event.result(2, "A")
    event.call(
        "PUT", f"/rounds/2/tables/{event.table(2, 'D')['table']}/result", {"kind": "no_show_b"}
    )

    assert league.points() == {"A": 5, "B": 3, "C": 3, "D": 0}
