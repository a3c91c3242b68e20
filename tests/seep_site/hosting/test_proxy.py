"""Behind an HTTPS proxy the site works, or both the page and the log name the setting to fix."""

from io import BytesIO
from types import SimpleNamespace
from wsgiref.util import setup_testing_defaults

import pytest
from django.core.handlers.wsgi import WSGIHandler
from django.test import Client

from seep_site.hosting import proxy

HOST = "seep.example.org"
HTTPS = {"HTTP_X_FORWARDED_PROTO": "https", "HTTP_X_FORWARDED_FOR": "203.0.113.9"}
ALLOW_COOKIES = "Allow cookies"
FORM = {
    "REQUEST_METHOD": "POST",
    "PATH_INFO": "/en/puzzles/",
    "HTTP_ORIGIN": f"https://{HOST}",
    "HTTP_COOKIE": f"csrftoken={'a' * 32}",
    "HTTP_X_CSRFTOKEN": "a" * 32,
}


@pytest.fixture
def ask(transactional_db, settings, monkeypatch):
    settings.ALLOWED_HOSTS = [HOST]

    def ask(trusted="", peer="127.0.0.1", path="/en/puzzles/themes/", **headers):
        monkeypatch.setenv("SEEP_PROXY", trusted)
        environ = {"REMOTE_ADDR": peer, "PATH_INFO": path, "HTTP_HOST": HOST, **headers}
        setup_testing_defaults(environ := environ | {"wsgi.input": BytesIO()})
        page = proxy.behind_proxy(WSGIHandler())(environ, lambda *_: None)
        return SimpleNamespace(
            status=page.status_code, text=page.text, visitor=environ["REMOTE_ADDR"]
        )

    return ask


@pytest.fixture
def public(settings):
    settings.PUBLIC_HOST = settings.SECURE_SSL_HOST = HOST
    settings.SECURE_SSL_REDIRECT = True


@pytest.mark.parametrize(
    ("trusted", "peer"),
    [
        ("", "127.0.0.1"),
        ("", "::1"),
        ("", "::ffff:127.0.0.1"),
        ("", ""),
        ("localhost", "127.0.0.1"),
        ("10.1.1.1, 10.1.1.2", "10.1.1.2"),
        ("172.16.0.0/12", "172.18.0.3"),
        ("*", "10.1.1.1"),
    ],
)
def test_the_proxy_is_trusted_however_it_is_named(ask, public, trusted, peer):
    answer = ask(trusted, peer, **HTTPS)
    assert (answer.status, answer.visitor) == (200, "203.0.113.9")


def test_a_proxy_that_is_not_listed_is_named_in_the_log_and_not_redirected(ask, public, caplog):
    answer = ask(peer="172.18.0.3", path="/pa/", **HTTPS)
    assert (answer.status, answer.visitor) == (500, "172.18.0.3")
    assert "SEEP_PROXY ਦੇਖ" in answer.text
    assert "from 172.18.0.3 says that it came over HTTPS" in caplog.text


def test_a_missing_header_is_logged_once_and_plain_http_is_not(ask, public, caplog):
    proxy._warn_once_of_missing_header.cache_clear()
    assert ask(HTTP_X_FORWARDED_PROTO="http").status == 301
    assert not caplog.text
    assert ask().status == ask().status == 301
    assert caplog.text.count("no X-Forwarded-Proto") == 1


def test_a_proxy_that_cannot_be_read_stops_the_start(ask):
    with pytest.raises(SystemExit, match="SEEP_PROXY has http://localhost:80, which is not"):
        ask("http://localhost:80")


def test_without_a_public_url_a_form_works_through_a_proxy_that_says_https(ask):
    assert ask(**FORM, **HTTPS).status == 302


def test_otherwise_the_page_and_the_log_name_the_setting(ask, caplog):
    answer = ask(**FORM)
    assert answer.status == 403
    assert "check SEEP_PUBLIC_URL" in answer.text
    assert ALLOW_COOKIES not in answer.text
    assert f"A form from 'https://{HOST}' was refused" in caplog.text


def test_an_unknown_host_is_logged_with_the_setting(client, db, caplog):
    assert client.get("/en/", headers={"Host": HOST}).status_code == 400
    assert "behind HTTPS to set SEEP_PUBLIC_URL" in caplog.text


def test_a_missing_cookie_is_still_told_as_one(db):
    page = Client(enforce_csrf_checks=True).post("/en/play/", HTTP_ORIGIN="http://testserver")
    assert ALLOW_COOKIES in page.text
