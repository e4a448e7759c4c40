"""The legal actions of each kind of decision."""

from collections.abc import Callable

from projections.games.kit.effects import Vocabulary
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat
from projections.games.wartide.board import destinations
from projections.games.wartide.cards import Aim
from projections.games.wartide.opening import mulligan_actions
from projections.games.wartide.state import Announced, State
from projections.games.wartide.targets import has_targets, options
from projections.games.wartide.units import attack_with, attacks, enemies_within, pick_ups, stat

CHOICES: Vocabulary[Callable[[State, Seat], list[Action]]] = Vocabulary(mulligan=mulligan_actions)


def moment(state: State) -> str:
    """What a card's `moments` must hold for it to be played now."""
    return state.stack[-1].window.kind if state.step == "react" else state.step


def being_aimed(state: State) -> Announced:
    assert state.aiming is not None
    return state.aiming


def next_aim(state: State) -> Aim:
    """The target that the card being played needs next."""
    item = being_aimed(state)
    assert item.card is not None
    return state.defs[item.card.key].aims[len(item.targets)]


def _plays(state: State, seat: Seat, now: str) -> list[Action]:
    player, defs = state.players[seat], state.defs
    resources = player.resources
    plays = []
    for card in player.hand.cards:
        design = defs[card.key]
        if design.cost <= resources and now in design.moments and has_targets(state, seat, design):
            plays.append({"type": "play", "card": card.id})
    return plays


@CHOICES.word("main")
def _main(state: State, seat: Seat) -> list[Action]:
    actions = _plays(state, seat, "main")
    for unit_id, unit in state.units.items():
        if unit.seat == seat:
            if unit.activated_on != state.turn:
                actions.append({"type": "activate", "unit": unit_id})
            if state.board[unit.space].loose and pick_ups(state, unit):
                actions.append({"type": "begin_equip", "unit": unit_id})
    actions.append({"type": "end_turn"})
    return actions


@CHOICES.word("react")
@CHOICES.word("capture_event")
def _play_or_pass(state: State, seat: Seat) -> list[Action]:
    actions = _plays(state, seat, moment(state))
    actions.append({"type": "pass"})
    return actions


@CHOICES.word("target")
def _target(state: State, seat: Seat) -> list[Action]:
    names = state.grid.names
    return [
        {"type": "choose_target", "unit": option}
        if isinstance(option, str)
        else {"type": "choose_target", "space": names[option]}
        for option in options(state, seat, next_aim(state), being_aimed(state).targets)
    ]


@CHOICES.word("pick_up")
def _pick_up(state: State, seat: Seat) -> list[Action]:
    items = pick_ups(state, state.units[state.acting])
    return [{"type": "equip", "card": item.id} for item in items]


@CHOICES.word("move")
def _move(state: State, seat: Seat) -> list[Action]:
    unit, names = state.units[state.acting], state.grid.names
    spaces = destinations(state, unit.space, stat(state, unit, "movement"))
    actions = [{"type": "move", "to": names[space]} for space in spaces]
    actions.append({"type": "stay"})
    return actions


@CHOICES.word("attack")
def _attack(state: State, seat: Seat) -> list[Action]:
    unit = state.units[state.acting]
    actions = [
        {"type": "begin_attack", "source": attack.source.id}
        for attack in attacks(state, unit)
        if attack.source.id not in state.attacked_with and enemies_within(state, unit, attack.range)
    ]
    actions.append({"type": "end_activation"})
    return actions


@CHOICES.word("attack_target")
def _attack_target(state: State, seat: Seat) -> list[Action]:
    unit = state.units[state.acting]
    attack = attack_with(state, unit, being_aimed(state).source)
    assert attack is not None
    targets = enemies_within(state, unit, attack.range)
    return [{"type": "choose_target", "unit": target.card.id} for target in targets]
