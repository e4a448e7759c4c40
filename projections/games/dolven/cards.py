"""Card definitions, the effect vocabulary, and the cards and starters that ship."""

from functools import cached_property
from importlib.resources import files
from typing import Annotated, Final, Literal, TypeAlias, get_args

import msgspec
from msgspec import Meta, Struct

from projections.games.kit.cards import CardDef, Deck, Problem, deck_of

Suit: TypeAlias = Literal["strength", "dexterity", "intelligence"]
Trigger: TypeAlias = Literal["static", "on_play", "on_win_challenge", "on_defeated"]
Condition: TypeAlias = Literal[
    "attacking", "defending", "direct_attack", "host_suit", "versus_suit"
]
Verb: TypeAlias = Literal["power", "draw", "gain_mana", "gain_life", "lose_life"]

SUITS: Final[tuple[Suit, ...]] = get_args(Suit)
HIGHEST_RUNE_POWER: Final = 9
DECK_SIZE: Final = 32
MOST_COPIES: Final = 4

#: The conditions that can ever hold when a trigger fires.
_CONDITIONS: Final[dict[Trigger, tuple[Condition, ...]]] = {
    "static": get_args(Condition),
    "on_play": ("host_suit",),
    "on_win_challenge": ("attacking", "defending", "host_suit", "versus_suit"),
    "on_defeated": ("attacking", "defending", "host_suit", "versus_suit"),
}


class Effect(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    trigger: Trigger
    condition: Condition | None = None
    #: The suit that `host_suit` or `versus_suit` asks for.
    suit: Suit | None = None
    target: Literal["self", "host", "owner", "opponent"]
    effect: Verb
    amount: Annotated[int, Meta(ge=1, le=3)]

    def __post_init__(self) -> None:
        if (self.effect == "power") != (self.trigger == "static"):
            raise ValueError("power is always static, and nothing else is")
        if (self.effect == "power") != (self.target in ("self", "host")):
            raise ValueError("power targets self or host; other effects, owner or opponent")
        if (self.suit is not None) != (self.condition in ("host_suit", "versus_suit")):
            raise ValueError("a suit goes with host_suit and versus_suit, and only with those")
        if self.condition and self.condition not in _CONDITIONS[self.trigger]:
            raise ValueError(f"the condition {self.condition} never holds {self.trigger}")
        on_own_turn = self.trigger == "on_play" or self.condition == "attacking"
        if self.effect == "draw" and not (on_own_turn and self.target == "owner"):
            # A draw can force a chosen discard (DV-G6), and only the active player ever decides.
            raise ValueError("only the owner may draw, either on_play or while attacking")


class DolvenCard(CardDef, kw_only=True, dict=True):
    type: Literal["mercenary", "spell"]
    suit: Suit
    cost: Annotated[int, Meta(ge=1, le=40)]
    rune_power: Annotated[int, Meta(ge=1, le=HIGHEST_RUNE_POWER)]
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
        """One byte a suit, then one a Rune Power, with a 1 in this card's two bytes.

        Adding cards' `runes` counts every suit and every power at once.
        """
        return 1 << 8 * SUITS.index(self.suit) | 1 << 8 * (len(SUITS) + self.rune_power - 1)

    @cached_property
    def combat_buffs(self) -> tuple[Effect, ...]:
        """The buffs that apply only during some attacks."""
        return tuple(
            effect
            for effect in self.effects
            if effect.effect == "power" and effect.condition not in (None, "host_suit")
        )


def deck_problems(deck: Deck[DolvenCard]) -> list[Problem]:
    problems = []
    if deck.size != DECK_SIZE:
        message = f"A deck is exactly {DECK_SIZE} cards; this one has {deck.size}."
        problems.append(Problem(message, "DV-02"))
    for key, copies in deck.cards.items():
        if copies > MOST_COPIES:
            name = deck.defs[key].name
            message = f"A deck holds at most {MOST_COPIES} copies of a card; {name} has {copies}."
            problems.append(Problem(message, "DV-G1"))
    if not any(copies and deck.defs[key].type == "mercenary" for key, copies in deck.cards.items()):
        problems.append(Problem("A deck needs at least one mercenary.", "DV-G1"))
    return problems


def _shipped(name: str) -> bytes:
    return files(__package__).joinpath(name).read_bytes()


CARDS: Final = {
    card.id: card for card in msgspec.json.decode(_shipped("cards.json"), type=list[DolvenCard])
}
_LISTS = msgspec.json.decode(_shipped("starters.json"), type=dict[str, dict[str, int]])
STARTERS: Final = [deck_of(cards, CARDS, name) for name, cards in _LISTS.items()]
