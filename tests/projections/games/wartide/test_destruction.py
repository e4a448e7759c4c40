from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from projections.games.wartide import GAME
from projections.games.wartide.effects.fields import destroy_field
from tests.projections.games.wartide.positions import Position, design

QUAKE = design("quake", "event", {"timing": "react", "effect": "destroy_field", "target": "field"})


def sink(game, space):
    game.give(game.asked[0], "sinkhole")
    game.play("sinkhole", space)


def picture(game):
    """The rows from 1 on: `.` a hole, `H` a home, else the controller."""
    fields, columns = game.fields(), "abcdef"[: game.table()["board"]["columns"]]
    marks = {space: "H" if f.get("home") else str(f["controller"]) for space, f in fields.items()}
    return ["".join(marks.get(column + row, ".") for column in columns) for row in "123456"]


def test_wt_33_a_destroyed_field_and_all_on_it_go_to_their_owners_discard_piles():
    game = Position()
    game.lay(1, "mine", "b4")
    game.unit(0, "runner", "b4", "spurs")
    game.unit(1, "breaker", "b4")
    game.drop(1, "plate", "b4")
    sink(game, "b4")
    assert sorted(game.discards(0)) == ["runner", "sinkhole", "spurs"]
    assert sorted(game.discards(1)) == ["breaker", "mine", "plate"]
    assert picture(game) == ["0H0", "000", "000", "1.1", "111", "1H1"]


def test_wt_g19_a_destroyed_home_loses_what_is_on_it_and_stays():
    game = Position()
    game.unit(1, "breaker", "b6", "plate")
    sink(game, "b6")
    assert game.discards(1) == ["breaker", "plate"]
    assert (game.fields()["b6"]["home_bonus"], game.state.result) == (True, None)


def test_wt_35_wt_g8_a_cut_board_slides_toward_the_opponent_and_the_back_row_moves_too():
    game = Position()
    game.holes("a4", "c4")
    runner = game.unit(0, "runner", "c3")
    game.drop(0, "plate", "a1")
    sink(game, "b4")
    assert picture(game) == ["...", "0H0", "000", "000", "111", "1H1"]
    assert (game.seen(runner)["space"], game.loose()) == ("c4", [("plate", "a2")])
    game.give(0, "raider")
    game.play("raider")
    assert game.offered("space") == ["a2", "b2", "c2"]


def test_wt_g20_the_second_seats_destruction_slides_fields_the_other_way():
    game = Position()
    game.holes("a3", "c3")
    game.end_turn()
    sink(game, "b3")
    assert picture(game) == ["0H0", "000", "111", "111", "1H1", "..."]


def test_wt_g20_passes_repeat_and_stop_as_soon_as_the_homes_are_joined():
    game = Position()
    game.holes("a2", "a3", "a4", "b3", "b4", "c3", "c4", "a5", "c5")
    # The first pass leaves row 4 empty; the second brings b2 next to b5.
    sink(game, "c2")
    assert picture(game) == ["...", "...", "0H0", ".0.", ".1.", "1H1"]


def test_wt_g20_empty_columns_close_when_sliding_cannot_join_the_homes():
    game = Position("2v2")
    game.holes("c1", "c2", "c3", "c4", "c5")
    runner = game.unit(2, "runner", "f3")
    sink(game, "c6")
    assert picture(game) == ["0H2H2.", "00222.", "00222.", "11333.", "11333.", "1H3H3."]
    assert game.seen(runner)["space"] == "e3"


def test_wt_g20_an_announced_target_travels_with_its_field():
    game = Position("duel", QUAKE)
    game.holes("a3", "c3")
    runner = game.unit(0, "runner", "a5")
    game.give(1, "quake")
    game.march(runner, "c5")
    game.play("quake", "b3")
    assert game.seen(runner)["space"] == "c4"


def test_wt_g24_a_move_to_a_destroyed_field_is_spent_though_another_slides_into_its_space():
    game = Position("duel", QUAKE)
    game.holes("a3", "c3")
    runner = game.unit(0, "runner", "b2")
    game.give(1, "quake")
    game.march(runner, "b3")
    game.play("quake", "b3")
    assert ("b3" in game.fields(), game.seen(runner)["space"]) == (True, "b2")


def census(state):
    hidden = [card for zone in GAME.zones(state) for card in zone.cards]
    return Counter((card.owner, card.key) for card in [*hidden, *GAME.face_up_cards(state)])


def joined_to(space, fields):
    reached, edge = set(), [space]
    while edge:
        reached.add(here := edge.pop())
        for other in fields.keys() - reached:
            if abs(ord(here[0]) - ord(other[0])) + abs(int(here[1]) - int(other[1])) == 1:
                edge.append(other)
    return reached


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(mode=st.sampled_from(["duel", "2v2"]), rng=st.randoms(use_true_random=True))
def test_wt_35_after_any_destructions_the_homes_are_joined_and_no_card_is_lost(mode, rng):
    game = Position(mode)
    state = game.state
    for space in game.fields():
        game.unit(rng.randrange(state.seats), "runner", space, "plate")
        game.drop(rng.randrange(state.seats), "spurs", space)
    dealt = census(state)
    while len(state.board) > state.seats:
        destroy_field(state, rng.choice(list(state.board.values())), rng.randrange(state.seats))
        fields = game.fields()
        homes = [space for space, field in fields.items() if field.get("home")]
        assert len(homes) == state.seats
        assert joined_to(homes[0], fields) >= set(homes)
        assert census(state) == dealt
        assert all(unit.space in state.board for unit in state.units.values())
