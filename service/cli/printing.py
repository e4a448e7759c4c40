"""Positions as text, for any game."""

import re
from collections.abc import Mapping
from typing import Any

import click
import msgspec

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
_CARD_BASICS = ("id", "card", "name")


def plain(text: str) -> str:
    """Users' text, unable to steer the terminal."""
    return _CONTROL_CHARACTERS.sub("?", text)


def describe_result(position: Mapping[str, Any]) -> str:
    result = msgspec.to_builtins(position["result"])
    if result is None:
        return f"The match is {position['status']}."
    winners = " and ".join(position["seats"][seat]["name"] for seat in result["winners"])
    return f"{f'Won by {winners}' if winners else 'No winner'} ({result['reason']})."


def print_position(position: Mapping[str, Any], indent: str = "") -> None:
    table = position["table"]
    lines = [
        f"{position['game']} ({position['mode']}), seq {position['seq']}, "
        f"seen as {position['viewer']}: turn {table['turn']}, {table['phase']}"
    ]
    for seat, counters in enumerate(table["counters"]):
        awaited = " (to decide)" if seat in position["waiting_on"] else ""
        lines.append(f"{position['seats'][seat]['name']}{awaited}: {_fields(counters)}")
        lines += [f"  {_zone(zone)}" for zone in table["zones"] if zone["seat"] == seat]
    lines += [_zone(zone) for zone in table["zones"] if zone["seat"] is None]
    if decision := position["decision"]:
        lines.append(decision["prompt"])
        lines += [f"  - {listed['label']}" for listed in decision["actions"]]
    if position["status"] != "playing":
        lines.append(describe_result(position))
    click.echo(plain("\n".join(indent + line for line in lines)))


def _zone(zone: Mapping[str, Any]) -> str:
    heading = f"{zone['name']} ({zone['count']})"
    if zone["cards"]:
        return f"{heading}: {', '.join(map(_card, zone['cards']))}"
    if known := zone.get("known"):
        return f"{heading}: hidden, known to hold {', '.join(card['name'] for card in known)}"
    return f"{heading}: hidden" if zone["count"] else heading


def _card(card: Mapping[str, Any]) -> str:
    state = _fields({name: v for name, v in card.items() if name not in _CARD_BASICS and v})
    name = card.get("name") or "face down"
    return f"{name} [{state}]" if state else name


def _fields(fields: Mapping[str, Any]) -> str:
    simple = {name: v for name, v in fields.items() if isinstance(v, int | str)}
    return ", ".join(name if value is True else f"{name} {value}" for name, value in simple.items())
