"""Text games: scenes and choices, played by a person or by a policy."""
