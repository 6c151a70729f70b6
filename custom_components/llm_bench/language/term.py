"""A word or a set phrase of an utterance, with all that it can mean."""

from dataclasses import dataclass, field

from .meanings import Mark, Trait, Unit, Verb
from .words import Form, Word

MEANINGS = (
    *("marks", "verbs", "modifiers", "particles", "kinds", "aspects", "rooms", "likely_rooms"),
    *("colours", "units", "numbers", "ordinals", "levels", "number_words"),
)
"""The fields that word lists fill, each from the section of the same name."""

_PLACE_MARKS = {Mark.PLACE, Mark.FLOOR, Mark.UPSTAIRS, Mark.DOWNSTAIRS}
_SMALL_MARKS = {Mark.FILLER, Mark.ARTICLE, Mark.PREPOSITION, Mark.BREAK}


@dataclass(eq=False)
class Term:
    """An empty one stands for the edge of a text."""

    words: list[Word]
    marks: set[Mark] = field(default_factory=set)
    verbs: set[Verb] = field(default_factory=set)
    verb_form: Form | None = None
    modifiers: set[Verb] = field(default_factory=set)
    """Directions that come from words other than verbs: «громче», «на паузу»."""
    particles: set[Verb] = field(default_factory=set)
    kinds: set[str] = field(default_factory=set)
    aspects: set[str] = field(default_factory=set)
    """Kinds of device that it only implies, as «яркость» does lights."""
    rooms: set[str] = field(default_factory=set)
    likely_rooms: set[str] = field(default_factory=set)
    colours: set[str] = field(default_factory=set)
    units: set[Unit] = field(default_factory=set)
    numbers: set[float] = field(default_factory=set)
    ordinals: set[float] = field(default_factory=set)
    levels: set[float] = field(default_factory=set)
    """Per cent in a word: «наполовину»."""
    number_words: set[str] = field(default_factory=set)
    traits: set[Trait] = field(default_factory=set)
    seconds: float | None = None
    is_label: bool = False
    """A number that may be part of a name."""
    governed: bool = False
    """It follows a preposition."""
    inside: bool = False
    """It follows a preposition of place."""

    @property
    def text(self) -> str:
        """Return its words."""
        return " ".join(word.text for word in self.words)

    @property
    def lemmas(self) -> set[str]:
        """Return every dictionary form that its words may have."""
        return {lemma for word in self.words for lemma in word.forms}

    @property
    def is_small(self) -> bool:
        """Tell whether it is only a filler, a preposition or punctuation."""
        return bool(self.marks & _SMALL_MARKS) and not self.is_thing and not self.is_place

    @property
    def is_about_timers(self) -> bool:
        """Tell whether it names a timer, or implies one as «засеки» does."""
        return "timer" in self.kinds | self.aspects

    @property
    def is_thing(self) -> bool:
        """Tell whether it names devices."""
        return bool(self.kinds) or Mark.NAME in self.marks

    @property
    def is_place(self) -> bool:
        """Tell whether it names a room or a floor."""
        return bool(self.rooms or self.marks & _PLACE_MARKS)

    @property
    def is_unexplained(self) -> bool:
        """Tell whether no list knows it."""
        return self.seconds is None and not any(getattr(self, name) for name in MEANINGS)
