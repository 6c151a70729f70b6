"""Reads an utterance in the house as it is now."""

from dataclasses import replace

from homeassistant.components import conversation
from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant

from ..language.lexicon import lexicon_for, load_lexicons
from ..language.phrases import Phrases, load_phrases
from .guard.hearing import Hearing, read_words, recall, split
from .guard.other_languages import async_with_recognised
from .history import last_memo, split_turns
from .home.index import async_get_index
from .home.snapshot import async_speaker_area, async_take_snapshot


async def async_phrases(hass: HomeAssistant, language: str) -> Phrases:
    """Return the phrases of a pipeline's language."""
    tag = hass.config.language if language == MATCH_ALL else language
    return await hass.async_add_executor_job(load_phrases, tag)


async def async_hear(
    user_input: conversation.ConversationInput, chat_log: conversation.ChatLog, language: str
) -> Hearing:
    """Read the words that end the chat log."""
    hass = chat_log.hass
    await hass.async_add_executor_job(load_lexicons)
    lexicon = lexicon_for(user_input.text, language)
    index = await async_get_index(hass, async_take_snapshot(hass), lexicon)
    earlier = split_turns(chat_log.content)[:-1]
    last, words = recall(index, earlier), split(index, user_input.text)
    hearing = Hearing(
        hass=hass,
        index=index,
        text=user_input.text,
        words=words,
        reading=read_words(index, words, last),
        last=last,
        device_id=user_input.device_id,
        speaker_area=async_speaker_area(hass, user_input),
        touched=frozenset(last_memo(earlier).touched),
    )
    if lexicon.language is None and words:
        return await async_with_recognised(hearing, user_input, chat_log)
    return hearing


async def async_with_sensors(hearing: Hearing) -> Hearing:
    """Read the words again among all entities. The guard knows only those that can be switched."""
    house, lexicon = hearing.index.house, hearing.index.lexicon
    index = await async_get_index(hearing.hass, house, lexicon, with_sensors=True)
    return replace(hearing, index=index, reading=read_words(index, hearing.words, hearing.last))
