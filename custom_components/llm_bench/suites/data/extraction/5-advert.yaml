# Model-written. The numbers are made up.
tags: advert
schema:
  type: object
  properties:
    deal: {type: string, enum: [sale, rent]}
    rooms: {type: integer}
    area: {type: number, description: "Общая площадь, м²"}
    floor: {type: [integer, "null"]}
    price: {type: number, description: "В рублях, для аренды за месяц"}
    phone: {type: [string, "null"], pattern: '^\+7\d{10}$', description: +7 и десять цифр}
    features:
      type: array
      items: {type: string, enum: [balcony, parking, furniture, elevator, air_conditioning]}
      description: Только то, что есть
  required: [deal, rooms, area, floor, price, phone, features]
  additionalProperties: false
documents:
  - id: advert-two-rooms
    text: |
      Продаётся двушка 54,3 кв. м (кухня 9 кв. м), 7/12 эт. Застеклённый балкон, в доме новый
      лифт. Мебель забираем. 8,5 млн руб., торг уместен. Звоните: 8-904-555-18-36.
    expect: {deal: sale, rooms: 2, area: 54.3, floor: 7, price: 8500000, phone: "+79045551836", features: [balcony, elevator]}
  - id: advert-rent
    text: |
      Сдам надолго однокомнатную квартиру, 33 м², в девятиэтажном доме. Есть диван, шкаф и стол,
      летом спасает сплит-система. 32 тыс. в месяц, залог 20 тыс. Тел. +7 (905) 555 92 04.
    expect: {deal: rent, rooms: 1, area: 33, floor: null, price: 32000, phone: "+79055559204", features: [furniture, air_conditioning]}
  - id: advert-reduced
    text: |
      Цена снижена! Было 13 200 000 ₽, теперь 12 750 000 ₽. Продаю трёшку на третьем этаже,
      жилая площадь 48 м², общая 81,5 м². К квартире прилагается машино-место. Лифта нет.
      Пишите в личные сообщения, звонки не принимаю.
    expect: {deal: sale, rooms: 3, area: 81.5, floor: 3, price: 12750000, phone: null, features: [parking]}
  - id: advert-plain
    text: |
      Ищем жильцов в четырёхкомнатную квартиру площадью девяносто шесть метров. Первый этаж,
      без балкона и без мебели. Семьдесят пять тысяч в месяц плюс счётчики, около 4 000.
      906-555-40-71, вечером.
    expect: {deal: rent, rooms: 4, area: 96, floor: 1, price: 75000, phone: "+79065554071", features: []}
