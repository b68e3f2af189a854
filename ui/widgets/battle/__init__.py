"""The parts of a battle that several screens show."""
