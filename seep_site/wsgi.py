"""For any WSGI server. `seep` also migrates and collects static files: see docs/hosting.md."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "seep_site.settings")
application = get_wsgi_application()
