"""Decides which rows state their direction with a verb. It shares no word list with the agent."""

import re

from .cases import OPPOSITES

UP, DOWN = "up", "down"

_ON = "включ|запус[тк]|активир|ввімкн|увімкн"
_OFF = "выключ|отключ|вимкн"
_UP = "увелич|прибав|повыс|подним|поднят|добав|збільш|додай"
_DOWN = "уменьш|убав|пониз|сниз|зменш"
_PAUSE = "приостанов|останов|призупин|зупин|постав.*пауз"
_RESUME = "возобнов|продолж|сним|снят|продовж|віднов|знім"
_STEMS = {
    "HassTurnOn": f"{_ON}|откр|раскр|подним|відкри|відчин",
    "HassTurnOff": f"{_OFF}|закр|прикр|опуст|закри|зачин",
    "HassMediaPause": _PAUSE,
    "HassMediaUnpause": _RESUME,
    # Skipping has one verb for both ways, so the adjective stands in.
    "HassMediaNext": "следующ|наступн",
    "HassMediaPrevious": "предыдущ|попередн",
    "HassMediaPlayerMute": f"{_OFF}|заглуш|замолч|помолч|убери",
    "HassMediaPlayerUnmute": _ON,
    "HassVacuumStart": f"{_ON}|начн|начат|пропылесос|убери|прибери",
    "HassVacuumReturnToBase": f"{_OFF}|верни|поверни",
    "HassIncreaseTimer": f"{_UP}|продл",
    "HassDecreaseTimer": f"{_DOWN}|отним|вычт|убери|сократ",
    "HassPauseTimer": _PAUSE,
    "HassUnpauseTimer": _RESUME,
    UP: _UP,
    DOWN: f"{_DOWN}|приглуш",
}
_AGAINST = OPPOSITES | {UP: DOWN, DOWN: UP}


def has_verb(say: str, direction: str) -> bool:
    """Tell whether the words hold a verb of a direction: UP, DOWN or a tool's name."""
    return bool(re.search(rf"\b({_STEMS[direction]})", say.lower()))


def is_explicit(say: str, direction: str) -> bool:
    """Tell whether the words hold a verb of this direction, and none of the opposite one."""
    return (
        direction in _STEMS and has_verb(say, direction) and not has_verb(say, _AGAINST[direction])
    )
