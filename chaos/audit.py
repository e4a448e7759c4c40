"""What must hold afterwards. It is all read through the API, as a player or organizer would."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

import msgspec

from chaos.client import BrokenPromiseError, Client, require
from chaos.players import Receipt
from chaos.processes import ADMIN
from events.envelope import BadLogError, Event
from events.export import ExportError, read_logs
from projections.match.exports import verify_match
from projections.tournament.exports import verify_tournament

#: What a match's log holds if it was decided, or cut short, by time.
_BY_TIME = ("clock_expired", "time_called", "awarded")


def audit_players(
    client: Client, receipts: Mapping[str, Sequence[Receipt]], abandoned: Collection[str]
) -> None:
    """Each match holds exactly the moves that its people have receipts for, and none ran out of
    time but the `abandoned` ones, which all did."""
    stored = {match["id"]: match for match in client.matches()}
    made = {*receipts, *abandoned}
    strays = [
        each for each, match in stored.items() if not match["tournament"] and each not in made
    ]
    require(
        made <= stored.keys() and not strays, "The stored matches are not those that were made."
    )
    for match_id, kept in receipts.items():
        seats = stored[match_id]["seats"]
        moves = [move for move in _moves(client, match_id) if not seats[move.seat]["bot"]]
        differing = sorted(set(moves) ^ set(kept))
        require(not differing, f"Match {match_id} and its receipts differ: {differing}.")
    for match_id in abandoned:
        result = stored[match_id]["result"]
        require(result and result["reason"] == "timeout", f"No clock ran out in match {match_id}.")


def audit_tournament(client: Client, tournament_id: str) -> int:
    """Each game counts once, in its table and in the standings. Returns how many there were."""
    path = f"/tournaments/{tournament_id}"
    games: list[str] = []
    points: Counter[str] = Counter()
    for number in range(1, client.get(path)["round"] + 1):
        tables = client.get(f"{path}/rounds/{number}")["tables"]
        seated = [table[side] for table in tables for side in "ab"]
        require(len(set(seated)) == len(seated), f"{path} seats someone twice in round {number}.")
        for table in tables:
            games += table["matches"]
            wins = _count_wins(client, table)
            a, b = table["a"], table["b"]
            points.update(
                {a: 1, b: 1} if wins[a] == wins[b] else {max(a, b, key=wins.__getitem__): 3}
            )
    _verify_export(client, path)
    listed = [match["id"] for match in client.matches(f"tournament={tournament_id}")]
    require(sorted(listed) == sorted(games), f"{path} has a match at no table, or at two.")
    for row in client.get(f"{path}/standings")["standings"]:
        earned = points[row["player"]]
        require(row["points"] == earned, f"{row['name']} has {row['points']} points, not {earned}.")
    return len(games)


def _verify_export(client: Client, path: str) -> None:
    logs = read_logs(client.send("GET", f"{path}/export", ADMIN).content)
    try:
        verify_tournament(logs)
    except (BadLogError, ExportError) as error:
        raise BrokenPromiseError(f"{path} does not verify: {error}") from error
    for log in logs[1:]:
        events = list(log.events())
        _none_lost_on_time(log.header["id"], events)
        _each_once(log.header["id"], events)


def _count_wins(client: Client, table: Mapping[str, Any]) -> Counter[str | None]:
    """By player, from the matches themselves; None for draws."""
    wins: Counter[str | None] = Counter()
    for match_id in table["matches"]:
        match = client.get(f"/matches/{match_id}")
        require(match["status"] == "finished", f"Match {match_id} is {match['status']}.")
        winners = match["result"]["winners"]
        wins[match["seats"][winners[0]]["player"] if winners else None] += 1
    counted = tuple(table["result"][name] for name in ("wins_a", "wins_b", "draws"))
    played = (wins[table["a"]], wins[table["b"]], wins[None])
    require(counted == played, f"A table counts {counted}, and its games give {played}: {table}.")
    return wins


def _moves(client: Client, match_id: str) -> list[Receipt]:
    """Every action of an export that verifies, and in which no decision is answered twice."""
    export = client.send("GET", f"/matches/{match_id}/export", ADMIN).content
    try:
        events = verify_match(read_logs(export)[0]).events
    except BadLogError as error:
        raise BrokenPromiseError(f"Match {match_id} does not verify: {error}") from error
    _none_lost_on_time(match_id, events)
    # A move or a concession may come in just ahead of the verdict.
    clocks = [seat["clock_ms"] for seat in client.get(f"/matches/{match_id}")["seats"]]
    require(all(clocks), f"Match {match_id} was lost to time: its clocks stand at {clocks}.")
    return _each_once(match_id, events)


def _none_lost_on_time(match_id: str, events: Iterable[Event]) -> None:
    for event in events:
        kind = event.envelope.type
        require(
            kind not in _BY_TIME, f"Match {match_id} was lost to time: event {event.seq} is {kind}."
        )


def _each_once(match_id: str, events: Iterable[Event]) -> list[Receipt]:
    moves = [_receipt_for(event) for event in events if event.envelope.type == "action_taken"]
    answered = {(move.seat, move.decision) for move in moves}
    require(len(answered) == len(moves), f"Match {match_id} answers a decision twice.")
    return moves


def _receipt_for(event: Event) -> Receipt:
    seat = int(event.envelope.actor.removeprefix("seat:"))
    return Receipt(
        seat, msgspec.json.decode(event.envelope.data)["decision"], event.seq, event.hash
    )
