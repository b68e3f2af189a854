"""The battle sheet: on paper, as a PDF, or as text."""
