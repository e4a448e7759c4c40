"""Questions, answers, facts and cards in plain words."""

from projections.games.expedition.words.cards import card_text
from projections.games.expedition.words.prompts import label, prompt
from projections.games.expedition.words.story import tell

__all__ = ["card_text", "label", "prompt", "tell"]
