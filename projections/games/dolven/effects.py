"""What effects do: buffs, triggers, and the queue of draws, mana and life."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from projections.games.dolven.cards import Effect, Trigger
from projections.games.dolven.state import FULL_LIFE, HAND_LIMIT, Due, Mercenary, State
from projections.games.kit.effects import Vocabulary
from projections.games.kit.state import Result
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card, draw

#: A mercenary's part in an attack. A direct attack also counts as attacking.
Role: TypeAlias = Literal["attacking", "defending", "direct_attack"]


def holds(
    state: State,
    effect: Effect,
    bearer: Mercenary,
    role: Role | None = None,
    rival: Mercenary | None = None,
) -> bool:
    """Whether the condition is met for the mercenary that has the effect, or hosts it."""
    match effect.condition:
        case None:
            return True
        case "host_suit":
            return state.defs[bearer.card.key].suit == effect.suit
        case "versus_suit":
            return rival is not None and state.defs[rival.card.key].suit == effect.suit
        case "attacking":
            return role in ("attacking", "direct_attack")
        case _:
            return role == effect.condition


def power_in_attack(
    state: State, mercenary: Mercenary, role: Role, rival: Mercenary | None = None
) -> int:
    """DV-24."""
    buffs = state.defs[mercenary.card.key].combat_buffs
    for spell in mercenary.spells:
        buffs += state.defs[spell.key].combat_buffs
    power = mercenary.power
    for buff in buffs:
        if holds(state, buff, mercenary, role, rival):
            power += buff.amount
    return power


def unconditional_power(state: State, mercenary: Mercenary) -> int:
    """What the tie-break counts (DV-G22)."""
    return state.defs[mercenary.card.key].rune_power + sum(
        effect.amount
        for card in (mercenary.card, *mercenary.spells)
        for effect in state.defs[card.key].effects
        if effect.effect == "power" and effect.condition is None
    )


def enter_play(state: State, card: Card, bearer: Mercenary) -> None:
    """Apply the lasting buffs of the active player's new card, and queue its `on_play`."""
    for effect in state.defs[card.key].effects:
        if holds(state, effect, bearer):
            if effect.trigger == "static":
                bearer.power += effect.amount
            elif effect.trigger == "on_play":
                _queue(state, effect, state.active, card)


def fire(
    state: State, trigger: Trigger, seat: Seat, bearer: Mercenary, role: Role, rival: Mercenary
) -> None:
    """Queue one side's effects after a challenge, oldest card first (DV-G20)."""
    for card in (bearer.card, *bearer.spells):
        for effect in state.defs[card.key].effects:
            if effect.trigger == trigger and holds(state, effect, bearer, role, rival):
                _queue(state, effect, seat, card)


def _queue(state: State, effect: Effect, owner: Seat, source: Card) -> None:
    seat = owner if effect.target == "owner" else 1 - owner
    state.due.append(Due(effect.effect, seat, effect.amount, source.key))


def settle(state: State) -> None:
    """Resolve all that is due and open the next decision, which may be a discard for a draw."""
    queue = state.due
    while queue and state.result is None:
        due = queue[0]
        if due.source is not None:
            state.emit("effect", seat=due.seat, card=due.source, effect=due.verb, amount=due.amount)
            due.source = None
        if due.verb != "draw":
            _CHANGES[due.verb](state, due.seat, due.amount)
        elif not _draw_cards(state, due):
            state.step = "discard"
            return
        del queue[0]
    queue.clear()
    if state.phase == "draw":
        state.phase = "deployment"
    state.step = state.phase


def _draw_cards(state: State, due: Due) -> bool:
    """Draw singly (DV-G6, DV-G7). False if the hand must make room first."""
    player = state.players[due.seat]
    while due.amount:
        if not player.deck.cards:
            state.emit("draw_skipped", seat=due.seat)
            break
        if len(player.hand.cards) == HAND_LIMIT:
            return False
        draw(state, player.deck, player.hand)
        due.amount -= 1
    return True


_CHANGES: Vocabulary[Callable[[State, Seat, int], None]] = Vocabulary()


@_CHANGES.word("gain_mana")
def _gain_mana(state: State, seat: Seat, amount: int) -> None:
    player = state.players[seat]
    gained = min(amount, player.pool)
    player.available += gained
    state.emit("gained_mana", seat=seat, amount=gained, available=player.available)


@_CHANGES.word("gain_life")
def _gain_life(state: State, seat: Seat, amount: int) -> None:
    player = state.players[seat]
    gained = min(amount, FULL_LIFE - player.life)
    player.life += gained
    state.emit("gained_life", seat=seat, amount=gained, life=player.life)


@_CHANGES.word("lose_life")
def lose_life(state: State, seat: Seat, amount: int) -> None:
    player = state.players[seat]
    lost = min(amount, player.life)
    player.life -= lost
    state.emit("lost_life", seat=seat, amount=lost, life=player.life)
    if not player.life:
        state.result = Result([1 - seat], "life")
