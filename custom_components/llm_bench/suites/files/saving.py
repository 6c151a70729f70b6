"""Writes a case about the user's own house as a suite's file."""

from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from ...twin.house import House
from .loading import MINE, read_suite

SAVED_SUITE = "saved"

_OPENED = ("open", "closed", "50")
_USUAL_ORDERS = {
    "binary_sensor": (),
    "button": ("pressed",),
    "climate": ("on", "off", "22"),
    "cover": _OPENED,
    "fan": ("on", "off", "50"),
    "input_button": ("pressed",),
    "light": ("on", "off", "50", "20..40"),
    "lock": ("locked", "unlocked"),
    "media_player": ("on", "off", "playing", "paused", "30"),
    "scene": ("activated",),
    "script": ("ran",),
    "sensor": (),
    "todo": ("added …",),
    "vacuum": ("cleaning", "returning"),
    "valve": _OPENED,
}


def usual_orders(domain: str) -> tuple[str, ...]:
    """Return examples of what a case may expect of a kind of device."""
    return _USUAL_ORDERS.get(domain, ("on", "off"))


def case_file(case: Mapping[str, Any], mine: House) -> bytes:
    """Return a file that is known to read, or raise SuiteError. This blocks."""
    suite = {"house": MINE, "cases": [{key: value for key, value in case.items() if value}]}
    data = yaml.safe_dump(suite, allow_unicode=True, sort_keys=False).encode(errors="replace")
    with TemporaryDirectory() as folder:
        (path := Path(folder, "case.yaml")).write_bytes(data)
        read_suite(path, mine=mine)
    return data
