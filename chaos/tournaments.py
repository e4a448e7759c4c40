"""Swiss tournaments: of bots, which run themselves, and of two people under short limits."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from chaos.client import Client, require
from chaos.players import Player
from chaos.processes import wait_until

T = TypeVar("T")

_SETTINGS = {
    "name": "Chaos",
    "format": "swiss",
    "game": "dolven",
    "best_of": 3,
    "top_cut": 0,
    "auto_advance": True,
}
_MOVES_A_GAME = 12
_OVER = "over"


def start_tournament(client: Client, bots: int, bank_s: int = 60) -> str:
    rounds = (bots - 1).bit_length()
    created = client.post(
        "/tournaments",
        {**_SETTINGS, "rounds": rounds, "clock": {"bank_s": bank_s, "increment_s": 3}},
    )
    path = f"/tournaments/{created['id']}"
    for number in range(bots):
        bot = ("random", "greedy")[number % 2]
        client.post(f"{path}/players", {"name": f"Bot {number + 1}", "bot": bot})
    client.post(f"{path}/rounds", {"number": 1})
    return str(created["id"])


def await_finish(client: Client, tournament_id: str, meanwhile: Callable[[], None]) -> None:
    """Wait for the end, and fail if no event comes for `patience_s`."""
    seq, moved_at = 0, time.monotonic()
    while (tournament := client.get(f"/tournaments/{tournament_id}"))["status"] != "finished":
        if tournament["seq"] > seq:
            seq, moved_at = tournament["seq"], time.monotonic()
        is_moving = time.monotonic() - moved_at < client.patience_s
        require(is_moving, f"The tournament is stuck in round {tournament['round']}.")
        meanwhile()
        time.sleep(0.25)


class People:
    """They play one tournament after another, with clocks and a no-show limit of `bank_s`."""

    def __init__(self, client: Client, player: Player, bank_s: int) -> None:
        self._client = client
        self._player = player
        self._bank_s = bank_s
        self.tournaments: list[str] = []
        self._is_asked_to_wait = threading.Event()
        self._is_waiting = threading.Event()

    def play_until(self, stop: threading.Event) -> None:
        while not stop.is_set():
            tokens = self._start_tournament()
            while self._is_asked_to_wait.is_set():
                self._is_waiting.set()
                time.sleep(0.05)
            self._is_waiting.clear()
            self._play_table(f"/tournaments/{self.tournaments[-1]}", tokens, stop)

    @contextmanager
    def about_to_turn_up(self, meanwhile: Callable[[], None]) -> Iterator[None]:
        """For the length of the block they are paired, and have not been seen yet."""
        self._is_asked_to_wait.set()
        try:
            while not self._is_waiting.wait(0.1):
                meanwhile()
            yield
        finally:
            self._is_asked_to_wait.clear()

    def _start_tournament(self) -> dict[str, str]:
        """Returns each player's token."""
        client = self._client
        limits = {"clock": {"bank_s": self._bank_s}, "no_show_minutes": self._bank_s / 60}
        created = client.post(
            "/tournaments", {**_SETTINGS, **limits, "rounds": 1, "drop_no_shows": True}
        )
        path = f"/tournaments/{created['id']}"
        players = [client.post(f"{path}/players", {"name": name}) for name in ("One", "Two")]
        client.post(f"{path}/rounds", {"number": 1})
        self.tournaments.append(created["id"])
        self._await(lambda: self._table(path))
        return {player["id"]: player["token"] for player in players}

    def _play_table(self, path: str, tokens: dict[str, str], stop: threading.Event) -> None:
        def next_game() -> str | None:
            table = self._table(path)
            unplayed = [game for game in table["matches"] if game not in self._player.receipts]
            return unplayed[0] if unplayed else _OVER if table["result"] else None

        while (game := self._await(next_game)) != _OVER:
            seats = self._client.get(f"/matches/{game}")["seats"]
            most_moves = 2 if self._is_asked_to_wait.is_set() else _MOVES_A_GAME
            self._player.play(game, [tokens[seat["player"]] for seat in seats], stop, most_moves)

    def _table(self, path: str) -> dict[str, Any]:
        """Empty until the round is published."""
        round_ = self._client.get(f"{path}/rounds/1")
        return round_["tables"][0] if round_["status"] in ("published", "finished") else {}

    def _await(self, condition: Callable[[], T | None]) -> T:
        return wait_until(condition, "the people's tournament", self._client.patience_s, 0.25)
