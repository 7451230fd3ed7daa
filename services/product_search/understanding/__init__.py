"""Text to Need, as a few pure stages over the tokens that the pack defines."""
