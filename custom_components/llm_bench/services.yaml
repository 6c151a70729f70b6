run_eval:
  fields:
    suites:
      default: [commands]
      selector:
        select:
          multiple: true
          custom_value: true
          translation_key: suite
          options: [commands, commands_hard, extraction, json_schema, belebele, mmlu, mgsm,
            nativeness_ru, nativeness_uk, writing_ru, writing_uk,
            rublimp, rucola, ruspellru, flores_ru, flores_uk, ua_gec, zno]
    agent:
      selector:
        entity:
          filter:
            integration: llm_bench
            domain: conversation
    model:
      example: Qwen3.5-4B-Q4_K_M
      selector:
        text:
    house:
      default: demo
      selector:
        select:
          translation_key: house
          options: [demo, mine, live]
    entities:
      selector:
        entity:
          multiple: true
          filter:
            domain: [light, switch, input_boolean, fan, climate, cover, media_player]
    pipeline:
      default: guarded
      selector:
        select:
          translation_key: pipeline
          options: [guarded, full, raw, llama_cpp, home_assistant]
    part:
      selector:
        select:
          translation_key: part
          options: [dev, test]
    tool_list:
      collapsed: true
      fields:
        tools:
          selector:
            select:
              translation_key: tools
              options: [full, routed, classic, oracle, none]
        call_format:
          selector:
            select:
              translation_key: call_format
              options: [auto, native, compact]
        catalogue:
          selector:
            boolean:
        list_size:
          selector:
            number: {min: 1, max: 1000, mode: box}
        padding:
          selector:
            select:
              translation_key: padding
              options: [similar, unrelated]
    modes:
      selector:
        select:
          multiple: true
          translation_key: mode
          options: [a, b, c]
    limit:
      selector:
        number: {min: 1, max: 100000, mode: box}
    repeats:
      default: 1
      selector:
        number: {min: 1, max: 20, mode: box}
    probe:
      default: false
      selector:
        boolean:
    wait:
      default: false
      selector:
        boolean:
    sampling:
      collapsed: true
      fields:
        temperature:
          selector:
            number: {min: 0, max: 2, step: 0.05, mode: box}
        seed:
          selector:
            number: {min: 0, max: 2147483647, mode: box}
        thinking:
          selector:
            boolean:

tune:
  fields:
    agent:
      selector:
        entity:
          filter:
            integration: llm_bench
            domain: conversation
    model:
      selector:
        text:
    suite:
      default: commands_hard
      selector:
        text:
    house:
      default: demo
      selector:
        select:
          translation_key: twin
          options: [demo, mine]
    minutes:
      default: 60
      selector:
        number: {min: 1, max: 1440, mode: box, unit_of_measurement: min}
    apply:
      default: false
      selector:
        boolean:
    wait:
      default: false
      selector:
        boolean:

compare_runs:
  fields:
    baseline:
      required: true
      selector:
        text:
    candidate:
      required: true
      selector:
        text:

cancel_eval:
  fields:
    run_id:
      selector:
        text:

get_run:
  fields:
    run_id:
      selector:
        text:
    cases:
      default: false
      selector:
        boolean:

export_run:
  fields:
    format:
      default: markdown
      selector:
        select:
          translation_key: format
          options: [markdown, csv, json, html]
    run_id:
      selector:
        text:
          multiple: true

benchmark_new_models:
  fields:
    suites:
      default: [commands]
      selector:
        select:
          multiple: true
          custom_value: true
          translation_key: suite
          options: [commands, commands_hard, extraction, json_schema, belebele, mmlu, mgsm,
            nativeness_ru, nativeness_uk, writing_ru, writing_uk,
            rublimp, rucola, ruspellru, flores_ru, flores_uk, ua_gec, zno]
    deadline:
      selector:
        time:
    include:
      selector:
        text:
          multiple: true
    exclude:
      selector:
        text:
          multiple: true
    force:
      default: false
      selector:
        boolean:
    recheck:
      default: false
      selector:
        boolean:
    limit:
      selector:
        number: {min: 1, max: 100000, mode: box}
    wait:
      default: false
      selector:
        boolean:
    settings:
      collapsed: true
      fields:
        agent:
          selector:
            entity:
              filter:
                integration: llm_bench
                domain: conversation
        house:
          default: demo
          selector:
            select:
              translation_key: twin
              options: [demo, mine]
        pipeline:
          default: guarded
          selector:
            select:
              translation_key: pipeline
              options: [guarded, full, raw, llama_cpp, home_assistant]
        part:
          selector:
            select:
              translation_key: part
              options: [dev, test]
        modes:
          selector:
            select:
              multiple: true
              translation_key: mode
              options: [a, b, c]
        repeats:
          default: 1
          selector:
            number: {min: 1, max: 20, mode: box}
        tools:
          selector:
            select:
              translation_key: tools
              options: [full, routed, classic, oracle, none]
        call_format:
          selector:
            select:
              translation_key: call_format
              options: [auto, native, compact]
        temperature:
          selector:
            number: {min: 0, max: 2, step: 0.05, mode: box}
        seed:
          selector:
            number: {min: 0, max: 2147483647, mode: box}
        thinking:
          selector:
            boolean:

use_model:
  fields:
    model:
      required: true
      selector:
        text:
    agent:
      selector:
        entity:
          filter:
            integration: llm_bench
            domain: conversation

install_blueprint:

run_tournament:
  fields:
    judges:
      required: true
      selector:
        text:
          multiple: true
    models:
      selector:
        text:
          multiple: true
    runs:
      selector:
        text:
          multiple: true
    language:
      default: ru
      selector:
        select:
          translation_key: language
          options: [ru, uk]
    rounds:
      selector:
        number: {min: 1, max: 50, mode: box}
    games:
      default: 6
      selector:
        number: {min: 1, max: 100, mode: box}
    list_calques:
      default: false
      selector:
        boolean:
    wait:
      default: false
      selector:
        boolean:
