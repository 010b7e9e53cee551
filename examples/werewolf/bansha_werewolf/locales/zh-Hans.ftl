ruleset = 狼人杀
    .aliases = 狼人, 经典狼人杀
    .summary =
        好人要找出藏在身边的狼人。
        夜里狼人杀人，守卫、预言家和女巫私下行动。
        白天得票最多的玩家出局，平票则无人出局。
        最先出局的三名玩家有遗言。

word-gathering = 集合日
    .about = 先打个招呼。今天的投票只是试投，不会有人出局。
word-village = 好人阵营
    .goal = 让所有狼人出局。
word-wolves = 狼人阵营
    .goal = 让狼人不少于好人。若房规为“屠边”，则让全部平民或全部神职出局。
team-pack = 狼人频道

## Roles

role-werewolf = 狼人
    .aliases = 狼
    .skill = 你认识其他狼人，并共用一个频道。你们每晚可以共同袭击一名玩家，以最后提交的为准。
role-seer = 预言家
    .skill = 每晚可以查验另一名玩家的阵营。
role-witch = 女巫
    .skill = 你有一瓶解药和一瓶毒药，每晚最多用一瓶。解药还在时，你会得知狼人袭击了谁。
    .trap = 即使守卫挡下了袭击，你也会收到通知。
role-hunter = 猎人
    .skill = 出局时可以开枪带走另一名玩家。出局后的黄昏或黎明结束前，都可以更改目标。
    .trap = 被毒杀时不能开枪。
role-guard = 守卫
    .skill = 每晚可以守护一名玩家免遭狼人袭击。可以守自己，但不能连续两晚守同一人。
role-villager = 平民
    .aliases = 村民
    .skill = 你没有夜间技能，靠发言和投票找出狼人。

## Moves

move-kill = 袭击
    .aliases = 刀, 杀
    .hint = 今晚袭击一名玩家。
move-check = 查验
    .aliases = 验
    .hint = 今晚查验另一名玩家的阵营。
move-save = 解救
    .aliases = 救
    .hint = 把唯一的解药用在被狼人袭击的玩家身上。
    .whoever = 谁被袭击就救谁
move-poison = 下毒
    .aliases = 毒
    .hint = 用唯一的毒药让另一名玩家出局。
move-shoot = 开枪
    .hint = 指定你出局时要带走的玩家。
move-protect = 守护
    .aliases = 守
    .hint = 今晚守护一名玩家，不能与昨晚相同。

## House rules

option-wolves_need = 狼人胜利条件
    .about = 狼人是在人数追平好人时获胜，还是在全部平民或全部神职出局时获胜。
    .parity = 人数追平
    .one-side = 屠边

## Blows and events

blow-bite = 狼人的袭击
blow-poison = 女巫的毒药
blow-shot = 猎人的子弹

event-straw-poll = 这只是试投，无人出局。
event-checked = 🔍 { $seat } 属于{ $result }。
event-attacked = 🩸 今晚狼人袭击了 { $seat }。
event-shot = 🔫 { $seat } 是猎人，向 { $target } 开枪。
