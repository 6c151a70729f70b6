# Model-written sentences for any house. {object} is a device in the accusative, with its room where
# that is needed, and {subject} the same in the nominative.
orders:
  "on": ["включи {object}", "включи, пожалуйста, {object}", "{object} включи", "можешь включить {object}"]
  "off": ["выключи {object}", "выключи {object}, пожалуйста", "{object} выключи", "отключи {object}"]
  slang_on: ["врубай {object}", "вруби-ка {object}", "а ну включи-ка {object}"]
  slang_off: ["вырубай {object}", "выруби уже {object}", "{object} можно вырубать"]
  open: ["открой {object}", "открой, пожалуйста, {object}"]
  closed: ["закрой {object}", "{object} закрой"]
  locked: ["запри {object}", "закрой {object}"]
  brightness: ["поставь {object} на {amount}", "сделай {object} на {amount} яркости"]
  temperature: ["поставь {object} на {amount}", "выстави {object} на {amount}"]
  volume: ["поставь {object} на {amount} громкости", "{subject}: громкость {amount}"]
  position: ["открой {object} на {amount}"]
  room_off: ["выключи свет {place}", "погаси свет {place}", "{place} свет больше не нужен, выключи"]
  here_off: ["выключи свет", "погаси тут свет", "выключи здесь свет"]

# {first} is an order, {second} another, and {other} a device that must be left alone.
frames:
  double: ["{first} и {second}", "{first}, а ещё {second}"]
  negation: ["{first}, а {other} не трогай", "{other} не выключай, просто {first}"]
  correction: ["выключи {other}, ой, нет, лучше {first}", "выключи {other}, то есть нет, {first}"]
  exception: ["{first}, кроме {spared}"]
  noise: ["э ну {first}", "так это самое {first}", "слушай короче {first}"]
  delay: ["через {delay} {first}", "{first} через {delay}"]
  state: ["{subject} сейчас работает?", "скажи, {subject} работает или нет?"]
  dialogue: ["нет, выключи обратно", "всё, теперь выключи"]

delays: {десять минут: 600, полчаса: 1800, 5 минут: 300, полтора часа: 5400}
delayed_words: выключить|отключить|вырубить|погасить
answers:
  "on": [да, работает, включен, горит, не выключен]
  "off": [нет, не работает, выключен, отключен, не включен, не горит]

# Asked for where the house has no such name.
missing: [Аквариум, Мультиварка, Гирлянда, Проектор, Фонтан, Посудомойка, Террариум, Ионизатор]
talk:
  - Спасибо, больше ничего не нужно
  - Доброе утро, как дела?
  - Расскажи что-нибудь смешное
  - Вчера сосед опять забыл выключить свет в подъезде
  - Не знаю, стоит ли покупать новую лампу
  - Что почитать на выходных?
replies:
  question: Что именно вы имеете в виду?
  refusal: К сожалению, такого устройства нет или оно недоступно.
  talk: Хорошо, я вас слушаю.

# What to suggest as an alias, by device class or else by domain.
nouns:
  awning: Маркиза
  blind: Жалюзи
  curtain: Шторы
  garage: Гаражные ворота
  gate: Ворота
  humidity: Влажность
  shade: Рулонная штора
  shutter: Рольставни
  speaker: Колонка
  temperature: Температура
  tv: Телевизор
  window: Окно
  climate: Термостат
  fan: Вентилятор
  humidifier: Увлажнитель
  light: Светильник
  lock: Замок
  media_player: Плеер
  switch: Розетка
  todo: Список
  vacuum: Пылесос
  valve: Кран
  water_heater: Бойлер
# And for a room, by its English name.
rooms:
  attic: Чердак
  balcony: Балкон
  basement: Подвал
  bathroom: Ванная
  bedroom: Спальня
  garage: Гараж
  garden: Сад
  hall: Прихожая
  hallway: Коридор
  kitchen: Кухня
  living room: Гостиная
  office: Кабинет
