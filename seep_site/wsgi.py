"""For any WSGI server. Like `seep`, it migrates and collects the static files as it starts."""

from seep_site.start_up import application_behind_proxy, prepare

prepare([])
application = application_behind_proxy()
