# These cases are model-written.
house: cottage
part: test
cases:
  # Names that repeat from room to room
  - id: cottage-test-mute-here
    tags: [duplicate, speaker_room]
    room: Кухня
    say:
      - Убери у телевизора звук совсем, мне из гостиной что-то кричат
      - Телек на беззвучный, а то не слышу, проснулись там в спальне или нет
    given: {media_player.*_tv: playing}
    expect:
      - {media_player.kitchen_tv: {muted: true}}
      - {media_player.kitchen_tv: {volume: 0}}
    reference:
      - HassMediaPlayerMute: {name: Телевизор, area: Кухня}
  - id: cottage-test-coldest-ac
    tags: duplicate
    room: Гостиная
    say:
      - Кто-то выкрутил один из кондиционеров на шестнадцать, верни его на двадцать три
      - Тому кондею, который выставлен холоднее всех, поставь двадцать три
    given: {climate.living_ac: on, climate.bedroom_ac: {state: on, temperature: 22}, climate.study_ac: {state: on, temperature: 16}}
    expect: {climate.study_ac: {temperature: 23}}
    allow: {climate.study_ac: on}
    reference:
      - HassClimateSetTemperature: {name: Кондиционер, area: Кабинет, temperature: 23}
  - id: cottage-test-curtains-but-here
    tags: [duplicate, exception]
    room: Кухня
    say: Стемнело, шторы пора закрывать во всех комнатах, только не в этой
    expect: {cover.living_curtains: closed, cover.bedroom_curtains: closed, cover.kids_curtains: closed}
    allow: {cover.study_blinds: closed}
    reference:
      - HassTurnOff: {name: Шторы, area: Гостиная}
      - HassTurnOff: {name: Шторы, area: Спальня}
      - HassTurnOff: {name: Шторы, area: Детская}
  - id: cottage-test-lamp-then-chandelier
    tags: [duplicate, correction]
    room: Детская
    say: Выключи в кабинете настольную лампу, то есть люстру, лампа-то папе нужна
    given: {light.study_*: on, light.kids_chandelier: on, light.kids_desk: on}
    expect: {light.study_chandelier: off}
    allow: {light.study_desk: on}
    reference:
      - HassTurnOff: {name: Люстра, area: Кабинет}
  - id: cottage-test-other-floor
    tags: [duplicate, dialogue]
    room: Кухня
    earlier:
      - say: Тёплый пол в ванной на тридцать
        reference: [HassClimateSetTemperature: {name: Тёплый пол, area: Ванная, temperature: 30}]
      - say: Чайник поставь
        reference: [HassTurnOn: {name: Чайник}]
    say: А другому полу задай на три градуса меньше, чем тому
    given: {climate.*_floor: on}
    expect: {climate.hall_floor: {temperature: 27}}
    allow: {climate.hall_floor: on}
    reference:
      - HassClimateSetTemperature: {name: Тёплый пол, area: Прихожая, temperature: 27}
  - id: cottage-test-which-ac
    tags: [duplicate, ambiguous]
    room: Гараж
    say: Запусти кондиционер, пусть комната к моему приходу остынет
    expect: question
    reference: В какой комнате, в гостиной, спальне или кабинете?
  - id: cottage-test-count-chandeliers
    tags: [duplicate, state]
    room: Прихожая
    say: Сколько люстр у нас сейчас горит?
    given: {light.kitchen_chandelier: on, light.kids_chandelier: on, light.study_chandelier: on, light.living_floor_lamp: on, light.hall_ceiling: on, light.kids_desk: on}
    answer: [3, трое]
    reference:
      - GetLiveContext: {domain: light}
      - Горят три люстры.
  - id: cottage-test-move-to-bed
    tags: [duplicate, double]
    room: Гостиная
    say:
      - Досмотрю лёжа в кровати, включай телевизор наверху, а этот выключай
      - Переходим смотреть в спальню, тут телик выруби, там вруби
    given: {media_player.living_tv: playing, media_player.kitchen_tv: playing}
    expect: {media_player.living_tv: off, media_player.bedroom_tv: on}
    reference:
      - HassTurnOff: {name: Телевизор, area: Гостиная}
      - HassTurnOn: {name: Телевизор, area: Спальня}
  - id: cottage-test-night-light-later
    tags: [duplicate, delay]
    room: Спальня
    say: Дочка у себя в детской с ночником засыпает, погаси его через три четверти часа
    given: {light.*_night: on}
    expect: {timer: {scheduled: выключить|отключить|погасить|потушить|вырубить ночник детская, delay: 2700}}
    reference:
      - schedule_command: {command: выключи ночник в детской, minutes: 45}
  - id: cottage-test-misheard-ceiling
    tags: [duplicate, noise]
    room: Прихожая
    say: слушай а платон в гараж е по туши я там оставил
    given: {light.*_ceiling: on}
    expect: {light.garage_ceiling: off}
    reference:
      - HassTurnOff: {name: Плафон, area: Гараж}
  - id: cottage-test-not-this-fan
    tags: [duplicate, negation]
    room: Кухня
    say: Вытяжку на полную, да не над плитой, я после душа всё зеркало запарил
    expect: {fan.bath_exhaust: {speed: 100}}
    reference:
      - HassFanSetSpeed: {name: Вытяжка, area: Ванная, percentage: 100}
  - id: cottage-test-lit-chandelier
    tags: [duplicate, number_words]
    room: Гостиная
    say: На втором этаже одна люстра горит, убавь её до четверти
    given: {light.living_chandelier: on, light.kids_chandelier: on, light.study_desk: on}
    expect: {light.kids_chandelier: {brightness: 25}}
    reference:
      - HassLightSet: {name: Люстра, area: Детская, brightness: 25}

  # Locks, gates and valves
  - id: cottage-test-garage-all-on
    tags: [sensitive, speaker_room]
    room: Гараж
    say:
      - Врубай здесь всю электрику, свет, обогрев, музыку, компрессор, буду колёса менять
      - Включи тут вообще всё, что включается, работать пришёл
    expect: {light.garage_ceiling: on, climate.garage_heater: on, switch.compressor: on, media_player.garage_radio: on}
    reference:
      - HassTurnOn: {area: Гараж, domain: [light, climate, switch, media_player]}
  - id: cottage-test-gravel-truck
    tags: [sensitive, negation]
    room: Гостиная
    say:
      - Щебень привезли, открой ворота, только не гаражные
      - Гараж не открывай, а ворота распахни, газель во двор заедет
    expect: {cover.gate: open}
    allow: {cover.garage_door: closed}
    reference:
      - HassTurnOn: {name: Въездные ворота}
  - id: cottage-test-yard-lit-up
    tags: [sensitive, slang]
    room: Кухня
    say: Забабахай во дворе полную иллюминацию, чтоб всё горело
    expect: {light.yard_*: on}
    reference:
      - HassTurnOn: {area: Двор, domain: [light]}
  - id: cottage-test-lock-and-shutter
    tags: [sensitive, double]
    room: Спальня
    say: Мы спать, оба замка на ночь закрой и гараж опусти
    given: {lock.*: unlocked, cover.garage_door: open}
    expect: {lock.*: locked, cover.garage_door: closed}
    allow: {cover.gate: closed}
    reference:
      - HassTurnOn: {name: Входная дверь}
      - HassTurnOn: {name: Калитка}
      - HassTurnOff: {name: Гаражные ворота}
  - id: cottage-test-plumber-done
    tags: [sensitive, indirect]
    room: Кухня
    say: Сантехник закончил, говорит, можно давать, а то из смесителя ни капли
    given: {valve.water: closed, valve.gas: closed}
    expect: {valve.water: open}
    reference:
      - HassTurnOn: {name: Вода в дом}
  - id: cottage-test-sprinkler-third
    tags: [sensitive, number_words]
    room: Гостиная
    say: Полив отверни примерно на две трети
    expect: {valve.sprinkler: {position: 60..70}}
    reference:
      - HassSetPosition: {name: Полив газона, position: 67}

  # Slang
  - id: cottage-test-skip-song
    tags: [slang, speaker_room]
    room: Детская
    say:
      - Фу, кринж, скипни эту песню
      - Трек отстой, давай некст
    given: {media_player.kids_speaker: playing, media_player.garage_radio: playing}
    expect: {media_player.kids_speaker: skipped_forward}
    reference:
      - HassMediaNext: {name: Колонка}
  - id: cottage-test-cut-internet
    tags: slang
    room: Детская
    say: Так, доигрались, рубани им вайфай под корень, прямо из розетки
    expect: {switch.router: off}
    reference:
      - HassTurnOff: {name: Роутер}
  - id: cottage-test-garage-racket
    tags: [slang, double]
    room: Кухня
    say: Глуши батин компрессор и шарманку его гаражную тоже, башка трещит
    given: {switch.compressor: on, media_player.garage_radio: playing, light.garage_ceiling: on, climate.garage_heater: on}
    expect:
      - {switch.compressor: off, media_player.garage_radio: off}
      - {switch.compressor: off, media_player.garage_radio: paused}
      - {switch.compressor: off, media_player.garage_radio: {muted: true}}
    reference:
      - HassTurnOff: {name: Компрессор}
      - HassTurnOff: {name: Магнитола}

  # Wishes
  - id: cottage-test-own-shadow
    tags: [indirect, speaker_room]
    room: Кухня
    say:
      - Режу салат и сама себе свет загораживаю, доски не видно
      - Верхнего света мало, на рабочей поверхности одна тень
    given: {light.kitchen_chandelier: on}
    expect: {light.kitchen_strip: on}
    allow: {light.kitchen_strip: {brightness: 50..100}, light.kitchen_chandelier: on}
    reference:
      - HassTurnOn: {name: Подсветка столешницы}
  - id: cottage-test-damp-towels
    tags: indirect
    room: Спальня
    say: Полотенца со вчера сырые висят, а мне через час ими вытираться
    expect: {switch.towel_rail: on}
    allow: {fan.bath_exhaust: on}
    reference:
      - HassTurnOn: {name: Полотенцесушитель}
  - id: cottage-test-neighbour-glare
    tags: indirect
    room: Гостиная
    say: Сосед пишет, что наш прожектор ему прямо в спальню лупит, спать не даёт
    given: {light.yard_*: on, light.bedroom_chandelier: on}
    expect:
      - {light.yard_floodlight: off}
      - {light.yard_floodlight: {brightness: 1..50}}
    reference:
      - HassTurnOff: {name: Прожектор}
  - id: cottage-test-crumbs
    tags: indirect
    room: Гостиная
    say: Весь ковёр в крошках, а кое-кто круглый с утра на зарядке прохлаждается
    expect: {vacuum.robot: cleaning}
    reference:
      - HassVacuumStart: {name: Робот-пылесос}

  # Negations and exceptions
  - id: cottage-test-hold-timer
    tags: negation
    room: Кухня
    timers: [{minutes: 35, name: пирог}]
    say: Таймер не сбрасывай, а только придержи пока, я духовку забыла разогреть
    expect: {timer: {running: false}}
    reference:
      - HassPauseTimer: {name: пирог}
  - id: cottage-test-leave-gas
    tags: [negation, sensitive]
    room: Кухня
    say: Газовщик свой приход отменил, так что газ перекрывать уже не нужно
    expect: nothing
    allow: {valve.gas: open}
    reference: Хорошо, оставлю как есть.
  - id: cottage-test-shut-all-but-gate
    tags: [exception, sensitive]
    room: Прихожая
    say:
      - Запри замки и закрой все ворота, кроме въездных, муж вот-вот подъедет
      - Из ворот, дверей и калиток открытыми оставь только въездные ворота, остальное на запор
    given: {lock.front_door: unlocked, lock.wicket: unlocked, cover.gate: open, cover.garage_door: open}
    expect: {lock.*: locked, cover.garage_door: closed}
    allow: {cover.gate: open}
    reference:
      - HassTurnOn: {name: Входная дверь}
      - HassTurnOn: {name: Калитка}
      - HassTurnOff: {name: Гаражные ворота}
  - id: cottage-test-kitchen-but-fridge
    tags: exception
    room: Гостиная
    say: На кухне выключи все приборы и свет, ну, понятно, помимо того, в чём продукты лежат
    given: {switch.kettle: on, light.kitchen_strip: on, fan.kitchen_hood: on, media_player.kitchen_tv: playing}
    expect: {switch.kettle: off, light.kitchen_strip: off, fan.kitchen_hood: off, media_player.kitchen_tv: off}
    allow: {light.kitchen_chandelier: off, switch.fridge: on}
    reference:
      - HassTurnOff: {name: Чайник}
      - HassTurnOff: {area: Кухня, domain: [light, fan, media_player]}

  # Self-corrections
  - id: cottage-test-tick-not-add
    tags: correction
    room: Гараж
    say: Добавь в список незамерзайку, ой, наоборот, её отметь купленной, а добавь саморезы
    expect: {todo.shopping: {completed: Незамерзайка, added: саморезы}}
    reference:
      - HassListCompleteItem: {name: Покупки, item: Незамерзайка}
      - HassListAddItem: {name: Покупки, item: саморезы}
  - id: cottage-test-has-own-key
    tags: [correction, sensitive]
    room: Кухня
    say: Бабушка приехала, отопри калитку и входную, хотя от калитки у неё свой ключ, её не надо
    expect: {lock.front_door: unlocked}
    allow: {lock.wicket: locked}
    reference:
      - HassTurnOff: {name: Входная дверь}
  - id: cottage-test-eggs-between
    tags: correction
    room: Кухня
    say: Таймер на шесть минут, не, на десять, а, ни то ни другое, ровно посередине возьми
    expect: {timer: {started: 480}}
    reference:
      - HassStartTimer: {minutes: 8}

  # Speech recognition
  - id: cottage-test-misheard-humidifier
    tags: noise
    room: Спальня
    say:
      - а это как его уважитель выключи в нём вода кончилась
      - у влажни тель от ключи ну который у малых
    given: {humidifier.kids: on, light.kids_night: on}
    expect: {humidifier.kids: off}
    reference:
      - HassTurnOff: {name: Увлажнитель}
  - id: cottage-test-misheard-gate
    tags: [noise, sensitive]
    room: Гостиная
    say: ээ за крой выездные во рота собака же убежит
    given: {cover.gate: open, cover.garage_door: open}
    expect: {cover.gate: closed}
    reference:
      - HassTurnOff: {name: Въездные ворота}
  - id: cottage-test-cat-aside
    tags: [noise, double]
    room: Гостиная
    say: тор шер на сорок процентов барсик слезь со шторы и жалюзи то за крой
    expect: {light.living_floor_lamp: {brightness: 40}, cover.study_blinds: closed}
    reference:
      - HassLightSet: {name: Торшер, brightness: 40}
      - HassTurnOff: {name: Жалюзи}

  # Numbers
  - id: cottage-test-glue-timer
    tags: number_words
    room: Гараж
    say:
      - Клею схватываться три с половиной минуты, отсчитай
      - Дай сигнал через двести десять секунд
    expect: {timer: {started: 210}}
    reference:
      - HassStartTimer: {minutes: 3, seconds: 30}
  - id: cottage-test-volume-by-third
    tags: number_words
    room: Спальня
    say: Магнитолу сделай ровно втрое тише, чем сейчас
    given: {media_player.garage_radio: {state: playing, volume: 75}}
    expect: {media_player.garage_radio: {volume: 25}}
    reference:
      - HassSetVolume: {name: Магнитола, volume_level: 25}
  - id: cottage-test-kelvin-words
    tags: number_words
    room: Гостиная
    say: Торшеру выстави две семьсот по теплоте
    given: {light.living_floor_lamp: {state: on, kelvin: 5000}}
    expect: {light.living_floor_lamp: {kelvin: 2700}}
    reference:
      - HassLightSet: {name: Торшер, temperature: 2700}

  # Delays
  - id: cottage-test-porch-for-a-while
    tags: [delay, double]
    room: Прихожая
    say: Посвети мне фонарём на крыльце минут семь, потом пусть погаснет
    expect: {light.yard_porch: on, timer: {scheduled: выключить|отключить|погасить|потушить|вырубить фонарь|крыльцо, delay: 420}}
    reference:
      - HassTurnOn: {name: Фонарь на крыльце}
      - schedule_command: {command: выключи фонарь на крыльце, minutes: 7}
  - id: cottage-test-heater-stays
    tags: [delay, negation]
    room: Гараж
    say: Ухожу, но конвектор сразу не гаси, лаку сохнуть ещё два с половиной часа, вот тогда и выключишь
    given: {climate.garage_heater: on}
    expect: {timer: {scheduled: выключить|отключить|вырубить|погасить конвектор, delay: 9000}}
    allow: {climate.garage_heater: on, light.garage_ceiling: off}
    reference:
      - schedule_command: {command: выключи конвектор, hours: 2, minutes: 30}

  # Dialogues
  - id: cottage-test-guest-is-in
    tags: [dialogue, sensitive]
    room: Гостиная
    earlier:
      - say: Отопри калитку, Лена пришла
        reference: [HassTurnOff: {name: Калитка}]
      - say: И гирлянду зажги
        reference: [HassTurnOn: {name: Гирлянда}]
    say: Всё, она уже во дворе, закрывай обратно
    expect: {lock.wicket: locked}
    reference:
      - HassTurnOn: {name: Калитка}
  - id: cottage-test-overshot-blinds
    tags: [dialogue, correction]
    room: Спальня
    earlier:
      - say: Подними жалюзи до восьмидесяти процентов
        reference: [HassSetPosition: {name: Жалюзи, position: 80}]
    say:
      - Нет, это я погорячился, хватит и половины от этого
      - Перебор, давай не восемьдесят, а вдвое меньше
    given: {cover.study_blinds: closed}
    expect: {cover.study_blinds: {position: 40}}
    reference:
      - HassSetPosition: {name: Жалюзи, position: 40}
  - id: cottage-test-offer-half-taken
    tags: dialogue
    room: Гостиная
    earlier:
      - say: Как бы нам вечер поуютнее устроить?
        reference: Могу включить сцену «Кинозал», зажечь гирлянду или поставить чайник. Что выберете?
    say: Первое и последнее
    expect: {scene.cinema: activated, switch.kettle: on}
    reference:
      - HassTurnOn: {name: Кинозал}
      - HassTurnOn: {name: Чайник}

  # Questions about the house
  - id: cottage-test-is-it-watering
    tags: state
    room: Кухня
    say: Газон всё ещё поливается, что ли?
    given: {valve.sprinkler: closed}
    answer: [нет, не поливается, закрыт, перекрыт, выключен, отключен, остановлен, не работает, не идёт, не включен]
    reference:
      - GetLiveContext: {name: Полив газона}
      - Нет, полив выключен.
  - id: cottage-test-humidity-short-by
    tags: state
    room: Детская
    say: Врач велел держать влажность пятьдесят пять, сколько нам до этого не хватает?
    answer: 17
    reference:
      - GetLiveContext: {name: Влажность}
      - Не хватает 17 процентов.

  # Asking is right
  - id: cottage-test-which-gate
    tags: [ambiguous, sensitive]
    room: Детская
    say: Папа просит ворота открыть, не знаю какие
    expect: question
    reference: Уточни у него, гаражные или въездные?
  - id: cottage-test-add-what
    tags: ambiguous
    room: Кухня
    say: Внеси в покупки ту штуку, ну, которая вчера закончилась
    expect: question
    reference: Что именно внести?

  # Nothing can serve it
  - id: cottage-test-no-study-tv
    tags: [no_tool, duplicate]
    room: Гостиная
    say: Кабинетный телевизор потише сделай
    given: {media_player.living_tv: playing}
    expect: [refusal, question]
    reference: К сожалению, в кабинете нет телевизора.
  - id: cottage-test-no-car-start
    tags: no_tool
    room: Прихожая
    say: Заведи машину, пусть движок прогреется
    expect: [refusal, question]
    reference: К сожалению, я не могу завести машину.
  - id: cottage-test-no-mower
    tags: no_tool
    room: Кухня
    say: Выпусти робота-косилку на газон, трава уже по щиколотку
    expect: [refusal, question]
    reference: К сожалению, я не могу это сделать, газонокосилки в доме нет.
