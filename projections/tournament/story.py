"""A tournament's events as everyone may read them: their facts, and a sentence for each."""

from collections.abc import Mapping

from events.codec import Body
from events.envelope import Event
from projections.tournament import records
from projections.tournament.events import Fact
from projections.tournament.views import View

_AT_TABLE = "Round {round}, table {table}: "
_SENTENCES = {
    "created": "The tournament is created.",
    "settings_changed": "The settings are changed.",
    "player_registered": "{player} registers.",
    "player_waiting": "{player} joins the waiting list.",
    "player_admitted": "{player} gets a place from the waiting list.",
    "decks_published": "The decks are published.",
    "announcement_withdrawn": "An announcement is taken down.",
    "player_removed": "{player} is removed.",
    "token_reissued": "{player} gets a new token.",
    "player_reinstated": "{player} is reinstated.",
    "player_dropped/dropped": "{player} drops.",
    "player_dropped/no_check_in": "{player} did not check in, and is dropped.",
    "player_dropped/no_show": "{player} did not turn up, and is dropped.",
    "player_dropped/disqualified": "{player} is disqualified.",
    "check_in/True": "{player} checks in.",
    "check_in/False": "{player} is no longer checked in.",
    "penalty/warning": "{player} gets a warning.",
    "penalty/game_loss": "{player} gets a game loss.",
    "penalty/match_loss": "{player} gets a match loss.",
    "penalty_rescinded/warning": "{judge} rescinds the warning for {player}.",
    "penalty_rescinded/game_loss": "{judge} rescinds the game loss for {player}.",
    "penalty_rescinded/match_loss": "{judge} rescinds the match loss for {player}.",
    "penalty_rescinded/dq": "{judge} rescinds the disqualification of {player}.",
    "game_losses_cancelled": _AT_TABLE + "the two game losses cancel.",
    "penalty_table_set": "The table of penalties is changed.",
    "round_published": "Round {round} is published.",
    "round_unpaired": "Round {round} is unpaired.",
    "timer/start": "The timer of round {round} is started.",
    "timer/pause": "The timer of round {round} is paused.",
    "timer/extend": "Time is added in round {round}.",
    "table_seated": _AT_TABLE + "{a} is seated against {b}.",
    "table_seated/bye": _AT_TABLE + "{a} has a bye.",
    "table_voided": _AT_TABLE + "{a} against {b} is void.",
    "table_voided/bye": _AT_TABLE + "the bye of {a} is void.",
    "game_ordered": _AT_TABLE + "game {game} begins.",
    "game_finished": _AT_TABLE + "{winner} wins game {game}.",
    "game_reopened": _AT_TABLE + "game {game} is rewound, and goes on.",
    "game_voided": _AT_TABLE + "game {game} is void.",
    "result_reported": _AT_TABLE + "{player} reports a result.",
    "result": _AT_TABLE + "{a} against {b} ends {wins_a}-{wins_b}-{draws}.",
    "result/bye": _AT_TABLE + "the bye of {a} counts as {wins_a}-{wins_b}-{draws}.",
    "result/double_loss": _AT_TABLE + "{a} and {b} both lose.",
    "result/no_show_a": _AT_TABLE + "{b} wins, as {a} did not turn up.",
    "result/no_show_b": _AT_TABLE + "{a} wins, as {b} did not turn up.",
    "result_withdrawn": _AT_TABLE + "the result is withdrawn.",
    "correction": _AT_TABLE + "the reason given is: {reason}",
    "table_disputed": _AT_TABLE + "a judge is called.",
    "table_ruled/dismiss": _AT_TABLE + "{judge} closes the call: {reason}",
    "table_ruled/ruling": _AT_TABLE + "{judge} rules: {reason}",
    "table_ruled/award": _AT_TABLE + "{judge} awards the result: {reason}",
    "table_appealed": _AT_TABLE + "{player} appeals to the head judge.",
    "rounds_missed/bye": "{player} missed {rounds} round{s}, counted as byes.",
    "rounds_missed/loss": "{player} missed {rounds} round{s}, counted as losses.",
    "rounds_missed/none": "{player} missed {rounds} round{s}, not counted.",
    "earned_byes": "{player} has {byes} earned bye{s}.",
    "advanced": "After round {round}, {size} players go on. The rest are eliminated.",
    "advance_withdrawn": "The cut after round {round} is taken back.",
    "readmitted": "{player} is let back in after the cut.",
    "pods_seated": "Draft pods are seated for round {round}.",
    "pod_joined": "{player} joins pod {pod}.",
    "pods_ended": "From round {round}, there are no pods.",
    "imported": "The tournament is imported from a file.",
    "round_imported": "Round {round} is imported, with {tables} table{s}.",
    "import_ended": "The import is complete. What follows took place here.",
    "cut": "The top cut is made.",
    "finished": "The tournament is over, and {winner} wins.",
    "revealed": "The tournament's matches and log are revealed.",
}
#: What a corrected or withdrawn result had been, by its kind.
_BEFORE = {
    "played": " It was {was[wins_a]}-{was[wins_b]}-{was[draws]}.",
    "intentional_draw": " It was an agreed draw.",
    "double_loss": " It was a double loss.",
    "no_show_a": " It was a no-show by {a}.",
    "no_show_b": " It was a no-show by {b}.",
}
#: The field by which a type of fact has several sentences.
_VARIES_BY = ("cause", "checked_in", "kind", "action", "outcome")
#: The fields that decide a sentence's `{s}`.
_COUNTS = ("rounds", "byes", "tables")
_PLAYER_FIELDS = ("player", "a", "b", "winner")


def event_view(event: Event, body: Body, record: Mapping[str, str]) -> View:
    envelope = event.envelope
    return {
        "seq": event.seq,
        "type": envelope.type,
        "at": envelope.at,
        "actor": envelope.actor,
        "hash": event.hash,
        "facts": body.facts,
        "text": [line for fact in body.facts if (line := tell(fact, record, envelope.actor))],
    }


def tell(fact: Fact, record: Mapping[str, str], actor: str = "") -> str:
    kind = fact["type"]
    if kind == "announcement":
        text = record.get(records.announcement_field(fact["announcement"]))
        return "" if text is None else f"Announcement: {text}"
    is_bye = "b" in fact and fact["b"] is None
    variant = "bye" if is_bye else next((fact[field] for field in _VARIES_BY if field in fact), "")
    names = {
        field: records.player_name(record, fact[field]) if fact[field] else "nobody"
        for field in _PLAYER_FIELDS
        if field in fact
    }
    names["judge"] = records.actor_name(record, actor)
    plural = {"s": "" if any(fact.get(field) == 1 for field in _COUNTS) else "s"}
    sentence = _SENTENCES.get(f"{kind}/{variant}", _SENTENCES.get(kind, ""))
    if fact.get("games") in (["a", "b"], ["b", "a"]):
        sentence += " Game 2 went to {" + fact["games"][1] + "}."
    if "was" in fact:
        sentence += _BEFORE.get(fact["was"]["kind"], _BEFORE["played"])
    return sentence.format_map(fact | names | plural)
