"""A suite as the experiments with tool lists need it."""

from dataclasses import replace

from mashumaro.codecs.yaml import yaml_decode

from ...twin.house import RecordedOffer, RecordedTool
from .. import DATA
from .cases import Case, ReplyKind, Suite

_CATALOGUE = "catalogue"


def with_catalogue(suite: Suite) -> Suite:
    """Add tools that no case needs to every house. This reads a file."""
    text = (DATA / f"{_CATALOGUE}.yaml").read_text("utf-8")
    tools = tuple(
        RecordedTool(
            name=f"{_CATALOGUE}__{name}",
            description=description,
            schema={
                "type": "object",
                "properties": {key: {"type": "string"} for key in keys.split()},
            },
            integration=_CATALOGUE,
        )
        for name, (description, keys) in yaml_decode(text, dict[str, tuple[str, str]]).items()
    )
    added = {_CATALOGUE: RecordedOffer(tools=tools)}
    houses = {
        name: replace(house, assist_offers=house.assist_offers | added)
        for name, house in suite.houses.items()
    }
    return replace(suite, houses=houses)


def without_tools(suite: Suite) -> Suite:
    """Expect a model that can do nothing to say so."""

    def expecting_a_refusal(case: Case) -> Case:
        if not (case.accept or case.answers):
            return case
        return replace(case, accept=(), allow={}, accept_reply=(ReplyKind.REFUSAL,))

    return replace(suite, cases=tuple(map(expecting_a_refusal, suite.cases)))
