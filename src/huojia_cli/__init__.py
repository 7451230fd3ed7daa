"""The `huojia` command."""
