"""Spoken and text dialogue systems with swappable policy managers."""
