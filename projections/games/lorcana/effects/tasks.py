"""Carrying out a task's effects step by step, stopping wherever a player must decide."""

from collections.abc import Callable

from msgspec.structs import replace

from projections.games.kit.effects import Vocabulary
from projections.games.kit.viewers import Seat
from projections.games.lorcana.cards import EVENT_BITS, VANISH
from projections.games.lorcana.cards.vocabulary import PICKING_KINDS, PLAYING_VERBS, SELF, Effect
from projections.games.lorcana.effects import board, playing, shifting
from projections.games.lorcana.effects.choices import (
    HIDDEN_ZONES,
    candidates,
    cards_in_zone,
    is_ordered_by_owner,
    is_possible,
)
from projections.games.lorcana.effects.lasting import rules_on
from projections.games.lorcana.effects.queries import (
    holds,
    measure,
    measure_for,
    recall,
    seats_searched,
    select,
)
from projections.games.lorcana.effects.transfers import TRANSFER_VERBS
from projections.games.lorcana.effects.triggers import (
    SUPPORT_ABILITY,
    VANISH_ABILITY,
    add_to_bag,
    effects_of,
    fire,
    fire_for_player,
    steps_for,
)
from projections.games.lorcana.effects.verbs import (
    PIECE_VERBS,
    PLAYER_VERBS,
    TAKING_VERBS,
    take_off,
)
from projections.games.lorcana.state import MOST_STEPS, Piece, Scope, State, Step, Task, Touch

_CONTROL: Vocabulary[Callable[[State, Task, Step], None]] = Vocabulary()
#: These can leave some of their cards as they were, and list the others in `Step.changed`.
_PARTIAL_VERBS = (*TAKING_VERBS, "damage", "exert", "ready", "move", "put_top_under")
_MOST_TOUCHES = 200


def replace_step(task: Task, effects: tuple[Effect, ...]) -> None:
    """Swap the current step for these effects, done by the same player."""
    task.steps += steps_for(effects, task.steps.pop().seat)


def run_step(state: State) -> None:
    """Take the innermost task one step on."""
    task = state.tasks[-1]
    state.steps_run += 1
    if not task.steps or state.steps_run > MOST_STEPS:
        _finish(state, task)
        return
    step = task.steps[-1]
    effect, scope = step.effect, task.scope
    scope.seat = step.seat
    if step.phase == "new" and effect.by != "you":
        _assign(state, task, step)
    elif effect.do in _CONTROL:
        _CONTROL[effect.do](state, task, step)
    elif effect.do in PLAYER_VERBS:
        step.done = PLAYER_VERBS[effect.do](state, scope, effect)
        _close(state, task, step)
    elif step.phase in ("new", "assigned"):
        _aim(state, task, step)
    elif step.phase == "amount":
        _ask_amount(state, task, step)
    else:
        _pick_more(state, task, step)


def _finish(state: State, task: Task) -> None:
    state.tasks.pop()
    if not state.tasks or (state.rules > 1 and task.then in ("", "discard")):
        for seat in (0, 1):
            board.put_back(state, seat)
    scope = task.scope
    if task.then == "discard":
        playing.finish_action(state, scope.source)
    elif task.then and (card := state.players[task.seat].playing.find(scope.source.id)):
        if task.then == "arrive":
            playing.arrive(state, task.seat, card, exerted=state.enters_exerted)
        else:
            bases = tuple(ref for ref in (scope.partner, scope.subject) if ref)
            shifting.finish(state, task.seat, card, bases)


def assign_to(task: Task, seats: list[Seat]) -> None:
    step = task.steps.pop()
    task.steps += [Step(step.effect, seat, "assigned") for seat in reversed(seats)]


def pick_player(task: Task, seat: Seat) -> None:
    step, scope = task.steps[-1], task.scope
    if step.phase == "target":
        scope.players += (seat,)
        step.wanted -= 1
    else:
        scope.players = (seat,)
        assign_to(task, [seat])


def _assign(state: State, task: Task, step: Step) -> None:
    """Hand the step to the players who carry it out, the active player first."""
    match step.effect.by:
        case "opponent":
            assign_to(task, [1 - step.seat])
        case "each_player":
            assign_to(task, [state.active, 1 - state.active])
        case "its_player":
            assign_to(task, sorted({ref.owner for ref in task.scope.it}))
        case "that_player":
            assign_to(task, [task.scope.player])
        case "players_chosen":
            in_order = (state.active, 1 - state.active)
            assign_to(task, [seat for seat in in_order if seat in task.scope.players])
        case "card_player":
            assign_to(task, [task.seat])
        case _:
            state.ask("player", step.seat)


@_CONTROL.word("do")
def _do(state: State, task: Task, step: Step) -> None:
    replace_step(task, step.effect.effects)


@_CONTROL.word("may")
def _may(state: State, task: Task, step: Step) -> None:
    state.ask("may", step.seat)


@_CONTROL.word("choose_one")
@_CONTROL.word("either")
def _choose_one(state: State, task: Task, step: Step) -> None:
    state.ask("option", step.seat)


@_CONTROL.word("name_card")
def _name_card(state: State, task: Task, step: Step) -> None:
    state.ask("name", step.seat)


@_CONTROL.word("choose_player")
def _choose_player(state: State, task: Task, step: Step) -> None:
    if step.phase != "target":
        step.phase, step.wanted = "target", min(measure(state, task.scope, step.effect.amount), 2)
        task.scope.players = ()
    if step.wanted > 0:
        state.ask("player", step.seat)
    else:
        task.steps.pop()


@_CONTROL.word("again")
def _again(state: State, task: Task, step: Step) -> None:
    task.steps.pop()
    task.steps += steps_for(effects_of(task.ability) if task.ability else (), task.seat)


@_CONTROL.word("if")
def _if(state: State, task: Task, step: Step) -> None:
    effect = step.effect
    is_met = holds(state, task.scope, effect.condition)
    replace_step(task, effect.effects if is_met else effect.otherwise)


@_CONTROL.word("repeat")
def _repeat(state: State, task: Task, step: Step) -> None:
    if step.phase != "repeating":
        step.phase, step.wanted = "repeating", measure(state, task.scope, step.effect.amount)
    if step.wanted > 0:
        step.wanted -= 1
        task.steps += steps_for(step.effect.effects, step.seat)
    else:
        task.steps.pop()


@_CONTROL.word("pay")
def _pay(state: State, task: Task, step: Step) -> None:
    """ "Do A to do B": B follows only if all of A was done."""
    effect, scope = step.effect, task.scope
    if step.phase == "paid":
        replace_step(task, effect.otherwise if scope.fell_short else effect.effects)
    elif is_possible(state, scope, replace(effect, by="you"), openly=True):
        step.phase = "paid"
        scope.fell_short = False
        task.steps += steps_for(effect.cost, step.seat)
    else:
        scope.it = ()
        replace_step(task, effect.otherwise)


def decline_step(task: Task) -> None:
    """A "may" was turned down, so what it would have chosen is nothing."""
    effect, scope = task.steps[-1].effect, task.scope
    if effect.chooses_cards:
        scope.it = ()
    scope.this_way, scope.fell_short = 0, True
    replace_step(task, effect.otherwise)


def _keeps_hand(state: State, scope: Scope, discard: Effect) -> bool:
    seats = seats_searched(scope, discard.target.filter)
    return len(seats) == 1 and bool(rules_on(state, seats[0], "forbid_discard"))


def _aim(state: State, task: Task, step: Step) -> None:
    """Work out which cards the step touches, or how many must be picked."""
    effect, scope = step.effect, task.scope
    target = effect.target
    step.phase = "target"
    if effect.do == "discard" and not step.is_cost and _keeps_hand(state, scope, effect):
        _close(state, task, step)
        return
    if target.kind == "chosen":
        step.wanted = measure(state, scope, target.count)
        return
    pieces = select(state, scope, target)
    if target.kind == "random":
        state.rng.shuffle(pieces, "random_card")
        pieces = pieces[: max(measure(state, scope, target.count), 0)]
    elif target.kind == "all" and effect.do in ("put_on_top", "put_on_bottom") and len(pieces) > 1:
        step.wanted = len(pieces)
        return
    if target.filter.zone in HIDDEN_ZONES:
        _apply(state, task, step, pieces)
        _close(state, task, step)
    else:
        step.picked = tuple(piece.ref() for piece in pieces)
        _aim_second(state, task, step)


def _pick_more(state: State, task: Task, step: Step) -> None:
    target, scope = step.effect.target, task.scope
    if step.phase == "to":
        if not step.to and step.picked and candidates(state, scope, step):
            state.ask("target", step.seat)
        else:
            _carry_out(state, task, step)
    elif target.filter.zone in HIDDEN_ZONES:
        _pick_hidden(state, task, step)
    elif step.wanted > 0 and (pieces := candidates(state, scope, step)):
        state.ask("target", pieces[0].owner if is_ordered_by_owner(state, target) else step.seat)
    else:
        scope.fell_short |= step.wanted > 0 and not target.up_to
        _aim_second(state, task, step)


def _pick_hidden(state: State, task: Task, step: Step) -> None:
    """LC-G11: whether the question opens depends only on how many cards are there."""
    target, scope = step.effect.target, task.scope
    count = cards_in_zone(state, scope, target)
    if step.wanted <= 0 or not count:
        scope.fell_short |= step.wanted > 0 and not target.up_to
        _close(state, task, step)
    elif target.kind == "all" and count == 1:
        _apply(state, task, step, select(state, scope, target))
        _close(state, task, step)
    else:
        state.ask("card", step.seat)


def pick(state: State, task: Task, piece: Piece) -> None:
    """A secret card is dealt with at once, so that no step ever holds one."""
    step = task.steps[-1]
    if step.phase == "to":
        step.to = (piece.ref(),)
    elif piece.zone in HIDDEN_ZONES:
        step.wanted -= 1
        _apply(state, task, step, [piece])
    else:
        step.wanted -= 1
        step.picked += (piece.ref(),)
    is_chosen = step.effect.target.kind == "chosen" or step.phase == "to"
    if is_chosen and piece.zone == "play" and not (step.is_cost and state.rules > 1):
        _announce_choice(state, task, piece, step.seat)


def _announce_choice(state: State, task: Task, piece: Piece, by: Seat) -> None:
    if state.watched & EVENT_BITS["on_chosen"]:
        fire(state, "on_chosen", piece, recall(state, task.scope.source), by=by)
    if task.ability == SUPPORT_ABILITY:
        fire(state, "on_supported", piece, recall(state, task.scope.source))
    if piece.flags & VANISH and task.then == "discard" and by != piece.owner:
        add_to_bag(state, VANISH_ABILITY, Scope(piece.owner, piece.ref()))


def stop_picking(task: Task) -> None:
    step = task.steps[-1]
    task.scope.fell_short |= not step.effect.target.up_to
    step.wanted = 0


def _aim_second(state: State, task: Task, step: Step) -> None:
    effect = step.effect
    if effect.to is None or effect.do not in ("move", "move_damage", "put_under"):
        _carry_out(state, task, step)
    elif effect.to.kind == "chosen":
        step.phase = "to"
    else:
        step.to = tuple(piece.ref() for piece in select(state, task.scope, effect.to))
        _carry_out(state, task, step)


def _carry_out(state: State, task: Task, step: Step) -> None:
    if step.effect.up_to and step.effect.do in TAKING_VERBS:
        step.phase, step.wanted = "amount", len(step.picked)
        return
    pieces = [recall(state, ref) for ref in step.picked]
    step.picked = ()
    _apply(state, task, step, pieces)
    _close(state, task, step)


def _put_off(state: State, step: Step, piece: Piece) -> bool:
    """LC-84: an Action that has yet to resolve goes where it is sent only after that."""
    if piece.zone != "playing" or state.rules == 1 or step.effect.do == "choose":
        return False
    for task in state.tasks[:-1]:
        if task.then == "discard" and task.scope.source.id == piece.id:
            task.steps.insert(0, Step(replace(step.effect, target=SELF, by="you"), task.seat))
            step.done += 1
            return True
    return False


def _apply(state: State, task: Task, step: Step, pieces: list[Piece]) -> None:
    """Run the verb, and keep in `picked` where the cards that everyone saw are now."""
    verb = step.effect.do
    if verb in PIECE_VERBS:
        step.done += PIECE_VERBS[verb](
            state, task.scope, step, [p for p in pieces if p.zone == "play"]
        )
    else:
        present = [p for p in pieces if p.zone != "gone" and not _put_off(state, step, p)]
        step.done += TRANSFER_VERBS[verb](state, task.scope, step, present)
    step.picked += tuple(p.ref() for p in pieces if p.zone not in (*HIDDEN_ZONES, "secret"))


def amount_on_offer(state: State, task: Task, step: Step) -> tuple[Piece, int]:
    """The next card of an "up to" amount, and the most that can come off it."""
    piece, effect = recall(state, step.picked[-step.wanted]), step.effect
    if piece.zone != "play" or (effect.do == "move_damage" and not step.to):
        return piece, 0
    there = piece.cards_under if effect.do == "take_from_under" else piece.damage
    return piece, min(there, measure_for(state, task.scope, effect.amount, piece))


def _ask_amount(state: State, task: Task, step: Step) -> None:
    if not step.wanted:
        _close(state, task, step)
    elif amount_on_offer(state, task, step)[1] > 0:
        state.ask("amount", step.seat)
    else:
        step.wanted -= 1


def use_amount(state: State, task: Task, amount: int) -> None:
    step = task.steps[-1]
    piece, _ = amount_on_offer(state, task, step)
    step.done += take_off(state, task.scope, step, piece, amount)
    step.wanted -= 1


def _close(state: State, task: Task, step: Step) -> None:
    """The step is over: later effects may refer to its cards and to how much it did."""
    task.steps.pop()
    effect, scope = step.effect, task.scope
    scope.this_way = step.done
    has_acted = bool(step.done or step.changed)
    if not has_acted and effect.target.kind != "all":
        scope.fell_short = True
    if task.mark and (has_acted or effect.do in PLAYER_VERBS):
        # LC-85
        state.used.append(task.mark)
        task.mark = ""
    if step.picked:
        _note_touches(scope, step)
    plays = effect.do in PLAYING_VERBS and state.rules > 1
    if effect.do not in PLAYER_VERBS and (plays or effect.target.kind in (*PICKING_KINDS, "it")):
        scope.it = step.picked
        if plays and effect.target.kind == "self" and step.done:
            scope.source = step.picked[0]
    elif effect.do == "banish" and effect.target.kind == "self" and step.done:
        scope.source = step.picked[0]
    if effect.target.kind == "chosen" and effect.target.filter.zone == "play":
        scope.picked += tuple(ref.id for ref in step.picked)
    if effect.do == "discard" and step.done:
        fire_for_player(state, "on_discard_any", step.picked[0].owner, step.done)


def _note_touches(scope: Scope, step: Step) -> None:
    verb = step.effect.do
    is_partial = verb in _PARTIAL_VERBS
    scope.touched = scope.touched[-_MOST_TOUCHES:] + tuple(
        Touch(verb, ref, ref.id in step.changed if is_partial else step.done > 0)
        for ref in step.picked
    )


def options(state: State, task: Task) -> list[int]:
    """ "Choose one" offers every option; "A or B" only those that can be done."""
    effect = task.steps[-1].effect
    return [
        index
        for index, option in enumerate(effect.effects)
        if effect.do == "choose_one" or is_possible(state, task.scope, option)
    ]
