"""Simulated users, opponents and noise."""
