title: {en: Piper board, zh-Hans: 吹笛者, zh-Hant: 吹笛者}
base: classic
table: {werewolf: 4, seer: 1, witch: 1, hunter: 1, guard: 1, piper: 1, villager: 3}
