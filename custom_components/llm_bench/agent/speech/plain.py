"""Takes out of a model's text all that a voice should not read."""

import re
import unicodedata

_OPENS_THOUGHT = (
    r"<(?:think|thinking|thought|reasoning)>|\[THINK\]|<\|channel\|?>(?:thought|analysis)"
)
_CLOSES_THOUGHT = r"</(?:think|thinking|thought|reasoning)>|\[/THINK\]|<channel\|>|<\|end\|>"
_THOUGHT = re.compile(
    rf"(?:{_OPENS_THOUGHT}).*?(?:{_CLOSES_THOUGHT}|\Z)", re.DOTALL | re.IGNORECASE
)
_CLOSED_THOUGHT = re.compile(_CLOSES_THOUGHT, re.IGNORECASE)
_CALL_BLOCK = re.compile(r"<\|?tool_call>.*?(?:</?tool_call\|?>|\Z)", re.DOTALL)
_DATA = re.compile(r"(?:\[\s*)?\{(?:.*\}\s*\]?|.*)|\[\s*\"[^\]]*\]?", re.DOTALL)
_TAG = re.compile(r"</?[A-Za-z|][^<>\n]{0,60}>|\[/?[A-Z][A-Z_]{2,30}\]|```\w*")
_LINK = re.compile(r"!?\[([^\[\]\n]{0,200})\]\([^()\s]{0,500}\)")
_EMPHASIS = re.compile(
    r"(?<!\d )(?<!\d)\*+|\*+(?! ?\d)|`+|~~|(?<!\w)_+|_+(?!\w)|^\s*(?:#+|>) ", re.MULTILINE
)
_RULE = re.compile(r"^[-=|: ]{3,}$", re.MULTILINE)
_BULLET = re.compile(r"^[ \t]*(?:[-*+•–—]|\d{1,2}[.)])[ \t]+", re.MULTILINE)
# Markup or a call may start here, so the rest has to be seen whole.
_DOUBTFUL = re.compile(rf"[<{{\[`|]|Hass|\w\(|:\W*\n|{_BULLET.pattern}", re.MULTILINE)
_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+")
_KEPT_SYMBOLS = "°№"
_EMOJI_PARTS = re.compile("[\u200d\u20e3\ufe0e\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")


def without_thoughts(text: str) -> str:
    """Remove reasoning. A template may have opened it before the model's first word."""
    return _CLOSED_THOUGHT.split(_THOUGHT.sub("", text))[-1]


def plain(text: str) -> str:
    """Return a text as plain sentences on one line."""
    text = _TAG.sub("", _DATA.sub("", _CALL_BLOCK.sub("", without_thoughts(text))))
    text = _EMOJI_PARTS.sub("", _RULE.sub("", _LINK.sub(r"\1", text)))
    text = "".join(c for c in text if c in _KEPT_SYMBOLS or unicodedata.category(c) != "So")
    lines = [
        (bool(_BULLET.match(line)), words)
        for line in text.splitlines()
        if (words := _EMPHASIS.sub("", _BULLET.sub("", line)).strip(" \t|").replace(" | ", ", "))
    ]
    spoken = []
    for at, (is_item, words) in enumerate(lines):
        has_next = at + 1 < len(lines)
        mark = "," if is_item and has_next and lines[at + 1][0] else "."
        spoken.append(
            words + mark if words[-1] not in ".!?…:;," and (is_item or has_next) else words
        )
    return re.sub(r" (?=[.,!?](?: |$))", "", " ".join(" ".join(spoken).split()))


def sentences(text: str) -> list[str]:
    """Split a plain text."""
    return [sentence for sentence in _SENTENCE_END.split(text) if any(map(str.isalnum, sentence))]


def first_whole_sentence(text: str) -> tuple[str, str] | None:
    """Split a growing text after its first sentence, if nothing still to come can change that."""
    text = text.lstrip()
    if (thought := _THOUGHT.match(text)) and thought.end() < len(text):
        return "", text[thought.end() :]
    end = _SENTENCE_END.search(text)
    if end is None or _DOUBTFUL.search(text, 0, end.end()):
        return None
    return text[: end.start()], text[end.end() :]
