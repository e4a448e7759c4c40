"""The state of an Expedition."""

from collections.abc import Iterator
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from projections.games.expedition.cards import (
    MAX_ENEMY_CARDS,
    SKILLS,
    Ability,
    AnyDefinition,
    Approach,
    Character,
    Combat,
    Enemy,
    OppositionCard,
    Trigger,
)
from projections.games.kit.state import GameState
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card, Zone

MODERATOR: Seat = 0
SIMPLE_ACTIONS = 2
IMPROVISE = "improvise"
_IMPROVISE_DIFFICULTY = 9

Phase: TypeAlias = Literal["encounter", "combat", "death_saves", "interlude", "over"]
Step: TypeAlias = Literal[
    "encounter",
    "turn",
    "penalty",
    "cover",
    "target",
    "test",
    "chits",
    "edge",
    "enemy_target",
    "death_save",
    "fate",
    "interlude",
]
Test: TypeAlias = Literal["melee", "ranged", "defense", "maneuver", "stay_death"]
Weapon: TypeAlias = Literal["ready", "stowed", "lost"]
Status: TypeAlias = Literal["able", "unconscious", "stable", "dying", "dead"]


class Hero(Struct, array_like=True, gc=False):
    """A player's character in play."""

    seat: Seat
    card: str
    significator: str
    wounds: int
    max_wounds: int
    abilities: tuple[str, ...]
    #: What is left of each ability that has charges.
    charges: dict[str, int]
    shadowed: bool
    #: `unconscious` fell in this combat and has yet to save; `stable` needs no further save.
    status: Status = "able"
    weapon: Weapon = "ready"
    #: The penalty on the improvised weapon in hand; None without one.
    improvised: int | None = None
    voted: bool = False
    #: A dying character's, kept secret until they are spoken.
    last_words: str = ""

    @property
    def armed(self) -> bool:
        return self.weapon == "ready" or self.improvised is not None


class Foe(Struct, array_like=True, gc=False):
    """An enemy in the current combat."""

    id: str
    card: str
    #: Tells apart enemies of one design, from 1; 0 for an only one.
    number: int
    wounds: int
    difficulty: int


class Turn(Struct, array_like=True, gc=False):
    seat: Seat
    #: Nothing has been done yet, and the turn came from the character's own card.
    fresh: bool
    moved: bool = False
    simple_left: int = SIMPLE_ACTIONS
    main_used: bool = False
    asked: tuple[Seat, ...] = ()


class Roll(Struct, array_like=True, gc=False):
    """A test that is not final yet."""

    seat: Seat
    test: Test
    difficulty: int
    #: The rating, less any penalty.
    modifier: int
    dice: list[int]
    chits: list[int]
    #: An enemy's place when attacking, or the dying character's seat.
    target: int
    #: An enemy's damage when defending, or an attack's bonus.
    damage: int

    def shortfalls(self) -> list[int]:
        """The chits that each die still needs; 0 or less for a success."""
        needed, (a, b, c), (x, y, z) = self.difficulty - self.modifier, self.dice, self.chits
        return [needed - a - x, needed - b - y, needed - c - z]

    def successes(self) -> int:
        needed, (a, b, c), (x, y, z) = self.difficulty - self.modifier, self.dice, self.chits
        return (a + x >= needed) + (b + y >= needed) + (c + z >= needed)


class Scene(Struct, array_like=True):
    """What the party knows of the combat that has begun."""

    name: str
    variant: str
    props: tuple[str, ...]
    #: The improvised weapon, until someone takes it.
    loose_weapon: str | None


class State(GameState[AnyDefinition], kw_only=True):
    title: str
    heroes: list[Hero]
    approaches: tuple[str, ...]
    #: The combats not yet begun: the moderator's secret.
    ahead: list[Combat]
    combats_begun: int = 0
    #: A card's `marks` are 0 for an Edge card, a Significator's seat, or see `opposition_marks`.
    deck: Zone
    turned: Zone
    phase: Phase = "encounter"
    #: The open decision. None while the game runs on, and once it is over.
    step: Step | None = None
    #: The seat that answers it. In a Death Save, the player.
    asked: Seat = MODERATOR
    #: The ability or the approach that it is about.
    subject: str = ""
    scene: Scene | None = None
    foes: list[Foe] = []
    reserve: int = 0
    acting: Turn | None = None
    committed: Seat | None = None
    roll: Roll | None = None
    #: The test made last, for pages to show.
    last_roll: Roll | None = None
    #: The seats still to be attacked, offered an Edge card, or given their save or interlude.
    queue: list[Seat] = []
    #: Who is asked first about the next Edge card.
    edge_start: Seat = 1
    #: Sealed signs by seat.
    throws: dict[Seat, str] = {}
    won_combat: bool = False

    def ask(self, step: Step, seat: Seat, subject: str = "") -> None:
        self.step = step
        self.asked = seat
        self.subject = subject

    def emit_about(self, foe: Foe, kind: str, **fields: Any) -> None:
        if self.facts is not None:
            self.emit(kind, **fields, enemy=foe.id, card=foe.card, number=foe.number)

    def hero(self, seat: Seat) -> Hero:
        return self.heroes[seat - 1]

    def able_seats(self) -> list[Seat]:
        return [hero.seat for hero in self.heroes if hero.status == "able"]

    def foe_place(self, foe_id: str) -> int:
        return [foe.id for foe in self.foes].index(foe_id)

    def current_turn(self) -> Turn:
        assert self.acting is not None
        return self.acting

    def open_roll(self) -> Roll:
        assert self.roll is not None
        return self.roll

    def sheet(self, hero: Hero) -> Character:
        sheet = self.defs[hero.card]
        assert isinstance(sheet, Character)
        return sheet

    def enemy(self, key: str) -> Enemy:
        enemy = self.defs[key]
        assert isinstance(enemy, Enemy)
        return enemy

    def ability(self, key: str) -> Ability:
        ability = self.defs[key]
        assert isinstance(ability, Ability)
        return ability

    def approach(self, key: str) -> Approach:
        approach = self.defs[key]
        assert isinstance(approach, Approach)
        return approach

    def terms_of(self, approach: str) -> tuple[tuple[str, ...], int]:
        """The Skills that an approach allows, and its base Difficulty (EX-G18)."""
        if approach == IMPROVISE:
            return SKILLS, _IMPROVISE_DIFFICULTY
        listed = self.approach(approach)
        return listed.skills, listed.difficulty

    def held_by(self, seat: Seat) -> Iterator[Ability]:
        """Unchecked, since every turn asks often: a sheet can name nothing but abilities."""
        return map(self.defs.__getitem__, self.heroes[seat - 1].abilities)  # type: ignore[arg-type]

    def abilities(self, hero: Hero, trigger: Trigger) -> list[Ability]:
        """Those with this trigger whose whole cost can be paid (EX-15)."""
        found = []
        for key in hero.abilities:
            each: Ability = self.defs[key]  # type: ignore[assignment]
            if (
                each.trigger == trigger
                and each.chits <= self.reserve
                and hero.charges.get(key) != 0
            ):
                found.append(each)
        return found

    def opposition(self, card: Card) -> tuple[Foe, OppositionCard]:
        """An Opposition card's enemy, and what the card makes it do."""
        place, index = divmod(card.marks, MAX_ENEMY_CARDS)
        foe = self.foes[place - 1]
        return foe, self.enemy(foe.card).cards[index]


def opposition_marks(foe_place: int, card_index: int) -> int:
    """Ties a card to one enemy and to one entry of its list (EX-G6)."""
    return (foe_place + 1) * MAX_ENEMY_CARDS + card_index


def is_opposition(card: Card) -> bool:
    return card.marks >= MAX_ENEMY_CARDS
