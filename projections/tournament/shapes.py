"""The fields of a tournament's facts, and so of its webhooks' messages."""

from typing import Annotated, Literal, TypeAlias, TypedDict

from msgspec import Meta

from projections.games.kit.shapes import Shapes, optional
from projections.tournament.events import DropCause, Missed
from projections.tournament.policy import PenaltyKind
from projections.tournament.scores import Kind, Side

PlayerId: TypeAlias = Annotated[str, Meta(description="A player's id.")]


class PairedTable(TypedDict):
    """`b` is null for a bye."""

    table: int
    a: PlayerId
    b: PlayerId | None


class FormerScore(TypedDict):
    """The result that this one replaces."""

    wins_a: int
    wins_b: int
    draws: int
    kind: Kind


_ROUND = {"round": int}
_PLAYER = {"player": PlayerId}
_TABLE = {**_ROUND, "table": int}
_SEATED = {**_TABLE, "a": PlayerId, "b": PlayerId | None}
_GAME = {**_TABLE, "game": int, "match": str}
_CALL = {**_TABLE, "dispute": str}

FACTS: Shapes = {
    "advance_withdrawn": _ROUND,
    "advanced": {**_ROUND, "size": int, "players": list[PlayerId]},
    "announcement": {"announcement": str},
    "announcement_withdrawn": {"announcement": str},
    "check_in": {**_PLAYER, "checked_in": bool},
    "correction": {**_TABLE, "reason": str},
    "created": {},
    "cut": {"players": list[PlayerId]},
    "decks_published": {},
    "earned_byes": {**_PLAYER, "byes": int},
    "finished": {"winner": PlayerId | None},
    "game_finished": {**_GAME, "winner": PlayerId | None},
    "game_losses_cancelled": _TABLE,
    "game_ordered": _GAME,
    "game_reopened": {**_GAME, "winner": None},
    "game_voided": _GAME,
    "import_ended": {},
    "imported": {},
    "penalty": {**_PLAYER, **_ROUND, "kind": PenaltyKind},
    "penalty_rescinded": {**_PLAYER, "kind": PenaltyKind},
    "penalty_table_set": {},
    "player_admitted": _PLAYER,
    "player_dropped": {**_PLAYER, "cause": DropCause},
    "player_registered": _PLAYER,
    "player_reinstated": _PLAYER,
    "player_removed": _PLAYER,
    "player_waiting": _PLAYER,
    "pod_joined": {**_PLAYER, "pod": int},
    "pods_ended": _ROUND,
    "pods_seated": {**_ROUND, "pods": list[list[PlayerId]]},
    "readmitted": _PLAYER,
    "result": {
        **_SEATED,
        "wins_a": int,
        "wins_b": int,
        "draws": int,
        "kind": Kind,
        "corrected": bool,
        **optional(games=list[Side | None], was=FormerScore),
    },
    "result_reported": {**_TABLE, **_PLAYER},
    "result_withdrawn": {**_SEATED, **optional(was=FormerScore)},
    "revealed": {},
    "round_imported": {**_ROUND, "tables": int},
    "round_published": {**_ROUND, "tables": list[PairedTable]},
    "round_unpaired": _ROUND,
    "rounds_missed": {**_PLAYER, "kind": Missed, "rounds": int},
    "settings_changed": {},
    "table_appealed": {**_CALL, **_PLAYER},
    "table_disputed": _CALL,
    "table_ruled": {**_CALL, "outcome": Literal["dismiss", "award", "ruling"], "reason": str},
    "table_seated": _SEATED,
    "table_voided": _SEATED,
    "timer": {
        **_ROUND,
        "action": Literal["start", "pause", "extend"],
        "ms": int | None,
        "table": int | None,
    },
    "token_reissued": _PLAYER,
}
