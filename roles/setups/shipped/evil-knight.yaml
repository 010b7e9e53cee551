title: {en: Evil Knight board, zh-Hans: 恶灵骑士, zh-Hant: 惡靈騎士}
base: classic
table: {werewolf: 3, evil-knight: 1, seer: 1, witch: 1, hunter: 1, guard: 1, villager: 4}
