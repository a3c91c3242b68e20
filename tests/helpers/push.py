"""A push service on loopback, which checks and decrypts what it is sent, as a browser would."""

import json
import os
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import contextmanager
from datetime import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.test import override_settings
from py_vapid import Vapid

from game.notices import sending
from game.notices.queueing import start_sending
from tests.helpers.jobs import run_jobs


def encoded(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


class Inbox:
    """One browser's subscription, and the messages that have been sent to it."""

    def __init__(self, endpoint):
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.fields = {"endpoint": endpoint, "p256dh": encoded(point), "auth": encoded(self.auth)}
        self.messages, self.headers, self.answers = [], [], []

    def receive(self, headers, body):
        """Return the status to answer with: the next of `answers`, or else a success."""
        assert Vapid.verify(headers["Authorization"])
        token = re.search(r"t=[^.]*\.([^.]*)", headers["Authorization"])[1]
        assert self.fields["endpoint"].startswith(
            json.loads(urlsafe_b64decode(token + "=="))["aud"]
        )
        self.headers.append(headers)
        if self.answers:
            return self.answers.pop(0)
        text = http_ece.decrypt(body, private_key=self.key, auth_secret=self.auth)
        self.messages.append(json.loads(text))
        return 201

    def titles(self):
        """Run the job that sends notices, and return the titles that are new."""
        start_sending()
        run_jobs()
        found, self.messages = self.messages, []
        return [each["title"] for each in found]


class Service(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.address, self.inboxes, self.paths = f"http://127.0.0.1:{self.server_port}", {}, []

    def new_inbox(self):
        path = f"/{len(self.inboxes)}"
        self.inboxes[path] = Inbox(self.address + path)
        return self.inboxes[path]

    def subscribe(self, visitor, language="en", inbox=None):
        inbox = inbox or self.new_inbox()
        reply = visitor.client.post(f"/{language}/notices/", {"action": "on", **inbox.fields})
        assert reply.status_code == 204
        return inbox


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.paths.append(self.path)
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(self.server.inboxes[self.path].receive(self.headers, body))
        self.send_header("Location", f"{self.server.address}/elsewhere")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_args):
        pass


@contextmanager
def push_service():
    """Run the service, and let the site send to it and to nothing else."""
    with Service() as service, override_settings(PUSH_ENDPOINT=re.escape(service.address) + "/.*"):
        thread = Thread(target=service.serve_forever, kwargs={"poll_interval": 0.01})
        thread.start()
        try:
            yield service
        finally:
            service.shutdown()
            thread.join()


def send_at_any_hour(monkeypatch):
    """Let notices be sent at whatever hour the test is run."""
    monkeypatch.setattr(sending, "MORNING", time.min)
    monkeypatch.setattr(sending, "NIGHT", time.max)
