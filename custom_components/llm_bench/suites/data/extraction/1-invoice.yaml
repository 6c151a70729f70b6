# Model-written. The names and numbers are made up.
tags: invoice
schema:
  type: object
  properties:
    number: {type: string, description: "Номер счёта без знака №"}
    date: {type: string, pattern: '^\d{4}-\d{2}-\d{2}$', description: "Дата счёта, ГГГГ-ММ-ДД"}
    seller: {type: string, description: Кому платить}
    items:
      type: array
      items:
        type: object
        properties:
          name: {type: string}
          quantity: {type: integer}
          price: {type: number, description: "Цена за единицу, в рублях"}
        required: [name, quantity, price]
        additionalProperties: false
    total: {type: number, description: "К оплате, в рублях"}
    due_date: {type: [string, "null"], pattern: '^\d{4}-\d{2}-\d{2}$', description: "Срок оплаты, ГГГГ-ММ-ДД"}
  required: [number, date, seller, items, total, due_date]
  additionalProperties: false
documents:
  - id: invoice-stationery
    text: |
      Счёт на оплату № 318 от 12 марта 2026 г.
      Поставщик: ООО «Северная канцелярия». Покупатель: ТСЖ «Липовая аллея».
      1. Бумага офисная — 5 пачек по 412 ₽.
      2. Картридж лазерный — 1 шт. по 1 250,50 ₽.
      Итого к оплате: 3 310,50 ₽. Оплатить до 19.03.2026.
    expect:
      number: "318"
      date: 2026-03-12
      seller: ООО «Северная канцелярия»
      items:
        - {name: Бумага офисная, quantity: 5, price: 412}
        - {name: Картридж лазерный, quantity: 1, price: 1250.5}
      total: 3310.5
      due_date: 2026-03-19
  - id: invoice-letter
    text: |
      Добрый день! Как договаривались, выставляем счёт К-77 от второго июня 2026 года.
      В нём две позиции: саженец яблони, три штуки по полторы тысячи рублей, и секатор,
      один, за 890 руб. Всего выходит 5 390 руб. Доставку мы вам дарим.
      С уважением, питомник «Зелёный угол»
    expect:
      number: К-77
      date: 2026-06-02
      seller: питомник «Зелёный угол»
      items:
        - {name: саженец яблони, quantity: 3, price: 1500}
        - {name: секатор, quantity: 1, price: 890}
      total: 5390
      due_date: null
  - id: invoice-machines
    text: |
      АО «Волгатехмаш», счёт № 2026/41 от 05.11.2026 по договору № 9 от 14.01.2025
      Наименование | Кол-во | Цена | Сумма
      Станок фрезерный | 2 | 4,25 млн руб. | 8,5 млн руб.
      Пусконаладка | 1 | 120 тыс. руб. | 120 тыс. руб.
      К оплате 8 620 000 руб. Счёт нужно оплатить не позднее первого декабря 2026 года.
    expect:
      number: 2026/41
      date: 2026-11-05
      seller: АО «Волгатехмаш»
      items:
        - {name: Станок фрезерный, quantity: 2, price: 4250000}
        - {name: Пусконаладка, quantity: 1, price: 120000}
      total: 8620000
      due_date: 2026-12-01
  - id: invoice-discount
    text: |
      Счёт № 1054, 28 августа 2026
      Исполнитель: химчистка «Лаванда»
      Чистка пальто: 2 × 1 800 руб.
      Чистка пледа: 1 × 649 руб. 90 коп.
      Сумма без скидки 4 249,90 руб., скидка 400 руб., к оплате 3 849,90 руб.
      Вещи будут готовы 3 сентября.
    expect:
      number: "1054"
      date: 2026-08-28
      seller: химчистка «Лаванда»
      items:
        - {name: Чистка пальто, quantity: 2, price: 1800}
        - {name: Чистка пледа, quantity: 1, price: 649.9}
      total: 3849.9
      due_date: null
