from nines.state import State
from projections.games.kit.facts import Names
from projections.games.kit.state import Action, Fact


def prompt(state: State) -> str:
    return "Lead a card" if state.turn % 2 else "Beat the card that was led, if you can"


def label(state: State, action: Action) -> str:
    return f"Play {state.defs[state.held(action['card']).key].name}"


def tell(fact: Fact, names: Names) -> str:
    card = names.card(fact["card"]) if "card" in fact else "a card"
    deeds = {"drew": f"draws {card}", "played": f"plays {card}", "took_trick": "takes a trick"}
    return f"{names.seat(fact['seat'])} {deeds[fact['type']]}."
