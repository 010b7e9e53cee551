# Scripts for the clauses of docs/rules/three-body.md. The expected results are model-derived.
name: T5 Only the first three night outs get last words, and a day out uses no slot
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, C1: civilian, C2: civilian, C3: civilian, C4: civilian, C5: civilian, C6: civilian}
phases:
  - prologue: []
  - night: [K1 kill C1]
    expect: {out: [C1], refused: [], notices: [C1 last-words], winner: null}
  - day: [K1 vote C2, C3 vote C2, C4 vote C2]
    expect: {out: [C2], refused: [], notices: [], winner: null}
  - night: [K1 kill C3]
    expect: {out: [C3], refused: [], notices: [C3 last-words], winner: null}
  - day: []
  - night: [K1 kill C4]
    expect: {out: [C4], refused: [], notices: [C4 last-words], winner: null}
  - day: []
  - night: [K1 kill C5]
    expect: {out: [C5], refused: [], notices: [], winner: null}
---
name: T6 The killers win when the last civilian is out, though the specials live
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Cop1: police, Doc: doctor, C1: civilian}
phases:
  - prologue: []
  - night: [K1 kill C1]
    expect: {out: [C1], refused: [], winner: killers}
---
name: T6 Four specials out is not a win, and five of six is
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Cop1: police, Cop2: police, Sniper: sniper, Fly: butterfly, Sapper: sapper, Doc: doctor, C1: civilian}
phases:
  - prologue: []
  - night: [Fly hug Cop1, K1 kill Fly, Sniper snipe Cop2]
    expect: {out: [Fly, Cop1, Cop2], refused: [], notices: [Fly last-words, Cop1 last-words, Cop2 last-words], winner: null}
  - day: []
  - night: [K1 kill Doc]
    expect: {out: [Doc], refused: [], notices: [], winner: null}
  - day: []
  - night: [K1 kill Sniper]
    expect: {out: [Sniper], refused: [], winner: killers}
---
name: T6 The town wins only when the whole killers' camp is out, the mine included
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Mine: mine, C1: civilian, C2: civilian, C3: civilian}
phases:
  - prologue: []
  - night: []
  - day: [C1 vote K1, C2 vote K1]
    expect: {out: [K1], refused: [], notices: [], winner: null}
  - night: []
  - day: [Mine detonate C1, C2 vote C3]
    expect: {out: [Mine], refused: [C2 vote C3], winner: town}
---
name: T6 When both camps meet their goal in one night the killers win
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Sniper: sniper, C1: civilian, Cop1: police}
phases:
  - prologue: []
  - night: [Sniper snipe K1, K1 kill C1]
    expect: {out: [C1, K1], refused: [], winner: killers}
---
name: T7 A seat has one ballot, by day, while alive, on another living seat
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, C1: civilian, C2: civilian, C3: civilian, C4: civilian, C5: civilian}
phases:
  - prologue: []
  - night: [K1 kill C1, C2 vote K1]
    expect: {out: [C1], refused: [C2 vote K1], notices: [C1 last-words], winner: null}
  - day: [C2 vote C2, C1 vote K1, C3 vote C1, C4 vote K1, C5 vote K1, C5 abstain]
    expect: {out: [], refused: [C2 vote C2, C1 vote K1, C3 vote C1], notices: [], winner: null}
---
name: T8 With vote_base living two votes of six seats fall short, and two of five are exactly enough
ruleset: three-body
options: {missed_skill: skip, vote_base: living}
seats: {K1: killer, C1: civilian, C2: civilian, C3: civilian, C4: civilian, C5: civilian}
phases:
  - prologue: []
  - night: []
  - day: [K1 vote C1, C2 vote C1]
    expect: {out: [], refused: [], notices: [], winner: null}
  - night: [K1 kill C5]
    expect: {out: [C5], refused: [], notices: [C5 last-words], winner: null}
  - day: [K1 vote C1, C2 vote C1, C1 vote K1]
    expect: {out: [C1], refused: [], notices: [], winner: null}
---
name: T8 Two seats tied at the line are both out, in seat order
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, C1: civilian, C2: civilian, C3: civilian, C4: civilian}
phases:
  - prologue: []
  - night: []
  - day: [K1 vote C3, C1 vote C3, C3 vote C2, C4 vote C2]
    expect: {out: [C2, C3], refused: [], notices: [], winner: null}
---
name: T8 The prologue's vote puts nobody out and does not carry over
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Mine: mine, C1: civilian, C2: civilian}
phases:
  - prologue: [K1 vote Mine, C1 vote Mine, C2 vote Mine]
    expect: {out: [], refused: [], notices: [], winner: null}
  - night: []
  - day: []
    expect: {out: [], refused: [], notices: [], winner: null}
---
name: T8 With vote_base cast two of the five ballots that name a seat are enough
ruleset: three-body
options: {missed_skill: skip, vote_base: cast}
seats: {K1: killer, C1: civilian, C2: civilian, C3: civilian, C4: civilian, C5: civilian}
phases:
  - prologue: []
  - night: []
  - day: [K1 vote C1, C2 vote C1, C1 vote C2, C3 vote C4, C4 vote C3, C5 abstain]
    expect: {out: [C1], refused: [], notices: [], winner: null}
---
name: T9 A mine voted out takes its first and last voter
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Mine: mine, C1: civilian, C2: civilian, C3: civilian}
phases:
  - prologue: []
  - night: []
  - day: [C3 vote Mine, C2 vote Mine, C1 vote Mine]
    expect: {out: [Mine, C3, C1], refused: [], notices: [], winner: null}
---
name: T7 T9 A changed ballot goes to the end of the line and a repeated one keeps its place
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Mine: mine, C1: civilian, C2: civilian, C3: civilian, C4: civilian}
phases:
  - prologue: []
  - night: []
  - day: [C1 vote Mine, C2 vote Mine, C3 vote Mine, C4 vote Mine, C1 abstain, C1 vote Mine, C2 vote Mine]
    expect: {out: [Mine, C2, C1], refused: [], notices: [], winner: null}
---
name: T10 A detonation on the butterfly takes her out, even in the prologue, and the mine cannot name itself
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Fly: butterfly, Mine: mine, Cop1: police, C1: civilian}
phases:
  - prologue: [Mine detonate Mine, Mine detonate Fly]
    expect: {out: [Mine, Fly], refused: [Mine detonate Mine], notices: [], winner: null}
---
name: T7 T10 A detonation on anyone else puts out the mine alone, its ballot is dropped and the day goes on
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Mine: mine, C1: civilian, C2: civilian, C3: civilian, C4: civilian}
phases:
  - prologue: []
  - night: []
  - day: [Mine vote C2, K1 vote C2, Mine detonate C1, C2 vote C4, C3 vote C4]
    expect: {out: [Mine, C4], refused: [], notices: [], winner: null}
---
name: T5 T10 A night detonation drops the moves by and on its outs, who are night outs and get last words
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Mine: mine, Fly: butterfly, Doc: doctor, C1: civilian, C2: civilian}
phases:
  - prologue: []
  - night: [Fly hug K1, Doc protect Mine, K1 kill C1, Mine detonate Fly]
    expect: {out: [Mine, Fly, C1], refused: [], notices: [Mine last-words, Fly last-words, C1 last-words], winner: null}
---
name: T11 Only the doctor may target himself
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Mine: mine, Cop1: police, Sniper: sniper, Fly: butterfly, Sapper: sapper, Doc: doctor, C1: civilian}
phases:
  - prologue: []
  - night: [K1 kill K1, Cop1 check Cop1, Sniper snipe Sniper, Fly hug Fly, Sapper visit Sapper, Doc protect Doc, K1 kill Doc]
    expect: {out: [], refused: [K1 kill K1, Cop1 check Cop1, Sniper snipe Sniper, Fly hug Fly, Sapper visit Sapper], notices: [], winner: null}
---
name: T11 A later move replaces an earlier one, and a refused move replaces nothing
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Doc: doctor, C1: civilian, C2: civilian, C3: civilian}
phases:
  - prologue: []
  - night: [K1 kill C1, Doc protect C2, K1 kill C2, Doc protect C1]
    expect: {out: [C2], refused: [], notices: [C2 last-words], winner: null}
  - day: []
  - night: [K1 kill C3, K1 kill C2, C1 kill K1]
    expect: {out: [C3], refused: [K1 kill C2, C1 kill K1], notices: [C3 last-words], winner: null}
---
name: T12 The pack has one knife and the police one check, and the last move of each team stands
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, K2: killer, Cop1: police, Cop2: police, C1: civilian, C2: civilian}
phases:
  - prologue: []
  - night: [K1 kill C1, K2 kill C2, Cop1 check K1, Cop2 check C1]
    expect: {out: [C2], refused: [], notices: [Cop1 checked C1 civilian, Cop2 checked C1 civilian, C2 last-words], winner: null}
---
name: T12 The lead must be a member and cannot be the target, but another member can be
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, K2: killer, Loner: loner, C1: civilian}
phases:
  - prologue: []
  - night: [K1 kill K2, K1 kill K2 by K2, K1 kill C1 by Loner]
    expect: {out: [K2], refused: [K1 kill K2 by K2, K1 kill C1 by Loner], notices: [K2 last-words], winner: null}
---
name: T12 T19 Hugging the named lead voids the knife, and hugging the mere sender does not
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, K2: killer, Fly: butterfly, C1: civilian, C2: civilian}
phases:
  - prologue: []
  - night: [Fly hug K2, K1 kill C1 by K2]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: []
  - night: [Fly hug K1, K1 kill C1 by K2]
    expect: {out: [C1], refused: [], notices: [C1 last-words], winner: null}
---
name: T13 The loner gets his own knife on the first night that begins with a killer out
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, K2: killer, Loner: loner, Sniper: sniper, C1: civilian, C2: civilian, C3: civilian}
phases:
  - prologue: []
  - night: [Sniper snipe K1, Loner kill C1]
    expect: {out: [K1], refused: [Loner kill C1], notices: [K1 last-words], winner: null}
  - day: []
  - night: [Loner kill C1, K2 kill C2]
    expect: {out: [C2, C1], refused: [], notices: [C2 last-words, C1 last-words], winner: null}
---
name: T14 T20 The one purify must name a role in play, and on the doctor it voids the needle and tells its target
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Angel: angel, Doc: doctor, C1: civilian, C2: civilian}
phases:
  - prologue: []
  - night: [Angel purify sniper, Angel purify doctor, Doc protect C1, K1 kill C1]
    expect: {out: [C1], refused: [Angel purify sniper], notices: [Angel learned C1, C1 last-words], winner: null}
  - day: []
  - night: [Angel purify doctor, Doc protect C2, K1 kill C2]
    expect: {out: [], refused: [Angel purify doctor], notices: [], winner: null}
---
name: T14 The angel is armed, and loses purify, only when the killers and the loner are all out
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Loner: loner, Angel: angel, Doc: doctor, C1: civilian, C2: civilian, C3: civilian}
phases:
  - prologue: []
  - night: []
  - day: [C1 vote K1, C2 vote K1, C3 vote K1]
    expect: {out: [K1], refused: [], notices: [], winner: null}
  - night: [Angel kill C1]
    expect: {out: [], refused: [Angel kill C1], notices: [], winner: null}
  - day: [C1 vote Loner, C2 vote Loner, C3 vote Loner]
    expect: {out: [Loner], refused: [], notices: [], winner: null}
  - night: [Angel purify doctor, Angel kill C1]
    expect: {out: [C1], refused: [Angel purify doctor], notices: [C1 last-words], winner: null}
---
name: T15 The sniper has one bullet, for any night, and a sapper at a table without a mine has no move
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Sniper: sniper, Sapper: sapper, C1: civilian, C2: civilian}
phases:
  - prologue: []
  - night: [Sapper visit K1]
    expect: {out: [], refused: [Sapper visit K1], notices: [], winner: null}
  - day: []
  - night: [Sniper snipe C1]
    expect: {out: [C1], refused: [], notices: [C1 last-words], winner: null}
  - day: []
  - night: [Sniper snipe K1]
    expect: {out: [], refused: [Sniper snipe K1], notices: [], winner: null}
---
name: T16 Butterfly and doctor may not repeat last night's seat, but may return to it a night later
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Fly: butterfly, Doc: doctor, C1: civilian, C2: civilian}
phases:
  - prologue: []
  - night: [Fly hug C1, Doc protect C2]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: []
  - night: [Fly hug C1, Doc protect C2, Fly hug C2, Doc protect C1]
    expect: {out: [], refused: [Fly hug C1, Doc protect C2], notices: [], winner: null}
  - day: []
  - night: [Fly hug C1, Doc protect C2, K1 kill C2]
    expect: {out: [], refused: [], notices: [], winner: null}
---
name: T17 With missed_skill lot a missing knife falls on the only seat that is not a teammate
ruleset: three-body
options: {missed_skill: lot}
seats: {K1: killer, K2: killer, K3: killer, C1: civilian}
phases:
  - prologue: []
  - night: []
    expect: {out: [C1], refused: [], winner: killers}
---
name: T17 T18 T22 By default a missing check falls on the only seat that is not police, and a police seat killed that night is told too
ruleset: three-body
seats: {K1: killer, Cop1: police, Cop2: police, Cop3: police}
phases:
  - prologue: []
  - night: [K1 kill Cop3]
    expect: {out: [Cop3], refused: [], notices: [Cop1 checked K1 killer, Cop2 checked K1 killer, Cop3 checked K1 killer, Cop3 last-words], winner: null}
---
name: T17 Purify and snipe are never drawn by lot, so both are still there on the second night
ruleset: three-body
seats: {K1: killer, Angel: angel, Sniper: sniper, C1: civilian, C2: civilian}
phases:
  - prologue: []
  - night: [K1 kill C1]
    expect: {out: [C1], refused: [], notices: [C1 last-words], winner: null}
  - day: []
  - night: [Angel purify sniper, Sniper snipe K1, K1 kill Angel]
    expect: {out: [Angel], refused: [], notices: [Angel last-words], winner: null}
---
name: T17 With missed_skill skip a night without moves does nothing
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Mine: mine, Cop1: police, Fly: butterfly, Sapper: sapper, Doc: doctor, C1: civilian}
phases:
  - prologue: []
  - night: []
    expect: {out: [], refused: [], notices: [], winner: null}
---
name: T18 With night_deaths together a knifed sniper still shoots
ruleset: three-body
options: {missed_skill: skip, night_deaths: together}
seats: {K1: killer, K2: killer, Sniper: sniper, Cop1: police, C1: civilian}
phases:
  - prologue: []
  - night: [K1 kill Sniper, Sniper snipe K1]
    expect: {out: [Sniper, K1], refused: [], notices: [Sniper last-words, K1 last-words], winner: null}
---
name: T18 With night_deaths in-order a knifed sniper's shot is void
ruleset: three-body
options: {missed_skill: skip, night_deaths: in-order}
seats: {K1: killer, K2: killer, Sniper: sniper, Cop1: police, C1: civilian}
phases:
  - prologue: []
  - night: [Sniper snipe K1, K1 kill Sniper]
    expect: {out: [Sniper], refused: [], notices: [Sniper last-words], winner: null}
---
name: T19 A hugged sniper's bullet and a hugged angel's purify do nothing and are spent
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Angel: angel, Fly: butterfly, Sniper: sniper, Doc: doctor, C1: civilian}
phases:
  - prologue: []
  - night: [Fly hug Sniper, Sniper snipe K1]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: []
  - night: [Fly hug Angel, Angel purify doctor, Doc protect C1, K1 kill C1, Sniper snipe K1]
    expect: {out: [], refused: [Sniper snipe K1], notices: [], winner: null}
  - day: []
  - night: [Angel purify doctor]
    expect: {out: [], refused: [Angel purify doctor], notices: [], winner: null}
---
name: T19 T22 A hug voids the needle, the visit and the lead's check
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Mine: mine, Fly: butterfly, Doc: doctor, Sapper: sapper, Cop1: police, Cop2: police, C1: civilian, C2: civilian}
phases:
  - prologue: []
  - night: [Fly hug Doc, Doc protect C1, K1 kill C1]
    expect: {out: [C1], refused: [], notices: [C1 last-words], winner: null}
  - day: []
  - night: [Fly hug Sapper, Sapper visit Mine]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: []
  - night: [Fly hug Cop1, Cop1 check K1]
    expect: {out: [], refused: [], notices: [Cop1 checked K1 nothing, Cop2 checked K1 nothing], winner: null}
---
name: T19 A hug voids the loner's knife and the armed angel's
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Loner: loner, Angel: angel, Fly: butterfly, C1: civilian}
phases:
  - prologue: []
  - night: []
  - day: [Fly vote K1, C1 vote K1]
    expect: {out: [K1], refused: [], notices: [], winner: null}
  - night: [Fly hug Loner, Loner kill C1]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: [Fly vote Loner, C1 vote Loner]
    expect: {out: [Loner], refused: [], notices: [], winner: null}
  - night: [Fly hug Angel, Angel kill C1]
    expect: {out: [], refused: [], notices: [], winner: null}
---
name: T19 The hug is no shield, and a knife on the hugged seat does not touch the butterfly
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Fly: butterfly, C1: civilian, C2: civilian}
phases:
  - prologue: []
  - night: [Fly hug C1, K1 kill C1]
    expect: {out: [C1], refused: [], notices: [C1 last-words], winner: null}
---
name: T20 Purifying the butterfly undoes the hug and tells the angel its target
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Angel: angel, Fly: butterfly, C1: civilian, C2: civilian}
phases:
  - prologue: []
  - night: [Fly hug K1, Angel purify butterfly, K1 kill C1]
    expect: {out: [C1], refused: [], notices: [Angel learned K1, C1 last-words], winner: null}
---
name: T20 A purified bullet harms nobody and is spent, and the angel learns nothing
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Angel: angel, Sniper: sniper, C1: civilian}
phases:
  - prologue: []
  - night: [Angel purify sniper, Sniper snipe K1]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: []
  - night: [Sniper snipe K1]
    expect: {out: [], refused: [Sniper snipe K1], notices: [], winner: null}
---
name: T20 Purify is spent though the sniper held his fire, and he keeps the unfired bullet
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Angel: angel, Sniper: sniper, C1: civilian}
phases:
  - prologue: []
  - night: [Angel purify sniper]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: []
  - night: [Angel purify sniper, Sniper snipe K1]
    expect: {out: [K1], refused: [Angel purify sniper], notices: [K1 last-words], winner: null}
---
name: T21 A hug on the mine puts out the mine, then the butterfly
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Fly: butterfly, Mine: mine, Cop1: police, C1: civilian}
phases:
  - prologue: []
  - night: [Fly hug Mine]
    expect: {out: [Mine, Fly], refused: [], notices: [Mine last-words, Fly last-words], winner: null}
---
name: T22 A check finds the mine without setting it off, names other roles exactly, and shows the sapper as a civilian
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Angel: angel, Mine: mine, Cop1: police, Sapper: sapper, Doc: doctor, C1: civilian}
phases:
  - prologue: []
  - night: [Cop1 check Mine]
    expect: {out: [], refused: [], notices: [Cop1 checked Mine mine], winner: null}
  - day: []
  - night: [Cop1 check Angel]
    expect: {out: [], refused: [], notices: [Cop1 checked Angel angel], winner: null}
  - day: []
  - night: [Cop1 check Doc]
    expect: {out: [], refused: [], notices: [Cop1 checked Doc doctor], winner: null}
  - day: []
  - night: [Cop1 check Sapper]
    expect: {out: [], refused: [], notices: [Cop1 checked Sapper civilian], winner: null}
---
name: T22 T31 A dormant loner passes for a civilian with police and sapper, and an active one does not
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, K2: killer, Loner: loner, Mine: mine, Sapper: sapper, Cop1: police, C1: civilian}
phases:
  - prologue: []
  - night: [Cop1 check Loner, Sapper visit Loner]
    expect: {out: [], refused: [], notices: [Cop1 checked Loner civilian], winner: null}
  - day: [Sapper vote K2, Cop1 vote K2, C1 vote K2]
    expect: {out: [K2], refused: [], notices: [], winner: null}
  - night: [Cop1 check Loner, Sapper visit Loner]
    expect: {out: [Sapper], refused: [], notices: [Cop1 checked Loner loner, Sapper last-words], winner: null}
---
name: T22 T27 T28 A dormant loner knifed by the pack merges, shows as a civilian that night and as the loner afterwards
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Loner: loner, Cop1: police, C1: civilian, C2: civilian}
phases:
  - prologue: []
  - night: [K1 kill Loner, Cop1 check Loner]
    expect: {out: [], refused: [], notices: [Cop1 checked Loner civilian, Loner joined], winner: null}
  - day: []
  - night: [K1 kill C1, Loner kill C2, Cop1 check Loner]
    expect: {out: [C2], refused: [], notices: [Cop1 checked Loner loner, C2 last-words], winner: null}
---
name: T23 A needle on the mine puts out the mine, then the doctor
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Doc: doctor, Mine: mine, Cop1: police, C1: civilian}
phases:
  - prologue: []
  - night: [Doc protect Mine]
    expect: {out: [Mine, Doc], refused: [], notices: [Mine last-words, Doc last-words], winner: null}
---
name: "T24 The reader's question, with needle_stops all: one needle saves a seat from both pack and loner"
ruleset: three-body
options: {missed_skill: skip, needle_stops: all}
seats: {K1: killer, K2: killer, Loner: loner, Doc: doctor, C1: civilian, C2: civilian}
phases:
  - prologue: []
  - night: []
  - day: [Doc vote K2, C1 vote K2, C2 vote K2]
    expect: {out: [K2], refused: [], notices: [], winner: null}
  - night: [K1 kill C1, Loner kill C1, Doc protect C1]
    expect: {out: [], refused: [], notices: [], winner: null}
---
name: "T24 The reader's question, with needle_stops one: the needle stops one knife but not two"
ruleset: three-body
options: {missed_skill: skip, needle_stops: one}
seats: {K1: killer, K2: killer, Loner: loner, Doc: doctor, C1: civilian, C2: civilian}
phases:
  - prologue: []
  - night: [K1 kill C2, Doc protect C2]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: [Doc vote K2, C1 vote K2, C2 vote K2]
    expect: {out: [K2], refused: [], notices: [], winner: null}
  - night: [K1 kill C1, Loner kill C1, Doc protect C1]
    expect: {out: [C1], refused: [], notices: [C1 last-words], winner: null}
---
name: T24 T25 A butterfly killed without a needle takes the hugged seat with her
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, C1: civilian, C2: civilian, Fly: butterfly, Doc: doctor}
phases:
  - prologue: []
  - night: [Fly hug C1, K1 kill Fly, Doc protect C2]
    expect: {out: [Fly, C1], refused: [], notices: [Fly last-words, C1 last-words], winner: null}
---
name: T23 T29 A needle on a butterfly whom nobody attacks is an empty needle for the hugged seat too
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, C1: civilian, C2: civilian, Fly: butterfly, Doc: doctor}
phases:
  - prologue: []
  - night: [Fly hug C1, Doc protect Fly]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: []
  - night: [Fly hug C2, Doc protect C1]
    expect: {out: [C1], refused: [], notices: [C1 last-words], winner: null}
---
name: T23 T24 T29 A needle on an attacked butterfly saves both seats and is not empty for the hugged one
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, C1: civilian, C2: civilian, Fly: butterfly, Doc: doctor}
phases:
  - prologue: []
  - night: [Fly hug C1, Doc protect Fly, K1 kill Fly]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: []
  - night: [Fly hug C2, Doc protect C1]
    expect: {out: [], refused: [], notices: [], winner: null}
---
name: T23 T24 T29 A needle on the butterfly saves the hugged seat from a knife aimed at it
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, C1: civilian, C2: civilian, Fly: butterfly, Doc: doctor}
phases:
  - prologue: []
  - night: [Fly hug C1, Doc protect Fly, K1 kill C1]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: []
  - night: [Fly hug C2, Doc protect C1]
    expect: {out: [], refused: [], notices: [], winner: null}
---
name: T25 A needle on the hugged seat does not save it from the butterfly's death
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, C1: civilian, C2: civilian, Fly: butterfly, Doc: doctor}
phases:
  - prologue: []
  - night: [Fly hug C1, Doc protect C1, K1 kill Fly]
    expect: {out: [Fly, C1], refused: [], notices: [Fly last-words, C1 last-words], winner: null}
---
name: T25 T27 The pack kills a butterfly who hugs the loner, and he lives and merges
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Loner: loner, Fly: butterfly, Cop1: police, C1: civilian}
phases:
  - prologue: []
  - night: [Fly hug Loner, K1 kill Fly]
    expect: {out: [Fly], refused: [], notices: [Loner joined, Fly last-words], winner: null}
---
name: T25 T27 The loner kills a butterfly who hugs a killer, who lives, and the loner merges
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, K2: killer, Loner: loner, Fly: butterfly, Cop1: police, C1: civilian}
phases:
  - prologue: []
  - night: []
  - day: [Fly vote K2, Cop1 vote K2, C1 vote K2]
    expect: {out: [K2], refused: [], notices: [], winner: null}
  - night: [Fly hug K1, Loner kill Fly]
    expect: {out: [Fly], refused: [], notices: [Loner joined, Fly last-words], winner: null}
---
name: T25 T27 The pack kills a butterfly who hugs one of its own, and he lives
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, K2: killer, Fly: butterfly, Cop1: police, C1: civilian}
phases:
  - prologue: []
  - night: [Fly hug K2, K1 kill Fly]
    expect: {out: [Fly], refused: [], notices: [Fly last-words], winner: null}
---
name: T26 The knives of pack, loner and angel do nothing to the mine, and nobody is told
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Loner: loner, Angel: angel, Mine: mine, C1: civilian}
phases:
  - prologue: []
  - night: [K1 kill Mine]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: [Mine vote K1, C1 vote K1]
    expect: {out: [K1], refused: [], notices: [], winner: null}
  - night: [Loner kill Mine]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: [Mine vote Loner, C1 vote Loner]
    expect: {out: [Loner], refused: [], notices: [], winner: null}
  - night: [Angel kill Mine]
    expect: {out: [], refused: [], notices: [], winner: null}
---
name: T24 T26 A bullet puts out the mine, then the sniper, whom a needle does not save
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Sniper: sniper, Mine: mine, Doc: doctor, C1: civilian}
phases:
  - prologue: []
  - night: [Sniper snipe Mine, Doc protect Sniper]
    expect: {out: [Mine, Sniper], refused: [], notices: [Mine last-words, Sniper last-words], winner: null}
---
name: T27 The active loner's knife on a killer does no harm and merges him
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, K2: killer, Loner: loner, C1: civilian, C2: civilian}
phases:
  - prologue: []
  - night: []
  - day: [C1 vote K2, C2 vote K2]
    expect: {out: [K2], refused: [], notices: [], winner: null}
  - night: [Loner kill K1, K1 kill C1]
    expect: {out: [C1], refused: [], notices: [Loner joined, C1 last-words], winner: null}
---
name: T27 T28 An active loner knifed by the pack still strikes that night, and afterwards shares the pack's knife
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, K2: killer, Loner: loner, C1: civilian, C2: civilian, C3: civilian, C4: civilian}
phases:
  - prologue: []
  - night: []
  - day: [C1 vote K2, C2 vote K2, C3 vote K2]
    expect: {out: [K2], refused: [], notices: [], winner: null}
  - night: [K1 kill Loner, Loner kill C1]
    expect: {out: [C1], refused: [], notices: [Loner joined, C1 last-words], winner: null}
  - day: []
  - night: [Loner kill C2, K1 kill C3]
    expect: {out: [C3], refused: [], notices: [C3 last-words], winner: null}
---
name: T29 A night without an empty needle heals, and a second one running, through the hug, puts the seat out
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, C1: civilian, C2: civilian, Fly: butterfly, Doc: doctor}
phases:
  - prologue: []
  - night: [Doc protect C1]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: []
  - night: [Doc protect Doc]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: []
  - night: [Fly hug C1, Doc protect Fly]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: []
  - night: [Doc protect C2]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: []
  - night: [Fly hug C2, Doc protect Fly]
    expect: {out: [C2], refused: [], notices: [C2 last-words], winner: null}
---
name: T5 T30 Outs and last words follow the steps, not the seats or the order of sending
ruleset: three-body
options: {missed_skill: skip}
seats: {Sapper: sapper, C1: civilian, C2: civilian, C3: civilian, Sniper: sniper, K1: killer, Mine: mine, Fly: butterfly}
phases:
  - prologue: []
  - night: [Sapper visit K1, Sniper snipe C1, K1 kill Fly, Fly hug C2]
    expect: {out: [Fly, C2, C1, Sapper], refused: [], notices: [Fly last-words, C2 last-words, C1 last-words], winner: null}
---
name: T6 T15 T31 A visit does nothing to the town and puts out the mine, after which the sapper has no move but stays a special
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Mine: mine, Sapper: sapper, Cop1: police, C1: civilian}
phases:
  - prologue: []
  - night: [Sapper visit C1]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: []
  - night: [Sapper visit Mine]
    expect: {out: [Mine], refused: [], notices: [Mine last-words], winner: null}
  - day: []
  - night: [Sapper visit K1, K1 kill Cop1]
    expect: {out: [Cop1], refused: [Sapper visit K1], notices: [Cop1 last-words], winner: null}
  - day: []
  - night: [K1 kill Sapper]
    expect: {out: [Sapper], refused: [], winner: killers}
---
name: T24 T31 A sapper who visits a killer is out, and a needle does not save him
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Mine: mine, Sapper: sapper, Doc: doctor, C1: civilian}
phases:
  - prologue: []
  - night: [Sapper visit K1, Doc protect Sapper]
    expect: {out: [Sapper], refused: [], notices: [Sapper last-words], winner: null}
---
name: T31 A visit to the angel is safe until she is armed
ruleset: three-body
options: {missed_skill: skip}
seats: {K1: killer, Angel: angel, Mine: mine, Sapper: sapper, Cop1: police, C1: civilian}
phases:
  - prologue: []
  - night: [Sapper visit Angel]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: [Sapper vote K1, Cop1 vote K1, C1 vote K1]
    expect: {out: [K1], refused: [], notices: [], winner: null}
  - night: [Sapper visit Angel]
    expect: {out: [Sapper], refused: [], notices: [Sapper last-words], winner: null}
