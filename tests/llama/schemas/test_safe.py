import json

from aiohttp import web
from hypothesis import HealthCheck, given, settings, strategies as st
from jsonschema import Draft202012Validator
import pytest

from custom_components.llm_bench.llama.schemas.checking import Checker, SchemaError, read_json
from custom_components.llm_bench.llama.schemas.safe import Bounds, make_safe
from rig.benchmarks.data import DEFAULT_FOLDER

DRAFT_4 = {"$schema": "http://json-schema.org/draft-04/schema#"}
TREE = {
    "type": "object",
    "properties": {"kids": {"type": "array", "items": {"$ref": "#"}}},
    "required": ["kids"],
}
SHAPES = {
    "type": "object",
    "properties": {"radius": {"type": "integer"}, "side": {"type": "integer"}},
    "oneOf": [{"required": ["radius"]}, {"required": ["side"]}],
}


def safe(schema):
    return make_safe(Checker(schema), Bounds(string=10, items=3))


def as_enforced(schema):
    """Leave out what the server does not look at."""
    if isinstance(schema, list):
        return [*map(as_enforced, schema)]
    if not isinstance(schema, dict) or "enum" in schema:
        return schema
    return {
        key: {name: as_enforced(one) for name, one in value.items()}
        if key == "properties"
        else as_enforced(value)
        for key, value in schema.items()
        if key != "not"
    }


@pytest.mark.parametrize(
    ("schema", "kept", "refused"),
    [
        ({"type": "string"}, ["", "a" * 10], ["a" * 11]),
        ({"type": "string", "minLength": 12, "maxLength": 5000}, ["a" * 12], ["a" * 13]),
        ({"type": "array", "items": {"type": "null"}}, [[None] * 3], [[None] * 4]),
        ({"type": ["string", "null"], "pattern": r"^\d$"}, ["1", None], ["a"]),
        ({"type": "string", "format": "date"}, ["2024-02-29"], ["2026-02-29", "2026-04-31"]),
        ({"type": "string", "enum": ["a", 1, None]}, ["a"], [1, None]),
        ({"allOf": [{"type": "integer"}, {"type": "number", "maximum": 2.5}]}, [2], [3, 1.5]),
        (DRAFT_4 | {"type": "integer", "minimum": 0, "exclusiveMinimum": True}, [1], [0]),
        (DRAFT_4 | {"items": [{"type": "null"}, {"enum": [1]}]}, [[None, 1]], [[1, None]]),
        ({"type": "object", "required": ["a"]}, [{"a": 1}, {"a": ["b"]}], [{}]),
        (TREE, [{"kids": [{"kids": []}]}], [{"kids": [{}]}]),
        (SHAPES, [{"radius": 1}, {"side": 1}], [{}, {"radius": 1, "side": 1}]),
    ],
)
def test_the_grammar_alone_tells_these_apart(schema, kept, refused):
    validator = Draft202012Validator(as_enforced(safe(schema).schema))
    assert [*filter(validator.is_valid, [*kept, *refused])] == kept


def test_what_the_grammar_cannot_enforce_is_reported():
    properties = {
        "price": {"type": "number", "minimum": 0},
        "tags": {"type": "array", "items": {"pattern": "(?=a)"}, "uniqueItems": True},
        "id": {"oneOf": [{"type": "integer", "maximum": 9}, {"type": "string"}]},
    }
    assert safe({"properties": properties}).unenforced == (
        "$.price: minimum",
        "$.tags[]: pattern",
        "$.tags: uniqueItems",
    )


def test_an_object_with_free_keys_is_reported_or_left_empty():
    checker = Checker({"type": "object", "additionalProperties": {"type": "null"}})
    free, empty = (make_safe(checker, Bounds(1, 1, free_keys)) for free_keys in (True, False))
    assert (len(free.unenforced), Checker(free.schema).problem({"a": None})) == (1, None)
    assert (empty.unenforced, empty.schema["additionalProperties"]) == ((), False)


def bomb():
    levels = {str(at): {"allOf": [{"$ref": f"#/$defs/{at + 1}"}] * 2} for at in range(40)}
    return {"$defs": levels | {"40": {}}, "$ref": "#/$defs/0"}


@pytest.mark.parametrize(
    ("schema", "cause"),
    [
        ({"type": "text"}, r"\$\.type"),
        ({"$ref": "#/$defs/absent"}, "not inside the schema"),
        ({"enum": []}, "no value fits"),
        ({"$ref": "#"}, "no value fits"),
        ({"pattern": "("}, "pattern is malformed"),
        ({"description": "a" * 300_000}, "over 256 KiB"),
        (bomb(), "over 20000 parts"),
    ],
)
def test_a_schema_that_cannot_be_used_says_why(schema, cause):
    with pytest.raises(SchemaError, match=cause):
        safe(schema)


async def test_a_remote_ref_is_never_fetched(hass, aiohttp_server, socket_enabled):
    requests = []

    async def serve(request):
        requests.append(request)
        return web.json_response({})

    app = web.Application()
    app.router.add_get("/other", serve)
    checker = Checker({"$ref": str((await aiohttp_server(app)).make_url("/other"))})
    for use in (lambda: checker.problem(1), lambda: make_safe(checker, Bounds(1, 1))):
        with pytest.raises(SchemaError):
            await hass.async_add_executor_job(use)
    assert requests == []


@pytest.mark.parametrize(
    ("schema", "value", "is_valid"),
    [
        ({"multipleOf": 0.01}, 19.99, True),
        ({"multipleOf": 0.01}, 19.995, False),
        ({"format": "date"}, "08.02.2026", False),
        ({"format": "date-time"}, "2026-02-08T10:00:00+03:00", True),
        ({"format": "date-time"}, "2026-02-08 10:00", False),
        ({"pattern": r"^\p{L}+$"}, "Ёж", True),
        ({"pattern": "^(a|a)+$"}, "a" * 60 + "!", False),
    ],
)
def test_checking(schema, value, is_valid):
    assert (Checker(schema).problem(value) is None) == is_valid


def test_json_is_found_amid_a_fence_or_prose():
    for text in ('```json\n{"a": [1]}\n```', 'Вот [ответ]: {"a": [1]}. Готово.', ' {"a": [1]}'):
        assert read_json(text) == {"a": [1]}
    for text in ("", "нет", '{"a": NaN}', "[" * 300 + "]" * 300):
        with pytest.raises(ValueError, match="not JSON"):
            read_json(text)


def values_of(schema):
    """Draw what the server's grammar could write for a safe schema."""
    if "anyOf" in schema:
        return st.one_of([*map(values_of, schema["anyOf"])])
    if "enum" in schema:
        return st.sampled_from(schema["enum"])
    if "pattern" in schema:
        return st.from_regex(schema["pattern"], fullmatch=True)
    if "prefixItems" in schema:
        return st.tuples(*map(values_of, schema["prefixItems"])).map(list)
    if schema.get("additionalProperties"):
        return st.dictionaries(st.text("ab", max_size=2), values_of(schema["additionalProperties"]))
    if schema["type"] == "object":
        own = {name: values_of(one) for name, one in schema["properties"].items()}
        needed = {name: own.pop(name) for name in schema["required"]}
        return st.fixed_dictionaries(needed, optional=own)
    return {
        "array": lambda: st.lists(
            values_of(schema["items"]), min_size=schema["minItems"], max_size=schema["maxItems"]
        ),
        "string": lambda: st.text(
            "aя1", min_size=schema["minLength"], max_size=schema["maxLength"]
        ),
        "integer": lambda: st.integers(schema.get("minimum"), schema.get("maximum")),
        "number": lambda: st.sampled_from([-1, 0, 0.5, 2, 7, 1000.25]),
        "boolean": st.booleans,
        "null": st.none,
    }[schema["type"]]()


def check_a_value(schema, data):
    try:
        checker = Checker(schema)
        made = make_safe(checker, Bounds(string=4, items=2))
    except SchemaError:
        return
    value = data.draw(values_of(made.schema))
    if not made.unenforced or (
        "$ref" not in json.dumps(schema) and Checker(made.schema).problem(value) is None
    ):
        assert checker.problem(value) is None


NAMES, SMALL = st.sampled_from("abc"), st.integers(0, 3)
KINDS = st.sampled_from(["string", "integer", "number", "null", "array", "object", "boolean"])
LEAF_KEYS = {
    "type": KINDS | st.lists(KINDS, min_size=1, max_size=3, unique=True),
    "enum": st.lists(st.sampled_from([0, 2, 0.5, "a", "", None, [], {"a": 1}]), max_size=4),
    "pattern": st.sampled_from([r"^\d+$", "a", "^(?!a)", r"^\w{2}|1$"]),
    "format": st.sampled_from(["date", "date-time", "time", "email", "uuid", "ipv4", "ipv6"]),
    "required": st.lists(NAMES, unique=True),
    "uniqueItems": st.booleans(),
    "multipleOf": st.sampled_from([1, 2, 0.5]),
    "dependentRequired": st.just({"a": ["b"]}),
    **dict.fromkeys(("minLength", "maxLength", "minItems", "maxItems"), SMALL),
    **dict.fromkeys(("minProperties", "maxProperties"), SMALL),
    **dict.fromkeys(("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"), SMALL),
}


def some_of(keys):
    chosen = st.lists(st.sampled_from([*keys]), min_size=1, max_size=4, unique=True)
    return chosen.flatmap(lambda names: st.fixed_dictionaries({one: keys[one] for one in names}))


def around(inner):
    several = st.lists(inner, min_size=1, max_size=3)
    keys = {
        "properties": st.dictionaries(NAMES, inner),
        "patternProperties": st.dictionaries(st.sampled_from(["^a", "b"]), inner),
        **dict.fromkeys(("items", "additionalProperties", "not", "contains", "if", "then"), inner),
        **dict.fromkeys(("unevaluatedProperties", "unevaluatedItems", "propertyNames"), inner),
        **dict.fromkeys(("allOf", "anyOf", "oneOf", "prefixItems"), several),
    }
    return st.tuples(some_of(keys), some_of(LEAF_KEYS)).map(lambda pair: pair[0] | pair[1])


SCHEMAS = st.recursive(some_of(LEAF_KEYS) | st.booleans(), around, max_leaves=6)
SEEDED = settings(derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)


@settings(SEEDED, max_examples=500)
@given(SCHEMAS.filter(lambda one: isinstance(one, dict)), st.data())
def test_a_safe_schema_admits_no_value_that_the_original_rejects(schema, data):
    check_a_value(schema, data)


REAL = sorted(DEFAULT_FOLDER.glob("jsonschemabench/*/*.json"))


@pytest.mark.skipif(not REAL, reason="needs JSONSchemaBench")
@settings(SEEDED, max_examples=200)
@given(st.data())
def test_nor_does_a_real_one(data):
    check_a_value(json.loads(data.draw(st.sampled_from(REAL)).read_bytes()), data)
