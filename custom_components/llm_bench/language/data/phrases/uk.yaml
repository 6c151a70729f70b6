language: uk
done: Готово.
acted_before: Дещо я вже встиг зробити, але потім стався збій.
problems:
  unreachable: Сервер моделі не відповідає.
  timeout: Модель надто довго думає. Спробуйте ще раз.
  loading: Модель ще завантажується. Повторіть за хвилину.
  invalid_auth: Сервер моделі не прийняв ключ доступу.
  context_full: Запит не вміщається в контекст моделі.
  model_unavailable: Обрана модель недоступна на сервері.
  server_error: На сервері моделі сталася помилка.
  unexpected_reply: Сервер моделі надіслав незрозумілу відповідь.
  cut_off: Відповідь моделі обірвалася. Спробуйте ще раз.
  no_answer: Модель нічого не відповіла.
  too_many_rounds: Модель заплуталася, і я її зупинив.
  bad_instructions: В інструкціях агента помилка шаблону.
  too_long: Це задовгий текст для мене.
speech:
  reports:
    switch_on: "Увімкнено: {name}."
    switch_off: "Вимкнено: {name}."
    open: "Відчинено: {name}."
    close: "Зачинено: {name}."
    lock: "Замкнено: {name}."
    unlock: "Відімкнено: {name}."
    stop: "Зупинено: {name}."
    signal: "{name}: команду надіслано."
    pause: "{name} на паузі."
    resume: "{name}: відтворення продовжено."
    next: "{name}: наступний трек."
    previous: "{name}: попередній трек."
    mute: "{name}: звук вимкнено."
    unmute: "{name}: звук увімкнено."
    louder: "{name} тепер гучніше."
    quieter: "{name} тепер тихіше."
    play: "{name}: грає «{text}»."
    clean: "Запущено: {name}."
    return: "{name}: повернення на базу."
    add: "{name}: додано «{text}»."
    complete: "{name}: позначено «{text}»."
    remove: "{name}: видалено «{text}»."
    set: "{name}: {text}."
    run: "Запущено: {name}."
    halt: "Зупинено: {name}."
    HassStartTimer: Таймер на {length} запущено.
    HassCancelTimer: Таймер скасовано.
    HassCancelAllTimers: Усі таймери скасовано.
    HassIncreaseTimer: Таймер подовжено на {length}.
    HassDecreaseTimer: Таймер скорочено на {length}.
    HassPauseTimer: Таймер на паузі.
    HassUnpauseTimer: Таймер знову йде.
    schedule_command: Через {length} виконаю команду «{text}».
  questions:
    switch_on: Увімкнути «{name}»?
    switch_off: Вимкнути «{name}»?
    open: Відчинити «{name}»?
    close: Зачинити «{name}»?
    lock: Замкнути «{name}»?
    unlock: Відімкнути «{name}»?
    signal: Надіслати команду на «{name}»?
    clean: Запустити «{name}»?
    run: Запустити «{name}»?
    add: Додати «{text}» до списку?
    complete: Позначити «{text}» у списку?
    remove: Видалити «{text}» зі списку?
    set: "{name}: {text}?"
    other: Ви маєте на увазі «{name}»?
    colour: "{name}: змінити колір?"
    room: У якій кімнаті?
    rooms: "Де саме: {text}?"
    device: Який саме пристрій?
    devices: "Що саме: {text}?"
  refusals:
    absent: "Не знаходжу в будинку: {text}."
    not_found: Не знаходжу такого пристрою.
    unavailable: "Недоступно: {name}."
    failed: "{name}: не вдалося, пристрій відповів помилкою."
    unsupported: "{name}: пристрій не може цього зробити."
    sensitive: "Не чіпаю «{name}»: про це треба попросити прямо."
    later: Відкласти це не вдалося, а зараз я нічого не змінював.
    not_asked: Я нічого не змінював.
    nothing: Не вдалося, я нічого не зробив.
    other: Не вдалося це виконати, я нічого не змінював.
    rest: "Не вдалося виконати: {text}."
    no_undoing: Саме назад не перемкнеться, таймер не встановлено.
    tool_failed: Дію не вдалося виконати.
    no_control: Я не можу керувати будинком, бо не маю до нього доступу.
    declined: Гаразд, нічого не чіпаю.
  answers:
    affirm: Так.
    deny: Ні.
    none: Таких немає.
    count: "{count} з {total}."
    reading: "Зараз {value}."
    minus: мінус
    items: "{name}: {text}."
    empty: "{name}: порожньо."
    no_timers: Таймерів немає.
    timer_of: Таймер на {length}
    timer_called: Таймер «{name}»
    timer_running: "{timer} спрацює через {left}."
    timer_paused: "{timer} на паузі, ще на {left}."
  settings:
    brightness: яскравість {value}
    color: колір змінено
    temperature: температура {value}
    position: положення {value}
    percentage: швидкість {value}
    volume_level: гучність {value}
    humidity: вологість {value}
    mode: режим {value}
  units:
    percent: [відсоток, відсотки, відсотків, відсотка]
    degrees: [градус, градуси, градусів, градуса]
    hours: [годину, години, годин, години]
    minutes: [хвилину, хвилини, хвилин, хвилини]
    seconds: [секунду, секунди, секунд, секунди]
    devices: [пристрій, пристрої, пристроїв, пристрою]
  genitive_after: [до, від, з, близько, вище, нижче, більше, менше, замість]
  device: "{name}"
  lights: світло {place}
  in_room: у кімнаті «{room}»
  and_word: і
  or_word: чи
  decimal_mark: ","
