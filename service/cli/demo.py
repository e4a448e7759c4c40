"""`demo`: a guided tour of a running server, through its public API."""

import os
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click
import msgspec
from rich.progress import Progress

from projections.commands import keys
from projections.commands.settings import PREFIX
from projections.tokens import Mint
from service.cli.client import Client
from service.cli.logs import verify
from service.cli.options import open_store, store_options
from service.cli.printing import describe_result, plain, print_position

_MOVES_BEFORE_THE_DISPUTE = 8
_MOST_DEALS = 5
_BRACKET_BOTS = ("greedy", "random") * 4
_POLL_S = 0.02
_TIMEOUT_S = 300


@click.command()
@click.option(
    "--url",
    default=lambda: f"http://127.0.0.1:{os.environ.get(f'{PREFIX}PORT') or 8000}",
    envvar=f"{PREFIX}URL",
    help="The running server.  [default: http://127.0.0.1:8000]",
)
@click.option(
    "--token",
    envvar=f"{PREFIX}ADMIN_KEY",
    show_envvar=True,
    help="An admin's or organizer's. Without it, a key is made in the store and revoked after.",
)
@click.option("--game", help="A two-player game.  [default: the server's first with two seats]")
@store_options
def demo(url: str, token: str | None, game: str | None, **flags: Any) -> None:
    """Play, dispute, rewind and verify a match, then run a bracket of bots."""
    client = Client(url)
    games = client.get("/games")["games"]
    game = game or next(g["id"] for g in games if g["modes"][0]["seats"] == [2, 2])
    with _organizer_token(token, flags) as organizer:
        _show_match(client, organizer, game)
        _show_bracket(client, organizer, game)


@contextmanager
def _organizer_token(token: str | None, flags: dict[str, Any]) -> Iterator[str]:
    if token:
        yield token
        return
    with open_store(**flags) as runtime:
        new = keys.NewKey(name="Demo", role="organizer")
        key = keys.create_key(runtime, new, Mint(), made_by=None)
        try:
            yield key.token
        finally:
            keys.revoke_key(runtime, key.id)


def _step(title: str) -> None:
    click.secho(f"\n{title}", bold=True)


def _say(line: str) -> None:
    click.echo(plain(f"  {line}"))


class _Player:
    """A seat that takes the first listed action, which is seldom to do nothing."""

    def __init__(self, client: Client, path: str, token: str) -> None:
        self._client = client
        self._path = path
        self._token = token
        self._printed = 0
        self.receipt: dict[str, Any] = {}

    def play(self, moves: int) -> dict[str, Any]:
        position = self._await_turn()
        while moves and position["decision"]:
            decision = position["decision"]
            answer = {"decision": decision["id"], "action": decision["actions"][0]["action"]}
            self.receipt = self._client.post(f"{self._path}/actions", self._token, answer)
            position, moves = self._await_turn(), moves - 1
        return position

    def print_new_events(self, last_lines: int = 100) -> None:
        events = self._client.get(f"{self._path}/events?after={self._printed}", self._token)[
            "events"
        ]
        self._printed += len(events)
        lines = [f"{event['seq']:>4}  {line}" for event in events for line in event["text"]]
        for line in lines[-last_lines:]:
            _say(line)

    def _await_turn(self) -> dict[str, Any]:
        for _ in _poll_for("the bot"):
            position = self._client.get(self._path, self._token)
            if position["decision"] or position["result"]:
                break
        return position


def _show_match(client: Client, organizer: str, game: str) -> None:
    _step("1. Play against a bot")
    seats = [{"name": "Demo player"}, {"name": "Greedy bot", "bot": "greedy"}]
    # A few deals are lost within these moves, and would leave no game to pause.
    for _ in range(_MOST_DEALS):
        created = client.post("/matches", organizer, {"game": game, "seats": seats})
        path, token = f"/matches/{created['id']}", created["seats"][0]["token"]
        player = _Player(client, path, token)
        earlier = player.play(_MOVES_BEFORE_THE_DISPUTE - 3)["seq"]
        if player.play(3)["result"] is None:
            break
    _say(f"{client.url}{path}")
    _say(f"The server commits to its secret seed: {created['commitment']}")
    player.print_new_events()

    _step(f"2. Look back at event {earlier}, as the player saw it")
    print_position(client.get(f"{path}?at={earlier}", token), indent="  ")

    _step(f"3. Dispute event {earlier + 1}")
    complaint = {"seq": earlier + 1, "reason": "I clicked the wrong card."}
    dispute = client.post(f"{path}/disputes", token, complaint)
    _say(f"The match is now {client.get(path)['status']}.")

    _step("4. The judge previews a rewind, and rules")
    preview = client.post(f"{path}/rewind?preview=true", organizer, {"to": earlier})
    _say(f"It would undo events {', '.join(map(str, preview['undone']))}.")
    for sighting in preview["seen"]:
        _say(f"{seats[sighting['seat']]['name']} has since seen: {sighting['text']}")
    ruling = {"outcome": "rewind", "to": earlier, "remedy": preview["suggested_remedy"]}
    client.post(
        f"{path}/disputes/{dispute['id']}/ruling", organizer, ruling | {"reason": "Agreed."}
    )
    player.print_new_events()

    _step("5. Play to the end")
    final = player.play(moves=10**6)
    _say("...")
    player.print_new_events(last_lines=4)
    _say(describe_result(final))

    _step("6. Reveal, export, and verify with no server")
    client.post(f"{path}/reveal", organizer)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "match.jsonl"
        file.write_bytes(client.fetch("GET", f"{path}/export"))
        receipts = (msgspec.json.encode(player.receipt).decode(),)
        keys = tuple(key["public_key"] for key in client.get("/signing-keys")["keys"])
        context = click.get_current_context()
        context.invoke(
            verify, file=file, receipt=receipts, commitment=created["commitment"], key=keys
        )


def _show_bracket(client: Client, organizer: str, game: str) -> None:
    _step(f"7. Let the workers run a bracket of {len(_BRACKET_BOTS)} bots")
    settings = {"format": "single_elimination", "game": game, "best_of": 3, "auto_advance": True}
    created = client.post("/tournaments", organizer, {"name": "Demo bracket", **settings})
    path, names = f"/tournaments/{created['id']}", {}
    _say(f"{client.url}{path}")
    for number, bot in enumerate(_BRACKET_BOTS, start=1):
        name = f"{bot.capitalize()} {number}"
        names[client.post(f"{path}/players", organizer, {"name": name, "bot": bot})["id"]] = name
    client.post(f"{path}/rounds", organizer, {"number": 1})
    rounds = (len(_BRACKET_BOTS) - 1).bit_length()
    for number in range(1, rounds + 1):
        for table in _finished_tables(client, organizer, path, number):
            a, b, result = names[table["a"]], names[table["b"]], table["result"]
            _say(f"Round {number}: {a} {result['wins_a']}-{result['wins_b']} {b}")
    for _ in _poll_for("a champion"):
        if winner := client.get(path, organizer)["winner"]:
            break
    _say(f"Champion: {names[winner]}")


def _finished_tables(client: Client, token: str, path: str, number: int) -> list[dict[str, Any]]:
    with Progress(transient=True, disable=not sys.stdout.isatty()) as progress:
        task = progress.add_task(f"  Round {number}")
        for _ in _poll_for(f"round {number}"):
            if client.get(path, token)["round"] < number:
                continue
            current = client.get(f"{path}/rounds/{number}", token)
            tables: list[dict[str, Any]] = current["tables"]
            done = sum(table["result"] is not None for table in tables)
            progress.update(task, total=len(tables) or None, completed=done)
            if current["status"] == "finished":
                break
    return tables


def _poll_for(what: str) -> Iterator[None]:
    give_up = time.monotonic() + _TIMEOUT_S
    while time.monotonic() < give_up:
        yield
        time.sleep(_POLL_S)
    raise click.ClickException(f"Gave up waiting for {what}. Is a worker running? See /readyz.")
