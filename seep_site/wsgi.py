"""The entry point for any WSGI server. Like `seep`, it prepares the site and starts job workers."""

import sys

from django.conf import settings

from seep_site.command.job_workers import start_job_workers
from seep_site.command.start_up import application_behind_proxy, prepare
from seep_site.hosting.database import database_in_use

prepare([])
print(database_in_use(), file=sys.stderr)
application = application_behind_proxy()
start_job_workers(settings.JOB_WORKERS)
