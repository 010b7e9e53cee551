title: {en: Blood Moon and Demon Hunter, zh-Hans: 血月猎魔人, zh-Hant: 血月獵魔人}
base: classic
table: {werewolf: 3, blood-moon: 1, seer: 1, witch: 1, idiot: 1, demon-hunter: 1, villager: 4}
