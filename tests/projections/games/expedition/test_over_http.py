"""What the rules need from the service: files, sealed throws, last words and the vote."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier
from types import SimpleNamespace

from projections.commands.matches import creating
from projections.match import events
from tests.support.server import wait_until

#: The ogre falls to the first blow, and its one card fells the victim whatever they roll.
AMBUSH = """
characters:
  - {name: Victim, wounds: 1}
  - {name: Avenger, wounds: 30, melee: 9}
enemies:
  - name: Ogre
    wounds: 1
    difficulty: 3
    cards:
      - {name: Club, target: one_character, effect: {do: enemy_attack, damage: 9, difficulty: 20}}
  - name: Hidden Horror
    wounds: 9
    difficulty: 9
    cards: [{name: Lurk, target: this_enemy, effect: {do: heal, amount: 1}}]
scenario:
  name: Ambush
  combats:
    - {name: First, enemies: [Ogre]}
    - {name: Second, enemies: [Hidden Horror]}
"""


def at_a_death_save(api):
    """The ogre fells seat 1, and only then does seat 2 win the combat."""
    seats = [{"name": "M", "deck_list": AMBUSH}, {"name": "A"}, {"name": "B"}]
    match = api.new_match("expedition", seats)
    while (table := match.position()["table"])["throws"] is None:
        victim_stands = table["characters"][0]["wounds"] > 0
        if table["pending"]["step"] == "enemy_target":
            decision = match.position(0)["decision"]
            match.answer(0, decision["id"], decision["actions"][0]["action"])
        else:
            match.step(prefer=["end_turn" if victim_stands else "attack", "accept_roll"])
    return match


def throw(match, seat, sign):
    decision = match.position(seat)["decision"]["id"]
    return match.answer(seat, decision, {"type": "throw", "sign": sign})


def test_both_seats_throw_at_the_same_moment(server):
    match = at_a_death_save(server.api)
    decisions = [match.position(seat)["decision"]["id"] for seat in (0, 1)]
    together = Barrier(2)

    def answer(seat):
        together.wait()
        return match.answer(
            seat, decisions[seat], {"type": "throw", "sign": ("rock", "paper")[seat]}
        )

    with ThreadPoolExecutor(2) as pool:
        receipts = list(pool.map(answer, (0, 1)))
    assert abs(receipts[0]["seq"] - receipts[1]["seq"]) == 1
    assert match.position()["table"]["characters"][0]["wounds"] == 1


def test_no_route_shows_a_sealed_throw_or_a_later_enemy(api):
    match = at_a_death_save(api)
    throw(match, 0, "scissors")
    for token in (match.tokens[2], None):
        for route in ("", "/events", "/frames", "/cards"):
            sent = json.dumps(api.get(match.path + route, token)).lower()
            assert "ambush" in sent or "ogre" in sent
            assert "scissors" not in sent
            assert "horror" not in sent
    assert "scissors" not in json.dumps([match.events(1), match.position(1)["table"]])
    assert "Hidden Horror" in json.dumps(match.position(0)["table"])


def test_ex_g18_the_party_can_read_the_approaches_of_a_moderators_own_file(api):
    own = "  approaches: [Bluff]\napproaches:\n  - {name: Bluff, skills: [lore], difficulty: 8}\n"
    match = api.new_match("expedition", [{"deck_list": AMBUSH + own}, {}])
    (bluff,) = match.position(1)["table"]["approaches"]
    assert (bluff["name"], bluff["skills"], bluff["difficulty"]) == ("Bluff", ["lore"], 8)
    seen = {card["name"] for card in api.get(f"{match.path}/cards", match.tokens[1])["cards"]}
    assert seen & {"Bluff", "Ambush", "Ogre", "Hidden Horror"} == {"Bluff"}


def test_a_hash_cannot_be_matched_by_trying_the_three_signs(api):
    match = at_a_death_save(api)
    receipt = throw(match, 0, "rock")
    salt = json.loads(match.export().splitlines()[-1])["salt"]
    assert len(salt) >= 16
    assert salt not in json.dumps([receipt, match.events(1), match.position(1)])


def test_a_rewind_to_just_after_one_throw_asks_both_seats_again(api):
    match = at_a_death_save(api)
    sealed = throw(match, 1, "rock")["seq"]
    throw(match, 0, "rock")
    assert match.rewind(sealed)["waiting_on"] == [0, 1]
    rewound = match.events(2)[-1]
    assert rewound["facts"] == [{"type": "throws_discarded"}]
    assert rewound["text"][-1] == "The sealed throws are discarded."
    assert api.post("/matches/import", content=match.export())["imported"]


def test_a_match_of_the_first_engine_still_rewinds_without_facts(api, monkeypatch):
    created = events.MatchCreated
    with monkeypatch.context() as patched:
        old = SimpleNamespace(**{**vars(events), "MatchCreated": partial(created, engine=1)})
        patched.setattr(creating, "events", old)
        match = at_a_death_save(api)
    sealed = throw(match, 1, "rock")["seq"]

    assert match.rewind(sealed)["waiting_on"] == [0, 1]
    assert match.events(2)[-1]["facts"] == []
    assert api.post("/matches/import", content=match.export())["imported"]


def test_last_words_reach_the_log_as_text_and_the_result_marks_the_dead(api):
    match, words = at_a_death_save(api), "<b>Avenge me</b> {0}"
    throw(match, 0, "paper")
    decision = throw(match, 1, "rock")["decision"]
    assert decision["actions"][0]["inputs"] == [{"name": "last_words", "max_length": 280}]
    match.answer(1, decision["id"], {"type": "choose_fate", "fate": "die", "last_words": words})
    assert f"Victim dies. Last words: “{words}”" in match.events()[-1]["text"]
    assert match.concede(1)["status"] == "playing"
    result = match.concede(2)["result"]
    assert result == {"winners": [], "reason": "abandoned", "marks": {"dead": [1]}}


def test_a_mistake_in_the_moderators_file_is_refused_with_its_place(api):
    seats = [{"deck_list": AMBUSH.replace("melee: 9", "melee: high")}, {}]
    refusal = api.post("/matches", api.admin, {"game": "expedition", "seats": seats}, expect=422)
    assert refusal["detail"] == "Line 4: characters[1].melee: Expected a whole number."


def test_bots_can_hold_every_seat_of_a_party_named_in_the_options(server):
    seats = [{"bot": "greedy"}] * 3
    match = server.api.new_match("expedition", seats, options={"party": "The Lantern Company"})
    result = wait_until(lambda: match.position()["result"], "the bots to finish")
    assert result["reason"] in ("victory", "defeat")
    assert [hero["card"] for hero in match.position()["table"]["characters"]] == ["isaude", "pell"]
