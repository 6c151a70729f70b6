language: en
done: Done.
acted_before: I had already done something when a fault came up.
problems:
  unreachable: The model server is not responding.
  timeout: The model is taking too long. Please try again.
  loading: The model is still loading. Try again in a minute.
  invalid_auth: The model server refused the API key.
  context_full: The request does not fit in the model's context.
  model_unavailable: The chosen model is not available on the server.
  server_error: The model server reported an error.
  unexpected_reply: The model server sent a reply that I can't read.
  cut_off: The model's reply was cut off. Please try again.
  no_answer: The model gave no answer.
  too_many_rounds: The model went round in circles, so I stopped it.
  bad_instructions: The agent's instructions have a template error.
  too_long: That text is too long for me.
speech:
  reports:
    switch_on: Turned on {name}.
    switch_off: Turned off {name}.
    open: Opened {name}.
    close: Closed {name}.
    lock: Locked {name}.
    unlock: Unlocked {name}.
    stop: Stopped {name}.
    signal: Sent the command to {name}.
    pause: Paused {name}.
    resume: Resumed {name}.
    next: "{name}: next track."
    previous: "{name}: previous track."
    mute: Muted {name}.
    unmute: Unmuted {name}.
    louder: Turned up {name}.
    quieter: Turned down {name}.
    play: Playing {text} on {name}.
    clean: Started {name}.
    return: Sent {name} back to base.
    add: Added {text} to {name}.
    complete: Checked off {text} in {name}.
    remove: Removed {text} from {name}.
    set: "{name}: {text}."
    run: Started {name}.
    halt: Stopped {name}.
    HassStartTimer: Started a timer for {length}.
    HassCancelTimer: Cancelled the timer.
    HassCancelAllTimers: Cancelled all timers.
    HassIncreaseTimer: Added {length} to the timer.
    HassDecreaseTimer: Took {length} off the timer.
    HassPauseTimer: Paused the timer.
    HassUnpauseTimer: Resumed the timer.
    schedule_command: "In {length} I will run: {text}."
  questions:
    switch_on: Turn on {name}?
    switch_off: Turn off {name}?
    open: Open {name}?
    close: Close {name}?
    lock: Lock {name}?
    unlock: Unlock {name}?
    signal: Send the command to {name}?
    clean: Start {name}?
    run: Run {name}?
    add: Add {text} to {name}?
    complete: Check off {text} in {name}?
    remove: Remove {text} from {name}?
    set: "{name}: {text}?"
    other: Do you mean {name}?
    colour: Change the colour of {object}?
    room: In which room?
    rooms: "In which room: {text}?"
    device: Which device do you mean?
    devices: "Which one: {text}?"
  refusals:
    absent: "I can't find this in the house: {text}."
    not_found: I can't find such a device.
    unavailable: "Unavailable: {name}."
    failed: "{name}: that failed with an error."
    unsupported: "{name} can't do that."
    sensitive: "I did not touch {name}: that takes a direct request."
    later: I could not schedule that, and I changed nothing now.
    not_asked: I did not change anything.
    nothing: That did not work, and I did nothing.
    other: I could not do that, and I changed nothing.
    rest: "I could not do this part: {text}."
    no_undoing: No timer is set to switch it back.
    tool_failed: The action failed.
    no_control: I can't control the house, as I have no access to it.
    declined: All right, I will leave it.
  answers:
    affirm: Yes.
    deny: No.
    none: None.
    count: "{count} of {total}."
    reading: It is {value}.
    minus: minus
    items: "{name}: {text}."
    empty: "{name} is empty."
    no_timers: There are no timers.
    timer_of: The timer for {length}
    timer_called: The timer "{name}"
    timer_running: "{timer} ends in {left}."
    timer_paused: "{timer} is paused, with {left} left."
  settings:
    brightness: brightness {value}
    color: colour changed
    temperature: temperature {value}
    position: position {value}
    percentage: speed {value}
    volume_level: volume {value}
    humidity: humidity {value}
    mode: mode {value}
  units:
    percent: [percent, percent]
    degrees: [degree, degrees]
    hours: [hour, hours]
    minutes: [minute, minutes]
    seconds: [second, seconds]
    devices: [device, devices]
  genitive_after: []
  device: "{name}"
  lights: the lights {place}
  in_room: in {room}
  and_word: and
  or_word: or
  decimal_mark: .
