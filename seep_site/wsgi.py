"""For any WSGI server. Like `seep`, it migrates and collects the static files as it starts."""

import sys

from seep_site.database import database_in_use
from seep_site.start_up import application_behind_proxy, prepare

prepare([])
print(database_in_use(), file=sys.stderr)
application = application_behind_proxy()
