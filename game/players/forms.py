"""Forms for a player's name, and for choosing the rules and the number of seats."""

from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from game.engine.position import SEAT_COUNTS
from game.engine.rules import Rules
from game.players.house_rules import RuleChoice, rule_choices, usual_choice
from game.players.models import LONGEST_NAME, Player
from game.players.names import clean_name


class NameField(forms.CharField):
    """A field for a person's name, which it normalises with `clean_name`."""

    def __init__(self, **options: Any) -> None:
        problem = format_lazy(
            _("Type the name in plain text, {limit} letters at most."), limit=LONGEST_NAME
        )
        missing = _("Type a name first, so that the others know who you are.")
        messages = {"max_length": problem, "required": missing}
        super().__init__(max_length=LONGEST_NAME, error_messages=messages, **options)

    def to_python(self, value: object) -> str:
        return clean_name(super().to_python(value) or "")


class NameForm(forms.Form):
    name = NameField()


class TableForm(forms.Form):
    """A form that chooses the rules and the number of players.

    A field that is left out defaults to the player's last choice. A link can preselect other rules
    with `?rules=`.
    """

    seats = forms.TypedChoiceField(
        choices=[(count, count) for count in SEAT_COUNTS], coerce=int, required=False
    )

    def __init__(self, player: Player | None, request: HttpRequest) -> None:
        self.rule_choices, linked = rule_choices(player), request.GET.get("rules")
        usual = {
            "rules": linked if linked in self.rule_choices else usual_choice(player),
            "seats": player.seats if player else 2,
        }
        super().__init__(request.POST if request.method == "POST" else None, initial=usual)
        self.fields["rules"] = forms.ChoiceField(
            choices=lambda: [(name, name) for name in self.rule_choices], required=False
        )

    def offer(self, name: str, choice: RuleChoice) -> None:
        """Add another set of rules to the form's choices."""
        self.rule_choices[name] = choice

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        return given | {name: given.get(name) or self.initial[name] for name in ("rules", "seats")}

    @property
    def chosen_rules(self) -> Rules:
        return self.rule_choices[self.cleaned_data["rules"]].rules
