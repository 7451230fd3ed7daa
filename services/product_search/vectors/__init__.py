"""Embeddings: the provider's vectors, and the search and cache steps that use them. Off unless a model is named."""
