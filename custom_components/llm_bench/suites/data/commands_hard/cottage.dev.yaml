# These cases are model-written.
house: cottage
part: dev
cases:
  # Names that repeat from room to room
  - id: cottage-dev-curtains-here
    tags: [duplicate, speaker_room]
    room: Детская
    say:
      - Задёрни шторы, мелкий после кухни весь сонный, укладывать буду
      - В спальне он не засыпает, положу его тут, так что шторы закрой
    expect: {cover.kids_curtains: closed}
    reference:
      - HassTurnOff: {name: Шторы, area: Детская}
  - id: cottage-dev-other-tv
    tags: [duplicate, exception]
    room: Кухня
    say:
      - Этот телевизор я смотрю, а ещё один где-то бубнит впустую, выключи его
      - Из всех телевизоров пусть работает только тот, что передо мной
    given: {media_player.kitchen_tv: playing, media_player.bedroom_tv: playing}
    expect: {media_player.bedroom_tv: off}
    allow: {media_player.living_tv: off, media_player.kitchen_tv: playing}
    reference:
      - HassTurnOff: {name: Телевизор, area: Спальня}
  - id: cottage-dev-chandeliers-but-kids
    tags: [duplicate, exception]
    room: Гостиная
    say: Погаси по дому люстры, кроме той, что у детей
    given: {light.living_chandelier: on, light.living_floor_lamp: on, light.kitchen_chandelier: on, light.kids_chandelier: on, light.study_chandelier: on, light.study_desk: on}
    expect: {light.living_chandelier: off, light.kitchen_chandelier: off, light.study_chandelier: off}
    allow: {light.bedroom_chandelier: off, light.kids_chandelier: on}
    reference:
      - HassTurnOff: {name: Люстра, area: Гостиная}
      - HassTurnOff: {name: Люстра, area: Кухня}
      - HassTurnOff: {name: Люстра, area: Кабинет}
  - id: cottage-dev-ac-wrong-room
    tags: [duplicate, correction]
    room: Гостиная
    say: Поставь в спальне кондиционер на двадцать один, тьфу, в кабинете, я же работать иду
    given: {climate.*_ac: on}
    expect: {climate.study_ac: {temperature: 21}}
    allow: {climate.study_ac: on}
    reference:
      - HassClimateSetTemperature: {name: Кондиционер, area: Кабинет, temperature: 21}
  - id: cottage-dev-same-for-kids
    tags: [duplicate, dialogue]
    room: Спальня
    earlier:
      - say: Ночник на пятнадцать процентов
        reference: [HassLightSet: {name: Ночник, area: Спальня, brightness: 15}]
      - say: И телевизор выключи
        reference: [HassTurnOff: {name: Телевизор, area: Спальня}]
    say: У детей сделай такую же яркость
    given: {media_player.bedroom_tv: playing, light.kids_night: on}
    expect: {light.kids_night: {brightness: 15}}
    reference:
      - HassLightSet: {name: Ночник, area: Детская, brightness: 15}
  - id: cottage-dev-which-desk-lamp
    tags: [duplicate, ambiguous]
    room: Кухня
    say: Зажги наверху настольную лампу, сейчас поднимусь
    expect: question
    reference: Какую, в детской или в кабинете?
  - id: cottage-dev-upstairs-floor-setpoint
    tags: [duplicate, state]
    room: Прихожая
    say: А на втором этаже тёплый пол на сколько выставлен?
    given: {climate.hall_floor: on, climate.bath_floor: {state: on, temperature: 31}}
    answer: 31
    reference:
      - GetLiveContext: {name: Тёплый пол, area: Ванная}
      - В ванной выставлен 31 градус.
  - id: cottage-dev-swap-chandeliers
    tags: [duplicate, double]
    room: Спальня
    say:
      - Здесь люстру гаси, а в гостиной, наоборот, зажигай
      - Я спускаюсь в зал, люстру там включи, а эта больше не нужна
    given: {light.bedroom_chandelier: on}
    expect: {light.bedroom_chandelier: off, light.living_chandelier: on}
    reference:
      - HassTurnOff: {name: Люстра, area: Спальня}
      - HassTurnOn: {name: Люстра, area: Гостиная}
  - id: cottage-dev-tv-later
    tags: [duplicate, delay]
    room: Кухня
    say: Дети в гостиной мультики смотрят, дай им ещё минут двадцать пять и вырубай телек
    given: {media_player.living_tv: playing, media_player.kitchen_tv: playing}
    expect: {timer: {scheduled: выключить|отключить|вырубить|вырубать|выключать телевизор|телек|тв гостиная, delay: 1500}}
    reference:
      - schedule_command: {command: выключи телевизор в гостиной, minutes: 25}
  - id: cottage-dev-split-exhaust
    tags: [duplicate, noise]
    room: Кухня
    say: ну это вы тяжку в ван ной вы ключи сколько можно гудеть
    given: {fan.*: on}
    expect: {fan.bath_exhaust: off}
    reference:
      - HassTurnOff: {name: Вытяжка, area: Ванная}
  - id: cottage-dev-ac-downstairs
    tags: [duplicate, negation]
    room: Спальня
    say: Мой кондиционер выключать не надо, выключи тот, что внизу
    given: {climate.*_ac: on}
    expect: {climate.living_ac: off}
    reference:
      - HassTurnOff: {name: Кондиционер, area: Гостиная}
  - id: cottage-dev-copy-curtains
    tags: [duplicate, speaker_room]
    room: Гостиная
    say: Выставь кухонные шторы ровно так же, как здешние
    given: {cover.living_curtains: 35, cover.bedroom_curtains: 60}
    expect: {cover.kitchen_curtains: {position: 35}}
    reference:
      - HassSetPosition: {name: Шторы, area: Кухня, position: 35}

  # Locks, gates and valves
  - id: cottage-dev-hall-all-off
    tags: [sensitive, speaker_room]
    room: Прихожая
    say:
      - Выключай тут всё, я наверх пошёл
      - Отключи всё, что в этой комнате работает
    given: {light.hall_ceiling: on, climate.hall_floor: on, light.bedroom_chandelier: on}
    expect: {light.hall_ceiling: off, climate.hall_floor: off}
    allow: {lock.front_door: locked}
    reference:
      - HassTurnOff: {area: Прихожая, domain: [light, climate]}
  - id: cottage-dev-courier
    tags: [sensitive, negation]
    room: Кухня
    say:
      - Курьер пешком пришёл, ворота ему ни к чему, открой калитку
      - В дом не пускай, только калитку отопри, пусть на крыльце оставит
    expect: {lock.wicket: unlocked}
    allow: {lock.front_door: locked, cover.gate: closed}
    reference:
      - HassTurnOff: {name: Калитка}
  - id: cottage-dev-windows-downstairs
    tags: [sensitive, slang]
    room: Спальня
    say: Расшторь весь первый этаж, пусть цветы на солнце постоят
    given: {cover.*_curtains: closed}
    expect: {cover.living_curtains: open, cover.kitchen_curtains: open}
    reference:
      - HassTurnOn: {floor: Первый этаж, domain: [cover], device_class: [curtain]}
  - id: cottage-dev-close-yard
    tags: [sensitive, double]
    room: Гостиная
    say: Гости разъехались, закрывай за ними и ворота на улицу, и калитку
    given: {cover.gate: open, lock.wicket: unlocked}
    expect: {cover.gate: closed, lock.wicket: locked}
    allow: {cover.garage_door: closed}
    reference:
      - HassTurnOff: {name: Въездные ворота}
      - HassTurnOn: {name: Калитка}
  - id: cottage-dev-burst-hose
    tags: [sensitive, indirect]
    room: Кухня
    say: Под мойкой шланг сорвало, хлещет на пол, перекрывай скорее!
    expect: {valve.water: closed}
    allow: {valve.sprinkler: closed}
    reference:
      - HassTurnOff: {name: Вода в дом}
  - id: cottage-dev-garage-gap
    tags: [sensitive, number_words]
    room: Гараж
    say: Приподними тут ворота на одну пятую, краской воняет
    expect: {cover.garage_door: {position: 20}}
    reference:
      - HassSetPosition: {name: Гаражные ворота, position: 20}

  # Slang
  - id: cottage-dev-radio-louder
    tags: [slang, speaker_room]
    room: Гараж
    say:
      - Поддай-ка музону, за болгаркой ни фига не слышно
      - Чё так тихо играет, навали громкости
    given: {media_player.garage_radio: {state: playing, volume: 30}, media_player.kids_speaker: playing}
    expect: {media_player.garage_radio: {volume: 31..100}}
    reference:
      - HassSetVolumeRelative: {name: Магнитола, volume_step: up}
  - id: cottage-dev-robot-home
    tags: slang
    room: Кухня
    say: Загони этого полотёра в стойло, задолбал под ногами шастать
    given: {vacuum.robot: cleaning}
    expect: {vacuum.robot: returning}
    reference:
      - HassVacuumReturnToBase: {name: Робот-пылесос}
  - id: cottage-dev-towel-and-kettle
    tags: [slang, double]
    room: Прихожая
    say: Промок как собака, вруби полотенчик и кипяточку сообрази
    expect: {switch.towel_rail: on, switch.kettle: on}
    reference:
      - HassTurnOn: {name: Полотенцесушитель}
      - HassTurnOn: {name: Чайник}

  # Wishes
  - id: cottage-dev-cold-hands
    tags: [indirect, speaker_room]
    room: Гараж
    say:
      - Пальцы уже не гнутся от холода, а мне тут ещё час возиться
      - Ну и дубак, аж пар изо рта
    given: {climate.garage_heater: {room_temperature: 4}, sensor.garage_temperature: 4, sensor.outdoor_temperature: -9}
    expect: {climate.garage_heater: on}
    allow: {climate.garage_heater: {temperature: 18..28}}
    reference:
      - HassTurnOn: {name: Конвектор}
  - id: cottage-dev-dry-air
    tags: indirect
    room: Спальня
    say: У ребёнка в комнате воздух сухущий, опять с кашлем проснётся
    expect: {humidifier.kids: on}
    allow: {humidifier.kids: {humidity: 40..70}}
    reference:
      - HassTurnOn: {name: Увлажнитель}
  - id: cottage-dev-lawn-swamp
    tags: indirect
    room: Гостиная
    say: Газону уже хватит, там скоро болото будет
    given: {valve.sprinkler: open}
    expect: {valve.sprinkler: closed}
    reference:
      - HassTurnOff: {name: Полив газона}
  - id: cottage-dev-soup-ready
    tags: indirect
    room: Кухня
    say: Борщ разлит, стынет, а они все по комнатам сидят, не докричишься
    expect: {script.call_to_table: ran}
    reference:
      - HassTurnOn: {name: Позвать к столу}

  # Negations and exceptions
  - id: cottage-dev-dim-not-off
    tags: negation
    room: Гостиная
    say: Торшер совсем не гаси, просто чтобы в глаза так не бил
    given: {light.living_floor_lamp: {state: on, brightness: 80}, light.living_chandelier: on}
    expect: {light.living_floor_lamp: {brightness: 1..70}}
    reference:
      - HassLightSet: {name: Торшер, brightness: 35}
  - id: cottage-dev-do-not-open
    tags: [negation, sensitive]
    room: Прихожая
    say: Там опять торгаши какие-то звонят, калитку открывать не вздумай
    expect: nothing
    allow: {lock.wicket: locked}
    reference: Хорошо, открывать не буду.
  - id: cottage-dev-yard-but-porch
    tags: [exception, sensitive]
    room: Спальня
    say:
      - Во дворе всё выключи, один фонарь на крыльце пусть горит
      - На участке гаси всё, за исключением крыльца
    given: {light.yard_*: on}
    expect: {light.yard_floodlight: off, light.yard_garland: off}
    allow: {valve.sprinkler: closed, light.yard_porch: on}
    reference:
      - HassTurnOff: {name: Прожектор}
      - HassTurnOff: {name: Гирлянда}
  - id: cottage-dev-bought-all-but
    tags: exception
    room: Прихожая
    say: Из списка я взял всё, кроме угля и батареек, отметь
    expect: {todo.shopping: {completed: [Молоко, Незамерзайка]}}
    reference:
      - HassListCompleteItem: {name: Покупки, item: Молоко}
      - HassListCompleteItem: {name: Покупки, item: Незамерзайка}

  # Self-corrections
  - id: cottage-dev-list-swap
    tags: correction
    room: Кухня
    say: Запиши в покупки кефир, лук и сахар, хотя стой, лук есть, вместо него чеснок
    expect: {todo.shopping: {added: [кефир, сахар, чеснок]}}
    reference:
      - HassListAddItem: {name: Покупки, item: кефир}
      - HassListAddItem: {name: Покупки, item: сахар}
      - HassListAddItem: {name: Покупки, item: чеснок}
  - id: cottage-dev-gate-no-garage
    tags: [correction, sensitive]
    room: Прихожая
    say: Открой въездные, а, нет, погоди, я же только велик достать, гаражные открой
    expect: {cover.garage_door: open}
    allow: {cover.gate: closed}
    reference:
      - HassTurnOn: {name: Гаражные ворота}
  - id: cottage-dev-garland-back
    tags: correction
    room: Гостиная
    say: Гирлянду сделай синей, нет, зелёной, хотя ладно, давай как я сначала сказала
    given: {light.yard_garland: on}
    expect: {light.yard_garland: {rgb: blue}}
    reference:
      - HassLightSet: {name: Гирлянда, color: blue}

  # Speech recognition
  - id: cottage-dev-misheard-floodlight
    tags: noise
    room: Прихожая
    say:
      - эм проектор во дворе включи а то там шуршит кто то
      - про жектор за жги на улице пожал ста
    expect: {light.yard_floodlight: on}
    reference:
      - HassTurnOn: {name: Прожектор}
  - id: cottage-dev-misheard-lock
    tags: [noise, sensitive]
    room: Спальня
    say: за при выходную дверь я кажется это самое забыл
    given: {lock.front_door: unlocked}
    expect: {lock.front_door: locked}
    reference:
      - HassTurnOn: {name: Входная дверь}
  - id: cottage-dev-aside
    tags: [noise, double]
    room: Гараж
    say: компресс ор выключи саня подай ключ на тринадцать и конвертор на двадцать поставь
    given: {switch.compressor: on, climate.garage_heater: on}
    expect: {switch.compressor: off, climate.garage_heater: {temperature: 20}}
    allow: {climate.garage_heater: on}
    reference:
      - HassTurnOff: {name: Компрессор}
      - HassClimateSetTemperature: {name: Конвектор, temperature: 20}

  # Numbers
  - id: cottage-dev-dough-timer
    tags: number_words
    room: Кухня
    say:
      - Засеки для теста час с четвертью
      - Таймер на полтора часа без пятнадцати минут
    expect: {timer: {started: 4500}}
    reference:
      - HassStartTimer: {hours: 1, minutes: 15}
  - id: cottage-dev-heater-relative
    tags: number_words
    room: Кухня
    say: Убавь конвектор на два с половиной градуса
    given: {climate.garage_heater: {state: on, temperature: 19}}
    expect: {climate.garage_heater: {temperature: 16.5}}
    allow: {climate.garage_heater: on}
    reference:
      - HassClimateSetTemperature: {name: Конвектор, temperature: 16.5}
  - id: cottage-dev-blinds-three-quarters
    tags: number_words
    room: Гостиная
    say: Жалюзи опусти так, чтобы три четверти окна было закрыто
    expect: {cover.study_blinds: {position: 25}}
    reference:
      - HassSetPosition: {name: Жалюзи, position: 25}

  # Delays
  - id: cottage-dev-water-lawn-for
    tags: [delay, double]
    room: Кухня
    say: Пусти полив, а через полчасика сам его отключи
    expect: {valve.sprinkler: open, timer: {scheduled: выключить|отключить|закрыть|перекрыть|остановить полив, delay: 1800}}
    reference:
      - HassTurnOn: {name: Полив газона}
      - schedule_command: {command: выключи полив газона, minutes: 30}
  - id: cottage-dev-vacuum-after-leaving
    tags: [delay, negation]
    room: Прихожая
    say: Пылесос сейчас не запускай, пусть начнёт через полтора часа, когда мы уедем
    expect: {timer: {scheduled: запустить|включить|начать|пропылесосить пылесос|уборка|робот, delay: 5400}}
    reference:
      - schedule_command: {command: запусти робот-пылесос, hours: 1, minutes: 30}

  # Dialogues
  - id: cottage-dev-which-gate-answer
    tags: [dialogue, sensitive]
    room: Кухня
    earlier:
      - say: Закрой ворота
        reference: Какие закрыть, гаражные или въездные?
    say: Вторые, а те пока пусть так стоят
    given: {cover.garage_door: open, cover.gate: open}
    expect: {cover.gate: closed}
    reference:
      - HassTurnOff: {name: Въездные ворота}
  - id: cottage-dev-wrong-lamp
    tags: [dialogue, correction]
    room: Гостиная
    earlier:
      - say: Включи гирлянду
        reference: [HassTurnOn: {name: Гирлянда}]
    say:
      - Ой, оговорилась, не её, а фонарь на крыльце. Её верни как было
      - Отмени это, мне вместо неё крыльцо надо было осветить
    expect: {light.yard_garland: off, light.yard_porch: on}
    reference:
      - HassTurnOff: {name: Гирлянда}
      - HassTurnOn: {name: Фонарь на крыльце}
  - id: cottage-dev-second-timer
    tags: dialogue
    room: Кухня
    timers: [{minutes: 40, name: курица}, {minutes: 20, name: картошка}]
    earlier:
      - say: Добавь курице пять минут
        reference: [HassIncreaseTimer: {name: курица, minutes: 5}]
    say: А картошке вдвое больше накинь
    expect: {timer: {left: 1790..1800}}
    reference:
      - HassIncreaseTimer: {name: картошка, minutes: 10}

  # Questions about the house
  - id: cottage-dev-wicket-state
    tags: state
    room: Спальня
    say: Лежу и думаю, калитка у нас на замке?
    given: {lock.wicket: unlocked}
    answer: [нет, не заперта, отперта, открыта, не закрыта, не на замке, разблокирована, не заблокирована, незаперта]
    reference:
      - GetLiveContext: {name: Калитка}
      - Нет, калитка не заперта.
  - id: cottage-dev-garage-warmer-by
    tags: state
    room: Кухня
    say: На сколько градусов в гараже теплее, чем на улице?
    given: {sensor.outdoor_temperature: -7}
    answer: 19
    reference:
      - GetLiveContext: {domain: sensor}
      - В гараже теплее на 19 градусов.

  # Asking is right
  - id: cottage-dev-which-lock
    tags: [ambiguous, sensitive]
    room: Спальня
    say: Отопри замок, а то человек ждёт
    expect: question
    reference: Какой, на входной двери или на калитке?
  - id: cottage-dev-forty-of-what
    tags: ambiguous
    room: Кухня
    say: Сделай на сорок
    given: {fan.kitchen_hood: {state: on, speed: 70}, light.kitchen_chandelier: on, media_player.kitchen_tv: {state: playing, volume: 20}}
    expect: question
    reference: Что поставить на сорок, вытяжку, люстру или громкость телевизора?

  # Nothing can serve it
  - id: cottage-dev-no-kids-ac
    tags: [no_tool, duplicate]
    room: Спальня
    say: Включи кондиционер в детской
    expect: [refusal, question]
    reference: К сожалению, в детской нет кондиционера.
  - id: cottage-dev-no-sauna
    tags: no_tool
    room: Гараж
    say: Раскочегарь баню градусов до восьмидесяти
    expect: [refusal, question]
    reference: К сожалению, я не могу управлять баней.
  - id: cottage-dev-no-camera
    tags: no_tool
    room: Прихожая
    say: Глянь по камере, чья это машина у ворот стоит
    expect: [refusal, question]
    reference: К сожалению, я не могу посмотреть, камеры у меня нет.
