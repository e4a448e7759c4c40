"""The Encounter Deck: setting a combat up, turning its cards, and ending it."""

from operator import attrgetter

from projections.games.expedition.cards import AddChits
from projections.games.expedition.effects import opposition
from projections.games.expedition.effects.abilities import usable_on_edge
from projections.games.expedition.effects.changes import change_reserve, finish, pay_for
from projections.games.expedition.state import (
    MODERATOR,
    Foe,
    Scene,
    State,
    Turn,
    is_opposition,
    opposition_marks,
)
from projections.games.kit.state import OUT_OF_TURNS
from projections.games.kit.zones import Card, shuffle

_STATUS = attrgetter("status")


def begin(state: State, variant_name: str) -> None:
    combat = state.ahead.pop(0)
    enemies = next(variant.enemies for variant in combat.variants if variant.name == variant_name)
    state.combats_begun += 1
    state.phase = "combat"
    state.scene = Scene(combat.name, variant_name, combat.props, combat.improvised_weapon)
    state.last_roll = None
    add_enemies(state, enemies)
    state.emit(
        "combat_began",
        combat=state.combats_begun,
        name=combat.name,
        variant=variant_name,
        cards=list(enemies),
    )
    for hero in state.heroes:
        hero.weapon = combat.weapons
        if hero.status != "able":
            continue
        for feat in state.abilities(hero, "combat_start"):
            if isinstance(feat.effect, AddChits):
                pay_for(state, hero, feat)
                change_reserve(state, feat.effect.amount)
    _shuffle_all(state)


def add_enemies(state: State, enemies: tuple[str, ...]) -> None:
    """Their Opposition cards join the deck, and get their ids when it is shuffled (EX-06)."""
    for place, key in enumerate(enemies):
        enemy = state.enemy(key)
        number = enemies[: place + 1].count(key) if enemies.count(key) > 1 else 0
        state.foes.append(Foe(state.new_id(), key, number, enemy.wounds, enemy.difficulty))
        for index in range(len(enemy.cards)):
            state.deck.cards.append(Card("", key, None, marks=opposition_marks(place, index)))


def run_on(state: State) -> None:
    """Take the combat one step towards its next decision."""
    for foe in state.foes:
        if foe.wounds:
            break
    else:
        _end(state, won=True)
        return
    if state.acting:
        state.ask("turn", state.acting.seat)
    elif state.queue:
        opposition.attack(state, state.queue.pop(0))
    elif "able" in map(_STATUS, state.heroes):
        _turn_card(state)
    else:
        _end(state, won=False)


def end_turn(state: State) -> None:
    state.emit("turn_ended", seat=state.current_turn().seat)
    state.acting = None
    if state.turn >= state.turn_limit:
        finish(state, OUT_OF_TURNS)


def offer_edge(state: State) -> None:
    """Ask the next holder of an Edge Feat. With none left, the card gives its chit (EX-34)."""
    if state.queue:
        state.ask("edge", state.queue.pop(0))
    else:
        change_reserve(state, 1)


def _shuffle_all(state: State) -> None:
    state.deck.cards += state.turned.cards
    state.turned.cards = []
    shuffle(state, state.deck)
    state.emit("shuffled", count=len(state.deck.cards))


def _turn_card(state: State) -> None:
    if not state.deck.cards:
        _shuffle_all(state)
    # It is turned face up from the top, so the kit has no knowledge to keep track of.
    card = state.deck.cards.pop()
    card.id = state.new_id()
    state.turned.cards.append(card)
    if is_opposition(card):
        opposition.carry_out(state, card)
    elif card.marks:
        _significator_turned(state, card)
    else:
        _edge_turned(state, card)


def _significator_turned(state: State, card: Card) -> None:
    seat = card.marks
    skipped = state.hero(seat).status != "able"
    state.emit("card_turned", id=card.id, card=card.key, seat=seat, skipped=skipped)
    if not skipped:
        state.turn += 1
        state.active = seat
        state.acting = Turn(seat, fresh=True)
        state.emit("turn_began", seat=seat, turn=state.turn)


def _edge_turned(state: State, card: Card) -> None:
    state.emit("card_turned", id=card.id, card=card.key, skipped=False)
    start = state.edge_start - 1
    state.edge_start = state.edge_start % len(state.heroes) + 1
    state.queue = [
        hero.seat
        for hero in state.heroes[start:] + state.heroes[:start]
        if hero.status == "able" and usable_on_edge(state, hero.seat)
    ]
    offer_edge(state)


def _end(state: State, *, won: bool) -> None:
    """Strip the deck back to its base cards (EX-07), and line up the Death Saves."""
    state.emit("combat_ended", combat=state.combats_begun, won=won)
    cards = state.deck.cards + state.turned.cards
    base = sorted((card.marks, card.key) for card in cards if not is_opposition(card))
    state.deck.cards = [Card(state.new_id(), key, None, marks=marks) for marks, key in base]
    state.turned.cards = []
    state.foes = []
    state.reserve = 0
    state.scene = state.acting = state.committed = None
    state.active = MODERATOR
    for hero in state.heroes:
        hero.weapon, hero.improvised = "ready", None
    if won and state.ahead and state.turn >= state.turn_limit:
        finish(state, OUT_OF_TURNS)
        return
    state.won_combat = won
    state.phase = "death_saves"
    state.queue = [hero.seat for hero in state.heroes if hero.status == "unconscious"]
