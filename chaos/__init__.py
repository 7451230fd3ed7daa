"""Checks that the suite keeps its promises under crashes, load and nonsense. Everything runs on loopback."""
