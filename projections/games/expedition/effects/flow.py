"""Starting an Expedition, and running it on from one decision to the next."""

from msgspec.structs import replace

from projections.games.contract import Setup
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
from projections.games.expedition.cards.catalog import Catalog, of_kind
from projections.games.expedition.decks import cast, contents
from projections.games.expedition.effects import aftermath, combat
from projections.games.expedition.state import MODERATOR, Hero, State
from projections.games.kit.rng import Rng
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card, new_open_zone, new_pile

_SIGNIFICATORS_EACH = 2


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
