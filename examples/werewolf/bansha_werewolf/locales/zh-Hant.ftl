ruleset = 狼人殺
    .aliases = 狼人, 經典狼人殺
    .summary =
        好人要找出藏在身邊的狼人。
        夜裡狼人殺人，守衛、預言家和女巫私下行動。
        白天得票最多的玩家出局，平票則無人出局。
        最先出局的三名玩家有遺言。

word-gathering = 集合日
    .about = 先打個招呼。今天的投票只是試投，不會有人出局。
word-village = 好人陣營
    .goal = 讓所有狼人出局。
word-wolves = 狼人陣營
    .goal = 讓狼人不少於好人。若房規為「屠邊」，則讓全部平民或全部神職出局。
team-pack = 狼人頻道

## Roles

role-werewolf = 狼人
    .aliases = 狼
    .skill = 你認識其他狼人，並共用一個頻道。你們每晚可以共同襲擊一名玩家，以最後送出的為準。
role-seer = 預言家
    .skill = 每晚可以查驗另一名玩家的陣營。
role-witch = 女巫
    .skill = 你有一瓶解藥和一瓶毒藥，每晚最多用一瓶。解藥還在時，你會得知狼人襲擊了誰。
    .trap = 即使守衛擋下了襲擊，你也會收到通知。
role-hunter = 獵人
    .skill = 出局時可以開槍帶走另一名玩家。出局後的黃昏或黎明結束前，都可以更改目標。
    .trap = 被毒殺時不能開槍。
role-guard = 守衛
    .skill = 每晚可以守護一名玩家免遭狼人襲擊。可以守自己，但不能連續兩晚守同一人。
role-villager = 平民
    .aliases = 村民
    .skill = 你沒有夜間技能，靠發言和投票找出狼人。

## Moves

move-kill = 襲擊
    .aliases = 刀, 殺
    .hint = 今晚襲擊一名玩家。
move-check = 查驗
    .aliases = 驗
    .hint = 今晚查驗另一名玩家的陣營。
move-save = 解救
    .aliases = 救
    .hint = 把唯一的解藥用在被狼人襲擊的玩家身上。
    .whoever = 誰被襲擊就救誰
move-poison = 下毒
    .aliases = 毒
    .hint = 用唯一的毒藥讓另一名玩家出局。
move-shoot = 開槍
    .hint = 指定你出局時要帶走的玩家。
move-protect = 守護
    .aliases = 守
    .hint = 今晚守護一名玩家，不能與昨晚相同。

## House rules

option-wolves_need = 狼人勝利條件
    .about = 狼人是在人數追平好人時獲勝，還是在全部平民或全部神職出局時獲勝。
    .parity = 人數追平
    .one-side = 屠邊

## Blows and events

blow-bite = 狼人的襲擊
blow-poison = 女巫的毒藥
blow-shot = 獵人的子彈

event-straw-poll = 這只是試投，無人出局。
event-checked = 🔍 { $seat } 屬於{ $result }。
event-attacked = 🩸 今晚狼人襲擊了 { $seat }。
event-shot = 🔫 { $seat } 是獵人，向 { $target } 開槍。
