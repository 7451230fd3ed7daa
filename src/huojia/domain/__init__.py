"""Domain packs: their schema, their loading and their wording."""
