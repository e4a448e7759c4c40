"""The state of reading one ability: the effects so far, and what its pronouns can mean."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal

from msgspec.structs import replace

from projections.games.lorcana.grammar.syntax import Node
from projections.games.lorcana.vocabulary import (
    IT,
    SELF,
    Ability,
    Amount,
    Duration,
    Effect,
    Filter,
    Target,
    Who,
)

#: Who "you" is in the effects of a block, as seen by the card's player.
Actor = Literal["you", "opponent", "someone"]
LOOKED_AT = Target("all", Filter(zone="looked_at"))
#: No effect can reach a card after these, although the text may still speak of it.
_HIDING_VERBS = (
    "return_to_hand", "put_in_inkwell", "put_on_top", "put_on_bottom", "shuffle_into_deck",
)  # fmt: skip


@dataclass(eq=False)
class Block:
    """A run of effects that later sentences may still add to."""

    actor: Actor = "you"
    parent: "Block | None" = None
    #: A static statement such as "enters play exerted" is a whole ability.
    items: "list[Effect | Guard | Block | Ability]" = field(default_factory=list)

    def child(self, actor: Actor | None = None) -> "Block":
        return Block(actor or self.actor, self)

    def lineage(self) -> Iterator["Block"]:
        yield self
        if self.parent is not None:
            yield from self.parent.lineage()

    def tail(self) -> Iterator["Block | Guard"]:
        """This block, and all that is still open at its end, outermost first."""
        yield self
        last = self.items[-1] if self.items else None
        if isinstance(last, Guard):
            yield last
            yield from (last.otherwise or last.body).tail()
        elif isinstance(last, Block):
            yield from last.tail()

    def effects(self) -> tuple[Effect, ...]:
        effects: list[Effect] = []
        for item in self.items:
            assert not isinstance(item, Ability)
            effects += [item] if isinstance(item, Effect) else item.effects()
        return tuple(effects)


@dataclass(eq=False)
class Guard:
    """An effect that holds others, such as `may` or `if`, while its inside is being read."""

    verb: Literal["do", "may", "if", "pay", "repeat"]
    #: Its other fields, on an effect of no consequence.
    fields: Effect
    body: Block
    otherwise: Block | None = None

    def effects(self) -> tuple[Effect, ...]:
        inside = self.body.effects()
        if self.verb == "do" and len(inside) == 1 and inside[0].by == "you":
            return (replace(inside[0], by=self.fields.by),)
        otherwise = self.otherwise.effects() if self.otherwise else ()
        whole = replace(self.fields, do=self.verb, effects=inside, otherwise=otherwise)
        return (whole,)


NO_FIELDS = Effect("choose")


@dataclass
class Cards:
    """Some cards that the text names."""

    #: None if effects cannot reach them: they were only counted, or "it" has moved on.
    target: Target | None
    kinds: frozenset[str]
    #: They are known to be the acting player's.
    mine: bool = False
    plural: bool = False
    #: "He" or "she" could mean it.
    gendered: bool = False
    #: What was last done to them.
    verb: str = ""
    at_location: bool = False
    #: They were chosen from among the cards in play.
    was_chosen: bool = False
    block: Block | None = None


@dataclass
class Look:
    block: Block
    revealed: bool
    count: int
    #: What was left of the cards has been put away.
    is_over: bool = False


@dataclass
class Reading:
    card_type: str
    #: A static ability has no durations and chooses nothing.
    static: bool = False
    block: Block = field(default_factory=Block)
    mentions: list[Cards] = field(default_factory=list)
    #: The blocks of whatever the current sentence has referred back to.
    leans_on: list[Block] = field(default_factory=list)
    look: Look | None = None
    last_player: Who | None = None
    last_verb: str = ""
    last_block: Block | None = None
    last_cards: Cards | None = None
    #: What "that much" means.
    that_much: Amount | None = None
    trigger: str = ""
    #: The challenging and the challenged character, where the trigger tells them apart.
    roles: dict[str, Cards] = field(default_factory=dict)
    #: From an opening phrase, for the rest of its sentence.
    duration: Duration | None = None
    replacing: bool = False
    #: This card will have left play by the time its effects resolve.
    has_left: bool = False
    has_named: bool = False
    #: The text has said "he" or "she", so its "they" is somebody else.
    has_gender: bool = False
    compared_hands: bool = False

    @property
    def actor(self) -> Actor:
        return self.block.actor

    def this_card(self) -> Cards:
        is_character = self.card_type == "character"
        return Cards(SELF, frozenset({self.card_type}), self.actor == "you", gendered=is_character)

    def mention(self, cards: Cards) -> Cards:
        cards.block = self.block
        self.mentions.append(cards)
        return cards

    def rebind_it(self, cards: Cards | None) -> None:
        """An effect has picked cards, so "it" can no longer reach those picked before."""
        for earlier in self.mentions:
            if earlier.target == IT:
                earlier.target = None
        if cards is not None:
            self.mention(cards)

    def forget(self, branch: Block) -> None:
        """Reading goes on along a path on which this block did not happen."""
        self.mentions = [c for c in self.mentions if not c.block or branch not in c.block.lineage()]

    def lean_on(self, block: Block | None) -> None:
        if block is not None:
            self.leans_on.append(block)

    def looked_at(self, node: Node) -> Look:
        look = self.look or node.refuse()
        node.require(look.block.actor == self.actor)
        self.lean_on(look.block)
        return look

    def add(self, effect: Effect) -> None:
        self.block.items.append(effect)
        self.last_verb, self.last_block = effect.do, self.block
        if effect.do in ("draw", "mill", "ink_top_of_deck", "show_top"):
            # "It" would now be a card that effects cannot reach.
            self.mention(Cards(None, frozenset({"card"})))

    def add_on(self, cards: Cards, effect: Effect, node: Node) -> None:
        """Add an effect on these cards, after which pronouns find them as "it"."""
        target = cards.target or node.refuse()
        node.require(cards.verb not in _HIDING_VERBS)
        self.add(replace(effect, target=target))
        self.last_cards = cards
        if self.static or target.kind not in ("chosen", "all", "random", "characters_here", "it"):
            return
        is_secret = target.filter.zone in ("hand", "looked_at")
        if is_secret and effect.do not in ("discard", "play_free", "reveal") and not effect.reveal:
            self.rebind_it(Cards(None, cards.kinds, plural=cards.plural))
            return
        now = Cards(IT, cards.kinds, cards.mine, cards.plural, cards.gendered, effect.do)
        now.at_location = cards.at_location
        now.was_chosen = (target.kind, target.filter.zone) == ("chosen", "play")
        self.rebind_it(now)
        self.last_cards = now

    @contextmanager
    def inside(self, block: Block) -> Iterator[None]:
        outer, self.block = self.block, block
        yield
        self.block = outer

    def guard(
        self,
        verb: Literal["do", "may", "if", "pay", "repeat"],
        fields: Effect = NO_FIELDS,
        actor: Actor | None = None,
    ) -> Guard:
        """Open a guard at the end of the current block. Reading goes on inside it."""
        guard = Guard(verb, fields, self.block.child(actor))
        self.block.items.append(guard)
        self.block = guard.body
        return guard
