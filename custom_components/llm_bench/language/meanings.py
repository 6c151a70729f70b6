"""The meanings that a language's word lists are sorted under."""

from enum import StrEnum, auto


class Verb(StrEnum):
    """What words ask for, or what a call does to a device."""

    ON = "switch_on"
    OFF = "switch_off"
    OPEN = auto()
    CLOSE = auto()
    LOCK = auto()
    UNLOCK = auto()
    RAISE = auto()
    LOWER = auto()
    MORE = auto()
    LESS = auto()
    STOP = auto()
    PAUSE = auto()
    RESUME = auto()
    NEXT = auto()
    PREVIOUS = auto()
    MUTE = auto()
    UNMUTE = auto()
    CLEAN = auto()
    RETURN = auto()
    ADD = auto()
    REMOVE = auto()
    COMPLETE = auto()
    SET = auto()
    """Starts or adjusts, and never switches off: «поставь»."""
    ANY = auto()
    """Names no direction: «сделай», «переключи»."""


class Mark(StrEnum):
    """A word's job in a sentence."""

    FILLER = auto()
    ARTICLE = auto()
    PREPOSITION = auto()
    INSIDE = auto()
    """A preposition of place."""
    UP_TO = auto()
    """Makes the number after it a level: «убавь до 30»."""
    BY = auto()
    """Makes it a change: «убавь на 30»."""
    SOUND = auto()
    """Makes «выключи» mean muting."""
    ROUTINE = auto()
    """«Сцена», «скрипт»."""
    BREAK = auto()
    """Punctuation, «и», «потом»."""
    CONTRAST = auto()
    CORRECTION = auto()
    EXCEPT = auto()
    NEGATION = auto()
    LEAVE = auto()
    """«Оставь»: a negation by itself."""
    POLITE = auto()
    """Makes a request of a question or of an infinitive."""
    ADDRESS = auto()
    """Starts a new request in speech with no punctuation: «…можешь включить»."""
    PLEASE = auto()
    """Makes a wish of bare words."""
    NEED = auto()
    """When negated, asks to do without: «свет не нужен»."""
    LET = auto()
    """Makes a request of a verb in any form: «пусть»."""
    QUESTION = auto()
    QUESTION_START = auto()
    """Asks only at the start of a clause."""
    STORY = auto()
    QUOTING = auto()
    """Starts someone else's words."""
    SUBJECT = auto()
    """Straight before a verb, makes it no order: "they open", "is open"."""
    BACKGROUND = auto()
    """Starts a reason or a purpose."""
    CONDITION = auto()
    WHEN = auto()
    """Starts an event to wait for."""
    AS = auto()
    """Starts one before a verb in the future: «как приеду»."""
    LATER = auto()
    AFTER = auto()
    """Puts off by the duration that follows."""
    AT = auto()
    """Puts off to the time of day that follows."""
    DAY_PART = auto()
    TALK = auto()
    WISH = auto()
    ALL = auto()
    EVERYWHERE = auto()
    HOME = auto()
    """Means everywhere, but only beside a thing: «свет дома», not «я дома»."""
    HERE = auto()
    PRONOUN = auto()
    SPEAKER = auto()
    AGAIN = auto()
    ERRAND = auto()
    """A verb of something that no device does: «вызови», «напомни»."""
    YES = auto()
    NO = auto()
    FLOOR = auto()
    UPSTAIRS = auto()
    DOWNSTAIRS = auto()
    PARTICLE_VERB = auto()
    """Takes its direction from a particle: "turn"."""
    DONE = auto()
    """Reports an action by itself."""
    CHANGED = auto()
    """Reports one beside a device or a level: «теперь»."""
    PROMISE = auto()
    """Makes a claim of the verb after it: "I will"."""
    ABLE = auto()
    """Makes it an offer: «могу»."""
    ASKING = auto()
    """Asks with no question mark: «уточните»."""
    UNABLE = auto()
    PLACE = auto()
    """Set from the house: part of a room's or a floor's name."""
    NAME = auto()
    """Set from the house: part of a device's name."""
    MISHEARD = auto()
    """Set from the house: only nearly such a part."""


class Unit(StrEnum):
    """What a number counts."""

    PERCENT = auto()
    DEGREES = auto()
    KELVIN = auto()
    TIMES = auto()
    SECONDS = auto()
    MINUTES = auto()
    HOURS = auto()


class Trait(StrEnum):
    """What acting without a model needs to know of a word. A trait alone explains no word."""

    COURTESY = auto()
    """Changes nothing wherever it stands."""
    LINK = auto()
    """Joins two orders, and by itself may put one off: «потом»."""
    DOUBT = auto()
    """Has two readings, or stands for something unsaid."""
    OWN = auto()
    ROOM = auto()
    """The word for a room."""
    SLIGHTLY = auto()
    FULLY = auto()
    LEAST = auto()
    LOOSE = auto()
    """A verb that is clear only with a value: «приоткрой», «подключи»."""
    MAKE = auto()
    """A verb that starts an appliance or a routine: «поставь», «свари»."""
    PRODUCT = auto()
    """Names an appliance by its work: «кофе», «уборка»."""
    TIDY = auto()
    """A verb that calls for the vacuum when a room is its only object."""
    SKIP = auto()
    """A verb that means the next track when a track is its object."""
    PARTICULAR = auto()
    """No synonym of the other words of its kind: «тостер» is no «плита»."""
    WALL_SWITCH = auto()
    """With no more in its name, such a relay may be the room's main light."""
    INDICATOR = auto()
    """Names an appliance's own little light, which lights no room."""
    BRIGHTNESS = auto()
    COLOUR = auto()
    VOLUME = auto()
    SPEED = auto()
    TEMPERATURE = auto()
    HUMIDITY = auto()
    POSITION = auto()
    PLAYBACK = auto()
    TRACK = auto()
    CALLED = auto()
    """Comes before a timer's name."""
    LASTING = auto()
    """Comes before a timer's length."""
    LEFT = auto()
    """«Сколько осталось»."""
    TIME = auto()
    CALENDAR = auto()
    """An answer needs today's date."""
    WHAT = auto()
    WHICH = auto()
    HOW_MANY = auto()
    WHETHER = auto()
    """Opens a question without changing it: «ли», «скажи»."""
    THERE_IS = auto()
    STATE = auto()
    GAUGE = auto()
    """Says no more of a sensor than that it is one: «датчик»."""
    RUNNING = auto()
    """Asks whether something is on: «горит»."""
    ONLY = auto()
    ELSEWHERE = auto()
    """Points away from what is at hand: «там», «другой»."""
    ABOUT = auto()
    """The preposition of «что с дверью»."""
    OUT_OF = auto()
    """A preposition that takes from a list."""
    OF = auto()
    """A preposition that points at a device and not beside it: «у телевизора», «к таймеру»."""
