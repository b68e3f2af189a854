"""The Armies screen: army lists, their units and the veterans among them."""
