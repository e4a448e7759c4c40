"""What cards do: conditions, buffs, triggers, and the queue in which their effects resolve."""

from typing import Literal, NamedTuple, TypeAlias

from projections.games.dolven.cards import MOST_PER, WOUNDED_AT, Effect, Kind, Trigger
from projections.games.dolven.state import FULL_LIFE, HAND_LIMIT, Due, Mercenary, Player, State
from projections.games.kit.state import Result
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card, draw, move, put

#: A mercenary's part in an attack, or the kind of combo that triggered it.
Role: TypeAlias = Literal["attacking", "defending", "direct_attack", Kind] | None


class Scene(NamedTuple):
    """Where an effect is judged. The bearer is the mercenary that has it, or hosts it."""

    seat: Seat
    bearer: Mercenary
    role: Role = None
    rival: Mercenary | None = None


def _amount(state: State, effect: Effect, scene: Scene) -> int:
    """What an effect comes to here: 0 if its condition is not met."""
    seat, bearer, role, rival = scene
    player, rivals = state.players[seat], state.players[1 - seat].battlefield
    allies = len(player.battlefield) - (bearer in player.battlefield)
    own = state.defs[bearer.card.key]
    match effect.condition:
        case "attacking":
            holds = role in ("attacking", "direct_attack")
        case "host_suit":
            holds = own.suit == effect.suit
        case "versus_suit":
            holds = rival is not None and state.defs[rival.card.key].suit == effect.suit
        case "versus_stronger":
            holds = rival is not None and state.defs[rival.card.key].rune_power > own.rune_power
        case "versus_enchanted":
            holds = rival is not None and bool(rival.spells)
        case "alone":
            holds = not allies
        case "outnumbered":
            holds = len(rivals) > len(player.battlefield)
        case "wounded":
            holds = player.life <= WOUNDED_AT
        case "empty_deck":
            holds = not player.deck.cards
        case condition:
            holds = condition in (None, role)
    if holds and effect.per:
        counts = {"ally": allies, "rival": len(rivals), "spell": len(bearer.spells)}
        return effect.amount * min(MOST_PER, counts[effect.per])
    return effect.amount * holds


def power_of(
    state: State, seat: Seat, bearer: Mercenary, role: Role = None, rival: Mercenary | None = None
) -> int:
    """Effective power (DV-24). With no role, it is the power outside an attack."""
    power = bearer.power
    if "varying" in bearer.traits:
        for card in (bearer.card, *bearer.spells):
            for buff in state.defs[card.key].varying_buffs:
                power += _amount(state, buff, Scene(seat, bearer, role, rival))
    return power


def fire(state: State, trigger: Trigger, scene: Scene, only: list[Card] | None = None) -> None:
    """Queue the effects of a mercenary and its spells, oldest card first (DV-G20)."""
    for card in only or (scene.bearer.card, *scene.bearer.spells):
        for effect in state.defs[card.key].effects:
            if effect.trigger == trigger and (amount := _amount(state, effect, scene)):
                source: str | None = card.key
                for seat, target in _targets(state, effect, scene):
                    state.due.append(Due(effect.effect, seat, amount, source, target))
                    source = None


def fire_all(state: State, trigger: Trigger, seat: Seat, role: Role = None) -> None:
    for mercenary in state.players[seat].battlefield:
        if trigger in mercenary.traits:
            fire(state, trigger, Scene(seat, mercenary, role))


def _targets(state: State, effect: Effect, scene: Scene) -> list[tuple[Seat, str | None]]:
    """Each side affected, with the id of the mercenary if the effect is on one."""
    seat, target = scene.seat, effect.target
    if target in ("owner", "opponent"):
        return [(seat if target == "owner" else 1 - seat, None)]
    if effect.effect == "grow":
        own = state.players[seat].battlefield
        return [(seat, m.card.id) for m in own if (m is scene.bearer) != (target == "allies")]
    rivals = [m for m in state.players[1 - seat].battlefield if "warded" not in m.traits]
    if effect.effect == "dispel":
        rivals = [m for m in rivals if m.spells]
    if target == "strongest":
        rivals = sorted(rivals, key=lambda m: -power_of(state, 1 - seat, m))[:1]
    return [(1 - seat, m.card.id) for m in rivals if target != "rival" or m is scene.rival]


def settle(state: State) -> None:
    """Resolve all that is due and open the next decision, which may be a discard for a draw."""
    queue = state.due
    while queue and state.result is None:
        due = queue[0]
        if due.source is not None:
            state.emit("effect", seat=due.seat, card=due.source, effect=due.verb, amount=due.amount)
            due.source = None
        player = state.players[due.seat]
        if due.verb != "draw":
            _resolve(state, player, due)
        elif not _draw_cards(state, player, due):
            state.step = "discard"
            return
        del queue[0]
    queue.clear()
    if state.phase == "draw":
        state.phase = "deployment"
    state.step = state.phase


def _draw_cards(state: State, player: Player, due: Due) -> bool:
    """Draw singly (DV-G6, DV-G7). False if the hand must make room first."""
    while due.amount:
        if not player.deck.cards:
            state.emit("draw_skipped", seat=due.seat)
            break
        if len(player.hand.cards) == HAND_LIMIT:
            return False
        draw(state, player.deck, player.hand)
        due.amount -= 1
    return True


def _resolve(state: State, player: Player, due: Due) -> None:
    seat, amount = due.seat, due.amount
    match due.verb:
        case "gain_mana":
            amount = min(amount, player.pool)
            player.available += amount
            if state.facts is not None:
                state.emit("gained_mana", seat=seat, amount=amount, available=player.available)
        case "gain_life":
            amount = min(amount, FULL_LIFE - player.life)
            player.life += amount
            state.emit("gained_life", seat=seat, amount=amount, life=player.life)
        case "lose_life":
            amount = min(amount, player.life)
            player.life -= amount
            state.emit("lost_life", seat=seat, amount=amount, life=player.life)
            if not player.life:
                state.result = Result([1 - seat], "life")
        case "mill":
            for card in player.deck.cards[: -amount - 1 : -1]:
                move(state, card, player.deck, player.discard)
                state.emit("milled", seat=seat, card=card.key, id=card.id)
        case "dispel":
            host = player.mercenary(due.mercenary)
            for card in host.spells[: -amount - 1 : -1]:
                put(state, player.discard, host.spells.pop())
                state.emit("dispelled", seat=seat, card=card.key, id=card.id)
            state.recount(host)
        case verb:
            target = player.mercenary(due.mercenary)
            amount = amount if verb == "grow" else min(amount, target.power)
            target.growth += amount if verb == "grow" else -amount
            state.recount(target)
            fact = "grew" if verb == "grow" else "weakened"
            state.emit(fact, seat=seat, card=target.card.key, id=target.card.id, amount=amount)
