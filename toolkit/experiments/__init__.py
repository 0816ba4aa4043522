"""Domains x policies x users x seeds, run and reported."""
