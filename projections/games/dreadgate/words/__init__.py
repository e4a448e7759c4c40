"""Questions, answers, facts and cards in plain words."""

from projections.games.dreadgate.words.cards import card_text
from projections.games.dreadgate.words.prompts import label, prompt
from projections.games.dreadgate.words.story import DETAILS, tell

__all__ = ["DETAILS", "card_text", "label", "prompt", "tell"]
