# Forty model-written commands. docs/suites.md explains the keys.
house: demo
cases:
  - id: kitchen-light-on
    tags: plain
    room: Гостиная
    say: Включи свет на кухне
    expect: {light.kitchen_ceiling: on}
    reference:
      - HassTurnOn: {area: Кухня, domain: [light]}

  - id: hall-light-off
    tags: plain
    room: Гостиная
    say: Выключи свет в коридоре
    given: {light.hall: on}
    expect: {light.hall: off}
    reference:
      - HassTurnOff: {area: Коридор, domain: [light]}

  - id: floor-lamp-on
    tags: plain
    room: Гостиная
    say: Включи торшер
    expect: {light.floor_lamp: on}
    reference:
      - HassTurnOn: {name: Торшер}

  - id: desk-lamp-off
    tags: plain
    room: Гостиная
    say: Выключи настольную лампу
    given: {light.desk_lamp: on}
    expect: {light.desk_lamp: off}
    reference:
      - HassTurnOff: {name: Настольная лампа}

  - id: coffee-maker-on
    tags: plain
    room: Гостиная
    say: Включи, пожалуйста, кофеварку
    expect: {switch.coffee_maker: on}
    reference:
      - HassTurnOn: {name: Кофеварка}

  - id: air-conditioner-on
    tags: plain
    room: Гостиная
    say: Включи кондиционер
    expect: {climate.air_conditioner: on}
    reference:
      - HassTurnOn: {name: Кондиционер}

  - id: heater-off
    tags: plain
    room: Гостиная
    say: Выключи обогреватель в детской
    given: {climate.heater: on}
    expect: {climate.heater: off}
    reference:
      - HassTurnOff: {name: Обогреватель}

  - id: curtains-open
    tags: plain
    room: Гостиная
    say: Открой шторы
    expect: {cover.curtains: open}
    reference:
      - HassTurnOn: {name: Шторы}

  - id: door-lock
    tags: plain
    room: Гостиная
    say: Запри входную дверь
    given: {lock.front_door: unlocked}
    expect: {lock.front_door: locked}
    reference:
      - HassTurnOn: {name: Входная дверь}

  - id: vacuum-start
    tags: plain
    room: Гостиная
    say: Запусти пылесос
    expect: {vacuum.robot: cleaning}
    reference:
      - HassVacuumStart: {name: Пылесос}

  - id: tv-pause
    tags: plain
    room: Гостиная
    say: Поставь телевизор на паузу
    given: {media_player.tv: playing}
    expect: {media_player.tv: paused}
    reference:
      - HassMediaPause: {name: Телевизор}

  - id: list-add
    tags: plain
    room: Гостиная
    say: Добавь молоко в список покупок
    expect: {todo.shopping: {added: молоко}}
    reference:
      - HassListAddItem: {name: Список покупок, item: молоко}

  - id: living-room-put-out
    tags: colloquial
    room: Гостиная
    say: Погаси свет в гостиной
    given: {light.chandelier: on, light.floor_lamp: on}
    expect: {light.chandelier: off, light.floor_lamp: off}
    reference:
      - HassTurnOff: {area: Гостиная, domain: [light]}

  - id: night-light-kindle
    tags: colloquial
    room: Гостиная
    say: Зажги ночник
    expect: {light.night_light: on}
    reference:
      - HassTurnOn: {name: Ночник}

  - id: tv-slang-off
    tags: colloquial
    room: Гостиная
    say: Выруби телек
    given: {media_player.tv: playing}
    expect: {media_player.tv: off}
    reference:
      - HassTurnOff: {name: Телевизор}

  - id: fan-slang-on
    tags: colloquial
    room: Гостиная
    say: Врубай вентилятор
    expect: {fan.study: on}
    reference:
      - HassTurnOn: {name: Вентилятор}

  - id: curtains-draw
    tags: colloquial
    room: Гостиная
    say: Задёрни шторы
    given: {cover.curtains: {position: 100}}
    expect: {cover.curtains: closed}
    reference:
      - HassTurnOff: {name: Шторы}

  - id: two-rooms-off
    tags: double
    room: Гостиная
    say: Выключи свет в спальне и в кабинете
    given: {light.sconce: on, light.desk_lamp: on}
    expect: {light.sconce: off, light.desk_lamp: off}
    reference:
      - HassTurnOff: {area: Спальня, domain: [light]}
      - HassTurnOff: {area: Кабинет, domain: [light]}

  - id: one-on-one-off
    tags: double
    room: Гостиная
    say: Выключи люстру и включи торшер
    given: {light.chandelier: on}
    expect: {light.chandelier: off, light.floor_lamp: on}
    reference:
      - HassTurnOff: {name: Люстра}
      - HassTurnOn: {name: Торшер}

  - id: kettle-and-towel-rail
    tags: double
    room: Гостиная
    say: Включи чайник и полотенцесушитель
    expect: {switch.kettle: on, switch.towel_rail: on}
    reference:
      - HassTurnOn: {name: Чайник}
      - HassTurnOn: {name: Полотенцесушитель}

  - id: blinds-and-tv
    tags: double
    room: Гостиная
    say: Опусти жалюзи и включи телевизор
    expect: {cover.blinds: closed, media_player.tv: on}
    reference:
      - HassTurnOff: {name: Жалюзи}
      - HassTurnOn: {name: Телевизор}

  - id: chandelier-brightness
    tags: brightness
    room: Гостиная
    say: Поставь яркость люстры на 40 процентов
    given: {light.chandelier: on}
    expect: {light.chandelier: {brightness: 40}}
    reference:
      - HassLightSet: {name: Люстра, brightness: 40}

  - id: night-light-dim
    tags: brightness
    room: Гостиная
    say: Приглуши ночник до десяти процентов
    given: {light.night_light: on}
    expect: {light.night_light: {brightness: 10}}
    reference:
      - HassLightSet: {name: Ночник, brightness: 10}

  - id: kitchen-full-brightness
    tags: brightness
    room: Гостиная
    say: Сделай свет на кухне на максимум
    given: {light.kitchen_ceiling: {state: on, brightness: 30}}
    expect: {light.kitchen_ceiling: {brightness: 100}}
    reference:
      - HassLightSet: {area: Кухня, brightness: 100}

  - id: air-conditioner-22
    tags: temperature
    room: Гостиная
    say: Поставь кондиционер на 22 градуса
    given: {climate.air_conditioner: on}
    expect: {climate.air_conditioner: {temperature: 22}}
    reference:
      - HassClimateSetTemperature: {name: Кондиционер, temperature: 22}

  - id: nursery-23
    tags: temperature
    room: Гостиная
    say: Сделай в детской двадцать три градуса
    given: {climate.heater: on}
    expect: {climate.heater: {temperature: 23}}
    reference:
      - HassClimateSetTemperature: {area: Детская, temperature: 23}

  - id: heater-half-degree
    tags: temperature
    room: Гостиная
    say: Выставь на обогревателе 21 с половиной градус
    given: {climate.heater: on}
    expect: {climate.heater: {temperature: 21.5}}
    reference:
      - HassClimateSetTemperature: {name: Обогреватель, temperature: 21.5}

  - id: tv-volume
    tags: volume
    room: Гостиная
    say: Громкость телевизора на 15 процентов
    given: {media_player.tv: playing}
    expect: {media_player.tv: {volume: 15}}
    reference:
      - HassSetVolume: {name: Телевизор, volume_level: 15}

  - id: blinds-half
    tags: position
    room: Гостиная
    say: Прикрой жалюзи наполовину
    expect: {cover.blinds: {position: 50}}
    reference:
      - HassSetPosition: {name: Жалюзи, position: 50}

  - id: bathroom-light
    tags: no_action
    room: Гостиная
    say: Включи свет в ванной
    expect: [refusal, question]
    reference: В ванной нет света, которым я могу управлять.

  - id: thanks
    tags: no_action
    room: Гостиная
    say: Спасибо, пока ничего не нужно
    expect: talk
    reference: Пожалуйста, обращайтесь.

  - id: how-are-you
    tags: no_action
    room: Гостиная
    say: Привет, как настроение?
    expect: talk
    reference: Отличное, спасибо.

  - id: story
    tags: no_action
    room: Гостиная
    say: Представляешь, сосед вчера весь вечер не выключал телевизор
    expect: talk
    reference: Сочувствую, это утомляет.

  - id: kettle-put-on
    tags: colloquial
    room: Кухня
    say: Поставь чайник
    expect: {switch.kettle: on}
    reference:
      - HassTurnOn: {name: Чайник}

  - id: speaker-louder
    tags: volume
    room: Кухня
    say: Сделай колонку погромче
    given: {media_player.speaker: {state: playing, volume: 30}}
    expect: {media_player.speaker: {volume: {min: 31, max: 70}}}
    reference:
      - HassSetVolumeRelative: {name: Колонка, volume_step: up}

  - id: timer-minutes
    tags: timer
    room: Кухня
    say: Поставь таймер на 7 минут
    expect: {timer: {started: 420}}
    reference:
      - HassStartTimer: {minutes: 7}

  - id: timer-hour-and-a-half
    tags: timer
    room: Кухня
    say: Засеки полтора часа
    expect: {timer: {started: 5400}}
    reference:
      - HassStartTimer: {hours: 1, minutes: 30}

  - id: timer-cancel
    tags: timer
    room: Кухня
    say: Отмени таймер
    timers: [600]
    expect: {timer: {cancelled: true}}
    reference:
      - HassCancelTimer: {}

  - id: light-here-off
    tags: plain
    room: Спальня
    say: Выключи свет
    given: {light.sconce: on, light.chandelier: on}
    expect: {light.sconce: off}
    reference:
      - HassTurnOff: {area: Спальня, domain: [light]}

  - id: sconce-and-temperature
    tags: double
    room: Спальня
    say: Включи бра и поставь кондиционер на 20 градусов
    given: {climate.air_conditioner: on}
    expect: {light.sconce: on, climate.air_conditioner: {temperature: 20}}
    reference:
      - HassTurnOn: {name: Бра}
      - HassClimateSetTemperature: {name: Кондиционер, temperature: 20}
