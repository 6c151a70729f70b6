import re

from hypothesis import given, settings, strategies as st
import pytest
import regex

from custom_components.llm_bench.llama.schemas.patterns import PatternError, make_pattern_safe
from custom_components.llm_bench.llama.schemas.tools import fit_to_grammar


@pytest.mark.parametrize(
    ("pattern", "kept", "refused"),
    [
        (r"^\+7\d{10}$", ["+79001234567"], ["89001234567", "+7900123456"]),
        (r"^[\w-]+\s\S$", ["Анна-Maria_2 !"], ["a  b", 'a "']),
        (r"\d{4}", ["2026", "до 2026 года"], ["202"]),
        (r"^да|нет$", ["да, конечно", "скорее нет"], ["ну да", "нет уж"]),
        (r"(^a$|^b)|c", ["a", "bx", "xcx"], ["ax", "xb"]),
        (r"^$|^[^/]{2}$", ["", "яя"], ["я/", "я"]),
        (r"^(ab)+?(?P<n>c{2})*$", ["ab", "ababcccc"], ["abc", ""]),
        (r"^я+[\]^-]$", ["яя]", "я^", "я-"], ["я"]),
    ],
)
def test_a_pattern_keeps_its_meaning(pattern, kept, refused):
    safe = make_pattern_safe(pattern, 20).text
    assert [text for text in (*kept, *refused) if re.search(safe, text)] == kept
    outside_classes = re.sub(r"\[.*?\]", "", safe)
    assert re.fullmatch(r"\^[A-Za-z0-9(){},|]*\$", outside_classes)
    assert not re.search(r"\\[^xu]", safe)


@pytest.mark.parametrize(
    "pattern",
    [
        r"^(?=.*\d).+$",
        r"(a)\1",
        r"\bда\b",
        "(?i)a",
        'a"b',
        r"a\nb",
        r"\p{L}",
        "(",
        "a^b",
        "a{5000}",
    ],
)
def test_what_no_grammar_can_say_is_refused(pattern):
    with pytest.raises(PatternError):
        make_pattern_safe(pattern, 20)


def test_lengths_go_into_the_one_repeat():
    safe = make_pattern_safe("^ab[0-9]*$", 100, min_length=5, max_length=8)
    assert (safe.text, safe.shortest, safe.longest) == ("^ab[0-9]{3,6}$", 5, 8)


ATOMS = [*"aя1 .^$", r"\d", r"\w", r"\s", r"\W", r"\D", r"\.", "[a-c]", r"[^\wx]", r"[\d-]", "[^a]"]
PATTERNS = st.recursive(
    st.sampled_from(ATOMS),
    lambda inner: st.one_of(
        st.lists(inner, min_size=2, max_size=3).map("".join),
        st.lists(inner, min_size=2, max_size=3).map("|".join),
        st.tuples(inner, st.sampled_from(["", "?", "*", "+", "{2}", "{1,4}"])).map(
            lambda pair: "({}){}".format(*pair)
        ),
    ),
    max_leaves=6,
)


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(PATTERNS, st.data())
def test_a_safe_pattern_admits_nothing_new(pattern, data):
    try:
        safe = make_pattern_safe(pattern, 3).text
    except PatternError:
        return
    text = data.draw(st.from_regex(safe, fullmatch=True))
    assert re.search(pattern, text)
    assert regex.search(pattern, text)
    assert not set(text) & set('"\\\n')


def test_a_tools_pattern_is_rewritten_or_left_to_the_tool():
    assert fit_to_grammar({"pattern": r"^\d{4}$"}) == {"pattern": "^[0-9]{4}$"}
    assert fit_to_grammar({"type": "string", "pattern": r"(?=\d)"}) == {"type": "string"}
    assert fit_to_grammar({"pattern": {"type": "string"}}) == {"pattern": {"type": "string"}}
