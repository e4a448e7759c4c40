"""What a judge's edits would do. `judging.rule` stores them, as it does a rewind."""

from typing import Any, NamedTuple

from projections.commands.matches.judging import require_not_imported
from projections.commands.runtime import Runtime
from projections.commands.tournaments import rulings
from projections.games.kit.viewers import Viewer
from projections.match import events
from projections.match.positions import table
from projections.match.state import Match
from projections.match.story import Story
from projections.streams.transaction import Transaction


class EditPreview(NamedTuple):
    shown: dict[str, Any]
    #: Whether the edits draw, roll or turn up anything. The caller then owes the audit a look.
    tells_secrets: bool


def preview_edits(
    runtime: Runtime, match_id: str, edited: events.Edited, viewer: Viewer, *, actor: str
) -> EditPreview:
    def try_out(transaction: Transaction[Match]) -> EditPreview:
        require_not_imported(transaction.record)
        body = events.CODEC.read(transaction.emit(edited, actor))
        match = transaction.state
        story = Story(match, transaction.record, viewer)
        facts = story.facts(body)
        shown = {
            "text": [sentence for sentence in map(story.tell, facts) if sentence],
            "facts": facts,
            "table": table(match, viewer),
            "waiting_on": list(match.decisions),
            "result": match.result,
        }
        return EditPreview(shown, any(map(match.game.exposure, body.facts)))

    preview = runtime.matches.write(match_id, try_out, preview=True)
    preview.shown["tournament_impact"] = rulings.tournament_impact(runtime, match_id, edited)
    return preview
