"""Runs: intent, the choice of ability, the conversation and the reply."""
