"""Which devices the kinds in the word lists stand for."""

LIGHTS = frozenset(
    {"light", "lamp", "chandelier", "floor_lamp", "desk_lamp", "sconce", "night_light"}
    | {"backlight", "spot", "garland"}
)
OPENINGS = frozenset(
    {"gate", "door", "front_door", "wicket", "lock", "valve", "water", "gas", "irrigation"}
)
ESSENTIAL = frozenset({"fridge", "network", "pump", "camera", "alarm", "computer"})
"""«Выключи всё» spares these."""
MASS = frozenset({"light", "heating", "player", "curtain", "blind", "water", "gas", "irrigation"})
"""The singular may mean all of them in a place."""

OF_DOMAIN = {
    "light": {"light", "lamp"},
    "switch": {"outlet"},
    "fan": {"fan"},
    "climate": {"climate"},
    "water_heater": {"boiler"},
    "humidifier": {"humidifier"},
    "lock": {"lock"},
    "valve": {"valve"},
    "media_player": {"player"},
    "vacuum": {"vacuum"},
    "lawn_mower": {"mower"},
    "todo": {"list"},
}
OF_CLASS = {
    "curtain": "curtain",
    "blind": "blind",
    "shade": "blind",
    "shutter": "blind",
    "awning": "awning",
    "window": "window",
    "garage": "gate",
    "garage_door": "gate",
    "gate": "gate",
    "door": "door",
    "water": "water",
    "gas": "gas",
    "tv": "tv",
    "speaker": "speaker",
    "receiver": "speaker",
    "projector": "projector",
    "dehumidifier": "dehumidifier",
}
BROADER = {kind: {"light", "lamp"} for kind in LIGHTS} | {
    "heater": {"heating"},
    "warm_floor": {"heating"},
    "front_door": {"door"},
    "tv": {"player"},
    "speaker": {"player"},
}
GENERAL = frozenset({"light", "lamp", "outlet", "fan", "climate", "lock", "valve", "player"})
"""A name with only these leaves open what the device is."""

STAND_INS = {
    "chandelier": ("light", ()),
    "hood": ("fan", ()),
    "purifier": ("fan", ()),
    "air_conditioner": ("climate", ()),
    "heater": ("climate", ("heating",)),
    "heating": ("climate", ()),
    "curtain": ("cover", ("blind",)),
    "blind": ("cover", ("curtain",)),
    "awning": ("cover", ()),
    "window": ("cover", ()),
    "door": ("lock", ()),
    "front_door": ("lock", ("door",)),
    "lock": ("", ("door", "front_door")),
    "valve": ("", ("water", "gas", "irrigation")),
    "water": ("valve", ("irrigation",)),
    "gas": ("valve", ()),
    "irrigation": ("valve", ("water",)),
    "tv": ("media_player", ()),
    "speaker": ("media_player", ()),
    "projector": ("media_player", ()),
}
"""Where a kind is missing: a domain whose devices of no stated kind may be it, and near kinds."""
NEEDED_MODES = {"air_conditioner": "cool", "heater": "heat", "heating": "heat"}

ROUTINE_DOMAINS = frozenset({"script", "scene", "automation"})
ROAMING_DOMAINS = frozenset({"vacuum", "lawn_mower", "todo"})
"""They serve every room, whichever they are in."""
RELAY_DOMAINS = frozenset({"switch", "input_boolean"})
PUSH_DOMAINS = ROUTINE_DOMAINS | {"button", "input_button"}
"""They can only be set off, so only their names tell what they do."""
CONTROLLED_DOMAINS = (
    frozenset(OF_DOMAIN) | RELAY_DOMAINS | PUSH_DOMAINS | {"cover", "group", "siren", "remote"}
) | {"camera"}
