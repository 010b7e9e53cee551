title: {en: Wolf King and Magician, zh-Hans: 狼王魔术师, zh-Hant: 狼王魔術師}
base: classic
table: {werewolf: 3, wolf-king: 1, seer: 1, witch: 1, hunter: 1, magician: 1, villager: 4}
