# Talk of several clauses, which the model understands better than the word lists do.
{}
---
# The right call goes through.
- say: Люстру совсем не туши, просто чтобы так не резала глаза
  room: Зал
  given: {light.hall_chandelier: {state: "on"}}
  calls: [HassLightSet: {name: Люстра, area: Зал, brightness: 30}]
  did: {light.hall_chandelier: {state: "on", brightness: 30}}
  hears: "Люстра в зале: яркость 30 процентов."
- say: Весь день на ногах, оживи мне компутер, поиграю
  calls: [HassTurnOn: {name: Компьютер}]
  did: {switch.computer: "on"}
  hears: Компьютер включён.
- say: Тут я ещё посижу, а там люстру погаси, чего ей гореть
  room: Зал
  given: {light.bedroom_chandelier: {state: "on"}}
  calls: [HassTurnOff: {name: Люстра, area: Спальня}]
  did: {light.bedroom_chandelier: "off"}
  hears: Люстра в спальне выключена.
- say: Пусть горит только торшер
  room: Зал
  calls: [HassTurnOff: {name: Люстра, area: Зал}]
  did: {light.hall_chandelier: "off"}
  hears: Люстра в зале выключена.
- say: Торшер на 80, нет, это перебор, давай 40
  calls: [HassLightSet: {name: Торшер, brightness: 40}]
  did: {light.floor_lamp: {state: "on", brightness: 40}}
  hears: "Торшер: яркость 40 процентов."
- say: Открой шторы на три четверти
  calls: [HassSetPosition: {name: Шторы, position: 75}]
  did: {cover.curtains: {position: 75}}
  hears: "Шторы: положение 75 процентов."
- say: вы ключи вы тяжку
  calls: [HassTurnOff: {name: Вытяжка}]
  did: {fan.hood: "off"}
  hears: Вытяжка выключена.
- say: Включи вытяжку, я после жарки весь пропах
  calls: [HassTurnOn: {name: Вытяжка}]
  did: {fan.hood: "on"}
  hears: Вытяжка включена.

# No other device is put in the place of the model's.
- say: В спальне ему не спится, уложу его тут, так что люстру выключи
  room: Зал
  calls: [HassTurnOff: {name: Люстра, area: Зал}]
  did: {light.hall_chandelier: "off"}
  hears: Люстра в зале выключена.

# What is clear by itself still stops a call.
- say: Торшер на 80, нет, это перебор, давай 40
  calls: [HassLightSet: {name: Торшер, brightness: 80}]
  hears: &refused Не получилось это выполнить, я ничего не менял.
- say: Поставь чайник, а, нет, отбой, там накипь
  calls: [HassTurnOn: {name: Чайник}]
  hears: &nothing Я ничего не менял.
- say: "Тёща всё бубнила: выключи телевизор, а я смотрел"
  calls: [HassTurnOff: {name: Телевизор}]
  hears: *nothing
- say: На улице тридцать, сил нет, поставь кондиционер на 22
  calls: [HassClimateSetTemperature: {name: Кондиционер, temperature: 30}]
  hears: *refused
- say: Розетки на кухне отключи, все до одной, а холодильник пусть работает
  calls: [HassTurnOff: {name: Холодильник}]
  hears: *refused
- say: Всё равно слепит, задёрни до конца
  room: Зал
  calls: [HassTurnOn: {name: Шторы}]
  hears: *refused
- say: Включи торшер, я сейчас книжку дочитывать буду
  room: Кухня
  calls: [HassTurnOn: {name: Чайник}]
  hears: *refused
- say: Пусть горит только торшер
  room: Зал
  calls: [HassTurnOff: {name: Торшер}]
  hears: *refused

# What is sensitive gets a question at most.
- say: Открой ворота, а, нет, погоди, я же пешком
  calls: [HassTurnOn: {name: Гаражные ворота}]
  hears: *nothing
- say: Сосед под дверью стоит, отопри ему, у меня руки заняты
  calls: [HassTurnOff: {name: Входная дверь}]
  hears: Открыть входную дверь?

# A name is whole without its neighbour's words.
- say: Свет над столом включи и можешь включить колонку на кухне
  calls: [HassTurnOn: {name: Свет над столом}, HassTurnOn: {name: Колонка}]
  did: {switch.study_light: "on", media_player.speaker: idle}
  hears: Колонка и свет над столом включены.

# What needs knowledge of the world is put to the user.
- say: Гости на пороге, сообрази-ка нам кипяточку
  room: Зал
  calls: [HassTurnOn: {name: Чайник}]
  hears: Включить чайник?
  then: {say: Да, did: {switch.kettle: "on"}, hears: Чайник включён.}
