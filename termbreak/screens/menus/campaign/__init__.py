"""The campaign's map."""
