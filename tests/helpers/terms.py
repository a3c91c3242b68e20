"""One word for one thing, in both languages."""

import re

# Each pattern that the English may not have, and what to write.
NOT_IN_ENGLISH = {
    r"\bcaptur": "take",
    r"\bsums?\b": "set, or add up to",
    r"\b(hold|holds|holding|held)\b": "have, be worth, or keep",
    r"\b(most|some|many|other|every|all|no|which) tables?\b": "families",
    r"\btables (differ|say|where)": "families",
    r"\b(they|their|theirs)\b": "name who, or what, is meant",
    r"\bthe line\b|sukki check": "the number of points",
    r"\bw(in|ins|on) (the |your |both )?(\[|cards?\b|spades?\b|%\((cards|points))": "take",
    r"\bdeck\b": "pack",
    r"\b(unseen|uncemented)\b": "not seen, or still out; kachcha",
    r"\bsweep(s|er|ing)\b|\bswept\b": "make a seep",
    r"\bthe (right|left) opponent": "the opponent on your right, or on your left",
    r"\btook last\b|\blast to take[.,]|\bcannot take[,:]": "say what is taken",
    r"\bearns? no\b|^that (builds|cements|breaks|puts) no\b": "does not",
    r"\bsuch an? (set|card|value|house)\b|\bno such\b": "a set, or one of those",
    r"^know\b": "learn",
    r"\b(make sure|suppose) that\b": "leave out that",
    r"\bclub (bot|player)": "good, since clubs is a suit",
    r"\b(a|the) guide (gives you|to help|at your)": "the coach",
}
NOT_IN_PUNJABI = {
    r"ਹਨ": "ਨੇ",
    r"ਜਾਇਜ਼": "ਚੱਲਦਾ ਹੈ",
    r"ਟੱਬਰ\S*": "ਪਰਿਵਾਰ",
    r"ਮਗਰੋਂ|ਪਿੱਛੋਂ": "ਤੋਂ ਬਾਅਦ",
    r"ਮੂਧ\S*": "ਉਲਟੇ",
    r"ਵਾਧੂ": "ਬੋਨਸ",
    r"ਕਾਹਲੀ|ਸਮੇਤ|ਜਦ": "ਕਾਹਲ, ਸਣੇ, ਜਦੋਂ",
    r"ਲਾਜ਼ਮੀ": "ਜ਼ਰੂਰੀ",
    r"ਖ਼ਾਲੀ|ਵਾਰੀ-ਵਾਰੀ|ਕੂਕੀ\S*|ਗਲਤ\S*": "ਖਾਲੀ, ਵਾਰੋ-ਵਾਰੀ, ਕੁਕੀ, ਗ਼ਲਤ",
    r"ਪੜਚੋਲ\S*|ਤਤਕਰਾ|ਉਚਾਰਨ|ਬੰਦਿਸ਼|ਤੁਲਨਾ|ਲਿਖਤੀ|ਵੰਡ-ਦਰ-ਵੰਡ": "what is said over the cards",
    r"ਧਿਰ\S*": "ਜੋੜੀ, or ਵਿਰੋਧੀ",
    r"ਅਣਦੇਖ\S*": "ਨਹੀਂ ਦੇਖੇ, or ਨਿਕਲਣੇ ਬਾਕੀ",
    r"ਘਰ ਦਾ ਪੱਤਾ": "ਘਰ ਦੀ ਕੀਮਤ ਦਾ ਪੱਤਾ",
    r"(ਪੱਤਾ|ਪੱਤੇ) ਚੱਲ\S*": "ਪੱਤਾ ਖੇਡਣਾ",
    r"(\]|ਅੰਕ|ਪੱਤਾ|ਪੱਤੇ|ਹੁਕਮ) ਜਿੱਤ\S*": "ਚੁੱਕਣਾ, or ਅੰਕ ਬਣਾਉਣਾ",
    r"ਖ਼ਤਰਾ (ਨਾ |ਤਾਂ ਹੀ |ਕਦੋਂ )?(ਲਵੋ|ਲੈ\S*|ਲਿਆ)": "ਖ਼ਤਰਾ ਮੁੱਲ ਲੈਣਾ",
    r"ਘਰ ਨੂੰ (ਹਾਲੇ ਵੀ )?(ਕੋਈ |ਘੱਟ )?ਡਰ": "ਘਰ ਨੂੰ ਖ਼ਤਰਾ",
    r"(ਸੱਜੇ|ਖੱਬੇ) ਵਿਰੋਧੀ|(ਸੱਜਾ|ਖੱਬਾ) ਵਿਰੋਧੀ(?!$)": "ਸੱਜੇ ਪਾਸੇ ਵਾਲਾ ਵਿਰੋਧੀ, except as a label",
    r"(ਪੱਤਾ|ਪੱਤੇ|ਹੁਕਮ|ਨਹਿਲਾ|ਦਹਲਾ|ਗੁਲਾਮ|ਬੇਗਮ|ਬਾਦਸ਼ਾਹ|\]) ਕੋਲ": "ਹੱਥ ਵਿੱਚ",
    r"ਤਰੱਕੀ": "ਰਿਕਾਰਡ",
    r"ਜਾਣੋ": "ਸਿੱਖੋ",
    r"ਪੌੜੀ": "ਲੈਵਲ",
    r"ਚਾਲ ਮੰਗ ਦੀ": "ਚਾਲ ਮੰਗੀ ਕੀਮਤ ਦੀ",
}
# Where the English has the term, so has the Punjabi.
TERMS = {
    r"\bseeps?\b": "ਸੀਪ",
    r"\bbaazis?\b": "ਬਾਜ਼ੀ",
    r"\bsukki\b": "ਸੁੱਕੀ",
    r"\bsatthi\b": "ਸੱਠੀ",
    r"\bkachcha\b": "ਕੱਚ",
    r"\bpakka\b|\bcement": "ਪੱਕ",
    r"\bpartner": "ਸਾਥੀ",
    r"\bopponent": "ਵਿਰੋਧੀ",
    r"\bhouses?\b": "ਘਰ",
    r"\bspades?\b": "ਹੁਕਮ",
    r"\bhints?\b": "ਇਸ਼ਾਰ",
    r"\bpuzzles?\b": "ਬੁਝਾਰਤ",
    r"\blessons?\b": "ਪਾਠ",
    r"\btap\b": "ਛੂਹ",
}
LETTER = "[\u0a00-\u0a7f]"


def departures(english, punjabi):
    # Placeholders, notation, addresses and commands are not words.
    words = re.sub(r"%\((?!cards|points)\w+\)s|cement \d+ \w\w|https://\S+", "", english)
    words = re.sub(r"`seep [^`]*`|seep\.example\.org|type: .*", "", words)
    for pattern, better in NOT_IN_ENGLISH.items():
        if found := re.search(pattern, words, re.IGNORECASE):
            yield f"{found[0]}: write {better}"
    for pattern, better in NOT_IN_PUNJABI.items():
        if found := re.search(f"(?<!{LETTER})({pattern})(?!{LETTER})", punjabi):
            yield f"{found[0]}: write {better}"
    for pattern, term in TERMS.items():
        if (found := re.search(pattern, words, re.IGNORECASE)) and term not in punjabi:
            yield f"{found[0]}: write {term}"
