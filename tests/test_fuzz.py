"""Seeded property tests of the parsers. FUZZ_EXAMPLES sets how many inputs each gets."""

from contextlib import suppress
from decimal import Decimal
import json
import os

from hypothesis import given, settings, strategies as st

from custom_components.llm_bench.agent.calls.printed import take_calls
from custom_components.llm_bench.language.lexicon import load_lexicon
from custom_components.llm_bench.language.numbers import value_of
from custom_components.llm_bench.language.reading import find_terms
from custom_components.llm_bench.llama.chat import ToolCall
from custom_components.llm_bench.llama.errors import LlamaError
from custom_components.llm_bench.llama.stream import ReplyDecoder
from custom_components.llm_bench.suites.exams.choice import read_letter
from custom_components.llm_bench.suites.exams.sums import read_number
from rig.scripted import Says, reply_events

SEEDED = settings(
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", "100")),
    derandomize=True,
    deadline=None,
    database=None,
)


def soup(*pieces):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=3), max_size=16).map("".join)


KEYS = st.sampled_from(
    "choices delta content tool_calls index function name arguments finish_reason timings prompt_n predicted_ms error type message n_ctx".split()  # noqa: E501, SIM905
)
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=4)
    | st.sampled_from(["inf", "nan", "1e999"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)
EVENTS = st.one_of(
    VALUES,
    st.dictionaries(KEYS, VALUES).map(lambda one: {"timings": one}),
    st.dictionaries(KEYS, VALUES).map(
        lambda one: {"choices": [one | {"delta": one | {"tool_calls": [one]}}]}
    ),
)


@SEEDED
@given(
    st.lists(
        EVENTS.map(lambda one: f"data: {json.dumps(one)}".encode()) | st.binary(max_size=12),
        max_size=3,
    )
)
def test_any_stream_gives_a_sound_reply_or_our_error(lines):
    decoder = ReplyDecoder()
    with suppress(LlamaError):
        for line in (*reply_events(Says(), {}), *lines):
            decoder.feed(line)
        reply = decoder.reply()
        assert abs(reply.tokens.read) + abs(reply.writing_seconds) < 2**63
        assert all(
            isinstance(text, str) for call in reply.calls for text in (call.name, call.arguments)
        )


@SEEDED
@given(st.text(), st.lists(st.tuples(st.text(min_size=1), st.text()), max_size=3))
def test_a_stream_gives_back_what_went_in(text, calls):
    decoder = ReplyDecoder()
    for line in b"".join(reply_events(Says(text, (*calls,)), {})).split(b"\n"):
        decoder.feed(line)
    assert (decoder.reply().text, decoder.reply().calls) == (
        text,
        tuple(ToolCall(*one) for one in calls),
    )


@SEEDED
@given(
    soup(
        "HassTurnOn",
        "<function=HassTurnOn>",
        "<parameter=a>",
        "</parameter>",
        '{"name":',
        '"arguments":',
        *'(){}[]"=:, \n',
        "```",
        "[ARGS]",
        "9" * 12,
    )
)
def test_any_text_gives_calls_or_stays_whole(text):
    calls, rest = take_calls(text, lambda name: name == "HassTurnOn")
    assert calls or rest == text.replace('<|"|>', '"')
    assert all(isinstance(call.parsed_arguments(), dict | None) for call in calls)


def terms(text):
    lexicon = load_lexicon("ru")
    return find_terms(lexicon.words(text), lexicon)


NUMBER_WORDS = "ноль два пять сорок сто тысяча полтора минус и с половиной четверть пятых часа минут процентов градусов"  # noqa: E501


@SEEDED
@given(
    soup(*(f"{word} " for word in NUMBER_WORDS.split()), *"0159,./:-% ", "²", "½", "٣", "9" * 30)
)
def test_any_numbers_are_finite(text):
    for term in terms(text):
        assert abs(value_of(term) or 0) < float("inf") > abs(term.seconds or 0)
    assert read_number(text) is None or read_number(text).is_finite()
    assert read_letter(text) in (None, *"ABCDE")


ONES = "- один два три четыре пять шесть семь восемь девять десять одиннадцать двенадцать тринадцать четырнадцать пятнадцать шестнадцать семнадцать восемнадцать девятнадцать"  # noqa: E501
TENS = "- - двадцать тридцать сорок пятьдесят шестьдесят семьдесят восемьдесят девяносто"
HUNDREDS = "- сто двести триста четыреста пятьсот шестьсот семьсот восемьсот девятьсот"


def test_every_number_to_a_thousand_in_words():
    for number in range(1, 1000):
        hundreds, rest = divmod(number, 100)
        places = (
            (HUNDREDS, hundreds),
            (TENS, rest // 10),
            (ONES, rest if rest < 20 else rest % 10),
        )
        words = " ".join(word for names, at in places if (word := names.split()[at]) != "-")
        assert [value_of(term) for term in terms(f"на {words} процентов")] == [None, number], words


@SEEDED
@given(st.decimals(-(10**9), 10**9, places=2), st.sampled_from([" ", "\N{NO-BREAK SPACE}", ""]))
def test_a_number_written_in_the_russian_way_reads_back(number, gap):
    written = f"{number:,}".replace(",", gap).replace(".", ",")
    assert read_number(f"Ответ: {written}.") == Decimal(number)
