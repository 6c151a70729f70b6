# Model-written. The names are made up.
tags: meeting
schema:
  type: object
  properties:
    organizer: {type: string, description: Автор письма}
    date: {type: string, pattern: '^\d{4}-\d{2}-\d{2}$', description: ГГГГ-ММ-ДД}
    start: {type: string, pattern: '^\d{2}:\d{2}$', description: "ЧЧ:ММ, от 00:00 до 23:59"}
    end: {type: [string, "null"], pattern: '^\d{2}:\d{2}$', description: "ЧЧ:ММ"}
    format: {type: string, enum: [online, offline]}
    participants: {type: array, items: {type: string}, description: "Кто будет на встрече, кроме автора"}
  required: [organizer, date, start, end, format, participants]
  additionalProperties: false
documents:
  - id: meeting-budget
    text: |
      Коллеги, смету обсуждаем 18 мая 2026 г. с 10:30 до 11:45 в малой переговорной.
      Будут Вера Лапина и Денис Корнеев. Артур Беляев в отпуске, ему я потом перешлю итоги.
      Светлана Юдина
    expect: {organizer: Светлана Юдина, date: 2026-05-18, start: "10:30", end: "11:45", format: offline, participants: [Вера Лапина, Денис Корнеев]}
  - id: meeting-moved
    text: |
      От: Глеб Назаров
      Созвон, который стоял на 6 июля, переносится на девятое июля 2026 года, на три часа дня.
      Ссылка прежняя. Жду Марину Котову, Илью Фадеева и Розу Исмаилову.
    expect: {organizer: Глеб Назаров, date: 2026-07-09, start: "15:00", end: null, format: online, participants: [Марина Котова, Илья Фадеев, Роза Исмаилова]}
  - id: meeting-length
    text: |
      Добрый вечер! Подтверждаю видеовстречу 02.09.2026. Начинаем в 9:15, на всё уйдёт ровно
      1 ч 15 мин. Со мной подключится Ярослав Дёмин, с вашей стороны будет Алла Савина.
      Полина Рыжова, отдел закупок
    expect: {organizer: Полина Рыжова, date: 2026-09-02, start: "09:15", end: "10:30", format: online, participants: [Ярослав Дёмин, Алла Савина]}
  - id: meeting-site
    text: |
      Крышу по видеосвязи не осмотришь, поэтому встречаемся прямо на объекте тридцатого
      января 2027 года в половине двенадцатого дня. Приедет только Фёдор Мальцев, прораб.
      Сторож уходит в 18:00, имейте в виду. Ваш Рустам Галиев
    expect: {organizer: Рустам Галиев, date: 2027-01-30, start: "11:30", end: null, format: offline, participants: [Фёдор Мальцев]}
