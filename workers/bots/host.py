"""The process of one plug-in bot. Questions and replies are lines of JSON on its two pipes."""

import os
import reprlib
import signal
import sys
import time
import traceback
from collections.abc import Callable
from importlib.metadata import EntryPoint
from pathlib import Path
from queue import SimpleQueue
from random import Random
from threading import Thread, Timer
from typing import IO, NoReturn

import msgspec
from msgspec import Struct

from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat, Viewer
from projections.games.registry import find_game
from workers.bots.contract import Bot, Budget, Question

#: A bot that has not loaded by then never will.
LONGEST_LOAD_S = 60.0
_LONGEST_ERROR = 300


class Asked(Struct, kw_only=True):
    game: str
    seat: Seat
    actions: list[Action]
    is_referee: bool
    #: A dumped state that the seat cannot tell from the real one.
    world: bytes
    seed: bytes
    think_ms: int
    simulations: int | None
    is_offline: bool


class Reply(Struct, kw_only=True):
    """With neither an action nor an error, it says that a step of loading is done."""

    #: Its place among the listed ones.
    action: int | None = None
    #: What follows "The bot NAME".
    error: str = ""
    #: The process is of no further use.
    is_fatal: bool = False


def serve() -> None:
    """Load the bot that the first argument names, and answer until the parent has gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    # What a bot prints goes to the log, and it has nothing to read.
    os.dup2(2, 1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    sys.stdout = sys.stderr
    questions: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=[incoming, questions], daemon=True).start()

    def send(reply: Reply) -> None:
        outgoing.write(msgspec.json.encode(reply) + b"\n")

    def give_up(cause: str) -> NoReturn:
        send(Reply(error=f"could not be loaded: {cause}", is_fatal=True))
        os._exit(1)

    limit = Timer(LONGEST_LOAD_S, give_up, [f"it took over {LONGEST_LOAD_S:g} seconds"])
    limit.start()
    try:
        bot = EntryPoint("bot", sys.argv[1], "").load()
        if not callable(bot):
            raise TypeError(f"{sys.argv[1]} is not a function")
    except (Exception, SystemExit) as error:
        give_up(_described(error))
    limit.cancel()
    send(Reply())
    while True:
        send(_answer(bot, questions.get(), lambda: send(Reply())))


def _listen(pipe: IO[bytes], questions: SimpleQueue[bytes]) -> None:
    for line in pipe:
        questions.put(line)
    # From this thread, so that a bot that is stuck does not outlive its parent.
    os._exit(0)


def _answer(bot: Bot, line: bytes, on_begun: Callable[[], None]) -> Reply:
    asked = msgspec.json.decode(line, type=Asked)
    game = find_game(asked.game)
    world, viewer = game.load(asked.world), Viewer(asked.seat)
    # A copy, since the bot may sort or change the list that it is given.
    actions = msgspec.to_builtins(asked.actions)
    question = Question(
        game, asked.seat, actions, lambda rng: game.resample(world, viewer, rng), asked.is_referee
    )
    clock = time.thread_time if asked.is_offline else time.monotonic
    on_begun()
    try:
        action = bot(question, Random(asked.seed), Budget(asked.think_ms, asked.simulations, clock))
        if action in asked.actions:
            return Reply(action=asked.actions.index(action))
        return Reply(error=f"returned {reprlib.repr(action)}, which is not a legal action")
    except (Exception, SystemExit) as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        place = f"{Path(frame.filename).name}, line {frame.lineno}"
        return Reply(error=f"raised {_described(error)} ({place})")


def _described(error: BaseException) -> str:
    text = " ".join(f"{type(error).__name__}: {error}".split())[:_LONGEST_ERROR]
    return text.encode(errors="replace").decode().rstrip(".")
