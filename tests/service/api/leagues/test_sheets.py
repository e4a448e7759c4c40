"""Matching a sheet's rows to members."""

import pytest

from tests.support.leagues import League


@pytest.fixture
def league(world):
    league = League(world)
    league.add("Ann Lee", email="ann@example.org")
    league.add("Bo Chen", external_id="W-17")
    league.add("Zoë Roy")
    return league


def send(event, sheet, expect=None, by=None, **query):
    return event.call("POST", "/players/import", by=by, content=sheet, params=query, expect=expect)


def members_in(event):
    return {player["name"]: player["member"] for player in event.get("/players")["players"]}


def test_rows_match_by_email_or_outside_id_whatever_the_name(league):
    event = league.event()

    send(event, "Name;E-mail;Member ID\nAnnie;ANN@example.org ;\nB. Chen;n/a;w-17\nDee;d@x.org;-\n")

    ids = league.ids
    assert members_in(event) == {"Annie": ids["Ann Lee"], "B. Chen": ids["Bo Chen"], "Dee": None}
    assert league.get()["members"] == 3


def test_a_match_by_name_alone_must_be_confirmed_and_then_teaches_the_email(league):
    event, zoe = league.event(), league.ids["Zoë Roy"]
    sheet = 'Name,Email\n"ROY, Zoe",zoe@example.org\n'

    (row,) = send(event, sheet, preview="true")["players"]
    assert (row["member"]["by"], [c["id"] for c in row["member"]["candidates"]]) == (None, [zoe])
    assert "Only the name" in send(event, sheet, expect=422)["detail"]
    assert members_in(event) == {}

    send(event, sheet, member=f"2:{zoe}")
    assert list(members_in(event).values()) == [zoe]
    (row,) = send(league.event(), sheet)["players"]
    assert (row["member"]["by"], row["member"]["id"]) == ("email", zoe)


def test_names_can_be_confirmed_together_but_not_where_two_members_share_one(league):
    event, sheet = league.event(), "Name\nAnn Lee\nBo Chen\nZoë Roy\n"
    league.post("/members", {"name": "Bo Chen"})

    assert [e["row"] for e in send(event, sheet, expect=422, names="same")["errors"]] == [3]
    send(event, sheet, names="same", member=["3:", "4:"])

    assert members_in(event) == {"Ann Lee": league.ids["Ann Lee"], "Bo Chen": None, "Zoë Roy": None}


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("Al,ann@example.org,W-17", "another's"),
        ("Al,ann@example.org,\nKid,ann@example.org,", "same member as in row 2"),
        ("Zed,,W-17", "in already, as Bo Chen"),
    ],
)
def test_a_row_in_doubt_stops_the_import_and_adds_no_member(league, rows, message):
    event = league.event(["Bo Chen"])

    refusal = send(event, f"Name,Email,Player ID\n{rows}\nNew,,\n", 422, add_members="true")

    assert message in refusal["detail"]
    assert (league.get()["members"], list(members_in(event))) == (3, ["Bo Chen"])


def test_a_forms_row_numbers_are_not_taken_for_outside_ids(league):
    send(league.event(), "ID,Name\n1,Cy\n2,Di\n", add_members="true")

    second = league.event()
    send(second, "ID,Name\n1,Ed\n2,Flo\n")

    assert members_in(second) == {"Ed": None, "Flo": None}


def test_only_the_leagues_staff_make_members_of_the_others_or_see_emails(league):
    event, sheet = league.event(), "Name,Email\nAnn Lee,ann@example.org\nDee,dee@example.org\n"
    helper = league.api.key("scorekeeper", tournament=event.id)

    send(event, sheet, expect=403, by=helper, add_members="true")
    assert "@" not in str(
        [p["member"] for p in send(event, sheet, by=helper, preview=1)["players"]]
    )
    _, dee = send(event, sheet, add_members="true")["players"]

    assert event.get("/me", by=dee["member"]["token"])["player"]["name"] == "Dee"
    assert league.get("/me", by=dee["member"]["token"])["email"] == "dee@example.org"


def test_a_sheet_of_members_adds_only_those_who_are_new(league):
    sheet = "Name,Email\nA. Lee,ann@example.org\nPa Wu,wu@example.org\nKid Wu,wu@example.org\n"

    def send_members(rows, **options):
        return league.post("/members/import", content=rows, **options)

    send_members(sheet, params={"preview": "true"})
    send_members(sheet + "Bo Chen,\n", expect=422)
    assert league.get()["members"] == 3
    added = send_members(sheet)["players"]

    assert [row["member"]["by"] for row in added] == ["email", "new", "new"]
    emails = [(m["name"], m["email"]) for m in league.get("/members")["members"][3:]]
    assert emails == [("Pa Wu", "wu@example.org"), ("Kid Wu", None)]
