"""The shape of a Dreadgate table. Its JSON Schema is published."""

from typing import Annotated, NotRequired, TypedDict

from msgspec import Meta

from projections.games.dreadgate.state import Contest, Phase, Step
from projections.games.dreadgate.vocabulary import WindowKind
from projections.games.kit.views import CardView, ZoneHeader


class Counters(TypedDict):
    """One seat's numbers. The last three appear in Tactical and stage two."""

    beyond: Annotated[int, Meta(description="Its side's Beyond score.")]
    kills: Annotated[int, Meta(description="Its side's kill score.")]
    ap: Annotated[int, Meta(description="Action points left; 0 outside its own turn.")]
    plays: Annotated[int, Meta(description="Cards that it has played this turn.")]
    units_left: NotRequired[Annotated[int, Meta(description="Its units that are not dead.")]]
    reserve_vitality: NotRequired[
        Annotated[int, Meta(description="The printed vitality of its undeployed units.")]
    ]
    empty_turns: NotRequired[
        Annotated[int, Meta(description="Own turns running that it ended with no unit deployed.")]
    ]


class AttachmentView(CardView):
    """An item or an enchantment on a unit."""

    seat: Annotated[int, Meta(description="Its owner, who may be the bearer's enemy.")]
    resets_left: Annotated[int | None, Meta(description="Null if it never expires.")]


class ModifierView(TypedDict):
    stat: str
    amount: int
    until: Annotated[str, Meta(description="`turn_end`, or `reset:SEAT`.")]


class TableCard(CardView, total=False):
    """A card. Those in `board` have all but `resets_left`; `fixtures` add that to the first 3."""

    seat: int
    space: Annotated[str, Meta(description="`a1` to `e5`.")]
    type: Annotated[str, Meta(description="`unit`, `place`, `item` or `talent`.")]
    resets_left: Annotated[int | None, Meta(description="Null if it never expires.")]
    vitality: Annotated[int, Meta(description="Current vitality.")]
    printed_vitality: int
    attack: Annotated[int, Meta(description="With all bonuses, as are defense, speed and range.")]
    defense: int
    speed: int
    range: int
    moves: Annotated[str, Meta(description="`orthogonal`, `diagonal` or `all`, as is `strikes`.")]
    strikes: str
    gold: Annotated[int, Meta(description="Gold not yet spent.")]
    occupied: bool
    airborne: bool
    fresh: Annotated[bool, Meta(description="Deployed this turn.")]
    maneuvers: Annotated[int, Meta(description="Made this turn, as are `attacks`.")]
    attacks: int
    used_talent: bool
    attachments: list[AttachmentView]
    modifiers: list[ModifierView]


class TableZone(ZoneHeader):
    """`board`, `fixtures`, and each seat's eight zones. `cards` is null where it is hidden."""

    cards: list[TableCard] | None


class PlayView(TypedDict):
    """A card being played, which lies in its owner's `playing` zone, or a unit's talent."""

    seat: int
    card: str
    user: Annotated[str | None, Meta(description="The unit whose talent it is.")]
    targets: Annotated[
        list[dict[str, str | int]], Meta(description="The fields of each `choose_target` so far.")
    ]
    cost: int
    paid: int


class ManeuverView(TypedDict):
    unit: str
    to: Annotated[str | None, Meta(description="Null until it is declared.")]
    airborne: bool


class AttackView(TypedDict):
    attackers: list[str]
    target: Annotated[str | None, Meta(description="Null until it is chosen.")]
    talent: Annotated[bool, Meta(description="Whether it is a unit's damaging talent.")]


class WindowView(TypedDict):
    kind: Annotated[WindowKind, Meta(description="What the opponents may answer.")]
    to_ask: Annotated[list[int], Meta(description="The seats that have not passed.")]
    unit: Annotated[str | None, Meta(description="The newcomer, mover or first attacker.")]


class Table(TypedDict):
    turn: int
    active: int
    phase: Phase
    step: Annotated[Step | None, Meta(description="The open decision; null at the end.")]
    contest: Annotated[Contest, Meta(description="The way to win that is in force.")]
    goals: Annotated[
        dict[str, int], Meta(description="The counters that end this contest, and at what value.")
    ]
    gate: Annotated[str | None, Meta(description="Its space; null where there is none.")]
    counters: list[Counters]
    out: Annotated[list[int], Meta(description="The seats that are out of the game.")]
    zones: list[TableZone]
    plays: Annotated[
        list[PlayView], Meta(description="Unresolved plays; an Instant follows what it answers.")
    ]
    maneuver: ManeuverView | None
    attack: AttackView | None
    window: WindowView | None
    deck_lists: Annotated[
        list[dict[str, int] | None],
        Meta(description="Each seat's registered deck by definition id; null for others' decks."),
    ]
