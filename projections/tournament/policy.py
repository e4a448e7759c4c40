"""Which penalty an infraction suggests. The two tables here are defaults, and not official."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from projections.errors import InvalidError

#: A caution is not recorded against the player.
PenaltyKind: TypeAlias = Literal["caution", "warning", "game_loss", "match_loss", "dq"]
INFRACTION_ID = "[a-z0-9_]{1,40}"
MAX_INFRACTIONS = 100
MOST_WARNINGS = 20


class Infraction(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: str
    penalty: PenaltyKind


class PenaltyTable(Struct, frozen=True, forbid_unknown_fields=True):
    infractions: Annotated[list[Infraction], Meta(min_length=1, max_length=MAX_INFRACTIONS)]
    #: From this warning on, for one infraction in one event, it is a game loss. None for never.
    upgrade_at: Annotated[int, Meta(ge=2, le=MOST_WARNINGS)] | None = 3

    def find(self, infraction_id: str) -> Infraction | None:
        return next((known for known in self.infractions if known.id == infraction_id), None)

    def require(self, infraction_id: str) -> Infraction:
        infraction = self.find(infraction_id)
        if infraction is None:
            known = ", ".join(known.id for known in self.infractions)
            raise InvalidError.field("infraction", f"This event's infractions are: {known}.")
        return infraction

    def suggestion(self, infraction: Infraction, earlier_warnings: int) -> PenaltyKind:
        is_upgraded = self.upgrade_at is not None and earlier_warnings + 1 >= self.upgrade_at
        return (
            "game_loss" if infraction.penalty == "warning" and is_upgraded else infraction.penalty
        )


#: The id, the name, and the casual and the competitive penalty.
_USUAL: tuple[tuple[str, str, PenaltyKind, PenaltyKind], ...] = (
    ("missed_trigger", "Missed trigger", "caution", "caution"),
    ("hidden_information", "Hidden information seen", "caution", "warning"),
    ("card_count", "Wrong number of cards", "caution", "warning"),
    ("rule_error", "Game rule error", "caution", "warning"),
    ("slow_play", "Slow play", "caution", "warning"),
    ("deck_minor", "Deck problem, minor", "caution", "warning"),
    ("limited_error", "Limited procedure error", "caution", "warning"),
    ("communication", "Communication error", "caution", "warning"),
    ("late", "Late, under 3 minutes", "caution", "warning"),
    ("late_3", "Late, 3 to 9 minutes", "warning", "game_loss"),
    ("late_10", "Late, 10 minutes or more", "match_loss", "match_loss"),
    ("marked_cards", "Marked cards", "warning", "warning"),
    ("conduct_minor", "Unsporting conduct, minor", "warning", "warning"),
    ("deck_major", "Deck problem, major", "game_loss", "game_loss"),
    ("outside_help", "Outside help", "game_loss", "match_loss"),
    ("conduct_major", "Unsporting conduct, major", "match_loss", "match_loss"),
    ("improper_result", "Result decided improperly", "match_loss", "dq"),
    ("wagering", "Wagering", "match_loss", "dq"),
    ("conduct_severe", "Unsporting conduct, severe", "dq", "dq"),
    ("cheating", "Cheating", "dq", "dq"),
)
CASUAL = PenaltyTable([Infraction(id_, name, penalty) for id_, name, penalty, _ in _USUAL])
COMPETITIVE = PenaltyTable([Infraction(id_, name, penalty) for id_, name, _, penalty in _USUAL])
