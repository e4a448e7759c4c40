"""The active player's legal actions at each step, and what each one does."""

from collections.abc import Callable
from typing import TypeVar

from projections.games.dolven import combat, combos, turns
from projections.games.dolven.effects import enter_play, settle
from projections.games.dolven.state import Mercenary, Player, State
from projections.games.kit.effects import Vocabulary
from projections.games.kit.state import Action
from projections.games.kit.zones import Card, move, take

T = TypeVar("T")

#: By step.
OFFERS: Vocabulary[Callable[[State, Player], list[Action]]] = Vocabulary()
#: By action type.
MOVES: Vocabulary[Callable[[State, Player, Action], None]] = Vocabulary()


def found(named: T | None) -> T:
    """What a listed action names, which is always there."""
    if named is None:
        raise LookupError("The action is not one of those listed.")
    return named


@OFFERS.word("discard")
def _offer_discards(state: State, player: Player) -> list[Action]:
    return [{"type": "discard", "card": card.id} for card in player.hand.cards]


@OFFERS.word("deployment")
def _offer_plays(state: State, player: Player) -> list[Action]:
    actions: list[Action] = []
    if mana := player.available:
        for card in player.hand.cards:
            definition = state.defs[card.key]
            if definition.cost > mana:
                continue
            if definition.type == "mercenary":
                actions.append({"type": "deploy", "card": card.id})
            elif player.battlefield:
                actions.append({"type": "cast", "card": card.id})
    for kind in combos.open_kinds(state, player):
        actions.append({"type": "announce_combo", "kind": kind})
    actions.append({"type": "end_deployment"})
    return actions


@OFFERS.word("choose_host")
def _offer_hosts(state: State, player: Player) -> list[Action]:
    return [{"type": "choose_host", "mercenary": host.card.id} for host in player.battlefield]


@OFFERS.word("pick_combo_card")
def _offer_picks(state: State, player: Player) -> list[Action]:
    cards = combos.pickable_cards(state, player)
    return [{"type": "pick_combo_card", "card": card.id} for card in cards]


@OFFERS.word("combat")
def _offer_attacks(state: State, player: Player) -> list[Action]:
    kind = "choose_attacker" if state.players[1 - state.active].battlefield else "attack_life"
    actions: list[Action] = [
        {"type": kind, "mercenary": mercenary.card.id}
        for mercenary in player.battlefield
        if mercenary.is_ready(state.turn)
    ]
    actions.append({"type": "end_turn"})
    return actions


@OFFERS.word("choose_defender")
def _offer_defenders(state: State, player: Player) -> list[Action]:
    rivals = state.players[1 - state.active].battlefield
    return [{"type": "choose_defender", "mercenary": rival.card.id} for rival in rivals]


@MOVES.word("discard")
def _discard(state: State, player: Player, action: Action) -> None:
    card = found(player.hand.find(action["card"]))
    move(state, card, player.hand, player.discard)
    state.emit("discarded", seat=state.active, card=card.key, id=card.id)
    settle(state)


def _pay_for(state: State, player: Player, card_id: str, fact: str) -> Card:
    card = take(state, player.hand, found(player.hand.find(card_id)))
    cost = state.defs[card.key].cost
    player.available -= cost
    player.committed += cost
    state.emit(fact, seat=state.active, card=card.key, id=card.id, cost=cost)
    return card


@MOVES.word("deploy")
def _deploy(state: State, player: Player, action: Action) -> None:
    card = _pay_for(state, player, action["card"], "deployed")
    mercenary = Mercenary(card, state.defs[card.key].rune_power, played_on=state.turn)
    player.battlefield.append(mercenary)
    enter_play(state, card, mercenary)
    settle(state)


@MOVES.word("cast")
def _cast(state: State, player: Player, action: Action) -> None:
    state.casting = _pay_for(state, player, action["card"], "cast")
    state.step = "choose_host"


@MOVES.word("choose_host")
def _choose_host(state: State, player: Player, action: Action) -> None:
    spell, state.casting = found(state.casting), None
    host = found(player.mercenary(action["mercenary"]))
    host.spells.append(spell)
    named_host = {"card": host.card.key, "id": host.card.id}
    state.emit("attached", seat=state.active, card=spell.key, id=spell.id, host=named_host)
    enter_play(state, spell, host)
    settle(state)


@MOVES.word("announce_combo")
def _announce_combo(state: State, player: Player, action: Action) -> None:
    combos.announce(state, action["kind"])


@MOVES.word("pick_combo_card")
def _pick_combo_card(state: State, player: Player, action: Action) -> None:
    combos.pick(state, player, found(player.card(action["card"])))


@MOVES.word("end_deployment")
def _end_deployment(state: State, player: Player, action: Action) -> None:
    state.phase = state.step = "combat"
    state.emit("deployment_ended", seat=state.active)


@MOVES.word("choose_attacker")
def _choose_attacker(state: State, player: Player, action: Action) -> None:
    card = found(player.mercenary(action["mercenary"])).card
    state.attacker = card.id
    state.step = "choose_defender"
    state.emit("attacker_chosen", seat=state.active, card=card.key, id=card.id)


@MOVES.word("choose_defender")
def _choose_defender(state: State, player: Player, action: Action) -> None:
    attacker, state.attacker = found(player.mercenary(state.attacker)), None
    defender = found(state.players[1 - state.active].mercenary(action["mercenary"]))
    combat.challenge(state, attacker, defender)


@MOVES.word("attack_life")
def _attack_life(state: State, player: Player, action: Action) -> None:
    combat.attack_life(state, found(player.mercenary(action["mercenary"])))


@MOVES.word("end_turn")
def _end_turn(state: State, player: Player, action: Action) -> None:
    turns.end_turn(state)
