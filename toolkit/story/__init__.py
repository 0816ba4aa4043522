"""The kind `story`: text games."""
