"""The site's app configuration, which prepares its files at start-up."""

from django.apps import AppConfig
from django.conf import settings

from seep_site.hosting.data_folder import create_data_folder
from seep_site.resources import compile_stale_translations


class SiteConfig(AppConfig):
    name = "seep_site"

    def ready(self) -> None:
        """Compile the translations, and create the data folder and secret key if need be."""
        compile_stale_translations()
        create_data_folder(settings.DATA_FOLDER)
        str(settings.SECRET_KEY)  # this creates the key's file now, so a failure stops start-up
