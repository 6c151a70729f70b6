# A model-written house. The gym has no air conditioner and the garage no heated floor, on purpose.
name: Усадьба
language: ru
floors:
  Подвал: [Котельная, Прачечная, Винный погреб, Спортзал, Кинозал]
  Первый этаж: [Прихожая, Гостиная, Кухня, Столовая, Зимний сад, Гостевой санузел, Комната бабушки]
  Второй этаж: [Спальня, Ванная, Комната Миши, Комната Маши, Кабинет]
  Третий этаж: [Гостевая спальня, Библиотека, Бильярдная]
  Баня: [Предбанник, Парная, Бассейн]
  Участок: [Двор, Гараж, Теплица, Беседка, Сад]
storeys:
  Подвал: {level: -1}
  Первый этаж: {level: 1}
  Второй этаж: {level: 2}
  Третий этаж: {level: 3}
  Баня: {level: 1}
  Участок: {level: 0}
aliases:
  Третий этаж: [Мансарда]
  Винный погреб: [Погреб]
satellites: [Кухня, Гостиная, Спальня, Кабинет, Кинозал, Предбанник]
devices:
  light.boiler_ceiling: {name: Свет в котельной, room: Котельная, features: [onoff]}
  switch.boiler_water_heater: {name: Бойлер, room: Котельная, values: {state: "on"}}
  switch.boiler_heating_pump: {name: Насос отопления, room: Котельная, values: {state: "on"}}
  switch.boiler_well_pump: {name: Насос скважины, room: Котельная, values: {state: "on"}}
  valve.boiler_water_main: {name: Главный кран воды, room: Котельная, device_class: water, values: {position: 100}}
  valve.boiler_gas: {name: Газовый клапан, room: Котельная, device_class: gas, values: {position: 100}}
  sensor.boiler_temperature: {name: Температура в котельной, room: Котельная, device_class: temperature, values: {state: 24.5, unit: "°C"}}
  sensor.boiler_supply: {name: Температура подачи, room: Котельная, device_class: temperature, values: {state: 54, unit: "°C"}}
  sensor.boiler_return: {name: Температура обратки, room: Котельная, device_class: temperature, values: {state: 42, unit: "°C"}}
  sensor.boiler_hot_water: {name: Температура воды в бойлере, room: Котельная, device_class: temperature, values: {state: 61, unit: "°C"}}
  sensor.boiler_heating_pressure: {name: Давление в отоплении, room: Котельная, device_class: pressure, values: {state: 1.6, unit: "bar"}}
  sensor.boiler_water_pressure: {name: Давление воды, room: Котельная, device_class: pressure, values: {state: 3.1, unit: "bar"}}
  sensor.boiler_gas_tank: {name: Остаток в газгольдере, room: Котельная, values: {state: 64, unit: "%"}}
  sensor.boiler_power: {name: Потребление дома, room: Котельная, device_class: power, values: {state: 4280, unit: "W"}}
  sensor.boiler_voltage: {name: Напряжение в сети, room: Котельная, device_class: voltage, values: {state: 227, unit: "V"}}
  binary_sensor.boiler_leak: {name: Протечка в котельной, room: Котельная, device_class: moisture}
  binary_sensor.boiler_smoke: {name: Дым в котельной, room: Котельная, device_class: smoke}
  binary_sensor.boiler_gas_leak: {name: Утечка газа, room: Котельная, device_class: gas}

  light.laundry_ceiling: {name: Потолочный свет, room: Прачечная}
  switch.laundry_washer: {name: Стиральная машина, room: Прачечная, device_class: outlet}
  switch.laundry_dryer: {name: Сушильная машина, room: Прачечная, device_class: outlet}
  switch.laundry_iron: {name: Розетка утюга, room: Прачечная, device_class: outlet}
  valve.laundry_water: {name: Вода в прачечной, room: Прачечная, device_class: water, values: {position: 100}}
  sensor.laundry_temperature: {name: Температура в прачечной, room: Прачечная, device_class: temperature, values: {state: 22.1, unit: "°C"}}
  sensor.laundry_humidity: {name: Влажность в прачечной, room: Прачечная, device_class: humidity, values: {state: 58, unit: "%"}}
  sensor.laundry_washer_left: {name: До конца стирки, room: Прачечная, device_class: duration, values: {state: 0, unit: "min"}}
  binary_sensor.laundry_leak: {name: Протечка в прачечной, room: Прачечная, device_class: moisture}

  light.cellar_ceiling: {name: Потолочный свет, room: Винный погреб}
  light.cellar_racks: {name: Подсветка стеллажей, room: Винный погреб}
  switch.cellar_freezer: {name: Морозильный ларь, room: Винный погреб, device_class: outlet, values: {state: "on"}}
  lock.cellar_door: {name: Дверь погреба, room: Винный погреб}
  sensor.cellar_temperature: {name: Температура в погребе, room: Винный погреб, device_class: temperature, values: {state: 12.4, unit: "°C"}}
  sensor.cellar_humidity: {name: Влажность в погребе, room: Винный погреб, device_class: humidity, values: {state: 68, unit: "%"}}
  sensor.cellar_freezer_temperature: {name: Температура в ларе, room: Винный погреб, device_class: temperature, values: {state: -19, unit: "°C"}}
  sensor.cellar_lock_battery: {name: Батарейка замка погреба, room: Винный погреб, device_class: battery, values: {state: 76, unit: "%"}}
  binary_sensor.cellar_motion: {name: Движение в погребе, room: Винный погреб, device_class: motion}

  light.gym_ceiling: {name: Потолочный свет, room: Спортзал}
  light.gym_mirror: {name: Подсветка зеркала, room: Спортзал}
  switch.gym_treadmill: {name: Беговая дорожка, room: Спортзал, device_class: outlet}
  fan.gym_fan: {name: Вентилятор, room: Спортзал}
  media_player.gym_speaker: {name: Колонка в спортзале, room: Спортзал, device_class: speaker}
  sensor.gym_temperature: {name: Температура в спортзале, room: Спортзал, device_class: temperature, values: {state: 19.6, unit: "°C"}}
  sensor.gym_co2: {name: Углекислый газ в спортзале, room: Спортзал, device_class: carbon_dioxide, values: {state: 560, unit: "ppm"}}
  binary_sensor.gym_motion: {name: Движение в спортзале, room: Спортзал, device_class: motion}

  light.cinema_spots: {name: Споты, room: Кинозал}
  light.cinema_stars: {name: Звёздное небо, room: Кинозал}
  light.cinema_steps: {name: Подсветка ступеней, room: Кинозал}
  light.cinema_sconce: {name: Бра, room: Кинозал}
  switch.cinema_popcorn: {name: Аппарат для попкорна, room: Кинозал, device_class: outlet}
  climate.cinema_ac: {name: Кондиционер, room: Кинозал, values: {mode: cool, temperature: 23, room_temperature: 21.3}}
  fan.cinema_supply: {name: Приточка, room: Кинозал}
  media_player.cinema_projector: {name: Проектор, room: Кинозал, device_class: tv}
  sensor.cinema_temperature: {name: Температура в кинозале, room: Кинозал, device_class: temperature, values: {state: 21.3, unit: "°C"}}
  sensor.cinema_co2: {name: Углекислый газ в кинозале, room: Кинозал, device_class: carbon_dioxide, values: {state: 640, unit: "ppm"}}
  binary_sensor.cinema_motion: {name: Движение в кинозале, room: Кинозал, device_class: motion}

  light.hall_chandelier: {name: Люстра, room: Прихожая}
  light.hall_sconce: {name: Бра, room: Прихожая}
  light.hall_stairs: {name: Подсветка лестницы, room: Прихожая}
  switch.hall_shoe_dryer: {name: Сушилка для обуви, room: Прихожая, device_class: outlet}
  climate.hall_floor: {name: Тёплый пол, room: Прихожая, values: {state: "on", mode: heat, temperature: 24, room_temperature: 20.4}}
  lock.hall_door: {name: Входная дверь, room: Прихожая}
  sensor.hall_temperature: {name: Температура в прихожей, room: Прихожая, device_class: temperature, values: {state: 20.4, unit: "°C"}}
  sensor.hall_lock_battery: {name: Батарейка замка входной двери, room: Прихожая, device_class: battery, values: {state: 81, unit: "%"}}
  binary_sensor.hall_motion: {name: Движение в прихожей, room: Прихожая, device_class: motion}

  light.living_chandelier: {name: Люстра, room: Гостиная}
  light.living_sofa_lamp: {name: Торшер у дивана, room: Гостиная}
  light.living_window_lamp: {name: Торшер у окна, room: Гостиная}
  light.living_pictures: {name: Подсветка картин, room: Гостиная}
  switch.living_fireplace: {name: Электрокамин, room: Гостиная}
  climate.living_ac: {name: Кондиционер, room: Гостиная, values: {mode: cool, temperature: 23, room_temperature: 22.7}}
  cover.living_curtains: {name: Шторы, room: Гостиная, device_class: curtain, values: {position: 100}}
  cover.living_tulle: {name: Тюль, room: Гостиная, device_class: curtain}
  media_player.living_tv: {name: Телевизор, room: Гостиная, device_class: tv}
  media_player.living_speaker: {name: Колонка в гостиной, room: Гостиная, device_class: speaker}
  vacuum.living_robot: {name: Пылесос первого этажа, room: Гостиная}
  sensor.living_temperature: {name: Температура в гостиной, room: Гостиная, device_class: temperature, values: {state: 22.7, unit: "°C"}}
  sensor.living_humidity: {name: Влажность в гостиной, room: Гостиная, device_class: humidity, values: {state: 44, unit: "%"}}
  sensor.living_co2: {name: Углекислый газ в гостиной, room: Гостиная, device_class: carbon_dioxide, values: {state: 590, unit: "ppm"}}
  binary_sensor.living_motion: {name: Движение в гостиной, room: Гостиная, device_class: motion}
  binary_sensor.living_smoke: {name: Дым в гостиной, room: Гостиная, device_class: smoke}
  binary_sensor.living_window: {name: Окно в гостиной, room: Гостиная, device_class: window}

  light.kitchen_spots: {name: Споты, room: Кухня}
  light.kitchen_island: {name: Свет над островом, room: Кухня}
  light.kitchen_worktop: {name: Подсветка столешницы, room: Кухня}
  switch.kitchen_kettle: {name: Чайник, room: Кухня, device_class: outlet}
  switch.kitchen_coffee: {name: Кофемашина, room: Кухня, device_class: outlet}
  switch.kitchen_fridge: {name: Холодильник, room: Кухня, device_class: outlet, values: {state: "on"}}
  switch.kitchen_dishwasher: {name: Посудомойка, room: Кухня, device_class: outlet}
  climate.kitchen_floor: {name: Тёплый пол, room: Кухня, values: {state: "on", mode: heat, temperature: 24, room_temperature: 23.4}}
  fan.kitchen_exhaust: {name: Вытяжка, room: Кухня}
  cover.kitchen_shade: {name: Римская штора, room: Кухня, device_class: shade, values: {position: 100}}
  media_player.kitchen_speaker: {name: Колонка на кухне, room: Кухня, device_class: speaker}
  sensor.kitchen_temperature: {name: Температура на кухне, room: Кухня, device_class: temperature, values: {state: 23.4, unit: "°C"}}
  binary_sensor.kitchen_motion: {name: Движение на кухне, room: Кухня, device_class: motion}
  binary_sensor.kitchen_leak: {name: Протечка на кухне, room: Кухня, device_class: moisture}
  binary_sensor.kitchen_smoke: {name: Дым на кухне, room: Кухня, device_class: smoke}
  binary_sensor.kitchen_window: {name: Окно на кухне, room: Кухня, device_class: window}

  light.dining_chandelier: {name: Люстра, room: Столовая}
  light.dining_sconce: {name: Бра, room: Столовая}
  light.dining_sideboard: {name: Подсветка буфета, room: Столовая}
  cover.dining_curtains: {name: Шторы, room: Столовая, device_class: curtain, values: {position: 100}}
  lock.dining_terrace_door: {name: Дверь на террасу, room: Столовая}
  sensor.dining_temperature: {name: Температура в столовой, room: Столовая, device_class: temperature, values: {state: 22.2, unit: "°C"}}
  binary_sensor.dining_motion: {name: Движение в столовой, room: Столовая, device_class: motion}
  binary_sensor.dining_window: {name: Окно в столовой, room: Столовая, device_class: window}

  light.conservatory_ceiling: {name: Потолочный свет, room: Зимний сад}
  light.conservatory_grow: {name: Фитолампа, room: Зимний сад, features: [onoff]}
  light.conservatory_garland: {name: Гирлянда, room: Зимний сад}
  switch.conservatory_fountain: {name: Фонтанчик, room: Зимний сад}
  humidifier.conservatory_humidifier: {name: Увлажнитель, room: Зимний сад}
  cover.conservatory_awning: {name: Маркиза, room: Зимний сад, device_class: awning}
  valve.conservatory_watering: {name: Полив зимнего сада, room: Зимний сад, device_class: water}
  sensor.conservatory_temperature: {name: Температура в зимнем саду, room: Зимний сад, device_class: temperature, values: {state: 24.1, unit: "°C"}}
  sensor.conservatory_humidity: {name: Влажность в зимнем саду, room: Зимний сад, device_class: humidity, values: {state: 72, unit: "%"}}
  binary_sensor.conservatory_leak: {name: Протечка в зимнем саду, room: Зимний сад, device_class: moisture}

  light.wc_ceiling: {name: Потолочный свет, room: Гостевой санузел}
  light.wc_mirror: {name: Подсветка зеркала, room: Гостевой санузел}
  climate.wc_floor: {name: Тёплый пол, room: Гостевой санузел, values: {state: "on", mode: heat, temperature: 24, room_temperature: 22.9}}
  fan.wc_exhaust: {name: Вытяжка, room: Гостевой санузел}
  sensor.wc_temperature: {name: Температура в гостевом санузле, room: Гостевой санузел, device_class: temperature, values: {state: 22.9, unit: "°C"}}
  binary_sensor.wc_leak: {name: Протечка в гостевом санузле, room: Гостевой санузел, device_class: moisture}

  light.granny_chandelier: {name: Люстра, room: Комната бабушки}
  light.granny_floor_lamp: {name: Торшер, room: Комната бабушки}
  light.granny_night: {name: Ночник, room: Комната бабушки}
  climate.granny_radiator: {name: Батарея, room: Комната бабушки, values: {state: "on", mode: heat, temperature: 21, room_temperature: 21.2}}
  cover.granny_curtains: {name: Шторы, room: Комната бабушки, device_class: curtain, values: {position: 100}}
  media_player.granny_tv: {name: Телевизор, room: Комната бабушки, device_class: tv}
  sensor.granny_temperature: {name: Температура у бабушки, room: Комната бабушки, device_class: temperature, values: {state: 21.2, unit: "°C"}}
  sensor.granny_humidity: {name: Влажность у бабушки, room: Комната бабушки, device_class: humidity, values: {state: 41, unit: "%"}}
  binary_sensor.granny_window: {name: Окно у бабушки, room: Комната бабушки, device_class: window}

  light.bedroom_chandelier: {name: Люстра, room: Спальня}
  light.bedroom_sconce_oleg: {name: Бра Олега, room: Спальня}
  light.bedroom_sconce_olga: {name: Бра Ольги, room: Спальня}
  light.bedroom_bed: {name: Подсветка кровати, room: Спальня}
  climate.bedroom_ac: {name: Кондиционер, room: Спальня, values: {mode: cool, temperature: 23, room_temperature: 21.6}}
  climate.bedroom_radiator: {name: Батарея, room: Спальня, values: {state: "on", mode: heat, temperature: 21, room_temperature: 21.6}}
  humidifier.bedroom_humidifier: {name: Увлажнитель, room: Спальня}
  cover.bedroom_curtains: {name: Шторы, room: Спальня, device_class: curtain, values: {position: 100}}
  cover.bedroom_tulle: {name: Тюль, room: Спальня, device_class: curtain}
  media_player.bedroom_tv: {name: Телевизор, room: Спальня, device_class: tv}
  vacuum.bedroom_robot: {name: Пылесос второго этажа, room: Спальня}
  sensor.bedroom_temperature: {name: Температура в спальне, room: Спальня, device_class: temperature, values: {state: 21.6, unit: "°C"}}
  sensor.bedroom_humidity: {name: Влажность в спальне, room: Спальня, device_class: humidity, values: {state: 46, unit: "%"}}
  sensor.bedroom_co2: {name: Углекислый газ в спальне, room: Спальня, device_class: carbon_dioxide, values: {state: 710, unit: "ppm"}}
  binary_sensor.bedroom_smoke: {name: Дым в спальне, room: Спальня, device_class: smoke}
  binary_sensor.bedroom_window: {name: Окно в спальне, room: Спальня, device_class: window}

  light.bathroom_spots: {name: Споты, room: Ванная}
  light.bathroom_mirror: {name: Подсветка зеркала, room: Ванная}
  switch.bathroom_towel_rail: {name: Полотенцесушитель, room: Ванная}
  climate.bathroom_floor: {name: Тёплый пол, room: Ванная, values: {state: "on", mode: heat, temperature: 26, room_temperature: 24.8}}
  fan.bathroom_exhaust: {name: Вытяжка, room: Ванная}
  sensor.bathroom_temperature: {name: Температура в ванной, room: Ванная, device_class: temperature, values: {state: 24.8, unit: "°C"}}
  sensor.bathroom_humidity: {name: Влажность в ванной, room: Ванная, device_class: humidity, values: {state: 63, unit: "%"}}
  binary_sensor.bathroom_leak: {name: Протечка в ванной, room: Ванная, device_class: moisture}

  light.misha_chandelier: {name: Люстра, room: Комната Миши}
  light.misha_desk: {name: Настольная лампа, room: Комната Миши}
  light.misha_night: {name: Ночник, room: Комната Миши}
  light.misha_aquarium: {name: Подсветка аквариума, room: Комната Миши}
  switch.misha_console: {name: Игровая приставка, room: Комната Миши, device_class: outlet}
  switch.misha_air_pump: {name: Компрессор аквариума, room: Комната Миши, device_class: outlet, values: {state: "on"}}
  climate.misha_radiator: {name: Батарея, room: Комната Миши, values: {state: "on", mode: heat, temperature: 22, room_temperature: 22.3}}
  cover.misha_curtains: {name: Шторы, room: Комната Миши, device_class: curtain, values: {position: 100}}
  media_player.misha_speaker: {name: Колонка Миши, room: Комната Миши, device_class: speaker}
  sensor.misha_temperature: {name: Температура у Миши, room: Комната Миши, device_class: temperature, values: {state: 22.3, unit: "°C"}}
  sensor.misha_humidity: {name: Влажность у Миши, room: Комната Миши, device_class: humidity, values: {state: 48, unit: "%"}}
  binary_sensor.misha_window: {name: Окно у Миши, room: Комната Миши, device_class: window}

  light.masha_chandelier: {name: Люстра, room: Комната Маши}
  light.masha_desk: {name: Настольная лампа, room: Комната Маши}
  light.masha_night: {name: Ночник, room: Комната Маши}
  light.masha_garland: {name: Гирлянда, room: Комната Маши}
  climate.masha_radiator: {name: Батарея, room: Комната Маши, values: {state: "on", mode: heat, temperature: 22, room_temperature: 21.9}}
  humidifier.masha_humidifier: {name: Увлажнитель, room: Комната Маши}
  cover.masha_curtains: {name: Шторы, room: Комната Маши, device_class: curtain, values: {position: 100}}
  media_player.masha_speaker: {name: Колонка Маши, room: Комната Маши, device_class: speaker}
  sensor.masha_temperature: {name: Температура у Маши, room: Комната Маши, device_class: temperature, values: {state: 21.9, unit: "°C"}}
  sensor.masha_humidity: {name: Влажность у Маши, room: Комната Маши, device_class: humidity, values: {state: 39, unit: "%"}}
  binary_sensor.masha_window: {name: Окно у Маши, room: Комната Маши, device_class: window}

  light.study_ceiling: {name: Потолочный свет, room: Кабинет}
  light.study_desk: {name: Настольная лампа, room: Кабинет}
  light.study_floor_lamp: {name: Торшер, room: Кабинет}
  switch.study_router: {name: Роутер, room: Кабинет, device_class: outlet, values: {state: "on"}}
  switch.study_printer: {name: Принтер, room: Кабинет, device_class: outlet}
  climate.study_ac: {name: Кондиционер, room: Кабинет, values: {mode: cool, temperature: 23, room_temperature: 23.1}}
  cover.study_blinds: {name: Жалюзи, room: Кабинет, device_class: blind, values: {position: 100}}
  sensor.study_temperature: {name: Температура в кабинете, room: Кабинет, device_class: temperature, values: {state: 23.1, unit: "°C"}}
  sensor.study_co2: {name: Углекислый газ в кабинете, room: Кабинет, device_class: carbon_dioxide, values: {state: 820, unit: "ppm"}}
  binary_sensor.study_window: {name: Окно в кабинете, room: Кабинет, device_class: window}

  light.guest_chandelier: {name: Люстра, room: Гостевая спальня}
  light.guest_sconce: {name: Бра, room: Гостевая спальня}
  light.guest_night: {name: Ночник, room: Гостевая спальня}
  climate.guest_radiator: {name: Батарея, room: Гостевая спальня, values: {state: "on", mode: heat, temperature: 17, room_temperature: 17.5}}
  cover.guest_skylight: {name: Мансардное окно, room: Гостевая спальня, device_class: window}
  sensor.guest_temperature: {name: Температура в гостевой спальне, room: Гостевая спальня, device_class: temperature, values: {state: 17.5, unit: "°C"}}

  light.library_chandelier: {name: Люстра, room: Библиотека}
  light.library_armchair: {name: Лампа у кресла, room: Библиотека}
  light.library_shelves: {name: Подсветка полок, room: Библиотека}
  light.library_desk: {name: Настольная лампа, room: Библиотека}
  climate.library_radiator: {name: Батарея, room: Библиотека, values: {state: "on", mode: heat, temperature: 20, room_temperature: 20.2}}
  cover.library_skylight: {name: Мансардное окно, room: Библиотека, device_class: window}
  media_player.library_turntable: {name: Проигрыватель, room: Библиотека, device_class: receiver}
  sensor.library_temperature: {name: Температура в библиотеке, room: Библиотека, device_class: temperature, values: {state: 20.2, unit: "°C"}}
  sensor.library_humidity: {name: Влажность в библиотеке, room: Библиотека, device_class: humidity, values: {state: 43, unit: "%"}}
  binary_sensor.library_motion: {name: Движение в библиотеке, room: Библиотека, device_class: motion}
  binary_sensor.library_smoke: {name: Дым в библиотеке, room: Библиотека, device_class: smoke}

  light.billiard_table: {name: Лампа над столом, room: Бильярдная}
  light.billiard_bar: {name: Подсветка бара, room: Бильярдная}
  light.billiard_sconce: {name: Бра, room: Бильярдная}
  climate.billiard_ac: {name: Кондиционер, room: Бильярдная, values: {mode: cool, temperature: 23, room_temperature: 20.8}}
  cover.billiard_blinds: {name: Жалюзи, room: Бильярдная, device_class: blind, values: {position: 100}}
  media_player.billiard_tv: {name: Телевизор, room: Бильярдная, device_class: tv}
  sensor.billiard_temperature: {name: Температура в бильярдной, room: Бильярдная, device_class: temperature, values: {state: 20.8, unit: "°C"}}
  binary_sensor.billiard_motion: {name: Движение в бильярдной, room: Бильярдная, device_class: motion}
  binary_sensor.billiard_window: {name: Окно в бильярдной, room: Бильярдная, device_class: window}

  light.lounge_shade: {name: Абажур, room: Предбанник}
  light.lounge_sconce: {name: Бра, room: Предбанник}
  switch.lounge_samovar: {name: Самовар, room: Предбанник, device_class: outlet}
  climate.lounge_floor: {name: Тёплый пол, room: Предбанник, values: {mode: heat, temperature: 24, room_temperature: 19.4}}
  lock.lounge_door: {name: Дверь бани, room: Предбанник}
  media_player.lounge_speaker: {name: Колонка в предбаннике, room: Предбанник, device_class: speaker}
  sensor.lounge_temperature: {name: Температура в предбаннике, room: Предбанник, device_class: temperature, values: {state: 19.4, unit: "°C"}}
  sensor.lounge_lock_battery: {name: Батарейка замка бани, room: Предбанник, device_class: battery, values: {state: 92, unit: "%"}}
  binary_sensor.lounge_motion: {name: Движение в предбаннике, room: Предбанник, device_class: motion}
  binary_sensor.lounge_leak: {name: Протечка в предбаннике, room: Предбанник, device_class: moisture}
  binary_sensor.lounge_smoke: {name: Дым в предбаннике, room: Предбанник, device_class: smoke}
  binary_sensor.lounge_window: {name: Окно в предбаннике, room: Предбанник, device_class: window}

  light.steam_lamp: {name: Светильник в парной, room: Парная}
  light.steam_salt_wall: {name: Соляная стена, room: Парная}
  climate.steam_stove: {name: Электрокаменка, room: Парная, values: {mode: heat, temperature: 70, room_temperature: 23, min_temp: 40, max_temp: 115}}
  fan.steam_exhaust: {name: Вытяжка, room: Парная}
  sensor.steam_temperature: {name: Температура в парной, room: Парная, device_class: temperature, values: {state: 23, unit: "°C"}}
  sensor.steam_humidity: {name: Влажность в парной, room: Парная, device_class: humidity, values: {state: 24, unit: "%"}}

  light.pool_ceiling: {name: Потолочный свет, room: Бассейн}
  light.pool_underwater: {name: Подводная подсветка, room: Бассейн}
  light.pool_sconce: {name: Бра, room: Бассейн}
  switch.pool_filter: {name: Фильтр бассейна, room: Бассейн, values: {state: "on"}}
  switch.pool_current: {name: Противоток, room: Бассейн}
  climate.pool_heater: {name: Подогрев бассейна, room: Бассейн, values: {state: "on", mode: heat, temperature: 26, room_temperature: 25.8}}
  valve.pool_drain: {name: Слив бассейна, room: Бассейн, device_class: water}
  valve.pool_refill: {name: Долив бассейна, room: Бассейн, device_class: water}
  sensor.pool_temperature: {name: Температура воздуха в бассейне, room: Бассейн, device_class: temperature, values: {state: 27.2, unit: "°C"}}
  sensor.pool_humidity: {name: Влажность в бассейне, room: Бассейн, device_class: humidity, values: {state: 66, unit: "%"}}
  sensor.pool_water_temperature: {name: Температура воды в бассейне, room: Бассейн, device_class: temperature, values: {state: 25.8, unit: "°C"}}
  sensor.pool_ph: {name: Кислотность воды в бассейне, room: Бассейн, device_class: ph, values: {state: 7.3}}
  binary_sensor.pool_motion: {name: Движение в бассейне, room: Бассейн, device_class: motion}

  light.yard_porch: {name: Фонарь на крыльце, room: Двор}
  light.yard_gate: {name: Фонари у ворот, room: Двор}
  light.yard_facade: {name: Подсветка фасада, room: Двор}
  light.yard_floodlight: {name: Прожектор, room: Двор, features: [onoff]}
  switch.yard_steps_heating: {name: Обогрев ступеней, room: Двор}
  switch.yard_gutter_heating: {name: Обогрев водостоков, room: Двор}
  cover.yard_gate: {name: Въездные ворота, room: Двор, device_class: gate}
  lock.yard_wicket: {name: Калитка, room: Двор}
  sensor.yard_temperature: {name: Температура на улице, room: Двор, device_class: temperature, values: {state: 14.2, unit: "°C"}}
  sensor.yard_wind: {name: Скорость ветра, room: Двор, device_class: wind_speed, values: {state: 3, unit: "m/s"}}
  sensor.yard_pressure: {name: Атмосферное давление, room: Двор, device_class: atmospheric_pressure, values: {state: 748, unit: "mmHg"}}
  sensor.yard_septic: {name: Заполнение септика, room: Двор, values: {state: 57, unit: "%"}}
  sensor.yard_lock_battery: {name: Батарейка замка калитки, room: Двор, device_class: battery, values: {state: 67, unit: "%"}}
  binary_sensor.yard_motion: {name: Движение во дворе, room: Двор, device_class: motion}
  binary_sensor.yard_rain: {name: Дождь, room: Двор, device_class: moisture}
  binary_sensor.yard_mailbox: {name: Почтовый ящик, room: Двор, device_class: opening}

  light.garage_ceiling: {name: Потолочный свет, room: Гараж}
  light.garage_workbench: {name: Лампа над верстаком, room: Гараж}
  switch.garage_charger: {name: Зарядка машины, room: Гараж}
  switch.garage_compressor: {name: Компрессор, room: Гараж, device_class: outlet}
  climate.garage_convector: {name: Конвектор, room: Гараж, values: {state: "on", mode: heat, temperature: 12, room_temperature: 13.8}}
  fan.garage_exhaust: {name: Вытяжка, room: Гараж}
  cover.garage_door: {name: Гаражные ворота, room: Гараж, device_class: garage}
  sensor.garage_temperature: {name: Температура в гараже, room: Гараж, device_class: temperature, values: {state: 13.8, unit: "°C"}}
  sensor.garage_car_battery: {name: Заряд машины, room: Гараж, device_class: battery, values: {state: 73, unit: "%"}}
  binary_sensor.garage_motion: {name: Движение в гараже, room: Гараж, device_class: motion}
  binary_sensor.garage_smoke: {name: Дым в гараже, room: Гараж, device_class: smoke}

  light.greenhouse_grow: {name: Фитолампа, room: Теплица, features: [onoff]}
  climate.greenhouse_heater: {name: Обогреватель теплицы, room: Теплица, values: {mode: heat, temperature: 16, room_temperature: 24.3}}
  cover.greenhouse_vent: {name: Форточка теплицы, room: Теплица, device_class: window}
  valve.greenhouse_drip: {name: Капельный полив, room: Теплица, device_class: water}
  sensor.greenhouse_temperature: {name: Температура в теплице, room: Теплица, device_class: temperature, values: {state: 24.3, unit: "°C"}}
  sensor.greenhouse_humidity: {name: Влажность воздуха в теплице, room: Теплица, device_class: humidity, values: {state: 77, unit: "%"}}
  sensor.greenhouse_soil: {name: Влажность почвы в теплице, room: Теплица, device_class: moisture, values: {state: 52, unit: "%"}}
  sensor.greenhouse_soil_temperature: {name: Температура почвы в теплице, room: Теплица, device_class: temperature, values: {state: 18.1, unit: "°C"}}

  light.gazebo_lantern: {name: Фонарь в беседке, room: Беседка}
  light.gazebo_garland: {name: Гирлянда, room: Беседка}
  switch.gazebo_heater: {name: Уличный обогреватель, room: Беседка}
  switch.gazebo_mosquito: {name: Ловушка для комаров, room: Беседка}
  media_player.gazebo_speaker: {name: Колонка в беседке, room: Беседка, device_class: speaker}
  binary_sensor.gazebo_motion: {name: Движение в беседке, room: Беседка, device_class: motion}

  light.garden_paths: {name: Фонари вдоль дорожек, room: Сад}
  light.garden_pond: {name: Подсветка пруда, room: Сад}
  light.garden_apple_trees: {name: Подсветка яблонь, room: Сад}
  switch.garden_fountain: {name: Фонтан, room: Сад}
  valve.garden_lawn: {name: Полив газона, room: Сад, device_class: water}
  valve.garden_flowers: {name: Полив клумб, room: Сад, device_class: water}
  sensor.garden_pond_temperature: {name: Температура воды в пруду, room: Сад, device_class: temperature, values: {state: 11.1, unit: "°C"}}
  sensor.garden_soil: {name: Влажность почвы на газоне, room: Сад, device_class: moisture, values: {state: 34, unit: "%"}}
  binary_sensor.garden_motion: {name: Движение в саду, room: Сад, device_class: motion}

  todo.groceries: {name: Список продуктов, values: {items: [Творог, Лимоны, Квас]}}
  todo.hardware: {name: Список хозтоваров, values: {items: [Лампочки, Уголь, Перчатки]}}
  scene.cinema: {name: Киносеанс, room: Кинозал}
  scene.dinner: {name: Званый ужин, room: Столовая}
  script.call_to_table: {name: Позвать всех к столу, values: {description: Объявляет через все колонки приглашение к столу}}
  script.pool_backwash: {name: Промывка фильтра бассейна, values: {description: Запускает обратную промывку фильтра}}
