"""Detecting a form that is submitted twice, by the random key that each page puts in its forms."""

import secrets
from datetime import timedelta
from time import monotonic, sleep

from django.conf import settings
from django.db import IntegrityError, transaction
from django.utils.crypto import salted_hmac
from django.utils.timezone import now

from game.players.cookies import digest
from game.players.models import SentForm
from game.players.requests import Request

KEY_FIELD = "form_key"
# This is long enough for a second tap on a very slow connection. It must stay short, because until
# it expires the key can fetch the cookie that the first submission set.
KEY_LASTS = timedelta(minutes=2)
# After this many seconds the repeat is processed, since the first request's process may have died.
LONGEST_WAIT = 5.0
POLL_INTERVAL = 0.05


def new_key() -> str:
    return secrets.token_hex(16)


def register(request: Request) -> tuple[SentForm, bool]:
    """Find or create the record of the request's form. Return it, and whether it is new.

    The record is tied to the browser's CSRF cookie, so the key does nothing in another browser.
    """
    key = f"{request.POST[KEY_FIELD]}/{request.COOKIES.get(settings.CSRF_COOKIE_NAME, '')}"
    record = SentForm(key_digest=digest(key), salt=new_key(), expires=now() + KEY_LASTS)
    try:
        with transaction.atomic():
            record.save(force_insert=True)
        earlier = None
    except IntegrityError:
        earlier = SentForm.objects.filter(pk=record.pk, expires__gte=now()).first()
        if earlier is None:  # it has expired, and a worker has yet to delete it
            record.save()
    record = earlier or record
    request.form_seed = f"{key}/{record.salt}"
    return record, earlier is None


def wait_until_answered(record: SentForm) -> SentForm:
    """Return the record once the first submission has its response, or after `LONGEST_WAIT`."""
    deadline = monotonic() + LONGEST_WAIT
    while not record.content_digest and monotonic() < deadline:
        sleep(POLL_INTERVAL)
        record = SentForm.objects.filter(pk=record.pk).first() or record
    return record


def content_digest(request: Request) -> str:
    """Return a digest of what the form asks for. Two buttons of one form give different ones."""
    files = [(each.name, each.size) for _name, sent in request.FILES.lists() for each in sent]
    return digest(ascii([request.get_full_path(), sorted(request.POST.lists()), files]))


def secret_for(request: Request, purpose: str) -> bytes:
    """Return 32 unguessable bytes, which are the same each time that one form is submitted.

    They are derived from the form's key, which is not stored, so the database does not reveal them.
    """
    return salted_hmac(f"seep.form.{purpose}", request.form_seed, algorithm="sha256").digest()
