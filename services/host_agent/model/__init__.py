"""The model in a turn: it proposes a search and phrases a reply, and code checks both."""
