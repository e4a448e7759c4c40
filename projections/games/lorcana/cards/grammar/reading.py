"""The state of reading one ability: the effects so far, and what its pronouns can mean."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal

from msgspec.structs import replace

from projections.games.lorcana.cards.grammar.syntax import Node
from projections.games.lorcana.cards.vocabulary import (
    IT,
    PICKING_KINDS,
    PLAYING_VERBS,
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
ANY_KIND = frozenset({"character", "action", "item", "location", "song"})
#: No effect can reach a card after these, although the text may still speak of it.
_HIDING_VERBS = (
    "return_to_hand", "put_in_inkwell", "put_on_top", "put_on_bottom", "shuffle_into_deck",
    "put_under",
)  # fmt: skip
#: These do nothing to a discarded card, so the text must mean another.
_IN_PLAY_VERBS = ("banish", "damage", "put_damage", "heal", "exert", "ready")


@dataclass(eq=False)
class Block:
    """A run of effects that later sentences may still add to."""

    actor: Actor = "you"
    parent: "Block | None" = None
    #: A static statement such as "enters play exerted" is a whole ability.
    items: "list[Effect | Guard | Block | Ability]" = field(default_factory=list)
    #: How the text named the actor.
    who: Who = "you"

    def child(self, actor: Actor | None = None) -> "Block":
        return Block(actor or self.actor, self, who=self.who)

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
    #: They were "it" until a later effect picked other cards.
    were_it: bool = False
    #: They may also come from the discard, which only playing them allows.
    or_discard: bool = False
    block: Block | None = None


@dataclass
class Look:
    block: Block
    revealed: bool
    count: int
    #: What was left of the cards has been put away.
    is_over: bool = False
    #: The cards may be another player's.
    is_theirs: bool = False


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
    #: The side that "their" means where the card's player acts.
    their_side: str | None = None
    #: The player was named by a plural word, so "and" with a bare verb is still about them.
    player_is_plural: bool = False
    #: Every effect so far, with its block.
    done: list[tuple[Effect, Block]] = field(default_factory=list)
    #: The last phrase that chose cards, as it was before anything was done to them.
    last_choice: Cards | None = None
    #: A condition is being read that is judged as the event happens.
    as_it_happens: bool = False
    #: A static ability that holds for a turn at a time, so that it may say "this turn".
    by_the_turn: bool = False
    #: A static ability that can be used only so often in a turn.
    is_rationed: bool = False
    #: From an opening "while being challenged", for the cards that the sentence is about.
    only_while: Filter | None = None
    #: The event's cards are "one or more".
    is_batch: bool = False
    #: The chosen card is where damage is being moved to, so "other" means other than it.
    is_gathering: bool = False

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
                earlier.target, earlier.were_it = None, True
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
        self.done.append((effect, self.block))
        if effect.do == "mill" and effect.by == "you":
            milled = Target("earlier", verb="put_in_discard")
            is_only = len(self.times_done("mill", "put_in_discard")) == 1
            self.mention(Cards(milled if is_only else None, ANY_KIND, True, effect.amount != 1))
        elif effect.do in ("draw", "mill", "ink_top_of_deck", "show_top"):
            # "It" would now be a card that effects cannot reach.
            self.mention(Cards(None, frozenset({"card"})))

    def times_done(self, *verbs: str) -> list[tuple[Effect, Block]]:
        return [(effect, block) for effect, block in self.done if effect.do in verbs]

    def add_on(self, cards: Cards, effect: Effect, node: Node) -> None:
        """Add an effect on these cards, after which pronouns find them as "it"."""
        target = cards.target or node.refuse()
        is_held = (cards.verb, target) == ("return_to_hand", IT) and effect.do in PLAYING_VERBS
        node.require((is_held or cards.verb not in _HIDING_VERBS) and not cards.or_discard)
        node.require(cards.verb != "discard" or effect.do not in _IN_PLAY_VERBS)
        self.add(replace(effect, target=target))
        self.last_cards = cards
        if target.kind == "chosen":
            self.last_choice = cards
        if self.static or target.kind not in (*PICKING_KINDS, "it"):
            return
        is_secret = target.filter.zone in ("hand", "looked_at")
        if (
            is_secret
            and effect.do not in ("discard", "reveal", *PLAYING_VERBS)
            and not effect.reveal
        ):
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
        if actor is not None:
            guard.body.who = "you" if actor == "you" else fields.by
        self.block.items.append(guard)
        self.block = guard.body
        return guard
