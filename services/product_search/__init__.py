"""From words to a shelf: understanding, recall, the shelf check, ranking and cards."""
