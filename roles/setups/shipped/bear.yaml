title: {en: Bear and Hidden Wolf, zh-Hans: 熊隐狼, zh-Hant: 熊隱狼}
base: classic
table: {werewolf: 3, hidden-wolf: 1, bear: 1, witch: 1, hunter: 1, idiot: 1, villager: 4}
