# Scripts for the clauses of docs/rules/m202.md. The expected results are model-derived.
name: "M4 Every move is optional, and a later move of the same skill replaces an earlier one"
ruleset: m202
seats: {Wolf: whisperer, Seer: seer, Crow: crow, Knight: knight, Official: official}
phases:
  - election: [Official run]
  - night: []
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: []
    expect: {out: [], refused: [], notices: [], winner: null}
  - night: [Wolf kill Crow, Wolf kill Knight, Seer check Wolf, Seer check Official]
    expect: {out: [Knight], refused: [], notices: [Seer checked Official village, Knight last-words], winner: null}
  - day: [Seer vote Wolf, Seer vote Crow]
    expect: {out: [Crow], refused: [], notices: [Crow last-words], winner: null}
---
name: "M4 A seat may target itself, except with ambush, shoot, stand-in, heir, duel and an exile ballot"
ruleset: m202
seats: {Wolf: whisperer, Doc: doctor, Seer: seer, Agent: agent, Hunter: hunter, Sword: swordsman, Knight: knight}
phases:
  - election: [Doc run]
  - night: [Wolf kill Doc, Doc protect Doc, Seer check Seer, Agent ambush Agent, Hunter shoot Hunter, Sword stand-in Sword, Doc heir Doc]
    expect: {out: [], refused: [Agent ambush Agent, Hunter shoot Hunter, Sword stand-in Sword, Doc heir Doc], notices: [Seer checked Seer village], winner: null}
  - day: [Knight duel Knight, Seer vote Seer]
    expect: {out: [], refused: [Knight duel Knight, Seer vote Seer], notices: [], winner: null}
---
name: "M4 A seat that is out neither moves nor is a target, and a move needs the right phase and the skill"
ruleset: m202
seats: {Wolf: whisperer, Crow: crow, Knight: knight, Official: official}
phases:
  - election: [Official run]
  - night: [Wolf kill Crow, Official vote Wolf, Knight duel Wolf, Knight kill Official]
    expect: {out: [Crow], refused: [Official vote Wolf, Knight duel Wolf, Knight kill Official], notices: [Crow last-words], winner: null}
  - day: [Crow vote Wolf, Knight vote Crow, Knight duel Crow, Knight run]
    expect: {out: [], refused: [Crow vote Wolf, Knight vote Crow, Knight duel Crow, Knight run], notices: [], winner: null}
  - night: [Crow slander Wolf, Wolf kill Crow, Wolf convert Crow, Official empower Crow]
    expect: {out: [], refused: [Crow slander Wolf, Wolf kill Crow, Wolf convert Crow, Official empower Crow], notices: [], winner: null}
---
name: "M4 Penguin and official may not name last night's seat, even if the move did not work, but may a night later"
ruleset: m202
seats: {Wolf: whisperer, Penguin: penguin, Official: official, Crow: crow}
phases:
  - election: [Crow run]
  - night: [Penguin freeze Wolf, Official empower Crow]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: []
  - night: [Penguin freeze Wolf, Official empower Crow, Penguin freeze Crow, Official empower Penguin]
    expect: {out: [], refused: [Penguin freeze Wolf, Official empower Crow], notices: [Crow frozen], winner: null}
  - day: []
  - night: [Penguin freeze Wolf, Official empower Crow]
    expect: {out: [], refused: [], notices: [], winner: null}
---
name: "M5 M6 M15 Outs come in step order, not seat order, with no cause told, and only the first two get last words"
ruleset: m202
seats: {Wolf: whisperer, Crow: crow, Knight: knight, Spirit: fox-spirit, Seer: seer, Witch: witch}
phases:
  - election: [Seer run]
  - night: [Witch poison Crow, Wolf kill Knight, Seer check Spirit]
    expect: {out: [Spirit, Knight, Crow], refused: [], notices: [Seer checked Spirit outsider, Witch attacked Knight, Spirit last-words, Knight last-words], winner: null}
---
name: "M6 C10 A red card takes no last-words slot; the next two seats out get them and the third does not"
ruleset: m202
seats: {Wolf: whisperer, Crow: crow, Knight: knight, Stalker: stalker, Penguin: penguin, Official: official}
phases:
  - election: [Official run]
  - night: [director card Crow red, Wolf kill Knight]
    expect: {out: [Crow, Knight], refused: [], notices: [Knight last-words], winner: null}
  - day: [Official vote Stalker]
    expect: {out: [Stalker], refused: [], notices: [Stalker last-words], winner: null}
  - night: [Wolf kill Penguin]
    expect: {out: [Penguin], refused: [], notices: [], winner: null}
---
name: "M7 M40 The fox spirit can be exiled, and the village then wins by exiling the leader"
ruleset: m202
seats: {Wolf: whisperer, Spirit: fox-spirit, Crow: crow, Official: official}
phases:
  - election: [Official run]
  - night: []
  - day: [Official vote Spirit]
    expect: {out: [Spirit], refused: [], notices: [Spirit last-words], winner: null}
  - night: []
  - day: [Official vote Wolf]
    expect: {out: [Wolf], refused: [], winner: village}
---
name: "M7 The spirit wins when the wolves are beaten while it lives"
ruleset: m202
seats: {Wolf: whisperer, Spirit: fox-spirit, Crow: crow, Official: official}
phases:
  - election: [Official run]
  - night: []
  - day: [Official vote Wolf]
    expect: {out: [Wolf], refused: [], winner: spirit}
---
name: "M7 The spirit wins when the village is beaten while it lives"
ruleset: m202
seats: {Wolf: whisperer, Spirit: fox-spirit, Crow: crow, Official: official}
phases:
  - election: [Wolf run]
  - night: [Wolf kill Crow]
    expect: {out: [Crow], refused: [], notices: [Crow last-words], winner: null}
  - day: [Wolf vote Official]
    expect: {out: [Official], refused: [], winner: spirit}
---
name: "M7 M42 Outnumbering is no win; the wolves win when the last village seat is converted"
ruleset: m202
seats: {Wolf: whisperer, Crow: crow, Knight: knight, Official: official}
phases:
  - election: [Wolf run]
  - night: [Wolf convert Crow, Wolf kill Official]
    expect: {out: [Official], refused: [], notices: [Crow converted, Official last-words], winner: null}
  - day: []
    expect: {out: [], refused: [], notices: [], winner: null}
  - night: [Wolf convert Knight]
    expect: {out: [], refused: [], winner: wolves}
---
name: "M7 M24 The end is tested after the shot, so the last villager shooting the leader is a draw"
ruleset: m202
seats: {Wolf: whisperer, Hunter: hunter, Crow: crow, Official: official}
phases:
  - election: [Wolf run]
  - night: [Wolf kill Crow]
    expect: {out: [Crow], refused: [], notices: [Crow last-words], winner: null}
  - day: [Wolf vote Official]
    expect: {out: [Official], refused: [], notices: [Official last-words], winner: null}
  - night: [Wolf kill Hunter, Hunter shoot Wolf]
    expect: {out: [Hunter, Wolf], refused: [], winner: draw}
---
name: "M8 Most votes make the sheriff; a candidate may vote for itself and only candidates take votes"
ruleset: m202
seats: {Wolf: whisperer, Crow: crow, Knight: knight, Official: official, Stalker: stalker}
phases:
  - election: [Crow run, Knight run, Crow vote Crow, Knight vote Knight, Wolf vote Knight, Stalker vote Official, Official abstain]
    expect: {out: [], refused: [Stalker vote Official], notices: [all sheriff Knight], winner: null}
---
name: "M8 Withdrawing drops the ballots on that candidate"
ruleset: m202
seats: {Wolf: whisperer, Crow: crow, Knight: knight, Official: official, Stalker: stalker}
phases:
  - election: [Crow run, Knight run, Stalker run, Wolf vote Crow, Official vote Crow, Knight vote Knight, Crow withdraw, Stalker vote Crow]
    expect: {out: [], refused: [Stalker vote Crow], notices: [all sheriff Knight], winner: null}
---
name: "M9 M10 The badge goes to the last heir named, and with it the ballot of 1.5"
ruleset: m202
seats: {Wolf: whisperer, Crow: crow, Knight: knight, Official: official, Stalker: stalker}
phases:
  - election: [Crow run]
  - night: [Crow heir Knight, Crow heir Official, Wolf kill Crow]
    expect: {out: [Crow], refused: [], notices: [Crow last-words, all sheriff Official], winner: null}
  - day: [Official vote Stalker, Knight vote Wolf]
    expect: {out: [Stalker], refused: [], notices: [Stalker last-words], winner: null}
---
name: "M9 Only the sheriff names an heir, and the order stands until he is exiled"
ruleset: m202
seats: {Wolf: whisperer, Crow: crow, Knight: knight, Official: official}
phases:
  - election: [Crow run]
  - night: [Crow heir Knight, Official heir Wolf]
    expect: {out: [], refused: [Official heir Wolf], notices: [], winner: null}
  - day: [Wolf vote Crow]
    expect: {out: [Crow], refused: [], notices: [Crow last-words, all sheriff Knight], winner: null}
---
name: "M10 A tie exiles nobody, and two plain ballots beat the sheriff's"
ruleset: m202
seats: {Wolf: whisperer, Crow: crow, Knight: knight, Official: official}
phases:
  - election: [Official run]
  - night: []
  - day: [Wolf vote Crow, Crow vote Wolf, Official abstain]
    expect: {out: [], refused: [], notices: [], winner: null}
  - night: []
  - day: [Official vote Wolf, Wolf vote Crow, Knight vote Crow]
    expect: {out: [Crow], refused: [], notices: [Crow last-words], winner: null}
---
name: "M10 M27 A dazed ballot weighs 0 even for an empowered sheriff, and a total of 0 exiles nobody"
ruleset: m202
seats: {Wolf: whisperer, Alch: alchemist, Official: official, Crow: crow}
phases:
  - election: [Crow run]
  - night: [Alch daze Crow, Official empower Crow]
    expect: {out: [], refused: [], notices: [Crow dazed], winner: null}
  - day: [Crow vote Wolf]
    expect: {out: [], refused: [], notices: [], winner: null}
---
name: "M10 C10 Ballots by and on a seat that goes out before the close are dropped"
ruleset: m202
seats: {Wolf: whisperer, Crow: crow, Knight: knight, Official: official, Stalker: stalker, Penguin: penguin}
phases:
  - election: [Official run]
  - night: []
  - day: [Official vote Crow, Wolf vote Crow, Crow vote Wolf, Knight vote Stalker, director card Crow red]
    expect: {out: [Crow, Stalker], refused: [], notices: [Stalker last-words], winner: null}
---
name: "M11 M33 Only the leader's kill is an attack, so the doctor does not stop poison"
ruleset: m202
seats: {Wolf: whisperer, Doc: doctor, Witch: witch, Crow: crow}
phases:
  - election: [Doc run]
  - night: [Doc protect Crow, Witch poison Crow]
    expect: {out: [Crow], refused: [], notices: [Crow last-words], winner: null}
---
name: "M11 M24 M29 A converted stalker's blow has the wolves as its source, so the hunter shoots"
ruleset: m202
seats: {Wolf: whisperer, Stalker: stalker, Hunter: hunter, Crow: crow, Official: official}
phases:
  - election: [Official run]
  - night: []
  - day: [Stalker vote Hunter, Hunter vote Stalker]
    expect: {out: [], refused: [], notices: [], winner: null}
  - night: [Wolf convert Stalker, Stalker stalk, Hunter shoot Crow]
    expect: {out: [Hunter, Crow], refused: [], notices: [Stalker converted, Hunter last-words, Crow last-words], winner: null}
---
name: "M12 C10 A red card is no blow: neither the tea shield nor the spirit's immunity stops it"
ruleset: m202
seats: {Wolf: whisperer, Crow: crow, Tea: tea-master, Knight: knight, Spirit: fox-spirit}
phases:
  - election: [Tea run]
  - night: []
  - day: [director card Crow red, director card Spirit red]
    expect: {out: [Crow, Spirit], refused: [], notices: [], winner: null}
---
name: "M13 M19 A dying tea master still shields her neighbour from poison"
ruleset: m202
seats: {Wolf: whisperer, Crow: crow, Tea: tea-master, Knight: knight, Witch: witch}
phases:
  - election: [Witch run]
  - night: [Wolf kill Tea, Witch poison Crow]
    expect: {out: [Tea], refused: [], notices: [Witch attacked Tea, Tea last-words], winner: null}
---
name: "M13 M32 A dying demon hunter still hunts the leader"
ruleset: m202
seats: {Wolf: whisperer, Demon: demon-hunter, Crow: crow, Official: official}
phases:
  - election: [Official run]
  - night: [Wolf kill Demon, Demon hunt Wolf]
    expect: {out: [Demon, Wolf], refused: [], winner: village}
---
name: "M14 The leader is immune to all five debuffs, the moves are spent and nobody is told"
ruleset: m202
seats: {Wolf: whisperer, Alch: alchemist, Arson: arsonist, Doc: doctor, Sword: swordsman, Penguin: penguin, Crow: crow, Knight: knight}
phases:
  - election: [Wolf run]
  - night: [Alch daze Wolf, Arson burn Wolf, Doc protect Wolf, Sword slash Wolf, Penguin freeze Wolf, Wolf kill Crow]
    expect: {out: [Crow], refused: [], notices: [Crow last-words], winner: null}
  - day: [Wolf vote Knight, Doc vote Wolf]
    expect: {out: [Knight], refused: [], notices: [Knight last-words], winner: null}
  - night: [Alch daze Doc, Arson burn Doc, Doc protect Wolf, Sword slash Wolf]
    expect: {out: [], refused: [Alch daze Doc, Arson burn Doc], notices: [], winner: null}
---
name: "M14 M37 Needles and bleeding are counted apart, and the second bleeding is a blow"
ruleset: m202
seats: {Wolf: whisperer, Doc: doctor, Sword: swordsman, Crow: crow}
phases:
  - election: [Doc run]
  - night: [Doc protect Crow, Sword slash Crow]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: []
  - night: [Sword slash Crow]
    expect: {out: [Crow], refused: [], notices: [Crow last-words], winner: null}
---
name: "M15 M24 The hunter's victim comes after a later step's out"
ruleset: m202
seats: {Wolf: whisperer, Crow: crow, Hunter: hunter, Knight: knight, Witch: witch}
phases:
  - election: [Witch run]
  - night: [Wolf kill Hunter, Hunter shoot Crow, Witch poison Knight]
    expect: {out: [Hunter, Knight, Crow], refused: [], notices: [Witch attacked Hunter, Hunter last-words, Knight last-words], winner: null}
---
name: "M16 The converts follow an exiled leader in seat order"
ruleset: m202
seats: {Knight: knight, Official: official, Wolf: whisperer, Crow: crow, Penguin: penguin}
phases:
  - election: [Official run]
  - night: [Wolf convert Crow]
    expect: {out: [], refused: [], notices: [Crow converted], winner: null}
  - day: []
  - night: [Wolf convert Knight]
    expect: {out: [], refused: [], notices: [Knight converted], winner: null}
  - day: [Official vote Wolf]
    expect: {out: [Wolf, Knight, Crow], refused: [], winner: village}
---
name: "M17 M30 A burnt doctor is not told, and his protection is accepted and does nothing"
ruleset: m202
seats: {Wolf: whisperer, Arson: arsonist, Doc: doctor, Crow: crow}
phases:
  - election: [Arson run]
  - night: [Arson burn Doc, Doc protect Crow, Wolf kill Crow]
    expect: {out: [Crow], refused: [], notices: [Crow last-words], winner: null}
---
name: "M17 M28 A burnt alchemist's daze does nothing and is still used up after the burn is cleared"
ruleset: m202
seats: {Wolf: whisperer, Arson: arsonist, Alch: alchemist, Taichi: taichi, Crow: crow}
phases:
  - election: [Crow run]
  - night: [Arson burn Alch, Alch daze Crow]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: []
  - night: [Taichi cleanse Alch]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: []
  - night: [Alch daze Crow]
    expect: {out: [], refused: [Alch daze Crow], notices: [], winner: null}
---
name: "M18 M36 A frozen alchemist is told, does nothing and keeps his daze for the next night"
ruleset: m202
seats: {Wolf: whisperer, Penguin: penguin, Alch: alchemist, Crow: crow}
phases:
  - election: [Crow run]
  - night: [Penguin freeze Alch, Alch daze Crow]
    expect: {out: [], refused: [], notices: [Alch frozen], winner: null}
  - day: []
  - night: [Alch daze Crow]
    expect: {out: [], refused: [], notices: [Crow dazed], winner: null}
---
name: "M18 M34 A frozen agent keeps his immunity, and has thawed by the day"
ruleset: m202
seats: {Wolf: whisperer, Penguin: penguin, Agent: agent, Crow: crow}
phases:
  - election: [Penguin run]
  - night: [Penguin freeze Agent, Wolf kill Agent, Agent ambush Wolf]
    expect: {out: [], refused: [], notices: [Agent frozen], winner: null}
  - day: [Agent vote Crow]
    expect: {out: [Crow], refused: [], notices: [Crow last-words], winner: null}
  - night: [Agent ambush Wolf]
    expect: {out: [Wolf], refused: [], winner: village}
---
name: "M19 M12 The tea master's village neighbours are immune to attack, debuffs and exile, but she is not"
ruleset: m202
seats: {Wolf: whisperer, Crow: crow, Tea: tea-master, Knight: knight, Alch: alchemist, Penguin: penguin}
phases:
  - election: [Alch run]
  - night: [Wolf kill Crow, Alch daze Knight, Penguin freeze Crow]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: [Alch vote Knight]
    expect: {out: [], refused: [], notices: [], winner: null}
  - night: [Wolf kill Tea]
    expect: {out: [Tea], refused: [], notices: [Tea last-words], winner: null}
  - day: [Alch vote Knight]
    expect: {out: [Knight], refused: [], notices: [Knight last-words], winner: null}
---
name: "M19 With the fox spirit for a neighbour the tea master shields nobody"
ruleset: m202
seats: {Wolf: whisperer, Crow: crow, Tea: tea-master, Spirit: fox-spirit, Official: official}
phases:
  - election: [Official run]
  - night: [Wolf kill Crow]
    expect: {out: [Crow], refused: [], notices: [Crow last-words], winner: null}
---
name: "M19 M42 Converting one neighbour ends the shield of the other that same night"
ruleset: m202
seats: {Wolf: whisperer, Crow: crow, Tea: tea-master, Knight: knight, Official: official}
phases:
  - election: [Official run]
  - night: [Wolf convert Crow, Wolf kill Knight]
    expect: {out: [Knight], refused: [], notices: [Crow converted, Knight last-words], winner: null}
---
name: "M20 The medium is told the role, and a convert shows his own"
ruleset: m202
seats: {Wolf: whisperer, Medium: medium, Crow: crow, Official: official}
phases:
  - election: [Official run]
  - night: [Medium check Wolf]
    expect: {out: [], refused: [], notices: [Medium checked Wolf whisperer], winner: null}
  - day: []
  - night: [Wolf convert Crow, Medium check Crow]
    expect: {out: [], refused: [], notices: [Crow converted, Medium checked Crow crow], winner: null}
---
name: "M21 The fox tests a seat with its nearest living neighbours, round the ring"
ruleset: m202
seats: {Wolf: whisperer, Crow: crow, Fox: fox, Knight: knight, Official: official}
phases:
  - election: [Official run]
  - night: [Fox sniff Fox]
    expect: {out: [], refused: [], notices: [Fox sniffed Fox village], winner: null}
  - day: [Official vote Crow]
    expect: {out: [Crow], refused: [], notices: [Crow last-words], winner: null}
  - night: [Fox sniff Fox]
    expect: {out: [], refused: [], notices: [Fox sniffed Fox mixed], winner: null}
  - day: []
  - night: [Fox sniff Official]
    expect: {out: [], refused: [], notices: [Fox sniffed Official mixed], winner: null}
---
name: "M21 M23 Three outsiders smell outsider, and the fox spirit at the edge of the three is struck"
ruleset: m202
seats: {Crow: crow, Wolf: whisperer, Spirit: fox-spirit, Fox: fox, Official: official}
phases:
  - election: [Official run]
  - night: [Wolf convert Crow, Fox sniff Wolf]
    expect: {out: [Spirit], refused: [], notices: [Crow converted, Fox sniffed Wolf outsider, Spirit last-words], winner: null}
---
name: "M22 Exiling a known outsider with his ballot gives the seer two different seats on the next night only"
ruleset: m202
seats: {Wolf: whisperer, Seer: seer, Crow: crow, Knight: knight, Official: official}
phases:
  - election: [Seer run]
  - night: [Wolf convert Crow, Seer check Wolf Knight, Seer check Crow]
    expect: {out: [], refused: [Seer check Wolf Knight], notices: [Crow converted, Seer checked Crow outsider], winner: null}
  - day: [Seer vote Crow]
    expect: {out: [Crow], refused: [], notices: [Crow last-words, Seer bonus], winner: null}
  - night: [Seer check Wolf Wolf, Seer check Wolf Knight]
    expect: {out: [], refused: [Seer check Wolf Wolf], notices: [Seer checked Wolf outsider, Seer checked Knight village], winner: null}
  - day: []
  - night: [Seer check Knight Official]
    expect: {out: [], refused: [Seer check Knight Official], notices: [], winner: null}
---
name: "M22 There is no bonus when the seer's ballot was not on the exiled outsider"
ruleset: m202
seats: {Wolf: whisperer, Seer: seer, Crow: crow, Official: official}
phases:
  - election: [Official run]
  - night: [Wolf convert Crow, Seer check Crow]
    expect: {out: [], refused: [], notices: [Crow converted, Seer checked Crow outsider], winner: null}
  - day: [Official vote Crow, Seer abstain]
    expect: {out: [Crow], refused: [], notices: [Crow last-words], winner: null}
  - night: [Seer check Wolf Official]
    expect: {out: [], refused: [Seer check Wolf Official], notices: [], winner: null}
---
name: "M23 A frozen or burnt medium gets nothing and does the fox spirit no harm"
ruleset: m202
seats: {Wolf: whisperer, Spirit: fox-spirit, Medium: medium, Penguin: penguin, Arson: arsonist}
phases:
  - election: [Penguin run]
  - night: [Penguin freeze Medium, Medium check Spirit]
    expect: {out: [], refused: [], notices: [Medium frozen, Medium checked Spirit nothing], winner: null}
  - day: []
  - night: [Arson burn Medium, Medium check Spirit]
    expect: {out: [], refused: [], notices: [Medium checked Spirit nothing], winner: null}
---
name: "M24 An exiled hunter shoots the seat he named last"
ruleset: m202
seats: {Wolf: whisperer, Hunter: hunter, Crow: crow, Knight: knight, Official: official}
phases:
  - election: [Official run, Hunter shoot Knight]
    expect: {out: [], refused: [], notices: [all sheriff Official], winner: null}
  - night: []
  - day: [Official vote Hunter, Hunter shoot Crow]
    expect: {out: [Hunter, Crow], refused: [], notices: [Hunter last-words, Crow last-words], winner: null}
---
name: "M24 A hunter who is both attacked and poisoned does not shoot"
ruleset: m202
seats: {Wolf: whisperer, Hunter: hunter, Witch: witch, Official: official}
phases:
  - election: [Official run]
  - night: [Hunter shoot Wolf, Wolf kill Hunter, Witch poison Hunter]
    expect: {out: [Hunter], refused: [], notices: [Witch attacked Hunter, Hunter last-words], winner: null}
---
name: "M24 M18 A hunter frozen that night does not shoot"
ruleset: m202
seats: {Wolf: whisperer, Hunter: hunter, Penguin: penguin, Official: official}
phases:
  - election: [Official run]
  - night: [Hunter shoot Wolf, Penguin freeze Hunter, Wolf kill Hunter]
    expect: {out: [Hunter], refused: [], notices: [Hunter frozen, Hunter last-words], winner: null}
---
name: "M24 M17 A burnt hunter does not shoot when exiled"
ruleset: m202
seats: {Wolf: whisperer, Hunter: hunter, Arson: arsonist, Official: official}
phases:
  - election: [Official run]
  - night: [Hunter shoot Wolf, Arson burn Hunter]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: [Official vote Hunter]
    expect: {out: [Hunter], refused: [], notices: [Hunter last-words], winner: null}
---
name: "M25 An empowered ballot weighs 2, unannounced and for the next day only"
ruleset: m202
seats: {Wolf: whisperer, Official: official, Crow: crow, Knight: knight, Stalker: stalker}
phases:
  - election: [Official run]
  - night: [Official empower Crow]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: [Crow vote Knight, Official vote Stalker]
    expect: {out: [Knight], refused: [], notices: [Knight last-words], winner: null}
  - night: []
  - day: [Crow vote Stalker, Wolf vote Crow]
    expect: {out: [], refused: [], notices: [], winner: null}
---
name: "M26 The general is told ahead, even and behind after the night's outs, the fox spirit counting for neither"
ruleset: m202
seats: {Wolf: whisperer, Spirit: fox-spirit, General: general, Crow: crow, Official: official}
phases:
  - election: [General run]
  - night: []
    expect: {out: [], refused: [], notices: [General balance ahead], winner: null}
  - day: []
    expect: {out: [], refused: [], notices: [], winner: null}
  - night: [Wolf convert Crow]
    expect: {out: [], refused: [], notices: [Crow converted, General balance even], winner: null}
  - day: []
  - night: [Wolf kill Official]
    expect: {out: [Official], refused: [], notices: [Official last-words, General balance behind], winner: null}
---
name: "M26 A frozen or burnt general is told nothing"
ruleset: m202
seats: {Wolf: whisperer, General: general, Penguin: penguin, Arson: arsonist}
phases:
  - election: [Penguin run]
  - night: [Penguin freeze General]
    expect: {out: [], refused: [], notices: [General frozen], winner: null}
  - day: []
  - night: []
    expect: {out: [], refused: [], notices: [General balance ahead], winner: null}
  - day: []
  - night: [Arson burn General]
    expect: {out: [], refused: [], notices: [], winner: null}
---
name: "M27 Restoring an ordinary seat gives a second daze for a later night, and dazes last"
ruleset: m202
seats: {Wolf: whisperer, Alch: alchemist, Crow: crow, Knight: knight, Official: official}
phases:
  - election: [Official run]
  - night: [Alch daze Crow, Alch restore Official]
    expect: {out: [], refused: [], notices: [Crow dazed], winner: null}
  - day: []
  - night: [Alch daze Knight, Alch restore Crow]
    expect: {out: [], refused: [Alch restore Crow], notices: [Knight dazed], winner: null}
  - day: [Crow vote Wolf, Knight vote Wolf]
    expect: {out: [], refused: [], notices: [], winner: null}
  - night: [Alch daze Official]
    expect: {out: [], refused: [Alch daze Official], notices: [], winner: null}
---
name: "M27 M28 A restored taichi has a third cleanse and no fourth"
ruleset: m202
seats: {Wolf: whisperer, Alch: alchemist, Taichi: taichi, Crow: crow}
phases:
  - election: [Crow run]
  - night: [Taichi cleanse Crow, Alch restore Taichi]
    expect: {out: [], refused: [], notices: [Taichi refilled], winner: null}
  - day: []
  - night: [Taichi cleanse Alch]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: []
  - night: [Taichi cleanse Taichi]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: []
  - night: [Taichi cleanse Wolf]
    expect: {out: [], refused: [Taichi cleanse Wolf], notices: [], winner: null}
---
name: "M28 A cleanse clears a daze and keeps off later debuffs, and the taichi has two"
ruleset: m202
seats: {Wolf: whisperer, Taichi: taichi, Alch: alchemist, Penguin: penguin, Crow: crow, Knight: knight}
phases:
  - election: [Taichi run]
  - night: [Alch daze Crow, Taichi cleanse Knight, Penguin freeze Knight]
    expect: {out: [], refused: [], notices: [Crow dazed], winner: null}
  - day: []
  - night: [Taichi cleanse Crow]
    expect: {out: [], refused: [], notices: [Crow undazed], winner: null}
  - day: [Crow vote Knight]
    expect: {out: [Knight], refused: [], notices: [Knight last-words], winner: null}
  - night: [Penguin freeze Crow, Taichi cleanse Alch]
    expect: {out: [], refused: [Taichi cleanse Alch], notices: [], winner: null}
---
name: "M29 The stalker strikes the seat his ballot stood on at the close, once in the game"
ruleset: m202
seats: {Wolf: whisperer, Stalker: stalker, Crow: crow, Knight: knight, Penguin: penguin, Official: official}
phases:
  - election: [Official run]
  - night: []
  - day: [Stalker vote Wolf, Stalker vote Crow, Official vote Knight]
    expect: {out: [Knight], refused: [], notices: [Knight last-words], winner: null}
  - night: [Stalker stalk]
    expect: {out: [Crow], refused: [], notices: [Crow last-words], winner: null}
  - day: [Stalker vote Penguin, Penguin vote Stalker]
    expect: {out: [], refused: [], notices: [], winner: null}
  - night: [Stalker stalk]
    expect: {out: [], refused: [Stalker stalk], notices: [], winner: null}
---
name: "M30 Burning the attack's target makes the attack fail and strikes the leader"
ruleset: m202
seats: {Wolf: whisperer, Arson: arsonist, Crow: crow, Official: official}
phases:
  - election: [Official run]
  - night: [Wolf kill Crow, Arson burn Crow]
    expect: {out: [Wolf], refused: [], winner: village}
---
name: "M30 M28 The leader is struck even when the target is immune to the burn"
ruleset: m202
seats: {Wolf: whisperer, Arson: arsonist, Taichi: taichi, Crow: crow}
phases:
  - election: [Arson run]
  - night: [Taichi cleanse Crow, Arson burn Crow, Wolf kill Crow]
    expect: {out: [Wolf], refused: [], winner: village}
---
name: "M31 M10 Slander is announced as the day opens and adds one vote for that day only"
ruleset: m202
seats: {Wolf: whisperer, Crow: crow, Knight: knight, Official: official, Stalker: stalker}
phases:
  - election: [Official run]
  - night: [Crow slander Knight]
    expect: {out: [], refused: [], notices: [all slandered Knight], winner: null}
  - day: [Wolf vote Stalker]
    expect: {out: [], refused: [], notices: [], winner: null}
  - night: [Crow slander Stalker]
    expect: {out: [], refused: [], notices: [all slandered Stalker], winner: null}
  - day: []
    expect: {out: [Stalker], refused: [], notices: [Stalker last-words], winner: null}
---
name: "M31 Slander on a seat that does not live to the day is not announced"
ruleset: m202
seats: {Wolf: whisperer, Crow: crow, Knight: knight, Official: official}
phases:
  - election: [Official run]
  - night: [Crow slander Knight, Wolf kill Knight]
    expect: {out: [Knight], refused: [], notices: [Knight last-words], winner: null}
  - day: []
    expect: {out: [], refused: [], notices: [], winner: null}
---
name: "M32 A hunt on a village seat costs four and puts the demon hunter out"
ruleset: m202
options: {hunt_cost: added}
seats: {Wolf: whisperer, Demon: demon-hunter, Crow: crow, Official: official}
phases:
  - election: [Official run]
  - night: [Demon hunt Crow]
    expect: {out: [Demon], refused: [], notices: [Demon last-words], winner: null}
---
name: "M32 A hunt on the fox spirit costs all three charges, and the demon hunter is immune to poison"
ruleset: m202
seats: {Wolf: whisperer, Spirit: fox-spirit, Demon: demon-hunter, Witch: witch}
phases:
  - election: [Witch run]
  - night: [Demon hunt Spirit, Witch poison Demon]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: []
  - night: [Demon hunt Wolf]
    expect: {out: [], refused: [Demon hunt Wolf], notices: [], winner: null}
---
name: "M32 With hunt_cost total a hunt on a village seat costs three and he survives with none"
ruleset: m202
options: {hunt_cost: total}
seats: {Wolf: whisperer, Demon: demon-hunter, Crow: crow, Official: official}
phases:
  - election: [Official run]
  - night: [Demon hunt Crow]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: []
  - night: [Demon hunt Wolf]
    expect: {out: [], refused: [Demon hunt Wolf], notices: [], winner: null}
---
name: "M32 With hunt_cost total a hunt on the fox spirit leaves one charge for a wolf"
ruleset: m202
options: {hunt_cost: total}
seats: {Wolf: whisperer, Spirit: fox-spirit, Demon: demon-hunter, Crow: crow, Official: official}
phases:
  - election: [Official run]
  - night: [Demon hunt Spirit]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: []
  - night: [Wolf convert Crow, Demon hunt Crow]
    expect: {out: [Crow], refused: [], notices: [Crow converted, Crow last-words], winner: null}
  - day: []
  - night: [Demon hunt Wolf]
    expect: {out: [], refused: [Demon hunt Wolf], notices: [], winner: null}
---
name: "M33 Protection stops the attack and gives no needle; needles never fade and the second strikes"
ruleset: m202
seats: {Wolf: whisperer, Doc: doctor, Crow: crow, Official: official}
phases:
  - election: [Official run]
  - night: [Doc protect Crow]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: []
  - night: [Doc protect Crow, Wolf kill Crow]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: []
  - night: [Doc protect Crow]
    expect: {out: [Crow], refused: [], notices: [Crow last-words], winner: null}
---
name: "M34 The agent is immune to the wolves through the night of his ambush, which spares a villager, and not after"
ruleset: m202
seats: {Wolf: whisperer, Agent: agent, Crow: crow, Official: official}
phases:
  - election: [Official run]
  - night: [Wolf kill Agent]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: []
  - night: [Wolf kill Agent, Agent ambush Crow]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: []
  - night: [Wolf kill Agent, Agent ambush Wolf]
    expect: {out: [Agent], refused: [Agent ambush Wolf], notices: [Agent last-words], winner: null}
---
name: "M34 The agent is not immune to poison, and his ambush strikes a convert"
ruleset: m202
seats: {Wolf: whisperer, Agent: agent, Witch: witch, Crow: crow, Official: official}
phases:
  - election: [Official run]
  - night: [Wolf convert Crow, Agent ambush Crow, Witch poison Agent]
    expect: {out: [Crow, Agent], refused: [], notices: [Crow converted, Crow last-words, Agent last-words], winner: null}
---
name: "M35 The witch saves only the seat she was told, once, and is still told without the antidote"
ruleset: m202
seats: {Wolf: whisperer, Witch: witch, Crow: crow, Official: official}
phases:
  - election: [Official run]
  - night: [Witch save Crow]
    expect: {out: [], refused: [Witch save Crow], notices: [], winner: null}
  - day: []
  - night: [Wolf kill Crow, Witch save Official, Witch save Crow]
    expect: {out: [], refused: [Witch save Official], notices: [Witch attacked Crow], winner: null}
  - day: []
  - night: [Wolf kill Crow, Witch save Crow]
    expect: {out: [Crow], refused: [Witch save Crow], notices: [Witch attacked Crow, Crow last-words], winner: null}
---
name: "M35 M4 One potion a night: a later poison takes the place of the save, and the antidote is kept"
ruleset: m202
seats: {Wolf: whisperer, Witch: witch, Crow: crow, Knight: knight, Official: official}
phases:
  - election: [Official run]
  - night: [Wolf kill Crow, Witch save Crow, Witch poison Knight]
    expect: {out: [Crow, Knight], refused: [], notices: [Witch attacked Crow, Crow last-words, Knight last-words], winner: null}
  - day: []
  - night: [Wolf kill Witch, Witch poison Wolf, Witch save Witch]
    expect: {out: [], refused: [Witch poison Wolf], notices: [Witch attacked Witch], winner: null}
---
name: "M35 A frozen witch is not told the attack and her potions are refused"
ruleset: m202
seats: {Wolf: whisperer, Witch: witch, Penguin: penguin, Crow: crow}
phases:
  - election: [Penguin run]
  - night: [Penguin freeze Witch, Wolf kill Crow, Witch save Crow, Witch poison Wolf]
    expect: {out: [Crow], refused: [Witch save Crow, Witch poison Wolf], notices: [Witch frozen, Crow last-words], winner: null}
---
name: "M36 Freezing the leader, or a whisperer's convert who has no chat, does not stop the attack"
ruleset: m202
options: {ice_stops_leader: false}
seats: {Wolf: whisperer, Penguin: penguin, Crow: crow, Knight: knight, Official: official}
phases:
  - election: [Penguin run]
  - night: [Penguin freeze Wolf, Wolf kill Knight]
    expect: {out: [Knight], refused: [], notices: [Knight last-words], winner: null}
  - day: []
  - night: [Wolf convert Crow, Penguin freeze Crow, Wolf kill Official]
    expect: {out: [Official], refused: [], notices: [Crow converted, Crow frozen, Official last-words], winner: null}
---
name: "M36 M43 Freezing a sorcerer's convert stops the attack"
ruleset: m202
seats: {Sorc: sorcerer, Penguin: penguin, Crow: crow, Official: official}
phases:
  - election: [Penguin run]
  - night: [Sorc kill Crow, Sorc revive Crow]
    expect: {out: [], refused: [], notices: [Sorc dying Crow, Crow converted], winner: null}
  - day: []
  - night: [Penguin freeze Crow, Sorc kill Official]
    expect: {out: [], refused: [], notices: [Crow frozen], winner: null}
---
name: "M36 With ice_stops_leader a freeze on the leader is told to him and stops the attack but not the conversion"
ruleset: m202
options: {ice_stops_leader: true}
seats: {Wolf: whisperer, Penguin: penguin, Crow: crow, Official: official}
phases:
  - election: [Penguin run]
  - night: [Wolf convert Crow, Penguin freeze Wolf, Wolf kill Official]
    expect: {out: [], refused: [], notices: [Crow converted, Wolf frozen], winner: null}
---
name: "M37 The stand-in holds from an earlier night and goes out for the swordsman, once in the game"
ruleset: m202
seats: {Wolf: whisperer, Sword: swordsman, Crow: crow, Knight: knight, Official: official}
phases:
  - election: [Official run]
  - night: [Sword stand-in Crow]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: []
  - night: [Wolf kill Sword]
    expect: {out: [Crow], refused: [], notices: [Sword spared, Crow last-words], winner: null}
  - day: []
  - night: [Sword stand-in Knight, Wolf kill Sword]
    expect: {out: [Sword], refused: [Sword stand-in Knight], notices: [Sword last-words], winner: null}
---
name: "M37 The stand-in last named also takes the swordsman's exile"
ruleset: m202
seats: {Wolf: whisperer, Sword: swordsman, Crow: crow, Knight: knight, Official: official}
phases:
  - election: [Official run]
  - night: [Sword stand-in Crow]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: []
  - night: [Sword stand-in Knight]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: [Official vote Sword]
    expect: {out: [Knight], refused: [], notices: [Sword spared, Knight last-words], winner: null}
---
name: "M37 A proclamation of 50 characters is published even if the swordsman is out, and one of 51 is refused"
ruleset: m202
seats: {Wolf: whisperer, Sword: swordsman, Crow: crow, Official: official}
phases:
  - election: [Official run]
  - night: [Sword proclaim abcdefghijabcdefghijabcdefghijabcdefghijabcdefghijk]
    expect: {out: [], refused: [Sword proclaim abcdefghijabcdefghijabcdefghijabcdefghijabcdefghijk], notices: [], winner: null}
  - day: []
    expect: {out: [], refused: [], notices: [], winner: null}
  - night: [Sword proclaim abcdefghijabcdefghijabcdefghijabcdefghijabcdefghij, Wolf kill Sword]
    expect: {out: [Sword], refused: [], notices: [all proclaimed, Sword last-words], winner: null}
  - day: []
    expect: {out: [], refused: [], notices: [], winner: null}
---
name: "M38 A duel won against a convert drops the ballots and ends the day's vote"
ruleset: m202
seats: {Wolf: whisperer, Knight: knight, Crow: crow, Official: official}
phases:
  - election: [Official run]
  - night: [Wolf convert Crow]
    expect: {out: [], refused: [], notices: [Crow converted], winner: null}
  - day: [Official vote Wolf, Knight duel Crow, Wolf vote Knight]
    expect: {out: [Crow], refused: [Wolf vote Knight], notices: [all duel Crow won, Crow last-words], winner: null}
---
name: "M38 A duel against a village seat puts the knight out, and the vote goes on"
ruleset: m202
seats: {Wolf: whisperer, Knight: knight, Crow: crow, Stalker: stalker, Official: official}
phases:
  - election: [Official run]
  - night: []
  - day: [Knight vote Wolf, Knight duel Crow, Wolf vote Stalker]
    expect: {out: [Knight, Stalker], refused: [], notices: [all duel Crow lost, Knight last-words, Stalker last-words], winner: null}
---
name: "M38 There is no duel on election day, one against the fox spirit is void, and there is no second"
ruleset: m202
seats: {Wolf: whisperer, Spirit: fox-spirit, Knight: knight, Crow: crow, Official: official}
phases:
  - election: [Official run, Knight duel Wolf]
    expect: {out: [], refused: [Knight duel Wolf], notices: [all sheriff Official], winner: null}
  - night: []
  - day: [Knight duel Spirit, Knight duel Wolf, Official vote Crow]
    expect: {out: [Crow], refused: [Knight duel Wolf], notices: [all duel Spirit void, Crow last-words], winner: null}
---
name: "M38 M17 A burnt knight cannot duel"
ruleset: m202
seats: {Wolf: whisperer, Knight: knight, Arson: arsonist, Official: official}
phases:
  - election: [Official run]
  - night: [Arson burn Knight]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: [Knight duel Wolf]
    expect: {out: [], refused: [Knight duel Wolf], notices: [], winner: null}
---
name: "M39 A worn card gives its skill for one round, and only a held, unworn card may be worn"
ruleset: m202
seats: {Wolf: whisperer, Face: face-changer, Knight: knight, Official: official}
cards: [doctor, hunter, crow]
phases:
  - election: [Official run]
  - night: [Face wear penguin, Face wear doctor, Face protect Knight, Wolf kill Knight]
    expect: {out: [], refused: [Face wear penguin], notices: [], winner: null}
  - day: []
  - night: [Face wear doctor, Face protect Knight, Wolf kill Knight]
    expect: {out: [Knight], refused: [Face wear doctor, Face protect Knight], notices: [Knight last-words], winner: null}
---
name: "M39 M20 The medium sees the worn card, else the face-changer, who is never convertible"
ruleset: m202
seats: {Wolf: whisperer, Face: face-changer, Medium: medium, Official: official}
cards: [doctor, hunter, crow]
phases:
  - election: [Official run]
  - night: [Face wear crow, Wolf convert Face, Medium check Face]
    expect: {out: [], refused: [Wolf convert Face], notices: [Medium checked Face crow], winner: null}
  - day: []
  - night: [Medium check Face]
    expect: {out: [], refused: [], notices: [Medium checked Face face-changer], winner: null}
---
name: "M40 The fox spirit is immune to attack, poison, bleeding and the shot"
ruleset: m202
seats: {Wolf: whisperer, Spirit: fox-spirit, Witch: witch, Sword: swordsman, Hunter: hunter}
phases:
  - election: [Witch run]
  - night: [Wolf kill Spirit, Sword slash Spirit]
    expect: {out: [], refused: [], notices: [Witch attacked Spirit], winner: null}
  - day: []
  - night: [Sword slash Spirit, Witch poison Spirit, Wolf kill Hunter, Hunter shoot Spirit]
    expect: {out: [Hunter], refused: [], notices: [Witch attacked Hunter, Hunter last-words], winner: null}
---
name: "M40 M23 The medium sees night 1's disguise, which cannot be changed later, and the check still strikes"
ruleset: m202
seats: {Wolf: whisperer, Spirit: fox-spirit, Medium: medium, Official: official}
phases:
  - election: [Official run]
  - night: [Spirit disguise village witch]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: []
  - night: [Spirit disguise wolves sorcerer, Medium check Spirit]
    expect: {out: [Spirit], refused: [Spirit disguise wolves sorcerer], notices: [Medium checked Spirit witch, Spirit last-words], winner: null}
---
name: "M40 M17 A burnt fox spirit loses its immunity"
ruleset: m202
seats: {Wolf: whisperer, Spirit: fox-spirit, Arson: arsonist, Official: official}
phases:
  - election: [Official run]
  - night: [Arson burn Spirit]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: []
  - night: [Wolf kill Spirit]
    expect: {out: [Spirit], refused: [], notices: [Spirit last-words], winner: null}
---
name: "M40 M22 A burnt fox spirit loses its disguise"
ruleset: m202
seats: {Wolf: whisperer, Spirit: fox-spirit, Arson: arsonist, Seer: seer}
phases:
  - election: [Seer run]
  - night: [Spirit disguise village doctor, Arson burn Spirit, Seer check Spirit]
    expect: {out: [Spirit], refused: [], notices: [Seer checked Spirit outsider, Spirit last-words], winner: null}
---
name: "M41 A convert keeps his skill and badge but cannot send the kill"
ruleset: m202
seats: {Wolf: whisperer, Doc: doctor, Crow: crow, Knight: knight, Official: official}
phases:
  - election: [Doc run]
  - night: [Wolf convert Doc, Doc kill Knight, Doc protect Crow, Wolf kill Crow]
    expect: {out: [], refused: [Doc kill Knight], notices: [Doc converted], winner: null}
  - day: [Doc vote Knight, Official vote Wolf]
    expect: {out: [Knight], refused: [], notices: [Knight last-words], winner: null}
---
name: "M41 M42 The whisperer converts one seat a night, and only a convertible one"
ruleset: m202
seats: {Wolf: whisperer, Spirit: fox-spirit, Crow: crow, Knight: knight, Official: official, Hunter: hunter}
phases:
  - election: [Official run]
  - night: [Wolf convert Official, Wolf convert Spirit, Wolf convert Knight, Wolf convert Crow]
    expect: {out: [], refused: [Wolf convert Official, Wolf convert Spirit], notices: [Crow converted], winner: null}
  - day: []
  - night: [Wolf convert Crow, Wolf convert Hunter, Wolf convert Knight]
    expect: {out: [], refused: [Wolf convert Crow, Wolf convert Hunter], notices: [Knight converted], winner: null}
---
name: "M42 With max_conversions 1 a second conversion is refused, even after the first convert is out"
ruleset: m202
options: {max_conversions: 1}
seats: {Wolf: whisperer, Crow: crow, Knight: knight, Official: official}
phases:
  - election: [Official run]
  - night: [Wolf convert Crow]
    expect: {out: [], refused: [], notices: [Crow converted], winner: null}
  - day: [Official vote Crow]
    expect: {out: [Crow], refused: [], notices: [Crow last-words], winner: null}
  - night: [Wolf convert Knight]
    expect: {out: [], refused: [Wolf convert Knight], notices: [], winner: null}
---
name: "M43 The sorcerer is told every dying seat and revives only one that is dying and convertible"
ruleset: m202
seats: {Sorc: sorcerer, Spirit: fox-spirit, Seer: seer, Crow: crow, Knight: knight, Official: official}
phases:
  - election: [Seer run]
  - night: [Sorc convert Crow, Sorc kill Official, Seer check Spirit, Sorc revive Official, Sorc revive Spirit, Sorc revive Crow]
    expect: {out: [Spirit, Official], refused: [Sorc convert Crow, Sorc revive Official, Sorc revive Spirit, Sorc revive Crow], notices: [Seer checked Spirit outsider, Sorc dying Spirit, Sorc dying Official, Spirit last-words, Official last-words], winner: null}
  - day: []
  - night: [Sorc kill Knight, Sorc revive Knight]
    expect: {out: [], refused: [], notices: [Sorc dying Knight, Knight converted], winner: null}
  - day: []
  - night: [Seer check Knight]
    expect: {out: [], refused: [], notices: [Seer checked Knight outsider], winner: null}
---
name: "C10 Three blues make a yellow and three yellows a red, across phases"
ruleset: m202
seats: {Wolf: whisperer, Crow: crow, Knight: knight, Official: official}
phases:
  - election: [Official run, director card Crow yellow, director card Crow blue]
    expect: {out: [], refused: [], notices: [all sheriff Official], winner: null}
  - night: [director card Crow yellow, director card Crow blue]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: [director card Crow blue, Crow vote Wolf]
    expect: {out: [Crow], refused: [Crow vote Wolf], notices: [], winner: null}
---
name: "C10 M24 M9 A red card sets off no shot and gives no last words, and the badge still passes"
ruleset: m202
seats: {Wolf: whisperer, Hunter: hunter, Crow: crow, Official: official}
phases:
  - election: [Hunter run]
  - night: [Hunter shoot Wolf, Hunter heir Crow]
    expect: {out: [], refused: [], notices: [], winner: null}
  - day: [director card Hunter red]
    expect: {out: [Hunter], refused: [], notices: [all sheriff Crow], winner: null}
---
name: "C11 M7 Two red cards in the village lose it the game at once"
ruleset: m202
seats: {Wolf: whisperer, Crow: crow, Knight: knight, Official: official}
phases:
  - election: [Official run]
  - night: []
  - day: [director card Crow red, director card Knight red, Official vote Wolf]
    expect: {out: [Crow, Knight], refused: [Official vote Wolf], winner: wolves}
---
name: "C11 C10 A red card given to a seat that is already out counts, and a living spirit takes the win"
ruleset: m202
seats: {Wolf: whisperer, Spirit: fox-spirit, Crow: crow, Knight: knight, Official: official}
phases:
  - election: [Official run]
  - night: [Wolf kill Crow]
    expect: {out: [Crow], refused: [], notices: [Crow last-words], winner: null}
  - day: [director card Crow red]
    expect: {out: [], refused: [], notices: [], winner: null}
  - night: []
  - day: [director card Knight red]
    expect: {out: [Knight], refused: [], winner: spirit}
