# A model-written house. The bathroom has no light, on purpose.
name: Демо-дом
language: ru
floors:
  Первый этаж: [Гостиная, Кухня, Коридор, Ванная]
  Второй этаж: [Спальня, Детская, Кабинет]
satellites: [Гостиная, Кухня, Спальня]
devices:
  light.chandelier: {name: Люстра, room: Гостиная}
  light.floor_lamp: {name: Торшер, room: Гостиная}
  light.kitchen_ceiling: {name: Потолочный светильник, room: Кухня}
  light.hall: {name: Лампа в коридоре, room: Коридор}
  light.sconce: {name: Бра, room: Спальня}
  light.night_light: {name: Ночник, room: Детская}
  light.desk_lamp: {name: Настольная лампа, room: Кабинет}

  switch.kettle: {name: Чайник, room: Кухня}
  switch.coffee_maker: {name: Кофеварка, room: Кухня}
  switch.fridge: {name: Холодильник, room: Кухня, device_class: outlet, values: {state: "on"}}
  switch.towel_rail: {name: Полотенцесушитель, room: Ванная}

  climate.air_conditioner:
    name: Кондиционер
    room: Спальня
    values: {mode: cool, temperature: 25, room_temperature: 26}
  climate.heater:
    name: Обогреватель
    room: Детская
    values: {mode: heat, temperature: 20, room_temperature: 19}
  fan.study: {name: Вентилятор, room: Кабинет}

  cover.curtains: {name: Шторы, room: Гостиная, device_class: curtain}
  cover.blinds: {name: Жалюзи, room: Кабинет, device_class: blind, values: {position: 100}}
  lock.front_door: {name: Входная дверь, room: Коридор, aliases: [Замок]}

  media_player.tv: {name: Телевизор, room: Гостиная, device_class: tv}
  media_player.speaker: {name: Колонка, room: Кухня, device_class: speaker}
  vacuum.robot: {name: Пылесос, room: Коридор}
  todo.shopping: {name: Список покупок, values: {items: [Хлеб, Яблоки]}}

  sensor.living_room_temperature:
    name: Температура в гостиной
    room: Гостиная
    device_class: temperature
    values: {state: 22.5, unit: °C}
  sensor.bathroom_humidity:
    name: Влажность в ванной
    room: Ванная
    device_class: humidity
    values: {state: 61, unit: "%"}
  sensor.outdoor_temperature:
    name: Температура на улице
    device_class: temperature
    values: {state: -4, unit: °C}
