"""Bots, each written once against the game contract."""

from workers.bots.contract import Bot
from workers.bots.plugins import PlugIn, find_plugins
from workers.bots.search import search_bot
from workers.bots.simple import greedy_bot, random_bot

#: The shipped bots, and then those of other installed packages.
BOTS: dict[str, Bot] = {"random": random_bot, "greedy": greedy_bot, "search": search_bot}
BOTS.update(find_plugins(taken=BOTS))


def load_problem(name: str) -> str | None:
    bot = BOTS.get(name)
    return bot.load_problem() if isinstance(bot, PlugIn) else None


def working_bots() -> list[str]:
    """The names that a new seat or player may take."""
    for bot in BOTS.values():
        if isinstance(bot, PlugIn):
            # All are tried at once, so the first caller waits only for the slowest.
            bot.begin_trial()
    return [name for name in BOTS if load_problem(name) is None]
