"""A seat cancels its own half-made play."""

import msgspec
import pytest

from events.envelope import BadLogError, seal
from projections.match import cancelling, events
from projections.match.exports import verify_for_import
from projections.match.lines import Line
from projections.match.projection import MATCHES
from tests.support.stored import everything_stored
from tests.support.tournaments import Event
from workers.review.moments import moments_of

#: A Dreadgate play asks for its targets and its payment before anything else happens.
PLAY = ("play",)


@pytest.fixture
def match(api):
    clock = {"bank_s": 600, "increment_s": 5}
    made = api.new_match("dreadgate", first=0, seed="cancel", clock=clock)
    yield made
    verify_for_import(made.export())


def cancel(match, position, **options):
    body = {"decision": position["decision"]["id"]}
    token = match.tokens[int(position["viewer"])]
    return match.api.post(f"{match.path}/cancel", token, body, **options)


def bank_s(position):
    return position["seats"][0]["clock_ms"] / 1000


def test_a_cancel_puts_the_card_back_and_shows_in_the_log_as_a_rewind(match, api):
    start = match.position(0)
    match.step(PLAY)
    begun = match.step(("choose_target", "recycle"))
    assert ("cancel_to" in start["decision"], begun["decision"]["cancel_to"]) == (False, 1)
    assert "cancel" not in str(begun["decision"]["actions"])

    after = cancel(match, begun)

    assert after["table"] == start["table"]
    assert after["decision"] == start["decision"] | {"id": 4}
    log = match.events(1)
    assert [event["abandoned"] for event in log] == [False, True, True, False]
    assert (log[3]["type"], log[3]["actor"]) == ("rewound", "seat:0")
    assert log[3]["text"] == ["Player 0 cancels the play."]
    assert log[3]["data"] == {"to": 1, "remedy": "keep", "reason": "", "cancelled": True}
    frames = api.get(f"{match.path}/frames?line=current")["frames"]
    assert [(f["seq"], f.get("rewound_to"), f.get("cancelled")) for f in frames] == [
        (1, None, None),
        (4, 1, True),
    ]


def test_a_cancel_sent_again_stores_nothing_and_spares_the_next_play(match, world):
    first = match.position(0)["decision"]
    begun = match.step(PLAY)
    action = match.events(0)[-1]["action"]
    after = cancel(match, begun)
    assert match.answer(0, first["id"], action, expect=409)["code"] == "rewound"
    again = match.step(PLAY)
    stored = everything_stored(world.client)

    assert cancel(match, begun) == after
    assert cancel(match, begun | {"viewer": "1"}, expect=409)["code"] == "not_your_turn"

    assert everything_stored(world.client) == stored
    assert cancel(match, again)["table"] == after["table"]


def test_a_cancel_gives_back_no_time_and_takes_back_the_increments(match, world):
    world.now_ms += 10_000
    match.step(PLAY)
    begun = match.step(("choose_target", "recycle"))
    assert bank_s(begun) == 600
    world.now_ms += 2000

    assert bank_s(cancel(match, begun)) == 588


def test_a_cancel_that_would_lose_on_time_is_refused(api, world):
    match = api.new_match(
        "dreadgate", first=0, seed="cancel", clock={"bank_s": 2, "increment_s": 5}
    )
    begun = match.step(PLAY)
    world.now_ms += 2500

    assert cancel(match, begun, expect=409)["code"] == "no_time_to_cancel"


def test_only_an_unfinished_play_can_be_cancelled(match):
    assert cancel(match, match.position(0), expect=409)["code"] == "cannot_cancel"
    position = match.step(PLAY)
    while position["decision"]:
        position = match.step(("choose_target", "recycle"))

    assert "cancel_to" not in match.position(1)["decision"]
    assert cancel(match, match.position(1), expect=409)["code"] == "cannot_cancel"


def test_a_pause_only_delays_a_cancel_and_a_judges_rewind_binds_the_seat(match):
    begun = match.step(PLAY)
    match.judge("pause")
    assert cancel(match, begun, expect=409)["code"] == "paused"
    match.judge("resume")
    assert match.position(0)["decision"]["cancel_to"] == 1

    match.rewind(begun["seq"])

    assert cancel(match, match.position(0), expect=409)["code"] == "cannot_cancel"


def test_cancels_run_out_for_the_turn_and_for_the_match(match, monkeypatch):
    monkeypatch.setattr(cancelling, "MOST_A_TURN", 2)
    monkeypatch.setattr(cancelling, "MOST_A_MATCH", 6)

    def cancels_in_this_turn():
        made = 0
        while "cancel_to" in (begun := match.step(PLAY))["decision"]:
            cancel(match, begun)
            made += 1
        return made, cancel(match, begun, expect=409)["detail"]

    assert cancels_in_this_turn() == (2, "You have cancelled 2 plays, the most for one turn.")
    while match.step(("end_turn", "pass", "recycle"))["table"]["turn"] < 3:
        pass
    assert cancels_in_this_turn() == (1, "You have cancelled 3 plays, the most for this match.")


def test_a_review_skips_the_cancelled_answers(match):
    cancel(match, match.step(PLAY))
    match.step(("draw",))
    state, log, _ = verify_for_import(match.export())

    moments = moments_of(MATCHES.replay(match.id, log), Line(state.rewinds, state.seq))

    assert [(moment.seq, moment.action) for moment in moments] == [(4, {"type": "draw"})]


def test_a_tournament_player_cancels_with_no_judge(world):
    event = Event(world, "AB", game="dreadgate")
    event.pair(1)
    game = event.game(1, "A")
    turn = game.position()["table"]["turn"]

    after = cancel(game, game.step(PLAY))

    assert (after["status"], after["open_disputes"], after["table"]["turn"]) == ("playing", 0, turn)


@pytest.mark.parametrize(
    ("forged", "actor"),
    [
        (events.Rewound(1, "keep", "", cancels=3), "seat:0"),
        (events.Rewound(2, "reshuffle", "", cancels=3), "seat:0"),
        (events.Rewound(2, "keep", "", cancels=3), "seat:1"),
        (events.Rewound(2, "keep", "", cancels=3), "system"),
    ],
    ids=["past a draw", "with a reshuffle", "by the opponent", "by the server"],
)
def test_verify_holds_a_cancel_to_the_rule(match, forged, actor):
    match.step(("draw",))
    assert match.step(PLAY)["decision"]["cancel_to"] == 2
    log = verify_for_import(match.export()).events

    def ending_with(body, by):
        data = msgspec.json.encode(body)
        return [*log, seal(4, body.TYPE, body.V, log[-1].at_ms, by, data, log[-1].hash)]

    honest = events.Rewound(2, "keep", "", cancels=3)
    assert MATCHES.replay_to_end(match.id, ending_with(honest, "seat:0")).seq == 4
    with pytest.raises(BadLogError):
        MATCHES.replay_to_end(match.id, ending_with(forged, actor))
