title: {en: White Wolf King and Guard, zh-Hans: 白狼王守卫, zh-Hant: 白狼王守衛}
base: classic
table: {werewolf: 3, white-wolf-king: 1, seer: 1, witch: 1, hunter: 1, guard: 1, villager: 4}
