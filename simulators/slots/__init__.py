"""The agenda-based user of slot domains."""
