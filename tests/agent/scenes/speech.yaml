{}
---
- {say: Включи торшер, given: {light.floor_lamp: {available: false}}, calls: [HassTurnOn: {name: Торшер}], hears: Торшер недоступен.}
- say: Включи свет на кухне
  given: {light.backlight: {available: false}}
  calls: [HassTurnOn: {area: Кухня, domain: [light]}]
  did: {light.desk_lamp: "on"}
  hears: Настольная лампа включена. Подсветка недоступна.
- say: Включи свет в коридоре
  given: {light.corridor_1: {broken: true}}
  calls: [HassTurnOn: {area: Коридор, domain: [light]}]
  did: {light.corridor_2: "on"}
  hears: "Лампа 2 включена. Лампа 1: не получилось, устройство ответило ошибкой."
- say: Включи чайник и выключи телевизор
  calls: [HassTurnOn: {name: Чайник}]
  text: Чайник включён, телевизор выключен.
  did: {switch.kettle: "on"}
  hears: "Чайник включён. Не получилось выполнить: выключи телевизор."
- {say: Включи чайник и вытяжку, calls: [HassTurnOn: {name: Чайник}, HassTurnOn: {name: Вытяжка}], did: {switch.kettle: "on", fan.hood: "on"}, hears: Вытяжка и чайник включены.}
- {say: Ночник на 20 процентов, calls: [HassLightSet: {name: Ночник, brightness: 20}], hears: Ночник не может этого сделать.}
- say: Включи чайник и скажи, сколько на балконе
  calls: [HassTurnOn: {name: Чайник}, GetLiveContext: {}]
  text: Включил чайник. На балконе 21 градусов, влажность до 62%.
  did: {switch.kettle: "on"}
  hears: Чайник включён. На балконе 21 градус, влажность до 62 процентов.
- {say: Включи бра, text: "Конечно!", hears: &nothing "Не получилось, я ничего не сделал."}
- {say: Включи бра, text: "Сейчас включу. Что-нибудь ещё?", hears: *nothing}
- {say: Мне холодно, text: Включаю обогреватель., hears: *nothing}
- {say: Turn on the kettle, language: en, text: "The kettle is now on.", hears: "That did not work, and I did nothing."}
- {say: Увімкни чайник, language: uk, text: Чайник увімкнено., hears: "Не вдалося, я нічого не зробив."}
- {say: Включи бра, given: {light.sconce: {state: "on"}}, text: Бра уже включено., hears: Бра уже включено.}
- {say: Включи гирлянду, text: "К сожалению, гирлянды нет.", hears: "К сожалению, гирлянды нет."}
- {say: Включи гирлянду, text: Включил., rounds: 1, hears: "Не нахожу в доме: гирлянду."}
- {say: "Что ты умеешь?", text: Я могу включить свет и закрыть шторы., hears: Я могу включить свет и закрыть шторы.}
- {say: Расскажи сказку, text: "Иван открыл дверь. За ней был сад.", hears: "Иван открыл дверь. За ней был сад."}
- {say: Привет, text: "Привет! 👋 Я **здесь**.", hears: "Привет! Я здесь."}
