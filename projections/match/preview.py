"""What a rewind would undo, and what it could not take back."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from events.codec import Body
from events.envelope import Event
from projections.games.kit.facts import Exposure, redact
from projections.games.kit.viewers import ALL
from projections.match.events import GAME_EVENTS
from projections.match.judging import check_rewind
from projections.match.lines import Line
from projections.match.sightings import learners
from projections.match.state import Match
from projections.match.story import Story

ReadEvents = Callable[[int, int], Iterable[tuple[Event, Body]]]


def preview_rewind(
    match: Match, record: Mapping[str, str], to: int, read: ReadEvents
) -> dict[str, Any]:
    """`read(after, last)` gives stored events.

    What players saw counts on every line played since `to`: abandoning a line erased no memory.
    """
    check_rewind(match, to)
    story = Story(match, record, ALL)
    kept = Line(match.rewinds, to)
    undone, restored, seen = [], [], []
    shared_up_to = min(kept.stretches[0][-1], story.line.stretches[0][-1])
    for event, body in read(shared_up_to, match.seq):
        if not isinstance(body, GAME_EVENTS):
            continue
        if event.seq in kept:
            if event.seq not in story.line:
                restored.append(event.seq)
            continue
        if event.seq in story.line:
            undone.append(event.seq)
        if event.seq in story.line or event.seq > to:
            seen += _sightings(match, story, event, body)
    by_chance = any(sighting["exposure"] == Exposure.CHANCE.value for sighting in seen)
    return {
        "undone": undone,
        "restored": restored,
        "seen": seen,
        "suggested_remedy": "reshuffle" if by_chance else "keep",
    }


def _sightings(match: Match, story: Story, event: Event, body: Body) -> list[dict[str, Any]]:
    sightings = []
    for fact in body.facts:
        exposure = match.game.exposure(fact)
        if exposure is None:
            continue
        text = story.tell(redact(fact, ALL))
        for seat in learners(match, fact, exposure):
            sightings.append(
                {"seat": seat, "seq": event.seq, "text": text, "exposure": exposure.value}
            )
    return sightings
