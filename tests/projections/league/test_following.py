from datetime import UTC

import pytest

from events.envelope import parse_timestamp, timestamp
from projections.league.following import next_name, next_settings
from projections.tournament.settings import Settings


@pytest.mark.parametrize(
    ("name", "following"),
    [
        ("Week 9", "Week 10"),
        ("Set 11 league, week 09", "Set 11 league, week 10"),
        ("League night #3 (2027)", "League night #4 (2027)"),
        ("Thursday Lorcana 4", "Thursday Lorcana 5"),
        ("Winter 2027", "Winter 2027"),
        ("Friday 2027-01-08", "Friday 2027-01-08"),
        ("Friday 8/1", "Friday 8/1"),
        ("Friday, January 8", "Friday, January 8"),
        ("Saturday", "Saturday"),
    ],
)
def test_a_number_that_counts_events_is_counted_on(name, following):
    assert next_name(name) == following


def at(day, hour=12):
    return parse_timestamp(f"2027-01-{day:02}T{hour}:00:00Z")


def test_after_a_break_the_event_keeps_its_weekday_and_lies_ahead():
    last = Settings(format="swiss", starts_at_ms=at(1, 19), options={"on": "2027-01-01"})

    following = next_settings(last, at(1), at(20), UTC)

    assert timestamp(following.starts_at_ms) == "2027-01-22T19:00:00.000Z"
    assert (following.options, following.deck_deadline_ms) == ({"on": "2027-01-22"}, None)


@pytest.mark.parametrize(("day", "following"), [("2027-01-01", "2027-01-08"), ("2024-05-01",) * 2])
def test_the_day_that_decks_are_legal_on_moves_unless_it_was_an_old_one(day, following):
    last = Settings(format="swiss", options={"on": day})

    assert next_settings(last, at(1), at(8), UTC).options == {"on": following}
