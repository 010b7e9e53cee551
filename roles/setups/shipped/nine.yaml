title: {en: Nine players, zh-Hans: 预女猎, zh-Hant: 預女獵}
base: classic
settings: {sheriff: false, self_save: first-night}
table: {werewolf: 3, seer: 1, witch: 1, hunter: 1, villager: 3}
