"""The site's extensions to `manage.py`."""
