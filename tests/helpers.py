import asyncio

import psutil

from homeassistant.components.persistent_notification import _async_get_or_create_notifications
from rig.scripted import Says, has_results

AGENT = "conversation.llm_bench"
PROGRESS = "sensor.llama_server_evaluation_progress"


def speech(result):
    return result.response.speech["plain"]["speech"]


def as_orders(effects):
    orders = {}
    for effect in effects:
        values = effect.values
        shown = values["state"] if values.keys() == {"state"} else values
        orders[effect.device] = [orders[effect.device], shown] if effect.device in orders else shown
    return orders


def on(**arguments):
    return ("HassTurnOn", arguments)


def off(**arguments):
    return ("HassTurnOff", arguments)


def calls_then(text, *calls):
    """A model that makes these calls, and then says the text."""
    return lambda body: Says(text) if has_results(body) else Says(calls=calls)


def in_order(*answers):
    remaining = iter(answers)
    return lambda body: next(remaining)


def responds(response):
    async def handler(request):
        return response()

    return handler


def hang_after(server, requests):
    """Make the server stop answering after some requests. The event is set when it does."""
    hanging, script, start = asyncio.Event(), server.script, len(server.requests)

    async def limited(body):
        if len(server.requests) - start > requests:
            hanging.set()
            await asyncio.Event().wait()
        return script(body)

    server.script = limited
    return hanging


def twins(pid=None):
    return [
        child
        for child in psutil.Process(pid).children()
        if child.status() == psutil.STATUS_ZOMBIE or "twin.child" in " ".join(child.cmdline())
    ]


def notifications(hass):
    return [one["message"] for one in _async_get_or_create_notifications(hass).values()]


async def until(condition, seconds=60):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)
