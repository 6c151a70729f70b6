"""Reads the public data sets, which are not part of the repository."""

import json
from pathlib import Path
from typing import Any

from mashumaro.codecs.yaml import yaml_decode

from ..install import REPOSITORY

DEFAULT_FOLDER = REPOSITORY.parent / "shared" / "data"


class MissingDataError(Exception):
    """A data set is not where it was looked for."""


def locate(data: Path, part: str) -> Path:
    """Return a file or folder inside the data folder."""
    if not (path := data / part).exists():
        raise MissingDataError(f"{path} is missing. Give --data the folder that holds {part}.")
    return path


def read_lines(path: Path) -> list[dict[str, Any]]:
    """Read a file that has a JSON object a line."""
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines if line.strip()]


def read_yaml(path: Path) -> dict[str, Any]:
    """Read a YAML file that holds a mapping."""
    return yaml_decode(path.read_text("utf-8"), dict[str, Any])
