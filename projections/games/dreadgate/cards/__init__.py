"""A card's definition, and the limits that keep any accepted card playable."""

from functools import cached_property
from typing import Annotated, Literal, NamedTuple, TypeAlias

from msgspec import Meta

from projections.games.dreadgate.cards.vocabulary import (
    CHOSEN_TARGETS,
    PLAYER_VERBS,
    Ability,
    Target,
    Trigger,
    WindowKind,
    require,
)
from projections.games.kit.cards import CardDef
from projections.games.kit.grid import Directions

Craft: TypeAlias = Literal[
    "artifice", "champion", "divine", "engineering", "hinter", "sorcery", "universal"
]
Amount: TypeAlias = Annotated[int, Meta(ge=0, le=20)]
Distance: TypeAlias = Annotated[int, Meta(ge=1, le=4)]

AIR_SPEED = 3
GROUND_SPEED = 1

_SUBTYPES = {
    "unit": ("legend", "skill", "universal"),
    "talent": ("glyph", None),
    "item": (None,),
    "place": (None,),
}
#: Keyed by `Design.carrier`.
_TRIGGERS = {
    "a unit": ("on_deploy", "on_death", "turn_start", "turn_end", "activated"),
    "a talent that does not stay": ("on_play",),
    "a card on a unit": ("on_play", "while_attached", "turn_start", "turn_end"),
    "a card on a space": ("on_play", "while_here", "turn_start", "turn_end"),
}
_WINDOWS_WITH_A_UNIT = frozenset({"deployed", "maneuver", "attack"})


class Aim(NamedTuple):
    """One `choose_target` step."""

    #: A chosen target's kind, or `edge`, `site` or `host` for where the card itself goes,
    #: `direction` for a push, or `strike` for a unit's damaging talent.
    kind: str
    target: Target
    ability: Ability | None = None


class Design(CardDef, kw_only=True, dict=True):
    type: Literal["unit", "talent", "item", "place"]
    subtype: Literal["legend", "skill", "universal", "glyph"] | None = None
    craft: Craft = "universal"
    cost: Annotated[int, Meta(ge=1, le=20)]
    unique: bool = False

    vitality: Amount = 0
    attack: Amount = 0
    defense: Amount = 0
    speed: Distance = 1
    moves: Directions = "all"
    range: Distance = 1
    strikes: Directions = "all"
    influence: Amount = 0
    talent_points: Amount = 0
    gold: Amount = 0
    flying: bool = False
    swift: bool = False
    haste: bool = False
    infiltrate: bool = False
    double_attack: bool = False
    retaliate: Amount = 0

    instant: bool = False
    #: The windows that an Instant is limited to. With none, it suits any, and its owner's turn.
    windows: Annotated[tuple[WindowKind, ...], Meta(max_length=5)] = ()
    #: Where an item, a place or a lasting talent goes.
    stays_on: Literal["unit", "space"] | None = None
    #: Whose units an enchantment may go on.
    enchants: Literal["friendly", "enemy", "any"] = "any"
    #: The reset of its owner at which a lasting talent leaves play: 1 for the next.
    lasts: Amount = 0
    abilities: Annotated[tuple[Ability, ...], Meta(max_length=4)] = ()

    def __post_init__(self) -> None:
        require(self.subtype in _SUBTYPES[self.type], "the subtype does not suit the type")
        require(self.instant or not self.windows, "only an Instant has windows")
        require(self.type == "talent" or not self.instant, "only a talent can be an Instant")
        lasting_talent = self.type == "talent" and self.stays_on is not None
        require(bool(self.lasts) == lasting_talent, "lasts is for talents with stays_on, always")
        if self.type == "unit":
            self._check_unit()
        else:
            self._check_other()
        if self.abilities:
            self._check_abilities()

    @cached_property
    def by_trigger(self) -> dict[Trigger, list[Ability]]:
        grouped: dict[Trigger, list[Ability]] = {}
        for ability in self.abilities:
            grouped.setdefault(ability.trigger, []).append(ability)
        return grouped

    @cached_property
    def talent(self) -> Ability | None:
        """The talent printed on a unit."""
        return next(iter(self.by_trigger.get("activated", ())), None)

    @cached_property
    def play_aims(self) -> list[Aim]:
        """The targets to choose on playing it: first where it goes, then those of its effects."""
        aims = []
        if self.type == "unit":
            aims.append(Aim("edge", Target("space")))
        elif self.stays_on == "space":
            aims.append(Aim("site", Target("space")))
        elif self.stays_on == "unit":
            side = "friendly" if self.type == "item" else self.enchants
            aims.append(Aim("host", Target("unit", side)))
        return aims + self._aims_of("on_play")

    @cached_property
    def needs_only_room(self) -> bool:
        """Whether playing it takes no target, or only a free space to put it on."""
        return not self.windows and all(aim.kind in ("edge", "site") for aim in self.play_aims)

    @cached_property
    def talent_aims(self) -> list[Aim]:
        return self._aims_of("activated")

    @property
    def mentions_gate(self) -> bool:
        return any(ability.count("move_gate") for ability in self.abilities)

    @property
    def carrier(self) -> str:
        if self.type == "unit":
            return "a unit"
        return f"a card on a {self.stays_on}" if self.stays_on else "a talent that does not stay"

    def _aims_of(self, trigger: Trigger) -> list[Aim]:
        aims = []
        for ability in self.by_trigger.get(trigger, ()):
            if ability.target.kind in CHOSEN_TARGETS:
                kind = "strike" if ability.is_attack else ability.target.kind
                aims.append(Aim(kind, ability.target, ability))
            if ability.count("push"):
                aims.append(Aim("direction", ability.target))
        return aims

    def _check_unit(self) -> None:
        require(self.cost == self.vitality, "a unit's cost equals its vitality (DG-42)")
        require(self.stays_on is None, "a unit has no stays_on")
        require(
            (self.subtype == "universal") == (self.craft == "universal"),
            "legends and skill units have a craft, and universal units have none",
        )
        require(self.subtype == "legend" or not self.influence, "only legends supply Influence")
        require(
            self.subtype == "skill" or not self.talent_points,
            "only skill units supply Talent points",
        )
        require(not self.flying or self.speed == AIR_SPEED, "a flyer's speed is 3 (DG-54)")

    def _check_other(self) -> None:
        numbers = self.vitality + self.attack + self.defense + self.retaliate
        resources = self.influence + self.talent_points + self.gold
        keywords = self.flying or self.swift or self.haste or self.infiltrate or self.double_attack
        require(not (numbers or resources or keywords), "only a unit has stats and unit keywords")
        if self.type == "item":
            require(self.craft == "universal", "every item is universal (DG-23)")
            require(self.stays_on, "an item needs stays_on")
        elif self.type == "place":
            require(self.stays_on == "space", "a place stays on a space")

    def _check_abilities(self) -> None:
        carrier = self.carrier
        pushes = talents = 0
        for ability in self.abilities:
            if ability.trigger not in _TRIGGERS[carrier]:
                raise ValueError(f"{ability.trigger} does not suit {carrier}")
            if not self._suits(ability):
                raise ValueError(f"{ability.trigger} on this card cannot use that target")
            pushes += ability.count("push")
            if ability.trigger == "activated":
                talents += 1
                _check_talent(ability)
        require(pushes <= 1 and talents <= 1, "a card has at most one push and one unit talent")

    def _suits(self, ability: Ability) -> bool:
        kind = ability.target.kind
        if self.type == "place":
            return kind == "visitor" and ability.target.side == "any"
        if kind == "bearer" or ability.trigger == "while_attached":
            return kind == "bearer" and self.stays_on == "unit"
        if kind == "visitor" or ability.trigger == "while_here":
            return kind == "visitor" and self.stays_on == "space"
        if kind == "trigger_unit":
            has_unit = bool(self.windows) and _WINDOWS_WITH_A_UNIT.issuperset(self.windows)
            return has_unit and ability.trigger == "on_play"
        if kind == "self" and self.type != "unit":
            return all(effect.do in PLAYER_VERBS for effect in ability.effects)
        return True


def _check_talent(talent: Ability) -> None:
    """All harm that a unit's talent does must go through an attack, which can be blocked."""
    harm = talent.count("damage") + talent.count("kill")
    aimed_at_enemy = talent.target.kind == "unit" and talent.target.side == "enemy"
    require(
        harm == 0 or (harm == 1 and talent.is_attack and aimed_at_enemy),
        "a unit's talent harms only by damage to one enemy unit, as its first effect (DG-G21)",
    )
