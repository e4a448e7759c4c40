"""Seats propose edits and takebacks, and the others answer."""

import json

import pytest

from events.envelope import BadLogError
from projections.commands.matches.writing import write_match
from projections.errors import ConflictError
from projections.match import events
from projections.match.exports import verify_for_import
from tests.support.api import MatchClient
from tests.support.by_hand import counter, edit, from_deck, propose, reply, zone
from tests.support.stored import everything_stored
from tests.support.tournaments import Event

PASSIVE = ("end_deployment", "end_turn")
PREVIEW = {"params": {"preview": "true"}}
HURT = [counter(1, "life", -2)]


@pytest.fixture
def world(shared_world):
    return shared_world


@pytest.fixture
def match(api):
    made = api.new_match(first=0, seed="proposals", by_hand=True, clock={"bank_s": 600})
    yield made
    try:
        verify_for_import(made.export())
    except BadLogError as error:
        pytest.fail(f"the match does not verify: {error}")


def life(match, seat=1):
    return match.position()["table"]["counters"][seat]["life"]


def banks_s(match):
    return [seat["clock_ms"] / 1000 for seat in match.position()["seats"]]


def deck(match, seat):
    return [card["card"] for card in zone(match.judge_view(), "deck", seat)["cards"]]


def test_edits_are_made_once_the_other_seat_accepts(match):
    proposal = propose(match, 0, HURT, expect=201)
    shown = match.position(1)["proposal"]
    assert (shown["id"], shown["waiting_on"], life(match)) == (proposal["id"], [1], 20)
    assert shown["text"] == ["Player 0 proposes:", "Player 1's life goes down by 2."]

    after = reply(match, 1, proposal, accept=True)

    assert (after["viewer"], after["proposal"], life(match)) == ("1", None, 18)
    assert [(event["type"], event["actor"]) for event in match.events()[1:]] == [
        ("proposed", "seat:0"),
        ("proposal_answered", "seat:1"),
        ("edited", "seat:0"),
    ]


def test_the_same_answer_again_stores_nothing_and_another_is_refused(match):
    proposal = propose(match, 0, HURT)
    first = reply(match, 1, proposal, accept=True)

    assert reply(match, 1, proposal, accept=True) == first
    assert reply(match, 1, proposal, accept=False, expect=409)["code"] == "proposal_closed"
    for unknown in ("p1", "p99", "p0", "nothing"):
        reply(match, 1, {"id": unknown}, accept=True, expect=404)


def test_a_refused_or_withdrawn_proposal_changes_nothing(match):
    decision = match.position(0)["decision"]["id"]

    reply(match, 1, propose(match, 0, HURT), accept=False)
    after = reply(match, 0, propose(match, 0, HURT), "withdraw")

    assert (after["proposal"], life(match)) == (None, 20)
    assert match.position(0)["decision"]["id"] == decision


def test_a_seat_neither_answers_its_own_proposal_nor_withdraws_anothers(match):
    proposal = propose(match, 0, HURT)

    reply(match, 0, proposal, accept=True, expect=403)
    reply(match, 1, proposal, "withdraw", expect=403)
    assert propose(match, 1, HURT, expect=409)["code"] == "proposal_open"


def test_edits_are_proposed_only_in_a_match_played_by_hand(api):
    assert propose(api.new_match(), 0, HURT, expect=409)["code"] == "not_by_hand"


def test_a_move_makes_an_open_proposal_lapse(match):
    proposal = propose(match, 1, HURT)

    assert match.step(PASSIVE)["proposal"] is None

    assert match.events()[-1]["text"][-1] == "Player 1's proposal lapses."
    assert reply(match, 0, proposal, accept=True, expect=409)["code"] == "proposal_closed"


def test_a_proposal_names_neither_a_hidden_card_nor_how_it_would_turn_out(world, match):
    held = zone(match.position(0), "hand", 0)["cards"][0]
    top = zone(match.judge_view(), "deck", 1)["cards"][0]
    assert held["name"] != top["name"]
    edits = [{"op": "move", "card": held["id"], "to": {"zone": "discard"}}, from_deck(1, "discard")]
    body = {"edits": edits, "source": held["id"]}
    before = everything_stored(world.client)

    preview = propose(match, 0, body, **PREVIEW)
    assert everything_stored(world.client) == before
    propose(match, 0, body)

    assert preview == match.position(0)["proposal"]
    assert held["name"] in preview["text"][1]
    assert top["name"] not in json.dumps([preview, match.events(0)[-1]])
    for seat in (1, None):
        told = json.dumps([match.position(seat)["proposal"], match.events(seat)[-1]])
        assert [s for s in (held["id"], held["card"], top["card"]) if f'"{s}"' in told] == []
        assert held["name"] not in told


def test_a_hidden_id_and_an_unknown_one_are_refused_alike(match):
    hidden = zone(match.position(1), "hand", 1)["cards"][0]["id"]

    def refusals(card):
        move = {"op": "move", "card": card, "to": {"zone": "discard"}}
        as_source = propose(match, 0, {"edits": HURT, "source": card}, expect=422)
        return propose(match, 0, [move], expect=422), as_source

    assert refusals(hidden) == refusals("k9999")


def test_a_takeback_keeps_the_order_if_nothing_was_seen(match):
    order = deck(match, 0)
    match.step(PASSIVE)

    proposal = propose(match, 0, 1)
    shown = match.position(1)["proposal"]
    after = reply(match, 1, proposal, accept=True)

    assert (shown["remedy"], shown["seen"]) == ("keep", [])
    assert after["table"] == match.position(1, at=1)["table"]
    assert deck(match, 0) == order


def test_a_takeback_reshuffles_after_a_draw_and_says_so_without_the_card(match):
    order = deck(match, 1)
    match.play(2, PASSIVE)

    proposal = propose(match, 1, 2)
    shown = match.position(0)["proposal"]
    reply(match, 0, proposal, accept=True)

    assert (shown["remedy"], shown["seen"]) == ("reshuffle", [{"seat": 1, "kind": "draw"}])
    assert "Player 1 has seen a draw" in shown["text"][0]
    assert order[0] not in json.dumps(shown)
    assert deck(match, 1) != order
    assert sorted(deck(match, 1)) == sorted(order)
    assert match.events()[-1]["data"]["remedy"] == "reshuffle"


def test_a_look_by_hand_counts_even_on_a_line_that_was_taken_back(match):
    look = {"op": "show", "from": {"zone": "deck", "seat": 0, "pick": "top"}, "to": 0}
    match.step(PASSIVE)
    reply(match, 1, propose(match, 0, [look]), accept=True)
    reply(match, 1, propose(match, 0, 2), accept=True)

    assert propose(match, 0, 1, **PREVIEW)["seen"] == [{"seat": 0, "kind": "look"}]


def test_a_roll_is_told_as_one(api):
    match = api.new_match(seed="rolls", first=0)
    while not match.position()["table"]["last_rolls"]:
        last = match.step(("attack", "challenge", "deploy", "end_deployment"))["seq"]

    seen = propose(match, 0, last - 1, **PREVIEW)["seen"]

    assert seen == [{"seat": 0, "kind": "roll"}, {"seat": 1, "kind": "roll"}]


def test_a_card_picked_at_random_forces_a_reshuffle(match):
    source = {"zone": "hand", "seat": 1, "pick": "random"}
    discard = {"op": "move", "from": source, "to": {"zone": "discard"}}
    reply(match, 1, propose(match, 0, [discard]), accept=True)

    assert propose(match, 0, 1, **PREVIEW)["remedy"] == "reshuffle"


def test_a_takeback_goes_back_along_the_present_line_and_not_past_a_judge(match):
    match.play(2, PASSIVE)
    reply(match, 1, propose(match, 0, 1), accept=True)
    for undone_or_ahead in (2, 6, 7):
        propose(match, 0, undone_or_ahead, expect=422)

    edit(match, *HURT)

    assert "A judge stepped in at event 7" in propose(match, 0, 6, expect=422)["detail"]


def test_a_seat_cannot_write_what_was_not_agreed(world, match):
    match.step(PASSIVE)
    proposal = propose(match, 0, HURT)
    forged = (events.Edited(HURT, "", proposal["id"]), events.Rewound(1, "keep", ""))

    for body in (*forged, events.Edited(HURT, "")):
        with pytest.raises(ConflictError):
            write_match(world.runtime, match.id, lambda t, body=body: t.emit(body, "seat:0"))


def test_every_other_seat_must_accept(api):
    match = api.new_match("wartide", 4, mode="2v2")
    match.step()
    proposal = propose(match, 0, 1)

    for seat in (3, 1):
        waiting = reply(match, seat, proposal, accept=True)["proposal"]["waiting_on"]
    assert waiting == [2]
    reply(match, 2, proposal, accept=True)

    assert match.events()[-1]["type"] == "rewound"


class TestClocks:
    def test_the_wait_is_given_back_when_the_proposal_is_accepted(self, world, match):
        world.pass_time(10)
        proposal = propose(match, 0, HURT)
        world.pass_time(25)

        reply(match, 1, proposal, accept=True)

        assert banks_s(match) == [590, 600]

    def test_a_proposer_gains_no_time_by_a_proposal_that_fails(self, world, match):
        proposal = propose(match, 0, HURT)
        world.pass_time(25)

        reply(match, 0, proposal, "withdraw")

        assert banks_s(match) == [575, 600]

    def test_whoever_is_asked_gets_back_up_to_a_minute_even_for_a_refusal(self, world, match):
        proposal = propose(match, 1, HURT)
        world.pass_time(100)

        reply(match, 0, proposal, accept=False)

        assert banks_s(match) == [560, 600]

    def test_an_open_proposal_does_not_save_a_clock(self, world, match):
        propose(match, 0, HURT)

        world.pass_time(600)

        position = match.position()
        assert (position["result"]["reason"], position["proposal"]) == ("timeout", None)


def test_a_seat_has_five_failed_proposals_a_turn(match):
    for _ in range(5):
        reply(match, 1, propose(match, 0, HURT), accept=False)

    assert propose(match, 0, HURT, expect=409)["code"] == "too_many_proposals"
    match.play(2, PASSIVE)
    propose(match, 0, HURT)


class TestJudges:
    def test_a_seat_calls_a_judge_who_allows_the_edits(self, match):
        proposal = propose(match, 0, HURT)

        called = reply(match, 1, proposal, "call-judge", reason="It does not say that")
        assert called["status"] == "paused"
        assert reply(match, 0, proposal, "withdraw", expect=409)["code"] == "with_judge"
        for _ in range(2):
            after = reply(match, None, proposal, accept=True, reason="It does")

        assert (after["status"], after["proposal"], life(match)) == ("playing", None, 18)
        (dispute,) = match.api.get(f"{match.path}/disputes")["disputes"]
        assert (dispute["id"], dispute["reason"]) == (called["proposal"]["dispute"], None)
        assert dispute["ruling"]["outcome"] == "ruling"

    @pytest.fixture
    def agreed(self, world):
        """A tournament game in which the players agree to take back its first move."""
        event = Event(world, "AB", game="dolven")
        event.pair(1, "AB")
        game = event.game(1, "A")
        before = game.position()
        game.step(PASSIVE)
        proposal = propose(game, 0, before["seq"])
        reply(game, 1, proposal, accept=True)
        yield game, proposal, before
        event.verified()

    def test_a_tournament_takeback_waits_for_the_judge(self, api, agreed):
        game, proposal, before = agreed
        position = game.position()
        assert (position["status"], position["table"] != before["table"]) == ("paused", True)
        queue = api.get("/disputes", api.admin)["disputes"]
        assert position["proposal"]["dispute"] in [call["id"] for call in queue]

        after = reply(game, None, proposal, accept=True)

        assert (after["status"], after["table"]) == ("playing", before["table"])

    def test_its_case_says_what_was_asked_and_who_agreed(self, api, agreed):
        game, _, before = agreed
        call = game.position()["proposal"]["dispute"]

        entries = api.get(f"{game.path}/disputes/{call}", api.admin)["entries"]

        assert [(entry["kind"], entry["name"]) for entry in entries] == [
            ("proposal", "A"),
            ("proposal", "B"),
            ("call", "A"),
        ]
        assert f"take back all that followed event {before['seq']}." in entries[0]["text"]

    @pytest.mark.parametrize(("named", "remedy"), [(None, "reshuffle"), ("keep", "keep")])
    def test_a_ruling_that_grants_a_takeback_reshuffles_after_a_draw(self, match, named, remedy):
        match.play(2, PASSIVE)
        called = reply(match, 1, propose(match, 0, 1), "call-judge", reason="I have drawn")
        ruling = {"outcome": "rewind", "to": 1, "remedy": named, "reason": "Allowed"}

        match.judge(f"disputes/{called['proposal']['dispute']}/ruling", ruling)

        assert match.events()[-2]["data"]["remedy"] == remedy

    def test_dismissing_that_call_refuses_the_takeback(self, agreed):
        game, proposal, before = agreed
        call = game.position()["proposal"]["dispute"]

        after = game.judge(f"disputes/{call}/ruling", {"outcome": "dismiss", "reason": "Too late"})

        assert (after["status"], after["proposal"]) == ("playing", None)
        assert after["table"] != before["table"]
        reply(game, None, proposal, accept=True, expect=409)


class TestBots:
    def test_a_bot_accepts_a_takeback_in_practice_at_once(self, world, api):
        body = {"game": "dolven", "first": 0, "seats": [{"name": "Me"}, {"bot": "random"}]}
        created = api.post("/matches", None, body)
        match = MatchClient(api, created["id"], [created["seats"][0]["token"], None])
        match.play(2, PASSIVE)
        world.work()

        propose(match, 0, 1)

        assert match.position(0)["table"] == match.position(0, at=1)["table"]
        assert match.events()[-1]["data"]["remedy"] == "reshuffle"

    def test_in_a_tournament_a_judge_answers_for_a_bot(self, world):
        event = Event(world, "A", game="dolven", by_hand=True)
        event.add("B", bot="random")
        event.pair(1, "AB")
        game = event.game(1, "A")

        propose(game, 0, HURT)

        assert (game.position()["status"], life(game)) == ("paused", 20)

    def test_bots_wait_while_people_are_asked(self, world, api):
        seats = [{"bot": "random"}, {"name": "A"}, {"bot": "random"}, {"name": "B"}]
        match = api.new_match("wartide", seats, mode="2v2", first=0, by_hand=True)
        assert 0 in match.position()["waiting_on"]
        proposal = propose(match, 1, [{"op": "shuffle", "zone": "deck", "seat": 1}])

        world.work()
        assert match.position()["seq"] == 2
        reply(match, 3, proposal, accept=False)
        world.work()

        assert match.events()[3]["actor"] == "seat:0"
