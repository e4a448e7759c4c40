"""Card files in turnback's own JSON form: a list of definitions, or `{"cards": [...]}`."""

from typing import Any

import msgspec

from projections.games.kit.cards import CardFileError


def read_own_cards(data: bytes, card_type: Any) -> list[Any]:
    try:
        parsed = msgspec.json.decode(data)
        records = parsed.get("cards") if isinstance(parsed, dict) else parsed
        cards: list[Any] = msgspec.convert(records, list[card_type])
    except msgspec.DecodeError as error:
        raise CardFileError(f"This is not a card file: {error}.") from error
    return cards
