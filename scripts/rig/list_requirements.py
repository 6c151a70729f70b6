"""List what the rig's Home Assistant would install at its first start.

Usage: list_requirements.py MANIFEST OUTPUT
"""

import json
from pathlib import Path
import sys

import homeassistant
from homeassistant.const import BASE_PLATFORMS

CORE = Path(homeassistant.__file__).parent
INTEGRATIONS = {"assist_pipeline", "frontend", "hassio", "isal", "recorder", *BASE_PLATFORMS}
# The peer in the speed benchmark.
INTEGRATIONS.add("llama_cpp")


def main(manifest: Path, output: Path) -> None:
    """Write the requirements of the integration, the core ones and their dependencies."""
    requirements = set(json.loads(manifest.read_text("utf-8"))["requirements"])
    waiting, seen = set(INTEGRATIONS), set()
    while waiting:
        seen.add(domain := waiting.pop())
        found = json.loads((CORE / "components" / domain / "manifest.json").read_text("utf-8"))
        requirements.update(found.get("requirements", ()))
        waiting.update(set(found.get("dependencies", ())) - seen)
    lines = [f"-c {CORE / 'package_constraints.txt'}", *sorted(requirements)]
    output.write_text("\n".join(lines), "utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
