from whitenoise.storage import CompressedManifestStaticFilesStorage  # type: ignore[import-untyped]

# Django's own switch for this would also follow the imports of django-htmx's unused extensions.
IMPORTS = ("js/*.js", [(r'(?P<matched>"(?P<url>\./\w+\.js)")', '"%(url)s"')])


class HashedFiles(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Scripts import each other by their hashed names too, so an upgrade never mixes versions."""

    patterns = (*CompressedManifestStaticFilesStorage.patterns, IMPORTS)
