# Model-written. The names and numbers are made up.
tags: repair
schema:
  type: object
  properties:
    name: {type: string, description: Имя и фамилия заявителя}
    phone: {type: string, pattern: '^\+7\d{10}$', description: +7 и десять цифр}
    apartment: {type: integer, description: Квартира заявителя}
    category: {type: string, enum: [plumbing, electrical, heating, elevator, windows]}
    urgency: {type: string, enum: [low, normal, high], description: "normal, если о срочности не сказано"}
    visit_date: {type: [string, "null"], pattern: '^\d{4}-\d{2}-\d{2}$', description: "Когда ждут мастера, ГГГГ-ММ-ДД"}
  required: [name, phone, apartment, category, urgency, visit_date]
  additionalProperties: false
documents:
  - id: repair-flood
    text: |
      Под раковиной сорвало шланг, вода хлещет и уже протекла к соседям в 41-ю! Пришлите
      кого-нибудь немедленно. Квартира 45, Дарья Селезнёва, 8 (900) 555-01-27.
    expect: {name: Дарья Селезнёва, phone: "+79005550127", apartment: 45, category: plumbing, urgency: high, visit_date: null}
  - id: repair-socket
    text: |
      Здравствуйте. Это Тимур Ахметов, дом 8, квартира сто двенадцать. На лоджии перестала
      работать розетка. Мы ею почти не пользуемся, так что совсем не к спеху. Удобнее всего
      будет двадцать первого апреля 2026 года. Мой номер 901 555 34 80.
    expect: {name: Тимур Ахметов, phone: "+79015553480", apartment: 112, category: electrical, urgency: low, visit_date: 2026-04-21}
  - id: repair-radiator
    text: |
      Заявка от 09.10.2026. Заявитель: Громова Нина, кв. 7, тел. +7 902 555-66-09.
      В спальне батарея еле тёплая, в остальных комнатах горячие.
      Мастера ждут 13.10.2026 в первой половине дня.
    expect: {name: Нина Громова, phone: "+79025556609", apartment: 7, category: heating, urgency: normal, visit_date: 2026-10-13}
  - id: repair-lift
    text: |
      Во втором подъезде кабина дёргается между пятым и шестым этажами, а двери закрываются
      с третьего раза. Началось это 2 февраля 2026 г. В диспетчерскую по номеру 8-495-555-00-00
      не дозвониться. Ответьте, пожалуйста, мне: Олег Вишняков из 63-й квартиры, 89035557412.
    expect: {name: Олег Вишняков, phone: "+79035557412", apartment: 63, category: elevator, urgency: normal, visit_date: null}
