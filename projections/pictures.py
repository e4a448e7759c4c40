"""Pictures of a game's cards: those that an admin stored, and links that browsers may load.

They belong to the catalog and to no match, so nothing here can depend on a hand or a deck.
"""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from hashlib import blake2b
from itertools import chain
from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct

from events.connection import Client
from events.keys import shared_key
from projections.games.kit.cards import CardDef

#: For which cards browsers load links: none, those that a spectator has seen, or any in view.
LinkScope: TypeAlias = Literal["off", "public", "all"]

_LINKS_KEY = shared_key("picture-links")
#: A host goes into a Content-Security-Policy, so it may hold nothing else.
_HTTPS_LINK = re.compile(r"https://([a-z0-9-]+(?:\.[a-z0-9-]+)*(?::\d{1,5})?)/", re.I | re.A)
#: How long the files of an interrupted import stay.
_STAGED_FOR_S = 3600
_FILES_A_WRITE = 20

# KEYS[1] is the index, and a file's key is that key, a colon and its id. ARGV has cards and ids.
_PUBLISH = """#!lua flags=allow-oom
for at = 2, #ARGV, 2 do
  if redis.call('EXISTS', KEYS[1] .. ':' .. ARGV[at]) == 0 then return 0 end
end
for at = 2, #ARGV, 2 do
  local old = redis.call('HGET', KEYS[1], ARGV[at - 1])
  if old and old ~= ARGV[at] then redis.call('UNLINK', KEYS[1] .. ':' .. old) end
  redis.call('PERSIST', KEYS[1] .. ':' .. ARGV[at])
  redis.call('HSET', KEYS[1], ARGV[at - 1], ARGV[at])
end
return 1
"""
_REMOVE = """#!lua flags=allow-oom
local removed = 0
for _, card in ipairs(ARGV) do
  local old = redis.call('HGET', KEYS[1], card)
  if old then
    redis.call('UNLINK', KEYS[1] .. ':' .. old)
    removed = removed + redis.call('HDEL', KEYS[1], card)
  end
end
return removed
"""


class LinkPolicy(Struct, frozen=True):
    scope: LinkScope = "off"
    #: Those that the admin agreed to. A later card file adds none.
    hosts: tuple[str, ...] = ()


class Pictures:
    """One game's stored pictures. A file never changes: another picture has another id."""

    def __init__(self, client: Client, game_id: str) -> None:
        self._client = client
        self._index = shared_key(f"pictures:{game_id}")

    def ids(self) -> dict[str, str]:
        """Each card's picture id."""
        stored = self._client.hgetall(self._index)
        return {card.decode(): picture_id.decode() for card, picture_id in sorted(stored.items())}

    def file(self, picture_id: str) -> bytes | None:
        content: bytes | None = self._client.get(f"{self._index}:{picture_id}")
        return content

    def put(self, files: Mapping[str, bytes]) -> bool:
        """Give each card its picture, all at once. False if a removal got in between.

        The files go first, a few at a time, so that no move waits behind one large write.
        """
        ids = {card: _picture_id(card, content) for card, content in files.items()}
        cards = list(files)
        for start in range(0, len(cards), _FILES_A_WRITE):
            batch = self._client.pipeline(transaction=False)
            for card in cards[start : start + _FILES_A_WRITE]:
                batch.set(f"{self._index}:{ids[card]}", files[card], nx=True, ex=_STAGED_FOR_S)
            batch.execute()
        return bool(self._client.eval(_PUBLISH, 1, self._index, *chain(*ids.items())))

    def remove(self, cards: Collection[str]) -> int:
        return int(self._client.eval(_REMOVE, 1, self._index, *cards))


def _picture_id(card: str, content: bytes) -> str:
    """The card counts too, so that no two cards share a file."""
    return blake2b(card.encode() + b"\0" + content, digest_size=12).hexdigest()


def link_policies(client: Client) -> dict[str, LinkPolicy]:
    """By game, where links are allowed."""
    stored = client.hgetall(_LINKS_KEY)
    return {game.decode(): msgspec.json.decode(v, type=LinkPolicy) for game, v in stored.items()}


def store_link_policy(client: Client, game_id: str, policy: LinkPolicy) -> None:
    if policy.scope == "off":
        client.hdel(_LINKS_KEY, game_id)
    else:
        client.hset(_LINKS_KEY, game_id, msgspec.json.encode(policy))


def offered_hosts(catalog: Mapping[str, CardDef]) -> dict[str, int]:
    """The hosts of the catalog's https links, each with its number of cards, most first."""
    hosts = ({_host(link) for link in card.picture_links} for card in catalog.values())
    counts = Counter(host for of_card in hosts for host in of_card if host)
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))


def allowed_links(catalog: Mapping[str, CardDef], policy: LinkPolicy) -> dict[str, str]:
    """Each card's best link at one of the policy's hosts."""
    # Read backwards, so that a card's first link is the one that stays.
    return {
        key: link
        for key in (sorted(catalog) if policy.hosts else ())
        for link in reversed(catalog[key].picture_links)
        if _host(link) in policy.hosts
    }


def _host(link: str) -> str | None:
    found = _HTTPS_LINK.match(link)
    return found[1].lower() if found else None
