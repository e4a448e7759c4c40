"""Storing and removing card pictures, and letting browsers load a card file's links."""

from collections.abc import Collection, Mapping

from redis.exceptions import ResponseError

from events.connection import primaries
from projections.commands.runtime import Runtime
from projections.errors import ConflictError, InvalidError, TooLargeError
from projections.games.contract import AnyGame
from projections.pictures import (
    LinkPolicy,
    LinkScope,
    Pictures,
    offered_hosts,
    store_link_policy,
)

MOST_PICTURES = 5000
MOST_HOSTS = 8
#: The rest of Redis's `maxmemory` is left to the logs.
_FULLEST_PERCENT = 75


def store_pictures(runtime: Runtime, game: AnyGame, files: Mapping[str, bytes]) -> list[str]:
    """Store all of them, by card id, or none. Returns the cards that had a picture before."""
    pictures = Pictures(runtime.client, game.id)
    before = pictures.ids()
    if len(before.keys() | files.keys()) > MOST_PICTURES:
        raise TooLargeError("too_many_pictures", f"A game has at most {MOST_PICTURES:,} pictures.")
    _require_room(runtime, sum(map(len, files.values())))
    if not pictures.put(files):
        raise ConflictError(
            "pictures_changed", "Pictures were changed meanwhile, so none was added. Try again."
        )
    return [card for card in files if card in before]


def _require_room(runtime: Runtime, size: int) -> None:
    try:
        nodes = [node.info("memory") for node in primaries(runtime.client)]
    except ResponseError:
        return  # A hosted Redis may keep its figures to itself.
    for memory in nodes:
        limit = memory.get("maxmemory", 0) * _FULLEST_PERCENT // 100
        if limit and memory["used_memory"] + size > limit:
            raise ConflictError(
                "no_room",
                f"With these pictures Redis would be over {_FULLEST_PERCENT}% full, and matches "
                "need the rest. Raise its maxmemory, or archive old events.",
            )


def remove_pictures(runtime: Runtime, game: AnyGame, cards: Collection[str] | None = None) -> int:
    """Those of `cards`, or all. Returns how many there were."""
    pictures = Pictures(runtime.client, game.id)
    return pictures.remove(pictures.ids() if cards is None else cards)


def allow_links(
    runtime: Runtime, game: AnyGame, scope: LinkScope, hosts: Collection[str] | None = None
) -> LinkPolicy:
    """`hosts` defaults to all that the game's cards link to now."""
    policy = LinkPolicy()
    if scope != "off":
        policy = LinkPolicy(scope, _checked_hosts(runtime, game, hosts))
    store_link_policy(runtime.client, game.id, policy)
    return policy


def _checked_hosts(
    runtime: Runtime, game: AnyGame, asked: Collection[str] | None
) -> tuple[str, ...]:
    offered = offered_hosts(runtime.catalog.cards(game))
    if not offered:
        raise ConflictError(
            "no_links",
            f"No {game.name} card has an https picture link. Import a card file that has them.",
        )
    hosts = sorted(offered if asked is None else {host.lower() for host in asked})
    if unknown := [host for host in hosts if host not in offered]:
        raise InvalidError.field("hosts", f"No card has an https link to {unknown[0]}.")
    if not 1 <= len(hosts) <= MOST_HOSTS:
        raise InvalidError.field("hosts", f"Choose 1 to {MOST_HOSTS} of the cards' hosts.")
    return tuple(hosts)
