"""Drawing the hex map, for the screen, pictures and print."""
