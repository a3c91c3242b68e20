"""A glossary of the Punjabi card terms that the English pages use."""

from typing import NamedTuple


class TableWord(NamedTuple):
    """A Punjabi term's pronunciation and meaning, for an English reader."""

    said: str  # the pronunciation, with the stressed syllable in capitals
    meaning: str


# Only the English pages use these, so they are not translated.
TABLE_WORDS = {
    "seep": TableWord("SEEP, like sheep", "Taking every card on the floor in one move."),
    "baazi": TableWord("BAA-zee", "A whole game, of one deal or many."),
    "sukki": TableWord(
        "SOOK-kee, like cookie", "Losing the whole game at once, with too few points in one deal."
    ),
    "satthi": TableWord("SUT-tee", "All the points of the 30-point game, counted twice."),
    "kachcha": TableWord("KUTCH-chaa", "Raw. A house with only one set in it."),
    "pakka": TableWord("PUCK-kaa", "Solid. A house with two sets or more. Nobody can break it."),
    "ghar": TableWord("GHUR", "A house."),
    "hukam": TableWord("HOO-kum", "Spades."),
    "paan": TableWord("PAAN", "Hearts."),
    "itt": TableWord("IT", "Diamonds."),
    "chiri": TableWord("CHI-ree", "Clubs."),
    "nehla": TableWord("NEH-laa", "A 9."),
    "dehla": TableWord("DEH-laa", "A 10."),
    "gola": TableWord("GO-laa", "A jack."),
    "begi": TableWord("BAY-gee", "A queen."),
    "baadshah": TableWord("BAAD-shaa", "A king."),
}
