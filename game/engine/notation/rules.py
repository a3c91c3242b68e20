"""Rules as text: a preset, then switches."""

from typing import Any

from game.engine.notation.errors import Fault, NotationError
from game.engine.notation.typed import tidy, trim_punctuation
from game.engine.rules import PRESETS, PUNJABI, SWITCHES, UNSAID, Rules

_SETTINGS: dict[str, tuple[str, Any]] = {
    f"{switch}:{setting}": (switch, setting)
    for switch, settings in SWITCHES.items()
    for setting in settings
} | {preset: ("preset", preset) for preset in PRESETS}


def read_rules(text: str) -> Rules:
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
    """With `every_switch` the text keeps its meaning even if the preset is later changed.

    It still leaves out `UNSAID`, so that a game stored before those switches has the same text.
    """
    understood = UNSAID if every_switch else PRESETS[rules.preset].settings
    switches = (f"{name}:{way}" for name, way in rules.settings if (name, way) not in understood)
    return ",".join([rules.preset, *switches])
