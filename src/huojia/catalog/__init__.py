"""The catalogue: its format, its loading and its live updates."""

# Not a setting: the supervisor names a folder that is new at each start, so a first start has nothing to fall back on.
LAST_GOOD_VARIABLE = "HUOJIA_LAST_GOOD_DIR"
