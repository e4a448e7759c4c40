"""What a bot expects from playing a card, and from each choice of target."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from projections.games.kit.effects import Vocabulary
from projections.games.kit.grid import Space
from projections.games.wartide.cards import Aim, Design, Effect
from projections.games.wartide.effects.abilities import units_meant
from projections.games.wartide.effects.board import find_field
from projections.games.wartide.effects.fields import is_supported
from projections.games.wartide.effects.targets import allowed, candidates, destinations
from projections.games.wartide.effects.units import attack_with, stat, units_on
from projections.games.wartide.state import Target, Unit, allied
from projections.games.wartide.strategy.outlook import Outlook

#: What a spent resource and a spent card are worth.
_RESOURCE = 0.5
_CARD = 0.4
#: Above this a play comes before the activations, and above 0 before the end of the turn.
BEFORE_ACTIVATIONS = 3.0
_UNIT_FIRST = 1.0
_FARM_FIRST = 5.0
_GEAR_FIRST = 0.3
_PER_STAT = 0.06
_PER_INCOME = 0.25

_ON_UNIT: Vocabulary[Callable[[Outlook, Effect, Unit], float]] = Vocabulary()


def play_worth(look: Outlook, design: Design) -> float:
    if design.type == "unit":
        printed = design.printed
        might = printed["damage"] + printed["range"] + printed["movement"] + printed["health"]
        return BEFORE_ACTIVATIONS + _UNIT_FIRST + _PER_STAT * might + _PER_INCOME * design.income
    if design.type == "field":
        return _field_play_worth(look, design)
    if design.type == "equipment":
        bearers = [_bearer_worth(look, unit) for unit in look.friends if unit.seat == look.seat]
        return BEFORE_ACTIVATIONS + _GEAR_FIRST if max(bearers, default=0) > 0 else -2.0
    worth = -_CARD - _RESOURCE * design.cost
    for line in design.effects:
        if line.target == "owner":
            worth += _owner_worth(look, line)
        elif line.target == "all_units":
            worth += _units_worth(look, design, line, units_meant(look.state, line, look.seat, 0))
    for aim in design.aims:
        if aim.kind != "destination":
            choices = allowed(candidates(look.state, look.seat, aim))
            worth += max(target_worth(look, design, aim, (), choice) for choice in choices)
    # A bonus for this turn is of use only before the activations.
    return (
        worth + BEFORE_ACTIVATIONS if worth > 0 and any(map(_is_boost, design.effects)) else worth
    )


def target_worth(
    look: Outlook, design: Design, aim: Aim, named: Sequence[Target], option: str | Space
) -> float:
    state, line = look.state, aim.effect
    if line is None:
        return _placement_worth(look, design, option)
    if aim.kind == "announced_event":
        card = state.stack[-1].card
        return 1.5 + state.defs[card.key].cost if card else 0.0
    if isinstance(option, str):
        return _units_worth(look, design, line, [state.units[option]])
    if aim.kind == "destination":
        return _step_worth(look, state.units[str(named[-1])], option)
    if line.effect == "destroy_field":
        return _destruction_worth(look, option)
    return _units_worth(look, design, line, units_meant(state, line, look.seat, option))


def _is_boost(line: Effect) -> bool:
    return line.stat in ("damage", "range", "movement") and line.duration == "turn" and line.n > 0


def _units_worth(look: Outlook, design: Design, line: Effect, units: Sequence[Unit]) -> float:
    """What a line does to these units, with the lines that follow it on the same ones."""
    later = design.effects[design.effects.index(line) + 1 :]
    lines = [line, *takewhile(lambda other: other.target == "same", later)]
    boosts = {each.stat: each.n for each in lines if _is_boost(each)}
    others = [each for each in lines if not _is_boost(each)]
    worth = 0.0
    for unit in units:
        worth += sum([_ON_UNIT[each.effect](look, each, unit) for each in others])
        if boosts and unit.seat == look.seat == look.state.active and _is_fresh(look, unit):
            worth += look.activation_worth(unit, boosts) - look.activation_worth(unit, {})
    return worth


def _is_fresh(look: Outlook, unit: Unit) -> bool:
    return unit.activated_on != look.state.turn and look.state.phase == "main"


def _field_play_worth(look: Outlook, design: Design) -> float:
    fields = [field for field in look.state.board.values() if field.controller == look.seat]
    if all(field.face_up or field.home for field in fields):
        return -2.0
    if look.front <= 1:
        # With the home in danger, every unit comes first.
        return 0.5
    return BEFORE_ACTIVATIONS + 0.5 + _FARM_FIRST * design.income / design.cost


def _placement_worth(look: Outlook, design: Design, option: str | Space) -> float:
    state = look.state
    if isinstance(option, str):
        return _bearer_worth(look, state.units[option])
    if design.type == "equipment":
        return -1.0
    if design.type == "field":
        field = state.board[option]
        if field.face_up:
            return -20.0 if field.home_bonus else -10.0
        if not design.can_be_home and any(e.target.startswith("units_") for e in design.effects):
            # It works on the units around it, so it belongs on the way to the home.
            return -abs(look.to_home[option] - 1) - 0.4 * look.to_goal[option]
        return 0.5 * look.to_goal[option] - 0.1 * look.to_home[option]
    distance = state.grid.distance[option]
    reach = design.printed["movement"] + design.printed["range"]
    within_reach = sum(distance[space] <= reach for space in look.enemy_spaces)
    return 0.4 * within_reach - 0.5 * look.to_goal[option]


def _bearer_worth(look: Outlook, unit: Unit) -> float:
    """Equipment does most on a sturdy unit that has yet to act."""
    return _is_fresh(look, unit) + 0.2 * look.health_left(unit) - 0.1 * len(unit.gear) - 0.5


def _owner_worth(look: Outlook, line: Effect) -> float:
    if line.effect == "gain":
        return 2 * _RESOURCE * line.n
    state, player = look.state, look.state.players[look.seat]
    if line.effect == "recover":
        fallen = sum([state.defs[card.key].type == "unit" for card in player.discard.cards])
        return 3 * _CARD * min(line.n, fallen)
    if line.effect == "mill":
        left = len(state.players[(look.seat + 1) % state.seats].deck.cards)
        return min(line.n, left) * (0.2 + 8 / (left + 1))
    return 2 * _CARD * line.n if len(player.deck.cards) > line.n + 4 else -10.0


def _destruction_worth(look: Outlook, space: Space) -> float:
    worth = 0.0
    for unit in units_on(look.state, space):
        if allied(look.seat, unit.seat):
            worth -= look.unit_worth(unit)
        else:
            worth += look.harm_worth(unit, 1, 1)
    field = look.state.board[space]
    if not field.home:
        is_ours = allied(look.seat, field.controller)
        worth += (-0.5 if is_ours else 0.3) * look.field_worth(space)
    return worth


def _threat_to(look: Outlook, unit: Unit) -> tuple[Unit, int, int] | None:
    """The attacker, damage and range of an announced attack that would now hit this unit."""
    state = look.state
    item = state.stack[-1] if state.stack else None
    if item is None or item.window.kind != "attack" or item.targets[0] != unit.card.id:
        return None
    attacker = state.units.get(item.unit)
    attack = attack_with(state, attacker, item.source) if attacker else None
    if attacker is None or attack is None:
        return None
    is_in_range = state.grid.distance[attacker.space][unit.space] <= attack.range
    damage = attack.damage - stat(state, unit, "armour")
    return (attacker, damage, attack.range) if is_in_range else None


def _step_worth(look: Outlook, unit: Unit, to: Space) -> float:
    """What a move by an effect gains: a dodge, a foiled capture, or a better post."""
    state = look.state
    if not allied(look.seat, unit.seat):
        gained = look.to_home[to] - look.to_home[unit.space]
        lands_on_capture = is_supported(state, unit.seat, to)
        return (
            _ousting_worth(look, unit, to) + 0.3 * gained - lands_on_capture * look.field_worth(to)
        )
    if state.stack:
        return _reacting_step_worth(look, unit, to)
    if unit.activated_on != state.turn:
        # Its own move comes first, and shows whether a further one is needed.
        return 0.0
    return look.post_worth(unit, to) - look.post_worth(unit, unit.space)


def _ousting_worth(look: Outlook, enemy: Unit, to: Space | None) -> float:
    """What is gained if an enemy goes to another field, or with None leaves the board."""
    state = look.state
    if look.seat == state.active:
        return look.harm_worth(enemy, 1, 1) - look.unit_worth(enemy)
    top = state.stack[-1]
    if top.window.kind == "capture" and look.enemy_spaces.count(enemy.space) == 1:
        return look.field_worth(enemy.space) * (state.board[enemy.space].origin in top.targets)
    for friend in look.friends if top.unit == enemy.card.id else ():
        threat = _threat_to(look, friend)
        if threat and (to is None or state.grid.distance[to][friend.space] > threat[2]):
            return look.unit_worth(friend) * min(1, threat[1] / look.health_left(friend))
    return 0.0


def _reacting_step_worth(look: Outlook, unit: Unit, to: Space) -> float:
    state = look.state
    bottom, distance = state.stack[0], state.grid.distance
    if (threat := _threat_to(look, unit)) is not None:
        attacker, damage, reach = threat
        if distance[attacker.space][to] > reach and damage >= look.health_left(unit):
            return (
                look.unit_worth(unit)
                + look.post_worth(unit, to)
                - look.post_worth(unit, unit.space)
            )
    elif bottom.window.kind == "capture" and not allied(look.seat, bottom.seat):
        field = find_field(state, int(bottom.targets[0]))
        if field and field.space == to and all(friend.space != to for friend in look.friends):
            return look.field_worth(to)
    elif bottom.window.kind == "attack" and bottom.unit == unit.card.id:
        return _pursuit_worth(look, unit, to)
    return 0.0


def _pursuit_worth(look: Outlook, unit: Unit, to: Space) -> float:
    """Following a target that is stepping out of range (WT-38)."""
    state = look.state
    bottom, top = state.stack[0], state.stack[-1]
    target = state.units.get(str(bottom.targets[0]))
    attack = attack_with(state, unit, bottom.source)
    if not target or not attack or len(top.targets) != 2 or top.targets[0] != target.card.id:
        return 0.0
    refuge = find_field(state, top.targets[1]) if isinstance(top.targets[1], int) else None
    if refuge is None:
        return 0.0
    distance = state.grid.distance[refuge.space]
    if distance[to] <= attack.range < distance[unit.space]:
        return look.harm_worth(target, attack.damage, look.health_left(target))
    return 0.0


@_ON_UNIT.word("damage")
def _damage_worth(look: Outlook, line: Effect, unit: Unit) -> float:
    health = look.health_left(unit)
    if allied(look.seat, unit.seat):
        return -look.unit_worth(unit) * (1 if line.n >= health else 0.4 * line.n / health)
    worth = look.harm_worth(unit, line.n, health)
    # Killing a unit in the act also foils its move or attack.
    return worth + 1.0 if line.n >= health and unit.card.id == look.state.acting else worth


@_ON_UNIT.word("heal")
def _heal_worth(look: Outlook, line: Effect, unit: Unit) -> float:
    worth = 0.7 * min(line.n, unit.damage_taken)
    return worth if allied(look.seat, unit.seat) else -worth


@_ON_UNIT.word("modify")
def _modify_worth(look: Outlook, line: Effect, unit: Unit) -> float:
    is_friend, health = allied(look.seat, unit.seat), look.health_left(unit)
    if line.stat == "health" and line.n < 0 and not is_friend:
        return look.harm_worth(unit, -line.n, health) * (
            line.duration != "turn" or health <= -line.n
        )
    if line.duration == "lasting":
        return (0.6 + 0.05 * health) * (line.n if is_friend else -line.n)
    threat = _threat_to(look, unit) if is_friend else None
    if threat is None or not health <= threat[1] < health + line.n:
        return 0.0
    if line.stat == "armour":
        return look.unit_worth(unit)
    # The damage outlasts the bonus, so all it buys is to contest a field until the turn ends.
    is_contesting = line.stat == "health" and unit.space in look.enemy_spaces
    return 0.7 * look.field_worth(unit.space) * is_contesting


@_ON_UNIT.word("ready")
def _ready_worth(look: Outlook, line: Effect, unit: Unit) -> float:
    state = look.state
    if unit.seat != look.seat or state.phase != "main" or state.stack or _is_fresh(look, unit):
        return 0.0
    return look.activation_worth(unit, {}) - look.post_worth(unit, unit.space)


@_ON_UNIT.word("recall")
def _recall_worth(look: Outlook, line: Effect, unit: Unit) -> float:
    if not allied(look.seat, unit.seat):
        return 0.6 * look.unit_worth(unit) + _ousting_worth(look, unit, None)
    threat = _threat_to(look, unit)
    return 1.5 if threat and threat[1] >= look.health_left(unit) else -2.0


@_ON_UNIT.word("move")
def _move_worth(look: Outlook, line: Effect, unit: Unit) -> float:
    spaces = allowed(destinations(look.state, unit, line.n).open)
    return max(_step_worth(look, unit, int(space)) for space in spaces)
