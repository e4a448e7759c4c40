"""A Lorcana card's definition, and the tables worked out once from it."""

import re
from collections.abc import Iterable
from functools import cached_property, reduce
from operator import or_
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from projections.games.kit.cards import CardDef
from projections.games.lorcana.cards.printings import AsPrinted
from projections.games.lorcana.cards.vocabulary import (
    CARD_RULES,
    PLAYER_RULES,
    Ability,
    CardEvent,
    CardType,
    Condition,
    Count,
    Effect,
    Filter,
    Forbidden,
    Ink,
    Keyword,
    Limit,
    Permission,
    PlayerEvent,
    PlayerRule,
    Words,
)

#: One bit for each keyword, prohibition and permission that a card in play can have.
FLAGS: dict[str, int] = {
    word: 1 << place
    for place, word in enumerate((*get_args(Keyword), *get_args(Forbidden), *get_args(Permission)))
}
RUSH, EVASIVE, BODYGUARD = FLAGS["Rush"], FLAGS["Evasive"], FLAGS["Bodyguard"]
WARD, RECKLESS, SUPPORT = FLAGS["Ward"], FLAGS["Reckless"], FLAGS["Support"]
ALERT, VANISH, BOOST = FLAGS["Alert"], FLAGS["Vanish"], FLAGS["Boost"]
RULE_BITS: dict[str, int] = {verb: 1 << place for place, verb in enumerate(get_args(PlayerRule))}
EVENT_BITS: dict[str, int] = {
    event: 1 << place for place, event in enumerate((*get_args(PlayerEvent), *get_args(CardEvent)))
}
#: Among a card's `watched_in_discard`, that its own text may let it be played from there.
PLAYS_FROM_DISCARD = 1 << len(EVENT_BITS)
#: These happen so often that they are announced only while some card in play cares.
QUIET_EVENTS = frozenset({"on_enter", "on_ready", "on_exert", "on_chosen"})
MOST_PARTS = 300
DEEPEST_NESTING = 20

KEYWORD_TEXT = re.compile(
    r"(Rush|Evasive|Bodyguard|Ward|Reckless|Support|Alert|Vanish)"
    r"|(Challenger|Resist) \+(\d\d?)|(Singer|Shift|Sing Together|Boost) (\d\d?)"
)
Printed = Annotated[int, Meta(ge=0, le=99)]


class Static(Struct, frozen=True):
    """One effect of a static ability. Lower layers apply first."""

    #: Its place among the card's static effects.
    number: int
    layer: int
    ability: Ability
    effect: Effect
    #: Whether its cards and amount say all that it does, and read no stat or keyword.
    is_self_contained: bool


class Traits(Struct, frozen=True):
    """What the engine asks of a definition again and again."""

    flags: int
    #: The number after each keyword that has one.
    values: dict[str, int]
    kinds: frozenset[str]
    names: frozenset[str]
    #: Its own events that set off an ability.
    own_events: frozenset[str]
    #: The `EVENT_BITS` that must be announced while it is in play.
    watched: int
    statics: tuple[Static, ...]
    player_rules: tuple[Static, ...]
    #: The `RULE_BITS` of those.
    rule_bits: int
    #: The `EVENT_BITS` that it waits for in a discard.
    watched_in_discard: int
    #: What changes how the card itself is played.
    in_hand: tuple[Ability, ...]
    #: The `statics` that can change with any action, not just as cards come and go.
    volatile: tuple[Static, ...]
    #: Whether its presence matters to other cards.
    standing: bool
    activated: bool
    #: Whether there is more to paying for it than its printed cost.
    special_cost: bool


class LorcanaCard(CardDef, kw_only=True, dict=True):
    version: Annotated[str, Meta(max_length=200)] | None = None
    type: CardType
    inks: Annotated[tuple[Ink, ...], Meta(max_length=2)]
    cost: Printed
    inkable: bool = False
    #: An Action classified as `Song` can be sung.
    classifications: Words = ()
    strength: Printed = 0
    willpower: Printed = 0
    lore: Printed = 0
    move_cost: Printed = 0
    #: As printed: `Rush`, `Challenger +2`, `Shift 5`.
    keywords: Words = ()
    abilities: Annotated[tuple[Ability, ...], Meta(max_length=12)] = ()
    #: What Shift costs instead of ink.
    shift_cost: Effect | None = None
    also_named: Words = ()
    #: Any character with Shift may be played on top of it.
    shift_wildcard: bool = False
    #: Further names that only Shift reads.
    shift_names: Words = ()
    #: What it Shifts onto, if not a character of the same name.
    shift_onto: Filter | None = None
    #: It Shifts onto two characters, one for each of two of its names: always, or if wished.
    shift_pair: Literal["both", "one_or_both"] | None = None
    #: Once shifted, it goes back to the hand as the turn ends.
    shift_temporary: bool = False
    max_copies: Annotated[int, Meta(ge=1, le=999)] = 4
    #: What its card file printed. The engine reads none of it.
    printed: AsPrinted | None = None
    #: In a by-hand match, the paragraphs of an unsupported card that its player carries out.
    by_hand: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for keyword in self.keywords:
            if not KEYWORD_TEXT.fullmatch(keyword):
                raise ValueError(f"{keyword!r} is not a keyword")
        if self.unsupported is not None:
            return
        if not self.inks:
            raise ValueError("a card needs an ink")
        if self.type in ("character", "location") and not self.willpower:
            raise ValueError(f"a {self.type} needs willpower")
        if self.type == "action" and not all(map(_suits_action, self.abilities)):
            raise ValueError("an Action's abilities are `on_play`, `in_hand` or in the discard")
        parts = (*self.abilities, self.shift_cost, self.shift_onto)
        rules = [list(rule.layers()) for rule in parts if rule]
        if sum(len(layer) for layers in rules for layer in layers) > MOST_PARTS:
            raise ValueError(f"a card's abilities have at most {MOST_PARTS} parts")
        if any(len(layers) > DEEPEST_NESTING for layers in rules):
            raise ValueError(f"a card's abilities nest at most {DEEPEST_NESTING} deep")

    @cached_property
    def full_name(self) -> str:
        return f"{self.name} - {self.version}" if self.version else self.name

    @property
    def picture_links(self) -> tuple[str, ...]:
        printings = self.printed.printings if self.printed else ()
        return tuple(link for one in printings for link in (one.image, one.thumbnail) if link)

    @cached_property
    def traits(self) -> Traits:
        return _traits(self)


def _suits_action(ability: Ability) -> bool:
    return ability.trigger in ("on_play", "in_hand") or ability.zone == "discard"


def watched_by(ability: Ability) -> int:
    if ability.watches_others or ability.trigger in QUIET_EVENTS:
        return EVENT_BITS.get(ability.trigger, 0)
    return 0


def _keywords(card: LorcanaCard) -> dict[str, int]:
    values = {"Shift": 0} if card.shift_cost else {}
    for text in card.keywords:
        word, _, number = text.rpartition(" ") if text[-1].isdigit() else (text, "", "0")
        stacks = word in ("Challenger", "Resist")
        values[word] = int(number) + (values.get(word, 0) if stacks else 0)
    return values


def _union(bits: Iterable[int]) -> int:
    return reduce(or_, bits, 0)


def _watched_in_discard(ability: Ability) -> int:
    if ability.trigger == "in_hand" and any(e.do == "play_from" for e in ability.effects):
        return PLAYS_FROM_DISCARD
    return EVENT_BITS.get(ability.trigger, 0) if ability.zone == "discard" else 0


def _traits(card: LorcanaCard) -> Traits:
    values = _keywords(card)
    abilities = [ability for ability in card.abilities if ability.zone == "play"]
    triggers = {ability.trigger for ability in abilities}
    standing = [(a, effect) for a in abilities if a.trigger == "static" for effect in a.effects]
    statics = [_static(number, *pair) for number, pair in enumerate(standing)]
    on_cards = tuple(static for static in statics if static.effect.do in CARD_RULES)
    on_players = tuple(static for static in statics if static.effect.do in PLAYER_RULES)
    watched = _union(map(watched_by, abilities))
    is_song = card.type == "action" and "Song" in card.classifications
    return Traits(
        flags=sum(FLAGS[word] for word in values),
        values=values,
        kinds=frozenset({card.type, "song"} if is_song else {card.type}),
        names=frozenset(name.casefold() for name in (card.name, *card.also_named)),
        own_events=frozenset(a.trigger for a in abilities if not a.watches_others),
        watched=watched,
        statics=on_cards,
        player_rules=on_players,
        rule_bits=_union(RULE_BITS[static.effect.do] for static in on_players),
        watched_in_discard=_union(map(_watched_in_discard, card.abilities)),
        in_hand=tuple(ability for ability in abilities if ability.trigger == "in_hand"),
        volatile=tuple(filter(_is_volatile, on_cards)),
        standing=bool(statics or watched),
        activated="activated" in triggers,
        special_cost=is_song or "Shift" in values or "in_hand" in triggers,
    )


def _static(number: int, ability: Ability, effect: Effect) -> Static:
    layer = _layer(ability, effect)
    is_self_contained = 0 <= layer < KEYWORD_CHAIN_LAYER and not (effect.to or effect.only_while)
    return Static(number, layer, ability, effect, is_self_contained)


def _inputs(ability: Ability, effect: Effect) -> list[object]:
    """The parts that decide whether, where and how much a static effect applies."""
    roots = (ability.condition, effect.target, effect.to, effect.amount, effect.only_while)
    return [part for root in roots if root and not isinstance(root, int) for part in root.parts()]


def _layer(ability: Ability, effect: Effect) -> int:
    """An effect that reads keywords or stats applies after those that change them."""
    if effect.do in _FIXED_LAYERS:
        return _FIXED_LAYERS[effect.do]
    inputs = _inputs(ability, effect)
    changing = ("strength", "willpower", "lore")
    if any(
        (isinstance(part, Limit) and part.stat in changing)
        or (isinstance(part, Count) and part.of in changing)
        for part in inputs
    ):
        return 4 if effect.do == "modify" and effect.stat == "strength" else 5
    if any(isinstance(part, Filter) and (part.keyword or part.without_keyword) for part in inputs):
        plain_keyword = effect.do == "grant" and effect.keyword not in ("Challenger", "Resist")
        return KEYWORD_CHAIN_LAYER if plain_keyword else 3
    return 0 if effect.do == "lose_keyword" else 1


_FIXED_LAYERS = {"classify": -2, "lose_ability": -1, "keep_printed": 6}
#: Keywords given to cards for having other keywords, which may come from this layer too.
KEYWORD_CHAIN_LAYER = 2
#: What only changes as cards come, go, move or are stacked, each of which refreshes the table.
_STEADY_TESTS = {
    "side", "types", "not_types", "other", "itself", "classifications", "names", "at", "keyword",
    "has_under",
}  # fmt: skip
_STEADY_COUNTS = ("cards", "under", "inks", "names")
_STEADY_KINDS = ("self", "all", "characters_here")


def _is_volatile(static: Static) -> bool:
    if static.effect.action == "take_first_damage":
        return True
    return any(map(_can_change, _inputs(static.ability, static.effect)))


def _can_change(part: object) -> bool:
    if isinstance(part, Condition):
        return part.test == "your_turn"
    if isinstance(part, Count):
        return part.of not in _STEADY_COUNTS or part.target.kind not in _STEADY_KINDS
    if isinstance(part, Filter):
        return part.zone != "play" or not dict(part.tests).keys() <= _STEADY_TESTS
    return False
