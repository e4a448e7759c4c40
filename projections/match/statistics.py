"""What a match adds to the counters of its game, and the win rates that those give."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeAlias

import msgspec

from projections.intervals import wilson_interval
from projections.match.entries import Entry, Players, SeatEntry

Row: TypeAlias = dict[str, Any]
#: What a result is counted for, such as `("card", ID)`.
_Subject: TypeAlias = tuple[str, ...]

_COUNTER_NAME = msgspec.json.Decoder(tuple[str, ...])
_GAMES, _FIRST = ("games",), ("first",)
_DIGITS = 4


def scope(game: str, mode: str, players: Players, tournament: str | None) -> str:
    return "/".join(filter(None, (game, mode, players, tournament)))


def counts_of(entry: Entry) -> dict[str, Counter[str]]:
    """By scope. A counter is named by a JSON list: an outcome, and then its subject."""
    if entry.players is None:
        return {}
    names: list[tuple[str, ...]] = [("played", *_GAMES)]
    for seat, subject in _subjects(entry):
        names.append(("won" if seat.won else "drawn" if entry.is_draw else "lost", *subject))
    counts = Counter(msgspec.json.encode(name).decode() for name in names)
    scopes = [scope(entry.game, entry.mode, entry.players, None)] if entry.is_public else []
    if entry.tournament is not None:
        scopes.append(scope(entry.game, entry.mode, entry.players, entry.tournament))
    return dict.fromkeys(scopes, counts)


def _subjects(entry: Entry) -> Iterator[tuple[SeatEntry, _Subject]]:
    teams: dict[int, list[SeatEntry]] = defaultdict(list)
    for seat in entry.seats:
        if seat.team is not None:
            teams[seat.team].append(seat)
            yield seat, ("deck", seat.deck_names[0])
            yield from ((seat, ("card", card)) for card in seat.cards)
            yield from ((seat, ("seen", card)) for card in seat.seen)
    if entry.first is not None:
        yield entry.seats[entry.first], _FIRST
    if len(teams) == 2:
        one, other = teams.values()
        yield one[0], ("matchup", _side_name(one), _side_name(other))
        yield other[0], ("matchup", _side_name(other), _side_name(one))


def _side_name(seats: list[SeatEntry]) -> str:
    return " + ".join(sorted(seat.deck_names[0] for seat in seats))


def win_rates(counts: Mapping[str, int], card_name: Callable[[str], str]) -> dict[str, Any]:
    """Each list has the most played first."""
    outcomes: dict[_Subject, Counter[str]] = defaultdict(Counter)
    for name, count in counts.items():
        outcome, *subject = _COUNTER_NAME.decode(name)
        outcomes[tuple(subject)][outcome] = count

    def subjects(kind: str) -> list[_Subject]:
        found = [subject for subject in outcomes if subject[0] == kind]
        return sorted(found, key=lambda subject: (-outcomes[subject].total(), subject))

    def card_row(card: str) -> Row:
        seen = _rate(outcomes["seen", card])
        when_seen = {f"seen_{name}": seen[name] for name in ("wins", "win_rate", "low", "high")}
        in_deck = _rate(outcomes["card", card])
        return {"card": card, "name": card_name(card), **in_deck, "seen": seen["games"]} | when_seen

    return {
        "games": outcomes[_GAMES].total(),
        "first": _rate(outcomes[_FIRST]),
        "decks": [{"deck": s[1], **_rate(outcomes[s])} for s in subjects("deck")],
        "matchups": [
            {"deck": s[1], "against": s[2], **_rate(outcomes[s])} for s in subjects("matchup")
        ],
        "cards": [card_row(card) for _, card in subjects("card")],
    }


def _rate(outcomes: Counter[str]) -> Row:
    games, wins = outcomes.total(), outcomes["won"]
    row: Row = {"games": games, "wins": wins, "draws": outcomes["drawn"]}
    if not games:
        return row | {"win_rate": None, "low": None, "high": None}
    rate, low, high = (round(x, _DIGITS) for x in (wins / games, *wilson_interval(wins, games)))
    return row | {"win_rate": rate, "low": low, "high": high}
