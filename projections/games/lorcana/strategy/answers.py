"""Rating the answers to what an effect asks, whoever's card it is."""

from collections.abc import Callable

from msgspec.structs import replace

from projections.games.kit.effects import Vocabulary
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat, Viewer, sees
from projections.games.lorcana.effects.choices import candidates
from projections.games.lorcana.effects.queries import recall
from projections.games.lorcana.state import State, Step
from projections.games.lorcana.strategy.foresight import effects_worth, steps_worth
from projections.games.lorcana.strategy.targets import first_gain, gain_from, second_gain

RATINGS: Vocabulary[Callable[[State, Seat, Action], float]] = Vocabulary()


@RATINGS.word("resolve_trigger")
def _resolve_trigger(state: State, seat: Seat, action: Action) -> float:
    """The best first: one that would do nothing yet, or harm, may fare better after it."""
    task = next(task for task in state.bag if task.id == action["entry"])
    return steps_worth(state, task.scope, reversed(task.steps), seat)


@RATINGS.word("accept")
def _accept(state: State, seat: Seat, action: Action) -> float:
    task = state.tasks[-1]
    effect = task.steps[-1].effect
    refused = effects_worth(state, task.scope, effect.otherwise)
    return 0.05 + effects_worth(state, task.scope, effect.effects) - refused


@RATINGS.word("choose_option")
def _choose_option(state: State, seat: Seat, action: Action) -> float:
    task = state.tasks[-1]
    return effects_worth(state, task.scope, (task.steps[-1].effect.effects[action["option"]],))


@RATINGS.word("choose_player")
def _choose_player(state: State, seat: Seat, action: Action) -> float:
    task = state.tasks[-1]
    *later, step = task.steps
    if step.phase != "target":
        later.append(Step(step.effect, action["seat"], "assigned"))
    return steps_worth(state, replace(task.scope, players=(action["seat"],)), reversed(later), seat)


@RATINGS.word("choose_target")
@RATINGS.word("choose_card")
def _choose(state: State, seat: Seat, action: Action) -> float:
    task = state.tasks[-1]
    *later, step = task.steps
    scope, effect = task.scope, step.effect
    piece = state.piece(action["card"]) or next(
        piece for piece in candidates(state, scope, step) if piece.id == action["card"]
    )
    if step.phase == "to":
        return sum(second_gain(state, scope, effect, recall(state, r), piece) for r in step.picked)
    gain = gain_from(state, scope, effect, piece)
    if effect.target.kind == "all":
        # Only the order is asked, and the card that is placed last lies on top.
        return -gain
    if later and piece.zone == "play":
        with_it, without = (replace(scope, it=it) for it in ((piece.ref(),), ()))
        gain += steps_worth(state, with_it, reversed(later), seat)
        if effect.target.up_to:
            gain -= steps_worth(state, without, reversed(later), seat)
    return gain


@RATINGS.word("choose_amount")
def _choose_amount(state: State, seat: Seat, action: Action) -> float:
    task = state.tasks[-1]
    step = task.steps[-1]
    effect = replace(step.effect, amount=action["amount"])
    piece = recall(state, step.picked[-step.wanted])
    gain = first_gain(state, task.scope, effect, piece)
    return gain + sum(
        second_gain(state, task.scope, effect, piece, recall(state, ref)) for ref in step.to
    )


@RATINGS.word("name_card")
def _name_card(state: State, seat: Seat, action: Action) -> float:
    """The top card of the deck if it is known, and otherwise the likeliest."""
    deck = state.players[seat].deck.cards
    cards = deck[-1:] if deck and sees(deck[-1].known, Viewer(seat)) else deck
    return float(sum(action["name"].casefold() in state.defs[c.key].traits.names for c in cards))
