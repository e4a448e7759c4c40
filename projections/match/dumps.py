"""A match as bytes. Its card definitions go apart from the rest, and shipped ones only by id."""

from functools import lru_cache
from typing import Any

from msgspec import Raw, msgpack
from msgspec.structs import replace

from projections.games.contract import AnyGame
from projections.match.state import Match
from projections.streams.projection import Dump

_MATCH_AND_TABLE = msgpack.Decoder(tuple[Match, bytes | None])
_DEFINITIONS = msgpack.Decoder(dict[str, Raw])


def dump_match(match: Match) -> Dump:
    game, table = match.game, match.play.table
    if table is None:
        return Dump(msgpack.encode((match, None)))
    bare = replace(match, play=replace(match.play, table=None))
    defs = {key: None if card is game.cards.get(key) else card for key, card in table.defs.items()}
    return Dump(msgpack.encode((bare, game.dump(replace(table, defs={})))), msgpack.encode(defs))


def load_match(dump: Dump) -> Match:
    match, table = _MATCH_AND_TABLE.decode(dump.changing)
    if table is not None:
        match.play.table = match.game.load(table)
        match.play.table.defs = _definitions(match.game, dump.steady)
    return match


def _definitions(game: AnyGame, dumped: bytes) -> dict[str, Any]:
    defs = _DEFINITIONS.decode(dumped).items()
    return {key: _card(game.card_type, bytes(raw)) or game.cards[key] for key, raw in defs}


# Matches share imported cards as they do shipped ones, and checking a card is slow.
@lru_cache(maxsize=4096)
def _card(card_type: Any, dumped: bytes) -> Any:
    return msgpack.decode(dumped, type=card_type | None)
