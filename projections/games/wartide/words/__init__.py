"""Questions, answers, facts and cards in plain words."""

from projections.games.wartide.words.cards import card_text
from projections.games.wartide.words.prompts import label, prompt
from projections.games.wartide.words.story import DETAILS, tell

__all__ = ["DETAILS", "card_text", "label", "prompt", "tell"]
