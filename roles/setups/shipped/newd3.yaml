title: NewD3
about:
  en: mafiascum's set-up for newcomers. Two of the nine players are Mafia, and one of nine tables is drawn in secret.
  zh-Hans: mafiascum 的新手板子。九人中有两名黑手党，配置从九套里秘密抽取一套。
  zh-Hant: mafiascum 的新手板子。九人中有兩名黑手黨，配置從九套裡秘密抽取一套。
settings: {first: day, vote: majority, reveal: true}
camps: {town: outlast, mafia: parity}
labels:
  town: {en: Town, zh-Hans: 好人, zh-Hant: 好人}
  mafia: {en: Mafia, zh-Hans: 黑手党, zh-Hant: 黑手黨}
teams:
  family:
    label: {en: The Family, zh-Hans: 黑手党家族, zh-Hant: 黑手黨家族}
    abilities: [kill]
  masons:
    label: {en: The Masons, zh-Hans: 共济会, zh-Hant: 共濟會}
roles:
  townie:
    label: {en: Townie, zh-Hans: 平民, zh-Hant: 平民}
    camp: town
  cop:
    label: {en: Cop, zh-Hans: 警察, zh-Hant: 警察}
    camp: town
    abilities: [inspect]
  doctor:
    label: {en: Doctor, zh-Hans: 医生, zh-Hant: 醫生}
    camp: town
    abilities: [protect]
  tracker:
    label: {en: Tracker, zh-Hans: 追踪者, zh-Hant: 追蹤者}
    camp: town
    abilities: [track]
  jailkeeper:
    label: {en: Jailkeeper, zh-Hans: 狱卒, zh-Hant: 獄卒}
    camp: town
    abilities: [jail]
  mason:
    label: {en: Mason, zh-Hans: 共济会员, zh-Hant: 共濟會員}
    camp: town
    teams: [masons]
  friendly-neighbour:
    label: {en: Friendly Neighbour, zh-Hans: 友好邻居, zh-Hant: 友好鄰居}
    camp: town
    abilities: [greet]
  goon:
    label: {en: Goon, zh-Hans: 打手, zh-Hant: 打手}
    camp: mafia
    teams: [family]
  roleblocker:
    label: {en: Roleblocker, zh-Hans: 封锁者, zh-Hant: 封鎖者}
    camp: mafia
    teams: [family]
    abilities: [block]
  role-cop:
    label: {en: Role Cop, zh-Hans: 身份探子, zh-Hant: 身份探子}
    camp: mafia
    teams: [family]
    abilities: [{do: inspect, tells: role}]
table:
  - {townie: 5, cop: 1, doctor: 1, goon: 1, roleblocker: 1}
  - {townie: 5, jailkeeper: 1, tracker: 1, goon: 1, roleblocker: 1}
  - {townie: 5, mason: 2, goon: 1, roleblocker: 1}
  - {townie: 5, tracker: 1, friendly-neighbour: 1, goon: 1, role-cop: 1}
  - {townie: 5, jailkeeper: 1, friendly-neighbour: 1, goon: 1, role-cop: 1}
  - {townie: 5, tracker: 1, doctor: 1, goon: 1, role-cop: 1}
  - {townie: 6, cop: 1, goon: 2}
  - {townie: 6, jailkeeper: 1, goon: 2}
  - {townie: 5, mason: 2, goon: 2}
