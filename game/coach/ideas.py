"""The habits of good play that the coach names. Each has a lesson, and is stored with a mistake."""

from enum import StrEnum


class Idea(StrEnum):
    SEEP = "seep"
    SAFE_FLOOR = "safe-floor"
    SAFE_THROW = "safe-throw"
    COUNTING = "counting"
    RICHEST = "richest"
    MUST_TAKE = "must-take"
    GUARDING = "guarding"
    LAST_OF_A_VALUE = "last-of-a-value"
    HOUSE_STANDING = "house-standing"
    HOUSE_IN_TIME = "house-in-time"
    BUILDING = "building"
    CEMENTING = "cementing"
    BREAKING = "breaking"
    FEEDING = "feeding"
    FORCING = "forcing"
    GIFT = "gift"  # only in stored reviews
    LAST_TAKE = "last-take"
    SUKKI = "sukki"
    THIRTY = "thirty"
    BIDDING = "bidding"
