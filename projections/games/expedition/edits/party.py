"""Edits to the characters and the Reserve, none of which is a card on the table."""

from typing import get_args

from projections.games.expedition.state import MODERATOR, Hero, State, Status, Weapon
from projections.games.kit.edits import SEAT, Counter, Edit, Editing, Op, Param, require
from projections.games.kit.edits.words import spaced, value_words
from projections.games.kit.facts import Names, listed
from projections.games.kit.state import Fact
from projections.games.kit.viewers import Seat

_MOST = 99
_CHANGES = (
    Param("status", "choice", optional=True, choices=get_args(Status)),
    Param("weapon", "choice", optional=True, choices=get_args(Weapon)),
    Param("max_wounds", "integer", optional=True, least=1, most=_MOST),
    Param("shadowed", "boolean", optional=True),
)


def _hero(state: State, seat: Seat) -> Hero:
    require(seat != MODERATOR, "The moderator has no character. Set an enemy's `wounds` instead.")
    return state.hero(seat)


def _most_wounds(state: State, seat: Seat) -> int:
    hero = _hero(state, seat)
    return {"dead": 0, "dying": 1}.get(hero.status, hero.max_wounds)


def _fallen(state: State) -> Status:
    """Once the Death Saves are over, there is none to make."""
    return "unconscious" if state.phase in ("combat", "death_saves") else "stable"


def _set_wounds(editing: Editing[State], seat: Seat, wounds: int) -> None:
    hero = editing.state.hero(seat)
    hero.wounds = wounds
    if hero.status != "dying":
        hero.status = "able" if wounds else _fallen(editing.state)


def _set_status(state: State, hero: Hero, status: Status) -> None:
    """Wounds follow the status."""
    require(status != "unconscious" or status == _fallen(state), "Out of combat, use `stable`.")
    hero.status = status
    hero.wounds = {"able": max(hero.wounds, 1), "dying": min(hero.wounds, 1)}.get(status, 0)
    if status != "dying":
        hero.last_words = ""


def _character(editing: Editing[State], edit: Edit) -> None:
    hero = _hero(editing.state, edit["seat"])
    changes = {each.name: edit[each.name] for each in _CHANGES if edit.get(each.name) is not None}
    require(changes, f"Give {listed([f'`{each.name}`' for each in _CHANGES], 'or')}.")
    editing.report("character", seat=hero.seat, changes=changes)
    if "status" in changes:
        _set_status(editing.state, hero, changes["status"])
    if "weapon" in changes:
        hero.weapon, hero.improvised = changes["weapon"], None
    hero.shadowed = changes.get("shadowed", hero.shadowed)
    hero.max_wounds = changes.get("max_wounds", hero.max_wounds)
    hero.wounds = min(hero.wounds, hero.max_wounds)


def _character_words(fact: Fact, names: Names) -> str:
    changes = [
        f"“{spaced(name)}” set to {value_words(value, names)}"
        for name, value in fact["changes"].items()
    ]
    return f"{names.seat(fact['seat'])}'s character has {listed(changes)}"


def _charges(editing: Editing[State], edit: Edit) -> None:
    hero, place = _hero(editing.state, edit["seat"]), edit["ability"]
    require(place <= len(hero.abilities), "That character has fewer abilities.")
    key = hero.abilities[place - 1]
    require(key in hero.charges, "That ability has no charges.")
    editing.report("charges", seat=hero.seat, card=key, value=edit["value"])
    hero.charges[key] = edit["value"]


def _reserve(editing: Editing[State], edit: Edit) -> None:
    editing.report("reserve", value=edit["value"])
    editing.state.reserve = edit["value"]


_VALUE = Param("value", "integer", most=_MOST)
COUNTERS: list[Counter[State]] = [
    Counter("wounds", lambda state, seat: _hero(state, seat).wounds, _set_wounds, _most_wounds)
]
OPS: list[Op[State]] = [
    Op("character", "Change a character", (SEAT, *_CHANGES), _character, _character_words),
    Op(
        "charges",
        "Set the charges of a character's first, second or later ability",
        (SEAT, Param("ability", "integer", least=1, most=_MOST), _VALUE),
        _charges,
        lambda fact, names: (
            f"{names.seat(fact['seat'])}'s {names.card(fact['card'])} has its charges set to"
            f" {fact['value']}"
        ),
    ),
    Op(
        "reserve",
        "Set the chits in the Reserve",
        (_VALUE,),
        _reserve,
        lambda fact, _: f"the Reserve is set to {fact['value']}",
    ),
]
