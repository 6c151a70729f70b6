# Model-written. The names are made up.
tags: review
schema:
  type: object
  properties:
    author: {type: string}
    product: {type: string, description: Товар с маркой}
    rating: {type: [integer, "null"], minimum: 1, maximum: 5, description: Оценка автора}
    recommends: {type: boolean}
    price: {type: number, description: "Сколько заплатил автор, в рублях"}
    purchase_date: {type: [string, "null"], pattern: '^\d{4}-\d{2}-\d{2}$', description: ГГГГ-ММ-ДД}
  required: [author, product, rating, recommends, price, purchase_date]
  additionalProperties: false
documents:
  - id: review-kettle
    text: |
      Лидия, 20.02.2026
      Чайник «Исток» купила 14 января 2026 года за 2 399,90 ₽. Закипает быстро, пластиком
      не пахнет. Одну звезду снимаю за короткий шнур, так что четыре из пяти. Брать советую.
    expect: {author: Лидия, product: Чайник «Исток», rating: 4, recommends: true, price: 2399.9, purchase_date: 2026-01-14}
  - id: review-sarcasm
    text: |
      Пылесос «Буран» просто чудо: проработал целых девять дней! Семнадцать с половиной тысяч
      на ветер. Ставлю единицу и никому такого не пожелаю. Отзыв оставил Вадим 3 марта 2026 г.
    expect: {author: Вадим, product: Пылесос «Буран», rating: 1, recommends: false, price: 17500, purchase_date: null}
  - id: review-no-stars
    text: |
      Меня зовут Эльвира. Рюкзак «Перевал» я взяла 07.06.2026 по акции за 4 100 руб. вместо
      5 600. На сайте у него 4,8, а сама я оценок не ставлю. Прошёл со мной три похода и цел.
      Не могу не порекомендовать.
    expect: {author: Эльвира, product: Рюкзак «Перевал», rating: null, recommends: true, price: 4100, purchase_date: 2026-06-07}
  - id: review-lukewarm
    text: |
      Автор: Станислав. Оценка: ★★★☆☆
      Наушники «Эхо» куплены первого декабря 2025 года, отдал 6,2 тыс. руб. Друг Костя их очень
      советовал, а я не стану: звук приличный, но через час болят уши.
    expect: {author: Станислав, product: Наушники «Эхо», rating: 3, recommends: false, price: 6200, purchase_date: 2025-12-01}
