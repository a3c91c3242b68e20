"""The teacher's pages about people: the list of pupils, one member, and the cards to print."""

from uuid import UUID

from django import forms
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.circles import membership
from game.circles.forms import problem_in
from game.circles.membership import CircleError
from game.circles.models import Member
from game.circles.views import is_id
from game.play.seating.tables import SeatingError
from game.players import codes
from game.players.forms import NameForm
from game.players.requests import Request
from game.players.sharing import for_another_device, qr_code, without_language_prefix
from game.table.forms import ActionForm, LenientForm
from game.table.pages import require_get_or_post
from tutorial.classes import joining, pupils
from tutorial.classes.access import staff_of
from tutorial.classes.models import MOST_IN_A_CLASS, Card
from tutorial.classes.roster import RosterError
from tutorial.classes.views import after_adding


class NewsForm(LenientForm):
    added = forms.IntegerField(min_value=1, max_value=MOST_IN_A_CLASS)
    skipped = forms.IntegerField(min_value=1)


@require_get_or_post
def pupil_list(request: Request, class_id: UUID) -> HttpResponse:
    """List the members and those who ask to join. A POST changes them, or deletes the class."""
    own, problem = staff_of(request, class_id), ""
    if request.method == "POST":
        try:
            return _act_on_class(request, own) or redirect(request.path)
        except (CircleError, RosterError, SeatingError) as error:
            own, problem = staff_of(request, class_id), str(error)
    members = sorted(own.circle.present.select_related("card"), key=lambda m: m.name.casefold())
    asking = own.circle.join_requests.filter(refused=False)
    path = without_language_prefix(reverse("class-join", args=[own.circle.code]))
    context = for_another_device(request, path) | NewsForm.read(request.GET)
    context |= {
        "own": own,
        "problem": problem,
        "members": members,
        "with_cards": [each.name for each in members if hasattr(each, "card")],
        "requests": [(each, joining.namesake(each, members)) for each in asking],
        "names": request.POST.get("names", ""),
        "limit": MOST_IN_A_CLASS,
    }
    return render(request, "classes/pupils.html", context)


def _act_on_class(request: Request, own: Member) -> HttpResponse | None:
    """Do what the pressed button asks. Return a redirect if it leads to another address."""
    match ActionForm.read(request.POST)["action"].split():
        case ["add"]:
            names = request.POST.get("names", "")
            return after_adding(own, pupils.add_pupils(own, names, request.META["REMOTE_ADDR"]))
        case ["refuse", number] if is_id(number):
            joining.answer(own, int(number), yes=False)
        case ["let-in", number, member] if is_id(number) and is_id(member):
            joining.answer(own, int(number), yes=True, as_member=int(member))
            if int(member) == own.pk:
                return redirect("home")
        case ["let-in-helper", number] if is_id(number):
            with transaction.atomic():
                member = joining.answer(own, int(number), yes=True)
                assert member
                pupils.set_helper(own, member.pk, is_helper=True)
        case ["new-link", shown]:
            membership.replace_link(own, shown)
            own.circle.join_requests.all().delete()
        case ["delete-class"]:
            pupils.delete_class(own)
            return redirect(f"{reverse('classes')}?deleted")
        case _:
            raise CircleError(_("That request could not be read"))
    return None


@require_get_or_post
@never_cache
def member_page(request: Request, class_id: UUID, member_id: int) -> HttpResponse:
    """Show what can be done about one member, with a question before anything is lost."""
    own, problem = staff_of(request, class_id), ""
    if request.method == "POST":
        try:
            return _act_on_member(request, own, member_id)
        except CircleError as error:
            problem = str(error)
    if not own.circle.present.filter(pk=member_id).exists():  # as in a second tab, or after Back
        return redirect(f"{reverse('class-pupils', args=[class_id])}?removed")
    others = own.circle.present.exclude(is_founder=True)
    member = get_object_or_404(
        others if own.is_founder else others.exclude(is_helper=True), pk=member_id
    )
    context = {"own": own, "member": member, "problem": problem}
    return render(request, "classes/member.html", context)


def _act_on_member(request: Request, own: Member, member_id: int) -> HttpResponse:
    match ActionForm.read(request.POST)["action"].split():
        case ["new-card", shown]:
            pupils.replace_card(own, member_id, shown)
            return redirect(f"{reverse('class-cards', args=[own.circle_id])}?pupil={member_id}")
        case ["rename"]:
            form = NameForm(request.POST)
            if not form.is_valid():
                raise CircleError(problem_in(form))
            pupils.rename(own, member_id, form.cleaned_data["name"])
        case ["helper" | "pupil" as role]:
            pupils.set_helper(own, member_id, is_helper=role == "helper")
        case ["remove"]:
            pupils.remove(own, member_id)
            return redirect(request.path)
        case _:
            raise CircleError(_("That request could not be read"))
    return redirect("class-pupils", own.circle_id)


@require_safe
@never_cache
def cards(request: Request, class_id: UUID) -> HttpResponse:
    """Show every pupil's card to print, or only that of `?pupil=`."""
    own, only = staff_of(request, class_id), request.GET.get("pupil", "")
    rows = Card.objects.filter(member__circle=own.circle).select_related("member")
    rows = rows.filter(member=int(only)) if is_id(only) else rows
    page = for_another_device(request, without_language_prefix(reverse("card")))
    printed = [
        {
            "name": card.member.name,
            "code": codes.in_groups(card.short_code, codes.CARD_GROUP),
            "qr": qr_code(f"{page['link']}{card.long_code}/"),
        }
        for card in sorted(rows, key=lambda card: card.member.name.casefold())
    ]
    return render(request, "classes/cards.html", page | {"own": own, "cards": printed})
