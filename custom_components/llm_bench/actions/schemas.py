"""The fields of the actions."""

from enum import StrEnum

import probatio

from homeassistant.const import CONF_MODEL
from homeassistant.helpers import config_validation as cv

from ..agent.settings import MAX_SEED, MAX_TEMPERATURE, CallFormat, Padding, Pipeline, ToolList
from ..evaluation.choosing import HOUSES, LIVE, MAX_REPEATS
from ..evaluation.export import Format
from ..evaluation.tournament.play import MAX_PLAYERS
from ..suites.commands.cases import Part
from ..suites.exams.tasks import Mode
from ..suites.nativeness.tongue import LANGUAGES

MAX_EXPORTED = 100


def _whole(low: int, high: int | None = None) -> probatio.All[int]:
    return probatio.All(probatio.Coerce(int), probatio.Range(min=low, max=high))


def _one_of(options: type[StrEnum]) -> probatio.In:
    return probatio.In([option.value for option in options])


_TWIN = probatio.In([one for one in HOUSES if one != LIVE])
RUN_EVAL = probatio.Schema(
    {
        probatio.Optional("suites", default=["commands"]): probatio.All(
            cv.ensure_list, probatio.Length(min=1), [cv.string]
        ),
        probatio.Optional("agent"): cv.entity_id,
        probatio.Optional(CONF_MODEL): cv.string,
        probatio.Optional("house", default="demo"): probatio.In(HOUSES),
        probatio.Optional("entities"): cv.entity_ids,
        probatio.Optional("part"): _one_of(Part),
        probatio.Optional("pipeline", default=Pipeline.GUARDED.value): _one_of(Pipeline),
        probatio.Optional("tools"): _one_of(ToolList),
        probatio.Optional("call_format"): _one_of(CallFormat),
        probatio.Optional("catalogue"): cv.boolean,
        probatio.Optional("list_size"): _whole(1),
        probatio.Optional("padding"): _one_of(Padding),
        probatio.Optional("modes"): probatio.All(
            cv.ensure_list, [probatio.All(cv.string, probatio.Upper, _one_of(Mode))]
        ),
        probatio.Optional("limit"): _whole(1),
        probatio.Optional("repeats", default=1): _whole(1, MAX_REPEATS),
        probatio.Optional("wait", default=False): cv.boolean,
        probatio.Optional("temperature"): probatio.All(
            probatio.Coerce(float), probatio.Range(min=0, max=MAX_TEMPERATURE)
        ),
        probatio.Optional("seed"): _whole(0, MAX_SEED),
        probatio.Optional("thinking"): cv.boolean,
        probatio.Optional("probe", default=False): cv.boolean,
    }
)
TUNE = probatio.Schema(
    {
        probatio.Optional("agent"): cv.entity_id,
        probatio.Optional("suite", default="commands_hard"): cv.string,
        probatio.Optional("house", default="demo"): _TWIN,
        probatio.Optional("minutes", default=60): probatio.All(
            probatio.Coerce(float), probatio.Range(min=0.1, max=24 * 60)
        ),
        probatio.Optional("apply", default=False): cv.boolean,
        probatio.Optional("wait", default=False): cv.boolean,
        probatio.Optional(CONF_MODEL): cv.string,
    }
)
COMPARE_RUNS = probatio.Schema(
    {probatio.Required(key): cv.string for key in ("baseline", "candidate")}
)
CANCEL_EVAL = probatio.Schema({probatio.Optional("run_id"): cv.string})
GET_RUN = CANCEL_EVAL.extend({probatio.Optional("cases", default=False): cv.boolean})
EXPORT_RUN = probatio.Schema(
    {
        probatio.Optional("run_id"): probatio.All(
            cv.ensure_list, probatio.Length(max=MAX_EXPORTED), [cv.string]
        ),
        probatio.Optional("format", default=Format.MARKDOWN.value): _one_of(Format),
    }
)


_NAMES = probatio.All(cv.ensure_list, [cv.string])
_ONLY_FOR_ONE_RUN = (CONF_MODEL, "house", "entities", "probe", "list_size", "padding", "catalogue")
BENCHMARK = probatio.Schema(
    {key: value for key, value in RUN_EVAL.schema.items() if key not in _ONLY_FOR_ONE_RUN}
    | {
        probatio.Optional("house", default="demo"): _TWIN,
        probatio.Optional("include"): _NAMES,
        probatio.Optional("exclude"): _NAMES,
        probatio.Optional("force", default=False): cv.boolean,
        probatio.Optional("recheck", default=False): cv.boolean,
        probatio.Optional("deadline"): probatio.Any(cv.time, cv.datetime),
    }
)
USE_MODEL = probatio.Schema(
    {probatio.Required(CONF_MODEL): cv.string, probatio.Optional("agent"): cv.entity_id}
)
_FEW_NAMES = probatio.All(_NAMES, probatio.Length(max=MAX_PLAYERS))
RUN_TOURNAMENT = probatio.Schema(
    {
        probatio.Required("judges"): probatio.All(_FEW_NAMES, probatio.Length(min=1)),
        probatio.Optional("models", default=[]): _FEW_NAMES,
        probatio.Optional("runs", default=[]): _FEW_NAMES,
        probatio.Optional("language", default=LANGUAGES[0]): probatio.In(LANGUAGES),
        probatio.Optional("rounds"): _whole(1, 50),
        probatio.Optional("games", default=6): _whole(1, 100),
        probatio.Optional("list_calques", default=False): cv.boolean,
        probatio.Optional("wait", default=False): cv.boolean,
    }
)
