"""The shipped domains: YAML and tables, no logic."""
