"""Rules as text: a preset, then switches."""

from dataclasses import replace
from typing import Any

from game.engine.notation.errors import Fault, NotationError
from game.engine.notation.typed import tidy
from game.engine.rules import PRESETS, PUNJABI, SWITCHES, Rules

_SETTINGS: dict[str, tuple[str, Any]] = {
    f"{switch}:{setting}": (switch, setting)
    for switch, settings in SWITCHES.items()
    for setting in settings
} | {preset: ("preset", preset) for preset in PRESETS}


def read_rules(text: str) -> Rules:
    chosen: dict[str, Any] = {}
    for word in tidy(text).replace(",", " ").split():
        if word not in _SETTINGS:
            raise NotationError(Fault.UNKNOWN_RULE, text=word)
        switch, setting = _SETTINGS[word]
        if switch in chosen:
            raise NotationError(Fault.REPEATED_RULE, text=word)
        chosen[switch] = setting
    return replace(PRESETS[chosen.get("preset", PUNJABI.preset)], **chosen)


def write_rules(rules: Rules, *, every_switch: bool = False) -> str:
    """With `every_switch` the text keeps its meaning even if the preset is later changed."""
    preset = PRESETS[rules.preset]
    switches = (
        f"{switch}:{getattr(rules, switch)}"
        for switch in SWITCHES
        if every_switch or getattr(rules, switch) != getattr(preset, switch)
    )
    return ",".join([rules.preset, *switches])
