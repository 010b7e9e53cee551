title: {en: Wolf Beauty and Knight, zh-Hans: 狼美骑士, zh-Hant: 狼美騎士}
base: classic
table: {werewolf: 3, wolf-beauty: 1, seer: 1, witch: 1, knight: 1, guard: 1, villager: 4}
