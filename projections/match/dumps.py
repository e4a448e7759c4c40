"""A match as bytes. Its card definitions go apart from the rest, and shipped ones only by id."""

from typing import Any

from msgspec import msgpack
from msgspec.structs import replace

from projections.games.contract import AnyGame
from projections.match.state import Match
from projections.streams.projection import Dump

_MATCH_AND_TABLE = msgpack.Decoder(tuple[Match, bytes | None])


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
    card_type: Any = game.card_type
    defs = msgpack.decode(dumped, type=dict[str, card_type | None])
    return {key: card or game.cards[key] for key, card in defs.items()}
