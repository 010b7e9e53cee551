title: {en: Gargoyle and Gravekeeper, zh-Hans: 石像鬼守墓人, zh-Hant: 石像鬼守墓人}
base: classic
table: {werewolf: 3, gargoyle: 1, seer: 1, witch: 1, hunter: 1, gravekeeper: 1, villager: 4}
