"""Measures the product through the interfaces that people call. docs/performance.md has the method."""
