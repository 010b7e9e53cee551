# bansha judge examples/night.yaml
name: the witch saves the seer
ruleset: m202
seats: {A: whisperer, B: fox-spirit, C: seer, D: witch, E: hunter, F: penguin, G: general}
phases:
  - election: [E run, C vote E]
  - night: [A kill C, C check B, D save C]
    expect: {out: [B]}
