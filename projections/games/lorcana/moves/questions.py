"""The moments at which a player decides, and what each asks for."""

from projections.games.kit.moves import Moves, Objection
from projections.games.kit.viewers import Seat
from projections.games.lorcana.state import (
    MOST_TURN_ACTIONS,
    State,
)

REQUESTS = {
    "mulligan": Objection("LC-11", "Set aside cards from your hand, or keep it."),
    "ink": Objection("LC-16", "Ink a card or skip the Ink step first."),
    "main": Objection("LC-18", "Take a turn action, or end the turn."),
    "spent": Objection("LC-G12", f"After {MOST_TURN_ACTIONS} actions you can only end the turn."),
    "payment": Objection("LC-25", "Pay for your card first."),
    "second_base": Objection("LC-80", "Choose a character with another of the card's names."),
    "singers": Objection("LC-49", "Add ready, dry singers until their costs are enough."),
    "enter": Objection("LC-61", "Say whether the Bodyguard enters exerted: true or false."),
    "defender": Objection("LC-30", "Choose what your character challenges."),
    "location": Objection("LC-53", "Choose a Location to move to."),
    "trigger": Objection("LC-44", "Choose which of your entries in the bag resolves next."),
    "may": Objection("LC-G9", "Accept, if you can pay what it asks, or decline."),
    "option": Objection("LC-G9", "Choose one of the listed options."),
    "player": Objection("LC-41", "Choose a player."),
    "target": Objection("LC-39", "Choose a card within the effect's limits."),
    "card": Objection("LC-G11", "Choose a listed card; decline only if none fits."),
    "name": Objection("LC-41", "Choose one of the listed names."),
    "amount": Objection("LC-41", "Choose one of the listed amounts."),
}
_RESOLVING = Objection(
    "LC-45",
    lambda state, *_: f"Abilities are still resolving. {REQUESTS[state.question].message}",
)


def _moment(state: State, _: Seat) -> str:
    is_spent = state.turn_actions >= MOST_TURN_ACTIONS and state.question == "main"
    return "spent" if is_spent else state.question


MOVES: Moves[State] = Moves(_moment, REQUESTS)


def still_resolving(state: State, _: Seat) -> Objection | None:
    return _RESOLVING if state.bag or state.tasks else None
