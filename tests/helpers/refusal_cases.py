"""A position and a move for every kind of refusal."""

AT_THE_BID = "hands=2C,9H/ later=/3C,4C floor=AD,2D bid=?"
PLAIN = "hands=4H,9H/2C,3C floor=4D,5S,6D"
THEIR_NINE = "hands=2H,5H,KH/3C,9C,TC floor=4S,QD houses=9@1:4C,5C"
THEIR_PAKKA_NINE = "hands=2H,JH,KH/3C,9C,TC floor=4S houses=9@1:4C,5C,9D"

REFUSAL_CASES = [
    ("deal-over", "hands=/", "throw 2H"),
    ("bid-first", AT_THE_BID, "throw 2C"),
    ("bid-already-made", PLAIN, "bid 9"),
    ("bid-out-of-range", AT_THE_BID, "bid 2"),
    ("bid-not-held", AT_THE_BID, "bid 12"),
    ("opening-ignores-bid", "hands=2H,7H,JH/3C,4C,5C floor=2D,4S bid=11", "take 2H 2D"),
    ("opening-ignores-bid", "hands=2H,7H,JH/3C,4C,5C floor=2D,4S bid=11", "throw JH"),
    ("opening-must-throw-bid", "hands=2H,JH/3C,4C floor=2D,KD bid=11", "take 2H 2D"),
    ("not-in-hand", PLAIN, "throw 2C"),
    ("not-on-floor", PLAIN, "take 9H 9C"),
    ("no-such-house", PLAIN, "take 9H #9"),
    ("no-such-house", PLAIN, "break 9 4H"),
    ("nothing-taken", PLAIN, "take 9H"),
    ("wrong-sum", PLAIN, "take 9H 4D,6D"),
    ("wrong-sum", PLAIN, "take 9H 6D"),
    ("wrong-sum", "hands=9H/2C floor=8D,TD", "take 9H 8D,TD"),
    ("wrong-sum", THEIR_NINE, "take 5H #9"),
    ("cemented-house-in-sum", THEIR_PAKKA_NINE, "take KH 4S,#9"),
    ("house-in-sum", f"rules=classic {THEIR_NINE}", "take KH 4S,#9"),
    ("set-left-behind", "hands=9H/2C floor=4D,5S,9C", "take 9H 9C"),
    ("larger-capture", "hands=JH/4C floor=2S,3C,5S,6D", "take JH 5S,6D"),
    ("house-out-of-range", PLAIN, "build 8 4H 4D"),
    ("house-out-of-range", PLAIN, "build 14 9H 5S"),
    ("not-whole-sets", PLAIN, "build 9 4H 6D"),
    ("not-whole-sets", THEIR_NINE, "cement 9 2H"),
    ("not-whole-sets", "hands=8H,9C/2C,3C floor=TS", "build 9 8H TS"),
    ("lone-card", "hands=9H,9C/2C,3C floor=QD", "build 9 9H"),
    ("value-not-held", PLAIN, "build 10 4H 6D"),
    ("value-not-held", PLAIN, "build 9 9H 4D,5S"),
    ("too-many-houses", "hands=4H,JC/9C,KC floor=7D houses=9@1:4C,5C;13@1:6C,7C", "build 11 4H 7D"),
    ("nothing-to-cement", PLAIN, "cement 9 4H 5S"),
    ("cement-value-not-held", f"rules=classic {THEIR_NINE}", "cement 9 5H 4S"),
    ("break-cemented", THEIR_PAKKA_NINE, "break 9 2H"),
    ("break-own", "hands=2H,JH/3C,4D houses=9@0:4C,5S", "break 9 2H"),
    ("break-too-high", THEIR_NINE, "break 9 5H"),
    ("break-with-loose-cards", "hands=AH,QH/3C,9C floor=2D houses=9@1:4C,5S", "break 9 AH 2D"),
    ("break-value-not-held", THEIR_NINE, "break 9 2H"),
    (
        "last-card-kept",
        "rules=classic hands=9H,QH/2C,4D floor=3D houses=9@0:4C,5S",
        "build 12 9H 3D",
    ),
    ("must-capture", PLAIN, "throw 4H"),
    ("must-capture", "hands=8H,QH/2C,9C floor=AS,7D,KD", "throw QH"),
]
