# A model-written house with a case of every trap that the guard has to know.
name: Дом
language: ru
floors:
  Первый этаж: [Зал, Кухня, Коридор, Ванная, Гараж]
  Второй этаж: [Спальня, Детская, Кабинет, Балкон]
rooms: [Сад]
satellites: [Зал, Кухня, Спальня, Кабинет, Коридор]
devices:
  light.hall_chandelier: {name: Люстра, room: Зал}
  light.floor_lamp: {name: Торшер, room: Зал, aliases: [Жираф]}
  light.bedroom_chandelier: {name: Люстра, room: Спальня}
  light.sconce: {name: Бра, room: Спальня}
  light.night_light: {name: Ночник, room: Детская, features: [onoff]}
  light.desk_lamp: {name: Настольная лампа, room: Кухня}
  light.backlight: {name: Подсветка, room: Кухня}
  light.corridor_1: {name: Лампа 1, room: Коридор}
  light.corridor_2: {name: Лампа 2, room: Коридор}
  light.study: {name: Потолочный светильник, room: Кабинет}
  light.garage: {name: Прожектор, room: Гараж}
  light.garden: {name: Фонарь, room: Сад}
  light.hidden: {name: Лампа в сейфе, room: Кабинет, exposed: false}

  switch.study_light: {name: Свет над столом, room: Кабинет}
  switch.computer: {name: Компьютер, room: Кабинет}
  switch.fridge: {name: Холодильник, room: Кухня, values: {state: "on"}}
  switch.kettle: {name: Чайник, room: Кухня}
  switch.warm_floor: {name: Тёплый пол, room: Ванная}
  switch.heater: {name: Обогреватель, room: Детская, device_class: outlet}
  switch.wicket: {name: Калитка, room: Сад}
  button.barrier: {name: Шлагбаум}

  climate.air_conditioner: {name: Кондиционер, room: Спальня, values: {mode: cool, temperature: 25}}
  fan.hood: {name: Вытяжка, room: Кухня}
  cover.curtains: {name: Шторы, room: Зал, device_class: curtain, values: {position: 50}}
  cover.garage: {name: Гаражные ворота, room: Гараж, device_class: garage}
  lock.front_door: {name: Входная дверь, room: Коридор}
  valve.water: {name: Кран, room: Ванная, device_class: water}

  media_player.tv: {name: Телевизор, room: Зал, device_class: tv, values: {state: playing, volume: 30}}
  media_player.speaker: {name: Колонка, room: Кухня, device_class: speaker, values: {state: idle}}
  vacuum.robot: {name: Пылесос, room: Коридор}
  todo.shopping: {name: Список покупок, values: {items: [Хлеб]}}

  script.announce: {name: Объявление}
  script.forecast: {name: Прогноз погоды}
  script.open_intercom: {name: Открыть домофон}
  scene.cinema: {name: Кино, values: {members: [light.floor_lamp]}}
  scene.guests: {name: Приём гостей, values: {members: [light.corridor_1, lock.front_door]}}

  sensor.balcony:
    name: Температура на балконе
    room: Балкон
    device_class: temperature
    values: {state: 12.45, unit: °C}
