"""The immutable, in-memory form of one catalogue version."""
