"""The site's management commands, including its overrides of Django's own."""
