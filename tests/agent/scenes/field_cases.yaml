# Faults that users of other agents have reported. The first document holds the agent's settings.
{}
---
- say: Включи ночник
  text: '{"name":"HassTurnOn","parameters":{"name":"Ночник"}}'
  did: {light.night_light: "on"}
  hears: Ночник включён.
- say: Погаси бра
  given: {light.sconce: {state: "on"}}
  text: 'Выключаю. {"name": "HassTurnOff", "arguments": {"name": "Бра"}}'
  did: {light.sconce: "off"}
  hears: Бра выключено.
- say: Выключи свет в коридоре
  given: &corridor_lit {light.corridor_1: {state: "on"}, light.corridor_2: {state: "on"}}
  text: Выключил обе лампы
  rounds: 2
  hears: Не получилось, я ничего не сделал.
- say: Выключи свет в коридоре
  given: *corridor_lit
  first: Выключил обе лампы
  calls: [HassTurnOff: {area: Коридор, domain: [light]}]
  did: {light.corridor_1: "off", light.corridor_2: "off"}
  hears: Свет в коридоре выключен.
- {say: Засеки десять минут, text: Таймер запущен, rounds: 1, hears: Таймеры на этом устройстве недоступны.}
- say: Включи настольную лампу на кухне
  calls: [HassTurnOn: {name: настольную лампу, area: кухне}]
  did: {light.desk_lamp: "on"}
  rounds: 1
  hears: Настольная лампа включена.
- say: Выключи свет
  room: Кабинет
  given: {light.study: {state: "on"}, light.night_light: {state: "on"}, light.floor_lamp: {state: "on"}}
  calls: [HassTurnOff: {domain: [light]}]
  did: {light.study: "off"}
  hears: Потолочный светильник выключен.
- say: Выключи свет во всём доме
  room: Кабинет
  calls: [HassTurnOff: {domain: [light]}]
  did: &all_dark
    {light.hall_chandelier: "off", light.floor_lamp: "off", light.bedroom_chandelier: "off",
     light.sconce: "off", light.night_light: "off", light.desk_lamp: "off", light.backlight: "off",
     light.corridor_1: "off", light.corridor_2: "off", light.study: "off", light.garage: "off",
     light.garden: "off"}
  hears: 12 устройств выключено.
- {say: Погаси везде свет, room: Зал, calls: [HassTurnOff: {domain: light}], did: *all_dark, hears: 12 устройств выключено.}
- say: Включи люстру
  calls: [HassTurnOn: {name: Люстра}]
  rounds: 1
  hears: "В какой комнате: в зале или в спальне?"
  then:
    say: В спальне
    calls: [HassTurnOn: {name: Люстра}]
    did: {light.bedroom_chandelier: "on"}
    hears: Люстра в спальне включена.
- say: Включи люстру
  room: Зал
  calls: [HassTurnOn: {name: Люстра}]
  did: {light.hall_chandelier: "on"}
  hears: Люстра в зале включена.
- {say: "Как тебя зовут?", calls: [announce: {}], text: Меня зовут Ассистент., hears: Меня зовут Ассистент.}
- {say: "Сколько будет семью восемь?", text: "<think>7 × 8. Так.</think>Пятьдесят шесть", hears: Пятьдесят шесть}
- say: "Что сейчас включено?"
  calls: [GetLiveContext: {}]
  text: "**Включено:**\n\n- Торшер 💡\n- Бра\n"
  hears: "Включено: Торшер, Бра."
- say: "Сколько градусов на балконе?"
  calls: [GetLiveContext: {area: балконе}]
  told: Температура на балконе
  text: На балконе 12.45
  hears: На балконе 12,45 градуса
- say: Включи свет в саду
  calls: [HassTurnOn: {area: Сад, domain: [light]}]
  text: Включил свет в Сад
  did: {light.garden: "on"}
  hears: Фонарь включён.
- say: Включи подсветку
  calls: [HassTurnOn: {name: Подсветка, area: "", floor: " "}]
  did: {light.backlight: "on"}
  hears: Подсветка включена.
- say: Включи подсветку
  calls: [HassTurnOn: {name: "", area: "", floor: " "}]
  hears: Не получилось это выполнить, я ничего не менял.
- {say: Включи свет в гараже, calls: [HassTurnOn: {area: Гараж, domain: [light]}], text: "", did: {light.garage: "on"}, hears: Прожектор включён.}
- {say: Включи торшер, calls: [intent__HassTurnOn: {name: Торшер}], did: {light.floor_lamp: "on"}, hears: Торшер включён.}
