{}
---
- {say: Мне холодно, room: Спальня, calls: [HassTurnOn: {name: Обогреватель}], did: {switch.heater: "on"}, hears: Обогреватель включён.}
- {say: Что-то здесь темновато, room: Зал, calls: [HassTurnOn: {name: Торшер}], did: {light.floor_lamp: "on"}, hears: Торшер включён.}
- {say: Солнце бьёт прямо в глаза, room: Зал, calls: [HassTurnOff: {name: Шторы}], did: {cover.curtains: closed}, hears: Шторы закрыты.}
- {say: Хочу чаю, calls: [HassTurnOn: {name: Чайник}], did: &kettle {switch.kettle: "on"}, hears: &boils Чайник включён.}
- {say: "Можешь включить чайник?", calls: [HassTurnOn: {name: Чайник}], did: *kettle, hears: *boils}
- {say: "Не включишь чайник?", calls: [HassTurnOn: {name: Чайник}], did: *kettle, hears: *boils}
- {say: "Ты не мог бы поставить чайник?", calls: [HassTurnOn: {name: Чайник}], did: *kettle, hears: *boils}
- {say: Не забудь включить чайник, calls: [HassTurnOn: {name: Чайник}], did: *kettle, hears: *boils}
- {say: ничего не вижу включи торшер, calls: [HassTurnOn: {name: Торшер}], did: {light.floor_lamp: "on"}, hears: Торшер включён.}
- {say: Торшер мне больше не нужен, calls: [HassTurnOff: {name: Торшер}], did: {light.floor_lamp: "off"}, hears: Торшер выключен.}
- {say: Выруби телек, calls: [HassTurnOff: {name: Телевизор}], did: {media_player.tv: "off"}, hears: Телевизор выключен.}
- {say: Вруби кондей, calls: [HassTurnOn: {name: Кондиционер}], did: {climate.air_conditioner: "on"}, hears: Кондиционер включён.}
- {say: Выключи мой торшер, calls: [HassTurnOff: {name: Торшер}], did: {light.floor_lamp: "off"}, hears: Торшер выключен.}
- {say: "Включи бра, нет, лучше торшер", calls: [HassTurnOn: {name: Бра}, HassTurnOn: {name: Торшер}], did: {light.floor_lamp: "on"}, hears: Торшер включён.}
- {say: "Включи, ой, то есть выключи чайник", calls: [HassTurnOff: {name: Чайник}], did: {switch.kettle: "off"}, hears: Чайник выключен.}
- say: Включи свет в зале
  calls: [HassTurnOn: {area: Зал, domain: [light]}]
  did: {light.floor_lamp: "on", light.hall_chandelier: "on"}
  hears: Свет в зале включён.
  then:
    say: "А в спальне?"
    calls: [HassTurnOn: {area: Спальня, domain: [light]}]
    did: {light.bedroom_chandelier: "on", light.sconce: "on"}
    hears: Свет в спальне включён.
    then:
      say: Выключи его
      calls: [HassTurnOff: {domain: [light]}]
      did: {light.bedroom_chandelier: "off", light.sconce: "off"}
      hears: Свет в спальне выключен.
- say: Мне холодно
  text: "Включить обогреватель?"
  hears: "Включить обогреватель?"
  then: {say: Да, calls: [HassTurnOn: {name: Обогреватель}], did: {switch.heater: "on"}, hears: Обогреватель включён.}
- say: Поставь таймер
  room: Кухня
  text: "На сколько?"
  hears: "На сколько?"
  then: {say: На 21 минуту, calls: [HassStartTimer: {minutes: 21}], did: {timer: {started: 1260}}, hears: Таймер на 21 минуту запущен.}
- {say: Включи кино, calls: [HassTurnOn: {name: Кино}], did: &cinema {scene.cinema: {activated: true}}, hears: "Запущено: кино."}
- {say: Давай посмотрим фильм, calls: [HassTurnOn: {name: Кино}], did: *cinema, hears: "Запущено: кино."}
- {say: Сделай объявление, calls: [announce: {}], text: Объявил., did: {script.announce: {ran: true}}, hears: Объявил.}
- {say: "Какая завтра погода?", calls: [forecast: {}], text: Завтра +3 °C., did: {script.forecast: {ran: true}}, hears: Завтра +3 градуса.}
- {say: Добавь в список выключатель для ванной, calls: [HassListAddItem: {name: Список покупок, item: выключатель для ванной}], did: {todo.shopping: {added: Выключатель для ванной}}, rounds: 1, hears: "Список покупок: добавлено «выключатель для ванной»."}
- {say: Пропусти два трека, calls: [HassMediaNext: {}, HassMediaNext: {}, HassMediaNext: {}], did: {media_player.tv: [{skipped_forward: true}, {skipped_forward: true}]}, hears: "Телевизор: следующий трек."}
- {say: Поставь на паузу, room: Кухня, calls: [HassMediaPause: {}], did: {media_player.tv: paused}, hears: Телевизор на паузе.}
- say: Включи вытяжку на 5 минут
  room: Кухня
  calls: [HassTurnOn: {name: Вытяжка}]
  retry: [HassStartTimer: {minutes: 5, conversation_command: выключи вытяжку}]
  did: {fan.hood: "on", timer: {scheduled: выключи вытяжку, delay: 300}}
  hears: Вытяжка включена. Через 5 минут выполню команду «выключи вытяжку».
- {say: Включи вытяжку на 5 минут, calls: [HassTurnOn: {name: Вытяжка}], did: {fan.hood: "on"}, hears: "Вытяжка включена. Само обратно не переключится, таймер не поставлен."}
- say: Включи чайник и выключи телевизор
  calls: [HassTurnOn: {name: Чайник}]
  retry: [HassTurnOff: {name: Телевизор}]
  did: {switch.kettle: "on", media_player.tv: "off"}
  hears: Чайник включён. Телевизор выключен.
- {say: "Could you turn the kettle on?", language: en, calls: [HassTurnOn: {name: Чайник}], did: *kettle, hears: Turned on Чайник.}
- {say: Увімкни світло на кухні, language: uk, calls: [HassTurnOn: {area: Кухня}], did: {light.backlight: "on", light.desk_lamp: "on"}, hears: "Увімкнено: світло у кімнаті «Кухня»."}
