"""A position. Half-made plays, maneuvers and attacks are part of it."""

from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from projections.games.dreadgate.cards import Aim, Design
from projections.games.kit.effects import Modifier
from projections.games.kit.grid import Space
from projections.games.kit.state import GameState
from projections.games.kit.viewers import Seat
from projections.games.kit.windows import Window
from projections.games.kit.zones import Card, Zone

#: 0 for the even seats and 1 for the odd ones: `seat & 1`.
Side: TypeAlias = int
Step: TypeAlias = Literal[
    "main", "target", "payment", "destination", "attack_target", "coordination", "instant", "block"
]
#: `interlude` lies between a campaign's stages. Nobody is ever asked anything in it.
Phase: TypeAlias = Literal["reset", "action", "after_action", "interlude"]
#: The way to win that is in force. Campaign is `stage_one`, then `stage_two`.
Contest: TypeAlias = Literal["standard", "tactical", "stage_one", "stage_two"]

#: The space of a unit that has left the board, or of a card that is on none.
NOWHERE: Space = -1

HAND_SIZE = 7
AP_PER_TURN = 4
#: These two limits on a turn hold only under rules 1.
MOST_EXTRA_AP = 4
MOST_PLAYS = 30
BEYOND_TO_WIN = 20
KILLS_TO_WIN = 15
BEYOND_TO_END_STAGE = 30
MOST_EMPTY_TURNS = 3
#: The scores that end each contest that has any.
GOALS = {
    "standard": {"beyond": BEYOND_TO_WIN, "kills": KILLS_TO_WIN},
    "stage_one": {"beyond": BEYOND_TO_END_STAGE},
}


class Lasting(Struct, array_like=True, gc=False, eq=False):
    """An item, a place or a lasting talent in play."""

    card: Card
    owner: Seat
    #: Orders cards by how long they have been in play.
    since: int
    #: 0 for a card that never expires.
    resets_left: int = 0
    space: Space = NOWHERE


class Unit(Struct, array_like=True, gc=False, eq=False):
    card: Card
    owner: Seat
    since: int
    space: Space
    vitality: int
    gold: int
    airborne: bool
    #: These four include every bonus; `board.refresh` keeps them so.
    attack: int = 0
    defense: int = 0
    speed: int = 0
    range: int = 0
    occupied: bool = False
    #: Deployed this turn.
    fresh: bool = True
    maneuvers: int = 0
    attacks: int = 0
    used_talent: bool = False
    attachments: list[Lasting] = []
    modifiers: list[Modifier] = []


class Player(Struct, array_like=True):
    deck: Zone
    hand: Zone
    #: Cards paid so far. They go under the deck together once the cost is met.
    recycling: Zone
    playing: Zone
    boneyard: Zone
    beyond: Zone
    #: Out of the game: face up if the card was, and else for its owner's eyes.
    removed: Zone
    set_aside: Zone
    deck_list: dict[str, int]
    #: Cards played in the current turn, whoever's it is.
    plays: int = 0
    #: The next four are public, and kept only in Tactical and stage two. Nothing may work them
    #: out from hidden cards, which are guesses in a bot's worlds.
    units_left: int = 0
    #: The printed vitality of the units not yet deployed.
    reserve_vitality: int = 0
    empty_turns: int = 0
    #: The units taken into stage two and not yet deployed.
    survivors: list[str] = []
    out: bool = False

    def zones(self) -> list[Zone]:
        in_use = [self.deck, self.hand, self.recycling, self.playing]
        return [*in_use, self.boneyard, self.beyond, self.removed, self.set_aside]


class Pick(NamedTuple):
    """An answer to `choose_target`."""

    field: str
    value: str | int


class Play(Struct, array_like=True):
    """A card being played, or a unit's talent being aimed."""

    seat: Seat
    key: str
    #: The unit whose talent it is.
    user: str | None = None
    picks: list[Pick] = []
    #: A push's step in columns and rows. It holds even if an Instant moves the unit first.
    heading: tuple[int, int] = (0, 0)
    paid: int = 0


class Maneuver(Struct, array_like=True):
    unit: str
    origin: Space
    to: Space = NOWHERE
    airborne: bool = False
    #: Whether an edit was made after it was declared.
    is_edited: bool = False


class Attack(Struct, array_like=True):
    attackers: list[str]
    target: str | None = None
    #: Set where the attack is a unit's damaging talent.
    talent: Play | None = None


class Death(Struct, array_like=True, gc=False):
    """A dead unit whose trigger has yet to fire."""

    key: str
    owner: Seat
    since: int
    space: Space


class State(GameState[Design], kw_only=True):
    players: list[Player]
    contest: Contest
    gate: Space | None
    #: Oldest first, as are `fixtures`: the places, items and talents that lie on spaces.
    units: list[Unit] = []
    fixtures: list[Lasting] = []
    arrivals: int = 0
    #: By side.
    beyond: list[int]
    kills: list[int]
    phase: Phase = "reset"
    ap: int = 0
    extra_ap: int = 0
    step: Step = "main"
    asked: Seat = 0
    #: The play that is being aimed or paid for: the active player's, or an Instant.
    play: Play | None = None
    #: The active player's card that is paid for and waits for the `played` window to close.
    announced: Play | None = None
    maneuver: Maneuver | None = None
    attack: Attack | None = None
    window: Window | None = None
    #: The unit that the window is about: the newcomer, the mover or the first attacker.
    trigger_unit: str | None = None
    deaths: list[Death] = []

    @property
    def to_the_last(self) -> bool:
        """Whether the last side standing wins."""
        return self.contest == "tactical" or self.contest == "stage_two"

    @property
    def halted(self) -> bool:
        """Whether the game or its first stage has ended, so that nothing more resolves."""
        return self.result is not None or self.phase == "interlude"

    @property
    def after_last_draw(self) -> bool:
        """Whether the last AP drew a card, now last in its hand, which may yet be played."""
        return self.step == "main" and not self.ap

    def ap_gained(self, amount: int) -> int:
        return min(amount, MOST_EXTRA_AP - self.extra_ap) if self.rules == 1 else amount

    def aims(self, play: Play) -> list[Aim]:
        design = self.defs[play.key]
        return design.play_aims if play.user is None else design.talent_aims

    def side_seats(self, side: Side) -> list[Seat]:
        return list(range(side, self.seats, 2))

    def next_arrival(self) -> int:
        self.arrivals += 1
        return self.arrivals

    def drop_pending(self) -> None:
        self.play = self.announced = self.maneuver = self.attack = None
        self.window = self.trigger_unit = None

    def emit_about(self, kind: str, unit: Unit, /, **fields: object) -> None:
        """Report a fact about a unit. Its `seat` is the unit's owner."""
        if self.facts is not None:
            self.emit(kind, seat=unit.owner, card=unit.card.key, id=unit.card.id, **fields)
