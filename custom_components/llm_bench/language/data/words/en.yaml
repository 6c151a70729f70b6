# Model-written. See ru.yaml.
base_form: order
endings:
  - {form: finite, plural: true, rewrite: s> ies>y ches>ch shes>sh xes>x}
  - {form: past, rewrite: ed> ed>e pped>p mmed>m}
  - {form: own, rewrite: ing> ing>e pping>p mming>m tting>t}

verbs:
  switch_on: start, begin, activate, enable, play, run, launch, fire up, light up, press, illuminate
  switch_off: deactivate, disable, kill, cut, extinguish, put out, shut down
  open: open, water, irrigate
  close: close, shut
  lock: lock, secure
  unlock: unlock, let in
  raise: raise, lift
  lower: lower, drop
  more: increase, brighten, boost, extend
  less: decrease, reduce, dim, darken, shorten
  stop: stop, halt, end, finish
  pause: pause
  resume: resume, unpause, continue
  next: skip
  mute: mute, silence
  unmute: unmute
  clean: clean, vacuum, hoover, mop, mow
  return: return, dock
  add: add, write
  remove: remove, delete, cancel, clear, take
  complete: complete, check off, cross off, tick off, mark
  set: set, brew, boil, heat, warm, cool
  any: make, change, adjust, toggle, put, touch, send, give, draw, move, restart

particles: {switch_on: "on", switch_off: "off, out", raise: up, lower: down}

modifiers:
  more: brighter, louder, higher, more, faster, warmer
  less: dimmer, darker, quieter, softer, less, slower, cooler, colder, minimum, min level
  pause: on pause
  next: next
  previous: previous, last track, last song, go back, skip back
  return: to base, to the base, to its base, to the dock, to its dock, back home

kinds:
  light: light, lighting
  lamp: lamp, bulb
  chandelier: chandelier
  floor_lamp: floor lamp
  desk_lamp: desk lamp, table lamp
  sconce: sconce
  night_light: nightlight, night light
  backlight: backlight, strip
  spot: spotlight, floodlight, lantern
  garland: garland, christmas tree
  outlet: outlet, socket, plug, switch, relay
  fan: fan, ventilation
  hood: hood, extractor
  climate: thermostat, climate, hvac
  air_conditioner: air conditioner, air conditioning, aircon, ac, a c, cooling
  heater: heater, radiator, furnace, fireplace
  heating: heating, heat
  warm_floor: floor heating, underfloor heating, heated floor
  boiler: boiler, water heater
  humidifier: humidifier
  dehumidifier: dehumidifier
  purifier: purifier
  curtain: curtain, drape
  blind: blind, shade, shutter
  awning: awning
  window: window, skylight
  gate: gate, garage door, barrier
  door: door
  front_door: front door
  lock: lock, deadbolt, latch
  valve: valve, tap, faucet
  water: water
  gas: gas
  irrigation: irrigation, sprinkler
  player: music, player, radio, media
  tv: tv, television, telly
  speaker: speaker, stereo, soundbar
  projector: projector
  vacuum: vacuum, hoover, robot, cleaner, cleaning, roomba
  mower: mower, lawnmower
  list: list, todo, to do list
  timer: timer, countdown
  kettle: kettle
  coffee_maker: coffee, coffee maker, coffee machine, espresso
  fridge: fridge, refrigerator, freezer
  network: router, server, wifi, modem
  pump: pump
  washer: washer, washing machine
  dishwasher: dishwasher
  oven: oven, stove, microwave, toaster
  iron: iron
  computer: computer, pc, laptop
  towel_rail: towel rail, towel warmer
  camera: camera
  alarm: alarm, siren, doorbell
  console: console, playstation, xbox

aspects:
  light: brightness, color, colour, color temperature, brighter, dimmer, darker, dim, brighten
  player: volume, sound, louder, quieter, track, song, playback, pause, unpause, mute, unmute, movie
  fan: quieter, speed, faster, slower
  climate: temperature, warmer, cooler, colder
  boiler: temperature
  vacuum: vacuum, hoover, clean, to base, to the base, to the dock
  lock: lock, unlock
  irrigation: water, irrigate
  gate: garage

rooms:
  kitchen: kitchen, kitchenette
  living_room: living room, lounge, sitting room, family room
  dining_room: dining room
  bedroom: bedroom
  nursery: nursery, kids room, playroom
  bathroom: bathroom, washroom
  toilet: toilet, restroom, bathroom
  hall: hall, hallway, corridor, entry, entrance, entryway, foyer
  study: study, office, den
  guest_room: guest room
  balcony: balcony
  terrace: terrace, patio, deck, veranda
  porch: porch
  yard: yard, backyard, garden, lawn
  garage: garage
  basement: basement, cellar
  attic: attic, loft
  pantry: pantry
  wardrobe: closet, wardrobe
  laundry: laundry, utility room
  stairs: stairs, staircase
  workshop: workshop, shed
  sauna: sauna
  greenhouse: greenhouse

likely_rooms:
  hall: front door
  garage: garage door
  outdoors: outside, outdoors

colours:
  {red: red, orange: orange, yellow: yellow, green: green, blue: blue, purple: purple, pink: pink,
   white: white, "2700": warm white, "4000": neutral white, "6500": "cool white, cold white, daylight"}

units:
  percent: percent, per cent
  degrees: degree, celsius, fahrenheit, c, f
  kelvin: kelvin, k
  times: times, twice
  seconds: seconds, sec
  minutes: minute, min, a minute, half a minute
  hours: hour, an hour, half an hour, half hour, quarter of an hour

numbers:
  {0: zero, 0.25: quarter of an hour, 0.5: "half an hour, half hour, half a minute", 1: one,
   2: "two, twice, couple of", 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten,
   11: eleven, 12: twelve, 13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen, 17: seventeen,
   18: eighteen, 19: nineteen, 20: twenty, 30: thirty, 40: forty, 50: fifty, 60: sixty, 70: seventy,
   80: eighty, 90: ninety, 100: hundred, 1000: thousand}
ordinals: {1: first, 2: second, 3: third, 4: fourth, 5: fifth}
levels:
  25: quarter
  50: half, halfway
  100: max, maximum, full
number_words: {and: and, and_a_half: and a half, point: point, minus: minus}

marks:
  filler: >-
    please, its, you, me, us, i, we, now, right now, right away, just, also,
    too, again, back, quickly, bit, little, slightly, some, hey, mode, scene, script, device, level,
    room, number, only, if you can, if possible, dont forget, when you can, thanks to, be, ok, okay,
    smart, way, kindly, real quick, so, very, go ahead
  preposition: in, on, at, to, of, for, by, from, with, near, over, under, into, onto, around
  article: the, a, an, my, our, your
  inside: in
  up_to: to
  by: by
  sound: sound
  routine: scene, script, mode, routine
  break: and, then, and then, plus, as well as, after that, or
  contrast: but
  correction: >-
    no, wait, i mean, sorry, actually, rather, oops, scratch that, never mind, nevermind, wait for
  except: except, apart from, other than, besides, excluding, all but, everything but, instead of
  negation: not, dont, do not, never, no need, wont, shouldnt, mustnt, didnt, isnt, cant
  leave: leave, keep
  polite: >-
    can you, could you, would you, will you, can we, could we, can i, could i, may i, want, need,
    id like, would like, time to, forgot, how about, why dont you, wish
  let: lets, let, would you mind, do you mind, how about, make sure, ensure
  question: whether, why, how many, how much, how do, how to, tell me, explain, check if, wonder, do you know
  question_start: >-
    is, are, was, were, did, do, does, has, have, had, should, shall, what, whats, which, who, whos,
    where, wheres, when, how, hows, check, am
  story: >-
    yesterday, last night, last week, earlier, ago, used to, remember, said, says, told, was, were,
    bought, saw, got, went, left, broke, dreamt, phrase
  quoting: said, says, say, wrote, shouted, phrase, translate
  subject: i, he, she, they, we, is, are, was, were, been, usually, always, often, still, its
  background: because, so that, since, otherwise, before, while, until
  condition: if, unless, in case
  when: when, once, as soon as, after
  later: >-
    tomorrow, later, tonight, in the morning, in the evening, this evening, at noon, at midnight,
    at sunset, at sunrise, remind, every day, every morning, every night
  after: in, after, wait, wait for
  at: at
  day_part: am, pm, a m, p m, oclock
  talk: >-
    hello, hi, thanks, thank you, bye, goodbye, great, nice, awesome, cool, how are you, nothing,
    joke, story, weather, love, like, good job, well done
  wish: >-
    cold, hot, dark, bright, stuffy, loud, noisy, quiet, chilly, freezing, warmer, cooler, colder,
    dirty, dusty, see, hear, sleep, bed, good night, goodnight, good morning, leaving, annoying, glare
  all: all, every, both, everything, each, all but, everything but
  everywhere: everywhere, whole house, entire house, in the house, all rooms, every room, the apartment, whole home
  here: here, this room
  pronoun: it, them, that, this, those, there, one
  "yes": yes, yeah, yep, sure, confirm, correct, do it, go ahead
  "no": no, nope, dont, cancel, never mind
  floor: floor, storey
  upstairs: upstairs
  downstairs: downstairs
  particle_verb: turn, switch, shut, power, flip, crank, roll, pull, bring
  done: done, all set, is now, are now, is set, has been, have been, i set, ive set, have set, ive put
  promise: will, ill, going to, let me, have, am
  able: can, could
  asking: specify, clarify, confirm, provide, let me know, which
  unable: no, sorry, unable, cannot, couldnt, unfortunately, unavailable
  address: can you, could you, would you, will you, lets
  please: please, would
  need: need, want
  home: house, home
  again: again
  changed: now
  errand: call, order, wake, remind, pay, book, send, sent, schedule, create
  speaker: i, ive, im, ill, we

traits:
  courtesy: >-
    please, you, me, us, i, and, now, right now, right away, just, also, too, again, quickly, hey,
    level, number, if you can, if possible, ok, okay, smart, kindly, the, can you, could you, would
    you, will you, thanks, thank you
  link: then, and then, after that
  own: my, our
  room: room
  slightly: a, bit, little, slightly
  fully: fully, completely
  least: minimum, min level
  loose: play, press, cut, let in, touch, give, draw, move, restart, cool, toggle, drop, clear
  make: set, make, brew, boil
  product: coffee, espresso, cleaning
  particular: >-
    oven, stove, microwave, toaster, router, server, wifi, modem, alarm, siren, doorbell, radiator,
    furnace, fireplace, spotlight, floodlight, lantern, barrier, outlet, socket, plug, switch,
    relay, radio, soundbar, laptop, freezer, skylight, playstation, xbox, ventilation, cooling,
    shutter
  brightness: brightness
  colour: color, colour, color temperature
  volume: volume, sound
  speed: speed
  temperature: temperature
  humidity: humidity
  position: position
  playback: playback, movie
  track: track, song
  time: time
  calendar: today, tomorrow, yesterday, date, day, week, month, year
  out_of: from
  of: of, for, on, at
  wall_switch: wall switch, relay
  indicator: indicator, display, status led
