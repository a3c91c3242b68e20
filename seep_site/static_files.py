from typing import IO

from django.core.files.base import ContentFile
from rcssmin import cssmin  # type: ignore[import-untyped]
from whitenoise.storage import CompressedManifestStaticFilesStorage  # type: ignore[import-untyped]

# Django's own switch for this would also follow the imports of django-htmx's unused extensions.
IMPORTS = ("js/*.js", [(r'(?P<matched>"(?P<url>\./\w+\.js)")', '"%(url)s"')])


class HashedFiles(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Scripts import each other by their hashed names too, so an upgrade never mixes versions."""

    patterns = (*CompressedManifestStaticFilesStorage.patterns, IMPORTS)

    def _save(self, name: str, content: IO[bytes]) -> str:
        if name.endswith(".css"):  # its comments are for whoever reads the source
            content.seek(0)
            content = ContentFile(cssmin(content.read()))
        return str(super()._save(name, content))
