ruleset = M202
    .aliases = 202
    .summary =
        村里人人有技能，其中藏着一只会转化人的初始狼，和一只妖狐。
        先竞选警长（1.5 票），之后夜晚与白天交替。
        每夜分黄昏、夜间、深夜、黎明四个阶段，技能私下发动，都可以不用。
        白天得票最高的人被放逐，平票则无人出局。
        有些技能能保住本该出局的人。最先出局的两人有遗言。
        配置保密，出局时不公布身份和原因。
        村民或狼人一方落败，另一方获胜；但妖狐若还活着，赢的就是妖狐。

word-election = 竞选日
    .aliases = 竞选, 警长竞选, 选警长, 选举
    .about = 想当警长的请上警（参选），大家投给一名候选人或弃票。警长的放逐票算 1.5 票。今天不放逐。
word-day = 白天
    .aliases = 日, 天, 白, 昼, 放逐日
    .about = 投票放逐另一名玩家，或者弃票。总票数最高的人被放逐，警长算 1.5 票，平票则无人出局。

## Camps and teams

word-village = 村民阵营
    .aliases = 村民, 村, 民, 好人, 好人阵营, 神, 神阵营
    .goal = 让妖狐和所有狼人出局。狼人落败时妖狐若还活着，获胜的是妖狐。
word-wolves = 狼人阵营
    .aliases = 狼人, 狼, 狼队, 狼方
    .goal = 让村民阵营全部出局，妖狐也得出局。村民落败时妖狐若还活着，获胜的是妖狐。
word-spirit = 妖狐阵营
    .aliases = 妖狐, 三方, 第三方, 三方阵营, 独立, 独立阵营
    .goal = 活到村民或狼人任何一方落败的那一刻。

team-wolves = 狼群

## The checkers

role-medium = 通灵师
    .aliases = 通灵, 灵媒
    .skill =
        每晚可以查验一名玩家的具体身份。
        查到妖狐，妖狐就会出局，但你看到的可能是它的伪装。
    .trap = 被转化的人仍显示原来的身份，查到神不等于查到好人。
role-fox = 狐狸
    .aliases = 小狐狸
    .skill =
        每晚可以选一名玩家，连同他两侧存活的邻座一起查验。
        你会得知三人全是村民阵营、全都不是，还是气息杂乱。
        妖狐在其中就会出局，但它的伪装能骗过你的鼻子。
    .trap = 气息干净只代表那一夜，三人之后仍可能被转化。
role-seer = 预言家
    .aliases = 预言, 预, 先知
    .skill =
        每晚可以查验一名玩家是否属于村民阵营。
        查到妖狐，妖狐就会出局，但你看到的可能是它的伪装。
        全场一次：你验出的非村民被放逐，且你的票投给了他，下一夜你可以查验两人。
    .trap = 验过的好人之后仍可能被转化，旧的金水会过期。

## The rest of the village

role-hunter = 猎人
    .aliases = 猎, 枪
    .skill =
        你出局时，会开枪带走你指定的玩家。
        随时可以指定，出局后的那个黄昏或黎明截止前都能改。
        因村民阵营的技能或红牌出局、被纵火、当夜被冰冻时，不能开枪。
    .trap = 妖狐还活着时一枪带走初始狼，等于把胜利送给妖狐。
role-official = 官员
    .aliases = 官
    .skill =
        每晚可以让一名玩家下一个白天的票权加 1，他本人不会得知。
        可以选自己，但不能连续两晚选同一人。
    .trap = 昨天信得过的人今天可能已被转化，你加的票就成了狼的票。
role-general = 将军
    .aliases = 将
    .skill =
        你不需要发动技能。
        每天天亮，你会得知存活的村民阵营与狼人相比是优势、劣势还是均势。
        被纵火或当夜被冰冻时，得不到消息。
    .trap = 优势不等于稳赢，妖狐还活着就放逐初始狼，赢的是妖狐。
role-alchemist = 药剂师
    .aliases = 药剂, 药师
    .skill =
        你有一瓶迷魂药和一瓶回复药，可以在同一夜使用。
        中了迷魂药的人会得知，他的票从此计为 0，直到被清除。
        回复药能让太极宗师、猎魔人或女巫多一次技能；用在别人身上，你再得一瓶迷魂药。
        你可能被狼人转化。
    .trap = 迷魂不会自己消退，下错了药，自己人可能就永远少一票。
role-taichi = 太极宗师
    .aliases = 太极, 宗师
    .skill =
        全场两次，你可以在夜里净化一名玩家，也可以选自己。
        他身上的负面状态（迷魂、纵火、空针、冰冻、流血）全部清除，此后也不会再中。
        你可能被狼人转化。
    .trap = 净化只防负面状态，挡不住狼刀、毒药和转化。
role-stalker = 潜行者
    .aliases = 潜行
    .skill =
        全场一次，你可以在夜里击杀当天被你投了放逐票、却仍然活着的玩家。
        你可能被狼人转化。
    .trap = 目标只看截止时你的票在谁身上，弃票就无人可杀。
role-arsonist = 纵火犯
    .aliases = 纵火, 纵火者
    .skill =
        全场一次，你可以在夜里对一名玩家纵火。他会失去全部技能，而且不会得知。
        当夜狼人要杀的若正是此人，杀人无效，初始狼反而出局。
        你可能被狼人转化。
    .trap = 初始狼不怕烧，被你烧到的好人却还以为自己的技能管用。
role-tea-master = 茶艺师
    .aliases = 茶艺, 茶, 茶师
    .skill =
        只要两侧存活的邻座都与你同阵营，他们就自动受到庇护。
        他们的负面状态被清除，也不会再中，并且不会因杀人、技能或放逐出局。
        你自己不受庇护，也可能被狼人转化。
    .trap = 庇护挡不住转化，一个邻座换了阵营，两人的庇护就会悄悄消失。
role-crow = 乌鸦
    .aliases = 鸦
    .skill =
        每晚可以诽谤一名玩家。下一个白天会公示此事，他的得票多算 1 票。
        你可能被狼人转化。
    .trap = 多出的这一票可能造成平票，全员弃票时还会直接把人放逐。
role-knight = 骑士
    .aliases = 骑
    .skill =
        全场一次，你可以在竞选日以外的白天翻牌，与另一名玩家当场公开决斗。
        对方是狼，他出局，当天不再投票；对方是村民阵营，则你出局。
        对方是妖狐，无事发生。
        你可能被狼人转化，转化后决斗照旧。
    .trap = 妖狐还活着时决斗掉初始狼，等于把胜利送给妖狐。
role-doctor = 医生
    .aliases = 医, 大夫, 奶妈
    .skill =
        每晚可以救治一名玩家，让狼人当夜杀不死他，也可以选自己。
        他若没被杀，就中一次空针；累计两次空针即出局。
        你可能被狼人转化。
    .trap = 空针不会消退，不管隔了几夜，同一个人扎空两次就会出局。
role-demon-hunter = 猎魔人
    .aliases = 猎魔, 猎魔者
    .skill =
        你有 3 点次数，每晚可以花 1 点猎魔一名玩家：对方是狼，他就出局。
        按默认规则，对方是妖狐再扣 2 点，是村民阵营再扣 3 点；扣成负数，你自己出局。
        你不怕毒药，但可能被狼人转化。
    .trap = 按默认规则，哪怕 3 点全在，猎错一个好人也足以让你出局。
role-witch = 女巫
    .aliases = 巫婆
    .skill =
        每天深夜，你会得知狼人杀的是谁。
        你有一瓶救药，可以救下此人；还有一瓶毒药，可以毒任何人。一晚最多用一瓶。
        不想熬夜可以先存草稿，比如“谁被杀就救谁”。
        被冰冻或被纵火时，你得不到消息，药也不起作用。
    .trap = 妖狐还活着时毒死初始狼，等于把胜利送给妖狐。
role-penguin = 企鹅
    .aliases = 鹅
    .skill =
        每晚可以冰冻一名玩家，不能连续两晚选同一人。
        他会得知，天亮前他的大部分夜间技能都会失效。
        冻住已进狼群的被转化者，狼人当夜就无法杀人。
    .trap = 按默认规则初始狼不怕冻，你冻住的多半是自己人。
role-agent = 特工
    .aliases = 特务
    .skill =
        夜里，狼人阵营的杀人和技能都不能让你出局。
        全场一次，你可以伏击另一名玩家：对方是狼就出局，否则无事发生。
        伏击的那一夜过后，你不再免疫。
    .trap = 伏击就算落空，你的免疫也一样会失去。
role-swordsman = 剑士
    .aliases = 剑, 剑客
    .skill =
        每晚可以砍伤一名玩家，累计两次流血即出局。
        不砍人的话，可以改为留言，至多 50 字，天亮时不署名公布。
        你还可以选一名替身，不换就一直有效。全场一次，你将要出局时，改由替身出局。
    .trap = 你被放逐时替身也会替你挡，选了自己人，可能白白赔上一个好队友。
role-face-changer = 变脸者
    .aliases = 变脸, 变脸师
    .skill =
        你有至多三张底牌，都是未出场的村民阵营身份。
        黄昏时可以换上一张，当夜和下一个白天拥有它的技能。每张只能用一次。
        通灵师查到的是你换上的身份。你不会被转化。
    .trap = 只有黄昏能变脸，错过了，到下个黄昏之前你都没有技能。

## Wolves and the fox spirit

role-whisperer = 耳语者
    .aliases = 耳语
    .skill =
        你是初始狼，知道哪些玩家可转化（但不知道身份），并且免疫负面状态。
        每个黄昏可以转化其中一人。他保留技能，知道狼有哪些，但和你没有队聊。
        每晚可以杀一名玩家。
        你一出局，所有狼都跟随出局。
    .trap = 你杀不死妖狐，村民全部出局时它若还活着，赢的是它而不是你。
role-sorcerer = 巫师
    .aliases = 男巫, 狼巫
    .skill =
        你是初始狼，知道哪些玩家可转化（但不知道身份），并且免疫负面状态。
        每晚可以杀一名玩家。
        深夜你会得知谁濒死，可以复活其中一名可转化的玩家，让他变成狼并进入狼群。
        你一出局，所有狼都跟随出局。你不能复活自己。
    .trap = 光杀人不会转化，还得在当天深夜复活他，或者提前存好草稿。
role-fox-spirit = 妖狐
    .aliases = 妖, 狐妖, 咒狐
    .skill =
        你自成一方，村民或狼人落败时你还活着，就是你赢。
        只有查验、放逐和红牌能让你出局。
        第一个黄昏截止前，你可以选择自己被查验时显示的阵营和身份。
        被纵火后，伪装和免疫都会失去，而且你不会得知。
    .trap = 伪装只改变查验的结果，被查到你照样会出局。

## Moves

move-run = 上警
    .aliases = 竞选, 参选, 竞选警长
    .hint = 报名竞选警长，仅限竞选日。
move-withdraw = 退选
    .aliases = 退水, 退警, 下警
    .hint = 候选人退出警长竞选，投给他的票随之作废。
move-heir = 移交警徽
    .aliases = 警徽, 继承人, 继承, 移交, 传警徽, 传徽, 飞警徽
    .hint = 警长指定另一名玩家，在自己出局后接过警徽。
move-disguise = 伪装
    .aliases = 装, 假扮, 伪装成
    .hint = 先选阵营，再选身份，被查验时就这样显示。仅限第一个黄昏截止前。
move-wear = 变脸
    .aliases = 变, 换脸, 换牌, 底牌, 变身
    .hint = 黄昏时换上一张没用过的底牌，当夜和下一个白天有效。
move-convert = 转化
    .aliases = 转, 耳语, 感染, 策反
    .hint = 黄昏时从可转化名单里选一人，把他变成狼。
move-kill = 杀人
    .aliases = 杀, 刀, 暗杀, 刀人, 出刀, 袭击, 咬
    .hint = 今夜杀任意一名玩家。
move-revive = 复活
    .aliases = 复生, 救活, 拉, 捞
    .hint = 深夜救回一名濒死且可转化的玩家，把他变成狼。
    .whoever = 任一濒死且可转化的人
move-cleanse = 净化
    .aliases = 净, 太极, 清除, 驱散
    .hint = 清除任意一名玩家的负面状态，此后也不会再中。
move-burn = 纵火
    .aliases = 烧, 放火, 点火, 火
    .hint = 全场一次，烧掉任意一名玩家的全部技能。
move-freeze = 冰冻
    .aliases = 冻, 冰, 冻结, 冻人
    .hint = 今夜冰冻任意一名玩家，不能选前一夜选过的人。
move-stand-in = 替身
    .aliases = 替, 替死, 替代, 替死鬼
    .hint = 指定另一名玩家代替你出局，全场只生效一次。
move-slash = 砍伤
    .aliases = 砍, 砍人, 斩
    .hint = 让任意一名玩家流血，累计两次即出局。会替换今夜的留言。
move-proclaim = 留言
    .aliases = 公告, 公布, 喊话
    .hint = 写下至多 50 字，天亮时不署名公布。会替换今夜的砍伤。
move-protect = 救治
    .aliases = 保护, 扎, 针, 扎针, 出针, 治, 治疗, 保, 守, 奶
    .hint = 让任意一名玩家今夜不被狼人杀死；他若没被杀，就中一次空针。
move-check = 查验
    .aliases = 查, 验, 验证, 查人, 验人, 通灵, 预言
    .hint = 今夜查验任意一名玩家。
move-sniff = 嗅探
    .aliases = 嗅, 闻, 闻人, 三连查, 查三人
    .hint = 选任意一名玩家，连同他两侧存活的邻座一起查验。
move-daze = 迷魂药
    .aliases = 迷魂, 迷, 迷药
    .hint = 让任意一名玩家的票从此计为 0，他会得知。
move-restore = 回复药
    .aliases = 回复, 恢复, 恢复药
    .hint = 让太极宗师、猎魔人或女巫多一次技能；用在别人身上，你再得一瓶迷魂药。
move-empower = 加票权
    .aliases = 加票, 加权, 票权, 授权
    .hint = 让任意一名玩家明天的票权加 1，不能选前一夜选过的人。
move-slander = 诽谤
    .aliases = 诅咒, 抹黑, 谤
    .hint = 让任意一名玩家明天多得 1 票，天亮时公示。
move-stalk = 击杀
    .aliases = 潜行, 刺杀, 追杀
    .hint = 不用选人：目标就是今天你投了放逐票的玩家，他必须还活着。
move-hunt = 猎魔
    .aliases = 猎, 狩猎, 猎杀
    .hint = 花 1 点次数选任意一名玩家：是狼就出局，不是则再扣你的次数。
move-ambush = 伏击
    .aliases = 伏, 埋伏
    .hint = 全场一次，选另一名玩家，是狼就出局。今夜过后你不再免疫。
move-save = 救药
    .aliases = 救, 解药, 救人, 解救
    .hint = 用救药救下你得知被杀的那个人。被冰冻时不能用。
    .whoever = 谁被杀就救谁
move-poison = 毒药
    .aliases = 毒, 毒杀, 下毒, 毒人, 撒毒
    .hint = 用毒药毒任意一名玩家。一晚只能用一瓶药，被冰冻时不能用。
move-refill = 补药
    .aliases = 补, 补充, 选药
    .hint = 得到回复药后，选择补一瓶救药还是毒药；不选就是救药。
move-shoot = 开枪
    .aliases = 枪, 枪杀, 带, 带走, 带人, 崩
    .hint = 指定另一名玩家，你出局时向他开枪。
move-duel = 决斗
    .aliases = 单挑, 戳, 撞, 翻牌
    .hint = 全场一次，在竞选日以外的白天与另一名玩家公开决斗。
    .confirm = 所有人会立即看到这场决斗。对方是狼，他出局，今天不再投票；对方是村民阵营，则你出局（除非有技能保住你）。机会只有一次，无法撤回。

## Marks

mark-badge = 警长
    .sign = ⭐
mark-candidate = 候选人
    .sign = ✋
mark-slandered = 被诽谤
    .sign = 🗯
mark-dazed = 迷魂
mark-burnt = 被纵火
mark-frozen = 冰冻
mark-empty-needle = 空针
mark-bleeding = 流血

## Potions, results, and why a move was void

word-antidote = 救药
    .aliases = 解药, 救, 解
word-poison = 毒药
    .aliases = 毒
word-outsider = 非村民阵营
word-mixed = 气息杂乱
word-ahead = 优势
word-behind = 劣势
word-even = 均势
word-won = 获胜
word-lost = 落败
word-void = 无事发生
word-protected = 有医生救治
word-ablaze = 纵火犯选了同一个人
word-shielded = 受茶艺师庇护
word-cleansed = 已被太极宗师净化
word-burnt = 被纵火
word-frozen = 被冰冻

## Blows

blow-attack = 狼人的袭击
blow-followed = 跟随初始狼
blow-fire = 杀人时撞上的大火
blow-empty-needle = 第二次空针
blow-bleeding = 第二次流血
blow-check = 查验
blow-stalk = 潜行者的击杀
blow-hunt = 猎魔人的猎杀
blow-overdrawn = 猎魔次数透支
blow-ambush = 特工的伏击
blow-poison = 女巫的毒药
blow-stand-in = 替剑士挡下的一击
blow-shot = 猎人的子弹
blow-duel = 决斗

## House rules

option-max_conversions = 转化上限
    .about = 耳语者全场最多能转化几人。不设上限则每夜都能转化一人。
option-hunt_cost = 猎错的代价
    .about = 猎到妖狐的 2 点和猎到村民的 3 点，是在基础的 1 点之外另扣，还是已包含在内。
    .added = 另外再扣
    .total = 总共消耗
option-ice_stops_leader = 冰冻拦得住初始狼
    .about = 冻住初始狼，当夜就无法杀人，除非他已被净化或受到庇护。

## Public

event-runs = ✋ { $seat } 上警了。
event-withdraws = { $seat } 退出了竞选。
event-badge-by-lot = 🎲 没有人单独领先，警徽的归属由抽签决定。
event-sheriff = ⭐ { $seat } 成为警长。
event-slandered = 🗯 { $seat } 被诽谤，今天的得票多算 1 票。
event-proclaimed = 📣 夜里有人留下了一段没有署名的话：{ $text }
event-challenged = ⚔️ { $seat } 以骑士之名翻牌，向 { $target } 发起决斗！
event-duel =
    { $result_id ->
        [won] 骑士获胜，{ $seat } 是狼！已投的票全部作废，今天不再投票。
        [lost] 骑士落败，{ $seat } 属于村民阵营。白天继续。
       *[void] 与 { $seat } 的决斗结束，无事发生。白天继续。
    }

## Private

event-checked =
    { $result_id ->
        [nothing] 🔍 对 { $seat } 的查验没有结果。
        [outsider] 🔍 查验结果：{ $seat } 不属于村民阵营。
       *[other] 🔍 查验结果：{ $seat } 是{ $result }。
    }
event-sniffed =
    { $result_id ->
        [village] 🐾 { $seat } 和两侧邻座都是村民阵营。
        [outsider] 🐾 { $seat } 和两侧邻座都不是村民阵营。
        [mixed] 🐾 { $seat } 和两侧邻座气息杂乱：有的是村民阵营，有的不是。
       *[nothing] 🐾 你没能从 { $seat } 和两侧邻座身上闻出任何气息。
    }
event-bonus = 🔮 你亲手把验出的非村民投了出去。仅限接下来这一夜，你可以查验两人。
event-balance =
    { $result_id ->
        [ahead] ⚖️ 优势：村民阵营的人数多于狼人。
        [behind] ⚖️ 劣势：村民阵营的人数少于狼人。
       *[even] ⚖️ 均势：村民阵营和狼人一样多。
    }
event-dazed = 💫 你中了迷魂药。在它被清除之前，你的票计为 0。
event-undazed = 你清醒过来了，你的票重新有效。
event-refilled = 🧪 有人给了你一瓶回复药，你的技能多了一次。
event-frozen = 🧊 你今夜被冰冻了，天亮时解冻。
event-attacked = 🩸 今夜狼人杀的是 { $seat }。
event-dying = 🩸 { $seat } 今夜濒死。
event-spared = 🗡 你本该出局，这一击转到了替身身上。替身不会再生效了。
event-wearing = 🎭 你换上了{ $role }的底牌，到下一个白天结束前都拥有它的技能。
event-card-held = 🎭 手中的底牌：{ $role }
event-converted = 🐺 你被转化了，从此与狼人阵营共胜负，身份和技能不变。初始狼出局时，你会跟随出局。
event-convert-made = 🐺 { $seat } 已经是你的狼了。
event-convertible = 可转化的玩家：{ $seats }
event-wolves-are = 🐺 狼人阵营有：{ $seats }。初始狼是 { $leader }。
event-wolves-grow = 🐺 { $seat } 加入了狼人阵营。
event-chat-grows = 🐺 { $seat } 复活成狼，进入了狼群。

## The director's notes

event-attack-frozen = 狼群里有人被冰冻，今夜无法杀人。
event-no-shot = { $seat } 当夜被冰冻，或因村民阵营的技能出局，不能开枪。
event-convertible-count =
    { $count ->
        [0] 这个配置里没有可转化的玩家。
       *[other] 这个配置里有 { $count } 名可转化的玩家。
    }

## Refusals

refusal-one-leader = 配置里要有且只有一名初始狼：耳语者或巫师。
refusal-one-checker = 通灵师、狐狸和预言家，一场最多只能有一个。
refusal-witch-and-sorcerer = 女巫和巫师不能同场。
refusal-wolves-need-leader = 初始狼必须属于狼人阵营；没有存活的初始狼，也不能有别的狼。
refusal-bad-cards = 变脸者的底牌须是 { $count } 个不同的未出场村民身份，不含通灵师、狐狸、预言家和女巫。
