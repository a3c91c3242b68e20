"""Talking to the push services. The libraries are large, so they are imported only when needed."""

import json
import logging
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from enum import Enum, auto
from typing import Any

from django.conf import settings

from game.notices.models import SigningKey, Subscription

logger = logging.getLogger("seep.notices")

TIMEOUT = 5  # seconds
TIME_TO_LIVE = 3 * 24 * 60 * 60  # seconds for which the service keeps it for a phone that is off
AUTH_BYTES = 16


class Delivery(Enum):
    SENT = auto()
    GONE = auto()  # the subscription has ended
    BUSY = auto()  # it is worth trying again
    REFUSED = auto()


def is_known_service(endpoint: str) -> bool:
    """Return whether an address is one of a known push service. Visitors supply these addresses."""
    return re.fullmatch(settings.PUSH_ENDPOINT, endpoint, re.ASCII) is not None


def keys_are_sound(p256dh: str, auth: str) -> bool:
    """Return whether a browser's keys are of the kind that a notice can be encrypted with."""
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decoded(p256dh))
        return len(_decoded(auth)) == AUTH_BYTES
    except ValueError:
        return False


def signing_key() -> Any:
    """Return the site's key, making it if this is the first time that it is needed."""
    from py_vapid import Vapid  # type: ignore[import-untyped]

    if (row := SigningKey.objects.first()) is None:
        key = Vapid()
        key.generate_keys()
        row, _new = SigningKey.objects.get_or_create(
            pk=1, defaults={"pem": key.private_pem().decode()}
        )
    return Vapid.from_pem(row.pem.encode())


def public_key() -> str:
    """Return the public half of the site's key, as a browser needs it to subscribe."""
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    point = signing_key().public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


def send(to: Subscription, message: dict[str, str], key: Any) -> Delivery:
    """Encrypt and send one message. It replaces an undelivered one that has the same `tag`."""
    import requests
    from pywebpush import WebPushException, webpush  # type: ignore[import-untyped]

    if not is_known_service(to.endpoint):
        return Delivery.GONE
    with requests.Session() as session:
        session.max_redirects = 0
        try:
            webpush(
                {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}},
                json.dumps(message),
                key,
                {"sub": to.contact},  # a new dict each time, since the library adds to it
                timeout=TIMEOUT,
                ttl=TIME_TO_LIVE,
                headers={"Topic": message["tag"], "Urgency": "high"},
                requests_session=session,
            )
        except requests.TooManyRedirects:
            return Delivery.REFUSED
        except requests.RequestException:
            return Delivery.BUSY
        except WebPushException as error:
            return _meaning_of(error.response.status_code)
    return Delivery.SENT


def _meaning_of(status: int) -> Delivery:
    if status in (404, 410):
        return Delivery.GONE
    if status == 429 or status >= 500:
        return Delivery.BUSY
    logger.warning("A push service refused a notice with the status %s", status)
    return Delivery.REFUSED


def _decoded(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")
