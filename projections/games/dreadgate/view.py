"""The table as one viewer sees it. The JSON Schema of `Table` is published."""

from typing import Annotated, Any, NotRequired, TypedDict

from msgspec import Meta

from projections.games.dreadgate.cards.vocabulary import WindowKind
from projections.games.dreadgate.effects.board import NAMES
from projections.games.dreadgate.state import (
    GOALS,
    NOWHERE,
    Contest,
    Lasting,
    Phase,
    Play,
    State,
    Step,
    Unit,
)
from projections.games.kit.viewers import Seat, Viewer, sees
from projections.games.kit.views import CardView, ZoneHeader, card_view, open_zone_view, zone_view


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


def table(state: State, viewer: Viewer) -> dict[str, Any]:
    zones = [
        open_zone_view("board", None, [_unit(state, unit) for unit in state.units]),
        open_zone_view("fixtures", None, [_fixture(state, card) for card in state.fixtures]),
    ]
    for player in state.players:
        # A deck shows only its count, even to the owner who recycled into it (DG-G11).
        zones += [zone_view(z, viewer, state.defs, with_known=False) for z in player.zones()]
    return {
        "turn": state.turn,
        "active": state.active,
        "phase": state.phase,
        "step": None if state.result else state.step,
        "contest": state.contest,
        "goals": dict(GOALS.get(state.contest, {})),
        "gate": None if state.gate is None else NAMES[state.gate],
        "counters": [_counters(state, seat) for seat in range(state.seats)],
        "out": [seat for seat, player in enumerate(state.players) if player.out],
        "zones": zones,
        **_pending(state),
        "deck_lists": [
            dict(player.deck_list) if sees(player.hand.seen_by, viewer) else None
            for player in state.players
        ],
    }


def _counters(state: State, seat: Seat) -> dict[str, int]:
    player = state.players[seat]
    counters = {
        "beyond": state.beyond[seat & 1],
        "kills": state.kills[seat & 1],
        "ap": state.ap if seat == state.active else 0,
        "plays": player.plays,
    }
    if state.to_the_last:
        counters["units_left"] = player.units_left
        counters["reserve_vitality"] = player.reserve_vitality
        counters["empty_turns"] = player.empty_turns
    return counters


def _unit(state: State, unit: Unit) -> dict[str, Any]:
    design = state.defs[unit.card.key]
    return {
        **card_view(unit.card, state.defs),
        "seat": unit.owner,
        "space": NAMES[unit.space],
        "type": "unit",
        "vitality": unit.vitality,
        "printed_vitality": design.vitality,
        "attack": unit.attack,
        "defense": unit.defense,
        "speed": unit.speed,
        "range": unit.range,
        "moves": design.moves,
        "strikes": design.strikes,
        "gold": unit.gold,
        "occupied": unit.occupied,
        "airborne": unit.airborne,
        "fresh": unit.fresh,
        "maneuvers": unit.maneuvers,
        "attacks": unit.attacks,
        "used_talent": unit.used_talent,
        "attachments": [_lasting(state, attachment) for attachment in unit.attachments],
        "modifiers": [
            {"stat": m.stat, "amount": m.amount, "until": m.until} for m in unit.modifiers
        ],
    }


def _lasting(state: State, lasting: Lasting) -> dict[str, Any]:
    view = card_view(lasting.card, state.defs)
    return {**view, "seat": lasting.owner, "resets_left": lasting.resets_left or None}


def _fixture(state: State, fixture: Lasting) -> dict[str, Any]:
    kind = state.defs[fixture.card.key].type
    return {**_lasting(state, fixture), "space": NAMES[fixture.space], "type": kind}


def _pending(state: State) -> dict[str, Any]:
    plays = [_play(state, play) for play in (state.announced, state.play) if play is not None]
    pending: dict[str, Any] = {"plays": plays, "maneuver": None, "attack": None, "window": None}
    if maneuver := state.maneuver:
        to = None if maneuver.to == NOWHERE else NAMES[maneuver.to]
        pending["maneuver"] = {"unit": maneuver.unit, "to": to, "airborne": maneuver.airborne}
    if attack := state.attack:
        pending["attack"] = {
            "attackers": list(attack.attackers),
            "target": attack.target,
            "talent": attack.talent is not None,
        }
    if window := state.window:
        to_ask = list(window.to_ask)
        pending["window"] = {"kind": window.kind, "to_ask": to_ask, "unit": state.trigger_unit}
    return pending


def _play(state: State, play: Play) -> dict[str, Any]:
    return {
        "seat": play.seat,
        "card": play.key,
        "user": play.user,
        "targets": [{field: value} for field, value in play.picks],
        "cost": 0 if play.user else state.defs[play.key].cost,
        "paid": play.paid,
    }
