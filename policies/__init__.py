"""Policies, one algorithm a file or folder."""
