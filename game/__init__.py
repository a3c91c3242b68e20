"""The game itself: its rules, its bots, and the table that they are played on."""
