title: {en: Hidden Wolf and Crow, zh-Hans: 隐狼乌鸦, zh-Hant: 隱狼烏鴉}
base: classic
table: {werewolf: 3, hidden-wolf: 1, seer: 1, witch: 1, hunter: 1, crow: 1, villager: 4}
