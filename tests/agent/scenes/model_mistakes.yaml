# Calls that Home Assistant alone refuses, or runs with harm.
{}
---
- {say: Включи люстру в зале, calls: [HassTurnOn: {name: люстру, area: зале}], did: {light.hall_chandelier: "on"}, hears: Люстра в зале включена.}
- {say: Включи теплый пол, calls: [HassTurnOn: {name: Теплый пол}], did: {switch.warm_floor: "on"}, hears: Тёплый пол включён.}
- say: Включи свет на кухне и в зале
  calls: [HassTurnOn: {area: Кухонька на даче 7, domain: [fan]}, HassTurnOn: {area: Марс, domain: [light]}]
  told: 'No area "Марс". Nearest:'
  hears: Не получилось это выполнить, я ничего не менял.
- {say: Включи бра, calls: [HassTurnOn: {name: "БРА ", area: null}], did: {light.sconce: "on"}, hears: Бра включено.}
- {say: Включи бра, calls: [HassTurnOn: {name: light.sconce}], did: {light.sconce: "on"}, hears: Бра включено.}
- say: Включи свет на кухне
  calls: [HassTurnOn: {name: свет, area: Кухня}]
  did: &kitchen_lit {light.backlight: "on", light.desk_lamp: "on"}
  hears: Свет на кухне включён.
- {say: Включи бра, calls: [HassTurnOn: {name: Бра, area: Кухня}], did: {light.sconce: "on"}, hears: Бра включено.}
- {say: Включи бра, calls: [HassTurnOn: {name: Бра, domain: [switch], device_class: [tv]}], did: {light.sconce: "on"}, hears: Бра включено.}
- {say: Выключи свет, room: Зал, calls: [HassTurnOff: {}], hears: &refused "Не получилось это выполнить, я ничего не менял."}
- {say: Выключи свет, room: Зал, calls: [HassTurnOff: {name: all}], hears: *refused}
- {say: Включи свет, room: Кухня, calls: [HassTurnOn: {domain: [light], area: ""}], did: *kitchen_lit, hears: Свет на кухне включён.}
- {say: Включи свет на кухне, room: Зал, calls: [HassTurnOn: {domain: [light], room: Кухня}], did: *kitchen_lit, hears: Свет на кухне включён.}
- {say: Включи свет на кухне, calls: [HassTurnOn: {domain: [light], aera: Кухня}], did: *kitchen_lit, hears: Свет на кухне включён.}
- {say: Включи бра, calls: [HassTurnOn: {domain: [light], entity_id: light.sconce}], did: {light.sconce: "on"}, hears: Бра включено.}
- {say: Выключи свет, calls: [HassTurnOff: {domain: [light]}], hears: "В какой комнате?"}
- {say: Выключи всё, room: Коридор, calls: [HassTurnOff: {domain: [lock]}], hears: "Не трогаю входную дверь: об этом нужно попросить прямо."}
- {say: Открой шторы, calls: [HassTurnOn: {domain: [cover]}], did: {cover.curtains: open}, hears: Шторы открыты.}
- say: Выключи свет в коридоре
  calls: [HassTurnOff: {area: Коридор}]
  did: {light.corridor_1: "off", light.corridor_2: "off"}
  rounds: 1
  hears: Свет в коридоре выключен.
- say: Выключи свет на первом этаже
  calls: [HassTurnOff: {floor: Первый этаж}]
  did:
    {light.hall_chandelier: "off", light.floor_lamp: "off", light.desk_lamp: "off", light.backlight: "off",
     light.corridor_1: "off", light.corridor_2: "off", light.garage: "off"}
  hears: 7 устройств выключено.
- {say: Выключи свет на кухне, calls: [HassTurnOff: {area: Кухня}], did: {light.backlight: "off", light.desk_lamp: "off"}, hears: Свет на кухне выключен.}
- say: Выключи всё на кухне
  calls: [HassTurnOff: {area: Кухня}]
  did: {light.backlight: "off", light.desk_lamp: "off", fan.hood: "off", switch.kettle: "off", media_player.speaker: "off"}
  hears: 5 устройств выключено.
- {say: Включи всё в гараже, calls: [HassTurnOn: {area: Гараж}], did: {light.garage: "on"}, hears: Прожектор включён.}
- {say: Включи свет в ванной, calls: [HassTurnOn: {area: Ванная}], rounds: 1, hears: "Не нахожу в доме: свет в ванной."}
- say: Сделай яркость 30 процентов
  room: Кухня
  calls: [HassLightSet: {brightness: 30}]
  did: {light.backlight: {state: "on", brightness: 30}, light.desk_lamp: {state: "on", brightness: 30}}
  hears: "Свет на кухне: яркость 30 процентов."
- {say: Включи люстру, room: Кабинет, calls: [HassTurnOn: {name: Люстра}], hears: "В какой комнате: в зале или в спальне?"}
- say: Сделай бра ярче
  calls: [HassLightSet: {name: Бра, brightness: 150}]
  told: '"brightness" is a percentage'
  retry: [HassLightSet: {name: Бра, brightness: 100}]
  did: {light.sconce: {state: "on", brightness: 100}}
  hears: "Бра: яркость 100 процентов."
- {say: Бра на 51 процент, calls: [HassLightSet: {name: Бра, brightness: 51%}], did: {light.sconce: {state: "on", brightness: 51}}, hears: "Бра: яркость 51 процент."}
- {say: Сделай бра красным, calls: [HassLightSet: {name: Бра, color: красный}], did: {light.sconce: {state: "on", rgb: [255, 0, 0]}}, hears: "Бра: цвет изменён."}
- {say: Включи бра на 22 процента, calls: [HassTurnOn: {name: Бра, brightness: 22}], did: {light.sconce: {state: "on", brightness: 22}}, hears: "Бра: яркость 22 процента."}
- say: Включи бра и гирлянду
  calls: [HassTurnOn: {name: Бра}, HassTurnOn: {name: Гирлянда}]
  did: {light.sconce: "on"}
  hears: "Бра включено. Не нахожу в доме: гирлянду."
- {say: Включи бра, text: "Готово, бра включено!", hears: "Не получилось, я ничего не сделал."}
- {say: Включи бра, given: {light.sconce: {broken: true}}, calls: [HassTurnOn: {name: Бра}], hears: "Бра: не получилось, устройство ответило ошибкой."}
- say: Включи бра
  text: "<tool_call>\n{\"name\": \"HassTurnOn\", \"arguments\": {\"name\": \"Бра\"}}\n</tool_call>"
  did: {light.sconce: "on"}
  hears: Бра включено.
- say: Сделай телевизор погромче, а то там реклама
  calls: [&louder {HassSetVolumeRelative: {name: Телевизор, volume_step: up}}, *louder]
  retry: [*louder]
  did: {media_player.tv: {volume: 40}}
  hears: Телевизор теперь громче.
- {say: Включи бра, calls: [HassTurnOn: '{"name": "Бра'], told: not a JSON object, hears: *refused}
