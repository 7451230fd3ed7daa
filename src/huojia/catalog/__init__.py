"""The catalogue: its format, its loading and its live updates."""
