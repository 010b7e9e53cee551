ruleset = 狼人杀
    .aliases = 经典狼人杀, 经典, 标准狼人杀
    .summary =
        狼人藏在神职（有技能的好人）和平民之中，本场有哪些身份是公开的。
        游戏从夜晚开始，依次是黄昏、夜间、深夜和黎明。技能私聊发动，都可以不用。
        { house-sheriff }
        白天得票最多的人被放逐，{ house-tie }
        狼人可以在白天自爆：本人出局，不再投票，直接入夜。
        白天出局和首夜出局的人有遗言。身份和死因都不公布。
        { house-victory }

word-election = 警长竞选
    .aliases = 竞选, 选警长, 选举, 警上
    .about = 想当警长的请上警（参选），只有没上过警的人能投票。警长的放逐票算 1.5 票。竞选结束后公布死讯。
word-election-runoff = 警长 PK
word-runoff = PK
    .aliases = 平票PK, PK台, 加赛
    .about = 只能投给 PK 台上的玩家，台上的人不投票。再次平票则没有结果。
word-day = 白天
    .aliases = 日, 天, 白, 昼
    .about = 投票放逐一名玩家，或者弃票。总票数最高的人被放逐。

## Camps and teams

word-village = 好人阵营
    .aliases = 好人, 好, 金水, 村民, 村民阵营
    .goal = 让所有狼人出局。
word-wolves = 狼人阵营
    .aliases = 狼人, 狼, 查杀, 狼队, 狼方
    .goal = { house-wolves-goal }
word-piper = 吹笛者
    .aliases = 笛子
    .goal = 活到其他存活的玩家全部被迷惑。
word-lovers = 情侣
    .aliases = 人狼恋, 情侣阵营, 链子
    .goal = 人狼恋的两人活到场上只剩他们和丘比特，三人一起获胜。

team-pack = 狼队
team-lovers = 情侣

## Gods

role-seer = 预言家
    .aliases = 预言, 预, 先知
    .skill = 每夜可以查验另一名玩家，得知他是好人（金水）还是狼人（查杀）。
    .trap = 隐狼验出来是金水；魔术师换过的人，验到的是另一个人的结果。
role-witch = 女巫
    .aliases = 女, 巫
    .skill =
        你有一瓶解药和一瓶毒药，在深夜使用，一晚最多一瓶。
        解药还在时，你会得知谁被狼人刀了（刀口）。{ house-self-save }
        不想熬夜可以先存草稿，比如谁被刀就救谁。
    .trap = { house-guard-and-save }
role-hunter = 猎人
    .aliases = 猎, 枪
    .skill =
        你被刀、被放逐、被枪杀或被白狼王带走时，会公开向指定的玩家开枪。
        随时可以指定，出局后的黄昏或黎明截止前都能改。
        被枪杀时来不及再选，所以最好提前指定。
    .trap = 被毒、殉情或被连带出局都不能开枪；你出局时胜负已分，也不再开枪。
role-idiot = 白痴
    .aliases = 白, 白神, 愚者
    .skill = 被放逐时翻牌免死。此后可以发言，但不能投票，也不能被投。
    .trap = 只有放逐杀不死你。你仍然算一个神，狼人要屠神就得再刀你。
role-guard = 守卫
    .aliases = 守, 盾
    .skill = 每夜可以守护一名玩家（可以自守），使他不被狼人刀死。不能连续两夜守同一人。
    .trap = { house-guard-and-save }
role-knight = 骑士
    .aliases = 骑
    .skill =
        全场一次，在白天的首轮投票中，你可以翻牌与另一名玩家决斗。
        对方是狼人，他出局且不能开枪或带走魅惑的人，直接入夜；否则你出局，白天继续。
    .trap = 你若是最后一个神，戳错就可能直接输掉。
role-psychic = 通灵师
    .aliases = 通灵, 灵媒
    .skill = 每夜可以查验另一名玩家，得知他的具体身份。
    .trap = 野孩子变狼之后，验出来仍然是野孩子。
role-dreamer = 摄梦人
    .aliases = 摄梦, 摄
    .skill =
        每夜可以让另一名玩家梦游，当夜的伤害都对他无效。
        同一人连续两夜梦游就会出局。你在夜里出局，梦游者也跟着出局。
    .trap = 连摄两夜，解药和守卫都救不了。
role-magician = 魔术师
    .aliases = 魔术
    .skill =
        每夜可以交换两名玩家：当夜指向其中一人的技能，都作用在另一人身上。
        每名玩家（包括你自己）全场只能被你选一次。
    .trap = 预言家的查验和女巫的毒药也会被换走，而且他们不知情。
role-crow = 乌鸦
    .aliases = 鸦
    .skill =
        每夜可以诽谤另一名玩家，不能连续两夜选同一人。
        天亮时公示，他当天多得 1 票。
    .trap = 全员弃票时，你这 1 票就能放逐他；但 PK 时不算。
role-silencer = 禁言长老
    .aliases = 长老, 禁
    .skill =
        每夜可以禁言一名玩家（可以选自己），不能连续两夜选同一人。
        天亮时公示，他当天不能发言，但仍可投票。
    .trap = 禁到预言家，好人这一天就听不到验人结果。
role-gravekeeper = 守墓人
    .aliases = 守墓
    .skill = 有人被放逐的当夜，你会得知他是好人还是狼人。不需要发动。
    .trap = 被枪杀、决斗或自爆出局的人，你得不到信息。
role-demon-hunter = 猎魔人
    .aliases = 猎魔
    .skill =
        从第二夜起，每夜可以狩猎另一名玩家。对方是狼人则他出局，否则你出局。
        毒药对你无效。
    .trap = 猎错一次你就出局，没有把握可以不猎。
role-bear = 驯熊师
    .aliases = 熊, 驯熊
    .skill = 每天天亮时，如果你两侧存活的邻座中有狼人，所有人都会听到熊咆哮。
    .trap = 身边是隐狼时熊不叫；你出局之后熊也不叫。
role-cupid = 丘比特
    .aliases = 丘, 爱神
    .skill =
        第一个黄昏可以把两名玩家连成情侣（可以连自己）。一人出局，另一人殉情。
        人狼恋时，你们三人要让其他人全部出局才获胜；狼狼恋时，你随狼人阵营获胜。
    .trap = 你不知道两人的阵营，所以也未必知道自己属于哪一方。

## Villagers, and those of no camp yet

role-villager = 平民
    .aliases = 民, 村民, 普村
    .skill = 你没有技能，靠的是发言和投票。
    .trap = { house-villagers-life }
role-wild-child = 野孩子
    .aliases = 野孩, 野
    .skill =
        第一个黄昏可以选一名榜样。榜样在场时，你是平民。
        榜样出局后，你变成狼人，加入狼队，也可以自爆。
    .trap = 变狼之前的金水，变狼之后再验就是查杀。
role-half-blood = 混血儿
    .aliases = 混血, 混子, 混
    .skill = 第一个黄昏可以选一名榜样，与他同胜负。你算作平民，验出来是好人。
    .trap = 你不知道榜样属于哪个阵营。
role-thief = 盗贼
    .aliases = 盗, 贼
    .skill =
        第一个黄昏从两张底牌中选一张，从此就是那个身份。
        底牌里有狼人就必须选狼人。不选的话，有狼人得狼人，否则得第一张。
    .trap = 没选的那张牌被埋掉，只有你知道它不在场。
role-piper = 吹笛者
    .aliases = 吹笛, 笛子
    .skill =
        每夜可以迷惑一到两名其他玩家，效果永久。被迷惑的人会得知，并且互相认识。
        你活着，且其他存活的玩家都被迷惑时，你单独获胜。
    .trap = 被迷惑的人知道你不在他们之中，嫌疑范围每夜都在缩小。

## Wolves

role-werewolf = 狼人
    .aliases = 狼, 小狼, 普狼
    .skill =
        你认识狼队友，并和他们共用队聊。狼队每夜有一刀，以最后提交的为准。
        白天可以自爆：你出局，不再投票，直接入夜。
    .trap = 队友后提交的刀会覆盖你的，先在狼队里商量好。
role-wolf-king = 狼王
    .aliases = 黑狼王, 狼枪
    .skill =
        你是狼队的一员，可以自爆。
        你被刀、被放逐、被枪杀或被白狼王带走时，会公开向指定的玩家开枪。
        被枪杀时来不及再选，所以最好提前指定。
    .trap = 自爆、被毒或被决斗都不能开枪；作为最后一狼出局也不能。
role-white-wolf-king = 白狼王
    .aliases = 白狼
    .skill = 你是狼队的一员。自爆时可以带走另一名玩家。
    .trap = 只有自爆才能带人；被你带走的猎人可以开枪。
role-wolf-beauty = 狼美人
    .aliases = 狼美, 美人
    .skill =
        你是狼队的一员，不能自刀，也不能自爆。
        每夜可以魅惑另一名玩家，不能连续两夜选同一人。你在下一夜之前出局，他也跟着出局。
    .trap = 被骑士决斗出局时，魅惑不生效。
role-nightmare = 梦魇
    .aliases = 噩梦之影
    .skill =
        你是狼队的一员，可以自爆。
        每夜可以恐惧另一名玩家，不能连续两夜选同一人。他会得知，并失去当夜的技能。
    .trap = 恐惧到狼队友，当夜狼队就不能刀人。
role-gargoyle = 石像鬼
    .aliases = 石像
    .skill =
        你是不入狼队的狼人，和狼队互不认识，不能自爆。
        每夜可以查验另一名玩家的具体身份。狼队全部出局后，你还可以刀人。
    .trap = 狼队可能刀到你；预言家验你是查杀。
role-hidden-wolf = 隐狼
    .aliases = 隐
    .skill =
        你认识狼队，狼队不认识你。你验出来是好人，不能自爆。
        狼队全部出局后，你可以刀人。
    .trap = 骑士的决斗和猎魔人的狩猎不会被你骗过。
role-evil-knight = 恶灵骑士
    .aliases = 恶灵, 恶骑
    .skill =
        你是狼队的一员，刀、毒和狩猎都杀不死你。不能自爆。
        全场一次，第一个查验你的预言家或通灵师，或毒你的女巫，会被反伤出局。
    .trap = 查验你的人仍然会得到结果；黎明时的枪也能带走你。
role-blood-moon = 血月使徒
    .aliases = 血月, 使徒
    .skill =
        你是狼队的一员。你自爆后的那一夜，狼人以外的玩家技能全部被封印。
        作为最后一狼被放逐时，你可以多留一夜，夜晚结束时出局。
    .trap = 被放逐不会封印技能，只有自爆才会。

## Moves

move-run = 上警
    .aliases = 竞选, 参选, 竞选警长
    .hint = 在警长竞选中报名，只有一次机会。上警后不能投警长票。
move-withdraw = 退水
    .aliases = 退选, 退警, 下警
    .hint = 在 PK 之前退出竞选。退水后不能再上警，也不能投警长票。
move-heir = 移交警徽
    .aliases = 警徽, 移交, 传警徽, 飞警徽, 继承人
    .hint = 指定你出局后由谁接过警徽。不指定就是撕警徽；被枪杀时来不及再选。
move-take = 选牌
    .aliases = 换牌, 拿, 盗, 偷
    .hint = 第一个黄昏从两张底牌中选一张；有狼人就必须选狼人。
move-link = 连情侣
    .aliases = 连, 连人, 牵线
    .hint = 第一个黄昏把两名玩家连成情侣。
move-admire = 选榜样
    .aliases = 榜样, 崇拜, 混, 认
    .hint = 第一个黄昏选另一名玩家做你的榜样。
move-swap = 交换
    .aliases = 换, 换人, 换号
    .hint = 今夜交换两名玩家。每人全场只能选一次。
move-fear = 恐惧
    .aliases = 恐, 吓
    .hint = 让另一名玩家今夜失去技能，不能选前一夜选过的人。
move-dream = 摄梦
    .aliases = 摄, 梦, 梦游
    .hint = 让另一名玩家今夜免受伤害；连续两夜则他出局。
move-protect = 守护
    .aliases = 守, 保护, 盾, 守人
    .hint = 让任意一名玩家今夜不被刀死，不能选前一夜选过的人。
move-slander = 诽谤
    .aliases = 诅咒, 抹黑
    .hint = 让另一名玩家明天多得 1 票，不能选前一夜选过的人。
move-silence = 禁言
    .aliases = 禁, 沉默
    .hint = 让任意一名玩家明天不能发言，不能选前一夜选过的人。
move-kill = 刀人
    .aliases = 刀, 杀, 杀人, 击杀, 袭击, 咬
    .hint = 选择狼队今夜的刀口。可以自刀，但不能刀狼美人和恶灵骑士。
move-charm = 魅惑
    .aliases = 魅, 睡
    .hint = 选另一名玩家跟你一起出局，不能选前一夜选过的人。
move-check = 查验
    .aliases = 查, 验, 验人, 查人, 摸
    .hint = 今夜查验另一名玩家。
move-hunt = 狩猎
    .aliases = 猎, 猎魔, 猎杀
    .hint = 从第二夜起，选另一名玩家：是狼人则他出局，否则你出局。
move-enchant = 迷惑
    .aliases = 吹笛, 吹, 催眠
    .hint = 迷惑一到两名其他玩家。
move-save = 解药
    .aliases = 救, 救人, 救药, 捞, 银水
    .hint = 救下你得知的刀口。{ house-self-save }被恐惧或封印时不能用。
    .whoever = 谁被刀就救谁
move-poison = 毒药
    .aliases = 毒, 毒人, 下毒, 撒毒
    .hint = 毒任意一名玩家。一晚只能用一瓶药；被恐惧或封印时不能用。
move-shoot = 开枪
    .aliases = 枪, 带, 带走, 带人, 崩
    .hint = 指定另一名玩家，你出局时向他开枪。
move-duel = 决斗
    .aliases = 戳, 撞, 单挑
    .hint = 全场一次，在白天的首轮投票中与另一名玩家公开决斗。
    .confirm = 所有人会立即看到这场决斗。对方是狼人，他出局并直接入夜；否则你出局。无法撤回。
move-explode = 自爆
    .aliases = 爆, 自曝
    .hint = 立即出局并结束白天。只有白狼王可以指定一人带走。
    .confirm = 所有人会立即知道你是狼人。{ house-explosion }无法撤回。

# What players type to leave a move unused.
pass-kill = 空刀, 不刀
pass-protect = 空守, 不守
pass-save = 不救
pass-poison = 不毒
pass-shoot = 不开枪, 压枪, 闷枪
pass-heir = 撕警徽, 撕徽

## Marks

mark-badge = 警长
    .sign = ⭐
mark-candidate = 警上
    .sign = ✋
mark-tied = PK 台上
    .sign = 🆚
mark-slandered = 被诽谤
    .sign = 🗯
mark-silenced = 被禁言
    .sign = 🤐
mark-enchanted = 被迷惑
mark-charmed = 被魅惑
mark-flipped = 已翻牌，无票
    .sign = 🃏
mark-last-night = 只剩一夜
    .sign = 🌘

## Results, and why a move or a blow failed

word-won = 成功
word-lost = 失败
word-guarded = 有守卫守护
word-dreaming = 正在梦游
word-feared = 被恐惧或封印
word-pack-feared = 狼队有人被恐惧
word-flipped = 翻牌免死

## Blows

blow-attack = 狼刀
blow-poison = 女巫的毒药
blow-shot = 枪杀
blow-duel = 决斗
blow-explosion = 自爆
blow-blast = 白狼王的自爆
blow-second-dream = 连续两夜梦游
blow-hunt = 猎魔人的狩猎
blow-missed-hunt = 狩猎失手
blow-backlash = 恶灵骑士的反伤
blow-last-night = 血月使徒最后一夜的结束

## House rules

option-sheriff = 警长
    .about = 首夜之后、公布死讯之前，竞选一名警长。
option-wolves_need = 狼人胜利条件
    .about = 屠边是神职或平民全部出局，屠城是两者都出局，追平是狼人不少于其他存活的人。
    .one-side = 屠边
    .all = 屠城
    .parity = 人数追平
option-tie = 放逐平票
    .about = 放逐投票平票时怎么办。警长竞选平票总是进入 PK。
    .runoff = 进入 PK
    .none = 平安日
option-self_save = 女巫自救
    .about = 女巫什么时候可以对自己用解药。
    .never = 不能自救
    .first-night = 仅首夜
    .always = 全程可以
option-guard_and_save = 同守同救
    .about = 被刀的人既被守卫守护，又被女巫救下时的结果。
    .dies = 出局
    .lives = 存活

## What the house rules change: NAME--OPTION-VALUE takes the place of NAME

house-sheriff = 公布首夜死讯之前先竞选警长，警长的票算 1.5 票。
house-sheriff--sheriff-off = 本场没有警长。
house-tie = 平票则进入 PK（在平票的人里再投一次）。
house-tie--tie-none = 平票则无人被放逐。
house-victory = 狼人全部出局，好人获胜；神职或平民全部出局（屠边），狼人获胜。
house-victory--wolves_need-all = 狼人全部出局，好人获胜；神职和平民全部出局（屠城），狼人获胜。
house-victory--wolves_need-parity = 狼人全部出局，好人获胜；存活的狼人不少于其他存活的人，狼人获胜。
house-wolves-goal = 让神职或平民全部出局（屠边）。
house-wolves-goal--wolves_need-all = 让神职和平民全部出局（屠城）。
house-wolves-goal--wolves_need-parity = 让存活的狼人不少于其他存活的人。
house-villagers-life = 平民全部出局狼人就赢，你的命和神职一样要紧。
house-villagers-life--wolves_need-all = 狼人要屠城才赢，你的命和神职一样要紧。
house-villagers-life--wolves_need-parity = 狼人追平人数就赢，你的命和神职一样要紧。
house-self-save = 不能自救。
house-self-save--self_save-first-night = 只有首夜可以自救。
house-self-save--self_save-always = 可以自救。
house-guard-and-save = 被刀的人既被守卫守、又被女巫救（同守同救），照样出局。
house-guard-and-save--guard_and_save-lives = 被刀的人既被守卫守、又被女巫救（同守同救），不会出局，但解药照样用掉。
house-explosion = 你出局，不再投票，直接入夜；在竞选中自爆，本场没有警长。
house-explosion--sheriff-off = 你出局，不再投票，直接入夜。

## Public

event-day-closes = 🔔 投票结束。
event-runs = ✋ { $seat } 上警了。
event-withdraws = { $seat } 退水了。
event-sheriff = ⭐ { $seat } 戴上警徽，成为警长。
event-no-sheriff = 无人当选，警徽流失，本场没有警长。
event-badge-lost = ⭐ { $seat } 的警徽撕掉了，此后没有警长。
event-runoff = 🆚 平票，{ $seats } 进入 PK。
event-exploded = 💥 { $seat } 自爆了！不再投票，直接入夜。
event-blasted = 💥 { $seat } 是白狼王，带走了 { $target }。
event-sealed = 🌑 自爆的是血月使徒。今夜狼人以外的技能全部被封印。
event-shot = 🔫 { $seat } 开枪带走了 { $target }。
event-flipped = 🃏 { $seat } 翻牌，没有被放逐。
event-loses-ballot = { $seat } 是白痴，此后不能投票，也不能被投。
event-one-more-night = { $seat } 是血月使徒，也是最后一狼，再过一夜才出局。
event-challenged = ⚔️ { $seat } 以骑士之名翻牌，向 { $target } 发起决斗！
event-duel =
    { $result_id ->
        [won] 决斗成功：{ $seat } 是狼人！不再投票，直接入夜。
       *[lost] 决斗失败：{ $seat } 不是狼人。骑士以死谢罪，白天继续。
    }
event-slandered = 🗯 { $seat } 被诽谤，今天的得票多算 1 票。
event-silenced = 🤐 { $seat } 被禁言，今天不能发言，但仍可投票。
event-growls = 🐻 熊咆哮了。

## Private

event-last-words = 📜 你可以留遗言：在接下来的黄昏或黎明截止前发送 /will 内容。不想留就点“放弃遗言”。
event-checked =
    { $result_id ->
        [nothing] 🔍 你对 { $seat } 的查验没有结果。
        [village] 🔍 { $seat } 验出来是好人（金水）。
        [wolves] 🔍 { $seat } 验出来是狼人（查杀）！
       *[other] 🔍 { $seat } 验出来是：{ $result }。
    }
event-buried =
    { $result_id ->
        [wolves] 🪦 被放逐的 { $seat } 显示为狼人。
       *[other] 🪦 被放逐的 { $seat } 显示为{ $result }。
    }
event-attacked = 🩸 今夜的刀口是 { $seat }。
event-feared = 😱 你被梦魇恐惧了，今夜不能使用技能。
event-loves = 💘 你和 { $seat } 成为情侣，可以用队聊说悄悄话。一人出局，另一人殉情。
event-beloved = 💘 你们若是一狼一好人（人狼恋），就不随原阵营获胜，要活到场上只剩你们和丘比特。
event-linked = 💘 你连的情侣是 { $couple }。
event-admires = 🌟 你的榜样是 { $seat }。
event-converted = 🐺 你的榜样出局了。你变成狼人，加入狼队，与狼人阵营共胜负。
event-pack-grows = 🐺 { $seat } 变成狼人，加入了狼队。
event-joined-pack = 🐺 狼队已经没有人了。从今夜起由你带刀。
event-your-side = 🐺 你和狼队（他们不认识你）：{ $seats }
event-no-prey = 狼队不能刀：{ $wolves }
event-enchanted = 🎶 你被吹笛者迷惑了。身份卡上列出了所有被迷惑的人。
event-the-enchanted = 🎶 被迷惑的玩家：{ $enchanted }
event-piped-to = 🎶 你和你吹过笛的人：{ $seats }
event-spare-card = 🃏 底牌：{ $role }
event-took = 🃏 底牌选定了，你现在的身份是{ $role }。

## The director's notes

event-no-shot = { $seat } 因出局方式，或当夜被恐惧、封印，不能开枪。
event-guarded-and-saved = { $seat } 同守同救，狼刀生效。

## Refusals

refusal-bad-cards = 盗贼需要两张底牌，只能是狼人（至多一张）、平民、预言家、女巫、猎人、白痴或守卫。神职不能重复，座位上至少要有一名狼人。

# No one table is the original, so the lobby calls none so.
table-usual = { $count } 人配置。{ $sizes } 人都能开，我会按报名人数调整。
table-ours = { $count } 人配置。{ $sizes } 人都能开，我会按报名人数调整。
