"""A position: a match just after one event, as one viewer sees it."""

from collections.abc import Mapping
from typing import Any

from events.envelope import timestamp
from projections.errors import InvalidError
from projections.games.kit.viewers import ALL, PUBLIC, Seat, Viewer
from projections.match.entropy import waiting_view
from projections.match.playing import legal_actions
from projections.match.practice import expires_after_ms
from projections.match.proposalview import proposal_view
from projections.match.records import is_imported, seat_names
from projections.match.state import Match

_NAMED_VIEWERS = {"public": PUBLIC, "all": ALL}
_VIEWER_NAMES = {viewer: name for name, viewer in _NAMED_VIEWERS.items()}


def parse_viewer(match: Match, name: str) -> Viewer:
    if name in _NAMED_VIEWERS:
        return _NAMED_VIEWERS[name]
    if name not in map(str, range(len(match.seats))):
        last = len(match.seats) - 1
        raise InvalidError.field("as", f"Choose public, all, or a seat from 0 to {last}.")
    return Viewer(int(name))


def position(match: Match, record: Mapping[str, str], viewer: Viewer) -> dict[str, Any]:
    names = seat_names(match, record)
    imported = is_imported(record)
    shown: dict[str, Any] = {
        "id": match.id,
        "game": match.game_id,
        "mode": match.mode,
        "rules": match.rules,
        "seq": match.seq,
        "hash": match.hash,
        "at": timestamp(match.at_ms),
        "commitment": match.commitment,
        "seeded": match.seeded,
        "practice": match.practice,
        "by_hand": match.by_hand,
        "imported": imported,
        "revealed": match.revealed,
        "status": match.status,
        "viewer": _VIEWER_NAMES.get(viewer) or str(viewer),
        "tournament": None if imported else match.tournament,
        "seats": _seats(match, names),
        "waiting_on": list(match.decisions),
        "decision": _decision(match, viewer, names) if viewer in match.decisions else None,
        "table": table(match, viewer),
        "result": match.result,
        "proposal": match.proposal and proposal_view(match, match.proposal, viewer, names),
        "open_disputes": len(match.open_disputes),
        "last_turn": match.play.table.turn_limit if match.play.in_extra_turns else None,
    }
    if match.game.constructed_modes and (match.options or match.status == "waiting"):
        shown["options"] = match.options
    if (after_ms := expires_after_ms(match, record)) is not None:
        shown["expires_after_s"] = after_ms // 1000
    if match.deal is not None:
        shown["fair_deal"] = True
        if match.begun_at is None and match.awaits_entropy:
            shown["deal"] = waiting_view(match, match.deal)
    if match.revealed:
        shown["seed"] = match.seed
    if match.forked_from is not None:
        shown["forked_from"] = dict(zip(("match", "seq"), match.forked_from, strict=True))
    return shown


def table(match: Match, viewer: Viewer) -> dict[str, Any]:
    if match.play.table is None:
        counters: list[dict[str, int]] = [{} for _ in match.seats]
        return {"turn": 0, "active": None, "phase": "undealt", "counters": counters, "zones": []}
    return match.game.view(match.play.table, viewer)


def clocks_ms(match: Match) -> list[int | None]:
    return [*match.play.banks_ms] or [None] * len(match.seats)


def _seats(match: Match, names: list[str]) -> list[dict[str, Any]]:
    team = match.game.mode(match.mode).team
    clocks, running = clocks_ms(match), match.running_clocks
    return [
        {
            "name": names[seat],
            "player": taken.player if taken else None,
            "bot": taken.bot if taken else None,
            "taken": taken is not None,
            "team": team(seat),
            "clock_ms": clocks[seat],
            "clock_running": seat in running,
        }
        for seat, taken in enumerate(match.seats)
    ]


def _decision(match: Match, seat: Seat, names: list[str]) -> dict[str, Any]:
    game, state = match.game, match.play.table
    actions = legal_actions(match, seat)
    if state is None:
        listed = [{"action": a, "label": f"{names[a['seat']]} starts"} for a in actions]
        return {"id": match.decisions[seat], "prompt": "Choose who starts", "actions": listed}
    listed = []
    for action in actions:
        entry: dict[str, Any] = {"action": action, "label": game.label(state, seat, action)}
        if inputs := game.inputs(state, seat, action):
            entry["inputs"] = [{"name": name, "max_length": most} for name, most in inputs.items()]
        listed.append(entry)
    decision = {
        "id": match.decisions[seat],
        "prompt": game.prompt(state, seat),
        "actions": listed,
        "window": game.in_window(state, seat),
    }
    if match.begun is not None:
        decision["cancel_to"] = match.begun.to
    if reasons := game.unplayable(state, seat):
        decision["unplayable"] = [
            {"card": card, "rule": why.rule, "message": why.message}
            for card, why in reasons.items()
        ]
    return decision
