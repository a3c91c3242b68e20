"""What a game tells the apps above it, which it cannot import."""

from django.dispatch import Signal

# Sent after each change to a game is committed, with `deal`: its latest deal as it then stood.
game_changed = Signal()
# Sent with `deal` inside the transaction that takes moves back, so that whatever was worked out
# from those moves goes with them.
moves_taken_back = Signal()
