"""Starts the twin's process, with few imports. Usage: python launch.py CHILD_MODULE FOLDER."""

import gc
from importlib import import_module
from importlib.util import LazyLoader, find_spec, module_from_spec
from pathlib import Path
import sys
from types import ModuleType

# Home Assistant's bootstrap imports these ahead of time, and a twin seldom needs any.
_DEFERRED = (
    *("auth", "config", "default_config", "group", "history", "image_upload", "logbook"),
    *("lovelace", "onboarding", "person", "recorder", "search", "sensor.recorder"),
)


def _register(module: ModuleType, name: str) -> None:
    parent, _, own = name.rpartition(".")
    sys.modules[name] = module
    setattr(import_module(parent), own, module)


def _defer(name: str) -> None:
    """Have a module run only when something in it is first used."""
    if name not in sys.modules and (spec := find_spec(name)) and spec.loader:
        spec.loader = loader = LazyLoader(spec.loader)
        _register(module := module_from_spec(spec), name)
        loader.exec_module(module)


if __name__ == "__main__":
    child = sys.argv.pop(1)
    # Importing makes no garbage, and searching for it takes a tenth of the time.
    gc.disable()
    # An empty stand-in for the integration's `__init__`, whose imports the twin never uses.
    package = ModuleType(child.rsplit(".", 2)[0])
    package.__path__ = [str(Path(__file__).parent.parent)]
    _register(package, package.__name__)
    for component in _DEFERRED:
        _defer(f"homeassistant.components.{component}")
    main = import_module(child).main
    gc.freeze()
    gc.enable()
    main()
