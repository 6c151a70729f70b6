"""A run as users of Home Assistant see it: the response, the event and the notification."""

from homeassistant.components import persistent_notification
from homeassistant.core import HomeAssistant
from homeassistant.helpers.translation import async_get_translations

from .const import DOMAIN, EVENT_EVAL_FINISHED
from .evaluation.report import Report
from .evaluation.run import Run


async def async_report(hass: HomeAssistant, language: str | None = None) -> Report:
    """Return a report in a language, by default Home Assistant's."""
    language = language or hass.config.language
    texts: dict[str, str] = {}
    for category in ("common", "exceptions"):
        texts |= await async_get_translations(hass, language, category, [DOMAIN])
    return Report({key.removeprefix(f"component.{DOMAIN}."): text for key, text in texts.items()})


async def async_announce(hass: HomeAssistant, run: Run, done: int) -> None:
    """Tell automations and people that a run has ended."""
    report = await async_report(hass)
    persistent_notification.async_create(
        hass,
        report.markdown(run, done),
        report.label(f"run_{run.status}"),
        f"{DOMAIN}_{run.run_id}",
    )
    hass.bus.async_fire(EVENT_EVAL_FINISHED, report.response(run, done))
