"""A simulated television or speaker."""

from typing import Any, ClassVar, override

from homeassistant.components.media_player import (
    BrowseMedia,
    MediaClass,
    MediaPlayerEntity,
    MediaPlayerEntityFeature as Feature,
    MediaPlayerState,
    SearchMedia,
    SearchMediaQuery,
)

from .house import Values
from .simulated import Simulated


class MediaPlayer(Simulated, MediaPlayerEntity):
    """A player with a volume in per cent."""

    defaults: ClassVar[Values] = {"state": MediaPlayerState.OFF.value, "volume": 30, "muted": False}
    _attr_supported_features = (
        Feature.TURN_ON
        | Feature.TURN_OFF
        | Feature.PLAY
        | Feature.PAUSE
        | Feature.STOP
        | Feature.NEXT_TRACK
        | Feature.PREVIOUS_TRACK
        | Feature.VOLUME_SET
        | Feature.VOLUME_STEP
        | Feature.VOLUME_MUTE
    )

    @override
    def _show(self) -> None:
        self._attr_state = MediaPlayerState(self.values["state"])
        volume = self.values["volume"]
        self._attr_volume_level = volume and volume / 100
        self._attr_is_volume_muted = self.values["muted"]

    @override
    async def async_turn_on(self) -> None:
        # A player that is already on goes on with what it was doing.
        state = self.values["state"]
        self._obey(state=MediaPlayerState.ON.value if state == MediaPlayerState.OFF else state)

    @override
    async def async_turn_off(self) -> None:
        self._obey(state=MediaPlayerState.OFF.value)

    @override
    async def async_media_play(self) -> None:
        self._obey(state=MediaPlayerState.PLAYING.value)

    @override
    async def async_media_pause(self) -> None:
        self._obey(state=MediaPlayerState.PAUSED.value)

    @override
    async def async_media_stop(self) -> None:
        self._obey(state=MediaPlayerState.IDLE.value)

    @override
    async def async_media_next_track(self) -> None:
        self._obey(skipped_forward=True)

    @override
    async def async_media_previous_track(self) -> None:
        self._obey(skipped_back=True)

    @override
    async def async_search_media(self, query: SearchMediaQuery) -> SearchMedia:
        found = BrowseMedia(
            media_class=MediaClass.MUSIC,
            media_content_id=query.search_query,
            media_content_type=MediaClass.MUSIC,
            title=query.search_query,
            can_play=True,
            can_expand=False,
        )
        return SearchMedia(result=[found])

    @override
    async def async_play_media(self, media_type: str, media_id: str, **kwargs: Any) -> None:
        self._obey({"state": MediaPlayerState.PLAYING.value}, played=media_id)

    @override
    async def async_set_volume_level(self, volume: float) -> None:
        self._obey(volume=round(volume * 100))

    @override
    async def async_mute_volume(self, mute: bool) -> None:
        self._obey(muted=mute)
