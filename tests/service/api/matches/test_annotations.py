import pytest

from tests.service.data.support import run, second_world
from tests.support.leagues import League
from tests.support.revealed import revealed, seated
from tests.support.tournaments import Event

SECRET = "Bo holds the Forge Brawler"


def annotate(match, token, text="A note", seq=1, **options):
    return match.api.post(f"{match.path}/annotations", token, {"seq": seq, "text": text}, **options)


def listed(match, token=None):
    return match.api.get(f"{match.path}/annotations", token)


def texts(match, token=None):
    return [annotation["text"] for annotation in listed(match, token)["annotations"]]


def test_players_and_staff_annotate_a_revealed_match_for_anyone_and_outside_the_chain(world, api):
    match = revealed(world)
    export = match.export()

    annotate(match, match.tokens[1], "Too soon.\nZoë <b>said</b> so", seq=2)
    annotate(match, api.key("judge"), "A slow hand", seq=1)

    first, second = listed(match)["annotations"]
    assert (first["seq"], first["name"], first["role"], first["seat"]) == (
        1,
        "A judge",
        "judge",
        None,
    )
    assert (second["seq"], second["name"], second["role"], second["seat"]) == (2, "Bo", "player", 1)
    assert second["text"] == "Too soon.\nZoë <b>said</b> so"
    assert not (second["may_edit"] or second["may_delete"] or listed(match)["may_add"])
    assert match.export() == export
    annotate(match, None, expect=401)
    annotate(match, revealed(world).tokens[0], expect=403)


def test_until_the_reveal_only_judges_write_and_read_and_a_reading_goes_on_the_audit(api):
    match, caster, judge = seated(api), api.key("caster", delay_s=0), api.key("judge")
    note = annotate(match, api.admin, SECRET)
    match.concede()

    for token in (None, *match.tokens, caster, api.key("scorekeeper"), api.key("organizer")):
        assert listed(match, token) == {"annotations": [], "may_add": False}
    assert annotate(match, match.tokens[0], expect=403)["code"] == "not_revealed"
    for guess in (note["id"], "another"):
        api.call("DELETE", f"{match.path}/annotations/{guess}", match.tokens[0], expect=403)
    assert texts(match, api.admin) == texts(match, judge) == [SECRET]
    looks = api.get(f"{match.path}/audit", match.tokens[0])["looks"]
    assert [(look["name"], look["what"]) for look in looks] == [("A judge", "annotations")]
    assert SECRET.encode() not in match.export()

    match.judge("reveal")
    assert texts(match) == [SECRET]


def test_a_caster_reads_nothing_newer_than_the_delay(world, api):
    match, caster = seated(api), api.key("caster", delay_s=120)
    annotate(match, api.admin, "Before")
    world.pass_time(200)
    match.concede()
    match.judge("reveal")
    world.pass_time(100)
    annotate(match, match.tokens[0], "After")

    assert texts(match, caster) == []
    world.pass_time(30)
    assert texts(match, caster) == ["Before"]
    world.pass_time(100)
    assert texts(match, caster) == ["Before", "After"]


def test_only_its_author_changes_a_note_and_a_judge_too_can_delete_it(world, api):
    match = revealed(world)
    ann, bo = match.tokens
    path, other = (f"{match.path}/annotations/{annotate(match, ann)['id']}" for _ in range(2))

    for token in (bo, api.admin):
        api.call("PATCH", path, token, {"text": "Forged"}, expect=403)
    api.call("DELETE", path, bo, expect=403)
    api.call("PATCH", path, ann, {"text": "Better"})
    api.call("DELETE", other, api.admin)

    (left,) = listed(match, ann)["annotations"]
    assert (left["text"], left["edited_at"]) == ("Better", "2026-12-25T10:00:00.000Z")
    api.call("DELETE", path, ann)
    api.call("DELETE", path, ann, expect=404)
    assert texts(match) == []


def test_a_note_that_is_sent_twice_is_kept_once(world):
    match = revealed(world)
    once = {"headers": {"Idempotency-Key": "once"}}

    assert annotate(match, match.tokens[0], **once) == annotate(match, match.tokens[0], **once)
    assert texts(match) == ["A note"]


def test_the_limits_are_named_and_one_player_cannot_use_up_the_room_of_another(world, api):
    match = revealed(world)
    ann, bo = match.tokens
    for text, seq, field in [(" \n", 1, "text"), ("x" * 1001, 1, "text"), ("x", 4, "seq")]:
        assert list(annotate(match, ann, text, seq, expect=422)["errors"]) == [field]

    for _ in range(50):
        annotate(match, ann, "x" * 1000, seq=3)

    assert "50 notes" in annotate(match, ann, expect=409)["detail"]
    annotate(match, bo)
    annotate(match, api.admin)


def test_erasing_a_player_takes_every_note_off_their_matches_and_renaming_takes_none(world, api):
    event = Event(world, "ABCD", game="dolven", best_of=1)
    event.pair(1, "AB", "CD")
    theirs, other = event.lose_game(1, "A"), event.lose_game(1, "C")
    for game in (theirs, other):
        game.judge("reveal")
        annotate(game, game.tokens[0], "I misplayed")
        annotate(game, api.admin, "They did", seq=2)

    event.call("PATCH", f"/players/{event.ids['C']}", {"name": "Cy"})
    event.player("A", "erase")

    assert texts(theirs, api.admin) == []
    assert [note["name"] for note in listed(other)["annotations"]] == ["Cy", "Admin"]
    annotate(theirs, api.admin, "Written since")
    event.call("PATCH", f"/players/{event.ids['B']}", {"name": "Bea"})
    assert texts(theirs) == ["Written since"]


def test_a_member_annotates_with_their_card_and_is_erased_with_it(world, api):
    league = League(world, "MN")
    event = league.event("MN", game="dolven", best_of=1)
    event.pair(1, "MN")
    game = event.game(1, "M")
    game.tokens = [league.tokens["M"], league.tokens["N"]]
    game.concede()
    game.judge("reveal")
    annotate(game, league.tokens["M"])
    assert [note["name"] for note in listed(game)["annotations"]] == ["M"]

    api.post(f"{league.path}/members/{league.ids['M']}/erase", api.admin)

    assert texts(game) == []


@pytest.mark.parametrize(("out", "back"), [("backup", "restore"), ("archive", "unarchive")])
def test_notes_come_back_from_a_data_file(world, redis_url, tmp_path, out, back):
    # The command line reads the real clock, and archives only what is old.
    world.now_ms -= 40 * 86_400_000
    match, file = revealed(world), tmp_path / "data.jsonl.gz"
    annotate(match, match.tokens[0], "Kept")
    before = listed(match, match.tokens[0])
    other, other_url = second_world(redis_url)

    run(redis_url, out, file)
    run(other_url, back, file)

    assert other.api.get(f"{match.path}/annotations", match.tokens[0]) == before
