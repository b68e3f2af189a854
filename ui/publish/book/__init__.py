"""The campaign's book, as a PDF."""
