import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import NotationError, read_move, read_position, write_move, write_position
from game.engine.notation.errors import Fault
from game.engine.notation.rules import read_rules, write_rules
from game.engine.notation.typed import read_cards
from game.engine.notation.validation import small_groups
from game.engine.rules import CLASSIC, OMITTED_DEFAULTS, SWITCHES, THIRTY
from tests.helpers.notation_cases import BAD_MOVES, BAD_POSITIONS

CLEAN = "rules=classic,limit:2 hands=5H,TS/2D,7C floor=4D,6C houses=9@1:4S,5C lead=-30"


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.upper(),
        CLEAN.lower(),
        "\ufeff" + CLEAN.replace(" ", "\r\n") + "\r\n",
        CLEAN.replace(" ", "\u00a0\t").replace("-", "\u2212"),
        CLEAN.replace(",", "\u060c") + "\u061b",  # from an Urdu keyboard
        "".join(f" {c} " if c in "=,/;:@" else c for c in CLEAN),
        "lead=-30 houses=9@1:5C,4S floor=6C,4D hands=TS,5H/7C,2D rules=classic,limit:2 turn=0",
        "rules=classic,limit:2 hands=5♥\ufe0f,10♠/2♢,7♧ floor=♦4,♣6 houses=9@1:S4,c5 lead=-30",
        "rules=classic,limit:੨ hands=੫H,੧੦S/੨D,੭C floor=4D,6C houses=੯@੧:4S,5C lead=-੩੦",
        "rules=classic,limit:2,ten:6 hands=5H 10 ♠/2D 7C floor=4D,6C, houses=9@1:4S,5C; lead=-30",
    ],
)
def test_a_position_as_people_type_it(typed):
    assert write_position(read_position(typed)) == CLEAN


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (" TAKE k♠  #13, 7h , # 9,4d", "take KS 4D,7H,#9,#13"),
        ("Build ੧੦ 10h\n♠10", "build 10 TH TS"),
        ("break 9 2h 6c 5c", "break 9 2H 5C,6C"),
        ("throw 10 ♦\ufe0f", "throw TD"),
        ("BID  ੧੧", "bid 11"),
        ("take 9❤\ufe0f 4🔶,5☘\ufe0f", "take 9H 4D,5C"),
        ("take 9💜 #9", "take 9H #9"),
        ("take 🂮 🃁🃝", "take KS AD,QC"),
        ("throw 🂻", "throw JH"),
    ],
)
def test_a_move_as_people_type_it(typed, clean):
    assert write_move(read_move(typed)) == clean


ENDINGS = [
    ".",
    " .",
    "...",
    "…",
    "!",
    "?",
    "?!",
    "।",
    " ॥",
    "|",
    "\u06d4",
    "؟",
    "。",
    "‼\ufe0f",
    ").",
]


@pytest.mark.parametrize(
    "sentence", [*(f"{{}}{end}" for end in ENDINGS), '"{}"', "“{}.”", "({})", "`{}`", "*{}*"]
)
def test_the_punctuation_of_a_sentence_is_not_part_of_the_notation(sentence):
    for position in (CLEAN, "hands=9H/2D floor=4S", "hands=9H/2D bid=?", "hands=9H/2D bid=9"):
        assert write_position(read_position(sentence.format(position))) == position
    for move in ("bid 11", "throw 9H", "take KS 4D,#9", "cement 11 JH"):
        assert write_move(read_move(sentence.format(move))) == move
    assert read_rules(sentence.format("classic")) == CLASSIC


def test_a_question_mark_in_place_of_a_value_is_not_dropped():
    assert read_position("hands=9H/2D bid=؟").bidding
    for text in ("hands=9H/2D floor=?", "hands=9H/?"):
        with pytest.raises(NotationError, match="not-a-card"):
            read_position(text)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("rules=ten:2,forced:card hands=2H/3H", "rules=punjabi,forced:card,ten:2 hands=2H/3H"),
        ("rules=punjabi hands=2H/3H floor= later=/", "hands=2H/3H"),
        ("hands=/ later=KS,2H/3H,AD", "hands=2H,KS/AD,3H"),
        ("hands=2H/3H later=KS,4H/5H,AD", "hands=2H/3H later=KS,4H/5H,AD"),
        ("hands=/ floor=KS last=0", "hands=/ taken=KS/ last=0"),
    ],
)
def test_canonical_form(typed, clean):
    assert write_position(read_position(typed)) == clean


@pytest.mark.parametrize(
    ("read", "code", "text"),
    [(read_position, *case) for case in BAD_POSITIONS] + [(read_move, *case) for case in BAD_MOVES],
    ids=lambda part: part[:50] if isinstance(part, str) else "",
)
def test_an_error_names_its_cause(read, code, text):
    with pytest.raises(NotationError) as caught:
        read(text)
    assert caught.value.code == code


def test_every_fault_has_a_case():
    assert {code for code, _ in BAD_POSITIONS + BAD_MOVES} == set(Fault)


def test_the_most_groups_that_play_reaches():
    assert small_groups(read_cards("3S,3H,3D,3C,KH,JH,TH,8H,7H,5H,4H,2H,AH")) == 221


def test_spelt_out_rules_do_not_rest_on_their_preset():
    spelt_out = write_rules(CLASSIC, every_switch=True)
    assert spelt_out.count(":") == len(SWITCHES) - len(OMITTED_DEFAULTS)
    assert spelt_out.endswith("sukki:9,bidder:leader"), "as released games have it"
    assert read_rules(spelt_out) == CLASSIC
    assert read_rules(write_rules(THIRTY, every_switch=True)) == THIRTY


@settings(derandomize=True, database=None, max_examples=300, deadline=None)
@given(
    st.sampled_from([CLEAN, "take KS 4D,#9", "build 11 5H 6C,JD"]),
    st.integers(0, 80),
    st.integers(0, 4),
    st.text(max_size=4) | st.text("=,/;:@#?019 SHK", max_size=4),
)
def test_damaged_text_is_an_error_or_reads_back(text, start, cut, noise):
    damaged = text[:start] + noise + text[start + cut :]
    read, write = (read_position, write_position) if text == CLEAN else (read_move, write_move)
    try:
        value = read(damaged)
    except NotationError:
        return
    assert read(write(value)) == value
