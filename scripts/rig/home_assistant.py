"""Installs the integration into a full Home Assistant, and drives it as a user would."""

from collections.abc import AsyncGenerator, Generator
from contextlib import asynccontextmanager, contextmanager
from itertools import count
import json
from pathlib import Path
import secrets
import shutil
from typing import Any

import aiohttp

from .install import INTEGRATION, RIG
from .processes import HOST, free_port, serving

AGENT = "conversation.llm_bench"
USERNAME = "demo"
_AUDIO_SETTINGS = (
    "stt_engine",
    "stt_language",
    "tts_engine",
    "tts_language",
    "tts_voice",
    "wake_word_entity",
    "wake_word_id",
)


class HomeAssistantRefusedError(Exception):
    """Home Assistant answered with an error."""


class RunningHomeAssistant:
    """The owner's view of a running Home Assistant."""

    _socket: aiohttp.ClientWebSocketResponse

    def __init__(self, session: aiohttp.ClientSession, folder: Path, url: str, pid: int) -> None:
        """Use `home_assistant` instead."""
        self.folder, self.url, self.pid = folder, url, pid
        self.password = secrets.token_urlsafe(9)
        self.tokens: dict[str, Any] = {}
        self._session = session
        self._ids = count(1)
        self._conversation_id: str | None = None

    @asynccontextmanager
    async def as_owner(self) -> AsyncGenerator[None]:
        """Make the first user, and stay logged in for the length of the block."""
        user = {"name": "Demo", "username": USERNAME, "password": self.password, "language": "ru"}
        code = await self.post("/api/onboarding/users", client_id=self.url, **user)
        form = {
            "grant_type": "authorization_code",
            "code": code["auth_code"],
            "client_id": self.url,
        }
        async with self._session.post(f"{self.url}/auth/token", data=form) as response:
            self.tokens = await response.json()
        token = self.tokens["access_token"]
        self._session.headers["Authorization"] = f"Bearer {token}"
        self._socket = await self._session.ws_connect(f"{self.url}/api/websocket", max_msg_size=0)
        async with self._socket:
            await self._socket.receive_json()
            await self._socket.send_json({"type": "auth", "access_token": token})
            await self._socket.receive_json()
            yield

    async def post(self, path: str, **body: Any) -> Any:
        """Call the REST API."""
        async with self._session.post(self.url + path, json=body) as response:
            if not response.ok:
                raise HomeAssistantRefusedError(await response.text())
            return await response.json()

    async def delete(self, path: str) -> None:
        """Remove something through the REST API."""
        async with self._session.delete(self.url + path, raise_for_status=True):
            pass

    async def command(self, kind: str, **fields: Any) -> Any:
        """Call the websocket API."""
        await self._socket.send_json({"id": (sent := next(self._ids)), "type": kind, **fields})
        while (message := await self._socket.receive_json()).get("id") != sent:
            pass
        if not message["success"]:
            raise HomeAssistantRefusedError(message["error"]["message"])
        return message["result"]

    async def action(self, name: str, **data: Any) -> Any:
        """Call one of the integration's actions and return its response."""
        result = await self.command(
            "call_service",
            domain="llm_bench",
            service=name,
            service_data=data,
            return_response=True,
        )
        return result["response"]

    async def add_server(self, url: str, api_key: str = "") -> str:
        """Go through the config flow, and return the entry's id."""
        flows = "/api/config/config_entries/flow"
        flow = f"{flows}/{(await self.post(flows, handler='llm_bench'))['flow_id']}"
        step = await self.post(flow, url=url, api_key=api_key)
        if step.get("step_id") == "model":
            step = await self.post(flow)
        if step["type"] != "create_entry":
            raise HomeAssistantRefusedError(f"Can't use {url}: {step.get('errors')}")
        return str(step["result"]["entry_id"])

    async def change_agent(self, entry_id: str, **settings: Any) -> None:
        """Change the settings of a server's first agent, and wait for the reload."""
        agents = await self.command("config_entries/subentries/list", entry_id=entry_id)
        flows = "/api/config/config_entries/subentries/flow"
        flow = await self.post(
            flows, handler=[entry_id, "conversation"], subentry_id=agents[0]["subentry_id"]
        )
        await self.post(f"{flows}/{flow['flow_id']}", **settings)
        await self.post(f"/api/config/config_entries/entry/{entry_id}/reload")

    async def add_pipeline(self, agent: str = AGENT, **settings: Any) -> None:
        """Make a Russian text pipeline with the agent, and prefer it."""
        pipeline = await self.command(
            "assist_pipeline/pipeline/create",
            name="LLM Bench",
            language="ru",
            conversation_engine=agent,
            conversation_language="*",
            **dict.fromkeys(_AUDIO_SETTINGS),
            **settings,
        )
        await self.command("assist_pipeline/pipeline/set_preferred", pipeline_id=pipeline["id"])

    async def say(self, text: str, room: str) -> str:
        """Send words through the pipeline from a room's satellite, as one conversation."""
        devices = await self.command("config/device_registry/list")
        satellite = next(device["id"] for device in devices if device["name"] == room)
        await self.command(
            "assist_pipeline/run",
            start_stage="intent",
            end_stage="intent",
            input={"text": text},
            device_id=satellite,
            conversation_id=self._conversation_id,
            timeout=1800,
        )
        while (event := (await self._socket.receive_json())["event"])["type"] != "intent-end":
            if event["type"] == "error":
                raise HomeAssistantRefusedError(event["data"]["message"])
        output = event["data"]["intent_output"]
        self._conversation_id = output["conversation_id"]
        return str(output["response"]["speech"]["plain"]["speech"])

    async def notifications(self, text: str) -> list[str]:
        """Return the notifications that hold a text."""
        found = await self.command("persistent_notification/get")
        return [note["message"] for note in found if text in note["message"]]

    async def states(self) -> dict[str, dict[str, Any]]:
        """Return every state by entity id."""
        return {state["entity_id"]: state for state in await self.command("get_states")}


@asynccontextmanager
async def home_assistant(
    python: Path, folder: Path, *flags: str
) -> AsyncGenerator[RunningHomeAssistant]:
    """Run a new Home Assistant in a folder, with a copy of the integration and nothing else."""
    port = free_port()
    _write_config(folder, port)
    command: list[str | Path] = [python, "-P", RIG / "hass_main.py", folder, *flags]
    with serving(command, port, "/demo_house_ready", folder / "output.log") as process:
        async with aiohttp.ClientSession() as session:
            running = RunningHomeAssistant(session, folder, f"http://{HOST}:{port}", process.pid)
            async with running.as_owner():
                yield running


@contextmanager
def started_again(python: Path, ended: RunningHomeAssistant) -> Generator[None]:
    """Run a Home Assistant that has ended once more, with what it had saved and no demo house."""
    command = (python, "-P", RIG / "hass_main.py", ended.folder, "--unfurnished")
    port = int(ended.url.rpartition(":")[2])
    with serving(command, port, "/demo_house_ready", ended.folder / "output.log"):
        yield


def _write_config(folder: Path, port: int) -> None:
    target = folder / "custom_components" / INTEGRATION.name
    if not target.exists():
        shutil.copytree(INTEGRATION, target, ignore=shutil.ignore_patterns("__pycache__"))
    with (folder / "configuration.yaml").open("a", encoding="utf-8") as file:
        file.write("homeassistant:\n  name: Демо-дом\n  unit_system: metric\nassist_pipeline:\n")
    stores = {
        # In YAML this would be a trial, which falls back to every interface after five minutes.
        "http": (1, {"server_host": [HOST], "server_port": port}),
        # Onboarding's later steps would set up integrations that call out.
        "onboarding": (4, {"done": ["core_config", "analytics", "integration"]}),
    }
    (folder / ".storage").mkdir()
    for key, (version, data) in stores.items():
        stored = {"version": version, "key": key, "data": data}
        (folder / ".storage" / key).write_text(json.dumps(stored), "utf-8")
