"""Making a tournament from an event that was played, or begun, elsewhere."""

import secrets
from typing import NamedTuple

import msgspec

from projections.commands.runtime import Runtime
from projections.commands.tournaments.managing import begin_tournament, changed_settings
from projections.commands.tournaments.players import set_name
from projections.streams.transaction import Transaction
from projections.tokens import Mint
from projections.tournament import events, records
from projections.tournament.eventfile import EventFile
from projections.tournament.eventfile_import import entries_of, import_into, unstored_tournament
from projections.tournament.settings import Settings
from projections.tournament.state import Tournament
from projections.tournament.views import Reader, View, overview, standings_view


class NewImport(NamedTuple):
    event: EventFile
    name: str
    settings: Settings
    join_code: str
    owner: str
    actor: str


def import_tournament(runtime: Runtime, mint: Mint, new: NewImport) -> str:
    """All of it is stored in one write, or none. Returns its id. A repeat changes nothing."""
    tournament_id = mint.id()
    runtime.tournaments.create(
        tournament_id, lambda transaction: _fill(runtime, transaction, tournament_id, mint, new)
    )
    return tournament_id


def preview_import(runtime: Runtime, mint: Mint, new: NewImport) -> View:
    """The tournament and its standings as an import would leave them."""
    tournament_id = mint.id()
    transaction = unstored_tournament(tournament_id, runtime.now_ms())
    _fill(runtime, transaction, tournament_id, mint, new)
    reader = Reader(transaction.state, transaction.record, is_staff=True)
    return {"tournament": overview(reader), "standings": standings_view(reader)}


def _fill(
    runtime: Runtime,
    transaction: Transaction[Tournament],
    tournament_id: str,
    mint: Mint,
    new: NewImport,
) -> None:
    # The game is named anew, so that it gets its mode and the day's options as any other does.
    no_game = msgspec.structs.replace(new.settings, game=None, mode=None)
    game = {"game": new.settings.game, "mode": new.settings.mode, "play": "paper"}
    created = events.TournamentCreated(
        tournament=tournament_id,
        seed=secrets.token_hex(32),
        settings=changed_settings(runtime, no_game, game),
        imported=True,
    )
    begin_tournament(transaction, created, new.name, new.join_code, new.owner, new.actor)
    ids = {name: mint.id(f"player:{number}") for number, name in enumerate(new.event.players)}
    import_into(new.event, ids, lambda body: transaction.emit(body, new.actor))
    for name, player in ids.items():
        set_name(transaction, player, name)
    for name, entry in entries_of(new.event).items():
        if entry.deck:
            transaction.set(records.deck_field(ids[name]), entry.deck)
