blueprint:
  name: "LLM Bench: benchmark new models at night"
  description: >-
    Benchmarks each new GGUF against the house's model, and sends the verdicts.
    What the deadline cuts short goes on the next night.
  domain: automation
  input:
    start:
      name: Start
      default: "02:00:00"
      selector:
        time:
    deadline:
      name: Deadline
      default: "06:00:00"
      selector:
        time:
    suites:
      name: Suites
      default: [commands]
      selector:
        select:
          multiple: true
          custom_value: true
          options: [commands, commands_hard, extraction, json_schema, belebele, mmlu, mgsm, nativeness_ru]
    activity:
      name: Signs that someone is active
      description: The benchmark waits until none of these is on, playing or listening.
      default: []
      selector:
        entity:
          multiple: true
    notify:
      name: Whom to notify
      description: Home Assistant shows a notification of its own in any case.
      default: []
      selector:
        entity:
          multiple: true
          filter:
            domain: notify

mode: parallel
variables:
  deadline: !input deadline
  activity: !input activity
  receivers: !input notify

triggers:
  - trigger: time
    at: !input start
  - trigger: event
    event_type: llm_bench_benchmark_finished
    id: finished

actions:
  - if: "{{ trigger.id | default('') == 'finished' }}"
    then:
      - condition: "{{ receivers | count > 0 }}"
      - action: notify.send_message
        target:
          entity_id: !input notify
        data:
          title: "{{ trigger.event.data.title }}"
          message: "{{ trigger.event.data.message }}"
    else:
      - wait_template: >-
          {{ activity | select('is_state', ['on', 'playing', 'listening', 'processing', 'responding'])
             | list | count == 0 }}
        timeout:
          seconds: "{{ (today_at(deadline) - now()).total_seconds() % 86400 }}"
        continue_on_timeout: false
      - action: llm_bench.benchmark_new_models
        data:
          suites: !input suites
          deadline: !input deadline
