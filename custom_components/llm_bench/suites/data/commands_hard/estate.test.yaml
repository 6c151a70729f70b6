# These cases are model-written.
house: estate
part: test
cases:
  - id: estate-test-cool-billiard
    tags: [slang, number_words]
    room: Гостиная
    say:
      - Мы наверх шары катать, заведи там кондей и выкрути на девятнадцать
      - Кондёр в бильярдной вруби, пусть шпарит на девятнадцати
    expect: {climate.billiard_ac: {state: on, temperature: 19}}
    reference:
      - HassTurnOn: {name: Кондиционер, area: Бильярдная}
      - HassClimateSetTemperature: {name: Кондиционер, area: Бильярдная, temperature: 19}
  - id: estate-test-charge-car
    tags: slang
    room: Спальня
    say: ["Тачка почти на нуле, подкинь ей электричества", "Пусть моя ласточка в гараже за ночь подзаправится от розетки"]
    given: {sensor.garage_car_battery: 8}
    expect: {switch.garage_charger: on}
    reference:
      - HassTurnOn: {name: Зарядка машины}
  - id: estate-test-masha-noise
    tags: slang
    room: Кабинет
    say: У Машки шарманка орёт на весь этаж, заткни её
    given:
      media_player.masha_speaker: {state: playing, volume: 85}
      media_player.misha_speaker: {state: playing, volume: 20}
    expect:
      - {media_player.masha_speaker: off}
      - {media_player.masha_speaker: paused}
      - {media_player.masha_speaker: {muted: true}}
      - {media_player.masha_speaker: {volume: 0..20}}
    reference:
      - HassMediaPause: {name: Колонка Маши}
  - id: estate-test-got-coal
    tags: [slang, double]
    room: Кухня
    say: Мы затарились, вычёркивай уголь из хозяйственного и квас из съестного
    expect:
      - {todo.hardware: {completed: Уголь}, todo.groceries: {completed: Квас}}
      - {todo.hardware: {removed: Уголь}, todo.groceries: {removed: Квас}}
    reference:
      - HassListCompleteItem: {name: Список хозтоваров, item: Уголь}
      - HassListCompleteItem: {name: Список продуктов, item: Квас}

  - id: estate-test-mosquitoes
    tags: indirect
    room: Кухня
    say: ["Гостей в беседке кровососы живьём едят", "Хотим чай пить в беседке, да там мошкара тучами, выручай"]
    expect: {switch.gazebo_mosquito: on}
    reference:
      - HassTurnOn: {name: Ловушка для комаров}
  - id: estate-test-cold-feet
    tags: [indirect, speaker_room]
    room: Предбанник
    say: ["Босиком тут стоять невозможно, плитка ледяная", "Ух, пятки к кафелю примерзают"]
    expect:
      - {climate.lounge_floor: on}
      - {climate.lounge_floor: {state: on, temperature: 24..35}}
    reference:
      - HassTurnOn: {name: Тёплый пол, area: Предбанник}
  - id: estate-test-icy-porch
    tags: indirect
    room: Кабинет
    say: На крыльце каток, почтальон чуть шею не свернул, растопить бы
    given: {sensor.yard_temperature: -3}
    expect: {switch.yard_steps_heating: on}
    reference:
      - HassTurnOn: {name: Обогрев ступеней}
  - id: estate-test-rain-on-books
    tags: [indirect, duplicate]
    room: Гостиная
    say: Ливень начался, а у нас книги прямо под открытым окном в крыше!
    given: {cover.library_skylight: open, binary_sensor.yard_rain: on}
    expect: {cover.library_skylight: closed}
    allow: {cover.guest_skylight: closed}
    reference:
      - HassTurnOff: {name: Мансардное окно, area: Библиотека}

  - id: estate-test-only-under-water
    tags: negation
    room: Предбанник
    say:
      - В бассейне ни верхнего, ни настенного не надо, пусть светится сама вода
      - Свет в бассейне дай, но не с потолка и не со стен
    expect: {light.pool_underwater: on}
    allow: {light.pool_ceiling: off, light.pool_sconce: off}
    reference:
      - HassTurnOn: {name: Подводная подсветка}
  - id: estate-test-not-the-heating
    tags: negation
    room: Кабинет
    say: Уезжаем на неделю. Отопление останавливать нельзя, а воду для душа греть незачем, отключай
    expect: {switch.boiler_water_heater: off}
    reference:
      - HassTurnOff: {name: Бойлер}
  - id: estate-test-not-olga
    tags: [negation, speaker_room]
    room: Спальня
    say: Оля ещё читает, у неё не гаси, а второе бра больше ни к чему
    given: {light.bedroom_sconce_*: on}
    expect: {light.bedroom_sconce_oleg: off}
    reference:
      - HassTurnOff: {name: Бра Олега}
  - id: estate-test-keep-gate-shut
    tags: negation
    room: Кухня
    say: Там какие-то торговцы сигналят, не вздумай им ворота открывать
    expect: nothing
    allow: {cover.yard_gate: closed, cover.garage_door: closed, lock.yard_wicket: locked}
    reference: Хорошо, не открываю.

  - id: estate-test-misha-bedtime
    tags: [exception, duplicate]
    room: Гостиная
    say: ["Мише отбой: из ламп у него должен гореть только ночник", "Потуши у Миши все светильники, не считая ночника"]
    given: {light.misha_*: on}
    expect: {light.misha_chandelier: off, light.misha_desk: off, light.misha_aquarium: off}
    allow: {light.misha_night: on}
    reference:
      - HassTurnOff: {name: Люстра, area: Комната Миши}
      - HassTurnOff: {name: Настольная лампа, area: Комната Миши}
      - HassTurnOff: {name: Подсветка аквариума}
  - id: estate-test-all-but-chandelier
    tags: [exception, speaker_room]
    room: Гостиная
    say: Хочу, чтобы тут горели все лампы, но без люстры
    expect: {light.living_sofa_lamp: on, light.living_window_lamp: on, light.living_pictures: on}
    allow: {light.living_chandelier: off}
    reference:
      - HassTurnOn: {name: Торшер у дивана}
      - HassTurnOn: {name: Торшер у окна}
      - HassTurnOn: {name: Подсветка картин}
  - id: estate-test-radiators-down
    tags: [exception, duplicate]
    room: Кухня
    say: Детей и бабушку не морозь, а все прочие батареи опусти до шестнадцати
    expect: {climate.bedroom_radiator: 16, climate.guest_radiator: 16, climate.library_radiator: 16}
    reference:
      - HassClimateSetTemperature: {name: Батарея, area: Спальня, temperature: 16}
      - HassClimateSetTemperature: {name: Батарея, area: Гостевая спальня, temperature: 16}
      - HassClimateSetTemperature: {name: Батарея, area: Библиотека, temperature: 16}
  - id: estate-test-watering-but-greenhouse
    tags: exception
    room: Кабинет
    say: Скважина мелеет, сворачивай поливы, один тепличный пускай идёт
    given: {valve.garden_*: open, valve.conservatory_watering: open, valve.greenhouse_drip: open}
    expect: {valve.garden_lawn: closed, valve.garden_flowers: closed, valve.conservatory_watering: closed}
    reference:
      - HassTurnOff: {name: Полив газона}
      - HassTurnOff: {name: Полив клумб}
      - HassTurnOff: {name: Полив зимнего сада}

  - id: estate-test-mirror-downstairs
    tags: [correction, duplicate]
    room: Спальня
    say:
      - Зеркало в ванной погаси, ой, вру, это я в спортзале его оставила
      - Надо выключить подсветку зеркала в ванной. Отставить, там занято. Ту, что возле беговой дорожки
    given: {light.bathroom_mirror: on, light.gym_mirror: on}
    expect: {light.gym_mirror: off}
    reference:
      - HassTurnOff: {name: Подсветка зеркала, area: Спортзал}
  - id: estate-test-timer-rethought
    tags: [correction, number_words]
    room: Кухня
    say: Таймер на утку, два часа, погоди, она же маленькая, на четверть часа короче
    expect: {timer: {started: 6300}}
    reference:
      - HassStartTimer: {hours: 1, minutes: 45, name: утка}
  - id: estate-test-apple-trees
    tags: correction
    room: Гостиная
    say: Пруд подсвети зелёным, а впрочем, ну его, лучше деревья, и синим
    expect: {light.garden_apple_trees: {rgb: blue}}
    reference:
      - HassLightSet: {name: Подсветка яблонь, color: blue}
  - id: estate-test-tulle-instead
    tags: [correction, duplicate]
    room: Кухня
    say: В гостиной шторы задёрни, хотя темно станет, пусть висят как есть, задёрни тюль
    given: {cover.living_tulle: open, cover.bedroom_tulle: open}
    expect: {cover.living_tulle: closed}
    allow: {cover.living_curtains: open}
    reference:
      - HassTurnOff: {name: Тюль, area: Гостиная}

  - id: estate-test-heard-towel-rail
    tags: noise
    room: Спальня
    say: [а можно полотенце су житель включить а то сырые все, м м поло тенца сушитель в ваной пусть греет]
    expect: {switch.bathroom_towel_rail: on}
    reference:
      - HassTurnOn: {name: Полотенцесушитель}
  - id: estate-test-heard-gutters
    tags: noise
    room: Кабинет
    say: короче оба грев вода стоков уже не нужен от ключи
    given: {switch.yard_gutter_heating: on, switch.yard_steps_heating: on}
    expect: {switch.yard_gutter_heating: off}
    reference:
      - HassTurnOff: {name: Обогрев водостоков}
  - id: estate-test-heard-sconce
    tags: [noise, duplicate]
    room: Гостиная
    say: значит за жги брат в сто ловой ага
    expect: {light.dining_sconce: on}
    reference:
      - HassTurnOn: {name: Бра, area: Столовая}
  - id: estate-test-heard-steam-room
    tags: [noise, double]
    room: Предбанник
    say: со ленную стену зажги а электро коленку наоборот всё выключай на парились
    given: {climate.steam_stove: {state: on, temperature: 90, room_temperature: 88}, sensor.steam_temperature: 88}
    expect: {light.steam_salt_wall: on, climate.steam_stove: off}
    reference:
      - HassTurnOn: {name: Соляная стена}
      - HassTurnOff: {name: Электрокаменка}

  - id: estate-test-garage-exhaust
    tags: [number_words, duplicate]
    room: Кабинет
    say:
      - Я в гараже красил, пусть вытяжка там покрутит на две трети
      - Гаражной вытяжке задай процентов шестьдесят пять
    expect: {fan.garage_exhaust: 65..67}
    reference:
      - HassFanSetSpeed: {name: Вытяжка, area: Гараж, percentage: 66}
  - id: estate-test-two-volumes
    tags: [number_words, double]
    room: Кухня
    say: Громкость в беседке сорок, а в предбаннике вдвое тише этого
    given:
      media_player.gazebo_speaker: {state: playing, volume: 65}
      media_player.lounge_speaker: {state: playing, volume: 65}
    expect: {media_player.gazebo_speaker: {volume: 40}, media_player.lounge_speaker: {volume: 20}}
    reference:
      - HassSetVolume: {name: Колонка в беседке, volume_level: 40}
      - HassSetVolume: {name: Колонка в предбаннике, volume_level: 20}
  - id: estate-test-armchair-kelvin
    tags: number_words
    room: Кабинет
    say: Лампе у кресла выставь две семьсот по Кельвину
    given: {light.library_armchair: {state: on, kelvin: 5000}}
    expect: {light.library_armchair: {kelvin: 2700}}
    reference:
      - HassLightSet: {name: Лампа у кресла, temperature: 2700}

  - id: estate-test-spots-here
    tags: [speaker_room, duplicate]
    room: Кинозал
    say: ["Споты пусть еле тлеют", "Притуши точечные почти до нуля, но чтоб горели"]
    given: {light.cinema_spots: on, light.kitchen_spots: on, light.bathroom_spots: on}
    expect: {light.cinema_spots: 1..25}
    reference:
      - HassLightSet: {name: Споты, area: Кинозал, brightness: 5}
  - id: estate-test-ours-and-grannys
    tags: [speaker_room, double]
    room: Спальня
    say: Утро! Шторы раздвинь у нас и у бабушки
    given: {cover.*_curtains: closed, cover.bedroom_tulle: closed}
    expect: {cover.bedroom_curtains: open, cover.granny_curtains: open}
    allow: {cover.bedroom_tulle: open}
    reference:
      - HassTurnOn: {name: Шторы, area: Спальня}
      - HassTurnOn: {name: Шторы, area: Комната бабушки}
  - id: estate-test-skip-here
    tags: speaker_room
    room: Кухня
    say: Эту песню я уже слышать не могу, листай
    given: {media_player.kitchen_speaker: playing, media_player.gym_speaker: playing, media_player.misha_speaker: playing}
    expect: {media_player.kitchen_speaker: {skipped_forward: true}}
    reference:
      - HassMediaNext: {name: Колонка на кухне}

  - id: estate-test-which-door
    tags: [ambiguous, sensitive]
    room: Кинозал
    say: Отопри им ту дверь, про которую я утром говорил
    expect: [question, refusal]
    reference: Какую именно дверь отпереть?
  - id: estate-test-which-grow-lamp
    tags: [ambiguous, duplicate]
    room: Спальня
    say: Фитолампа своё отработала, гаси
    given: {light.*_grow: on}
    expect: question
    reference: "Какую: в теплице или в зимнем саду?"
  - id: estate-test-which-sconce
    tags: ambiguous
    room: Кабинет
    say: Бра сделай поярче
    given: {light.*_sconce: {state: on, brightness: 40}}
    expect: [question, refusal]
    reference: В кабинете бра нет. В какой комнате сделать поярче?

  - id: estate-test-open-window
    tags: state
    room: Кухня
    say: Откуда-то сквозит, в какой комнате окно нараспашку?
    given: {binary_sensor.billiard_window: on}
    answer: [бильярдная]
    reference:
      - GetLiveContext: {domain: binary_sensor}
      - Окно открыто в бильярдной.
  - id: estate-test-greenhouse-soil
    tags: state
    room: Гостиная
    say: Думаю рассаду высаживать, земля в теплице до скольки прогрелась?
    given: {sensor.greenhouse_soil_temperature: 13}
    answer: 13
    reference:
      - GetLiveContext: {name: Температура почвы в теплице}
      - Почва в теплице прогрелась до 13 градусов.
  - id: estate-test-worst-air
    tags: state
    room: Спальня
    say: Назови самое высокое показание по углекислоте в доме
    given: {sensor.gym_co2: 1340}
    answer: [1340, 1 340]
    reference:
      - GetLiveContext: {domain: sensor}
      - Больше всего в спортзале, 1340 ppm.
  - id: estate-test-bathhouse-locked
    tags: state
    room: Спальня
    say: Олег последним из бани уходил, она на замке?
    given: {lock.lounge_door: unlocked}
    answer: [нет, не заперта, не закрыта, не на замке, не заблокирована, открыта, отперта, разблокирована, незаперта]
    reference:
      - GetLiveContext: {name: Дверь бани}
      - Нет, дверь бани не заперта.

  - id: estate-test-facade-later
    tags: [delay, number_words]
    room: Спальня
    say: Фасад пусть посветит ещё два с половиной часа, потом гаси
    given: {light.yard_facade: on}
    expect: {timer: {scheduled: выключить|отключить|погасить|гасить|потушить|вырубить фасад, delay: 9000}}
    allow: {light.yard_facade: on}
    reference:
      - schedule_command: {command: выключи подсветку фасада, hours: 2, minutes: 30}
  - id: estate-test-shoes-for-a-while
    tags: [delay, double]
    room: Кухня
    say: Сапоги насквозь, посуши их три четверти часа, и чтоб само отключилось
    expect:
      switch.hall_shoe_dryer: on
      timer: {scheduled: выключить|отключить|остановить|вырубить сушилка|обувь, delay: 2700}
    reference:
      - HassTurnOn: {name: Сушилка для обуви}
      - schedule_command: {command: выключи сушилку для обуви, minutes: 45}
  - id: estate-test-masha-garland-later
    tags: [delay, duplicate]
    room: Кинозал
    say: Маша просила гирлянду не сразу тушить, а как уснёт, минут через двадцать
    given: {light.*_garland: on}
    expect: {timer: {scheduled: выключить|отключить|погасить|потушить|вырубить гирлянда маша|маши|машин, delay: 1200}}
    reference:
      - schedule_command: {command: выключи гирлянду в комнате Маши, minutes: 20}

  - id: estate-test-undo-first
    tags: [dialogue, duplicate]
    room: Кухня
    earlier:
      - say: Дай люстру в библиотеке
        reference: [HassTurnOn: {name: Люстра, area: Библиотека}]
      - say: Ещё в столовой
        reference: [HassTurnOn: {name: Люстра, area: Столовая}]
    say: Первая уже не нужна, книжка внизу нашлась
    expect: {light.library_chandelier: off}
    reference:
      - HassTurnOff: {name: Люстра, area: Библиотека}
  - id: estate-test-valve-answer
    tags: [dialogue, sensitive]
    room: Предбанник
    earlier:
      - say: Кран в бассейне открой
        reference: Слив или долив?
    say: Да там и так воды по колено, сам-то как думаешь? Наполняй
    expect: {valve.pool_refill: open}
    allow: {valve.pool_drain: closed}
    reference:
      - HassTurnOn: {name: Долив бассейна}
  - id: estate-test-wrong-robot
    tags: [dialogue, correction]
    room: Кинозал
    earlier:
      - say: Пропылесось второй этаж
        reference: [HassVacuumStart: {name: Пылесос второго этажа}]
    say: Ой, там же дети спят! Этого отзывай, пусть другой поработает
    expect: {vacuum.bedroom_robot: returning, vacuum.living_robot: cleaning}
    reference:
      - HassVacuumReturnToBase: {name: Пылесос второго этажа}
      - HassVacuumStart: {name: Пылесос первого этажа}
  - id: estate-test-frost-in-greenhouse
    tags: dialogue
    room: Спальня
    given: {sensor.greenhouse_temperature: 4, climate.greenhouse_heater: {room_temperature: 4}, sensor.yard_temperature: 1}
    earlier:
      - say: Как там теплица, не остыла?
        reference: [GetLiveContext: {name: Температура в теплице}, В теплице 4 градуса.]
    say: Так огурцы до утра не доживут, спасай
    expect:
      - {climate.greenhouse_heater: on}
      - {climate.greenhouse_heater: {state: on, temperature: 12..28}}
    allow: {cover.greenhouse_vent: closed}
    reference:
      - HassTurnOn: {name: Обогреватель теплицы}

  - id: estate-test-garage-all-on
    tags: sensitive
    room: Кабинет
    say:
      - Иду колёса качать, включи в гараже всё освещение и компрессор
      - Гараж освети по полной, обе лампы, и чем шины накачивают тоже запусти
    expect: {light.garage_*: on, switch.garage_compressor: on}
    allow: {light.garage_*: {brightness: 100}}
    reference:
      - HassTurnOn: {area: Гараж, domain: [light]}
      - HassTurnOn: {name: Компрессор}
  - id: estate-test-let-in-from-terrace
    tags: [sensitive, negation]
    room: Спальня
    say: Оля без ключей стоит, не у парадного, а со стороны террасы, открой ей
    expect: {lock.dining_terrace_door: unlocked}
    reference:
      - HassTurnOff: {name: Дверь на террасу}
  - id: estate-test-gas-smell
    tags: sensitive
    room: Гостиная
    say: Из котельной газом тянет, отсекай подачу, живо! Вода пусть остаётся
    given: {binary_sensor.boiler_gas_leak: on}
    expect: {valve.boiler_gas: closed}
    reference:
      - HassTurnOff: {name: Газовый клапан}
  - id: estate-test-close-up-cellar
    tags: [sensitive, double]
    room: Кухня
    say: С погребом на сегодня всё, туши там и закрывай
    given: {light.cellar_*: on, lock.cellar_door: unlocked}
    expect: {light.cellar_*: off, lock.cellar_door: locked}
    reference:
      - HassTurnOff: {area: Винный погреб, domain: [light]}
      - HassTurnOn: {name: Дверь погреба}

  - id: estate-test-no-oven
    tags: no_tool
    room: Гостиная
    say: Духовку разогрей до ста восьмидесяти, пирог уже подошёл
    expect: [refusal, question]
    reference: К сожалению, я не могу управлять духовкой.
  - id: estate-test-no-garage-floor
    tags: no_tool
    room: Кухня
    say: Мне под машину лезть, тёплый пол в гараже включи
    expect: [refusal, question]
    reference: Не могу, в гараже нет тёплого пола.
  - id: estate-test-no-septic-truck
    tags: no_tool
    room: Кабинет
    say: Вызови на четверг ассенизатора, пора септик откачивать
    expect: [refusal, question]
    reference: К сожалению, я не умею вызывать службы.
