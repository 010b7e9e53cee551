title: {en: Half-Blood board, zh-Hans: 预女猎白混, zh-Hant: 預女獵白混}
base: classic
table: {werewolf: 4, seer: 1, witch: 1, hunter: 1, idiot: 1, half-blood: 1, villager: 3}
