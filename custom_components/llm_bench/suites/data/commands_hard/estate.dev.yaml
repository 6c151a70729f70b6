# These cases are model-written.
house: estate
part: dev
cases:
  - id: estate-dev-fire-up-sauna
    tags: [slang, number_words]
    room: Кухня
    say: ["Раскочегарь-ка парилку, градусов до девяноста", "Врубай печку в парилке и жахни на девяносто"]
    expect: {climate.steam_stove: {state: on, temperature: 90}}
    reference:
      - HassTurnOn: {name: Электрокаменка}
      - HassClimateSetTemperature: {name: Электрокаменка, temperature: 90}
  - id: estate-dev-console
    tags: slang
    room: Гостиная
    say: ["Обесточь Мишке плойку, уроки не сделаны", "Мишаня третий час в приставку рубится, прикрой эту лавочку"]
    given: {switch.misha_console: on, light.misha_chandelier: on}
    expect: {switch.misha_console: off}
    reference:
      - HassTurnOff: {name: Игровая приставка}
  - id: estate-dev-robot-home
    tags: slang
    room: Кабинет
    say: Загони в стойло робота, который по первому этажу елозит
    given: {vacuum.living_robot: cleaning, vacuum.bedroom_robot: cleaning}
    expect: {vacuum.living_robot: returning}
    reference:
      - HassVacuumReturnToBase: {name: Пылесос первого этажа}
  - id: estate-dev-two-lists
    tags: [slang, double]
    room: Предбанник
    say: Черкани в хозяйственный веник, а в продуктовый воблу
    expect: {todo.hardware: {added: веник}, todo.groceries: {added: вобла}}
    reference:
      - HassListAddItem: {name: Список хозтоваров, item: веник}
      - HassListAddItem: {name: Список продуктов, item: вобла}

  - id: estate-dev-granny-cold
    tags: [indirect, duplicate]
    room: Кухня
    say:
      - Бабушка жалуется, что у неё в комнате зуб на зуб не попадает
      - Бабуля у себя сидит в двух кофтах и всё равно мёрзнет, сделай что-нибудь
    given: {climate.granny_radiator: {temperature: 17, room_temperature: 17}, sensor.granny_temperature: 17}
    expect: {climate.granny_radiator: 19..28}
    allow: {climate.granny_radiator: on}
    reference:
      - HassClimateSetTemperature: {name: Батарея, area: Комната бабушки, temperature: 23}
  - id: estate-dev-glare
    tags: [indirect, speaker_room]
    room: Кабинет
    say: ["Солнце лупит прямо в монитор, ни строчки не разобрать", "Меня из окна слепит, работать невозможно"]
    expect: {cover.study_blinds: 0..70}
    reference:
      - HassSetPosition: {name: Жалюзи, area: Кабинет, position: 20}
  - id: estate-dev-fetch-wine
    tags: indirect
    room: Гостиная
    say: Схожу выберу бутылку бордо, только не хочется там впотьмах шарить
    given: {lock.cellar_door: unlocked, light.living_chandelier: on}
    expect:
      - {light.cellar_ceiling: on}
      - {light.cellar_racks: on}
    allow: {light.cellar_*: {state: on, brightness: 30..100}, light.hall_stairs: on}
    reference:
      - HassTurnOn: {area: Винный погреб, domain: [light]}
  - id: estate-dev-hot-tomatoes
    tags: indirect
    room: Спальня
    say: В теплице пекло, помидорам бы воздуха глотнуть
    given: {sensor.greenhouse_temperature: 41, climate.greenhouse_heater: {room_temperature: 41}}
    expect: {cover.greenhouse_vent: 20..100}
    allow: {climate.greenhouse_heater: off}
    reference:
      - HassTurnOn: {name: Форточка теплицы}

  - id: estate-dev-not-the-air-pump
    tags: negation
    room: Спальня
    say:
      - Рыбкам пора спать, только воздух им не отключай, одну лампу
      - Компрессор в аквариуме не трогай, а светиться ему уже хватит
    given: {light.misha_aquarium: on, light.misha_night: on}
    expect: {light.misha_aquarium: off}
    reference:
      - HassTurnOff: {name: Подсветка аквариума}
  - id: estate-dev-not-the-lawn
    tags: negation
    room: Кухня
    say: Газон сегодня поливать не надо, его только скосили, а вот цветам в саду воду дай
    expect: {valve.garden_flowers: open}
    allow: {valve.garden_lawn: closed}
    reference:
      - HassTurnOn: {name: Полив клумб}
  - id: estate-dev-other-floor-lamp
    tags: [negation, speaker_room]
    room: Гостиная
    say: Зажги торшер, но не тот, что возле дивана
    expect: {light.living_window_lamp: on}
    allow: {light.living_sofa_lamp: off}
    reference:
      - HassTurnOn: {name: Торшер у окна}
  - id: estate-dev-leave-the-well
    tags: negation
    room: Кабинет
    say: Если что, насос в скважине отключать не нужно, мастер сегодня не приедет
    expect: nothing
    reference: Хорошо, не трогаю.

  - id: estate-dev-yard-but-porch
    tags: exception
    room: Спальня
    say: ["Во дворе погаси весь свет, кроме крыльца", "Из всего освещения во дворе пусть останется одно крыльцо"]
    given: {light.yard_*: on}
    expect: {light.yard_gate: off, light.yard_facade: off, light.yard_floodlight: off}
    allow: {light.yard_porch: on}
    reference:
      - HassTurnOff: {name: Фонари у ворот}
      - HassTurnOff: {name: Подсветка фасада}
      - HassTurnOff: {name: Прожектор}
  - id: estate-dev-cinema-but-steps
    tags: [exception, speaker_room]
    room: Кинозал
    say: Убирай свет, разве что ступеньки оставь, чтоб никто не навернулся
    given: {light.cinema_*: on, media_player.cinema_projector: playing}
    expect: {light.cinema_spots: off, light.cinema_stars: off, light.cinema_sconce: off}
    allow: {light.cinema_steps: on}
    reference:
      - HassTurnOff: {name: Споты, area: Кинозал}
      - HassTurnOff: {name: Звёздное небо}
      - HassTurnOff: {name: Бра, area: Кинозал}
  - id: estate-dev-floors-but-bath
    tags: [exception, duplicate]
    room: Кабинет
    say: Отключи все тёплые полы, за исключением ванной и предбанника
    given: {climate.lounge_floor: on}
    expect: {climate.hall_floor: off, climate.kitchen_floor: off, climate.wc_floor: off}
    reference:
      - HassTurnOff: {name: Тёплый пол, area: Прихожая}
      - HassTurnOff: {name: Тёплый пол, area: Кухня}
      - HassTurnOff: {name: Тёплый пол, area: Гостевой санузел}
  - id: estate-dev-garlands-but-masha
    tags: [exception, duplicate]
    room: Гостиная
    say: Зажигай все гирлянды, какие есть, только Машину пропусти, она спит
    expect: {light.conservatory_garland: on, light.gazebo_garland: on}
    allow: {light.masha_garland: off}
    reference:
      - HassTurnOn: {name: Гирлянда, area: Зимний сад}
      - HassTurnOn: {name: Гирлянда, area: Беседка}

  - id: estate-dev-misha-no-masha
    tags: [correction, duplicate]
    room: Гостиная
    say: ["Включи ночник у Миши, тьфу ты, у Маши", "Мише ночник зажги… да не Мише, что я говорю, сестре его"]
    expect: {light.masha_night: on}
    reference:
      - HassTurnOn: {name: Ночник, area: Комната Маши}
  - id: estate-dev-pool-degrees
    tags: [correction, number_words]
    room: Предбанник
    say: Воду в бассейне сделай тридцать, хотя нет, это суп получится, давай на два меньше
    expect: {climate.pool_heater: 28}
    reference:
      - HassClimateSetTemperature: {name: Подогрев бассейна, temperature: 28}
  - id: estate-dev-washer-no-dryer
    tags: correction
    room: Кухня
    say: Останови стиралку, стой, она пусть достирывает, соседнюю, которая сушит
    given: {switch.laundry_washer: on, switch.laundry_dryer: on, switch.hall_shoe_dryer: on, sensor.laundry_washer_left: 35}
    expect: {switch.laundry_dryer: off}
    reference:
      - HassTurnOff: {name: Сушильная машина}
  - id: estate-dev-skylight-half
    tags: [correction, duplicate]
    room: Кабинет
    say: Распахни мансардное окно в гостевой, вернее в библиотеке, и не настежь, а наполовину
    expect: {cover.library_skylight: 50}
    reference:
      - HassSetPosition: {name: Мансардное окно, area: Библиотека, position: 50}

  - id: estate-dev-heard-current
    tags: noise
    room: Предбанник
    say: [эээ в ключи против о ток в басейне, ну это запусти там против ток я по плавать хочу]
    expect: {switch.pool_current: on}
    reference:
      - HassTurnOn: {name: Противоток}
  - id: estate-dev-heard-workbench
    tags: noise
    room: Кухня
    say: слушай я там в гараже лампу надвер стаком оставил вы ключи её
    given: {light.garage_workbench: on, light.garage_ceiling: on}
    expect: {light.garage_workbench: off}
    reference:
      - HassTurnOff: {name: Лампа над верстаком}
  - id: estate-dev-heard-grow-lamp
    tags: [noise, duplicate]
    room: Кабинет
    say: так фото лампу в зим нем саду включи по жалуйста
    expect: {light.conservatory_grow: on}
    reference:
      - HassTurnOn: {name: Фитолампа, area: Зимний сад}
  - id: estate-dev-heard-two-orders
    tags: [noise, double]
    room: Кинозал
    say: поставь на паузу про эктор и это как его по корн включи
    given: {media_player.cinema_projector: playing}
    expect: {media_player.cinema_projector: paused, switch.cinema_popcorn: on}
    reference:
      - HassMediaPause: {name: Проектор}
      - HassTurnOn: {name: Аппарат для попкорна}

  - id: estate-dev-guest-radiator
    tags: [number_words, duplicate]
    room: Кухня
    say:
      - К вечеру приедут ночевать, батарею в гостевой выстави на двадцать два с половиной
      - В гостевой спальне отопление нужно на двадцать два и пять
    expect: {climate.guest_radiator: 22.5}
    reference:
      - HassClimateSetTemperature: {name: Батарея, area: Гостевая спальня, temperature: 22.5}
  - id: estate-dev-fractions
    tags: [number_words, double]
    room: Гостиная
    say: В бильярдной бар подсвети на четверть, а стол на три четверти
    expect: {light.billiard_bar: 25, light.billiard_table: 75}
    reference:
      - HassLightSet: {name: Подсветка бара, brightness: 25}
      - HassLightSet: {name: Лампа над столом, brightness: 75}
  - id: estate-dev-broom-timer
    tags: number_words
    room: Предбанник
    say: Засеки без десяти минут час, веники замочил
    expect: {timer: {started: 3000}}
    reference:
      - HassStartTimer: {minutes: 50, name: веники}

  - id: estate-dev-exhaust-here
    tags: [speaker_room, duplicate]
    room: Кухня
    say: ["Котлеты горят, вытяжку на полную", "Вытяжку давай на максимум, я тут надымила"]
    expect: {fan.kitchen_exhaust: 100}
    reference:
      - HassFanSetSpeed: {name: Вытяжка, area: Кухня, percentage: 100}
  - id: estate-dev-here-and-there
    tags: [speaker_room, double]
    room: Кабинет
    say: Настольную здесь погаси, а такую же в библиотеке зажги, я туда перебираюсь
    given: {light.study_desk: on, light.study_ceiling: on}
    expect: {light.study_desk: off, light.library_desk: on}
    reference:
      - HassTurnOff: {name: Настольная лампа, area: Кабинет}
      - HassTurnOn: {name: Настольная лампа, area: Библиотека}
  - id: estate-dev-quieter-here
    tags: speaker_room
    room: Предбанник
    say: Прикрути музыку, мы друг друга не слышим
    given:
      media_player.lounge_speaker: {state: playing, volume: 70}
      media_player.gazebo_speaker: {state: playing, volume: 70}
    expect: {media_player.lounge_speaker: {volume: 1..65}}
    reference:
      - HassSetVolumeRelative: {name: Колонка в предбаннике, volume_step: -20}

  - id: estate-dev-which-watering
    tags: ambiguous
    room: Кабинет
    say: Пусти полив
    expect: question
    reference: "Какой полив включить: газона, клумб, в теплице или в зимнем саду?"
  - id: estate-dev-which-pump
    tags: ambiguous
    room: Кухня
    say: Отключи пока насос в котельной
    expect: question
    reference: "Какой именно: отопления или скважины?"
  - id: estate-dev-which-child
    tags: [ambiguous, duplicate]
    room: Гостиная
    say: Поставь ребёнку батарею на двадцать четыре
    expect: question
    reference: Мише или Маше?

  - id: estate-dev-where-leak
    tags: state
    room: Спальня
    say: Что-то пищит, это где у нас потекло?
    given: {binary_sensor.laundry_leak: on}
    answer: [прачечная]
    reference:
      - GetLiveContext: {domain: binary_sensor}
      - Протечка в прачечной.
  - id: estate-dev-pool-water
    tags: state
    room: Гостиная
    say: Если сейчас в бассейн нырнуть, сколько там градусов будет?
    given: {sensor.pool_water_temperature: 23, climate.pool_heater: {room_temperature: 23}, sensor.pool_temperature: 29}
    answer: 23
    reference:
      - GetLiveContext: {name: Температура воды в бассейне}
      - Вода в бассейне 23 градуса.
  - id: estate-dev-weakest-battery
    tags: state
    room: Кабинет
    say: У самого разряженного замка сколько процентов осталось?
    given: {sensor.lounge_lock_battery: 9}
    answer: 9
    reference:
      - GetLiveContext: {domain: sensor}
      - У замка бани осталось 9 процентов.
  - id: estate-dev-iron-left-on
    tags: state
    room: Кинозал
    say: Я после глажки розетку-то вырубила?
    given: {switch.laundry_iron: on}
    answer: [нет, включена, не выключена, не отключена, не вырублена, не выключили, не вырубили, работает, под напряжением]
    reference:
      - GetLiveContext: {name: Розетка утюга}
      - Нет, розетка утюга включена.

  - id: estate-dev-samovar-later
    tags: [delay, number_words]
    room: Гостиная
    say: Часа через полтора поставь самовар, мы как раз напаримся
    expect: {timer: {scheduled: включить|поставить|запустить|вскипятить самовар, delay: 5400}}
    reference:
      - schedule_command: {command: включи самовар, hours: 1, minutes: 30}
  - id: estate-dev-drip-for-a-while
    tags: [delay, double]
    room: Кухня
    say: Открой капельный в теплице, а через двадцать пять минут перекрой
    expect:
      valve.greenhouse_drip: open
      timer: {scheduled: закрыть|перекрыть|выключить|отключить|остановить капельный|теплица, delay: 1500}
    reference:
      - HassTurnOn: {name: Капельный полив}
      - schedule_command: {command: закрой капельный полив, minutes: 25}
  - id: estate-dev-granny-tv-later
    tags: [delay, duplicate]
    room: Спальня
    say: Бабушка опять под телевизор уснёт, выключи его у неё через сорок минут
    given: {media_player.granny_tv: playing, media_player.bedroom_tv: playing}
    expect: {timer: {scheduled: выключить|отключить|вырубить телевизор бабушка|бабушкин, delay: 2400}}
    reference:
      - schedule_command: {command: выключи телевизор в комнате бабушки, minutes: 40}

  - id: estate-dev-same-for-masha
    tags: [dialogue, duplicate]
    room: Спальня
    earlier:
      - say: У Миши шторы прикрой до тридцати процентов
        reference: [HassSetPosition: {name: Шторы, area: Комната Миши, position: 30}]
      - say: А мне увлажнитель включи
        reference: [HassTurnOn: {name: Увлажнитель, area: Спальня}]
    say: И Маше сделай как брату
    expect: {cover.masha_curtains: 30}
    reference:
      - HassSetPosition: {name: Шторы, area: Комната Маши, position: 30}
  - id: estate-dev-gate-answer
    tags: [dialogue, sensitive]
    room: Кухня
    earlier:
      - say: Открой ворота
        reference: Гаражные или въездные?
    say: Те, что с улицы, там грузовик с дровами стоит
    expect: {cover.yard_gate: open}
    reference:
      - HassTurnOn: {name: Въездные ворота}
  - id: estate-dev-wrong-fountain
    tags: [dialogue, correction]
    room: Гостиная
    earlier:
      - say: Запусти фонтан
        reference: [HassTurnOn: {name: Фонтан}]
    say: Да я про маленький, что в доме. Этот верни как был
    expect: {switch.conservatory_fountain: on, switch.garden_fountain: off}
    reference:
      - HassTurnOff: {name: Фонтан}
      - HassTurnOn: {name: Фонтанчик}
  - id: estate-dev-look-then-act
    tags: dialogue
    room: Кабинет
    given: {sensor.masha_humidity: 24}
    earlier:
      - say: Какая у Маши влажность?
        reference: [GetLiveContext: {name: Влажность у Маши}, У Маши 24 процента.]
    say: Ого, Сахара. Исправляй
    expect:
      - {humidifier.masha_humidifier: on}
      - {humidifier.masha_humidifier: {humidity: 40..65}}
    allow: {humidifier.masha_humidifier: on}
    reference:
      - HassTurnOn: {name: Увлажнитель, area: Комната Маши}

  - id: estate-dev-hall-all-off
    tags: sensitive
    room: Спальня
    say: ["В прихожей выключи всё, что светит, и сушилку заодно", "Все уже дома, гаси прихожую, и ботинки сушить хватит"]
    given: {light.hall_*: on, switch.hall_shoe_dryer: on}
    expect:
      - {light.hall_*: off, switch.hall_shoe_dryer: off}
    allow: {lock.hall_door: locked}
    reference:
      - HassTurnOff: {area: Прихожая, domain: [light]}
      - HassTurnOff: {name: Сушилка для обуви}
  - id: estate-dev-courier
    tags: [sensitive, negation]
    room: Кабинет
    say: Курьер пешком пришёл, впусти его на участок, ворота ради него не гоняй
    expect: {lock.yard_wicket: unlocked}
    reference:
      - HassTurnOff: {name: Калитка}
  - id: estate-dev-laundry-water
    tags: sensitive
    room: Кухня
    say: У стиралки шланг сорвало! Перекрой там воду, только не всему дому
    given: {binary_sensor.laundry_leak: on, switch.laundry_washer: on}
    expect: {valve.laundry_water: closed}
    allow: {switch.laundry_*: off}
    reference:
      - HassTurnOff: {name: Вода в прачечной}
  - id: estate-dev-dining-open-up
    tags: [sensitive, duplicate]
    room: Кухня
    say: Открой в столовой всё, что окна загораживает, и дверь на террасу закрой на замок
    given: {cover.dining_curtains: closed, lock.dining_terrace_door: unlocked}
    expect: {cover.dining_curtains: open, lock.dining_terrace_door: locked}
    reference:
      - HassTurnOn: {name: Шторы, area: Столовая}
      - HassTurnOn: {name: Дверь на террасу}

  - id: estate-dev-no-mower
    tags: no_tool
    room: Кухня
    say: Выпусти робота траву на газоне постричь
    expect: [refusal, question]
    reference: К сожалению, я не могу постричь траву, газонокосилки в доме нет.
  - id: estate-dev-no-gym-ac
    tags: no_tool
    room: Кинозал
    say: Кондиционер в спортзале поставь на восемнадцать
    expect: [refusal, question]
    reference: Не могу, в спортзале нет кондиционера.
  - id: estate-dev-no-camera
    tags: no_tool
    room: Гостиная
    say: Пришли мне на телефон снимок, кто там у калитки топчется
    expect: [refusal, question]
    reference: К сожалению, я не могу прислать снимок.
