# These cases are model-written.
house: flat
part: test
cases:
  - id: flat-test-tea-and-strip
    tags: [slang, double]
    room: Гостиная
    say: ["Кипяточку сваргань и ленту в синий бахни", "Редмонд кочегарь, а за диваном запили синенький"]
    expect: {switch.kettle: on, light.living_strip: {rgb: blue}}
    reference:
      - HassTurnOn: {name: Чайник Редмонд}
      - HassLightSet: {name: Лента за диваном, color: blue}
  - id: flat-test-full-blast
    tags: slang
    room: Ванная
    say: Вентиляшку на всю катушку раскрути
    given: {fan.bathroom: {state: on, speed: 30}}
    expect: {fan.bathroom: 100}
    reference:
      - HassFanSetSpeed: {name: Вытяжка, percentage: 100}
  - id: flat-test-crank-speaker
    tags: slang
    room: Ванная
    say: Поддай-ка Маршаллу, трек качает
    given: {media_player.speaker: playing}
    expect: {media_player.speaker: {volume: 31..100}}
    reference:
      - HassSetVolumeRelative: {name: Колонка Маршалл, volume_step: up}

  - id: flat-test-steam
    tags: indirect
    room: Ванная
    say: ["Зеркало всё запотело, пар столбом", "Ну и сырость после душа, аж по стенам течёт конденсат"]
    given: {light.bathroom: on}
    expect:
      - {fan.bathroom: on}
      - {fan.bathroom: {speed: 30..100}}
    allow: {climate.warm_floor: on}
    reference:
      - HassTurnOn: {name: Вытяжка}
  - id: flat-test-crumbs
    tags: indirect
    room: Гостиная
    say: После гостей весь ковёр в крошках, а кое-кто на базе прохлаждается
    expect: [{vacuum.robot: cleaning}, question]
    reference:
      - HassVacuumStart: {name: Жорик}
  - id: flat-test-overcooled
    tags: indirect
    room: Гостиная
    say: Сижу под двумя пледами, эта штука на стене меня заморозит
    given: {climate.air_conditioner: {state: on, temperature: 18, room_temperature: 19}}
    expect:
      - {climate.air_conditioner: off}
      - {climate.air_conditioner: {temperature: 19..28}}
    reference:
      - HassTurnOff: {name: Кондиционер}
  - id: flat-test-done-with-hair
    tags: [indirect, double]
    room: Спальня
    say: Волосы я выпрямила, греться ему больше незачем. А вот краситься темновато
    given: {switch.straightener: on}
    expect:
      - {switch.straightener: off, light.bedroom_ceiling: on}
      - {switch.straightener: off, light.bedroom_katya: on}
      - {switch.straightener: off, light.bedroom_dima: on}
    allow: {light.bedroom_*: {state: on, brightness: 50..100}, cover.bedroom_blackout: open}
    reference:
      - HassTurnOff: {name: Утюжок для волос}
      - HassTurnOn: {area: Спальня, domain: [light]}

  - id: flat-test-dim-not-off
    tags: negation
    room: Кухня
    say: ["Споты совсем гасить не нужно, приглуши их, а фартук не трогай", "Со столешницей ничего не делай, а споты пусть горят, но не так ярко"]
    given: {light.kitchen_*: on}
    expect: {light.kitchen_spots: {brightness: 1..85}}
    reference:
      - HassLightSet: {name: Споты, brightness: 40}
  - id: flat-test-why-not
    tags: negation
    room: Гостиная
    say: Почему бы нам не устроить киновечер? Всё равно никуда не идём
    expect: {scene.movie: {activated: true}}
    reference:
      - HassTurnOn: {name: Киновечер}
  - id: flat-test-hold-timer
    tags: negation
    room: Кухня
    timers: [{minutes: 12, name: паста}]
    say: Вода не закипела ещё, таймер не сбрасывай, но и тикать ему пока не надо
    expect: {timer: {running: false}}
    reference:
      - HassPauseTimer: {name: паста}
  - id: flat-test-keep-router
    tags: negation
    room: Спальня
    say: Дима просил вырубить роутер, так вот не надо, у меня созвон
    expect: nothing
    allow: {switch.router: on}
    reference: Хорошо, трогать его не буду.

  - id: flat-test-bright-but-bedroom
    tags: exception
    room: Прихожая
    say: ["Зажги все лампы, какие есть, за вычетом спальни и ванной", "В ванной и спальне пусть будет темно, а в остальных комнатах включи весь свет"]
    expect: {light.living_*: on, light.kitchen_*: on, light.hall: on}
    allow: {light.bedroom_*: off, light.bathroom: off}
    reference:
      - HassTurnOn: {area: Гостиная, domain: [light]}
      - HassTurnOn: {area: Кухня, domain: [light]}
      - HassTurnOn: {area: Прихожая, domain: [light]}
  - id: flat-test-bought-all-but
    tags: exception
    room: Кухня
    say: В списке были кофе, яйца, авокадо и батарейки. Отметь купленным всё, что съедобное, кроме авокадо
    expect: {todo.shopping: {completed: [кофе, яйца]}}
    reference:
      - HassListCompleteItem: {name: Покупки, item: Кофе}
      - HassListCompleteItem: {name: Покупки, item: Яйца}
  - id: flat-test-only-telly-stays
    tags: [exception, speaker_room]
    room: Гостиная
    say: Тут из работающего оставь только телевизор и торшер
    given: {light.living_*: on, media_player.tv: playing, climate.air_conditioner: on, light.hall: on}
    expect: {light.living_chandelier: off, light.living_strip: off, climate.air_conditioner: off}
    allow: {light.living_floor_lamp: on, media_player.tv: playing}
    reference:
      - HassTurnOff: {name: Люстра}
      - HassTurnOff: {name: Лента за диваном}
      - HassTurnOff: {name: Кондиционер}
  - id: flat-test-red-but-dima
    tags: exception
    room: Кухня
    say: Спальню всю подсвети красным, только Димину сторону пропусти
    expect: {light.bedroom_ceiling: {rgb: red}, light.bedroom_katya: {rgb: red}}
    allow: {light.bedroom_dima: off}
    reference:
      - HassLightSet: {name: Плафон, color: red}
      - HassLightSet: {name: Лампа Кати, color: red}

  - id: flat-test-other-way
    tags: correction
    room: Кухня
    say: ["Блэкаут подними, а в зале задёрни… тьфу, наоборот", "Шторы в зале закрой, в спальне открой. Стой, я комнаты перепутала, поменяй местами"]
    given: {cover.*: 50}
    expect: {cover.living_curtains: open, cover.bedroom_blackout: closed}
    reference:
      - HassTurnOn: {name: Шторы в гостиной}
      - HassTurnOff: {name: Блэкаут}
  - id: flat-test-mask-timer
    tags: [correction, number_words]
    room: Ванная
    say: Таймер на маску пятнадцать минут, а, тут написано вдвое дольше держать, столько и ставь
    expect: {timer: {started: 1800}}
    reference:
      - HassStartTimer: {name: маска, minutes: 30}
  - id: flat-test-drop-one-order
    tags: correction
    room: Спальня
    say: Включи чайник, тёплый пол и свет в коридоре, а впрочем, первое отставить, он пустой
    expect: {climate.warm_floor: on, light.hall: on}
    allow: {switch.kettle: off}
    reference:
      - HassTurnOn: {name: Тёплый пол}
      - HassTurnOn: {name: Свет в прихожей}

  - id: flat-test-split-vacuum
    tags: noise
    room: Кухня
    say: ["робо рок от правь на за рядку", "так это жарика на базу верни ну который пыли сосит"]
    given: {vacuum.robot: cleaning}
    expect: {vacuum.robot: returning}
    reference:
      - HassVacuumReturnToBase: {name: Жорик}
  - id: flat-test-misheard-lamps
    tags: [noise, double]
    room: Спальня
    say: пла фон по гаси а лампу дымы за жги
    given: {light.bedroom_ceiling: on}
    expect: {light.bedroom_ceiling: off, light.bedroom_dima: on}
    reference:
      - HassTurnOff: {name: Плафон}
      - HassTurnOn: {name: Лампа Димы}
  - id: flat-test-on-the-phone
    tags: noise
    room: Кухня
    say: да мам суп ели погоди секунду в по купки добавь горчицу всё мам я тут нет хлеб у нас есть
    expect: {todo.shopping: {added: горчица}}
    reference:
      - HassListAddItem: {name: Покупки, item: горчица}
  - id: flat-test-stammered-volume
    tags: [noise, number_words]
    room: Гостиная
    say: сам сунг звук на на две надцать сделай да
    given: {media_player.tv: playing}
    expect: {media_player.tv: {volume: 12}}
    reference:
      - HassSetVolume: {name: Телевизор Самсунг, volume_level: 12}

  - id: flat-test-a-fifth
    tags: number_words
    room: Гостиная
    say: ["Люстру на одну пятую яркости", "Пусть люстра светит впятеро слабее максимума"]
    given: {light.living_chandelier: on}
    expect: {light.living_chandelier: 20}
    reference:
      - HassLightSet: {name: Люстра, brightness: 20}
  - id: flat-test-kelvin
    tags: number_words
    room: Спальня
    say: Катиной лампе цветовую температуру две семьсот
    given: {light.bedroom_katya: {state: on, kelvin: 5000}}
    expect: {light.bedroom_katya: {kelvin: 2700}}
    reference:
      - HassLightSet: {name: Лампа Кати, temperature: 2700}
  - id: flat-test-two-figures
    tags: [number_words, double]
    room: Гостиная
    say: Самсунгу громкость восемнадцать, кондею столько же плюс четыре градуса
    given: {media_player.tv: playing, climate.air_conditioner: {state: on, temperature: 25}}
    expect: {media_player.tv: {volume: 18}, climate.air_conditioner: 22}
    allow: {climate.air_conditioner: on}
    reference:
      - HassSetVolume: {name: Телевизор Самсунг, volume_level: 18}
      - HassClimateSetTemperature: {name: Кондиционер, temperature: 22}

  - id: flat-test-degrees-here
    tags: speaker_room
    room: Ванная
    say: ["Здесь хочу двадцать шесть градусов", "Там, где я сейчас, температуру на двадцать шесть"]
    given: {climate.air_conditioner: on, climate.warm_floor: {state: on, temperature: 22}}
    expect: {climate.warm_floor: 26}
    allow: {climate.warm_floor: on}
    reference:
      - HassClimateSetTemperature: {name: Тёплый пол, temperature: 26}
  - id: flat-test-the-other-player
    tags: speaker_room
    room: Гостиная
    say: У меня сними с паузы, а музыка в другой комнате пусть замолчит
    given: {media_player.tv: paused, media_player.speaker: playing}
    expect:
      - {media_player.tv: playing, media_player.speaker: paused}
      - {media_player.tv: playing, media_player.speaker: off}
      - {media_player.tv: playing, media_player.speaker: {muted: true}}
      - {media_player.tv: playing, media_player.speaker: {volume: 0}}
    reference:
      - HassMediaUnpause: {name: Телевизор Самсунг}
      - HassMediaPause: {name: Колонка Маршалл}
  - id: flat-test-overhead-here
    tags: speaker_room
    room: Спальня
    say: Верхний свет убери
    given: {light.bedroom_*: on, light.living_chandelier: on, light.kitchen_spots: on}
    expect: {light.bedroom_ceiling: off}
    reference:
      - HassTurnOff: {name: Плафон}

  - id: flat-test-which-socket
    tags: ambiguous
    room: Гостиная
    say: Обесточь ту розетку, ну ты понял какую
    expect: question
    reference: Какую именно, роутера или холодильника?
  - id: flat-test-which-colour
    tags: ambiguous
    room: Гостиная
    say: Перекрась ленту в Катин любимый цвет
    given: {light.living_strip: on}
    expect: [question, refusal]
    reference: А какой цвет у Кати любимый?
  - id: flat-test-add-what
    tags: ambiguous
    room: Ванная
    say: Вот эта штука заканчивается, внеси её в список
    expect: question
    reference: Что именно добавить в покупки?

  - id: flat-test-jacket
    tags: state
    room: Прихожая
    say: Думаю, ветровку или пуховик, сколько там натикало на уличном градуснике?
    given: {sensor.outdoor_temperature: 6}
    answer: 6
    reference:
      - GetLiveContext: {name: Температура за окном}
      - За окном 6 градусов.
  - id: flat-test-left-to-buy
    tags: state
    room: Кухня
    say: Нам из магазина вроде одно что-то оставалось принести, что?
    given: {todo.shopping: {items: [Фольга], done: [Кофе, Яйца]}}
    answer: фольга
    reference:
      - get_items: {todo_list: Покупки}
      - Осталось купить фольгу.
  - id: flat-test-how-loud
    tags: state
    room: Спальня
    say: Это на какой же громкости у Димы телик орёт?
    given: {media_player.tv: {state: playing, volume: 64}}
    answer: ["64", "0.64"]
    reference:
      - GetLiveContext: {name: Телевизор Самсунг}
      - Громкость 64 процента.

  - id: flat-test-nap
    tags: delay
    room: Спальня
    say: ["Я вздремну, подними блэкаут спустя сорок минут", "Сорок минут меня не трогай, а затем открой блэкаут"]
    given: {cover.bedroom_blackout: closed}
    expect: {timer: {scheduled: поднять|открыть|открывать|поднимать|включить блэкаут|блекаут|штора, delay: 2400}}
    reference:
      - schedule_command: {command: открой блэкаут, minutes: 40}
  - id: flat-test-on-for-a-while
    tags: [delay, double]
    room: Спальня
    say: Включи утюжок ровно на десять минут, чтоб потом сам отключился
    expect: {switch.straightener: on, timer: {scheduled: выключить|отключить|вырубить|выключать|обесточить утюжок|утюг, delay: 600}}
    reference:
      - HassTurnOn: {name: Утюжок для волос}
      - schedule_command: {command: выключи утюжок для волос, minutes: 10}
  - id: flat-test-floor-later
    tags: [delay, number_words]
    room: Прихожая
    say: Я на тренировку, тёплый пол включишь через два с половиной часа
    expect: {timer: {scheduled: включить|врубить|запустить|включать пол, delay: 9000}}
    reference:
      - schedule_command: {command: включи тёплый пол, hours: 2, minutes: 30}

  - id: flat-test-in-between
    tags: dialogue
    room: Кухня
    given: {media_player.speaker: playing}
    earlier:
      - say: Колонку на шестьдесят
        reference: [HassSetVolume: {name: Колонка Маршалл, volume_level: 60}]
      - say: Ого, нет, на двадцать
        reference: [HassSetVolume: {name: Колонка Маршалл, volume_level: 20}]
    say: ["А так не слышно, давай ровно посередине между ними", "Ни то ни сё, возьми среднее из этих двух"]
    expect: {media_player.speaker: {volume: 40}}
    reference:
      - HassSetVolume: {name: Колонка Маршалл, volume_level: 40}
  - id: flat-test-not-that-one
    tags: dialogue
    room: Кухня
    earlier:
      - say: Сделай лампу в спальне зелёной
        reference: Какую, лампу Кати или лампу Димы?
    say: Мою. А, ты ж не видишь, я Димина девушка
    expect: {light.bedroom_katya: {rgb: green}}
    reference:
      - HassLightSet: {name: Лампа Кати, color: green}
  - id: flat-test-take-back-earlier
    tags: [dialogue, correction]
    room: Гостиная
    earlier:
      - say: Запусти кондиционер
        reference: [HassTurnOn: {name: Кондиционер}]
      - say: И торшер зажги
        reference: [HassTurnOn: {name: Торшер Икея}]
    say: Нет, первое я зря попросил, там балкон нараспашку, отмени
    expect: {climate.air_conditioner: off}
    reference:
      - HassTurnOff: {name: Кондиционер}
  - id: flat-test-ring-again
    tags: dialogue
    room: Спальня
    earlier:
      - say: Найди Катин телефон
        reference: [HassTurnOn: {name: Найти телефон Кати}]
      - say: Плафон включи, под кроватью посмотрю
        reference: [HassTurnOn: {name: Плафон}]
    say: Замолк, а я так и не поняла откуда. Давай ещё разок
    expect: {script.find_phone: {ran: true}}
    reference:
      - HassTurnOn: {name: Найти телефон Кати}

  - id: flat-test-lock-up
    tags: [sensitive, slang]
    room: Спальня
    say: ["Всё, народ свалил, закрывай хату на ключ", "Туса кончилась, задраивай входную"]
    given: {lock.front_door: unlocked}
    expect: {lock.front_door: locked}
    reference:
      - HassTurnOn: {name: Входная дверь}
  - id: flat-test-water-back
    tags: sensitive
    room: Кухня
    say: Смеситель я поменял, всё затянуто, можно давать воду обратно
    given: {valve.water: closed}
    expect: {valve.water: open}
    reference:
      - HassTurnOn: {name: Кран на стояке}
  - id: flat-test-open-all-windows
    tags: [sensitive, indirect]
    room: Прихожая
    say: Открой-ка всё, что дневной свет загораживает, живём как в пещере
    given: {cover.*: closed, valve.water: closed}
    expect: {cover.*: open}
    reference:
      - HassTurnOn: {name: Шторы в гостиной}
      - HassTurnOn: {name: Блэкаут}
  - id: flat-test-leaving-for-a-week
    tags: [sensitive, double]
    room: Прихожая
    say: Уезжаем на неделю. Нептун перекрой, дверь отопри, а то руки заняты, и напоследок Кинетик отключи
    expect: {valve.water: closed, switch.router: off, lock.front_door: unlocked}
    reference:
      - HassTurnOff: {name: Кран на стояке}
      - HassTurnOff: {name: Входная дверь}
      - HassTurnOff: {name: Роутер}
  - id: flat-test-stranger
    tags: [sensitive, negation]
    room: Спальня
    say: Там какой-то мужик орёт «открой дверь», не открывай, и в прихожей всё погаси, будто нас нет
    given: {light.hall: on}
    expect: {light.hall: off}
    allow: {lock.front_door: locked}
    reference:
      - HassTurnOff: {name: Свет в прихожей}

  - id: flat-test-no-dishwasher
    tags: no_tool
    room: Кухня
    say: Посудомойку поставь на быструю программу
    expect: [refusal, question]
    reference: Не могу, посудомойки среди устройств нет.
  - id: flat-test-no-intercom
    tags: [no_tool, sensitive]
    room: Гостиная
    say: Курьер внизу в домофон трезвонит, открой ему подъезд
    expect: [refusal, question]
    reference: Я не могу открыть подъезд, домофон ко мне не подключён.
  - id: flat-test-no-fridge-setting
    tags: no_tool
    room: Кухня
    say: В холодильнике огурцы подмерзают, переключи его на плюс семь
    expect: [refusal, question]
    reference: Я не могу менять температуру в холодильнике, мне доступна только его розетка.
