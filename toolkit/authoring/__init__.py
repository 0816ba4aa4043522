"""Help for those who write domains."""
