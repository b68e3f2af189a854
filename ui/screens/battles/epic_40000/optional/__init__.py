"""The pages for flyers, teleporting and the scenarios."""
