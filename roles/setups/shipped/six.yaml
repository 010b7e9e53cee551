title: {en: Six players, zh-Hans: 六人局, zh-Hant: 六人局}
base: classic
settings: {sheriff: false, wolves_need: all}
table: {werewolf: 2, seer: 1, guard: 1, villager: 2}
