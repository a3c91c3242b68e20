"""Settings that need no editing. The environment variables are listed in the README."""

import os

from seep_site.data_folder import open_data_folder, secret_key
from seep_site.resources import LOCALE, compile_stale_translations
from seep_site.resources import TEMPLATES as TEMPLATE_FOLDER

compile_stale_translations()

DATA_FOLDER = open_data_folder()
SECRET_KEY = os.environ.get("SEEP_SECRET_KEY") or secret_key(DATA_FOLDER)
DEBUG = os.environ.get("SEEP_DEBUG") == "1"
ALLOWED_HOSTS = [
    *("localhost", "127.0.0.1", "[::1]"),
    *os.environ.get("SEEP_ALLOWED_HOSTS", "").replace(",", " ").split(),
]

INSTALLED_APPS = [
    "seep_site",  # before staticfiles, whose `runserver` it extends
    "django.contrib.staticfiles",
    "django_htmx",
    "game.table",
    "game.players",
    "game.play",
    "game.scorepad",
    "tutorial.tasks",
    "tutorial.lessons",
    "tutorial.puzzles",
    "tutorial.review",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "seep_site.middleware.content_security_policy",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "seep_site.middleware.private_pages",
    "django_htmx.middleware.HtmxMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "seep_site.middleware.remember_language",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "game.players.guests.renew_guest_cookie",
]
ROOT_URLCONF = "seep_site.urls"
CSRF_FAILURE_VIEW = "seep_site.errors.form_expired"
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [TEMPLATE_FOLDER],
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
            ],
            "builtins": ["django.templatetags.i18n", "game.table.templatetags.table"],
        },
    }
]

DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_FOLDER / "seep.sqlite3",
        # Without both, writes that overlap fail as "database is locked".
        "OPTIONS": {"transaction_mode": "IMMEDIATE", "init_command": "PRAGMA journal_mode=WAL"},
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"

LANGUAGE_CODE = "en"
LANGUAGES = [("pa", "ਪੰਜਾਬੀ"), ("en", "English")]  # each in its own script
LOCALE_PATHS = [LOCALE]
LANGUAGE_COOKIE_AGE = 400 * 24 * 60 * 60  # the longest that browsers allow

STATIC_URL = "/static/"
if os.environ.get("SEEP_COLLECTED_STATIC") == "1":  # set by `seep`, which collects them
    STATIC_ROOT = DATA_FOLDER / "static"
    STORAGES = {
        "staticfiles": {"BACKEND": "whitenoise.storage.CompressedManifestStaticFilesStorage"}
    }
else:
    WHITENOISE_USE_FINDERS = WHITENOISE_AUTOREFRESH = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"terminal": {"class": "logging.StreamHandler"}},
    "loggers": {
        "django": {"handlers": ["terminal"], "level": "ERROR"},
        "waitress.queue": {"level": "ERROR"},
    },
}
