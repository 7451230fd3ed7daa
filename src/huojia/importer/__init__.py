"""Turns an operator's spreadsheet or export into catalogue products."""
