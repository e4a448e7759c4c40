"""A hall of phones behind one address, through `turnback serve` with its default limits.

Every player of a paper event has a phone. Half stay on their own page, and a quarter each on
Standings and on Pairings, without a token. They make the API requests that the pages make. All of
a round's results are reported and confirmed by the players, and then the next round is published.
"""

import asyncio
import base64
import gzip
import re
import time
from collections.abc import AsyncIterator, Callable
from contextlib import closing
from dataclasses import dataclass, field
from random import Random
from typing import Any
from uuid import uuid4

import click
import msgspec
import uvloop

from benchmarks.moves import allow_open_files
from benchmarks.server import ADMIN, Connection, RefusedError, Server, serving

#: The round that is measured. Standings cost more to work out with each one.
ROUND = 5
RESULTS_WITHIN_S = 60.0
_ARRIVALS_WITHIN_S = 10.0
#: The next round is published this long after the last result.
_BETWEEN_ROUNDS_S = 5.0
_CONFIRMS_AFTER_S = 2.0
#: For the requests that are under way to be answered.
_SETTLE_S = 1.0
_PATIENCE_S = 60.0
_OWN, _STANDINGS, _PAIRINGS = "own", "standings", "pairings"


@dataclass
class _Hall:
    server: Server
    path: str
    players: int
    refusals: int = 0
    #: Until then, phones leave public pages packed, which spares the cores that the server shares.
    is_publishing: bool = False

    async def ask(
        self, link: Connection, method: str, path: str, token: str, body: Any = None
    ) -> Any:
        """A refusal is counted, and the request is sent again, as a page sends it."""
        sent = b"" if body is None else msgspec.json.encode(body)
        key = "" if method == "GET" else f"Idempotency-Key: {uuid4()}\r\n"
        while True:
            try:
                return await link.fetch(method, f"/api/v1{path}", token, sent, key)
            except RefusedError as refusal:
                await self.wait_out(refusal)

    async def wait_out(self, refusal: RefusedError) -> None:
        if refusal.status not in (429, 503):
            raise refusal
        self.refusals += 1
        await asyncio.sleep(1)


@dataclass
class _Phone:
    hall: _Hall
    token: str
    page: str
    #: What it has received on connections that are closed by now.
    _earlier_bytes: int = 0
    _links: list[Connection] = field(default_factory=list)
    is_ready: asyncio.Event = field(default_factory=asyncio.Event)
    #: When it first held its table in the next round.
    knew_at: float | None = None

    @property
    def bytes_received(self) -> int:
        return self._earlier_bytes + sum(link.bytes_received for link in self._links)

    async def get(self, path: str, token: str = "") -> bytes:
        """On a connection of its own: a server closes idle ones sooner than a round ends."""
        return await self.send("GET", path, token)

    async def send(self, method: str, path: str, token: str, body: Any = None) -> bytes:
        with closing(await Connection.open(self.hall.server.port)) as link:
            answer: bytes = await self.hall.ask(link, method, path, token, body)
        self._earlier_bytes += link.bytes_received
        return answer

    async def messages(self, path: str, token: str = "") -> AsyncIterator[bytes]:
        """A stream's data, resumed when the server ends it."""
        last_id = ""
        while True:
            with closing(await Connection.open(self.hall.server.port)) as link:
                self._links.append(link)
                try:
                    resuming = f"Last-Event-ID: {last_id}\r\n" if last_id else ""
                    await link.begin(
                        "GET", f"/api/v1{self.hall.path}{path}", token, headers=resuming
                    )
                except RefusedError as refusal:
                    await self.hall.wait_out(refusal)
                    continue
                async for event_id, data in link.messages():
                    last_id = event_id
                    self.is_ready.set()
                    yield data

    async def run(self) -> None:
        await self.get("/whoami", self.token)
        if self.page == _OWN:
            await self.get(f"{self.hall.path}/me", self.token)
            await self.follow_own_page()
        else:
            await self.get(self.hall.path)
            await self.get("/games")
            await self.follow_public_page()

    async def after_write(self) -> None:
        """Its stream brings what has changed."""

    async def follow_own_page(self) -> None:
        async for data in self.messages("/me/stream", self.token):
            for path, value in msgspec.json.decode(data)["changes"]:
                if path == ["table", "round"] and value == ROUND + 1:
                    self.knew_at = time.perf_counter()

    async def follow_public_page(self) -> None:
        """On a new round, the page asks for its player's table."""
        name = "standings" if self.page == _STANDINGS else "rounds/latest"
        async for data in self.messages(f"/pages/stream?page={name}"):
            is_awaited = self.hall.is_publishing and self.knew_at is None
            if is_awaited and _is_next_round_out(_unpacked(data, "tournament")):
                await self.get(f"{self.hall.path}/me", self.token)
                self.knew_at = time.perf_counter()


class _PollingPhone(_Phone):
    """A client of the tournament's stream of events, which reads its page again on news.

    It does so at once for news of its own, and otherwise after a gap that grows with the event.
    """

    _table = 0
    _due_at = _read_at = 0.0
    _timer: asyncio.TimerHandle | None = None

    async def follow_own_page(self) -> None:
        own_table = re.compile(rb'"table":(\d+)')

        def gap_s(news: bytes) -> float:
            named = own_table.search(news)
            is_others = named and int(named[1]) != self._table and b"round_published" not in news
            return 0.2 + (0.05 * self.hall.players if is_others else 0)

        await self._follow(self.token, gap_s)

    async def follow_public_page(self) -> None:
        await self._follow("", lambda _: 0.2 + 0.004 * self.hall.players)

    async def after_write(self) -> None:
        if self.page == _OWN:
            self._read_after(0)

    async def _follow(self, token: str, gap_s: Callable[[bytes], float]) -> None:
        self._is_behind = asyncio.Event()
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._keep_reading())
            async for news in self.messages("/stream", token):
                self._read_after(gap_s(news))

    def _read_after(self, gap_s: float) -> None:
        due_at = self._read_at + gap_s
        if self._timer is None or due_at < self._due_at:
            if self._timer is not None:
                self._timer.cancel()
            self._due_at, wait_s = due_at, max(0, due_at - time.perf_counter())
            self._timer = asyncio.get_running_loop().call_later(wait_s, self._is_behind.set)

    async def _keep_reading(self) -> None:
        while await self._is_behind.wait():
            self._is_behind.clear()
            self._timer, self._read_at = None, time.perf_counter()
            if await self._read() and self.knew_at is None:
                self.knew_at = time.perf_counter()

    async def _read(self) -> bool:
        """Whether it now holds the next round."""
        path = self.hall.path
        if self.page == _OWN:
            table = _decoded(await self.get(f"{path}/me", self.token))["table"]
            self._table = table["table"]
            return bool(table["round"] > ROUND)
        is_out = _is_next_round_out(_decoded(await self.get(path)))
        page = "standings" if self.page == _STANDINGS else f"rounds/{ROUND + is_out}"
        await self.get(f"{path}/{page}")
        return is_out


def _decoded(answer: bytes) -> Any:
    return msgspec.json.decode(answer if answer[:1] == b"{" else gzip.decompress(answer))


def _unpacked(data: bytes, name: str) -> Any:
    return _decoded(base64.b64decode(msgspec.json.decode(data)["gzipped"][name]))


def _is_next_round_out(tournament: Any) -> bool:
    return [round_["status"] for round_ in tournament["round_list"][ROUND:]] == ["published"]


async def _pair(hall: _Hall, number: int, *, publish: bool = True) -> list[Any]:
    with closing(await Connection.open(hall.server.port)) as link:
        await link.post(f"{hall.path}/rounds", ADMIN, {"number": number, "publish": publish})
        while (round_ := await link.get(f"{hall.path}/rounds/{number}"))["status"] == "pairing":
            await asyncio.sleep(0.1)
    return list(round_["tables"])


def _score(rng: Random) -> dict[str, int]:
    wins_a, wins_b = rng.choice([(2, 0), (2, 1), (1, 2), (0, 2)])
    return {"wins_a": wins_a, "wins_b": wins_b, "draws": 0}


async def _set_up(server: Server, players: int, rng: Random) -> tuple[_Hall, dict[str, str]]:
    """An event with its earlier rounds played, and the players' tokens."""
    settings = {"name": "The big room", "format": "swiss", "rounds": ROUND + 1, "round_minutes": 50}
    with closing(await Connection.open(server.port)) as link:
        created = await link.post("/tournaments", ADMIN, settings)
        hall = _Hall(server, f"/tournaments/{created['id']}", players)
        tokens = {}
        for _ in range(players):
            name = " ".join("".join(rng.choices("aeioubdklmnrst", k=7)).title() for _ in "fl")
            player = await link.post(f"{hall.path}/players", ADMIN, {"name": name})
            tokens[player["id"]] = player["token"]
        for number in range(1, ROUND):
            for table in await _pair(hall, number):
                path = f"{hall.path}/rounds/{number}/tables/{table['table']}/result"
                await hall.ask(link, "PUT", path, ADMIN, _score(rng))
    return hall, tokens


async def _report(phones: list[_Phone], table: int, score: dict[str, int], in_s: float) -> None:
    """One player reports, and the other confirms a moment later."""
    for phone, wait_s in zip(phones, (in_s, _CONFIRMS_AFTER_S), strict=True):
        await asyncio.sleep(wait_s)
        path = f"{phone.hall.path}/rounds/{ROUND}/tables/{table}/result"
        await phone.send("PUT", path, phone.token, score)
        await phone.after_write()


async def _arrive(phone: _Phone, in_s: float) -> None:
    await asyncio.sleep(in_s)
    await phone.run()


async def _publish(hall: _Hall, waiting: list[_Phone]) -> list[float]:
    """The seconds from the organizer's click until each phone knew."""
    await _pair(hall, ROUND + 1, publish=False)
    await asyncio.sleep(_SETTLE_S)
    with closing(await Connection.open(hall.server.port)) as link:
        hall.is_publishing, began = True, time.perf_counter()
        await link.post(f"{hall.path}/rounds/{ROUND + 1}/publish", ADMIN, {})
    async with asyncio.timeout(_PATIENCE_S):
        while any(phone.knew_at is None for phone in waiting):
            await asyncio.sleep(0.1)
    return [phone.knew_at - began for phone in waiting if phone.knew_at is not None]


async def _measure(
    server: Server, players: int, kind: type[_Phone], within_s: float
) -> dict[str, float]:
    rng = Random(players)
    hall, tokens = await _set_up(server, players, rng)
    tables = await _pair(hall, ROUND)
    pages = (_OWN, _STANDINGS, _OWN, _PAIRINGS)
    phones = {id_: kind(hall, tokens[id_], pages[n % 4]) for n, id_ in enumerate(tokens)}
    own = [phone for phone in phones.values() if phone.page == _OWN]
    public = [phone for phone in phones.values() if phone.page != _OWN]
    async with asyncio.TaskGroup() as tasks:
        running = [
            tasks.create_task(_arrive(phone, rng.random() * _ARRIVALS_WITHIN_S * players / 1024))
            for phone in phones.values()
        ]
        for phone in phones.values():
            await phone.is_ready.wait()
        await asyncio.sleep(_SETTLE_S)
        bytes_before = {id_: phone.bytes_received for id_, phone in phones.items()}
        cpu_before, began = server.cpu_s(), time.perf_counter()
        await asyncio.gather(
            *(
                _report(
                    [phones[t["a"]], phones[t["b"]]],
                    t["table"],
                    _score(rng),
                    rng.random() * (within_s - _CONFIRMS_AFTER_S - _SETTLE_S),
                )
                for t in tables
            )
        )
        took_s = time.perf_counter() - began
        await asyncio.sleep(_BETWEEN_ROUNDS_S)
        cpu_s = server.cpu_s() - cpu_before
        knew_s = await _publish(hall, own + public)
        web_megabytes = server.web_megabytes()
        for task in running:
            task.cancel()

    def kilobytes(page: str) -> float:
        got = [p.bytes_received - bytes_before[id_] for id_, p in phones.items() if p.page == page]
        return sum(got) / len(got) / 1000

    return {
        "refusals": hall.refusals,
        "results_in_s": took_s,
        "cpu_ms_a_result": 1000 * cpu_s / len(tables),
        "own_page_knows_s": max(knew_s[: len(own)]),
        "public_page_knows_s": max(knew_s[len(own) :]),
        "own_page_kb": kilobytes(_OWN),
        "standings_kb": kilobytes(_STANDINGS),
        "pairings_kb": kilobytes(_PAIRINGS),
        "web_megabytes": web_megabytes,
    }


def measure(
    players: int, *, polling: bool = False, within_s: float = RESULTS_WITHIN_S
) -> dict[str, float]:
    allow_open_files(4 * players)
    with serving(default_limits=True) as server:
        return uvloop.run(_measure(server, players, _PollingPhone if polling else _Phone, within_s))


@click.command()
@click.option("--players", type=click.IntRange(8), default=1024, help="An even number.")
@click.option(
    "--seconds", type=click.FloatRange(4), default=RESULTS_WITHIN_S, help="For all results."
)
@click.option("--polling", is_flag=True, help="Follow the stream of events, and read pages again.")
def main(players: int, seconds: float, polling: bool) -> None:
    """One hall of any size."""
    if players % 2:
        raise click.BadParameter(
            "Give an even number: a bye has no result.", param_hint="--players"
        )
    for name, figure in measure(players, polling=polling, within_s=seconds).items():
        click.echo(f"{name}: {figure:,.2f}")


if __name__ == "__main__":
    main()
