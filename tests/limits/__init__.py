"""Every limit, tried at its value and just past it, by each way in and under caps."""
