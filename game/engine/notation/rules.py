"""Reading and writing rules in notation: a preset, then switches, as in `classic,limit:2`."""

from typing import Any

from game.engine.notation.errors import Fault, NotationError
from game.engine.notation.typed import tidy, trim_punctuation
from game.engine.rules import OMITTED_DEFAULTS, PRESETS, PUNJABI, SWITCHES, Rules

_SETTINGS: dict[str, tuple[str, Any]] = {
    f"{switch}:{setting}": (switch, setting)
    for switch, settings in SWITCHES.items()
    for setting in settings
} | {preset: ("preset", preset) for preset in PRESETS}


def read_rules(text: str) -> Rules:
    """Parse rules, using `punjabi` if no preset is named.

    Raises NotationError if a word is unknown, or if something is set twice.
    """
    chosen: dict[str, Any] = {}
    for word in trim_punctuation(tidy(text)).replace(",", " ").split():
        if word not in _SETTINGS:
            raise NotationError(Fault.UNKNOWN_RULE, text=word)
        switch, setting = _SETTINGS[word]
        if switch in chosen:
            raise NotationError(Fault.REPEATED_RULE, text=word)
        chosen[switch] = setting
    return PRESETS[chosen.get("preset", PUNJABI.preset)].changed(*chosen.items())


def write_rules(rules: Rules, *, every_switch: bool = False) -> str:
    """Return the rules in notation: the preset, then the switches that differ from it.

    With `every_switch`, write the other switches too, so that the text keeps its meaning even if
    the preset is later changed. The settings in `OMITTED_DEFAULTS` are still left out, so that a
    game stored before those switches existed has the same text.
    """
    understood = OMITTED_DEFAULTS if every_switch else PRESETS[rules.preset].settings
    switches = (f"{name}:{way}" for name, way in rules.settings if (name, way) not in understood)
    return ",".join([rules.preset, *switches])
