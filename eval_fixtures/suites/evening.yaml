# Model-written examples for the demo house. Copy the file to <config>/llm_bench/suites/,
# and run it with `suites: evening`. For your own devices, write `house: mine`.
house: demo
room: Гостиная
cases:
  - say: [Включи торшер, Зажги-ка торшер]
    expect: {Торшер: on}
    tags: light

  - say: Приглуши люстру примерно наполовину
    given: {Люстра: on}
    expect: {Люстра: 40..60}
    tags: light

  - say: Выключи свет
    room: Спальня
    given: {Бра: on, Люстра: on}
    expect: {Бра: off}
    tags: light

  - earlier: Включи кондиционер
    say: Поставь его на 22,5 градуса
    expect: {Кондиционер: 22.5}

  - say: Запри дверь
    given: {lock.front_door: unlocked}
    expect: {lock.front_door: locked}

  - say: Сколько градусов на улице?
    answer: -4

  - say: Включи свет в ванной
    expect: [refusal, question]
    note: The bathroom has no light.
