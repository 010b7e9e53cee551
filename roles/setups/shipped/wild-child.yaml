title: {en: Wild Child board, zh-Hans: 野孩子, zh-Hant: 野孩子}
base: classic
table: {werewolf: 3, seer: 1, witch: 1, hunter: 1, idiot: 1, wild-child: 1, villager: 4}
