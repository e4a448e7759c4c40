"""Which position the overlay has on the air, and the table's score that it shows."""

from tests.support.scripts import evaluate

AIRING = "pages/overlay/airing.js"


def position(match, second, result=None):
    return {"id": match, "at": f"1970-01-01T00:00:{second:02d}.000Z", "result": result}


def test_a_position_waits_out_the_delay_and_a_result_is_held_before_the_next_game():
    playing, won = position("one", 1), position("one", 5, {"winners": [0]})
    following = position("two", 5)
    shown_at = """({ air }, waiting) => {
        let state = { waiting };
        return [10_999, 11_000, 14_999, 15_000, 20_999, 21_000].map(
            (now) => (state = air(state, now, 10_000)).shown ?? null);
    }"""

    shown = evaluate(AIRING, shown_at, [playing, won, following])

    assert shown == [None, playing, playing, won, won, following]


def test_the_tables_score_follows_a_correction_and_counts_no_game_that_is_not_on_the_air():
    seats = [{"player": "ann"}, {"player": "bo"}]
    second = {"tournament": {"game": 2, "score": [1, 0]}, "seats": seats, "result": None}
    won = {**second, "result": {"winners": [1]}}
    corrected = [{"game": game, "winner": "bo"} for game in (1, 2)]
    cases = [[second, None], [won, None], [second, corrected], [won, corrected]]

    scores = evaluate(AIRING, "({ tableScore }, cases) => cases.map(c => tableScore(...c))", cases)

    assert scores == [[1, 0], [1, 1], [0, 1], [0, 2]]
