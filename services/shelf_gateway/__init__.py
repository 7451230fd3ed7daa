"""Live shelf status, dossiers and operator blocks."""
