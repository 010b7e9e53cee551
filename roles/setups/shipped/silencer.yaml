title: {en: Silencer board, zh-Hans: 预女猎禁, zh-Hant: 預女獵禁}
base: classic
table: {werewolf: 4, seer: 1, witch: 1, hunter: 1, silencer: 1, villager: 4}
