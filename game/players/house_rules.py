"""The rules that a player has chosen: a preset, or the answers about their family's table."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from game.engine.notation.rules import read_rules, write_rules
from game.engine.rules import NAMED_RULES, PUNJABI, SWITCHES, Rules
from game.players.models import Player
from game.wording.switches import NAMES, rules_name

FAMILY = "family"


@dataclass(frozen=True, slots=True)
class RuleChoice:
    rules: Rules
    name: str
    about: str


def rule_choices(player: Player | None) -> dict[str, RuleChoice]:
    """Those with names, then the family's rules once there are any."""
    about = {
        "punjabi": _("As in the first lessons"),
        "classic": _("As most families play"),
        "thirty": _("Only seven cards score"),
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
    return (player and player.rule_choice) or PUNJABI.preset


def own_rules(player: Player | None) -> Rules | None:
    """None for someone who has only ever used the rules that the lessons teach."""
    if player and player.family_rules:
        return read_rules(player.family_rules)
    choice = usual_choice(player)
    return None if choice == PUNJABI.preset else NAMED_RULES[choice]


def name_for(rules: Rules, player: Player | None) -> str:
    own = own_rules(player)
    return rules_name(rules, familys=own is not None and own.settings == rules.settings)


def keep_family_rules(player: Player, rules: Rules, *answered: str) -> None:
    """Save the family's answers. With no switches named, all of the rules are new."""
    answered = answered or ("preset", *SWITCHES)
    player.choose(*answered, family_rules=write_rules(rules, every_switch=True), rule_choice=FAMILY)
