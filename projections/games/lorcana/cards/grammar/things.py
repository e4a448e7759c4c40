"""A noun phrase as it is read, and the words for comparing."""

from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from projections.games.lorcana.cards.grammar.reading import ANY_KIND, Cards
from projections.games.lorcana.cards.grammar.syntax import Node
from projections.games.lorcana.cards.vocabulary import (
    Comparison,
    Filter,
    Limit,
    Stat,
    Target,
)

STATS: dict[str, Stat] = {
    "{s}": "strength",
    "{w}": "willpower",
    "{l}": "lore",
    "cost": "cost",
    "a cost": "cost",
    "damage": "damage",
}


@dataclass
class Things:
    """A noun phrase, before it is known whether it is chosen, counted or watched for."""

    node: Node
    #: The fields of its `Filter`.
    fields: dict[str, Any] = field(default_factory=dict)
    zone: str | None = None
    count: int | None = None
    up_to: bool = False
    bound: tuple[Comparison, int] | None = None
    chosen: bool = False
    every: bool = False
    random: bool = False
    plural: bool = False
    #: Its head is "card", so it is not in play.
    is_card: bool = False
    #: "Named A and B": one of each.
    each_name: bool = False
    #: The side that "their" and "they" mean here.
    their_side: str | None = None

    #: It speaks for the card's player inside an effect that the opponent carries out.
    is_seen_by_owner: bool = False
    #: Where its alternatives are of different types.
    mixed_kinds: frozenset[str] = ANY_KIND
    #: "... discarded this way": the words that say what this ability did to them.
    done_to: Node | None = None
    or_discard: bool = False

    def set(self, name: str, value: object) -> None:
        self.node.require(self.fields.setdefault(name, value) == value)

    @property
    def kinds(self) -> frozenset[str]:
        kinds = frozenset(self.fields.get("types", self.mixed_kinds))
        return kinds | {"action"} if "song" in kinds else kinds

    @property
    def is_bare(self) -> bool:
        """Whether it has no word for how many or which."""
        return not (self.count or self.bound or self.chosen or self.every or self.random)

    def filter(self, zone: str = "play") -> Filter:
        self.node.require(not self.each_name)
        return replace(Filter(), zone=zone, **self.fields)

    def described(self, target: Target | None) -> Cards:
        mine = self.fields.get("side") == "yours" or self.fields.get("at") == "here"
        gendered = "names" in self.fields and "character" in self.kinds and not self.plural
        cards = Cards(target, self.kinds, mine, self.plural or self.every, gendered)
        cards.at_location = "at" in self.fields
        return cards


def comparison(node: Node | None) -> Comparison:
    if node is None or node.says("exactly"):
        return "exactly"
    return "at_least" if node.says("more", "greater", "higher", "least") else "at_most"


def bound_limit(node: Node) -> Limit:
    stat = node.get("STAT", "COST", "DAMAGE_STAT") or node.refuse()
    return Limit(STATS[stat.words], comparison(node.get("OR_MORE")), node["NUMBER"].number)
