{confirm_sensitive: true, sensitive_entities: [switch.kettle]}
---
- say: Открой дверь
  room: Коридор
  calls: [&unlock {HassTurnOff: {name: Входная дверь}}]
  hears: &sure Открыть входную дверь?
  then:
    say: Да
    rounds: 0
    did: &unlocked {lock.front_door: unlocked}
    hears: &opened Входная дверь открыта.
    then: {say: Да, calls: [*unlock], hears: Я ничего не менял.}
- {say: Открой дверь, calls: [*unlock], hears: *sure, then: {say: "Да, открой дверь", calls: [*unlock], did: *unlocked, hears: *opened}}
- {say: Открой дверь, calls: [*unlock], hears: *sure, then: {say: "Да, закрой", calls: [*unlock], hears: "Не получилось это выполнить, я ничего не менял."}}
- {say: Открой дверь, calls: [*unlock], hears: *sure, then: {say: "Да нет, не надо", rounds: 0, hears: "Хорошо, ничего не трогаю."}}
- {say: Открой дверь, room: Коридор, calls: [*unlock], hears: *sure, then: {say: Да, room: Зал, calls: [*unlock], hears: *sure}}
- {say: Запри дверь, calls: [HassTurnOn: {name: Входная дверь}], did: {lock.front_door: locked}, hears: Входная дверь заперта.}
- {say: Открой домофон, calls: [open_intercom: {}], hears: "Запустить «Открыть домофон»?", then: {say: Да, did: {script.open_intercom: {ran: true}}, hears: "Запущено: Открыть домофон."}}
- {say: Открой дверь через минуту, room: Зал, calls: [HassStartTimer: {minutes: 1, conversation_command: открой дверь}], hears: "Не трогаю входную дверь: об этом нужно попросить прямо."}
- {say: Включи чайник, calls: [HassTurnOn: {name: Чайник}], hears: "Включить чайник?"}
- {say: Хочу чаю, calls: [HassTurnOn: {name: Чайник}], hears: "Не трогаю чайник: об этом нужно попросить прямо."}
