"""The prompt's sentences and the agent's own, in the speaker's language."""

from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from home_assistant_intents import get_intents, get_languages
from mashumaro.codecs.basic import decode
import yaml

from .prompt_templates import PromptTemplates
from .words import language_of

_DATA = Path(__file__).parent / "data" / "phrases"
_PROMPTS = _DATA.with_name("prompts")


@dataclass(frozen=True)
class SpeechPhrases:
    """The agent's own sentences about devices. agent/speech/wording.py explains the fields."""

    reports: dict[str, str]
    questions: dict[str, str]
    refusals: dict[str, str]
    answers: dict[str, str]
    settings: dict[str, str]
    units: dict[str, list[str]]
    genitive_after: list[str]
    device: str
    """For a name whose gender is not known."""
    lights: str
    in_room: str
    and_word: str
    or_word: str
    decimal_mark: str


@dataclass(frozen=True)
class Phrases:
    """Everything in one language."""

    language: str
    prompt: PromptTemplates
    done: str
    """Said when the calls succeeded and the model added nothing."""
    acted_before: str
    """Said before a problem that came after something was switched."""
    problems: dict[str, str]
    speech: SpeechPhrases | None


@lru_cache(maxsize=16)
def load_phrases(language_tag: str) -> Phrases:
    """Return the phrases for a tag such as `ru-RU`. This reads files."""
    language = language_of(language_tag)
    files = {path.stem: path for path in _DATA.glob("*.yaml")}
    if language in files:
        prompt = yaml.safe_load((_PROMPTS / files[language].name).read_bytes())
        return decode(yaml.safe_load(files[language].read_bytes()) | {"prompt": prompt}, Phrases)
    return _borrowed_phrases(language_tag if language_tag in get_languages() else language)


def _borrowed_phrases(language: str) -> Phrases:
    """Prompt in English, and speak Home Assistant's general error in that language."""
    english = load_phrases("en")
    prompt = replace(english.prompt, language="Answer in the language that the user speaks.")
    phrases = replace(english, language=language, prompt=prompt, done="OK.", speech=None)
    if language not in get_languages():
        return phrases
    errors = (get_intents(language) or {}).get("responses", {}).get("errors", {})
    if not (message := errors.get("handle_error")):
        return phrases
    return replace(phrases, acted_before="", problems=dict.fromkeys(english.problems, message))
