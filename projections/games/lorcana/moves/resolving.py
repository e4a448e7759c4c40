"""The answers that an ability or an Action asks for while it resolves."""

from projections.games.kit.moves import Candidates, Objection
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat
from projections.games.lorcana.cards import FLAGS, WARD
from projections.games.lorcana.cards.vocabulary import PLAYING_VERBS
from projections.games.lorcana.effects import flow, tasks
from projections.games.lorcana.effects.choices import candidates, is_possible
from projections.games.lorcana.effects.queries import select
from projections.games.lorcana.effects.transfers import can_be_played
from projections.games.lorcana.moves.questions import MOVES, REQUESTS
from projections.games.lorcana.state import Piece, State, Task

_MUST_CHOOSE = Objection("LC-G9", "This choice must be made, even against your own cards.")
_WARD = Objection("LC-63", "You cannot choose an opposing card with Ward.")


def _own_entries(state: State, seat: Seat) -> list[Task]:
    return [task for task in state.bag if task.seat == seat]


@MOVES.declare(
    "resolve_trigger",
    at="trigger",
    rule="LC-44",
    among=Candidates(_own_entries, "entry", REQUESTS["trigger"]),
)
def _resolve_trigger(state: State, seat: Seat, action: Action) -> None:
    flow.start_entry(state, next(task for task in state.bag if task.id == action["entry"]))


def _cannot_accept(state: State, seat: Seat) -> Objection | None:
    task = state.tasks[-1]
    scope, first = task.scope, task.steps[-1].effect.effects[0]
    is_named = first.target.kind not in ("chosen", "random") and first.by == "you"
    can_accept = True
    if first.do in ("pay", "pay_ink"):
        can_accept = is_possible(state, scope, first)
    elif first.do in PLAYING_VERBS and is_named and state.rules > 1:
        pieces = select(state, scope, first.target)
        can_accept = any(can_be_played(state, scope, first, piece) for piece in pieces)
    return None if can_accept else REQUESTS["may"]


@MOVES.declare("accept", at="may", rule="LC-G9", closed=_cannot_accept)
def _accept(state: State, seat: Seat, action: Action) -> None:
    task = state.tasks[-1]
    state.emit("accepted", seat=seat, card=task.scope.source.key)
    tasks.replace_step(task, task.steps[-1].effect.effects)


def _options(state: State, seat: Seat) -> list[int]:
    return tasks.options(state, state.tasks[-1])


@MOVES.declare(
    "choose_option",
    at="option",
    rule="LC-G9",
    among=Candidates(_options, "option", REQUESTS["option"], int),
)
def _choose_option(state: State, seat: Seat, action: Action) -> None:
    task = state.tasks[-1]
    state.emit("chose_option", seat=seat, card=task.scope.source.key, option=action["option"])
    tasks.replace_step(task, (task.steps[-1].effect.effects[action["option"]],))


def _names(state: State, seat: Seat) -> list[str]:
    """Names from the player's own deck list. Rules 1 offered only those of unseen cards."""
    player = state.players[seat]
    cards = player.deck.cards + player.inkwell.cards + player.looked_at.cards
    if state.rules > 1:
        cards += player.hand.cards + player.discard.cards
        cards += [card for p in player.play if p.facedown for card in p.facedown.cards]
    found = [state.defs[card.key] for card in cards]
    others = [name for card in found for name in card.also_named] if state.rules > 1 else []
    return sorted({card.name for card in found}.union(others))


@MOVES.declare(
    "name_card", at="name", rule="LC-41", among=Candidates(_names, "name", REQUESTS["name"], str)
)
def _name_card(state: State, seat: Seat, action: Action) -> None:
    task = state.tasks[-1]
    state.emit("named", seat=seat, name=action["name"])
    task.scope.named = action["name"]
    tasks.replace_step(task, ())


@MOVES.declare("decline", at="may", rule="LC-G9")
@MOVES.declare(
    "decline",
    at="option",
    rule="LC-G9",
    closed=lambda state, seat: REQUESTS["option"] if _options(state, seat) else None,
)
@MOVES.declare(
    "decline",
    at="name",
    rule="LC-41",
    closed=lambda state, seat: REQUESTS["name"] if _names(state, seat) else None,
)
def _decline(state: State, seat: Seat, action: Action) -> None:
    state.emit("declined", seat=seat)
    tasks.decline_step(state.tasks[-1])


def _players(state: State, seat: Seat) -> list[Seat]:
    task = state.tasks[-1]
    taken = task.scope.players if task.steps[-1].phase == "target" else ()
    return [each for each in (0, 1) if each not in taken]


@MOVES.declare(
    "choose_player",
    at="player",
    rule="LC-41",
    among=Candidates(_players, "seat", REQUESTS["player"], int),
)
def _choose_player(state: State, seat: Seat, action: Action) -> None:
    state.emit("chose_player", seat=seat, chosen=action["seat"])
    tasks.pick_player(state.tasks[-1], action["seat"])


def _needs_player(state: State, seat: Seat) -> Objection | None:
    step = state.tasks[-1].steps[-1]
    return None if step.phase == "target" and step.effect.up_to else REQUESTS["player"]


@MOVES.declare("decline", at="player", rule="LC-41", closed=_needs_player)
def _choose_no_player(state: State, seat: Seat, action: Action) -> None:
    state.emit("declined", seat=seat)
    state.tasks[-1].steps[-1].wanted = 0


def _picks(state: State, seat: Seat) -> list[Piece]:
    task = state.tasks[-1]
    return candidates(state, task.scope, task.steps[-1])


def _not_a_target(state: State, seat: Seat, action: Action) -> Objection:
    piece = state.piece(action.get("card"))
    if piece and piece.owner != seat and piece.flags & WARD:
        return _WARD
    for offered in _picks(state, seat):
        if offered.owner != seat and offered.flags & FLAGS["be_passed_over"]:
            return Objection("LC-40", f"You must choose {state.defs[offered.key].full_name}.")
    return REQUESTS["target"]


@MOVES.declare(
    "choose_target", at="target", rule="LC-39", among=Candidates(_picks, "card", _not_a_target)
)
@MOVES.declare(
    "choose_card", at="card", rule="LC-G11", among=Candidates(_picks, "card", REQUESTS["card"])
)
def _choose(state: State, seat: Seat, action: Action) -> None:
    piece = next(piece for piece in _picks(state, seat) if piece.id == action["card"])
    if action["type"] == "choose_target":
        state.report("chose", piece, by=seat)
    else:
        state.emit("picked", seat=seat)
    tasks.pick(state, state.tasks[-1], piece)


def _needs_pick(state: State, seat: Seat) -> Objection | None:
    step = state.tasks[-1].steps[-1]
    if (step.effect.target.up_to and step.phase == "target") or not _picks(state, seat):
        return None
    return _MUST_CHOOSE if state.question == "target" else REQUESTS["card"]


@MOVES.declare("decline", at=("target", "card"), rule="LC-G9", closed=_needs_pick)
def _pick_no_more(state: State, seat: Seat, action: Action) -> None:
    state.emit("declined", seat=seat)
    tasks.stop_picking(state.tasks[-1])


def _amounts(state: State, seat: Seat) -> range:
    task = state.tasks[-1]
    _, most = tasks.amount_on_offer(state, task, task.steps[-1])
    return range(most, -1, -1)


@MOVES.declare(
    "choose_amount",
    at="amount",
    rule="LC-41",
    among=Candidates(_amounts, "amount", REQUESTS["amount"], int),
)
def _choose_amount(state: State, seat: Seat, action: Action) -> None:
    state.emit("chose_amount", seat=seat, amount=action["amount"])
    tasks.use_amount(state, state.tasks[-1], action["amount"])
