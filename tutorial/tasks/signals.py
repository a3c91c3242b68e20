"""Signals by which exercises notify the higher-level apps, which they must not import."""

from django.dispatch import Signal

# This is sent with `player`, the exercise's `key` and the `result`, after a posted press is judged.
exercise_judged = Signal()
# This is sent with `player`, `key` and `helped`, when a guided deal has been played to its end.
guided_deal_played = Signal()
