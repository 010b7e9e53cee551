title: {en: Standard board, zh-Hans: 预女猎白, zh-Hant: 預女獵白}
base: classic
table: {werewolf: 4, seer: 1, witch: 1, hunter: 1, idiot: 1, villager: 4}
