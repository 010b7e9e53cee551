title: {en: Mafia, zh-Hans: 黑手党, zh-Hant: 黑手黨}
about:
  en: The usual Western roles, for 5 to 20 players.
  zh-Hans: 欧美常见的黑手党角色，适合 5 到 20 人。
  zh-Hant: 歐美常見的黑手黨角色，適合 5 到 20 人。
settings: {first: day, vote: either, reveal: true}
camps: {town: outlast, mafia: parity, killer: parity, neutral: bystanders}
labels:
  town: {en: Town, zh-Hans: 好人, zh-Hant: 好人}
  mafia: {en: Mafia, zh-Hans: 黑手党, zh-Hant: 黑手黨}
  killer: {en: Serial Killer, zh-Hans: 连环杀手, zh-Hant: 連環殺手}
  neutral: {en: Neutrals, zh-Hans: 中立, zh-Hant: 中立}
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
  vigilante:
    label: {en: Vigilante, zh-Hans: 义警, zh-Hant: 義警}
    camp: town
    abilities: [{do: kill, uses: 2, nights: later}]
  tracker:
    label: {en: Tracker, zh-Hans: 追踪者, zh-Hant: 追蹤者}
    camp: town
    abilities: [track]
  watcher:
    label: {en: Watcher, zh-Hans: 守望者, zh-Hant: 守望者}
    camp: town
    abilities: [watch]
  jailkeeper:
    label: {en: Jailkeeper, zh-Hans: 狱卒, zh-Hant: 獄卒}
    camp: town
    abilities: [jail]
  bodyguard:
    label: {en: Bodyguard, zh-Hans: 保镖, zh-Hant: 保鏢}
    camp: town
    abilities: [shield]
  bus-driver:
    label: {en: Bus Driver, zh-Hans: 巴士司机, zh-Hant: 巴士司機}
    camp: town
    abilities: [swap]
  mason:
    label: {en: Mason, zh-Hans: 共济会员, zh-Hant: 共濟會員}
    camp: town
    teams: [masons]
  friendly-neighbour:
    label: {en: Friendly Neighbour, zh-Hans: 友好邻居, zh-Hant: 友好鄰居}
    camp: town
    abilities: [greet]
  innocent-child:
    label: {en: Innocent Child, zh-Hans: 无辜孩童, zh-Hant: 無辜孩童}
    camp: town
    abilities: [confirm]
  bulletproof:
    label: {en: Bulletproof, zh-Hans: 防弹者, zh-Hant: 防彈者}
    camp: town
    immune: 1
  miller:
    label: {en: Miller, zh-Hans: 磨坊主, zh-Hant: 磨坊主}
    camp: town
    shows: {camp: mafia}
  double-voter:
    label: {en: Double Voter, zh-Hans: 双票者, zh-Hant: 雙票者}
    camp: town
    weight: 2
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
  ninja:
    label: {en: Ninja, zh-Hans: 忍者, zh-Hant: 忍者}
    camp: mafia
    teams: [family]
    abilities:
      - do: kill
        name: ambush
        label: {en: Ambush, zh-Hans: 暗杀, zh-Hant: 暗殺}
        uses: 1
        unseen: true
  godfather:
    label: {en: Godfather, zh-Hans: 教父, zh-Hant: 教父}
    camp: mafia
    teams: [family]
    shows: {camp: town}
  serial-killer:
    label: {en: Serial Killer, zh-Hans: 连环杀手, zh-Hant: 連環殺手}
    camp: killer
    abilities: [kill]
    immune: 1
  survivor:
    label: {en: Survivor, zh-Hans: 求生者, zh-Hant: 求生者}
    camp: neutral
    wins: survives
  jester:
    label: {en: Jester, zh-Hans: 小丑, zh-Hant: 小丑}
    camp: neutral
    wins: exiled
table:
  - {townie: 3, cop: 1, goon: 1}
  - {townie: 3, doctor: 1, tracker: 1, goon: 1}
  - {townie: 3, cop: 1, doctor: 1, goon: 2}
  - {townie: 3, cop: 1, doctor: 1, innocent-child: 1, goon: 1, roleblocker: 1}
  - {townie: 5, cop: 1, jailkeeper: 1, goon: 1, role-cop: 1}
  - {townie: 4, cop: 1, doctor: 1, bodyguard: 1, goon: 1, godfather: 1, jester: 1}
  - {townie: 4, cop: 1, doctor: 1, mason: 2, goon: 2, roleblocker: 1}
  - {townie: 5, cop: 1, doctor: 1, vigilante: 1, tracker: 1, goon: 1, roleblocker: 1, godfather: 1}
  - {townie: 5, cop: 1, jailkeeper: 1, watcher: 1, friendly-neighbour: 1, goon: 1, role-cop: 1, ninja: 1, survivor: 1}
  - {townie: 5, cop: 1, doctor: 1, vigilante: 1, bulletproof: 1, miller: 1, goon: 1, roleblocker: 1, godfather: 1, serial-killer: 1}
  - {townie: 5, cop: 1, doctor: 1, tracker: 1, bus-driver: 1, mason: 2, goon: 1, roleblocker: 1, godfather: 1, serial-killer: 1}
  - {townie: 5, cop: 1, doctor: 1, vigilante: 1, watcher: 1, innocent-child: 1, double-voter: 1, goon: 1, roleblocker: 1, role-cop: 1, ninja: 1, jester: 1}
  - {townie: 5, cop: 1, doctor: 1, jailkeeper: 1, tracker: 1, mason: 2, miller: 1, goon: 1, roleblocker: 1, role-cop: 1, godfather: 1, serial-killer: 1}
  - {townie: 5, cop: 1, doctor: 1, vigilante: 1, watcher: 1, bodyguard: 1, friendly-neighbour: 1, bulletproof: 1, goon: 1, roleblocker: 1, ninja: 1, godfather: 1, serial-killer: 1, survivor: 1}
  - {townie: 4, cop: 1, doctor: 1, vigilante: 1, tracker: 1, jailkeeper: 1, bus-driver: 1, mason: 2, double-voter: 1, goon: 1, roleblocker: 1, role-cop: 1, godfather: 1, serial-killer: 1, jester: 1}
  - {townie: 3, cop: 1, doctor: 1, vigilante: 1, tracker: 1, watcher: 1, jailkeeper: 1, bodyguard: 1, mason: 2, innocent-child: 1, miller: 1, goon: 1, roleblocker: 1, role-cop: 1, ninja: 1, godfather: 1, serial-killer: 1}
