"""Simulated switches, lights and air appliances."""

from typing import Any, ClassVar, override

from homeassistant.components import climate, fan, humidifier, light, switch
from homeassistant.const import ATTR_TEMPERATURE, STATE_OFF, STATE_ON

from .house import Values
from .simulated import Simulated, Toggle

_CLIMATE_PREFIX = (
    # Renamed in Home Assistant 2026.12.
    "_attr_native_" if hasattr(climate.ClimateEntity, "native_target_temperature") else "_attr_"
)


class Switch(Toggle, switch.SwitchEntity):
    """A socket or a relay."""


class Light(Toggle, light.LightEntity):
    """A lamp with brightness in per cent, colour and colour temperature."""

    defaults: ClassVar[Values] = {"state": STATE_OFF, "brightness": 100, "kelvin": 3000}
    _attr_supported_color_modes = {light.ColorMode.RGB, light.ColorMode.COLOR_TEMP}  # noqa: RUF012
    _attr_min_color_temp_kelvin = 2000
    _attr_max_color_temp_kelvin = 6500

    @override
    def _support(self, features: tuple[str, ...]) -> None:
        modes = {*map(light.ColorMode, features or ["onoff"])}
        # Home Assistant converts any colour for a colour lamp, so all are simulated alike.
        if not light.color_supported(modes):
            self._attr_supported_color_modes = modes

    @override
    def _show(self) -> None:
        super()._show()
        self._attr_brightness = round(self.values["brightness"] * 255 / 100)
        self._attr_color_temp_kelvin = self.values["kelvin"]
        rgb = self.values.get("rgb")
        self._attr_rgb_color = tuple(rgb) if rgb else None
        mode = light.ColorMode.RGB if rgb else light.ColorMode.COLOR_TEMP
        modes = self._attr_supported_color_modes
        self._attr_color_mode = mode if mode in modes else min(modes)

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        ordered: Values = {"state": STATE_ON}
        side_effects: Values = {}
        if light.ATTR_BRIGHTNESS in kwargs:
            ordered["brightness"] = round(kwargs[light.ATTR_BRIGHTNESS] * 100 / 255)
        if light.ATTR_RGB_COLOR in kwargs:
            ordered["rgb"] = list(kwargs[light.ATTR_RGB_COLOR])
        if light.ATTR_COLOR_TEMP_KELVIN in kwargs:
            ordered["kelvin"] = kwargs[light.ATTR_COLOR_TEMP_KELVIN]
            side_effects["rgb"] = None
        self._obey(side_effects, **ordered)


class Fan(Simulated, fan.FanEntity):
    """A fan with a speed in per cent."""

    defaults: ClassVar[Values] = {"state": STATE_OFF, "speed": 50}
    _attr_supported_features = (
        fan.FanEntityFeature.SET_SPEED
        | fan.FanEntityFeature.TURN_ON
        | fan.FanEntityFeature.TURN_OFF
    )

    @override
    def _show(self) -> None:
        self._attr_percentage = self.values["speed"] if self.values["state"] == STATE_ON else 0

    @override
    async def async_turn_on(
        self, percentage: int | None = None, preset_mode: str | None = None, **kwargs: Any
    ) -> None:
        if percentage is None:
            self._obey(state=STATE_ON)
        else:
            await self.async_set_percentage(percentage)

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        self._obey(state=STATE_OFF)

    @override
    async def async_set_percentage(self, percentage: int) -> None:
        if percentage:
            self._obey(state=STATE_ON, speed=percentage)
        else:
            self._obey(state=STATE_OFF)


class Climate(Simulated, climate.ClimateEntity):
    """An air conditioner or a heater, with one working mode."""

    defaults: ClassVar[Values] = {
        "state": STATE_OFF,
        "mode": "heat",
        "temperature": 20,
        "room_temperature": 21,
        "unit": "°C",
    }
    _attr_supported_features = (
        climate.ClimateEntityFeature.TARGET_TEMPERATURE
        | climate.ClimateEntityFeature.TURN_ON
        | climate.ClimateEntityFeature.TURN_OFF
    )

    @override
    def _show(self) -> None:
        off, working = climate.HVACMode.OFF, climate.HVACMode(self.values["mode"])
        self._attr_hvac_modes = [*map(climate.HVACMode, self.values.get("modes", (off, working)))]
        self._attr_hvac_mode = working if self.values["state"] == STATE_ON else off
        setattr(self, f"{_CLIMATE_PREFIX}temperature_unit", self.values["unit"])
        for limit in self.values.keys() & {"min_temp", "max_temp"}:
            setattr(self, f"_attr_{limit}", self.values[limit])
        setattr(self, f"{_CLIMATE_PREFIX}target_temperature", self.values["temperature"])
        setattr(self, f"{_CLIMATE_PREFIX}current_temperature", self.values["room_temperature"])

    @override
    async def async_turn_on(self) -> None:
        self._obey(state=STATE_ON)

    @override
    async def async_set_hvac_mode(self, hvac_mode: climate.HVACMode) -> None:
        self._obey(state=STATE_OFF if hvac_mode == climate.HVACMode.OFF else STATE_ON)

    @override
    async def async_set_temperature(self, **kwargs: Any) -> None:
        self._obey(temperature=kwargs[ATTR_TEMPERATURE])


class Humidifier(Toggle, humidifier.HumidifierEntity):
    """A humidifier with a target in per cent, and modes."""

    defaults: ClassVar[Values] = {
        "state": STATE_OFF,
        "humidity": 50,
        "mode": humidifier.MODE_NORMAL,
        "modes": [humidifier.MODE_NORMAL, humidifier.MODE_AUTO, humidifier.MODE_SLEEP],
    }
    _attr_supported_features = humidifier.HumidifierEntityFeature.MODES

    @override
    def _show(self) -> None:
        super()._show()
        self._attr_target_humidity = self.values["humidity"]
        self._attr_mode = self.values["mode"]
        self._attr_available_modes = self.values["modes"]

    @override
    async def async_set_humidity(self, humidity: int) -> None:
        self._obey(humidity=humidity)

    @override
    async def async_set_mode(self, mode: str) -> None:
        self._obey(mode=mode)
