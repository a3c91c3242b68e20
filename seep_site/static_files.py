"""The static file storage, which minifies, hashes and compresses the collected files."""

from typing import IO

from django.core.files.base import ContentFile
from rcssmin import cssmin  # type: ignore[import-untyped]
from rjsmin import jsmin  # type: ignore[import-untyped]
from whitenoise.storage import CompressedManifestStaticFilesStorage  # type: ignore[import-untyped]

# Django's own switch for this would also follow the imports of django-htmx's unused extensions.
IMPORTS = ("js/*.js", [(r'(?P<matched>"(?P<url>\./\w+\.js)")', '"%(url)s"')])
MINIFIERS = {"css": cssmin, "js": jsmin}  # by folder


class HashedFiles(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """A storage that also minifies our CSS and JavaScript, and hashes the names in imports.

    Because scripts import each other by their hashed names, an upgrade never mixes versions.
    """

    patterns = (*CompressedManifestStaticFilesStorage.patterns, IMPORTS)

    def _save(self, name: str, content: IO[bytes]) -> str:
        # Only our own folders are minified. The libraries' scripts are left alone.
        if minify := MINIFIERS.get(name.partition("/")[0]):
            content.seek(0)
            content = ContentFile(minify(content.read()))
        return str(super()._save(name, content))
