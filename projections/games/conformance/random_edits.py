"""Random edits, made as a page makes them: from a game's schema and one viewer's table."""

from collections.abc import Iterator
from random import Random
from typing import Any

from projections.games.contract import AnyGame
from projections.games.kit.edits import Edit
from projections.games.kit.state import GameState
from projections.games.kit.viewers import Viewer

#: Numbers stay this close to 0, so that few edits end a game at once.
_SMALL = 4
_OFTEN = {"move": 5, "set": 2}


class RandomEdits:
    def __init__(self, game: AnyGame, state: GameState[Any], by: Viewer, rng: Random) -> None:
        self._ops, self._seats, self._rng = game.edit_schema(), state.seats, rng
        self._keys = sorted(state.defs)
        table = game.view(state, by)
        #: Zone by zone, or the long decks that a judge sees would crowd out the cards in play.
        self._ids = [ids for zone in table["zones"] if (ids := list(_ids_in(zone)))] or [[""]]

    def edit(self) -> Edit:
        rng = self._rng
        (op,) = rng.choices(self._ops, [_OFTEN.get(each["op"], 1) for each in self._ops])
        edit: Edit = {"op": op["op"]}
        for param in op["params"]:
            is_source = param["kind"] == "source"
            if ("card" not in edit) if is_source else (not param["optional"] or rng.random() < 0.5):
                edit[param["name"]] = self._value(param, op, edit)
        return edit

    def _value(self, param: dict[str, Any], op: dict[str, Any], edit: Edit) -> Any:
        rng = self._rng
        match param["kind"]:
            case "seat":
                return rng.randrange(self._seats)
            case "audience":
                return rng.choice([*range(self._seats), "everyone"])
            case "card":
                return self._card()
            case "integer":
                return rng.randint(max(param["least"], -_SMALL), min(param["most"], 2 * _SMALL))
            case "boolean":
                return rng.random() < 0.5
            case "choice":
                return rng.choice(param["choices"])
            case "source":
                return self._source(rng.choice(op["zones"]))
            case "destination":
                return self._destination(rng.choice(op["zones"]))
        field = next(field for field in op["fields"] if field["name"] == edit["field"])
        return None if field["optional"] and rng.random() < 0.3 else self._value(field, op, edit)

    def _card(self) -> str:
        return self._rng.choice(self._rng.choice(self._ids))

    def _source(self, zone: dict[str, Any]) -> dict[str, Any]:
        rng = self._rng
        picks: list[Any] = ["top", "bottom", "random", "all", {"place": rng.randint(1, _SMALL)}]
        picks.append({"card": rng.choice(self._keys)})
        picks += [{"space": rng.choice(zone["spaces"])}] if "spaces" in zone else []
        where = {"on": self._card()} if zone["needs"] == "on" else {}
        seat = rng.randrange(self._seats)
        return {"zone": zone["name"], "seat": seat, **where, "pick": rng.choice(picks)}

    def _destination(self, zone: dict[str, Any]) -> dict[str, Any]:
        to = {"zone": zone["name"], "at": self._rng.choice(["top", "bottom"])}
        if zone["needs"] == "on":
            to["on"] = self._card()
        elif zone["needs"] == "space":
            to["space"] = self._rng.choice(zone["spaces"])
        return to


def _ids_in(data: Any) -> Iterator[str]:
    if isinstance(data, dict):
        if isinstance(data.get("id"), str):
            yield data["id"]
        data = list(data.values())
    for item in data if isinstance(data, list) else ():
        yield from _ids_in(item)
