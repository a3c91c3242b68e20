"""For any WSGI server. Like `seep`, it migrates and collects the static files as it starts."""

import sys

from seep_site.command.start_up import application_behind_proxy, prepare
from seep_site.hosting.database import database_in_use

prepare([])
print(database_in_use(), file=sys.stderr)
application = application_behind_proxy()
