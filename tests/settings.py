"""The real settings, with a data folder that is thrown away. DATABASE_URL is honoured."""

import os
from tempfile import TemporaryDirectory

_data = TemporaryDirectory(prefix="seep-tests-", ignore_cleanup_errors=True)
os.environ["SEEP_DATA_DIR"] = _data.name
# Playwright keeps an event loop running, which Django takes for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

from seep_site.settings import *  # noqa: E402, F403
from seep_site.settings import DATA_FOLDER, DATABASES  # noqa: E402

# A file, as in real use: the live server's threads cannot share one connection to memory.
if not os.environ.get("DATABASE_URL"):
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_FOLDER / "test.sqlite3")}
DATABASES["default"]["CONN_MAX_AGE"] = 0  # a live server's threads end, and would leave theirs open
