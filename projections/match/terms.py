"""The terms that matches are found under. Each is a hash, so any text makes a short, safe key."""

from functools import lru_cache
from hashlib import blake2b

from projections.games.kit.text import fold
from projections.tournament.names import name_key


# A listing is worked out after every move, and names seldom change.
@lru_cache(maxsize=4096)
def player_terms(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map(player_term, names))


def player_term(name: str) -> str:
    return _term("player", name_key(name))


def card_term(card_id: str) -> str:
    return _term("card", card_id)


def deck_term(name: str) -> str:
    """Equal whatever the case, accents and spacing, and for `Steel/Amber` beside `Amber/Steel`."""
    parts = sorted(" ".join(part.split()) for part in fold(name).split("/"))
    return _term("deck", "/".join(parts))


def _term(kind: str, text: str) -> str:
    return f"{kind}:{blake2b(text.encode(errors='replace'), digest_size=8).hexdigest()}"
