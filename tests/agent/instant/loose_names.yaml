# Names as integrations give them.
climate.study: {name: Daikin, aliases: [Кондей], room: Кабинет, values: {mode: cool}}
fan.purifier: {name: Очиститель воздуха, room: Спальня}
light.purifier: {name: Очиститель воздуха Индикатор, room: Спальня}
switch.wall: {name: Выключатель коридор, room: Коридор}
switch.pump: {name: Насос скважины, room: Сад}
switch.boiler_lock: {name: Бойлер блокировка, room: Ванная}
input_boolean.guests: {name: Гостевой режим}
cover.bedroom: {name: Шторы блэкаут, room: Спальня, device_class: curtain}
cover.tulle: {name: Тюль, room: Зал, device_class: curtain}
cover.yard: {name: Откатные ворота, room: Сад, device_class: gate, values: {position: 100}}
light.nursery: {name: Yeelight 650, aliases: [Верхний свет], room: Детская}
light.stars: {name: Звёзды, room: Детская}
switch.router: {name: Розетка роутер, room: Балкон}
---
- {say: Включи кондиционер, room: Кухня}
- {say: Открой шторы, room: Кухня}
- {say: Выключи свет, room: Коридор}
- {say: "Свет горит?", room: Коридор}
- {say: Включи бойлер}
- {say: Пропылесось на кухне}
- {say: Гостевой режим выключен}
- {say: Включи свет, room: Спальня, did: {light.bedroom_chandelier: "on", light.sconce: "on"}}
- {say: Выключи очиститель, did: {fan.purifier: "off"}}
- {say: Выключи насос, did: {switch.pump: "off"}}
- {say: Выключи гостевой режим, did: {input_boolean.guests: "off"}}
- say: В спальне закрой шторы и включи люстру
  did: {cover.bedroom: closed, light.bedroom_chandelier: "on"}
- {say: Закрой шторы, room: Зал, did: {cover.curtains: closed}}
- {say: Открой тюль, room: Зал, did: {cover.tulle: open}}
- {say: Закрой все шторы, room: Зал}
- {say: Открой ворота гаража, did: {cover.garage: open}}
- {say: "Ворота гаража закрыты?", hears: Да. Гаражные ворота закрыты.}
- {say: Выключи розетку на балконе}
- {say: Выключи роутер, did: {switch.router: "off"}}
- say: Сделай тёплый свет в детской
  given: {light.nursery: {state: "on"}}
  did: {light.nursery: {state: "on", kelvin: 2700}}
  hears: "Верхний свет: цвет изменён."
- {say: Сделай красный свет в детской, given: {light.night_light: {state: "on"}}}
