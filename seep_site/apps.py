from django.apps import AppConfig
from django.conf import settings

from seep_site.hosting.data_folder import create_data_folder
from seep_site.resources import compile_stale_translations


class SiteConfig(AppConfig):
    name = "seep_site"

    def ready(self) -> None:
        """Write the files that the site needs, however it is started."""
        compile_stale_translations()
        create_data_folder(settings.DATA_FOLDER)
        str(settings.SECRET_KEY)  # this makes the key's file, so that a failure stops the start
