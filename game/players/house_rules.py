"""The rules that a player has chosen: a preset, or their family's own rules."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from game.engine.notation.rules import read_rules, write_rules
from game.engine.rules import NAMED_RULES, PUNJABI, SWITCHES, Rules
from game.players.models import Player
from game.wording.switches import NAMES, rules_name

FAMILY = "family"


@dataclass(frozen=True, slots=True)
class RuleChoice:
    """A set of rules that a player can choose, with its translated name and description."""

    rules: Rules
    name: str
    about: str


def rule_choices(player: Player | None) -> dict[str, RuleChoice]:
    """Return the rules on offer, by key: the presets, then the family's rules if there are any."""
    about = {
        "punjabi": _("Less common: if you can take a card, you cannot throw"),
        "classic": _("As most families play, with two or four players"),
        "thirty": _("Only seven cards score, and there is no sukki"),
    }
    choices = {
        name: RuleChoice(rules, str(NAMES[name]), about[name])
        for name, rules in NAMED_RULES.items()
    }
    if player and player.family_rules:
        choices[FAMILY] = RuleChoice(
            read_rules(player.family_rules), _("My family"), _("As you told us")
        )
    return choices


def usual_choice(player: Player | None) -> str:
    """Return the key of the rules that the player last chose, or of the default preset."""
    return (player and player.rule_choice) or PUNJABI.preset


def own_rules(player: Player | None) -> Rules | None:
    """Return the player's family rules if they have any, or else the preset that they last chose.

    Return None if that is the default preset, which is the one that the lessons teach.
    """
    if player and player.family_rules:
        return read_rules(player.family_rules)
    choice = usual_choice(player)
    return None if choice == PUNJABI.preset else NAMED_RULES[choice]


def name_for(rules: Rules, player: Player | None) -> str:
    """Return the display name of some rules, taking into account whether they are the player's."""
    own = own_rules(player)
    return rules_name(rules, is_family_rules=own is not None and own.settings == rules.settings)


def keep_family_rules(player: Player, rules: Rules, *answered: str) -> None:
    """Save the rules as the player's family rules, and make them the player's choice.

    `answered` names the switches that were just chosen. If it is empty, all of them were.
    """
    answered = answered or ("preset", *SWITCHES)
    player.choose(*answered, family_rules=write_rules(rules, every_switch=True), rule_choice=FAMILY)
