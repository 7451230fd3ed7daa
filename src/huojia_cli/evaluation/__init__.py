"""`huojia eval`: scores a catalogue and pack against labelled queries."""
