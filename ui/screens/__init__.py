"""One package for each screen. No screen imports another: the window connects them."""
