"""Signals by which a game notifies the higher-level apps, which it must not import."""

from django.dispatch import Signal

# This is sent after each change to a game is committed. `deal` is its latest deal at that time.
game_changed = Signal()
# This is sent with `deal` inside the transaction that takes moves back, so that receivers can
# delete whatever they computed from those moves.
moves_taken_back = Signal()
# This is sent with `player` from the request in which they play their last card of a deal.
last_card_played = Signal()
# This is sent with `deal` inside each transaction that changes a game between people, while its
# latest deal or the game itself is over. A receiver must ignore a result that it has already seen.
result_stored = Signal()
# This is sent with `baazi` inside the transaction in which a game between people begins. It also
# has `waited`, if its people were waiting for it, and `after`, if it is that game's rematch.
game_began = Signal()
