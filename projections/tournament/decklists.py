"""A tournament's decks: who has handed in a list, the lists, and how each archetype has done."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from projections.decks import find_starter
from projections.errors import InvalidError
from projections.games.contract import AnyGame
from projections.games.kit.cards import Deck
from projections.games.kit.text import fold, name_words
from projections.games.registry import find_game
from projections.match.dealing import unpin
from projections.match.events import PinnedDeck
from projections.tournament import records
from projections.tournament.settings import Settings
from projections.tournament.state import Player, Table, Tournament

UNKNOWN_ARCHETYPE = "Unknown"
#: The other kinds of result say nothing about the decks.
_COUNTED_KINDS = ("played", "intentional_draw")


def label_of(record: Mapping[str, str], player: Player) -> str | None:
    """What the player calls their deck, or else the name of their starter."""
    return record.get(records.deck_field(player.id), player.deck.name if player.deck else None)


def starter_named(settings: Settings, label: str | None) -> Deck[Any] | None:
    """On paper, a starter's name stands for its list."""
    if settings.game is not None and label is not None:
        with suppress(InvalidError):
            return find_starter(find_game(settings.game), str(settings.mode), label)
    return None


def has_handed_in(tournament: Tournament, record: Mapping[str, str], player: Player) -> bool:
    """A link is no list where the game could check one, nor is a starter that was dealt out."""
    if tournament.settings.game is None:
        return bool(record.get(records.deck_list_field(player.id), "").strip())
    if player.deck is None:
        return starter_named(tournament.settings, label_of(record, player)) is not None
    return player.bot is not None or records.assigned_deck_field(player.id) not in record


def without_lists(tournament: Tournament, record: Mapping[str, str]) -> list[Player]:
    """Those who are still in, and have handed in no list."""
    return [
        player
        for player in tournament.players.values()
        if tournament.is_active(player.id) and not has_handed_in(tournament, record, player)
    ]


def deck_rows(tournament: Tournament, record: Mapping[str, str]) -> Iterator[dict[str, Any]]:
    """Each player's deck, in order of registration."""
    game = _game_of(tournament)
    for player, deck in _decks(tournament, record):
        roles = game.deck_roles(deck.defs) if game and deck else {}
        yield {
            "player": player.id,
            "name": records.player_name(record, player.id),
            "deck": label_of(record, player),
            "archetype": _archetype(game, record, player, deck),
            "cards": deck and {deck.defs[key].full_name: n for key, n in deck.cards.items()},
            "roles": {
                role: deck.defs[deck.extra[role]].full_name
                for role in roles
                if deck and deck.extra.get(role)
            },
            "deck_list": record.get(records.deck_list_field(player.id)),
        }


def metagame(tournament: Tournament, record: Mapping[str, str]) -> list[dict[str, Any]]:
    """The archetypes, the most played first. A table between two of one counts for both sides."""
    game, rounds = _game_of(tournament), list(tournament.published_rounds())
    spellings: dict[str, Counter[str]] = {}
    results: dict[str, Counter[str]] = {}
    for player, deck in _decks(tournament, record):
        seated = [table for round_ in rounds if (table := round_.table_of(player.id))]
        if seated or player.dropped is None:
            name = _archetype(game, record, player, deck)
            key = " ".join(name_words(name)) or fold(name)
            spellings.setdefault(key, Counter())[name] += 1
            outcomes = (_outcome(table, player.id) for table in seated)
            results.setdefault(key, Counter()).update(filter(None, outcomes))
    archetypes = [_archetype_row(spellings[key], results[key]) for key in spellings]
    return sorted(archetypes, key=lambda row: (-row["players"], -row["wins"], row["name"]))


def _archetype_row(spellings: Counter[str], results: Counter[str]) -> dict[str, Any]:
    return {
        "name": spellings.most_common(1)[0][0],
        "spellings": list(spellings),
        "players": spellings.total(),
        **{outcome: results[outcome] for outcome in ("wins", "losses", "draws")},
        "win_rate": results["wins"] / results.total() if results else None,
    }


def _outcome(table: Table, player: str) -> str | None:
    score = table.score
    if score is None or score.kind not in _COUNTED_KINDS:
        return None
    if score.winner is None:
        return "draws"
    return "wins" if table.player(score.winner) == player else "losses"


def _archetype(
    game: AnyGame | None, record: Mapping[str, str], player: Player, deck: Deck[Any] | None
) -> str:
    label = (label_of(record, player) or "").strip()
    return label or (game and deck and game.archetype(deck)) or UNKNOWN_ARCHETYPE


def _game_of(tournament: Tournament) -> AnyGame | None:
    return None if tournament.settings.game is None else find_game(tournament.settings.game)


def _decks(
    tournament: Tournament, record: Mapping[str, str]
) -> Iterator[tuple[Player, Deck[Any] | None]]:
    game = _game_of(tournament)
    # Decks share most of their cards, so each definition is decoded once for all of them.
    defs = unpin(game, PinnedDeck(None, {}, tournament.defs, {})).defs if game else {}
    for player in tournament.players.values():
        pinned = player.deck
        if pinned is None:
            yield player, starter_named(tournament.settings, label_of(record, player))
        else:
            own = {key: defs[key] for key in pinned.defs}
            yield player, Deck(cards=pinned.cards, defs=own, name=pinned.name, extra=pinned.extra)
