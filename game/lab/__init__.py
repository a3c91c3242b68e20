"""The lab: any position, its legal moves, and the ruling on any move. It stores nothing."""
