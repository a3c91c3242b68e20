"""Settings that need no editing. The environment variables are listed in docs/hosting.md."""

import os
from pathlib import Path

from django.utils.functional import lazy

from seep_site.hosting.data_folder import data_folder, secret_key
from seep_site.hosting.environment import database, job_workers, public_host, reword_disallowed_host
from seep_site.languages import BY_CODE
from seep_site.resources import LOCALE
from seep_site.resources import TEMPLATES as TEMPLATE_FOLDER

DATA_FOLDER = data_folder()
BACKUP_FOLDER = Path(os.environ.get("SEEP_BACKUP_DIR") or DATA_FOLDER / "seep.backups").expanduser()
SECRET_KEY = os.environ.get("SEEP_SECRET_KEY") or lazy(secret_key, str)(DATA_FOLDER)
DEBUG = os.environ.get("SEEP_DEBUG") == "1"
ALLOWED_HOSTS = [
    *("localhost", "127.0.0.1", "[::1]"),
    *os.environ.get("SEEP_ALLOWED_HOSTS", "").replace(",", " ").split(),
]
NETWORK_NAME = os.environ.get("SEEP_NETWORK_NAME", "")  # set by `seep`, if it lets phones in
if PUBLIC_HOST := public_host():
    ALLOWED_HOSTS.append(PUBLIC_HOST.partition(":")[0])
    CSRF_TRUSTED_ORIGINS = [f"https://{PUBLIC_HOST}"]
    CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = PUBLIC_HOST
    SECURE_REDIRECT_EXEMPT = [r"^health/$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # HSTS has no `includeSubDomains` or `preload`. They would bind the domain's other sites, and
    # take months to undo.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

INSTALLED_APPS = [
    "seep_site",  # before staticfiles, whose `runserver` it extends
    "django.contrib.staticfiles",
    "django_htmx",
    "game.table",
    "game.players",
    "game.jobs",
    "game.play",
    "game.notices",
    "game.scorepad",
    "game.circles",
    "tutorial.tasks",
    "tutorial.lessons",
    "tutorial.puzzles",
    "tutorial.review",
    "tutorial.classes",
]
MIDDLEWARE = [
    "seep_site.hosting.proxy.explain_redirect_loops",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "seep_site.hosting.home_network.follow_address",
    "seep_site.middleware.content_security_policy",  # on static files it would only add weight
    "seep_site.middleware.queue_requests",
    "django.middleware.gzip.GZipMiddleware",
    "seep_site.middleware.private_pages",
    "django_htmx.middleware.HtmxMiddleware",
    "seep_site.middleware.read_language_aliases",
    "django.middleware.locale.LocaleMiddleware",
    "seep_site.middleware.limit_address",
    "seep_site.middleware.remember_language",
    "game.players.zones.use_own_zone",
    "django.middleware.common.CommonMiddleware",
    "seep_site.errors.Refusals",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "seep_site.account.middleware.PlayerMiddleware",
]
ROOT_URLCONF = "seep_site.urls"
CSRF_FAILURE_VIEW = "seep_site.hosting.proxy.form_refused"
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024
LONGEST_ADDRESS = 32 * 1024  # the lab reads 2,000 characters, and each may be escaped as 12
LARGEST_HEADERS = 256 * 1024  # the server itself refuses more, or a longer request line
LARGEST_UPLOAD = 32 * 1024 * 1024
DATA_UPLOAD_MAX_NUMBER_FILES = 1
# Notices are sent only to the push services of Google, Mozilla, Apple and Microsoft.
PUSH_ENDPOINT = (
    r"https://(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.(push\.apple|notify\.windows)\.com)/[\w/?=%:.+~-]*"
)

TEMPLATE_FOLDERS = [TEMPLATE_FOLDER, Path(__file__).with_name("standalone") / "templates"]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": TEMPLATE_FOLDERS,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "game.players.templatetags.posting",
                "game.table.templatetags.table",
            ],
        },
    }
]

if DEBUG:  # so that an edit to a cached piece of a template shows at once
    CACHES = {"default": {"BACKEND": "django.core.cache.backends.dummy.DummyCache"}}

DATABASES = {"default": database(DATA_FOLDER)}
JOB_WORKERS = job_workers()
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"

LANGUAGE_CODE = "en"
LANGUAGES = [(code, language.name) for code, language in BY_CODE.items()]
LANGUAGES_BIDI = [code for code, language in BY_CODE.items() if language.direction == "rtl"]
LOCALE_PATHS = [LOCALE]
LANGUAGE_COOKIE_AGE = 400 * 24 * 60 * 60  # the longest that browsers allow

STATIC_URL = "/static/"
if os.environ.get("SEEP_COLLECTED_STATIC") == "1":  # set by `seep`, which collects them
    STATIC_ROOT = DATA_FOLDER / "static"
    STORAGES = {"staticfiles": {"BACKEND": "seep_site.static_files.HashedFiles"}}
else:
    WHITENOISE_USE_FINDERS = WHITENOISE_AUTOREFRESH = True
# `seep static` puts the standalone copy here, for "Keep Seep on this phone".
WHITENOISE_ROOT = public if (public := DATA_FOLDER / "seep.public").is_dir() else None
WHITENOISE_INDEX_FILE = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "seep_site.hosting.environment.WithoutLinkCodes"}},
    "handlers": {"terminal": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "loggers": {
        "django": {"handlers": ["terminal"], "level": "ERROR"},
        "django.security.DisallowedHost": {"filters": [reword_disallowed_host]},
        "seep": {"handlers": ["terminal"]},
        "gunicorn": {"handlers": ["terminal"]},
        "gunicorn.access": {"level": "ERROR"},
        "gunicorn.error": {"level": "ERROR", "propagate": True},
        "waitress": {"handlers": ["terminal"]},
        "waitress.queue": {"level": "ERROR"},
    },
}
