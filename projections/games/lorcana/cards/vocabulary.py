"""The words that cards are written in. Every part is plain, frozen data, and the parts combine."""

from collections.abc import Iterator, Set
from functools import cached_property
from typing import Annotated, Any, Literal, TypeAlias, get_args

from msgspec import Meta, Struct
from msgspec.structs import astuple

CardType: TypeAlias = Literal["character", "action", "item", "location"]
Kind: TypeAlias = CardType | Literal["song"]
Ink: TypeAlias = Literal["Amber", "Amethyst", "Emerald", "Ruby", "Sapphire", "Steel"]
Keyword: TypeAlias = Literal[
    "Rush", "Evasive", "Bodyguard", "Ward", "Reckless", "Support",
    "Challenger", "Resist", "Singer", "Shift", "Sing Together", "Alert", "Vanish", "Boost",
]  # fmt: skip
Stat: TypeAlias = Literal["strength", "willpower", "lore", "cost", "damage"]
Comparison: TypeAlias = Literal["at_least", "at_most", "exactly", "more_than", "less_than"]
Who: TypeAlias = Literal[
    "you", "opponent", "each_player", "chosen_player", "its_player", "that_player",
    "players_chosen", "card_player",
]  # fmt: skip
Duration: TypeAlias = Literal[
    "this_turn", "until_your_next_turn", "their_next_turn", "this_challenge", "while_in_play",
    "while_source_in_play",
]  # fmt: skip
Role: TypeAlias = Literal[
    "challenging", "challenging_character", "challenging_location", "challenged", "in_challenge"
]
PlayerEvent: TypeAlias = Literal[
    "turn_start", "turn_end", "on_draw", "on_ink", "on_discard_any", "challenge_end",
    "on_gain_lore", "on_lose_lore",
]  # fmt: skip
CardEvent: TypeAlias = Literal[
    "on_enter", "on_play", "on_shift", "on_sung", "on_quest", "on_sing", "on_move",
    "on_challenge", "on_challenged", "on_banishes", "on_deals_damage",
    "on_banished", "on_banished_in_challenge", "on_leave_play", "on_returned",
    "on_ready", "on_exert", "on_damaged", "on_healed", "on_chosen", "on_supported", "on_discard",
    "on_boost", "on_card_under", "on_shifted_onto", "on_move_on", "on_activate",
    "on_leave_discard", "on_recovered", "on_milled", "on_enter_discard", "on_play_from_discard",
    "on_damage_moved",
]  # fmt: skip
Event: TypeAlias = PlayerEvent | CardEvent
Trigger: TypeAlias = Event | Literal["static", "in_hand", "activated"]

PlayerVerb: TypeAlias = Literal[
    "draw", "gain_lore", "lose_lore", "pay_ink", "ink_top_of_deck", "mill",
    "look", "lay_out_hand", "put_back", "reveal_hand", "shuffle_deck",
    "show_hand", "show_top", "bury_rest", "ready_ink", "exert_ink",
    "look_at_theirs", "look_at_ink", "take_ink",
]  # fmt: skip
CardVerb: TypeAlias = Literal[
    "choose", "damage", "put_damage", "heal", "move_damage", "banish", "exert", "ready", "move",
    "discard", "return_to_hand", "put_in_inkwell", "put_on_top", "put_on_bottom",
    "put_in_discard", "shuffle_into_deck", "play_free", "reveal",
    "play", "put_under", "put_top_under", "take_from_under", "unshift",
]  # fmt: skip
#: These last, and change cards in play.
CardRule: TypeAlias = Literal[
    "modify", "grant", "lose_keyword", "grant_ability", "forbid", "challenge_ready",
    "absorb_damage", "classify", "lose_ability", "keep_printed", "permit", "toll", "escape_banish",
]  # fmt: skip
#: These last, and change what a player may do or what happens to them.
PlayerRule: TypeAlias = Literal[
    "discount", "shift_discount", "move_discount", "forbid_play", "forbid_lore_gain",
    "forbid_lore_loss", "extra_ink", "ink_anything", "whenever",
    "play_from", "ink_from", "ink_exerted", "forbid_discard", "forbid_draw", "skip_draw",
    "limit_readying", "lore_to_win", "top_face_up",
]  # fmt: skip
ControlVerb: TypeAlias = Literal[
    "do", "may", "if", "pay", "choose_one", "either", "repeat", "name_card",
    "choose_player", "again",
]  # fmt: skip
Verb: TypeAlias = PlayerVerb | CardVerb | CardRule | PlayerRule | ControlVerb
Forbidden: TypeAlias = Literal[
    "quest", "challenge", "sing", "move", "ready", "be_challenged",
    "take_damage", "take_challenge_damage", "be_healed", "skip_questing",
    "be_readied", "be_passed_over", "take_next_damage", "take_first_damage", "activate",
    "skip_challenging",
]  # fmt: skip
Permission: TypeAlias = Literal["quest_drying", "sing_drying", "fight_with_willpower"]

PLAYER_EVENTS = frozenset(get_args(PlayerEvent))
CARD_VERBS = frozenset(get_args(CardVerb))
CARD_RULES = frozenset(get_args(CardRule))
PLAYER_RULES = frozenset(get_args(PlayerRule))
LASTING_VERBS = CARD_RULES | PLAYER_RULES
PLAYING_VERBS = ("play", "play_free")
#: An effect on such a target gives "it" a new meaning.
PICKING_KINDS = (
    "chosen", "all", "random", "characters_here", "earlier", "affected", "singers", "were_under",
)  # fmt: skip
#: A count that stands for "all" or "any number".
EVERY = 99

Number: TypeAlias = Annotated[int, Meta(ge=-EVERY, le=EVERY)]
Word: TypeAlias = Annotated[str, Meta(min_length=1, max_length=100)]
Words: TypeAlias = Annotated[tuple[Word, ...], Meta(max_length=12)]


class Part(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, dict=True):
    """A piece of a card's rules."""

    def layers(self) -> Iterator[list["Part"]]:
        """This part, then the parts directly inside it, then those inside them, and so on."""
        layer: list[Part] = [self]
        while layer:
            yield layer
            values = [value for part in layer for value in astuple(part) if value]
            items = [item for v in values for item in (v if isinstance(v, tuple) else (v,))]
            layer = [item for item in items if isinstance(item, Part)]

    def parts(self) -> list["Part"]:
        return [part for layer in self.layers() for part in layer]


def _require(holds: object, message: str) -> None:
    if not holds:
        raise ValueError(message)


class Limit(Part, frozen=True):
    """A bound on a stat: cost at most 2."""

    stat: Stat
    op: Comparison
    amount: "Number | Count"

    def __post_init__(self) -> None:
        if isinstance(self.amount, Count):
            nested = any(isinstance(part, Limit) for part in self.amount.parts())
            _require(not nested, "a limit cannot count cards that have limits of their own")


class Filter(Part, frozen=True):
    """Which cards. A card must pass every field that is set; a list means any one of them."""

    #: `under` is the face-up cards under the card that has this ability.
    zone: Literal["play", "discard", "hand", "looked_at", "under"] = "play"
    #: `chosen` is the player whom this ability chose.
    side: Literal["yours", "opposing", "chosen", "either"] | None = None
    types: tuple[Kind, ...] = ()
    not_types: tuple[Kind, ...] = ()
    #: Not the card that has this ability.
    other: bool = False
    #: Among the cards that the last effect touched.
    it: bool = False
    #: Not a card in play that this ability has already touched by choosing it.
    not_picked: bool = False
    #: Not the second card of the event that set this ability off.
    not_partner: bool = False
    #: It has the name that `name_card` gave.
    the_named_card: bool = False
    named_like_it: bool = False
    exerted: bool | None = None
    damaged: bool | None = None
    dry: bool | None = None
    classifications: Words = ()
    not_classifications: Words = ()
    names: Words = ()
    inks: tuple[Ink, ...] = ()
    keyword: Keyword | None = None
    without_keyword: Keyword | None = None
    limits: Annotated[tuple[Limit, ...], Meta(max_length=4)] = ()
    at: Literal["a_location", "no_location", "here"] | None = None
    role: Role | None = None
    #: It was the subject of this event this turn.
    did: CardEvent | None = None
    any_of: Annotated[tuple["Filter", ...], Meta(max_length=4)] = ()
    none_of: Annotated[tuple["Filter", ...], Meta(max_length=4)] = ()
    has_under: bool | None = None
    #: It is the card that has this ability.
    itself: bool = False
    inkable: bool | None = None
    #: It is in a challenge with such a card.
    against: "Filter | None" = None
    #: It shares a name with one of these cards.
    named_like: "Target | None" = None

    def __post_init__(self) -> None:
        if self.named_like is not None:
            _require(is_known(self.named_like), "`named_like` takes cards that everyone sees")

    @cached_property
    def tests(self) -> tuple[tuple[str, Any], ...]:
        """The fields that are set, with their values. The zone says where to look."""
        fields = zip(self.__struct_fields__[1:], self.__struct_defaults__[1:], strict=True)
        return tuple(
            (name, value) for name, unset in fields if (value := getattr(self, name)) != unset
        )


ANY = Filter()


class Target(Part, frozen=True):
    """The cards that an effect touches or an amount counts."""

    kind: Literal[
        "self", "chosen", "all", "random", "characters_here",
        "it", "each", "subject", "challenge_opponent", "own_location", "its_location",
        "earlier", "affected", "singers", "were_under",
    ]  # fmt: skip
    filter: Filter = ANY
    count: "Number | Count" = 1
    up_to: bool = False
    #: The `earlier` cards are those that this ability aimed this verb at. The `affected` ones
    #: are those of them that it changed.
    verb: CardVerb | CardRule | None = None


def is_known(target: Target) -> bool:
    """Whether everyone can tell its cards without anybody choosing."""
    is_hidden = target.filter.zone in ("hand", "looked_at")
    return target.kind not in ("chosen", "random") and not is_hidden


SELF = Target("self")
IT = Target("it")


Tally: TypeAlias = Literal[
    "cards", "events", "hand", "inkwell", "deck", "ready_ink", "score", "this_way", "that_much",
    "under", "inks", "names", "turns", "event_amounts",
]  # fmt: skip


class Count(Part, frozen=True):
    """An amount that is worked out when it is needed: `times` x what is counted + `plus`."""

    of: Stat | Tally
    target: Target = SELF
    player: Literal["you", "opponent"] = "you"
    event: Event | None = None
    times: Number = 1
    plus: "Number | Count" = 0
    #: How the stats of several cards make one number.
    using: Literal["total", "highest", "lowest"] = "total"
    at_most: Number | None = None
    #: What is counted is first divided by this, rounding down.
    per: Annotated[int, Meta(ge=1, le=EVERY)] = 1

    def __post_init__(self) -> None:
        _require(self.target.kind not in ("chosen", "random"), "an amount cannot choose cards")
        _require(
            self.target.filter.zone != "hand", "count a hand with `hand`: its cards are secret"
        )
        of_events = self.of in ("events", "event_amounts")
        _require(of_events == (self.event is not None), "`events` goes with `event`")


Amount: TypeAlias = int | Count


class Condition(Part, frozen=True):
    """Two amounts compared, whose turn it is, or a combination of other conditions."""

    test: Comparison | Literal["your_turn", "went_first", "all", "any", "not"]
    left: Number | Count = 0
    right: Number | Count = 1
    of: Annotated[tuple["Condition", ...], Meta(max_length=8)] = ()


class Effect(Part, frozen=True):
    """One instruction. `by` carries it out, and inside it "you" and "yours" mean that player."""

    do: Verb
    target: Target = SELF
    amount: Number | Count = 1
    by: Who = "you"
    #: The second target: where to move, whom it cannot or may challenge.
    to: Target | None = None
    #: The player picks how much of `amount` to use.
    up_to: bool = False
    stat: Literal["strength", "willpower", "lore", "voice"] = "strength"
    keyword: Keyword | None = None
    action: Forbidden | None = None
    ability: "Ability | None" = None
    duration: Duration = "this_turn"
    #: A lasting effect applies only while the card passes this.
    only_while: Filter | None = None
    #: A discount or a `whenever` is used up the first time.
    once: bool = False
    exerted: bool = False
    reveal: bool = False
    condition: Condition | None = None
    cost: "Annotated[tuple[Effect, ...], Meta(max_length=4)]" = ()
    effects: "Annotated[tuple[Effect, ...], Meta(max_length=12)]" = ()
    otherwise: "Annotated[tuple[Effect, ...], Meta(max_length=12)]" = ()
    #: A classification to give, or the name of an ability to take away.
    name: Word | None = None
    #: A `look` stops at the first such card.
    until: Filter | None = None
    permission: Permission | None = None
    #: Where `take_from_under` and `escape_banish` put the cards.
    place: Literal["hand", "inkwell", "discard", "deck_bottom"] = "hand"

    def __post_init__(self) -> None:
        for field in _NEEDS.get(self.do, ()):
            _require(getattr(self, field), f"`{self.do}` needs `{field}`")
        if self.ability is not None:
            allowed = self.ability.trigger not in ("static", "in_hand", "on_enter")
            _require(allowed, "only a triggered or an activated ability can be given")
        if self.do in PLAYING_VERBS:
            _require(self.target.count == 1, f"`{self.do}` plays one card")
        if self.do == "grant":
            _require(self.keyword != "Sing Together", "that cannot be granted")
        if self.until is not None:
            _require(self.reveal, "`until` needs `reveal`")
        if self.to is not None:
            _require(self.to.filter.zone == "play", "`to` names cards in play")

    @property
    def is_blanket(self) -> bool:
        """A prohibition on all cards of a kind also binds those that arrive while it lasts."""
        return self.do == "forbid" and self.target.kind == "all"

    @cached_property
    def chooses_cards(self) -> bool:
        """Whether carrying it out gives "it" a new meaning."""
        if self.do in CARD_VERBS or self.do in CARD_RULES:
            return self.target.kind in PICKING_KINDS
        return any(inner.chooses_cards for inner in self.cost + self.effects)


_NEEDS = {
    "grant": ("keyword",),
    "lose_keyword": ("keyword",),
    "grant_ability": ("ability",),
    "whenever": ("ability",),
    "forbid": ("action",),
    "move": ("to",),
    "move_damage": ("to",),
    "put_under": ("to",),
    "classify": ("name",),
    "permit": ("permission",),
    "toll": ("action",),
    "lose_ability": ("name",),
    "if": ("condition",),
    "pay": ("cost",),
    **dict.fromkeys(("do", "may", "choose_one", "either", "repeat"), ("effects",)),
}


class Cost(Part, frozen=True):
    """What an activated ability costs."""

    exert: bool = False
    ink: Annotated[int, Meta(ge=0, le=20)] = 0
    banish_self: bool = False
    also: Annotated[tuple[Effect, ...], Meta(max_length=2)] = ()


FREE = Cost()


class Ability(Part, frozen=True):
    """When something happens, and what. An Action's `on_play` abilities are what it does."""

    trigger: Trigger
    effects: Annotated[tuple[Effect, ...], Meta(min_length=1, max_length=12)]
    #: Whose event sets it off; None for this card's own.
    subject: Filter | None = None
    #: The event's second card: the other side of a challenge, the Location, the Song.
    partner: Filter | None = None
    #: Who must cause the event. By default you for a player's event, and anyone for a card's.
    player: Literal["you", "opponent", "anyone"] | None = None
    #: Must hold as the event happens, while a static ability applies, or to activate.
    condition: Condition | None = None
    cost: Cost = FREE
    optional: bool = False
    once_per_turn: bool = False
    #: A limit of more than one use.
    times_per_turn: Annotated[int, Meta(ge=0, le=9)] = 0
    #: It triggers once for cards that its event befalls at one moment.
    once_per_batch: bool = False
    #: Where its card must be for a trigger to work.
    zone: Literal["play", "discard"] = "play"
    #: As printed.
    name: Word | None = None

    def __post_init__(self) -> None:
        if self.trigger == "activated":
            is_bounded = self.cost != FREE or self.once_per_turn or self.times_per_turn
            _require(is_bounded, "an activated ability must have a cost or a limit (LC-G12)")
        elif (verbs := _STANDING_VERBS.get(self.trigger)) is not None:
            for effect in self.effects:
                self._check_standing(effect, verbs)
        if self.trigger == "in_hand":
            self._check_in_hand()
        else:
            gifts = [part for part in self.parts() if isinstance(part, Effect)]
            shifts = any(gift.do == "grant" and gift.keyword == "Shift" for gift in gifts)
            _require(not shifts, "only `in_hand` can grant Shift")

    def _check_standing(self, effect: Effect, verbs: Set[str]) -> None:
        _require(effect.do in verbs, f"`{effect.do}` cannot be `{self.trigger}`")
        kinds = {effect.target.kind, (effect.to or SELF).kind}
        _require(not kinds & {"chosen", "random"}, f"`{self.trigger}` chooses nothing")
        _require(effect.by in _STANDING_PLAYERS, f"`{self.trigger}` chooses nobody")
        takes_zone = effect.target.filter.zone == "play" or effect.do in ("play_from", "ink_from")
        _require(takes_zone, f"`{self.trigger}` takes no zone")

    def _check_in_hand(self) -> None:
        for effect in self.effects:
            _require(effect.do != "grant" or effect.keyword == "Shift", "`in_hand` grants Shift")
            _require(effect.do != "pay" or not effect.effects, "`in_hand` pays for nothing else")

    @cached_property
    def uses_per_turn(self) -> int:
        """0 for any number."""
        return self.times_per_turn or int(self.once_per_turn)

    @cached_property
    def watches_others(self) -> bool:
        return self.subject is not None or self.trigger in PLAYER_EVENTS


_STANDING_PLAYERS = ("you", "opponent", "each_player")
_STANDING_VERBS: dict[str, Set[str]] = {
    "static": LASTING_VERBS - {"whenever"},
    "in_hand": {"discount", "shift_discount", "forbid_play", "grant", "pay", "play_from"},
    "on_enter": {"exert", "put_damage", "put_top_under"},
}
