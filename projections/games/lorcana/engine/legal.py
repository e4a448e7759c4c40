"""The legal answers to each question."""

from collections.abc import Callable

from projections.games.kit.effects import Vocabulary
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat
from projections.games.lorcana.cards import FLAGS, RECKLESS
from projections.games.lorcana.engine import playing, tasks
from projections.games.lorcana.engine.challenges import can_challenge, defenders, within_reach
from projections.games.lorcana.engine.choices import candidates, is_possible, may_move_free
from projections.games.lorcana.engine.lasting import rules_on
from projections.games.lorcana.engine.queries import holds, select
from projections.games.lorcana.engine.triggers import abilities_of, once_mark
from projections.games.lorcana.state import (
    GATEWAY,
    MOST_TURN_ACTIONS,
    Piece,
    Player,
    Scope,
    State,
    listed_card,
)
from projections.games.lorcana.vocabulary import Ability

ANSWERS: Vocabulary[Callable[[State, Seat], list[Action]]] = Vocabulary()
NO_QUEST = FLAGS["quest"] | RECKLESS
MUST_QUEST = FLAGS["skip_questing"]


def may_ink(state: State, seat: Seat) -> bool:
    """LC-21"""
    if not state.inked:
        return True
    return state.has_player_rules and state.inked <= sum(
        rule.amount for rule in rules_on(state, seat, "extra_ink")
    )


def move_cost(state: State, piece: Piece, location: Piece) -> int:
    cost = state.defs[location.key].move_cost
    for rule in rules_on(state, piece.owner, "move_discount"):
        effect = rule.effect
        if piece in select(state, rule.scope, effect.target) and (
            effect.to is None or location in select(state, rule.scope, effect.to)
        ):
            cost -= rule.amount
    return max(cost, 0)


def can_move_to(state: State, piece: Piece, location: Piece) -> bool:
    """LC-53, LC-G12"""
    if piece.at == location.id or piece.flags & FLAGS["move"]:
        return False
    if cost := move_cost(state, piece, location):
        return cost <= state.players[piece.owner].ready_ink
    return may_move_free(state, piece, location)


def can_activate(state: State, piece: Piece, index: int, ability: Ability) -> bool:
    """LC-27, LC-42"""
    cost = ability.cost
    if ability.trigger != "activated" or cost.ink > state.players[piece.owner].ready_ink:
        return False
    if cost.exert and (piece.exerted or piece.drying or piece.type == "location"):
        return False
    if ability.once_per_turn and once_mark(piece.id, index) in state.used:
        return False
    if not cost.also and ability.condition is None:
        return True
    scope = Scope(piece.owner, piece.ref())
    spent = piece.id if cost.exert or cost.banish_self else ""
    return holds(state, scope, ability.condition) and all(
        is_possible(state, scope, part, besides=spent if part.do == "exert" else "")
        for part in cost.also
    )


def _inks(state: State, player: Player) -> list[Action]:
    defs = state.defs
    if state.has_player_rules and rules_on(state, state.active, "ink_anything"):
        return [{"type": "ink", "card": card.id} for card in player.hand.cards]
    return [
        {"type": "ink", "card": card.id} for card in player.hand.cards if defs[card.key].inkable
    ]


def _plays(state: State, seat: Seat, player: Player) -> list[Action]:
    defs, ink, has_rules = state.defs, player.ready_ink, state.has_player_rules
    plays: list[Action] = []
    for card in player.hand.cards:
        definition = defs[card.key]
        if (definition.cost <= ink and not has_rules) or (
            (has_rules or definition.traits.special_cost) and playing.can_play(state, seat, card)
        ):
            plays.append({"type": "play", "card": card.id})
    return plays


def _moves(state: State, player: Player, locations: list[Piece]) -> list[Action]:
    if not state.has_player_rules:
        locations = [to for to in locations if state.defs[to.key].move_cost <= player.ready_ink]
    if not locations:
        return []
    return [
        {"type": "move", "character": piece.id}
        for piece in player.play
        if piece.type == "character" and any(can_move_to(state, piece, to) for to in locations)
    ]


def _activations(state: State, piece: Piece) -> list[Action]:
    return [
        {"type": "activate", "card": piece.id, "ability": index}
        for index, ability in enumerate(abilities_of(state, piece))
        if can_activate(state, piece, index, ability)
    ]


@ANSWERS.word("main")
def _main(state: State, seat: Seat) -> list[Action]:
    if state.turn_actions >= MOST_TURN_ACTIONS:
        return [{"type": "end_turn"}]
    player, defs = state.players[seat], state.defs
    actions = _inks(state, player) if state.mode != GATEWAY and may_ink(state, seat) else []
    actions += _plays(state, seat, player)
    rivals = state.players[1 - seat].play
    any_exposed = bool([rival for rival in rivals if rival.exerted or rival.type == "location"])
    locations = []
    must_act = 0
    for piece in player.play:
        if piece.type == "location":
            locations.append(piece)
        elif piece.type == "character" and not piece.exerted:
            if not (piece.drying or piece.flags & NO_QUEST):
                actions.append({"type": "quest", "character": piece.id})
                must_act |= piece.flags & MUST_QUEST
            if (any_exposed or piece.reach) and can_challenge(piece) and within_reach(state, piece):
                actions.append({"type": "challenge", "character": piece.id})
                must_act |= piece.flags & RECKLESS
        if piece.granted or defs[piece.key].traits.activated:
            actions += _activations(state, piece)
    if locations:
        actions += _moves(state, player, locations)
    if not must_act:
        actions.append({"type": "end_turn"})
    return actions


@ANSWERS.word("mulligan")
def _mulligan(state: State, seat: Seat) -> list[Action]:
    cards = state.players[seat].hand.cards
    return [*({"type": "set_aside", "card": card.id} for card in cards), {"type": "keep_hand"}]


@ANSWERS.word("ink")
def _ink(state: State, seat: Seat) -> list[Action]:
    return [*_inks(state, state.players[seat]), {"type": "skip_ink"}]


@ANSWERS.word("payment")
def _payment(state: State, seat: Seat) -> list[Action]:
    return playing.payments(state, seat, listed_card(state.players[seat].playing, state.held))


def spare_singers(state: State, seat: Seat) -> list[Piece]:
    play = state.players[seat].play
    return [piece for piece in play if playing.can_sing(piece) and piece.id not in state.singers]


def song_is_paid(state: State, seat: Seat) -> bool:
    song = state.defs[listed_card(state.players[seat].playing, state.held).key]
    voices = [playing.voice(state, state.in_play(singer)) for singer in state.singers]
    return voices[0] >= song.cost or sum(voices) >= song.traits.values["Sing Together"]


@ANSWERS.word("singers")
def _singers(state: State, seat: Seat) -> list[Action]:
    more: list[Action] = [
        {"type": "sing_with", "character": piece.id} for piece in spare_singers(state, seat)
    ]
    return [*more, {"type": "decline"}] if song_is_paid(state, seat) else more


@ANSWERS.word("enter")
def _enter(state: State, seat: Seat) -> list[Action]:
    return [{"type": "enter", "exerted": False}, {"type": "enter", "exerted": True}]


@ANSWERS.word("defender")
def _defender(state: State, seat: Seat) -> list[Action]:
    rivals = defenders(state, state.in_play(state.held))
    return [{"type": "choose_defender", "card": rival.id} for rival in rivals]


@ANSWERS.word("location")
def _location(state: State, seat: Seat) -> list[Action]:
    mover = state.in_play(state.held)
    return [
        {"type": "choose_location", "location": piece.id}
        for piece in state.players[seat].play
        if piece.type == "location" and can_move_to(state, mover, piece)
    ]


@ANSWERS.word("trigger")
def _trigger(state: State, seat: Seat) -> list[Action]:
    return [
        {"type": "resolve_trigger", "entry": task.id} for task in state.bag if task.seat == seat
    ]


@ANSWERS.word("may")
def _may(state: State, seat: Seat) -> list[Action]:
    task = state.tasks[-1]
    first = task.steps[-1].effect.effects[0]
    if first.do in ("pay", "pay_ink") and not is_possible(state, task.scope, first):
        return [{"type": "decline"}]
    return [{"type": "accept"}, {"type": "decline"}]


@ANSWERS.word("option")
def _option(state: State, seat: Seat) -> list[Action]:
    offered = tasks.options(state, state.tasks[-1])
    return [{"type": "choose_option", "option": index} for index in offered] or [
        {"type": "decline"}
    ]


@ANSWERS.word("player")
def _player(state: State, seat: Seat) -> list[Action]:
    return [{"type": "choose_player", "seat": chosen} for chosen in (0, 1)]


@ANSWERS.word("target")
@ANSWERS.word("card")
def _pick(state: State, seat: Seat) -> list[Action]:
    task = state.tasks[-1]
    step = task.steps[-1]
    kind = f"choose_{state.question}"
    picks: list[Action] = [
        {"type": kind, "card": piece.id} for piece in candidates(state, task.scope, step)
    ]
    if not picks or (step.effect.target.up_to and step.phase == "target"):
        picks.append({"type": "decline"})
    return picks


@ANSWERS.word("amount")
def _amount(state: State, seat: Seat) -> list[Action]:
    task = state.tasks[-1]
    _, most = tasks.counters_on_offer(state, task, task.steps[-1])
    return [{"type": "choose_amount", "amount": amount} for amount in range(most, -1, -1)]


@ANSWERS.word("name")
def _name(state: State, seat: Seat) -> list[Action]:
    """The names among the player's unseen cards, which they can work out from their deck list."""
    player = state.players[seat]
    unseen = player.deck.cards + player.inkwell.cards + player.looked_at.cards
    names = sorted({state.defs[card.key].name for card in unseen})
    return [{"type": "name_card", "name": name} for name in names] or [{"type": "decline"}]
