"""Imports point one way."""

import ast
from importlib.util import resolve_name

from rig.install import INTEGRATION

PACKAGE = "custom_components.llm_bench"
# Whatever is not listed is an adapter, and stands above these.
LEVELS = {
    "evaluation": 4,
    "suites": 3,
    "twin": 2,
    "agent": 1,
    "language": 0,
    "llama": 0,
    "const": -1,
}
ADAPTER = 5


def imports():
    for path in INTEGRATION.rglob("*.py"):
        own = path.relative_to(INTEGRATION).with_suffix("").parts
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                base = resolve_name(
                    "." * node.level + (node.module or ""), ".".join((PACKAGE, *own[:-1]))
                )
                yield from ((own, f"{base}.{one.name}") for one in node.names)
            elif isinstance(node, ast.Import):
                yield from ((own, one.name) for one in node.names)


def test_no_layer_imports_one_above_or_beside_it():
    inner = [(own, name.split(".")[2]) for own, name in imports() if name.startswith(PACKAGE)]
    assert len(inner) > 500
    assert {
        (own, layer)
        for own, layer in inner
        if own[0] in LEVELS and layer != own[0] and LEVELS.get(layer, ADAPTER) >= LEVELS[own[0]]
    } == set()


def test_the_lowest_layers_know_nothing_of_home_assistant():
    lowest = [name for own, name in imports() if LEVELS.get(own[0]) == 0]
    assert [name for name in lowest if name.startswith(("homeassistant", f"{PACKAGE}.const"))] == []
