title: {en: Wolf King and Dreamer, zh-Hans: 狼王摄梦人, zh-Hant: 狼王攝夢人}
base: classic
table: {werewolf: 3, wolf-king: 1, seer: 1, witch: 1, hunter: 1, dreamer: 1, villager: 4}
