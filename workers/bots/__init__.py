"""Bots, each written once against the game contract."""

from workers.bots.contract import Bot
from workers.bots.search import search_bot
from workers.bots.simple import greedy_bot, random_bot

BOTS: dict[str, Bot] = {"random": random_bot, "greedy": greedy_bot, "search": search_bot}
