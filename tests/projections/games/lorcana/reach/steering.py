"""Short seeded games, played with listed actions that lean towards one card's abilities."""

from random import Random

from projections.games.lorcana import GAME
from tests.projections.games.lorcana.reach.positions import Position

FEWEST_GAMES, MOST_GAMES = 2, 3000
_MOST_ACTIONS = 40
_FIGHTS = ("challenge", "choose_defender")
#: The types of action that lead to an event.
_LEADS_TO = {
    "turn_start": ("end_turn",),
    "turn_end": ("end_turn",),
    "on_ink": ("ink",),
    "on_play": ("play",),
    "on_shift": ("shift_onto",),
    "on_shifted_onto": ("shift_onto",),
    "on_sing": ("play", "sing_with"),
    "on_sung": ("play", "sing_with"),
    "on_quest": ("quest",),
    "on_move": ("move",),
    "on_move_on": ("move",),
    "on_challenge": _FIGHTS,
    "on_challenged": _FIGHTS,
    "on_banishes": _FIGHTS,
    "on_deals_damage": _FIGHTS,
    "on_banished_in_challenge": _FIGHTS,
    "on_boost": ("boost",),
    "on_card_under": ("boost",),
    "activated": ("activate",),
}
_WEIGHTS = {"accept": 3, "play": 2, "end_turn": 1.5, "ink": 0.2, "quest": 0.5, "pay_instead": 3}


def _choose(position, rng):
    state, key = position.state, position.card.id
    liked = {kind for topic in position.topics for kind in _LEADS_TO.get(topic, ())}
    own = {
        each.id
        for each in (*state.players[0].play, *state.players[0].hand.cards)
        if each.key == key
    }
    actions = GAME.actions(state, state.decider)
    weights = [
        _WEIGHTS.get(action["type"], 1)
        * (5 if action["type"] in liked else 1)
        * (1 if own.isdisjoint(action.values()) or action["type"] == "ink" else 5)
        for action in actions
    ]
    return rng.choices(actions, weights)[0]


def faults_of(card, observer, *, rules=GAME.rules, most_games=MOST_GAMES):
    """Play the card until all of it has been seen to work, and return what has not."""
    observer.follow(card)
    for seed in range(most_games):
        is_owed = seed < FEWEST_GAMES
        if not (observer.goals or (is_owed and card.abilities)):
            break
        rng = Random(f"{card.id}:{seed}")
        observer.new_game()
        position = Position(card, rng.choice(observer.goals or card.abilities), rng, rules)
        state = position.state
        for played in range(_MOST_ACTIONS):
            is_done = not observer.goals and state.question == "main" and played > 3
            if state.result or is_done:
                break
            GAME.play(state, state.decider, _choose(position, rng))
    return observer.faults
