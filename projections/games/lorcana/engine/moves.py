"""Carrying out each type of listed action."""

from collections.abc import Callable

from projections.games.kit import zones
from projections.games.kit.effects import Vocabulary
from projections.games.kit.state import Action
from projections.games.kit.viewers import NOBODY, Seat
from projections.games.kit.zones import Card
from projections.games.lorcana.cards import SUPPORT
from projections.games.lorcana.engine import (
    board,
    challenges,
    costs,
    flow,
    legal,
    playing,
    shifting,
    stacks,
    tasks,
)
from projections.games.lorcana.engine.choices import candidates
from projections.games.lorcana.engine.lasting import once_mark, use_up
from projections.games.lorcana.engine.queries import holder_of
from projections.games.lorcana.engine.triggers import (
    SUPPORT_ABILITY,
    abilities_of,
    add_to_bag,
    costs_first,
    effects_of,
    fire,
    fire_for_player,
    new_task,
)
from projections.games.lorcana.state import GATEWAY, Ref, Scope, State, listed_card

_MOVES: Vocabulary[Callable[[State, Seat, Action], None]] = Vocabulary()


def play(state: State, seat: Seat, action: Action) -> None:
    if state.question in ("main", "ink"):
        state.turn_actions += state.question == "main"
        flow.new_action(state)
    asked, state.question = state.question, ""
    if action["type"] == "decline":
        _decline(state, seat, asked)
    else:
        _MOVES[action["type"]](state, seat, action)
    flow.run(state)


@_MOVES.word("set_aside")
def _set_aside(state: State, seat: Seat, action: Action) -> None:
    player = state.players[seat]
    card = listed_card(player.hand, action["card"])
    zones.move(state, card, player.hand, player.set_aside)
    state.emit_secret("set_aside", [seat], {"card": card.key}, seat=seat)
    state.ask("mulligan", seat)


@_MOVES.word("keep_hand")
def _keep_hand(state: State, seat: Seat, action: Action) -> None:
    """LC-11, LC-G4"""
    player = state.players[seat]
    count = len(player.set_aside.cards)
    state.emit("kept_hand", seat=seat, replaced=count)
    if count:
        for card in list(player.set_aside.cards):
            zones.move(state, card, player.set_aside, player.deck, shown_to=NOBODY, bottom=True)
        board.draw(state, seat, count)
        zones.shuffle(state, player.deck)
        state.emit("shuffled", seat=seat)
    if seat == state.first:
        state.ask("mulligan", 1 - seat)
    else:
        flow.begin_turn(state, state.first)


def _source_of(state: State, seat: Seat, card_id: str) -> str:
    if state.players[seat].hand.find(card_id):
        return "hand"
    return "under" if holder_of(state, card_id) else "discard"


@_MOVES.word("ink")
def _ink(state: State, seat: Seat, action: Action) -> None:
    source = _source_of(state, seat, action["card"])
    card = playing.take_up(state, seat, action["card"], source)
    state.emit(
        "inked", seat=seat, card=card.key, **({} if source == "hand" else {"source": source})
    )
    state.inked += 1
    if source == "discard":
        board.left_discard(state, card.key, seat)
    board.add_ink(state, seat, card, exerted=False)
    if state.mode == GATEWAY and not legal.may_ink(state, seat):
        state.stage = "main"


@_MOVES.word("skip_ink")
def _skip_ink(state: State, seat: Seat, action: Action) -> None:
    state.emit("skipped_ink", seat=seat)
    state.stage = "main"


@_MOVES.word("play")
def _play(state: State, seat: Seat, action: Action) -> None:
    source = _source_of(state, seat, action["card"])
    playing.ask_payment(
        state, seat, playing.announce(state, seat, action["card"], source, free=False)
    )


def _held_card(state: State, seat: Seat) -> Card:
    return listed_card(state.players[seat].playing, state.held)


@_MOVES.word("pay_ink")
def _pay_ink(state: State, seat: Seat, action: Action) -> None:
    playing.pay_ink(state, seat, _held_card(state, seat))


@_MOVES.word("pay_instead")
def _pay_instead(state: State, seat: Seat, action: Action) -> None:
    card = _held_card(state, seat)
    task = new_task(state, Scope(seat, Ref(card.id, card.key, seat, "playing")), ())
    task.then = "arrive"
    state.tasks.append(costs_first(task, costs.other_price(state, seat, card)))
    state.emit("paid_instead", seat=seat, card=card.key)


@_MOVES.word("shift_onto")
def _shift_onto(state: State, seat: Seat, action: Action) -> None:
    card, base = _held_card(state, seat), state.in_play(action["character"])
    state.bases.append(base.id)
    if len(state.bases) == 1 and costs.second_bases(state, card, base):
        state.report("chose", base, by=seat)
        state.ask("second_base", seat)
    else:
        shifting.pay(state, seat, card)


@_MOVES.word("sing_with")
def _sing_with(state: State, seat: Seat, action: Action) -> None:
    song = _held_card(state, seat)
    state.singers.append(action["character"])
    state.report("sang", state.in_play(action["character"]), song={"card": song.key})
    if "Sing Together" in state.defs[song.key].traits.values and legal.spare_singers(state, seat):
        state.ask("singers", seat)
    else:
        _sing(state, seat)


def _sing(state: State, seat: Seat) -> None:
    card = _held_card(state, seat)
    song = state.new_piece(card.id, card.key, seat, "discard")
    singers = [state.in_play(singer) for singer in state.singers]
    state.singers = []
    for singer in singers:
        board.exert(state, singer)
    for singer in singers:
        fire(state, "on_sing", singer, song)
    fire(state, "on_sung", song)
    playing.arrive(state, seat, card)


@_MOVES.word("enter")
def _enter(state: State, seat: Seat, action: Action) -> None:
    """LC-61"""
    piece = state.in_play(state.held)
    piece.exerted = action["exerted"]
    state.report("stood_guard", piece, exerted=piece.exerted)
    playing.fire_play(state, piece)


@_MOVES.word("quest")
def _quest(state: State, seat: Seat, action: Action) -> None:
    piece = state.in_play(action["character"])
    board.pay_ink(state, seat, piece.quest_toll)
    state.report("quested", piece)
    board.exert(state, piece)
    fire(state, "on_quest", piece)
    board.change_lore(state, seat, max(piece.lore, 0))
    if piece.flags & SUPPORT:
        add_to_bag(state, SUPPORT_ABILITY, Scope(seat, piece.ref()))


@_MOVES.word("challenge")
def _challenge(state: State, seat: Seat, action: Action) -> None:
    state.held = action["character"]
    state.report("challenging", state.in_play(state.held))
    state.ask("defender", seat)


@_MOVES.word("choose_defender")
def _choose_defender(state: State, seat: Seat, action: Action) -> None:
    challenges.declare(state, state.in_play(state.held), state.in_play(action["card"]))


@_MOVES.word("move")
def _move(state: State, seat: Seat, action: Action) -> None:
    state.held = action["character"]
    state.report("moving", state.in_play(state.held))
    state.ask("location", seat)


@_MOVES.word("choose_location")
def _choose_location(state: State, seat: Seat, action: Action) -> None:
    piece, location = state.in_play(state.held), state.in_play(action["location"])
    board.pay_ink(state, seat, legal.move_cost(state, piece, location))
    use_up(state, [rule for rule in legal.move_discounts(state, piece, location) if rule.mark])
    board.move_to(state, piece, location)


@_MOVES.word("activate")
def _activate(state: State, seat: Seat, action: Action) -> None:
    """LC-42"""
    piece = state.in_play(action["card"])
    ability = abilities_of(state, piece)[action["ability"]]
    cost = ability.cost
    state.report("activated", piece, ability=action["ability"])
    task = new_task(state, Scope(seat, piece.ref(), player=seat), effects_of(ability))
    costs_first(task, cost.also).ability = ability
    if state.rules > 1:
        fire(state, "on_activate", piece)
    if ability.uses_per_turn:
        state.used.append(once_mark(piece.id, action["ability"]))
    board.pay_ink(state, seat, cost.ink)
    if cost.exert:
        board.exert(state, piece)
    if cost.banish_self:
        board.banish(state, [piece])
        task.scope.source = Ref(piece.id, piece.key, seat, "discard")
    state.tasks.append(task)


@_MOVES.word("boost")
def _boost(state: State, seat: Seat, action: Action) -> None:
    """LC-77"""
    piece = state.in_play(action["card"])
    state.report("boosted", piece)
    state.used.append(once_mark(piece.id, "boost"))
    board.pay_ink(state, seat, piece.boost)
    stacks.add_from_deck(state, piece, 1, seat)
    fire(state, "on_boost", piece)
    fire(state, "on_activate", piece)


@_MOVES.word("end_turn")
def _end_turn(state: State, seat: Seat, action: Action) -> None:
    state.emit("turn_ended", seat=seat)
    state.stage = "next_turn"
    fire_for_player(state, "turn_end", seat)


@_MOVES.word("resolve_trigger")
def _resolve_trigger(state: State, seat: Seat, action: Action) -> None:
    flow.start_entry(state, next(task for task in state.bag if task.id == action["entry"]))


@_MOVES.word("accept")
def _accept(state: State, seat: Seat, action: Action) -> None:
    task = state.tasks[-1]
    state.emit("accepted", seat=seat, card=task.scope.source.key)
    tasks.replace_step(task, task.steps[-1].effect.effects)


def _decline(state: State, seat: Seat, asked: str) -> None:
    state.emit("declined", seat=seat)
    if asked == "singers":
        _sing(state, seat)
    elif asked == "second_base":
        shifting.pay(state, seat, _held_card(state, seat))
    elif asked == "player":
        state.tasks[-1].steps[-1].wanted = 0
    elif asked in ("target", "card"):
        tasks.stop_picking(state.tasks[-1])
    else:
        tasks.decline_step(state.tasks[-1])


@_MOVES.word("choose_option")
def _choose_option(state: State, seat: Seat, action: Action) -> None:
    task = state.tasks[-1]
    state.emit("chose_option", seat=seat, card=task.scope.source.key, option=action["option"])
    tasks.replace_step(task, (task.steps[-1].effect.effects[action["option"]],))


@_MOVES.word("choose_player")
def _choose_player(state: State, seat: Seat, action: Action) -> None:
    state.emit("chose_player", seat=seat, chosen=action["seat"])
    tasks.pick_player(state.tasks[-1], action["seat"])


@_MOVES.word("choose_target")
@_MOVES.word("choose_card")
def _choose(state: State, seat: Seat, action: Action) -> None:
    task = state.tasks[-1]
    piece = next(p for p in candidates(state, task.scope, task.steps[-1]) if p.id == action["card"])
    if action["type"] == "choose_target":
        state.report("chose", piece, by=seat)
    else:
        state.emit("picked", seat=seat)
    tasks.pick(state, task, piece)


@_MOVES.word("choose_amount")
def _choose_amount(state: State, seat: Seat, action: Action) -> None:
    state.emit("chose_amount", seat=seat, amount=action["amount"])
    tasks.use_amount(state, state.tasks[-1], action["amount"])


@_MOVES.word("name_card")
def _name_card(state: State, seat: Seat, action: Action) -> None:
    task = state.tasks[-1]
    state.emit("named", seat=seat, name=action["name"])
    task.scope.named = action["name"]
    tasks.replace_step(task, ())
