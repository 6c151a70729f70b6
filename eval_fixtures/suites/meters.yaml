# Model-written documents for extraction.
schema:
  type: object
  properties:
    meter: {enum: [cold_water, hot_water, electricity]}
    reading: {type: number}
    date: {type: [string, null], format: date}
  required: [meter, reading, date]
documents:
  - text: На 25 марта 2026 года счётчик горячей воды показывает 118,4 кубометра.
    expect:
      meter: hot_water
      reading: 118.4
      date: 2026-03-25
  - text: |
      Передаю показания за свет.
      Было 10 215, стало 10 432.
    expect:
      meter: electricity
      reading: 10432
      date: null
