"""The sentences from which suites are made."""

from dataclasses import dataclass
from functools import cache

from mashumaro.codecs.yaml import yaml_decode

from .. import DATA


@dataclass(frozen=True)
class Templates:
    """The contents of `templates.yaml`."""

    orders: dict[str, list[str]]
    frames: dict[str, list[str]]
    delays: dict[str, int]
    delayed_words: str
    answers: dict[str, tuple[str, ...]]
    missing: list[str]
    talk: list[str]
    replies: dict[str, str]
    nouns: dict[str, str]
    rooms: dict[str, str]


@cache
def load_templates() -> Templates:
    """Return them. The first call reads a file."""
    return yaml_decode((DATA / "templates.yaml").read_text("utf-8"), Templates)
