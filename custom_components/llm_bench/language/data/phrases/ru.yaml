language: ru
done: Готово.
acted_before: Что-то я уже успел сделать, но потом случился сбой.
problems:
  unreachable: Сервер модели не отвечает.
  timeout: Модель слишком долго думает. Попробуйте ещё раз.
  loading: Модель ещё загружается. Повторите через минуту.
  invalid_auth: Сервер модели не принял ключ доступа.
  context_full: Запрос не помещается в контекст модели.
  model_unavailable: Выбранная модель недоступна на сервере.
  server_error: На сервере модели произошла ошибка.
  unexpected_reply: Сервер модели прислал непонятный ответ.
  cut_off: Ответ модели оборвался. Попробуйте ещё раз.
  no_answer: Модель ничего не ответила.
  too_many_rounds: Модель запуталась, и я её остановил.
  bad_instructions: В инструкциях агента ошибка шаблона.
  too_long: Это слишком длинный текст для меня.
speech:
  reports:
    switch_on: "{name} включ[ён|ена|ено|ены]."
    switch_off: "{name} выключ[ен|ена|ено|ены]."
    open: "{name} откры[т|та|то|ты]."
    close: "{name} закры[т|та|то|ты]."
    lock: "{name} запер[т|та|то|ты]."
    unlock: "{name} откры[т|та|то|ты]."
    stop: "{name} остановл[ен|ена|ено|ены]."
    signal: "{name}: команда отправлена."
    pause: "{name} на паузе."
    resume: "{name} снова игра[ет|ет|ет|ют]."
    next: "{name}: следующий трек."
    previous: "{name}: предыдущий трек."
    mute: "{name}: звук выключен."
    unmute: "{name}: звук включён."
    louder: "{name} теперь громче."
    quieter: "{name} теперь тише."
    play: "{name}: играет «{text}»."
    clean: "{name} начина[ет|ет|ет|ют] работу."
    return: "{name} возвраща[ется|ется|ется|ются] на базу."
    add: "{name}: добавлено «{text}»."
    complete: "{name}: отмечено «{text}»."
    remove: "{name}: удалено «{text}»."
    set: "{name}: {text}."
    run: "Запущено: {name}."
    halt: "Остановлено: {name}."
    HassStartTimer: Таймер на {length} запущен.
    HassCancelTimer: Таймер отменён.
    HassCancelAllTimers: Все таймеры отменены.
    HassIncreaseTimer: Таймер продлён на {length}.
    HassDecreaseTimer: Таймер сокращён на {length}.
    HassPauseTimer: Таймер на паузе.
    HassUnpauseTimer: Таймер снова идёт.
    schedule_command: Через {length} выполню команду «{text}».
  questions:
    switch_on: Включить {object}?
    switch_off: Выключить {object}?
    open: Открыть {object}?
    close: Закрыть {object}?
    lock: Запереть {object}?
    unlock: Открыть {object}?
    signal: Отправить команду на {object}?
    clean: Запустить {object}?
    run: Запустить «{name}»?
    add: Добавить «{text}» в {object}?
    complete: Отметить «{text}» в списке?
    remove: Удалить «{text}» из списка?
    set: "{name}: {text}?"
    other: Вы имеете в виду {object}?
    colour: "{name}: изменить цвет?"
    room: В какой комнате?
    rooms: "В какой комнате: {text}?"
    device: Какое именно устройство?
    devices: "Что именно: {text}?"
  refusals:
    absent: "Не нахожу в доме: {text}."
    not_found: Не нахожу такого устройства.
    unavailable: "{name} недоступ[ен|на|но|ны]."
    failed: "{name}: не получилось, устройство ответило ошибкой."
    unsupported: "{name} не мо[жет|жет|жет|гут] этого сделать."
    sensitive: "Не трогаю {object}: об этом нужно попросить прямо."
    later: Отложить это не получилось, а сейчас я ничего не менял.
    not_asked: Я ничего не менял.
    nothing: Не получилось, я ничего не сделал.
    other: Не получилось это выполнить, я ничего не менял.
    rest: "Не получилось выполнить: {text}."
    no_undoing: Само обратно не переключится, таймер не поставлен.
    tool_failed: Действие не удалось выполнить.
    no_control: Я не могу управлять домом, у меня нет к нему доступа.
    declined: Хорошо, ничего не трогаю.
  answers:
    affirm: Да.
    deny: Нет.
    none: Таких нет.
    count: "{count} из {total}."
    reading: "Сейчас {value}."
    minus: минус
    items: "{name}: {text}."
    empty: "{name}: пусто."
    no_timers: Таймеров нет.
    timer_of: Таймер на {length}
    timer_called: Таймер «{name}»
    timer_running: "{timer} сработает через {left}."
    timer_paused: "{timer} на паузе, ещё на {left}."
  settings:
    brightness: яркость {value}
    color: цвет изменён
    temperature: температура {value}
    position: положение {value}
    percentage: скорость {value}
    volume_level: громкость {value}
    humidity: влажность {value}
    mode: режим {value}
  units:
    percent: [процент, процента, процентов, процента]
    degrees: [градус, градуса, градусов, градуса]
    hours: [час, часа, часов, часа]
    minutes: [минуту, минуты, минут, минуты]
    seconds: [секунду, секунды, секунд, секунды]
    devices: [устройство, устройства, устройств, устройства]
  genitive_after: [до, от, с, около, выше, ниже, больше, меньше, более, менее, свыше, порядка, вместо]
  device: Устройство «{name}»
  lights: Свет {place}
  in_room: в комнате «{room}»
  and_word: и
  or_word: или
  decimal_mark: ","
