# A model-written house: a young couple's two-room city flat. No two entities share a name.
name: Квартира Кати и Димы
language: ru
rooms: [Гостиная, Спальня, Кухня, Прихожая, Ванная]
aliases:
  Гостиная: [Зал]
  Прихожая: [Коридор]
satellites: [Гостиная, Спальня, Кухня, Прихожая, Ванная]
devices:
  light.living_chandelier: {name: Люстра, room: Гостиная}
  light.living_floor_lamp: {name: Торшер Икея, room: Гостиная}
  light.living_strip: {name: Лента за диваном, room: Гостиная}
  light.bedroom_ceiling: {name: Плафон, room: Спальня}
  light.bedroom_katya: {name: Лампа Кати, room: Спальня}
  light.bedroom_dima: {name: Лампа Димы, room: Спальня}
  light.kitchen_spots: {name: Споты, room: Кухня}
  light.kitchen_worktop: {name: Подсветка столешницы, room: Кухня, aliases: [Фартук]}
  light.hall: {name: Свет в прихожей, room: Прихожая}
  light.bathroom: {name: Свет в ванной, room: Ванная}

  switch.kettle: {name: Чайник Редмонд, room: Кухня}
  switch.fridge: {name: Розетка холодильника, room: Кухня, device_class: outlet, values: {state: "on"}}
  switch.router: {name: Роутер, room: Прихожая, aliases: [Кинетик], device_class: outlet, values: {state: "on"}}
  switch.straightener: {name: Утюжок для волос, room: Спальня, device_class: outlet}

  climate.air_conditioner: {name: Кондиционер, room: Гостиная, values: {mode: cool, temperature: 23, room_temperature: 25}}
  climate.warm_floor: {name: Тёплый пол, room: Ванная, values: {mode: heat, temperature: 27, room_temperature: 22}}
  fan.bathroom: {name: Вытяжка, room: Ванная}

  cover.living_curtains: {name: Шторы в гостиной, room: Гостиная, device_class: curtain, values: {position: 100}}
  cover.bedroom_blackout: {name: Блэкаут, room: Спальня, device_class: shade, values: {position: 100}}
  lock.front_door: {name: Входная дверь, room: Прихожая, aliases: [Замок]}
  valve.water: {name: Кран на стояке, room: Ванная, aliases: [Нептун], device_class: water, values: {position: 100}}

  media_player.tv: {name: Телевизор Самсунг, room: Гостиная, device_class: tv}
  media_player.speaker: {name: Колонка Маршалл, room: Кухня, device_class: speaker}
  vacuum.robot: {name: Жорик, room: Гостиная, aliases: [Роборок]}
  todo.shopping: {name: Покупки, values: {items: [Кофе, Яйца, Авокадо, Батарейки]}}

  sensor.outdoor_temperature: {name: Температура за окном, device_class: temperature, values: {state: 17, unit: °C}}
  sensor.washer_time_left: {name: До конца стирки, room: Ванная, device_class: duration, values: {state: 0, unit: min}}
  scene.movie: {name: Киновечер, room: Гостиная}
  script.find_phone: {name: Найти телефон Кати, values: {description: Включает громкий сигнал на телефоне Кати}}
