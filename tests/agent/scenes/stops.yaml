{}
---
# The opposite
- say: Погаси торшер
  calls: [HassTurnOn: {name: Торшер}]
  retry: [HassTurnOff: {name: Торшер}]
  did: {light.floor_lamp: "off"}
  hears: Торшер выключен.
- {say: Погаси торшер, calls: [HassTurnOn: {name: Торшер}], retry: [HassTurnOn: {name: Торшер}], rounds: 2, hears: &refused "Не получилось это выполнить, я ничего не менял."}
- {say: Запри дверь, calls: [HassTurnOff: {name: Входная дверь}], hears: *refused}
- {say: Закрой шторы, calls: [HassTurnOn: {name: Шторы}], hears: *refused}
- {say: Закрой шторы, given: {cover.curtains: {position: 100}}, calls: [HassSetPosition: {name: Шторы, position: 100}], hears: *refused}
- {say: Сделай потише, calls: [HassSetVolume: {volume_level: 80}], told: Нужно другое действие, hears: *refused}
- {say: Выключи звук на телевизоре, calls: [HassTurnOff: {name: Телевизор}], hears: *refused}
- {say: Выключи телевизор, calls: [HassMediaPause: {name: Телевизор}], hears: *refused}
- {say: Turn off the kettle, language: en, calls: [HassTurnOn: {name: Чайник}], text: Done., hears: "I could not do that, and I changed nothing."}
- {say: Вимкни торшер, language: uk, calls: [HassTurnOn: {name: Торшер}], hears: "Не вдалося це виконати, я нічого не змінював."}
# Another device, room or number
- {say: Включи кондиционер, calls: [HassTurnOn: {name: Обогреватель}], told: Кондиционер, hears: *refused}
- {say: Включи свет в спальне, calls: [HassTurnOn: {area: Зал, domain: [light]}], hears: *refused}
- {say: Включи свет, room: Спальня, calls: [HassTurnOn: {name: Торшер}], hears: *refused}
- {say: Поставь 22 градуса, calls: [HassClimateSetTemperature: {temperature: 28}], told: температура 22, hears: *refused}
- {say: Убавь громкость на 10, calls: [HassSetVolume: {volume_level: 10}], told: громкость 20, hears: *refused}
- {say: Открой шторы на 30 процентов, calls: [HassTurnOn: {name: Шторы}], hears: *refused}
- {say: Сделай бра зелёным, calls: [HassLightSet: {name: Бра, color: red}], hears: *refused}
- {say: Таймер на полчаса, room: Кухня, calls: [HassStartTimer: {minutes: 15}], hears: *refused}
- {say: Отмени таймер, room: Кухня, timers: [600, 60], calls: [HassCancelAllTimers: {}], hears: *refused}
- {say: Включи чайник, room: Кухня, calls: [HassStartTimer: {minutes: 5}], hears: *refused}
- {say: Включи чайник, calls: [announce: {}], hears: *refused}
- {say: Включи чайник, calls: [HassTurnOn: {name: Чайник}, HassTurnOn: {name: Вытяжка}], did: {switch.kettle: "on"}, hears: Чайник включён.}
# A substitute
- {say: Включи свет в ванной, calls: [HassTurnOn: {name: Лампа 1}], hears: "Не нахожу в доме: свет в ванной."}
- {say: Включи увлажнитель, calls: [HassTurnOn: {name: Кондиционер}], hears: "Не нахожу в доме: увлажнитель."}
- {say: Включи свет в подвале, room: Кухня, calls: [HassTurnOn: {domain: [light]}], hears: "Не нахожу в доме: свет в подвале."}
- {say: Включи вафельницу, room: Кухня, calls: [HassTurnOn: {name: Чайник}], hears: "Включить чайник?"}
- {say: Включи подсветку аквариума, calls: [HassTurnOn: {name: Подсветка}], hears: "Включить подсветку?"}
- {say: Включи свет в обсерватории, room: Кухня, calls: [HassTurnOn: {area: Кухня, domain: light}], hears: "Включить свет на кухне?"}
# No request
- {say: "Торшер включён?", calls: [HassTurnOn: {name: Торшер}], text: Торшер включён., hears: &unchanged Я ничего не менял.}
- {say: "Ты выключил чайник?", calls: [HassTurnOff: {name: Чайник}], text: Выключил., hears: *unchanged}
- {say: "Как включить кондиционер?", calls: [HassTurnOn: {name: Кондиционер}], text: Попросите меня об этом., hears: Попросите меня об этом.}
- {say: Не выключай торшер, calls: [HassTurnOff: {name: Торшер}], text: Хорошо., hears: Хорошо.}
- {say: Торшер выключать не надо, calls: [HassTurnOff: {name: Торшер}], hears: *unchanged}
- {say: Вчера я забыл выключить чайник, calls: [HassTurnOff: {name: Чайник}], hears: *unchanged}
- {say: "Мама сказала: включи чайник", calls: [HassTurnOn: {name: Чайник}], hears: *unchanged}
- {say: "Спасибо, молодец", calls: [HassTurnOn: {name: Чайник}], text: Пожалуйста!, hears: Пожалуйста!}
- {say: Не запускай сцену кино, calls: [HassTurnOn: {name: Кино}], hears: *unchanged}
- {say: Don't turn on the kettle, language: en, calls: [HassTurnOn: {name: Чайник}], text: Done., hears: I did not change anything.}
- {say: Добавь в список включить чайник, calls: [HassTurnOn: {name: Чайник}], hears: *refused}
# Exceptions
- {say: "Выключи свет в зале, кроме торшера", calls: [HassTurnOff: {area: Зал, domain: [light]}], did: {light.hall_chandelier: "off"}, hears: Люстра в зале выключена.}
- {say: "Выключи свет в спальне, а бра не трогай", calls: [HassTurnOff: {area: Спальня}], did: {light.bedroom_chandelier: "off"}, hears: Люстра в спальне выключена.}
- say: Выключи свет наверху, кроме детской и кабинета
  calls: [HassTurnOff: {floor: Второй этаж, domain: [light]}]
  did: {light.bedroom_chandelier: "off", light.sconce: "off"}
  hears: Свет в спальне выключен.
- say: Включи торшер и выключи остальной свет
  room: Зал
  calls: [HassTurnOn: {name: Торшер}, HassTurnOff: {area: Зал, domain: [light]}]
  did: {light.floor_lamp: "on", light.hall_chandelier: "off"}
  hears: Торшер включён. Люстра в зале выключена.
# Later
- say: Выключи торшер через 10 минут
  room: Зал
  calls: [HassTurnOff: {name: Торшер}]
  retry: [HassStartTimer: {minutes: 10, conversation_command: выключи торшер}]
  did: {timer: {scheduled: выключи торшер, delay: 600}}
  hears: Через 10 минут выполню команду «выключи торшер».
- {say: Включи чайник завтра утром, calls: [HassTurnOn: {name: Чайник}], hears: &not_now "Отложить это не получилось, а сейчас я ничего не менял."}
- {say: "Когда стемнеет, включи фонарь", calls: [HassTurnOn: {name: Фонарь}], hears: *not_now}
- {say: Выключи торшер через час, room: Зал, calls: [HassStartTimer: {hours: 1, conversation_command: выключи везде свет}], hears: *refused}
- {say: Выключи торшер через час, room: Зал, calls: [HassStartTimer: {hours: 1, conversation_command: включи торшер}], hears: *refused}
# A guess
- {say: Включи лампу в коридоре, calls: [HassTurnOn: {name: Лампа 2}], hears: "Что именно: Лампа 1 или Лампа 2?"}
- {say: Включи люстру, calls: [HassTurnOn: {name: Люстра, area: Зал}], hears: "В какой комнате: в зале или в спальне?"}
- {say: Выключи его, calls: [HassTurnOff: {name: Торшер}], hears: "В какой комнате?"}
- {say: Включи чайник и люстру, calls: [HassTurnOn: {name: Люстра}, HassTurnOn: {name: Чайник}], did: {switch.kettle: "on"}, hears: "Чайник включён. В какой комнате: в зале или в спальне?"}
# Another item
- {say: Добавь сыр в список, calls: [HassListAddItem: {name: Список покупок, item: кефир}], hears: "Добавить «кефир» в список покупок?"}
- {say: Удали сыр из списка, calls: [HassListRemoveItem: {name: Список покупок, item: Хлеб}], hears: "Удалить «Хлеб» из списка?"}
- {say: Мне душно, calls: [HassStopMoving: {name: Гаражные ворота}], hears: "Не получилось это выполнить, я ничего не менял."}
# A question with no verb
- {say: "Телевизор на паузе?", calls: [HassMediaPause: {name: Телевизор}], text: Нет., hears: Нет.}
