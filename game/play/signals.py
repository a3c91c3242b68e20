"""Signals by which a game notifies the higher-level apps, which it must not import."""

from django.dispatch import Signal

# This is sent after each change to a game is committed. `deal` is its latest deal at that time.
game_changed = Signal()
# This is sent with `deal` inside the transaction that takes moves back, so that receivers can
# delete whatever they computed from those moves.
moves_taken_back = Signal()
# This is sent with `player` from the request in which they play their last card of a deal.
last_card_played = Signal()
