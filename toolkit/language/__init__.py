"""Words in and words out, for every kind of domain."""
