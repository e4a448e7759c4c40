"""All that the game says: questions, answers, what happened and what cards do."""

from projections.games.lorcana.words.printer import card_text
from projections.games.lorcana.words.prompts import label, prompt
from projections.games.lorcana.words.story import DETAILS, EXPOSURES, tell

__all__ = ["DETAILS", "EXPOSURES", "card_text", "label", "prompt", "tell"]
