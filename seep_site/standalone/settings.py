"""The settings of the standalone copy. `bridge` and `build` set the environment for them."""

import os
from copy import deepcopy
from pathlib import Path

from seep_site import settings as hosted
from seep_site.settings import *  # noqa: F403

HOME_SITE = os.environ.get("SEEP_HOME_SITE", "")  # the path of the site that this is a copy of
ALLOWED_HOSTS = ["*"]
SECRET_KEY = "Everything that it could protect is already on the reader's own device."
STATIC_URL = "static/"  # below whichever path the folder is served at
CSRF_FAILURE_VIEW = "django.views.csrf.csrf_failure"
MIDDLEWARE = [
    "seep_site.middleware.content_security_policy",
    *hosted.MIDDLEWARE[hosted.MIDDLEWARE.index("django_htmx.middleware.HtmxMiddleware") :],
    "seep_site.standalone.alone.OnlyThisDevice",
]
MIDDLEWARE.remove("django.middleware.clickjacking.XFrameOptionsMiddleware")
# A template in overrides/ extends the hosted one of its name, to leave out what needs a server.
TEMPLATES = deepcopy(hosted.TEMPLATES)
TEMPLATES[0]["DIRS"] = [Path(__file__).with_name("overrides"), *hosted.TEMPLATE_FOLDERS]
DATABASES = deepcopy(hosted.DATABASES)
DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA journal_mode=MEMORY"
