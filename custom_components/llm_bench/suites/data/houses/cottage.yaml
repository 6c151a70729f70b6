# A model-written house: two storeys, a garage and a yard. Many names repeat from room to room, on purpose.
name: Коттедж
language: ru
floors:
  Первый этаж: [Прихожая, Гостиная, Кухня, Котельная, Гараж]
  Второй этаж: [Спальня, Детская, Кабинет, Ванная]
rooms: [Двор]
satellites: [Прихожая, Гостиная, Кухня, Гараж, Спальня, Детская]
devices:
  light.hall_ceiling: {name: Плафон, room: Прихожая}
  light.living_chandelier: {name: Люстра, room: Гостиная}
  light.living_floor_lamp: {name: Торшер, room: Гостиная}
  light.kitchen_chandelier: {name: Люстра, room: Кухня}
  light.kitchen_strip: {name: Подсветка столешницы, room: Кухня}
  light.garage_ceiling: {name: Плафон, room: Гараж}
  light.bedroom_chandelier: {name: Люстра, room: Спальня}
  light.bedroom_night: {name: Ночник, room: Спальня}
  light.kids_chandelier: {name: Люстра, room: Детская}
  light.kids_night: {name: Ночник, room: Детская}
  light.kids_desk: {name: Настольная лампа, room: Детская}
  light.study_chandelier: {name: Люстра, room: Кабинет}
  light.study_desk: {name: Настольная лампа, room: Кабинет}
  light.bath_ceiling: {name: Плафон, room: Ванная}
  light.yard_floodlight: {name: Прожектор, room: Двор}
  light.yard_porch: {name: Фонарь на крыльце, room: Двор}
  light.yard_garland: {name: Гирлянда, room: Двор}

  switch.kettle: {name: Чайник, room: Кухня}
  switch.fridge: {name: Холодильник, room: Кухня, device_class: outlet, values: {state: "on"}}
  switch.router: {name: Роутер, room: Кабинет, device_class: outlet, values: {state: "on"}}
  switch.towel_rail: {name: Полотенцесушитель, room: Ванная}
  switch.compressor: {name: Компрессор, room: Гараж, device_class: outlet}

  climate.living_ac: {name: Кондиционер, room: Гостиная, values: {mode: cool, temperature: 24, room_temperature: 25}}
  climate.bedroom_ac: {name: Кондиционер, room: Спальня, values: {mode: cool, temperature: 23, room_temperature: 25}}
  climate.study_ac: {name: Кондиционер, room: Кабинет, values: {mode: cool, temperature: 25, room_temperature: 26}}
  climate.hall_floor: {name: Тёплый пол, room: Прихожая, values: {mode: heat, temperature: 26, room_temperature: 22}}
  climate.bath_floor: {name: Тёплый пол, room: Ванная, values: {mode: heat, temperature: 28, room_temperature: 24}}
  climate.garage_heater: {name: Конвектор, room: Гараж, values: {mode: heat, temperature: 18, room_temperature: 12}}
  fan.kitchen_hood: {name: Вытяжка, room: Кухня}
  fan.bath_exhaust: {name: Вытяжка, room: Ванная}
  humidifier.kids: {name: Увлажнитель, room: Детская}

  cover.living_curtains: {name: Шторы, room: Гостиная, device_class: curtain, values: {position: 100}}
  cover.kitchen_curtains: {name: Шторы, room: Кухня, device_class: curtain, values: {position: 100}}
  cover.bedroom_curtains: {name: Шторы, room: Спальня, device_class: curtain, values: {position: 100}}
  cover.kids_curtains: {name: Шторы, room: Детская, device_class: curtain, values: {position: 100}}
  cover.study_blinds: {name: Жалюзи, room: Кабинет, device_class: blind, values: {position: 100}}
  cover.garage_door: {name: Гаражные ворота, room: Гараж, device_class: garage}
  cover.gate: {name: Въездные ворота, room: Двор, device_class: gate}
  lock.front_door: {name: Входная дверь, room: Прихожая}
  lock.wicket: {name: Калитка, room: Двор}
  valve.water: {name: Вода в дом, room: Котельная, device_class: water, values: {position: 100}}
  valve.gas: {name: Газовый кран, room: Котельная, device_class: gas, values: {position: 100}}
  valve.sprinkler: {name: Полив газона, room: Двор, device_class: water}

  media_player.living_tv: {name: Телевизор, room: Гостиная, device_class: tv}
  media_player.kitchen_tv: {name: Телевизор, room: Кухня, device_class: tv}
  media_player.bedroom_tv: {name: Телевизор, room: Спальня, device_class: tv}
  media_player.kids_speaker: {name: Колонка, room: Детская, device_class: speaker}
  media_player.garage_radio: {name: Магнитола, room: Гараж, device_class: speaker}
  vacuum.robot: {name: Робот-пылесос, room: Гостиная}
  todo.shopping: {name: Покупки, values: {items: [Молоко, Уголь, Батарейки, Незамерзайка]}}

  sensor.outdoor_temperature: {name: Температура на улице, room: Двор, device_class: temperature, values: {state: 14, unit: °C}}
  sensor.kids_temperature: {name: Температура, room: Детская, device_class: temperature, values: {state: 22, unit: °C}}
  sensor.garage_temperature: {name: Температура, room: Гараж, device_class: temperature, values: {state: 12, unit: °C}}
  sensor.kids_humidity: {name: Влажность, room: Детская, device_class: humidity, values: {state: 38, unit: "%"}}

  scene.cinema: {name: Кинозал, room: Гостиная}
  script.call_to_table: {name: Позвать к столу, values: {description: "Объявляет по всему дому, что еда готова"}}
