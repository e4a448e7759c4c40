"""Swiss tournaments of bots that run themselves."""

import time
from collections.abc import Callable

from chaos.client import Client, require


def start_tournament(client: Client, bots: int) -> str:
    settings = {"format": "swiss", "game": "dolven", "best_of": 3, "top_cut": 0}
    rounds = (bots - 1).bit_length()
    created = client.post(
        "/tournaments", {"name": "Chaos", "rounds": rounds, "auto_advance": True, **settings}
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
