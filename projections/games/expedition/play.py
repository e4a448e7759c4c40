"""Starting an Expedition, and carrying out each type of action."""

from collections.abc import Callable

from msgspec.structs import replace

from projections.games.contract import Setup
from projections.games.expedition import abilities, aftermath, combat, rolls
from projections.games.expedition.cards import (
    Ability,
    AnyDefinition,
    Character,
    Combat,
    Edge,
    Scenario,
    Significator,
    Variant,
)
from projections.games.expedition.catalog import Catalog, of_kind
from projections.games.expedition.decks import cast, contents
from projections.games.expedition.effects import pay_for
from projections.games.expedition.state import MODERATOR, Hero, State, Turn
from projections.games.kit.effects import Vocabulary
from projections.games.kit.rng import Rng
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card, new_open_zone, new_pile

_SIGNIFICATORS_EACH = 2
_HANDLERS = Vocabulary[Callable[[State, Seat, Action], None]]()


def start(setup: Setup[AnyDefinition], rng: Rng) -> State:
    fields = setup.state_fields(rng)
    brought = setup.decks[MODERATOR]
    held = contents(brought)
    scenario = brought.defs[held.scenario or ""]
    assert isinstance(scenario, Scenario)
    symbols = {card.seat: card.id for card in of_kind(Significator, brought.defs)}
    heroes = [
        _new_hero(seat, key, symbols[seat], fields["defs"])
        for seat, key in enumerate(cast(setup.decks), start=1)
    ]
    state = State(
        **fields,
        title=scenario.name,
        heroes=heroes,
        approaches=tuple(held.approaches),
        ahead=[for_party(planned, len(heroes)) for planned in scenario.combats],
        deck=new_pile("deck", None),
        turned=new_open_zone("turned", None),
        first=setup.first or MODERATOR,
        edge_start=setup.first or 1,
    )
    edge = of_kind(Edge, brought.defs)[0].id
    for hero in heroes:
        base = [(hero.significator, hero.seat)] * _SIGNIFICATORS_EACH + [(edge, 0)]
        state.deck.cards += [Card(state.new_id(), key, None, marks=marks) for key, marks in base]
        state.emit("joined", seat=hero.seat, card=hero.card)
    run_on(state)
    return state


def for_party(planned: Combat, players: int) -> Combat:
    """The combat with only the variants that this party can meet."""
    variants = [Variant(v.enemies, v.name) for v in planned.variants_for(players)]
    return replace(planned, variants=tuple(variants))


def _new_hero(seat: Seat, key: str, significator: str, defs: Catalog) -> Hero:
    sheet = defs[key]
    assert isinstance(sheet, Character)
    owned = (*sheet.feats, *sheet.spells, *sheet.potions)
    charges: dict[str, int] = {}
    for ability in map(defs.get, owned):
        if isinstance(ability, Ability) and ability.charges:
            # A potion listed twice is two potions.
            charges[ability.id] = charges.get(ability.id, 0) + ability.charges
    distinct = tuple(dict.fromkeys(owned))
    return Hero(
        seat, key, significator, sheet.wounds, sheet.wounds, distinct, charges, sheet.shadowed
    )


def play(state: State, seat: Seat, action: Action) -> None:
    state.step = None
    if state.acting:
        state.acting.fresh = False
    _HANDLERS[action["type"]](state, seat, action)
    run_on(state)


def run_on(state: State) -> None:
    while state.step is None and state.result is None:
        if state.phase == "combat":
            combat.run_on(state)
        elif state.phase == "death_saves":
            aftermath.next_save(state)
        elif state.phase == "interlude":
            aftermath.next_in_interlude(state)
        else:
            state.ask("encounter", MODERATOR)


@_HANDLERS.word("begin_combat")
def _begin_combat(state: State, seat: Seat, action: Action) -> None:
    combat.begin(state, action["variant"])


@_HANDLERS.word("teamwork")
def _teamwork(state: State, seat: Seat, action: Action) -> None:
    hero, ally = state.hero(seat), action["ally"]
    pay_for(state, hero, min(state.abilities(hero, "turn_start"), key=lambda feat: feat.chits))
    state.active = ally
    state.acting = Turn(ally, fresh=False)
    state.emit("turn_given", seat=seat, ally=ally)


@_HANDLERS.word("move")
def _move(state: State, seat: Seat, action: Action) -> None:
    state.current_turn().moved = True
    state.emit("moved", seat=seat)


@_HANDLERS.word("ready_weapon")
def _ready_weapon(state: State, seat: Seat, action: Action) -> None:
    state.current_turn().simple_left -= 1
    hero = state.hero(seat)
    hero.weapon, hero.improvised = "ready", None
    state.emit("weapon_readied", seat=seat)


@_HANDLERS.word("grab_weapon")
def _grab_weapon(state: State, seat: Seat, action: Action) -> None:
    assert state.scene is not None
    state.current_turn().simple_left -= 1
    state.emit("weapon_grabbed", seat=seat, weapon=state.scene.loose_weapon)
    state.scene.loose_weapon = None
    state.ask("penalty", MODERATOR)


@_HANDLERS.word("set_penalty")
def _set_penalty(state: State, seat: Seat, action: Action) -> None:
    hero = state.hero(state.current_turn().seat)
    hero.improvised = action["amount"]
    state.emit("penalty_set", seat=hero.seat, amount=action["amount"])


@_HANDLERS.word("interact")
def _interact(state: State, seat: Seat, action: Action) -> None:
    state.current_turn().simple_left -= 1
    state.emit("interacted", seat=seat, prop=action["prop"])


@_HANDLERS.word("request_cover")
def _request_cover(state: State, seat: Seat, action: Action) -> None:
    state.current_turn().asked += (action["ally"],)
    state.emit("cover_requested", seat=seat, ally=action["ally"])
    state.ask("cover", action["ally"])


@_HANDLERS.word("commit")
def _commit(state: State, seat: Seat, action: Action) -> None:
    state.committed = seat
    state.emit("committed", seat=seat)


@_HANDLERS.word("refuse")
def _refuse(state: State, seat: Seat, action: Action) -> None:
    state.emit("cover_refused", seat=seat)


@_HANDLERS.word("attack")
def _attack(state: State, seat: Seat, action: Action) -> None:
    state.current_turn().main_used = True
    abilities.attack(state, state.hero(seat), action["mode"], action["enemy"])


@_HANDLERS.word("use")
def _use(state: State, seat: Seat, action: Action) -> None:
    if state.acting:
        state.acting.main_used = True
    abilities.use(state, state.hero(seat), state.ability(action["ability"]))


@_HANDLERS.word("choose_target")
def _choose_target(state: State, seat: Seat, action: Action) -> None:
    abilities.resolve(state, state.hero(seat), state.ability(state.subject), action["target"])


@_HANDLERS.word("maneuver")
def _maneuver(state: State, seat: Seat, action: Action) -> None:
    approach = action["approach"]
    state.current_turn().main_used = True
    state.emit("maneuvered", seat=seat, card=approach if approach in state.approaches else None)
    state.ask("test", MODERATOR, approach)


@_HANDLERS.word("set_test")
def _set_test(state: State, seat: Seat, action: Action) -> None:
    hero = state.hero(state.current_turn().seat)
    state.emit("skill_set", seat=hero.seat, skill=action["skill"])
    rating = state.sheet(hero).skills.rating(action["skill"])
    rolls.begin_test(state, hero, "maneuver", action["difficulty"], rating)


@_HANDLERS.word("spend_chit")
def _spend_chit(state: State, seat: Seat, action: Action) -> None:
    state.open_roll().chits[action["die"]] += 1
    state.reserve -= 1
    state.emit("chit_spent", seat=seat, die=action["die"], reserve=state.reserve)
    rolls.offer_chits(state)


@_HANDLERS.word("accept_roll")
def _accept_roll(state: State, seat: Seat, action: Action) -> None:
    rolls.settle(state)


@_HANDLERS.word("end_turn")
def _end_turn(state: State, seat: Seat, action: Action) -> None:
    combat.end_turn(state)


@_HANDLERS.word("use_edge")
def _use_edge(state: State, seat: Seat, action: Action) -> None:
    state.queue = []
    abilities.use(state, state.hero(seat), state.ability(action["feat"]))


@_HANDLERS.word("pass_edge")
def _pass_edge(state: State, seat: Seat, action: Action) -> None:
    state.emit("edge_passed", seat=seat)
    combat.offer_edge(state)


@_HANDLERS.word("enemy_target")
def _enemy_target(state: State, seat: Seat, action: Action) -> None:
    combat.aim(state, action["character"])


@_HANDLERS.word("throw")
def _throw(state: State, seat: Seat, action: Action) -> None:
    aftermath.throw(state, seat, action["sign"])


@_HANDLERS.word("choose_fate")
def _choose_fate(state: State, seat: Seat, action: Action) -> None:
    aftermath.meet_fate(state, state.hero(seat), action["fate"], action.get("last_words", ""))


@_HANDLERS.word("finish_interlude")
def _finish_interlude(state: State, seat: Seat, action: Action) -> None:
    state.queue.pop(0)
    state.emit("interlude_finished", seat=seat)


ACTION_TYPES = frozenset(_HANDLERS)
