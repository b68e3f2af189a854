"""Drawing the battle sheet on paper or in a PDF."""
