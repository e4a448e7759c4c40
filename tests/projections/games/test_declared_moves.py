"""One declaration gives the legal actions, the refusals and the reasons for unplayable cards."""

from types import SimpleNamespace

import pytest

from projections.games.kit.moves import Candidates, Moves, Objection, Refusal

DEAR = Objection("T-3", lambda state, seat, card: f"It costs {card.cost}.")
NOT_A_UNIT = Objection("T-4", "That is a spell.", is_other_move=True)
NOT_A_SPELL = Objection("T-5", "That is a unit.", is_other_move=True)
HAND = Candidates(lambda state, seat: state.hand, "card", Objection("T-2", "Not in your hand."))
REQUESTS = {"main": Objection("T-1", "Play or pass."), "over": Objection("T-9", "Wait.")}


def against(kind, other):
    return lambda state, seat, card: other if card.kind != kind else DEAR if card.cost > 2 else None


@pytest.fixture
def moves():
    table = Moves(lambda state, seat: state.moment, REQUESTS)
    for name, kind, other in (("deploy", "unit", NOT_A_UNIT), ("cast", "spell", NOT_A_SPELL)):
        unless = against(kind, other)
        table.declare(name, at="main", rule="T-6", among=HAND, unless=unless, from_hand=True)(print)
    table.declare("pass", at=("main", "over"), rule="T-7")(print)
    return table


@pytest.fixture
def state():
    cards = [("a", "spell", 1), ("b", "unit", 2), ("c", "spell", 5)]
    hand = [SimpleNamespace(id=name, kind=kind, cost=cost) for name, kind, cost in cards]
    return SimpleNamespace(moment="main", hand=hand)


def test_moves_with_the_same_candidates_are_listed_a_candidate_at_a_time(moves, state):
    assert moves.actions(state, 0) == [
        {"type": "cast", "card": "a"},
        {"type": "deploy", "card": "b"},
        {"type": "pass"},
    ]


@pytest.mark.parametrize(
    ("action", "rule"),
    [
        ({"type": "dance"}, "T-1"),
        ({"type": "cast", "card": ["a"]}, "T-2"),
        ({"type": "cast", "card": "c"}, "T-3"),
        ({"type": "deploy", "card": "a"}, "T-4"),
        ({"type": "cast"}, "T-6"),
        ({"type": "cast", "card": "a", "more": 1}, "T-6"),
        ({"type": "pass", "card": "a"}, "T-7"),
    ],
)
def test_a_refusal_cites_the_rule_that_stands_in_the_way(moves, state, action, rule):
    assert moves.refuse(state, 0, action).rule == rule


def test_a_card_is_unplayable_for_the_reason_of_its_own_move(moves, state):
    assert moves.unplayable(state, 0, "abc") == {"c": Refusal("T-3", "It costs 5.")}
    state.moment = "over"
    assert moves.unplayable(state, 0, "ab") == dict.fromkeys("ab", Refusal("T-9", "Wait."))


def test_a_move_cannot_be_declared_twice_at_one_moment(moves):
    with pytest.raises(ValueError, match="twice"):
        moves.declare("pass", at="main", rule="T-7")(print)


def test_a_position_tells_only_the_awaited_seat_why_its_cards_cannot_be_played(api):
    match = api.new_match("lorcana", mode="gateway", first=0)
    match.step(prefer=["skip_ink"])
    position = match.position(0)
    hand = next(z for z in position["table"]["zones"] if (z["name"], z["seat"]) == ("hand", 0))
    reasons = position["decision"]["unplayable"]
    assert [each["card"] for each in reasons] == [card["id"] for card in hand["cards"]]
    assert {each["rule"] for each in reasons} == {"LC-25"}
    assert all(each["message"].endswith("you have 0 ready.") for each in reasons)
    assert "unplayable" not in str([match.position(1), match.position()])
