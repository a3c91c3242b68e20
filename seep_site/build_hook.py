"""Puts the templates and the compiled translations into a wheel."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ResourcesHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        resources = runpy.run_path(str(Path(self.root, "seep_site", "resources.py")))
        resources["compile_stale_translations"]()
        build_data["force_include"] |= {
            "templates": "seep_site/templates",
            "locale": "seep_site/locale",
        }
