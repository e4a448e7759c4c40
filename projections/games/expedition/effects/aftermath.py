"""After a combat: Death Saves, fates and the interlude."""

from projections.games.expedition.effects.changes import finish, heal, kill
from projections.games.expedition.state import MODERATOR, Hero, State
from projections.games.kit.viewers import Seat

#: Each sign, and the one that it beats (EX-47).
BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
SIGNS = tuple(BEATS)
FATES = ("die", "dying", "shadowed")
LAST_WORDS_LIMIT = 280


def next_save(state: State) -> None:
    if state.queue:
        seat = state.queue.pop(0)
        state.emit("death_save_began", seat=seat)
        state.ask("death_save", seat)
    elif state.won_combat:
        state.phase = "interlude"
        state.queue = [hero.seat for hero in state.heroes]
        state.emit("interlude_began")
    else:
        finish(state, "defeat")


def next_in_interlude(state: State) -> None:
    """Who is able is judged as their seat comes up, so a character just woken may take part."""
    while state.queue and state.hero(state.queue[0]).status != "able":
        state.queue.pop(0)
    if state.queue:
        state.ask("interlude", state.queue[0])
    elif state.ahead:
        state.phase = "encounter"
    else:
        finish(state, "victory", won=True)


def throw(state: State, seat: Seat, sign: str) -> None:
    player = state.asked
    state.throws[seat] = sign
    state.emit_secret("threw", [seat], {"sign": sign}, seat=seat)
    if len(state.throws) < 2:
        state.ask("death_save", player)
        return
    own, against = state.throws[player], state.throws[MODERATOR]
    state.throws = {}
    outcome = "tie" if own == against else "win" if BEATS[own] == against else "loss"
    state.emit("throws_revealed", seat=player, player=own, moderator=against, outcome=outcome)
    hero = state.hero(player)
    if outcome == "win":
        heal(state, hero, 1)
    elif outcome == "tie":
        hero.status = "stable"
    elif hero.shadowed:
        kill(state, hero)
    else:
        state.ask("fate", player)


def allows_last_words(state: State, fate: object) -> bool:
    return state.won_combat and fate in ("die", "dying")


def meet_fate(state: State, hero: Hero, fate: str, last_words: str) -> None:
    state.emit("fate_chosen", seat=hero.seat, fate=fate)
    hero.last_words = last_words
    if fate == "die":
        kill(state, hero)
    elif fate == "dying":
        hero.status = "dying"
    else:
        hero.status = "stable"
        hero.shadowed = True
