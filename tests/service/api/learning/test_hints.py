"""Who gets a hint, who learns of it, and what it is made from."""

from random import Random

import pytest

from projections.games.contract import Setup
from projections.games.kit.rng import Rng
from tests.support.api import MatchClient
from tests.support.games import every_game
from workers.bots.hint import suggest

PEOPLE = [{"name": "Ann"}, {"name": "Bo"}]


def client_of(api, created):
    return MatchClient(api, created["id"], [seat.get("token") for seat in created["seats"]])


def practice(api, **settings):
    body = {"game": "dolven", "seats": PEOPLE, "first": 0, **settings}
    return client_of(api, api.post("/matches", None, body))


def hint(match, seat=0, decision=None, **options):
    body = {"decision": decision or match.position(seat)["decision"]["id"]}
    return match.api.post(f"{match.path}/hint", match.tokens[seat], body, **options)


def test_a_hint_is_a_listed_move_and_the_opponent_learns_only_that_it_was_taken(api):
    match = practice(api)
    decision = match.position(0)["decision"]

    given = hint(match)

    assert {"action": given["action"], "label": given["label"]} in decision["actions"]
    assert hint(match) == given
    (told,) = [event for event in match.events(1) if event["type"] == "hint_taken"]
    assert (told["text"], told["facts"]) == (["Ann takes a hint."], [])
    assert told["data"] == {"decision": decision["id"]}
    match.answer(0, decision["id"], given["action"])
    match.concede()
    assert api.post("/matches/import", None, content=match.export())["imported"]


def test_a_hint_is_only_for_the_seats_own_open_decision(api):
    match = practice(api)
    first = match.position(0)["decision"]["id"]
    hint(match)

    assert hint(match, 1, first, expect=409)["code"] == "not_your_turn"
    match.step(["end_deployment"])
    assert hint(match, 0, first, expect=409)["code"] == "stale_decision"
    match.concede()
    assert hint(match, 0, first, expect=409)["code"] == "finished"


def test_a_match_that_an_organizer_made_gives_hints_only_against_bots(api):
    assert hint(api.new_match(first=0), expect=403)["code"] == "no_hints"
    assert hint(api.new_match(seats=[{}, {"bot": "greedy"}], first=0))["label"]


def test_no_hint_comes_where_another_games_position_could_be_set_up(api):
    parent = practice(api)
    parent.concede()
    fork = client_of(api, api.post(f"{parent.path}/fork", None, {"at": 1, "seats": PEOPLE}))

    for match in (fork, practice(api, by_hand=True)):
        assert hint(match, expect=403)["code"] == "no_hints"
        assert match.position()["seq"] == 1


@pytest.mark.parametrize("game", every_game())
def test_a_hint_is_the_same_whatever_the_seat_cannot_see(game):
    mode, rng = game.modes[0], Random(3)
    seats = mode.usual_seats or mode.seats[0]
    decks = [game.default_deck(mode.id, seat, seats, {}) for seat in range(seats)]
    state = game.start(Setup(mode=mode.id, rules=game.rules, decks=decks), Rng(bytes(32)))
    while len(actions := game.actions(state, seat := game.waiting_on(state)[0])) < 3 or (
        state.turn < 3
    ):
        game.apply(state, seat, rng.choice(actions))

    other_world = game.resample(state, seat, rng)

    assert game.dump(other_world) != game.dump(state)
    assert suggest(game, state, seat) == suggest(game, other_world, seat)
