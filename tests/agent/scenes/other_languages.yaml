# German has no word lists, so only names, rooms and Home Assistant's own sentences count.
{}
---
- {say: Mach bitte mal Торшер an, language: de, calls: [HassTurnOn: {name: Торшер}], text: Erledigt., did: {light.floor_lamp: "on"}, hears: Erledigt.}
- {say: Hier ist es zu hell, language: de, room: Коридор, calls: [HassTurnOff: {area: Коридор}], text: Erledigt., did: {light.corridor_1: "off", light.corridor_2: "off"}, hears: Erledigt.}
- {say: Es ist zu hell, language: de, room: Зал, calls: [HassTurnOff: {domain: [light]}], text: Erledigt., did: {light.floor_lamp: "off", light.hall_chandelier: "off"}, hears: Erledigt.}
- {say: Mir ist warm, language: de, calls: [HassTurnOff: {name: Входная дверь}], text: Erledigt., hears: &error Es ist ein unerwarteter Fehler aufgetreten}
- {say: Входная дверь ist schön, language: de, calls: [HassTurnOff: {name: Входная дверь}], text: Erledigt., hears: *error}
- {say: Schließe Входная дверь auf, language: de, calls: [HassTurnOff: {name: Входная дверь}], text: Offen., did: {lock.front_door: unlocked}, hears: Offen.}
- {say: Schalte Торшер aus, language: de, calls: [HassTurnOn: {name: Торшер}], text: Erledigt., hears: *error}
