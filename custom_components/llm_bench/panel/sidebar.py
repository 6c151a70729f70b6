"""Puts the panel into the sidebar."""

from hashlib import sha256
from pathlib import Path

from homeassistant.components import frontend, panel_custom
from homeassistant.components.http import StaticPathConfig
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.singleton import singleton

from ..const import DOMAIN

PATH = "llm-bench"

_FILES = Path(__file__).parent.parent / "frontend"


def _version() -> str:
    """Change the address with any file, since browsers keep them."""
    files = sorted(_FILES.rglob("*.js"))
    return sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]


@singleton(f"{DOMAIN}_files")
async def _async_serve(hass: HomeAssistant) -> str:
    url = f"/{DOMAIN}_static/{await hass.async_add_executor_job(_version)}"
    await hass.http.async_register_static_paths([StaticPathConfig(url, str(_FILES))])
    return url


async def async_show(hass: HomeAssistant) -> None:
    """Add the panel, unless another server has."""
    url = await _async_serve(hass)
    if not frontend.async_panel_exists(hass, PATH):
        await panel_custom.async_register_panel(
            hass,
            PATH,
            "llm-bench-panel",
            sidebar_title="LLM Bench",
            sidebar_icon="mdi:podium",
            module_url=f"{url}/panel.js",
            require_admin=True,
        )


@callback
def async_hide(hass: HomeAssistant) -> None:
    """Remove the panel."""
    frontend.async_remove_panel(hass, PATH, warn_if_unknown=False)
