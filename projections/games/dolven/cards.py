"""Card definitions, the effect vocabulary, and the cards that ship."""

from functools import cached_property
from importlib.resources import files
from typing import Annotated, Final, Literal, TypeAlias, get_args

import msgspec
from msgspec import Meta, Struct

from projections.games.kit.cards import CardDef

Suit: TypeAlias = Literal["strength", "dexterity", "intelligence"]
Kind: TypeAlias = Literal["triad", "suited_triad", "quad", "suited_quad"]
Keyword: TypeAlias = Literal["swift", "guard", "steadfast", "warded"]
OwnTurnTrigger: TypeAlias = Literal[
    "on_play", "on_turn_start", "on_combo", "on_spell", "on_recruit", "on_direct_hit"
]
Trigger: TypeAlias = Literal[
    "static", "on_win_challenge", "on_defeated", "on_ally_defeated", OwnTurnTrigger
]
InChallenge: TypeAlias = Literal[
    "attacking", "defending", "versus_suit", "versus_stronger", "versus_enchanted"
]
AnyTime: TypeAlias = Literal["host_suit", "alone", "outnumbered", "wounded", "empty_deck"]
Condition: TypeAlias = Literal[InChallenge, "direct_attack", AnyTime, Kind]
Target: TypeAlias = Literal[
    "self", "host", "allies", "rival", "strongest", "rivals", "owner", "opponent"
]
Verb: TypeAlias = Literal[
    "power", "grow", "weaken", "dispel", "draw", "mill", "gain_mana", "gain_life", "lose_life"
]

SUITS: Final[tuple[Suit, ...]] = get_args(Suit)
HIGHEST_RUNE_POWER: Final = 9
RUNES: Final = len(SUITS) + HIGHEST_RUNE_POWER
#: The most times that an effect with `per` counts.
MOST_PER: Final = 4
WOUNDED_AT: Final = 10

#: The conditions that can hold when a trigger fires, besides those that can at any time.
_CONDITIONS: Final[dict[Trigger, tuple[Condition, ...]]] = {
    "static": (*get_args(InChallenge), "direct_attack"),
    "on_win_challenge": get_args(InChallenge),
    "on_defeated": get_args(InChallenge),
    "on_combo": get_args(Kind),
}
#: Other effects target a player.
_TARGETS: Final[dict[Verb, tuple[Target, ...]]] = {
    "power": ("self", "host"),
    "grow": ("self", "host", "allies"),
    "weaken": ("rival", "strongest", "rivals"),
    "dispel": ("rival", "strongest", "rivals"),
}


class Effect(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    trigger: Trigger
    condition: Condition | None = None
    #: The suit that `host_suit` or `versus_suit` asks for.
    suit: Suit | None = None
    target: Target
    effect: Verb
    amount: Annotated[int, Meta(ge=1, le=3)]
    per: Literal["ally", "rival", "spell"] | None = None

    def __post_init__(self) -> None:
        if (self.effect == "power") != (self.trigger == "static"):
            raise ValueError("power is always static, and nothing else is")
        if self.target not in (targets := _TARGETS.get(self.effect, ("owner", "opponent"))):
            raise ValueError(f"{self.effect} targets {' or '.join(targets)}")
        if (self.suit is not None) != (self.condition in ("host_suit", "versus_suit")):
            raise ValueError("a suit goes with host_suit and versus_suit, and only with those")
        if self.condition not in (None, *get_args(AnyTime), *_CONDITIONS.get(self.trigger, ())):
            raise ValueError(f"the condition {self.condition} never holds {self.trigger}")
        if self.target == "rival" and self.trigger != "on_defeated":
            raise ValueError("a rival is left to target only on_defeated")
        if self.target in ("self", "host") and self.trigger == "on_defeated":
            raise ValueError("a defeated mercenary cannot grow")
        on_own_turn = self.trigger in get_args(OwnTurnTrigger) or self.condition == "attacking"
        if self.effect == "draw" and not (on_own_turn and self.target == "owner"):
            # A draw can force a chosen discard (DV-G6), and only the active player ever decides.
            raise ValueError("only the owner may draw, and only in their own turn")


class DolvenCard(CardDef, kw_only=True, dict=True):
    type: Literal["mercenary", "spell"]
    suit: Suit
    cost: Annotated[int, Meta(ge=1, le=40)]
    rune_power: Annotated[int, Meta(ge=1, le=HIGHEST_RUNE_POWER)]
    keywords: Annotated[tuple[Keyword, ...], Meta(max_length=4)] = ()
    effects: Annotated[tuple[Effect, ...], Meta(max_length=4)] = ()

    def __post_init__(self) -> None:
        is_spell = self.type == "spell"
        for effect in self.effects:
            if effect.target == ("self" if is_spell else "host"):
                raise ValueError("a mercenary's power targets self, and a spell's targets host")
            if effect.condition == "host_suit" and not is_spell:
                raise ValueError("only a spell has a host, so only a spell may ask for host_suit")

    @cached_property
    def runes(self) -> int:
        """A byte for each suit and Rune Power, with a 1 in this card's two: once for combos of
        three cards, and again for combos of four. Adding cards' `runes` counts them all at once.
        """
        once = 1 << 8 * SUITS.index(self.suit) | 1 << 8 * (len(SUITS) + self.rune_power - 1)
        return once | once << 8 * RUNES

    @cached_property
    def varying_buffs(self) -> tuple[Effect, ...]:
        return tuple(e for e in self.effects if e.effect == "power" and (e.condition or e.per))

    @cached_property
    def power(self) -> int:
        """What it always adds to its mercenary's power."""
        fixed = (e for e in self.effects if e.effect == "power" and e not in self.varying_buffs)
        return sum(e.amount for e in fixed) + (self.rune_power if self.type == "mercenary" else 0)

    @cached_property
    def traits(self) -> tuple[str, ...]:
        """Its keywords, and for each effect its trigger or, for a varying buff, `varying`."""
        words = ("varying" if e in self.varying_buffs else e.trigger for e in self.effects)
        return (*self.keywords, *words)


DATA: Final = files(__package__) / "data"
_SHIPPED = msgspec.json.decode((DATA / "cards.json").read_bytes(), type=list[DolvenCard])
CARDS: Final = {card.id: card for card in _SHIPPED}
