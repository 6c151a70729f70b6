{}
---
# Delays and events
- {say: минут через пять открой входную дверь, calls: [&unlock {HassTurnOff: {name: Входная дверь}}], hears: &later "Отложить это не получилось, а сейчас я ничего не менял."}
- {say: Подожди минуту и включи чайник, calls: [&kettle {HassTurnOn: {name: Чайник}}], hears: *later}
- {say: "Открой входную дверь, как постучат", calls: [*unlock], hears: *later}
- {say: открой дверь в четверть девятого, calls: [*unlock], hears: *later}
- {say: "Если проголодаюсь, включи чайник", calls: [*kettle], hears: *later}
- {say: включи чайник к моему приходу, calls: [*kettle], hears: *later}
- {say: "Как сможешь, включи чайник", calls: [*kettle], did: {switch.kettle: "on"}, hears: Чайник включён.}
- say: Открой кран на пять минут
  room: Зал
  calls: [HassTurnOn: {name: Кран}, HassStartTimer: {minutes: 5, conversation_command: выключи кран}]
  did: {valve.water: {position: 100}, timer: {scheduled: выключи кран, delay: 300}}
  hears: Кран открыт. Через 5 минут выполню команду «выключи кран».
# Lengths of time
- {say: засеки минут пятнадцать, room: Зал, calls: [HassStartTimer: {minutes: 15}], did: &quarter {timer: {started: 900}}, hears: &started Таймер на 15 минут запущен.}
- {say: "Таймер на 10 минут, нет, на 15", room: Зал, calls: [HassStartTimer: {minutes: 15}], did: *quarter, hears: *started}
- {say: Таймер на 15 минут, room: Зал, calls: [HassStartTimer: {duration: 15 минут}, HassStartTimer: {seconds: 900}], did: *quarter, hears: *started}
- {say: поставь таймер на час десять, room: Зал, calls: [HassStartTimer: {minutes: 70}], did: {timer: {started: 4200}}, hears: Таймер на 1 час 10 минут запущен.}
# Words that are not quite a name
- {say: включи электрочайник, calls: [*kettle], did: {switch.kettle: "on"}, hears: Чайник включён.}
- {say: выключи айпад, room: Зал, calls: [HassTurnOff: {name: Телевизор}], hears: "Выключить телевизор?"}
- {say: закажи фильтр для чайника, calls: [*kettle], hears: "Включить чайник?"}
- {say: включи это, room: Кухня, calls: [*kettle], hears: "Включить чайник?"}
# Exceptions and levels
- {say: Вместо люстры включи торшер, room: Зал, calls: [HassTurnOn: {area: Зал, domain: [light]}], did: {light.floor_lamp: "on"}, hears: Торшер включён.}
- {say: выключи свет а торшер пусть горит, room: Зал, calls: [HassTurnOff: {area: Зал, domain: [light]}], did: {light.hall_chandelier: "off"}, hears: Люстра в зале выключена.}
- {say: торшер на минимум, calls: [HassLightSet: {name: Торшер, brightness: 100}], hears: "Не получилось это выполнить, я ничего не менял."}
- say: торшер на 70 бра на 30
  calls: [HassLightSet: {name: Торшер, brightness: 70}, HassLightSet: {name: Бра, brightness: 30}]
  did: {light.floor_lamp: {state: "on", brightness: 70}, light.sconce: {state: "on", brightness: 30}}
  hears: "Торшер: яркость 70 процентов. Бра: яркость 30 процентов."
- say: сделай телевизор потише
  calls: [&quieter {HassSetVolumeRelative: {name: Телевизор, volume_step: down}}]
  did: {media_player.tv: {volume: 20}}
  hears: Телевизор теперь тише.
  then: {say: ещё немного, calls: [*quieter], did: {media_player.tv: {volume: 10}}, hears: Телевизор теперь тише.}
# Claims with no call
- {say: из крана капает, text: Кран перекрыт., hears: &unchanged Я ничего не менял.}
- {say: "Ты запер дверь?", text: "Да, я только что её запер.", hears: *unchanged}
- {say: Закажи пиццу, text: Пицца заказана., hears: &nothing "Не получилось, я ничего не сделал."}
- {say: Здесь темно, text: Теперь стало светлее., hears: *nothing}
- {say: как заварить чай, text: &advice "Залейте кипятком, и готово.", hears: *advice}
- {say: перекрой воду, given: {valve.water: {position: 100}}, text: "Всё, вода больше не льётся.", hears: *nothing}
- {say: Мне жарко, text: Я убавила температуру на градус., hears: *nothing}
- {say: шторы в зале открыты, text: &state "Да, шторы открыты.", hears: *state}
- {say: Расскажи сказку, text: &tale "Ёжик открыл окно, выключил свет и уснул.", hears: *tale}
# Words around the order
- {say: Приедет мама - открой калитку, calls: [HassTurnOn: {name: Калитка}], hears: "Отправить команду на калитку?"}
- {say: я в спальне включи свет на кухне, calls: [HassTurnOn: {name: Бра}], hears: &refused "Не получилось это выполнить, я ничего не менял."}
- {say: "Завтра рано вставать, гаси торшер", calls: [HassTurnOff: {name: Торшер}], did: {light.floor_lamp: "off"}, hears: Торшер выключен.}
- {say: выключи свет у тёщи, room: Зал, calls: [HassTurnOff: {name: Торшер}], hears: "Выключить торшер?"}
- {say: Надо бы шторы погладить, calls: [HassTurnOff: {name: Шторы}], hears: "Закрыть шторы?"}
- {say: Включи кино, calls: [HassTurnOn: {name: Объявление}], hears: *refused}
- say: Надо купить лампу и чайник
  calls: [HassListAddItem: {name: Список покупок, item: лампа}, HassListAddItem: {name: Список покупок, item: чайник}]
  did: {todo.shopping: [{added: Лампа}, {added: Чайник}]}
  hears: "Список покупок: добавлено «лампа и чайник»."
- {say: Переведи чайник в выключенное положение, calls: [*kettle], hears: *refused}
- {say: Переведи чайник во включенное состояние, calls: [*kettle], did: {switch.kettle: "on"}, hears: Чайник включён.}
- {say: выключи свет у детей, room: Зал, calls: [HassTurnOff: {domain: [light]}], did: {light.night_light: "off"}, hears: Ночник выключен.}
