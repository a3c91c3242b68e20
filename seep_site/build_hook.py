"""A Hatch build hook that puts the templates and the compiled translations into a wheel."""

import sys
from importlib import import_module
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ResourcesHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, self.root)  # the project is not installed yet
        import_module("seep_site.resources").compile_stale_translations()
        build_data["force_include"] |= {
            "templates": "seep_site/templates",
            "locale": "seep_site/locale",
        }
