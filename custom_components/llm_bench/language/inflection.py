"""Makes names and numbers agree with the sentence around them."""

from collections.abc import Sequence
from enum import IntEnum
import re
from typing import Any

from .morphology import dictionary_of
from .words import fold

_LATIN_START = re.compile(r"^(?:[!-~]+ )*")
_COMPOUND = re.compile("[а-яё]{8,}")
_PROPER = {"Name", "Surn", "Geox", "Orgn", "Trad", "Abbr"}
# These take «на», and all other places «в».
_OPEN_PLACES = frozenset(
    {"кухня", "балкон", "лоджия", "веранда", "терраса", "чердак", "крыльцо", "лестница", "улица"}
    | {"мансарда", "этаж", "дача", "участок", "парковка", "стоянка", "площадка", "крыша", "склад"}
    | {"газон", "вход", "выход", "уровень", "антресоль"}
)
# The dictionary has them as neuter.
_SPOKEN_AS_PLURAL = frozenset({"жалюзи"})
_ELEVEN_TO_FOURTEEN = range(11, 15)
_FEW = range(2, 5)


class Agreement(IntEnum):
    """The order of the endings in a phrase such as «включ[ён|ена|ено|ены]»."""

    MASCULINE = 0
    FEMININE = 1
    NEUTER = 2
    PLURAL = 3


_OF_GENDER = {"masc": Agreement.MASCULINE, "femn": Agreement.FEMININE, "neut": Agreement.NEUTER}


def _head(name: str) -> list[Any]:
    """Return the parses of a Russian name's leading adjectives and noun, or none."""
    dictionary, adjectives = dictionary_of("ru"), []
    for word in _LATIN_START.sub("", name).split():
        # «Робот-пылесос» is in no dictionary, and its halves are.
        known = all(map(dictionary.word_is_known, word.lower().split("-")))
        # The dictionary guesses well at long compounds: «кофемашина».
        known |= bool(_COMPOUND.fullmatch(word.lower()))
        parses = [p for p in dictionary.parse(word) if p.tag.case == "nomn"] if known else []
        nouns = [parse for parse in parses if "NOUN" in parse.tag]
        if qualities := [parse for parse in parses if parse.tag.POS in ("ADJF", "PRTF")]:
            adjectives.append((qualities, nouns))
        elif nouns := [noun for noun in nouns if _may_follow(adjectives, noun)]:
            noun = min(nouns, key=lambda parse: bool(parse.tag.grammemes & _PROPER))
            return [*(_agreeing(own, noun) for own, _ in adjectives), noun]
        else:
            break
    if not adjectives:
        return []
    # «Гостиная», «Большая детская»: the last adjective is the noun.
    noun = (adjectives[-1][1] or adjectives[-1][0])[0]
    return [*(_agreeing(own, noun) for own, _ in adjectives[:-1]), noun]


def _may_follow(adjectives: Sequence[tuple[list[Any], list[Any]]], noun: Any) -> bool:
    """Tell «Белые шторы» from «Детская Маши», where the second word is no plural."""
    return all(any(one.tag.number == noun.tag.number for one in own) for own, _ in adjectives)


def _agreeing(parses: Sequence[Any], noun: Any) -> Any:
    # «Большая» is read as a form of «больший» too, whose stress falls on the stem.
    return min(
        parses, key=lambda one: (one.tag.number != noun.tag.number, one.normal_form.endswith("ший"))
    )


def agreement_of(name: str) -> Agreement | None:
    """Return a Russian name's gender or number, if the dictionary tells."""
    if not (head := _head(name)):
        return None
    noun = head[-1]
    if noun.tag.number == "plur" or noun.word in _SPOKEN_AS_PLURAL:
        return Agreement.PLURAL
    return _OF_GENDER.get(noun.tag.gender)


def _inflected(name: str, head: Sequence[Any], case: str) -> str:
    forms = [
        parse.inflect({case if "NOUN" in parse.tag else case.replace("loc2", "loct")})
        for parse in head
    ]
    words = (rest := _LATIN_START.sub("", name)).split()
    changed = [
        word if form is None or fold(form.word) == fold(word) else word[0] + form.word[1:]
        for word, form in zip(words, forms, strict=False)
    ]
    return name.removesuffix(rest) + " ".join([*changed, *words[len(head) :]])


def as_object(name: str) -> str:
    """Return «настольную лампу» for «Настольная лампа». Only feminine names change."""
    if agreement_of(name) is not Agreement.FEMININE:
        return name
    return _inflected(name, _head(name), "accs")


def as_owner(name: str) -> str:
    """Return «настольной лампы» for «настольная лампа»."""
    return _inflected(name, _head(name), "gent")


def is_one_phrase(name: str) -> bool:
    """Tell whether all of a name's words inflect together, as those of «Бра левое» do not here."""
    return len(_head(name)) == len(name.split())


def is_plural(name: str) -> bool:
    """Tell whether a Russian name is a plural."""
    return agreement_of(name) is Agreement.PLURAL


def as_subject(text: str) -> str:
    """Return «красная икра» for «красную икру». Only a leading feminine object changes."""
    dictionary, words = dictionary_of("ru"), text.split()
    for at, word in enumerate(words):
        parses = dictionary.parse(word) if dictionary.word_is_known(word.lower()) else []
        objects = [one for one in parses[:1] if {"femn", "sing", "accs"} in one.tag]
        if not objects or not (form := objects[0].inflect({"nomn"})):
            break
        words[at] = word if form.word == word.lower() else word[0] + form.word[1:]
        if "NOUN" in form.tag:
            return " ".join(words)
    return text


def as_a_name(word: str) -> str:
    """Return «яйца» for the «яиц» of «для яиц»."""
    dictionary = dictionary_of("ru")
    parses = dictionary.parse(word) if dictionary.word_is_known(word.lower()) else []
    form = parses[0].inflect({"nomn"}) if parses else None
    return word[0] + form.word[1:] if form else word


def in_place(name: str) -> str | None:
    """Return «в саду» for «Сад» and «на кухне» for «Кухня», if the dictionary knows the word."""
    first, _, rest = name.partition(" ")
    if rest and "PREP" in dictionary_of("ru").parse(first)[0].tag:
        return f"{first.lower()} {rest}"
    if not (head := _head(name)):
        return None
    place = _inflected(mid_sentence(name), head, "loc2")
    if head[-1].normal_form in _OPEN_PLACES:
        return f"на {place}"
    is_cluster = place.startswith(("двор", "вт", "вн", "фл", "фр"))
    return f"во {place}" if is_cluster else f"в {place}"


def mid_sentence(name: str) -> str:
    """Put a Russian name in lower case, unless it starts with a proper noun."""
    head = _head(name)
    is_common = head and not head[0].tag.grammemes & _PROPER and not name[:2].isupper()
    is_common = is_common and not name[0].isascii()
    return name[0].lower() + name[1:] if is_common else name


def counted(number: float, forms: Sequence[str], *, genitive: bool = False) -> str:
    """Return the form of a unit after a number.

    English has two forms. Russian and Ukrainian have those for 1, 2 and 5, and for a fraction.
    """
    if len(forms) < len(Agreement):
        return forms[abs(number) != 1]
    one, few, many, part = forms
    if number % 1:
        return part
    last = 0 if abs(int(number)) % 100 in _ELEVEN_TO_FOURTEEN else abs(int(number)) % 10
    if genitive:
        return part if last == 1 else many
    return one if last == 1 else few if last in _FEW else many
