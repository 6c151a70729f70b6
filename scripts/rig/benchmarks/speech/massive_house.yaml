# A model-written house with the rooms and devices that MASSIVE's home rows speak of.
# Aliases are brand names only: knowing common synonyms is the agent's job.
name: Дом
language: ru
floors:
  Первый этаж: [Гостиная, Кухня, Прихожая, Коридор, Холл, Зал, Офис, Гараж]
  Второй этаж: [Спальня, Ванная, Кабинет, Балкон]
  Улица: [Крыльцо, Веранда, Сад]
satellites: [Кабинет]
devices:
  light.study: {name: Люстра, room: Кабинет}
  light.living_room: {name: Свет в гостиной, room: Гостиная}
  light.kitchen: {name: Свет на кухне, room: Кухня}
  light.entrance: {name: Свет в прихожей, room: Прихожая}
  light.corridor: {name: Свет в коридоре, room: Коридор}
  light.lobby: {name: Свет в холле, room: Холл}
  light.hall: {name: Свет в зале, room: Зал}
  light.office: {name: Свет в офисе, room: Офис}
  light.garage: {name: Свет в гараже, room: Гараж}
  light.bedroom: {name: Свет в спальне, room: Спальня}
  light.bathroom: {name: Свет в ванной, room: Ванная}
  light.balcony: {name: Свет на балконе, room: Балкон}
  light.porch: {name: Свет на крыльце, room: Крыльцо}
  light.veranda: {name: Свет на веранде, room: Веранда}
  light.garden: {name: Свет в саду, room: Сад}
  light.desk_lamp: {name: Настольная лампа, room: Кабинет}
  light.sofa_lamp: {name: Лампа у дивана, room: Гостиная}
  light.bedside_lamp: {name: Прикроватная лампа, room: Спальня}

  switch.smart_socket: {name: Умная розетка, room: Кабинет, device_class: outlet, aliases: [Wemo]}
  switch.rice_cooker: {name: Розетка рисоварки, room: Кухня, device_class: outlet}
  switch.bathroom_socket: {name: Розетка в ванной, room: Ванная, device_class: outlet}
  switch.office_socket: {name: Розетка компьютера, room: Офис, device_class: outlet}
  switch.coffee_maker: {name: Кофеварка, room: Кухня}
  switch.kettle: {name: Чайник, room: Кухня}
  fan.bedroom: {name: Вентилятор, room: Спальня}

  media_player.speaker:
    {name: Колонка, room: Кабинет, device_class: speaker, values: {state: playing}}
  media_player.soundbar:
    {name: Саундбар, room: Гостиная, device_class: speaker, values: {state: playing}}
  media_player.tv: {name: Телевизор, room: Гостиная, device_class: tv, values: {state: playing}}
  vacuum.robot:
    name: Робот-пылесос
    room: Коридор
    aliases: [Roomba, Румба, iRobot]
    features: [state, start, stop, pause, return_home, clean_area]
