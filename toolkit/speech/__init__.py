"""Hearing and speaking. The libraries of the `speech` extra are imported only where they are used."""
