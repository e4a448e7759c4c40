"""The shape of the table. Its JSON Schema is published."""

from typing import Annotated, Literal, NotRequired, TypedDict

from msgspec import Meta

from projections.games.expedition.cards import Skill
from projections.games.expedition.state import Phase, Status, Step, Test, Weapon
from projections.games.kit.viewers import Seat


class Named(TypedDict):
    card: Annotated[str, Meta(description="The id of its definition.")]
    name: str


class TableCard(Named):
    """An enemy, or a card of the Encounter Deck. An Opposition card's definition is its enemy's."""

    kind: Literal["significator", "edge", "opposition", "enemy"]
    id: NotRequired[str]
    seat: NotRequired[Annotated[Seat, Meta(description="Whose Significator it is.")]]
    enemy: NotRequired[Annotated[str, Meta(description="The id of the enemy that it moves.")]]
    title: NotRequired[Annotated[str, Meta(description="The name of the enemy's action.")]]
    rank: NotRequired[Annotated[str, Meta(description="An enemy's: minion, elite or boss.")]]
    wounds: NotRequired[Annotated[int, Meta(description="An enemy's remaining; 0 if defeated.")]]
    max_wounds: NotRequired[int]
    difficulty: NotRequired[Annotated[int, Meta(description="Of attacks on this enemy.")]]
    from_top: NotRequired[
        Annotated[list[int], Meta(description="Its place twice, from 1, if an edit has shown it.")]
    ]


class ExpeditionZone(TypedDict):
    name: Literal["deck", "turned", "enemies"]
    seat: None
    count: int
    cards: Annotated[list[TableCard] | None, Meta(description="A pile lists its top card first.")]
    known: NotRequired[Annotated[list[TableCard], Meta(description="Contents, not order.")]]


class AbilityView(Named):
    kind: Literal["feat", "spell", "potion"]
    charges: Annotated[int | None, Meta(description="Uses left; null for no limit.")]


class CharacterView(Named):
    seat: Seat
    symbol: Annotated[str, Meta(description="The name of its Significator.")]
    wounds: Annotated[int, Meta(description="Wounds remaining.")]
    max_wounds: int
    melee: int
    ranged: int
    defense: int
    skills: dict[Skill, int]
    abilities: list[AbilityView]
    status: Status
    shadowed: bool
    weapon: Annotated[Weapon, Meta(description="The state of the character's own weapon.")]
    improvised_penalty: Annotated[int | None, Meta(description="Null without such a weapon.")]
    voted_to_abandon: bool
    last_words: NotRequired[Annotated[str, Meta(description="Unspoken; shown to their player.")]]


class ApproachView(Named):
    skills: list[Skill]
    difficulty: Annotated[int, Meta(description="The base; the moderator stays within 2 of it.")]


class SceneView(TypedDict):
    name: str
    variant: str
    props: list[str]
    improvised_weapon: Annotated[str | None, Meta(description="Null once taken.")]


class TurnView(TypedDict):
    seat: Seat
    moved: bool
    simple_actions_left: int
    main_action_used: bool
    asked_for_cover: list[Seat]


class RollView(TypedDict):
    seat: Seat
    test: Test
    difficulty: int
    modifier: Annotated[int, Meta(description="The rating less any penalty, added to each die.")]
    dice: list[int]
    chits: Annotated[list[int], Meta(description="The chits spent on each die.")]
    successes: int
    final: bool


class ThrowView(TypedDict):
    seat: Seat
    submitted: bool
    sign: Annotated[str | None, Meta(description="Null unless it is the viewer's own.")]


class PendingView(TypedDict):
    step: Step
    seat: Annotated[Seat, Meta(description="Who answers. In a Death Save, the player.")]
    subject: Annotated[str | None, Meta(description="The ability or approach in question.")]
    text: Annotated[str | None, Meta(description="What the Opposition card in play does.")]


class VariantView(TypedDict):
    name: str
    enemies: list[Named]


class PlanView(TypedDict):
    name: str
    variants: list[VariantView]


class Table(TypedDict):
    turn: Annotated[int, Meta(description="Player-turns taken, across all combats.")]
    active: Annotated[Seat, Meta(description="Whose turn it is; 0 when it is no player's.")]
    phase: Phase
    counters: Annotated[
        list[dict[str, int]],
        Meta(description="`wounds` a seat. The moderator's are the enemies' total."),
    ]
    zones: list[ExpeditionZone]
    scenario: str
    combat: Annotated[int, Meta(description="How many combats have begun.")]
    combats: int
    scene: SceneView | None
    reserve: int
    characters: list[CharacterView]
    approaches: Annotated[list[ApproachView], Meta(description="All but `improvise`.")]
    committed: Annotated[Seat | None, Meta(description="Who owes a melee attack.")]
    acting: TurnView | None
    pending: PendingView | None
    roll: Annotated[RollView | None, Meta(description="The open test, or else the last one.")]
    throws: Annotated[list[ThrowView] | None, Meta(description="Null outside a Death Save.")]
    ahead: Annotated[
        list[PlanView] | None, Meta(description="The combats to come; only for the moderator.")
    ]
