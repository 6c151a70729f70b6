"""What a server's entry remembers across a restart."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from mashumaro import DataClassDictMixin

from homeassistant.core import HomeAssistant
from homeassistant.helpers.storage import Store

from .const import DOMAIN
from .llama.chat import Remedies


@dataclass
class Notes(DataClassDictMixin):
    """The stored data."""

    remedies: dict[str, Remedies] = field(default_factory=dict)
    """By model, as the last probe found them."""
    runs: list[str] = field(default_factory=list)
    """Those that go on if they are cut short."""
    night: list[str] = field(default_factory=list)
    """The runs of a benchmark of new models that has not ended."""
    deadline: datetime | None = None
    models: list[str] = field(default_factory=list)
    """Those that a router may hold because of us, and that may make way for an agent's."""
    native_models: list[str] = field(default_factory=list)
    """The models for which `tune` has recommended native calls."""


class Journal:
    """Notes that are written at once, since a crash is what they are for."""

    def __init__(self, hass: HomeAssistant, entry_id: str) -> None:
        """Read nothing yet."""
        self.notes = Notes()
        self.store = Store[dict[str, Any]](hass, 1, f"{DOMAIN}.{entry_id}", atomic_writes=True)
        self._saved = self.notes.to_dict()

    async def async_load(self) -> None:
        """Read the notes."""
        self._saved = await self.store.async_load() or self._saved
        self.notes = Notes.from_dict(self._saved)

    async def async_save(self) -> None:
        """Write the notes, if they have changed."""
        if (data := self.notes.to_dict()) != self._saved:
            self._saved = data
            await self.store.async_save(data)
