"""The card vocabulary, and the limits that keep any accepted card playable."""

from functools import cached_property
from typing import Annotated, Literal, NamedTuple, TypeAlias, get_args

from msgspec import Meta, Struct

from projections.games.kit.cards import CardDef

CardType: TypeAlias = Literal["unit", "event", "equipment", "field"]
Trigger: TypeAlias = Literal[
    "turn_start", "turn_end", "on_enter", "on_capture", "on_hit", "on_struck", "on_destroyed"
]
Timing: TypeAlias = Literal["static", "home_field", "main", "react", "capture", Trigger]
WindowKind: TypeAlias = Literal["play", "move", "attack", "capture"]
UnitVerb: TypeAlias = Literal["damage", "heal", "modify", "weapon", "move", "ready", "recall"]
Verb: TypeAlias = Literal[
    UnitVerb, "income", "gain", "draw", "recover", "mill", "cancel", "destroy_field"
]
Area: TypeAlias = Literal["units_on", "units_near", "all_units"]
OneUnit: TypeAlias = Literal["unit", "self", "bearer", "acting_unit", "other_unit"]
TargetKind: TypeAlias = Literal[Area, OneUnit, "same", "owner", "field", "announced_event"]
Side: TypeAlias = Literal["own", "friendly", "enemy", "any"]
Stat: TypeAlias = Literal["damage", "range", "movement", "health", "armour"]
AimKind: TypeAlias = Literal[
    "back_row",
    "bearer_or_back_row",
    "own_field",
    "field",
    "unit",
    "acting_unit",
    "announced_event",
    "destination",
]

Amount: TypeAlias = Annotated[int, Meta(ge=0, le=20)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=20)]
Flavour: TypeAlias = Annotated[str, Meta(max_length=40)]

#: Those that every unit prints. Armour comes only from text.
STATS: tuple[Stat, ...] = ("damage", "range", "movement", "health")
WINDOWS: tuple[WindowKind, ...] = ("play", "move", "attack", "capture")
_COUNTED = ("income", "gain", "draw", "recover", "mill", "damage", "heal", "move")


class Stats(Struct, frozen=True, forbid_unknown_fields=True):
    damage: Amount
    range: Amount
    movement: Amount
    health: Positive


class Effect(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """One line of a card's text."""

    timing: Timing
    #: For `react`. With none named, it fits all four and its player's main phase (WT-G23).
    windows: Annotated[tuple[WindowKind, ...], Meta(max_length=4)] = ()
    effect: Verb
    #: `units_on` and `units_near` mean a chosen field on an event, and otherwise the card's own.
    target: TargetKind = "owner"
    side: Side = "any"
    n: Annotated[int, Meta(ge=-20, le=20)] = 0
    stat: Stat | None = None
    duration: Literal["turn", "lasting"] = "turn"
    damage: Amount = 0
    range: Amount = 0

    def __post_init__(self) -> None:
        if self.windows and self.timing != "react":
            raise ValueError("only a react effect names windows")
        if (self.effect == "modify") != (self.stat is not None):
            raise ValueError("a modify effect needs a stat, and no other effect takes one")
        if self.effect == "modify" and not self.n:
            raise ValueError("modify needs an n other than 0")
        if self.effect in _COUNTED and self.n < 1:
            raise ValueError(f"{self.effect} needs an n of 1 or more")
        if self.effect == "weapon" and not self.damage:
            raise ValueError("a weapon needs a damage of 1 or more")


class Aim(NamedTuple):
    """One target that playing a card calls for."""

    kind: AimKind
    effect: Effect | None = None


def _uses(verbs: str, targets: str) -> set[tuple[str, str]]:
    return {(verb, target) for verb in verbs.split() for target in targets.split()}


def _fired(holder: str) -> dict[Timing, set[tuple[str, str]]]:
    """The triggers of a unit or its equipment, whose word for that unit is `holder`."""
    uses = _TRIGGER | _uses(_ON_UNITS, holder)
    fighting = uses | _uses(_ON_UNITS, "other_unit")
    return {
        "turn_start": uses,
        "turn_end": uses,
        "on_capture": uses | _uses("gain", "owner"),
        "on_hit": fighting,
        "on_struck": fighting,
        "on_destroyed": _TRIGGER,
    }


_ON_UNITS = "damage heal modify"
_CHAINED = ("damage", "heal", "modify", "ready")
_AREAS = " ".join(get_args(Area))
_INCOME = _uses("income", "owner")
_FIELD_TEXT = _INCOME | _uses("modify", "units_on")
_TRIGGER = _uses("draw recover mill", "owner") | _uses(_ON_UNITS, _AREAS)
_EVENT = _TRIGGER | _uses(f"{_ON_UNITS} ready recall", f"unit same {_AREAS}")
_EVENT |= _uses("move", "unit") | _uses("destroy_field", "field")
_ANSWER = _uses(f"{_ON_UNITS} move recall", "acting_unit") | _uses("cancel", "announced_event")

#: The effects and targets open to each card type and timing. Triggers offer no choice. Only income
#: and captures give resources and only events ready a unit, so every turn ends (WT-G15).
_USES: dict[CardType, dict[Timing, set[tuple[str, str]]]] = {
    "unit": {
        "static": _INCOME | _uses("modify", "self"),
        "on_enter": _TRIGGER | _uses("modify", "self"),
        **_fired("self"),
    },
    "equipment": {"static": _INCOME | _uses("modify weapon", "bearer"), **_fired("bearer")},
    "field": {
        "static": _FIELD_TEXT,
        "home_field": _FIELD_TEXT,
        "turn_start": _TRIGGER,
        "turn_end": _TRIGGER,
        "on_enter": _TRIGGER,
    },
    "event": {
        "main": _EVENT,
        "react": _EVENT | _ANSWER,
        "capture": _EVENT | _uses("gain", "owner"),
    },
}

_PLACEMENTS: dict[CardType, AimKind] = {
    "unit": "back_row",
    "equipment": "bearer_or_back_row",
    "field": "own_field",
}
_AIMS: dict[TargetKind, AimKind] = {
    "unit": "unit",
    "field": "field",
    "units_on": "field",
    "units_near": "field",
    "acting_unit": "acting_unit",
    "announced_event": "announced_event",
}


class Design(CardDef, kw_only=True, dict=True):
    """A Wartide card (WT-04). The cached properties are what play reads."""

    faction: Flavour = ""
    type: CardType
    subtype: Flavour = ""
    cost: Positive
    limit: Annotated[int, Meta(ge=1, le=4)]
    stats: Stats | None = None
    equip_cost: Amount = 0
    effects: Annotated[tuple[Effect, ...], Meta(max_length=4)] = ()

    def __post_init__(self) -> None:
        if (self.type == "unit") != (self.stats is not None):
            raise ValueError("a unit needs stats, and no other card takes them")
        if (self.type == "equipment") != (self.equip_cost > 0):
            raise ValueError("equipment needs an equip_cost of 1 or more; no other card takes one")
        if self.type == "event" and len({(e.timing, e.windows) for e in self.effects}) != 1:
            raise ValueError("an event needs effects, all with the same timing and windows")
        if [line.effect for line in self.effects].count("weapon") > 1:
            raise ValueError("a card can be only one weapon")
        for before, line in zip([None, *self.effects], self.effects, strict=False):
            if line.target == "same" and (before is None or before.effect not in _CHAINED):
                raise ValueError("the target same must follow damage, heal, modify or ready")
            if (line.effect, line.target) not in _USES[self.type].get(line.timing, ()):
                raise ValueError(
                    f"no {self.type} can have the effect {line.effect} "
                    f"with timing {line.timing} and target {line.target}"
                )

    @cached_property
    def moments(self) -> frozenset[str]:
        """When it may be played: `main`, `capture_event`, or a window's kind."""
        if self.type != "event" or self.effects[0].timing == "main":
            return frozenset(["main"])
        if self.effects[0].timing == "capture":
            return frozenset(["capture_event"])
        return frozenset(self.effects[0].windows or [*WINDOWS, "main"])

    @cached_property
    def is_reaction(self) -> bool:
        return not self.moments.isdisjoint(WINDOWS)

    @cached_property
    def aims(self) -> tuple[Aim, ...]:
        """Its targets in the order they are named. A move takes two: the unit, then where to."""
        if self.type != "event":
            return (Aim(_PLACEMENTS[self.type]),)
        aims = []
        for line in self.effects:
            if line.target in _AIMS:
                aims.append(Aim(_AIMS[line.target], line))
            if line.effect == "move":
                aims.append(Aim("destination", line))
        return tuple(aims)

    @cached_property
    def printed(self) -> dict[Stat, int]:
        """A unit's own stats, or what a piece of equipment adds to its bearer's."""
        bonuses = [line for line in self._lines("static", "modify") if line.target != "units_on"]
        return {
            stat: getattr(self.stats, stat, 0) + sum(e.n for e in bonuses if e.stat == stat)
            for stat in get_args(Stat)
        }

    @cached_property
    def income(self) -> int:
        return sum(line.n for line in self._lines("static", "income"))

    @cached_property
    def home_income(self) -> int:
        return sum(line.n for line in self._lines("home_field", "income"))

    @cached_property
    def mills(self) -> int:
        return sum(line.n for line in self.effects if line.effect == "mill")

    @cached_property
    def can_be_home(self) -> bool:
        return any(line.timing == "home_field" for line in self.effects)

    @cached_property
    def auras(self) -> list[Effect]:
        """A field's changes to the stats of the units on it."""
        return self._lines("static", "modify") + self._lines("home_field", "modify")

    @cached_property
    def weapon(self) -> Effect | None:
        return next(iter(self._lines("static", "weapon")), None)

    @cached_property
    def triggers(self) -> frozenset[Timing]:
        return frozenset(line.timing for line in self.effects) & frozenset(get_args(Trigger))

    def _lines(self, timing: Timing, verb: Verb) -> list[Effect]:
        return [line for line in self.effects if line.timing == timing and line.effect == verb]
