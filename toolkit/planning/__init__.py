"""Flat POMDPs: reading them from files, and solving them by point-based value iteration."""
