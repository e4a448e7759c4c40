"""All that Dreadgate says: card text, prompts, labels, refusals and the story of a game."""
