"""The definitions of Expedition, and the vocabulary that abilities and enemies are written in."""

from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta, Struct

from projections.games.kit.cards import CardDef

MAX_PLAYERS = 6
MAX_ENEMY_CARDS = 8
#: How far `harden` can raise an enemy's Difficulty.
MAX_HARDENING = 3
STANDARD = "standard"

Skill: TypeAlias = Literal["athletics", "persuasion", "stealth", "lore", "perception"]
SKILLS: tuple[Skill, ...] = get_args(Skill)
AttackMode: TypeAlias = Literal["melee", "ranged"]
Condition: TypeAlias = Literal["exceptional", "melee", "ranged", "unarmed"]
Trigger: TypeAlias = Literal[
    "static", "combat_start", "turn_start", "on_edge", "on_hit", "main_action", "interlude"
]

Text: TypeAlias = Annotated[str, Meta(min_length=1, max_length=80)]
Reference: TypeAlias = Annotated[str, Meta(min_length=1, max_length=120)]
Rating: TypeAlias = Annotated[int, Meta(ge=0, le=9)]
Amount: TypeAlias = Annotated[int, Meta(ge=1, le=30)]
Difficulty: TypeAlias = Annotated[int, Meta(ge=3, le=20)]
PartySize: TypeAlias = Annotated[int, Meta(ge=1, le=MAX_PLAYERS)]
References: TypeAlias = Annotated[tuple[Reference, ...], Meta(max_length=4)]


class Effect(Struct, tag_field="do", frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One word of the vocabulary."""


class Attack(Effect, tag="attack", frozen=True):
    mode: AttackMode
    #: Extra damage if at least one die succeeds.
    bonus: Rating = 0


class EnemyAttack(Effect, tag="enemy_attack", frozen=True):
    damage: Amount
    difficulty: Difficulty
    #: 1 more damage for each other standing enemy, each 2 chits, or each 4 Wounds it has lost.
    plus: Literal["allies", "chits", "injuries"] | None = None
    #: The enemy recovers the Wounds that its target loses.
    feeds: bool = False


class BonusDamage(Effect, tag="bonus_damage", frozen=True):
    amount: Amount


class Heal(Effect, tag="heal", frozen=True):
    amount: Amount


class AddChits(Effect, tag="add_chits", frozen=True):
    amount: Amount


class RemoveChits(Effect, tag="remove_chits", frozen=True):
    amount: Amount


class UnarmedCap(Effect, tag="unarmed_cap", frozen=True):
    #: None lifts the cap.
    amount: Amount | None


class GiveTurn(Effect, tag="give_turn", frozen=True):
    pass


class Disarm(Effect, tag="disarm", frozen=True):
    pass


class StowWeapon(Effect, tag="stow_weapon", frozen=True):
    pass


class Spoil(Effect, tag="spoil", frozen=True):
    pass


class Wither(Effect, tag="wither", frozen=True):
    pass


class Harden(Effect, tag="harden", frozen=True):
    pass


class Revive(Effect, tag="revive", frozen=True):
    pass


class StayDeath(Effect, tag="stay_death", frozen=True):
    pass


class RaiseDead(Effect, tag="raise_dead", frozen=True):
    pass


def word_for(effect: type[Effect]) -> str:
    return str(effect.__struct_config__.tag)


_MEMBERS = ("self", "ally", "any_member")
#: The effects that each trigger can carry, with the targets that each then allows.
_ABILITY_GRAMMAR: dict[Trigger, dict[type[Effect], tuple[str, ...]]] = {
    "static": {UnarmedCap: ("self",)},
    "combat_start": {AddChits: ("self",)},
    "turn_start": {GiveTurn: ("ally",)},
    "on_edge": {Heal: ("self",), AddChits: ("self",)},
    "on_hit": {BonusDamage: ("self",)},
    "main_action": {Attack: ("enemy",), Heal: _MEMBERS, AddChits: ("self",)},
    "interlude": {Heal: _MEMBERS, StayDeath: ("ally",), RaiseDead: ("ally",)},
}
_ENEMY_GRAMMAR: dict[type[Effect], tuple[str, ...]] = {
    EnemyAttack: ("one_character", "all_characters", "weakest", "front_line"),
    **dict.fromkeys((Disarm, Spoil, Wither), ("one_character",)),
    **dict.fromkeys((RemoveChits, Harden, Revive), ("this_enemy",)),
    StowWeapon: ("all_characters",),
    Heal: ("this_enemy", "all_enemies"),
}
_AUTOMATIC = ("static", "combat_start", "on_hit")


def _require_target(effect: Effect, target: str, allowed: tuple[str, ...]) -> None:
    if target not in allowed:
        word = word_for(type(effect))
        raise ValueError(f"Here {word} needs the target {' or '.join(allowed)}, not {target}")


class Definition(CardDef, kw_only=True, tag_field="kind"):
    id: Reference
    name: Text


class Ability(Definition, kw_only=True):
    trigger: Trigger
    effect: Attack | BonusDamage | Heal | AddChits | UnarmedCap | GiveTurn | StayDeath | RaiseDead
    target: Literal["self", "ally", "any_member", "enemy"] = "self"
    #: All of these must hold for an `on_hit` ability.
    when: Annotated[tuple[Condition, ...], Meta(max_length=4)] = ()
    chits: Rating = 0
    #: Uses for the whole Expedition; 0 for no limit.
    charges: Rating = 0

    def __post_init__(self) -> None:
        effects = _ABILITY_GRAMMAR[self.trigger]
        if type(self.effect) not in effects:
            words = " or ".join(word_for(effect) for effect in effects)
            raise ValueError(f"The trigger {self.trigger} goes with the effect {words}")
        _require_target(self.effect, self.target, effects[type(self.effect)])
        if self.when and self.trigger != "on_hit":
            raise ValueError("Only the trigger on_hit takes conditions")
        if self.trigger in _AUTOMATIC and (self.chits or self.charges):
            raise ValueError(f"The trigger {self.trigger} is automatic, so it has no cost")
        if self.trigger == "interlude" and (self.chits or not self.charges):
            raise ValueError("An interlude has no chits; its abilities cost charges (EX-G10)")


class Feat(Ability, kw_only=True, tag="feat"):
    pass


class Consumable(Ability, kw_only=True):
    """A spell or a potion."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.charges or self.trigger not in ("main_action", "interlude"):
            raise ValueError(
                "A spell or potion needs charges, and the trigger main_action or interlude (EX-G13)"
            )
        if isinstance(self.effect, Attack) and self.effect.mode != "ranged":
            raise ValueError("A spell or potion attacks at range (EX-G13)")


class Spell(Consumable, kw_only=True, tag="spell"):
    pass


class Potion(Consumable, kw_only=True, tag="potion"):
    pass


class Skills(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    athletics: Rating = 0
    persuasion: Rating = 0
    stealth: Rating = 0
    lore: Rating = 0
    perception: Rating = 0

    def rating(self, skill: str) -> int:
        rating: int = getattr(self, skill)
        return rating


class Character(Definition, kw_only=True, tag="character"):
    wounds: Amount
    melee: Rating = 0
    ranged: Rating = 0
    defense: Rating = 0
    skills: Skills = Skills()
    feats: References = ()
    spells: References = ()
    potions: References = ()
    shadowed: bool = False


class OppositionCard(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: Text
    effect: (
        EnemyAttack | Heal | RemoveChits | Disarm | StowWeapon | Spoil | Wither | Harden | Revive
    )
    target: Literal[
        "this_enemy", "all_enemies", "one_character", "all_characters", "weakest", "front_line"
    ]
    trigger: Literal["card_turned"] = "card_turned"

    def __post_init__(self) -> None:
        _require_target(self.effect, self.target, _ENEMY_GRAMMAR[type(self.effect)])


class Enemy(Definition, kw_only=True, tag="enemy"):
    wounds: Annotated[int, Meta(ge=1, le=99)]
    difficulty: Difficulty
    cards: Annotated[tuple[OppositionCard, ...], Meta(min_length=1, max_length=MAX_ENEMY_CARDS)]
    rank: Literal["minion", "elite", "boss"] = "minion"


class Approach(Definition, kw_only=True, tag="approach"):
    skills: Annotated[tuple[Skill, ...], Meta(min_length=1, max_length=len(SKILLS))]
    difficulty: Difficulty

    def __post_init__(self) -> None:
        _require_distinct(self.skills, "skill")
        if self.id == "improvise":
            raise ValueError("The id improvise belongs to the catch-all approach (EX-G18)")


class Variant(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    enemies: Annotated[tuple[Reference, ...], Meta(min_length=1, max_length=6)]
    name: Text = STANDARD
    #: The smallest and the largest party that meets it.
    players: tuple[PartySize, PartySize] = (1, MAX_PLAYERS)

    def __post_init__(self) -> None:
        if self.players[0] > self.players[1]:
            raise ValueError("Give the smaller party size first in players")


class Combat(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: Text
    variants: Annotated[tuple[Variant, ...], Meta(min_length=1, max_length=24)]
    props: Annotated[tuple[Text, ...], Meta(max_length=4)] = ()
    weapons: Literal["ready", "stowed"] = "ready"
    improvised_weapon: Text | None = None

    def variants_for(self, players: int) -> tuple[Variant, ...]:
        return tuple(v for v in self.variants if v.players[0] <= players <= v.players[1])

    def __post_init__(self) -> None:
        _require_distinct(self.props, "prop")
        for players in range(1, MAX_PLAYERS + 1):
            names = tuple(variant.name for variant in self.variants_for(players))
            if not names:
                raise ValueError(
                    f"No variant is for a party of {players}; one without players fits every size"
                )
            _require_distinct(names, f"variant for a party of {players} named")


class Scenario(Definition, kw_only=True, tag="scenario"):
    combats: Annotated[tuple[Combat, ...], Meta(min_length=1, max_length=4)]
    #: Empty for the shipped ones.
    approaches: Annotated[tuple[Reference, ...], Meta(max_length=10)] = ()


class Party(Definition, kw_only=True, tag="party"):
    members: Annotated[tuple[Reference, ...], Meta(min_length=1, max_length=MAX_PLAYERS)]


class Significator(Definition, kw_only=True, tag="significator"):
    seat: PartySize


class Edge(Definition, kw_only=True, tag="edge"):
    pass


AnyDefinition: TypeAlias = (
    Feat | Spell | Potion | Character | Enemy | Approach | Scenario | Party | Significator | Edge
)


def _require_distinct(names: tuple[str, ...], what: str) -> None:
    for name in names:
        if names.count(name) > 1:
            raise ValueError(f"There is more than one {what} {name!r}")
