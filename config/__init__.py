"""Policy settings, user profiles and experiments."""
