import pytest

from rig import install
from rig.home_assistant import home_assistant


@pytest.fixture(params=[install.oldest_python, install.newest_python], ids=["oldest", "newest"])
async def full(request, tmp_path, socket_enabled):
    """A full Home Assistant that holds only a copy of the integration's folder."""
    async with home_assistant(request.param(), tmp_path) as running:
        yield running
    log = (tmp_path / "output.log").read_text("utf-8")
    for complaint in (
        "Detected",
        "deprecated",
        "components/llm_bench/",
        "never retrieved",
        "never awaited",
    ):
        assert complaint not in log, log
