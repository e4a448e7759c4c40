"""The legal answers to each question."""

from collections.abc import Callable

from projections.games.kit.effects import Vocabulary
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card
from projections.games.lorcana.cards import BOOST, FLAGS, PLAYS_FROM_DISCARD, RECKLESS, RULE_BITS
from projections.games.lorcana.engine import costs, tasks
from projections.games.lorcana.engine.challenges import can_challenge, defenders, within_reach
from projections.games.lorcana.engine.choices import candidates, is_possible, may_move_free
from projections.games.lorcana.engine.lasting import has_lost, is_used_up, once_mark, rules_on
from projections.games.lorcana.engine.queries import holds, select
from projections.games.lorcana.engine.transfers import can_be_played
from projections.games.lorcana.engine.triggers import abilities_of
from projections.games.lorcana.state import (
    GATEWAY,
    MOST_TURN_ACTIONS,
    Lasting,
    Piece,
    Player,
    Scope,
    State,
    listed_card,
)
from projections.games.lorcana.vocabulary import PLAYING_VERBS, Ability, Effect

ANSWERS: Vocabulary[Callable[[State, Seat], list[Action]]] = Vocabulary()
NO_QUEST = FLAGS["quest"] | RECKLESS
MUST_QUEST = FLAGS["skip_questing"]
MUST_CHALLENGE = FLAGS["skip_challenging"] | RECKLESS
NO_ACTIVATING = FLAGS["activate"]


def may_ink(state: State, seat: Seat) -> bool:
    """LC-21"""
    if not state.inked:
        return True
    return state.inked <= sum(rule.amount for rule in rules_on(state, seat, "extra_ink"))


def move_discounts(state: State, piece: Piece, location: Piece) -> list[Lasting]:
    """One that can be used only so often is saved while the move is free without it."""
    rules = [
        rule
        for rule in rules_on(state, piece.owner, "move_discount")
        if piece in select(state, rule.scope, rule.effect.target)
        if rule.effect.to is None or location in select(state, rule.scope, rule.effect.to)
    ]
    lasting = [rule for rule in rules if not rule.mark]
    is_free = sum(rule.amount for rule in lasting) >= state.defs[location.key].move_cost
    return lasting if is_free else rules


def move_cost(state: State, piece: Piece, location: Piece) -> int:
    cost = state.defs[location.key].move_cost
    if state.rule_bits:
        cost -= sum(rule.amount for rule in move_discounts(state, piece, location))
    return max(cost, 0)


def can_quest(piece: Piece, player: Player) -> bool:
    """LC-29, of a ready character."""
    if piece.flags & NO_QUEST or piece.quest_toll > player.ready_ink:
        return False
    return not piece.drying or bool(piece.flags & FLAGS["quest_drying"])


def can_boost(state: State, piece: Piece) -> bool:
    """LC-77"""
    if piece.boost > state.players[piece.owner].ready_ink or piece.flags & NO_ACTIVATING:
        return False
    return once_mark(piece.id, "boost") not in state.used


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
    if piece.flags & NO_ACTIVATING or has_lost(piece, ability):
        return False
    if ability.uses_per_turn and is_used_up(state, ability, once_mark(piece.id, index)):
        return False
    if not cost.also and ability.condition is None:
        return True
    scope = Scope(piece.owner, piece.ref())
    spent = piece.id if cost.exert or cost.banish_self else ""
    return holds(state, scope, ability.condition) and all(
        is_possible(state, scope, part, besides=spent if part.do == "exert" else "")
        for part in cost.also
        if part.target.kind != "it" or state.rules == 1
    )


def _inks(state: State, player: Player) -> list[Action]:
    defs, seat = state.defs, state.active
    takes_any = state.rule_bits and rules_on(state, seat, "ink_anything")
    ids = [card.id for card in player.hand.cards if takes_any or defs[card.key].inkable]
    if state.rule_bits & RULE_BITS["ink_from"]:
        ids += [p.id for p in costs.permitted(state, seat, "ink_from") if defs[p.key].inkable]
    return [{"type": "ink", "card": card_id} for card_id in ids]


def _plays(state: State, seat: Seat, player: Player) -> list[Action]:
    defs, ink, cards = state.defs, player.ready_ink, player.hand.cards
    has_rules = state.rule_bits and (
        rules_on(state, seat, "discount") or rules_on(state, seat, "forbid_play")
    )
    if state.rule_bits & RULE_BITS["play_from"] or state.watched_in_discard & PLAYS_FROM_DISCARD:
        cards = cards + [Card(p.id, p.key, seat) for p in costs.permitted(state, seat, "play_from")]
    plays: list[Action] = []
    for card in cards:
        definition = defs[card.key]
        traits = definition.traits
        is_plain = not (has_rules or traits.in_hand) and (
            definition.cost <= ink or not traits.special_cost
        )
        if definition.cost <= ink if is_plain else costs.can_play(state, seat, card):
            plays.append({"type": "play", "card": card.id})
    return plays


def _moves(state: State, player: Player, locations: list[Piece]) -> list[Action]:
    if not state.rule_bits:
        locations = [to for to in locations if state.defs[to.key].move_cost <= player.ready_ink]
    if not locations:
        return []
    return [
        {"type": "move", "character": piece.id}
        for piece in player.play
        if piece.type == "character" and any(can_move_to(state, piece, to) for to in locations)
    ]


def _activations(state: State, piece: Piece) -> list[Action]:
    actions: list[Action] = [
        {"type": "activate", "card": piece.id, "ability": index}
        for index, ability in enumerate(abilities_of(state, piece))
        if can_activate(state, piece, index, ability)
    ]
    if piece.flags & BOOST and can_boost(state, piece):
        actions.append({"type": "boost", "card": piece.id})
    return actions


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
            if can_quest(piece, player):
                actions.append({"type": "quest", "character": piece.id})
                must_act |= piece.flags & MUST_QUEST and not piece.quest_toll
            has_aim = (any_exposed or piece.reach) and piece.challenge_toll <= player.ready_ink
            if has_aim and can_challenge(piece) and within_reach(state, piece):
                actions.append({"type": "challenge", "character": piece.id})
                must_act |= piece.flags & MUST_CHALLENGE and not piece.challenge_toll
        if piece.granted or piece.flags & BOOST or defs[piece.key].traits.activated:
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
    return costs.payments(state, seat, listed_card(state.players[seat].playing, state.held))


@ANSWERS.word("second_base")
def _second_base(state: State, seat: Seat) -> list[Action]:
    card = listed_card(state.players[seat].playing, state.held)
    others = costs.second_bases(state, card, state.in_play(state.bases[0]))
    more: list[Action] = [{"type": "shift_onto", "character": piece.id} for piece in others]
    return more if state.defs[card.key].shift_pair == "both" else [*more, {"type": "decline"}]


def spare_singers(state: State, seat: Seat) -> list[Piece]:
    play = state.players[seat].play
    return [piece for piece in play if costs.can_sing(piece) and piece.id not in state.singers]


def song_is_paid(state: State, seat: Seat) -> bool:
    song = state.defs[listed_card(state.players[seat].playing, state.held).key]
    voices = [costs.voice(state, state.in_play(singer)) for singer in state.singers]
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


def _can_accept(state: State, scope: Scope, first: Effect) -> bool:
    if first.do in ("pay", "pay_ink"):
        return is_possible(state, scope, first)
    is_named = first.target.kind not in ("chosen", "random") and first.by == "you"
    if first.do in PLAYING_VERBS and is_named and state.rules > 1:
        pieces = select(state, scope, first.target)
        return any(can_be_played(state, scope, first, piece) for piece in pieces)
    return True


@ANSWERS.word("may")
def _may(state: State, seat: Seat) -> list[Action]:
    task = state.tasks[-1]
    if _can_accept(state, task.scope, task.steps[-1].effect.effects[0]):
        return [{"type": "accept"}, {"type": "decline"}]
    return [{"type": "decline"}]


@ANSWERS.word("option")
def _option(state: State, seat: Seat) -> list[Action]:
    offered = tasks.options(state, state.tasks[-1])
    return [{"type": "choose_option", "option": index} for index in offered] or [
        {"type": "decline"}
    ]


@ANSWERS.word("player")
def _player(state: State, seat: Seat) -> list[Action]:
    task = state.tasks[-1]
    step = task.steps[-1]
    taken = task.scope.players if step.phase == "target" else ()
    picks: list[Action] = [{"type": "choose_player", "seat": s} for s in (0, 1) if s not in taken]
    return [*picks, {"type": "decline"}] if step.phase == "target" and step.effect.up_to else picks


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
    _, most = tasks.amount_on_offer(state, task, task.steps[-1])
    return [{"type": "choose_amount", "amount": amount} for amount in range(most, -1, -1)]


@ANSWERS.word("name")
def _name(state: State, seat: Seat) -> list[Action]:
    """Names from the player's own deck list. Rules 1 offered only those of unseen cards."""
    player = state.players[seat]
    cards = player.deck.cards + player.inkwell.cards + player.looked_at.cards
    if state.rules > 1:
        cards += player.hand.cards + player.discard.cards
        cards += [card for p in player.play if p.facedown for card in p.facedown.cards]
    found = [state.defs[card.key] for card in cards]
    others = [name for card in found for name in card.also_named] if state.rules > 1 else []
    names = sorted({card.name for card in found}.union(others))
    return [{"type": "name_card", "name": name} for name in names] or [{"type": "decline"}]
