"""The words that cards are written in: triggers, targets and effects."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

Trigger: TypeAlias = Literal[
    "on_play",
    "on_deploy",
    "on_death",
    "turn_start",
    "turn_end",
    "while_attached",
    "while_here",
    "activated",
]
TargetKind: TypeAlias = Literal[
    "self",
    "bearer",
    "visitor",
    "trigger_unit",
    "unit",
    "all_units",
    "space",
    "place",
    "item",
    "player",
]
Verb: TypeAlias = Literal[
    "damage",
    "heal",
    "gain_vitality",
    "kill",
    "modify",
    "occupy",
    "unoccupy",
    "push",
    "ground",
    "draw",
    "recycle_random",
    "gain_ap",
    "move_gate",
    "destroy",
]
Stat: TypeAlias = Literal["attack", "defense", "speed", "range"]
WindowKind: TypeAlias = Literal["deployed", "played", "maneuver", "attack", "turn_end"]

CHOSEN_TARGETS = frozenset({"unit", "space", "place", "item", "player"})
PLAYER_VERBS = frozenset({"draw", "recycle_random", "gain_ap"})
#: The triggers that hold for as long as the card stays, and never fire.
STANDING_TRIGGERS = frozenset({"while_attached", "while_here"})

_UNIT_TARGETS = frozenset({"self", "bearer", "visitor", "trigger_unit", "unit", "all_units"})
_TARGETS_BY_VERB: dict[str, frozenset[str]] = {
    **dict.fromkeys(PLAYER_VERBS, frozenset({"self", "visitor", "player"})),
    "push": frozenset({"unit"}),
    "move_gate": frozenset({"space"}),
    "destroy": frozenset({"place", "item"}),
}
#: What can narrow each kind of target, where that is not everything.
_LIMITS_BY_TARGET = {"space": ("range",), "place": ("side", "range"), "player": ("side",)}
_LIMITS = ("side", "max_vitality", "range")


def require(holds: object, message: str) -> None:
    """msgspec reports the message together with the place in the card file."""
    if not holds:
        raise ValueError(message)


class Word(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A part of a card's text."""


class Target(Word, frozen=True):
    kind: TargetKind
    #: As the card's owner sees it. A teammate is friendly.
    side: Literal["friendly", "enemy", "any"] = "any"
    #: Compared with current vitality.
    max_vitality: Annotated[int, Meta(ge=1, le=99)] | None = None
    #: Steps in any direction from the card, or from a friendly unit if the card is on no space.
    range: Annotated[int, Meta(ge=1, le=4)] | None = None


class Effect(Word, frozen=True):
    do: Verb
    n: Annotated[int, Meta(ge=-9, le=9)] = 1
    stat: Stat | None = None
    #: `turn` ends with this turn, and `round` at the next reset of the card's owner.
    duration: Literal["turn", "round"] = "turn"

    def __post_init__(self) -> None:
        if self.do == "modify":
            require(self.stat and self.n, "modify needs a stat and an n other than 0")
        else:
            require(self.n > 0 and not self.stat, "only modify takes a stat or an n below 1")


class Ability(Word, frozen=True):
    """Effects that fall on one target, in order."""

    trigger: Trigger
    target: Target
    effects: Annotated[tuple[Effect, ...], Meta(min_length=1, max_length=4)]

    def __post_init__(self) -> None:
        kind = self.target.kind
        if kind in CHOSEN_TARGETS and self.trigger not in ("on_play", "activated"):
            raise ValueError(f"{self.trigger} takes no choices, so it cannot target {kind}")
        for effect in self.effects:
            if kind not in _TARGETS_BY_VERB.get(effect.do, _UNIT_TARGETS):
                raise ValueError(f"{effect.do} cannot target {kind}")
            if self.trigger in STANDING_TRIGGERS and effect.do != "modify":
                raise ValueError(f"{self.trigger} takes only modify")
        self._check_limits()

    def _check_limits(self) -> None:
        """A limit that play ignored would make the card do more than its text says."""
        target, plain = self.target, Target(self.target.kind)
        is_standing = self.trigger in STANDING_TRIGGERS
        allowed = ("side",) if is_standing else _LIMITS_BY_TARGET.get(target.kind, _LIMITS)
        for limit in _LIMITS:
            if limit not in allowed and getattr(target, limit) != getattr(plain, limit):
                raise ValueError(f"{self.trigger} cannot narrow {target.kind} by {limit}")

    def count(self, verb: Verb) -> int:
        return [effect.do for effect in self.effects].count(verb)

    @property
    def is_attack(self) -> bool:
        """A unit's damaging talent is an attack (DG-71)."""
        return self.trigger == "activated" and self.effects[0].do == "damage"
