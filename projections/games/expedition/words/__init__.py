"""Questions, answers, facts and cards in plain words."""

from projections.games.expedition.words.cards import card_text
from projections.games.expedition.words.prompts import characters, label, prompt
from projections.games.expedition.words.story import DETAILS, tell

__all__ = ["DETAILS", "card_text", "characters", "label", "prompt", "tell"]
