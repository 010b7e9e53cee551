title: {en: Thief and Cupid, zh-Hans: 盗贼丘比特, zh-Hant: 盜賊丘比特}
base: classic
# The thief makes it 14 cards for 12 seats.
table: {werewolf: 3, seer: 1, witch: 1, hunter: 1, idiot: 1, cupid: 1, thief: 1, villager: 5}
