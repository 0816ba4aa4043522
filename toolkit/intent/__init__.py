"""The kind `intent`: one hidden goal, and costly mistakes."""
