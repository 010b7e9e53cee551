# Where two rule sets' clauses meet and neither says what follows, these hold our reading.
name: "S6 S9 W19 After a set-up's swap the witch is told where the attack went, and can save it"
setup:
  base: classic
  settings: {sheriff: false}
  roles: {driver: {camp: village, abilities: [swap]}}
seats: {W: werewolf, D: driver, X: witch, A: villager, B: villager}
phases:
  - night: [D swap A B, W kill A, X save B]
    expect: {out: [], refused: [], notices: [X attacked B]}
---
name: "S9 W21 The magician's swap stays hidden from her, after a set-up's redirect too"
setup:
  base: classic
  settings: {sheriff: false}
  roles: {puppeteer: {camp: village, abilities: [redirect]}}
seats: {W: werewolf, P: puppeteer, M: magician, X: witch, A: villager, B: villager, C: villager}
phases:
  - night: [P redirect W B, M swap B C, W kill A, X save B]
    expect: {out: [], refused: [], notices: [X attacked B]}
---
name: "S6 M24 On M202 too, a shot that follows a day kill waits for the day's end"
setup:
  base: m202
  roles:
    gunner: {camp: village, abilities: [{do: kill, at: day}]}
    sniper: {camp: village, abilities: [shoot]}
    peasant: {camp: village}
seats: {W: whisperer, G: gunner, S: sniper, A: peasant, B: peasant, C: peasant}
phases:
  - election: [G run]
  - night: []
  - day: [S shoot A, G kill S, A vote B]
    expect: {out: [S, B, A], refused: []}
---
name: "S6 W8 W23 One seat's two shots fall one at a time, and the first can end the game"
setup:
  camps: {town: outlast, mob: parity}
  settings: {first: day}
  roles:
    gunner: {camp: town, abilities: [{do: shoot, name: left}, {do: shoot, name: right}]}
    townie: {camp: town}
    goon: {camp: mob}
seats: {G: gunner, A: townie, B: townie, M: goon}
phases:
  - day: [G left M, G right A, A vote G]
    expect: {out: [G, M], notices: [all shot G M], winner: town}
---
name: "S6 W23 Otherwise both fall"
setup:
  camps: {town: outlast, mob: parity}
  settings: {first: day}
  roles:
    gunner: {camp: town, abilities: [{do: shoot, name: left}, {do: shoot, name: right}]}
    townie: {camp: town}
    goon: {camp: mob}
seats: {G: gunner, A: townie, B: townie, C: townie, M: goon}
phases:
  - day: [G left A, G right M, B vote G]
    expect: {out: [G, A, M], notices: [all shot G A, all shot G M], winner: town}
