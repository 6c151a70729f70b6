import pytest

from custom_components.llm_bench.agent.record import Lapse
from custom_components.llm_bench.language.phrases import load_phrases
from custom_components.llm_bench.llama.errors import Fault


@pytest.mark.parametrize("language", ["ru", "en", "uk", "de", "pt-BR", "xx", "../ru"])
def test_every_problem_can_be_spoken(language):
    assert load_phrases(language).problems.keys() == {*Fault, *Lapse}


def test_a_region_does_not_matter():
    assert load_phrases("ru-RU") == load_phrases("ru")


def test_another_language_is_not_told_to_answer_in_english():
    german = load_phrases("de")
    assert "English" not in german.prompt.language
    assert "Fehler" in german.problems[Fault.UNREACHABLE]
