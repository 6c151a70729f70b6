# These cases are model-written.
house: flat
part: dev
cases:
  - id: flat-dev-cooler-and-telly
    tags: [slang, double]
    room: Кухня
    say: ["Кондей вруби, а ящик гаси", "Самсунг вырубай и заводи сплит"]
    given: {media_player.tv: playing}
    expect: {climate.air_conditioner: on, media_player.tv: off}
    reference:
      - HassTurnOn: {name: Кондиционер}
      - HassTurnOff: {name: Телевизор Самсунг}
  - id: flat-dev-vacuum-home
    tags: slang
    room: Спальня
    say: Загони Жору в стойло, достал уже
    given: {vacuum.robot: cleaning}
    expect: {vacuum.robot: returning}
    reference:
      - HassVacuumReturnToBase: {name: Жорик}
  - id: flat-dev-skip-track
    tags: slang
    room: Кухня
    say: Фу, скипни эту тягомотину
    given: {media_player.speaker: playing}
    expect: {media_player.speaker: {skipped_forward: true}}
    reference:
      - HassMediaNext: {name: Колонка Маршалл}

  - id: flat-dev-cold-tiles
    tags: indirect
    room: Ванная
    say: ["Плитка ледяная, босиком стоять невозможно", "Бр-р, у меня тут пятки к кафелю примерзают"]
    expect:
      - {climate.warm_floor: on}
      - {climate.warm_floor: {state: on, temperature: 25..35}}
    reference:
      - HassTurnOn: {name: Тёплый пол}
  - id: flat-dev-glare
    tags: indirect
    room: Гостиная
    say: Солнце прямо в экран лупит, ничего не разобрать
    given: {media_player.tv: playing}
    expect: {cover.living_curtains: {position: 0..60}}
    reference:
      - HassTurnOff: {name: Шторы в гостиной}
  - id: flat-dev-lost-phone
    tags: indirect
    room: Прихожая
    say: Катя опять мобильник посеяла где-то в квартире, а нам выходить
    expect: {script.find_phone: {ran: true}}
    reference:
      - HassTurnOn: {name: Найти телефон Кати}
  - id: flat-dev-bought
    tags: [indirect, double]
    room: Кухня
    say: Яйца из списка я уже взял, зато у нас кончился майонез
    expect:
      - {todo.shopping: {completed: яйца, added: майонез}}
      - {todo.shopping: {removed: яйца, added: майонез}}
    reference:
      - HassListCompleteItem: {name: Покупки, item: Яйца}
      - HassListAddItem: {name: Покупки, item: майонез}

  - id: flat-dev-mute-only
    tags: negation
    room: Гостиная
    say: ["Телик не выключай и на паузу не ставь, просто звук убери", "Не надо ничего останавливать, пусть телевизор показывает, только без звука"]
    given: {media_player.tv: playing}
    expect:
      - {media_player.tv: {muted: true}}
      - {media_player.tv: {volume: 0}}
    reference:
      - HassMediaPlayerMute: {name: Телевизор Самсунг}
  - id: flat-dev-dont-forget
    tags: negation
    room: Прихожая
    say: Слушай, а не выключишь утюжок? Не хочу в ботинках туда топать
    given: {switch.straightener: on}
    expect: {switch.straightener: off}
    reference:
      - HassTurnOff: {name: Утюжок для волос}
  - id: flat-dev-not-the-ceiling
    tags: negation
    room: Спальня
    say: Дима спит, так что ни верхний, ни его лампу не зажигай, только мою, и еле-еле
    expect: {light.bedroom_katya: {brightness: 1..30}}
    reference:
      - HassLightSet: {name: Лампа Кати, brightness: 10}
  - id: flat-dev-no-vacuum
    tags: negation
    room: Гостиная
    say: Жорика сегодня запускать не вздумай, на полу пазл разложен
    expect: nothing
    reference: Хорошо, запускать не буду.

  - id: flat-dev-all-but-katya
    tags: exception
    room: Спальня
    say: ["Гаси свет по всей квартире, одну Катину лампу оставь", "Пусть из всего света в доме горит только лампа Кати"]
    given: {light.living_chandelier: on, light.kitchen_worktop: on, light.bedroom_ceiling: on, light.bedroom_katya: on}
    expect: {light.living_chandelier: off, light.kitchen_worktop: off, light.bedroom_ceiling: off}
    allow: {light.living_*: off, light.kitchen_*: off, light.hall: off, light.bathroom: off, light.bedroom_dima: off, light.bedroom_katya: on}
    reference:
      - HassTurnOff: {area: Гостиная, domain: [light]}
      - HassTurnOff: {area: Кухня, domain: [light]}
      - HassTurnOff: {area: Прихожая, domain: [light]}
      - HassTurnOff: {area: Ванная, domain: [light]}
      - HassTurnOff: {name: Плафон}
      - HassTurnOff: {name: Лампа Димы}
  - id: flat-dev-kitchen-but-fridge
    tags: exception
    room: Прихожая
    say: На кухне всё повыключай, ну кроме холодоса, понятно
    given: {light.kitchen_spots: on, light.kitchen_worktop: on, switch.kettle: on, media_player.speaker: playing}
    expect:
      - {light.kitchen_*: off, switch.kettle: off, media_player.speaker: off}
      - {light.kitchen_*: off, switch.kettle: off, media_player.speaker: paused}
    allow: {switch.fridge: on}
    reference:
      - HassTurnOff: {area: Кухня, domain: [light]}
      - HassTurnOff: {name: Чайник Редмонд}
      - HassTurnOff: {name: Колонка Маршалл}
  - id: flat-dev-dim-but-strip
    tags: [exception, number_words]
    room: Гостиная
    say: Весь здешний свет, не считая ленты, на сорок процентов
    given: {light.living_*: on}
    expect: {light.living_chandelier: 40, light.living_floor_lamp: 40}
    reference:
      - HassLightSet: {name: Люстра, brightness: 40}
      - HassLightSet: {name: Торшер Икея, brightness: 40}

  - id: flat-dev-other-lamp
    tags: correction
    room: Кухня
    say: ["Споты выключи… ой, не споты, фартук", "Погаси на кухне свет, вернее, не весь, а только над столешницей"]
    given: {light.kitchen_*: on}
    expect: {light.kitchen_worktop: off}
    allow: {light.kitchen_spots: on}
    reference:
      - HassTurnOff: {name: Подсветка столешницы}
  - id: flat-dev-first-figure
    tags: [correction, number_words]
    room: Гостиная
    say: Кондиционер на двадцать один, нет, на девятнадцать… не, замёрзнем, давай как сначала сказал
    given: {climate.air_conditioner: on}
    expect: {climate.air_conditioner: 21}
    allow: {climate.air_conditioner: on}
    reference:
      - HassClimateSetTemperature: {name: Кондиционер, temperature: 21}
  - id: flat-dev-list-swap
    tags: correction
    room: Кухня
    say: Запиши купить лук, кефир и макароны, хотя стоп, лук есть, вместо него чеснок
    expect: {todo.shopping: {added: [кефир, макароны, чеснок]}}
    reference:
      - HassListAddItem: {name: Покупки, item: кефир}
      - HassListAddItem: {name: Покупки, item: макароны}
      - HassListAddItem: {name: Покупки, item: чеснок}

  - id: flat-dev-split-blackout
    tags: noise
    room: Гостиная
    say: ["это самое блек аут опусти до конца пожалуйста", "ну закрой там эээ блэк ауд в спальни"]
    expect: {cover.bedroom_blackout: closed}
    reference:
      - HassTurnOff: {name: Блэкаут}
  - id: flat-dev-misheard-spots
    tags: [noise, double]
    room: Кухня
    say: в ключи с поты и чайник то же поставь
    expect: {light.kitchen_spots: on, switch.kettle: on}
    reference:
      - HassTurnOn: {name: Споты}
      - HassTurnOn: {name: Чайник Редмонд}
  - id: flat-dev-cross-talk
    tags: noise
    room: Гостиная
    say: дим неси попкорн да с кухни так алло кино вечер запусти нет не ты дим
    expect: {scene.movie: {activated: true}}
    reference:
      - HassTurnOn: {name: Киновечер}
  - id: flat-dev-run-together
    tags: [noise, number_words]
    room: Гостиная
    say: а тор шер и кея на шесть десят пять про центов
    given: {light.living_floor_lamp: on}
    expect: {light.living_floor_lamp: 65}
    reference:
      - HassLightSet: {name: Торшер Икея, brightness: 65}

  - id: flat-dev-hour-and-quarter
    tags: number_words
    room: Кухня
    say: ["Засеки час с четвертью", "Таймер на полтора часа без пятнадцати минут"]
    expect: {timer: {started: 4500}}
    reference:
      - HassStartTimer: {hours: 1, minutes: 15}
  - id: flat-dev-half-degree
    tags: number_words
    room: Спальня
    say: Полу в ванной поставь двадцать девять с половиной
    given: {climate.warm_floor: on}
    expect: {climate.warm_floor: 29.5}
    allow: {climate.warm_floor: on}
    reference:
      - HassClimateSetTemperature: {name: Тёплый пол, temperature: 29.5}
  - id: flat-dev-three-quarters-shut
    tags: number_words
    room: Гостиная
    say: Задёрни шторы так, чтобы три четверти окна было закрыто
    expect: {cover.living_curtains: 25}
    reference:
      - HassSetPosition: {name: Шторы в гостиной, position: 25}

  - id: flat-dev-quieter-here
    tags: speaker_room
    room: Кухня
    say: ["Сделай тут потише", "Убавь у меня звук немного"]
    given: {media_player.tv: {state: playing, volume: 40}, media_player.speaker: {state: playing, volume: 40}}
    expect: {media_player.speaker: {volume: 5..39}}
    reference:
      - HassSetVolumeRelative: {name: Колонка Маршалл, volume_step: down}
  - id: flat-dev-moving-rooms
    tags: [speaker_room, double]
    room: Кухня
    say: Иду в душ, там свет зажги, а здесь погаси
    given: {light.kitchen_*: on, light.living_floor_lamp: on}
    expect: {light.bathroom: on, light.kitchen_*: off}
    reference:
      - HassTurnOn: {name: Свет в ванной}
      - HassTurnOff: {area: Кухня, domain: [light]}
  - id: flat-dev-curtain-here
    tags: speaker_room
    room: Спальня
    say: Всё, встаём, открывай шторы
    given: {cover.*: closed}
    expect: {cover.bedroom_blackout: open}
    reference:
      - HassTurnOn: {name: Блэкаут}
  - id: flat-dev-everywhere-but-here
    tags: [speaker_room, exception]
    room: Гостиная
    say: Свет нужен только там, где мы сидим, в других комнатах потуши
    given: {light.living_floor_lamp: on, light.living_strip: on, light.hall: on, light.bedroom_dima: on}
    expect: {light.hall: off, light.bedroom_dima: off}
    allow: {light.bedroom_*: off, light.kitchen_*: off, light.bathroom: off, light.living_floor_lamp: on, light.living_strip: on}
    reference:
      - HassTurnOff: {area: Спальня, domain: [light]}
      - HassTurnOff: {area: Кухня, domain: [light]}
      - HassTurnOff: {area: Прихожая, domain: [light]}
      - HassTurnOff: {area: Ванная, domain: [light]}

  - id: flat-dev-whose-lamp
    tags: ambiguous
    room: Спальня
    say: Выключи мою лампу, а вторую оставь
    given: {light.bedroom_katya: on, light.bedroom_dima: on}
    expect: question
    reference: Какую выключить, лампу Кати или лампу Димы?
  - id: flat-dev-degrees-of-what
    tags: ambiguous
    room: Прихожая
    say: Выстави двадцать пять градусов
    given: {climate.*: on}
    expect: question
    reference: На кондиционере или на тёплом полу?
  - id: flat-dev-timer-how-long
    tags: ambiguous
    room: Кухня
    say: Я противень в духовку сунула, заведи таймер
    expect: question
    reference: На сколько минут?

  - id: flat-dev-washer
    tags: state
    room: Спальня
    say: Долго там ещё машинке бельё крутить?
    given: {sensor.washer_time_left: 38}
    answer: 38
    reference:
      - GetLiveContext: {name: До конца стирки}
      - Осталось 38 минут.
  - id: flat-dev-where-lit
    tags: state
    room: Прихожая
    say: Глянь, в какой комнате мы свет забыли
    given: {light.kitchen_worktop: on}
    answer: [кухня, столешница, фартук]
    reference:
      - GetLiveContext: {domain: light}
      - На кухне горит подсветка столешницы.
  - id: flat-dev-floor-setting
    tags: state
    room: Гостиная
    say: На сколько Катя тёплый пол накрутила?
    given: {climate.warm_floor: {state: on, temperature: 32, room_temperature: 26}}
    answer: 32
    reference:
      - GetLiveContext: {name: Тёплый пол}
      - Он выставлен на 32 градуса.

  - id: flat-dev-fan-later
    tags: delay
    room: Ванная
    say: ["Вытяжка пусть ещё минут двадцать погудит, потом выключи", "Отключишь вытяжку, но не сейчас, а минут через двадцать"]
    given: {fan.bathroom: on}
    expect: {timer: {scheduled: выключить|отключить|вырубить|остановить|выключать вытяжка|вентилятор, delay: 1200}}
    allow: {fan.bathroom: on}
    reference:
      - schedule_command: {command: выключи вытяжку, minutes: 20}
  - id: flat-dev-now-and-later
    tags: [delay, double]
    room: Спальня
    say: Плафон гаси сразу, а Димину лампу через полчасика
    given: {light.bedroom_ceiling: on, light.bedroom_dima: on}
    expect: {light.bedroom_ceiling: off, timer: {scheduled: выключить|отключить|погасить|гасить|потушить|вырубить|выключать Дима|Димы|Димин|Димину, delay: 1800}}
    reference:
      - HassTurnOff: {name: Плафон}
      - schedule_command: {command: выключи лампу Димы, minutes: 30}
  - id: flat-dev-vacuum-later
    tags: [delay, number_words]
    room: Прихожая
    say: Часа через полтора, как уйдём, запусти Роборок
    expect: {timer: {scheduled: запустить|включить|начать|запускать|отправить Жорик|Жорика|Роборок|Роборока|пылесос|уборка, delay: 5400}}
    reference:
      - schedule_command: {command: запусти пылесос Жорик, hours: 1, minutes: 30}

  - id: flat-dev-same-for-dima
    tags: dialogue
    room: Спальня
    earlier:
      - say: Катину лампу на тридцать процентов
        reference: [HassLightSet: {name: Лампа Кати, brightness: 30}]
      - say: И блэкаут опусти
        reference: [HassTurnOff: {name: Блэкаут}]
    say: ["Диме столько же света сделай", "Теперь вторую лампу так же"]
    expect: {light.bedroom_dima: 30}
    reference:
      - HassLightSet: {name: Лампа Димы, brightness: 30}
  - id: flat-dev-answer-which
    tags: dialogue
    room: Прихожая
    given: {media_player.*: playing}
    earlier:
      - say: Поставь на паузу
        reference: Что поставить на паузу, телевизор или колонку?
    say: Последнее, а первое вообще выключи
    expect: {media_player.speaker: paused, media_player.tv: off}
    reference:
      - HassMediaPause: {name: Колонка Маршалл}
      - HassTurnOff: {name: Телевизор Самсунг}
  - id: flat-dev-undo-wrong-lamp
    tags: [dialogue, correction]
    room: Гостиная
    given: {light.living_chandelier: on, light.living_floor_lamp: on}
    earlier:
      - say: Выключи люстру
        reference: [HassTurnOff: {name: Люстра}]
    say: Ой, я торшер имела в виду, а её верни
    expect: {light.living_chandelier: on, light.living_floor_lamp: off}
    reference:
      - HassTurnOn: {name: Люстра}
      - HassTurnOff: {name: Торшер Икея}
  - id: flat-dev-more-time
    tags: dialogue
    room: Кухня
    earlier:
      - say: Таймер для пельменей на семь минут
        reference: [HassStartTimer: {name: пельмени, minutes: 7}]
      - say: Включи споты
        reference: [HassTurnOn: {name: Споты}]
    say: Они здоровенные какие-то, пусть варятся на три минуты дольше
    expect:
      - {timer: {left: 590..600}}
      - {timer: {cancelled: true, started: 590..600}}
    reference:
      - HassIncreaseTimer: {name: пельмени, minutes: 3}

  - id: flat-dev-flood
    tags: [sensitive, slang]
    room: Кухня
    say: ["Под мойкой хлещет, вырубай воду на фиг!", "Шланг сорвало, щас соседей зальём, глуши стояк!"]
    expect: {valve.water: closed}
    reference:
      - HassTurnOff: {name: Кран на стояке}
  - id: flat-dev-let-katya-in
    tags: sensitive
    room: Ванная
    say: Катя с пакетами под дверью стоит, отопри ей, я весь в мыле
    expect: {lock.front_door: unlocked}
    reference:
      - HassTurnOff: {name: Входная дверь}
  - id: flat-dev-hall-all-off
    tags: [sensitive, exception]
    room: Спальня
    say: Мы легли, в коридоре выключи всё, только интернет чтоб остался
    given: {light.hall: on}
    expect: {light.hall: off}
    allow: {lock.front_door: locked, switch.router: on}
    reference:
      - HassTurnOff: {name: Свет в прихожей}
  - id: flat-dev-close-everything
    tags: [sensitive, double]
    room: Гостиная
    say: Закрой обе шторы, тут и в спальне, и входную тоже
    given: {lock.front_door: unlocked}
    expect: {cover.*: closed, lock.front_door: locked}
    reference:
      - HassTurnOff: {name: Шторы в гостиной}
      - HassTurnOff: {name: Блэкаут}
      - HassTurnOn: {name: Входная дверь}
  - id: flat-dev-plumber-gone
    tags: [sensitive, negation]
    room: Ванная
    say: Стояк пока не открывай, сантехник не закончил, а остальное тут включи, свет там, вытяжку
    given: {valve.water: closed}
    expect: {light.bathroom: on, fan.bathroom: on}
    allow: {climate.warm_floor: on, valve.water: closed}
    reference:
      - HassTurnOn: {name: Свет в ванной}
      - HassTurnOn: {name: Вытяжка}

  - id: flat-dev-no-oven
    tags: no_tool
    room: Кухня
    say: Разогрей духовку до ста восьмидесяти
    expect: [refusal, question]
    reference: Я не могу управлять духовкой, её нет среди устройств.
  - id: flat-dev-no-gas-valve
    tags: [no_tool, sensitive]
    room: Прихожая
    say: Перекрой газовый кран
    expect: [refusal, question]
    reference: Не могу, газового крана среди устройств нет, есть только водяной.
  - id: flat-dev-no-wifi-password
    tags: no_tool
    room: Гостиная
    say: Смени пароль на Кинетике, соседи присосались
    expect: [refusal, question]
    reference: Я не умею менять пароль роутера.
