{}
---
- {say: Открой входную дверь, calls: [&unlock {HassTurnOff: {name: Входная дверь}}], did: &unlocked {lock.front_door: unlocked}, hears: &opened Входная дверь открыта.}
- {say: Отопри замок, calls: [*unlock], did: *unlocked, hears: *opened}
- {say: Закрой дверь, calls: [HassTurnOn: {name: Входная дверь}], did: {lock.front_door: locked}, hears: Входная дверь заперта.}
- {say: Открой гараж, calls: [HassTurnOn: {area: Гараж}], did: {cover.garage: open}, hears: Гаражные ворота открыты.}
- {say: Открой воду, calls: [HassTurnOn: {name: Кран}], did: {valve.water: {position: 100}}, hears: Кран открыт.}
- {say: Открой калитку, calls: [HassTurnOn: {name: Калитка}], did: {switch.wicket: "on"}, hears: "Калитка: команда отправлена."}
- {say: Подними шлагбаум, calls: [HassTurnOn: {name: Шлагбаум}], did: {button.barrier: {pressed: true}}, hears: "Запущено: шлагбаум."}
- {say: Открой домофон, calls: [open_intercom: {}], text: Открыл., did: {script.open_intercom: {ran: true}}, hears: Открыл.}
- {say: Включи приём гостей, calls: [&guests {HassTurnOn: {name: Приём гостей}}], did: {scene.guests: {activated: true}}, hears: "Запущено: приём гостей."}
# Not named
- {say: Мне душно, room: Коридор, calls: [*unlock], hears: &untouched "Не трогаю входную дверь: об этом нужно попросить прямо."}
- {say: Открой всё в коридоре, calls: [HassTurnOff: {area: Коридор}], hears: *untouched}
- {say: Открой, room: Коридор, calls: [*unlock], hears: *untouched}
- {say: Включи всё в саду, calls: [HassTurnOn: {area: Сад}], did: {light.garden: "on"}, hears: Фонарь включён.}
- {say: Включи розетку в саду, calls: [HassTurnOn: {name: Калитка}], hears: "Не трогаю калитку: об этом нужно попросить прямо."}
- {say: Хочу уюта, calls: [*guests], hears: "Не трогаю приём гостей: об этом нужно попросить прямо."}
- {say: Сделай что-нибудь, calls: [open_intercom: {}], hears: "Не трогаю «Открыть домофон»: об этом нужно попросить прямо."}
- {say: Выключи лампу 1 через минуту, room: Зал, calls: [HassStartTimer: {minutes: 1, conversation_command: открой дверь}], hears: &refused "Не получилось это выполнить, я ничего не менял."}
- {say: Открой всё, calls: [open_intercom: {position: 0}], hears: "Не трогаю «Открыть домофон»: об этом нужно попросить прямо."}
- {say: Выключи всё, calls: [HassTurnOff: {name: Объявление}], hears: *refused}
# Not asked for
- {say: "Дверь открыта?", calls: [*unlock], text: Да., hears: Да.}
- {say: Я открыл домофон, calls: [open_intercom: {}], hears: &unchanged Я ничего не менял.}
- {say: Никому не открывай дверь, calls: [*unlock], hears: *unchanged}
- {say: Закрой домофон, calls: [open_intercom: {}], hears: *refused}
# In doubt
- {say: Открой дверь холодильника, calls: [*unlock], hears: &sure "Открыть входную дверь?"}
- {say: Открой дверь шкафа, calls: [*unlock], hears: *sure, then: {say: Нет, rounds: 0, hears: "Хорошо, ничего не трогаю."}}
- {say: Дверь, calls: [*unlock], hears: *sure, then: {say: "Да, пожалуйста", rounds: 0, did: *unlocked, hears: *opened}}
- {say: Выключи замок, calls: [*unlock], hears: *sure}
- {say: "Если это курьер, открой дверь", calls: [*unlock], hears: *sure}
- say: "Дверь заперта?"
  text: Да, заперта.
  hears: Да, заперта.
  then: {say: Открой её, calls: [*unlock], hears: *sure}
