title: {en: Nightmare and Guard, zh-Hans: 梦魇守卫, zh-Hant: 夢魘守衛}
base: classic
table: {werewolf: 3, nightmare: 1, seer: 1, witch: 1, hunter: 1, guard: 1, villager: 4}
