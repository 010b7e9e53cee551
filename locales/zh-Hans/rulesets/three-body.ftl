ruleset = 三体 4.0
    .aliases = 三体, 三体杀, 三体杀人游戏, 杀人游戏
    .summary =
        杀手方藏在人群里，好人方要把他们全找出来。
        序幕只有试探性投票，之后夜晚与白天交替。
        夜里私下行动，多数技能不能放弃，漏交就随机决定。
        白天得票最高且达到 40% 的人出局，两人平票则都出局。
        前三位夜里出局的玩家有遗言。
        出局时公布真实身份，不公布原因。

word-prologue = 序幕
    .aliases = 序, 序章, 开场
    .about = 先打个招呼，互相摸摸底。今天只是试探性投票，票型会公布，但不会有人出局。
word-day = 白天
    .aliases = 日, 天, 白, 昼, 放逐日
    .about = 投给另一名玩家，或者弃票。得票最高且达到 40% 的人出局，两人平票则都出局。

## Camps and teams

word-killers = 杀手方
    .aliases = 杀手, 杀方, 杀手阵营, 坏人, 匪
    .goal = 让五名特权（平民以外的好人，不足五名则为全部）出局，或让平民全部出局。双方同时达成条件，算杀手方获胜。
word-town = 好人方
    .aliases = 好人, 好人阵营, 好方
    .goal = 赶在五名特权（平民以外的好人，不足五名则为全部）或全部平民出局之前，让杀手方全员出局。

team-pack = 普杀群
team-police = 警察群

## Roles

role-killer = 普杀
    .aliases = 杀手, 普通杀手, 杀, 普
    .skill =
        普杀（普通杀手）彼此认识，共用队聊，每晚必须共同暗杀一人。
        以最后提交的为准；提交者就是主刀，也可以指定队友主刀。
        主刀被花蝴蝶抱住，这一刀就无效。
        你们杀到独杀，或独杀杀到你们，这一刀不伤人，独杀合并入团。
    .trap = 你不认识独杀、天使和地雷，小心一刀杀掉自家的天使。
role-loner = 独杀
    .aliases = 独, 独立杀手, 独行杀手
    .skill =
        你属于杀手方，但和同伴互不相识。
        起初你未激活，警察查你是平民；入夜时已有普杀出局，你就会激活。
        激活后，每晚必须独自暗杀一人。
        普杀杀到你，或你杀到普杀，这一刀不伤人，你合并入普杀团，此后共用一刀。
    .trap = 激活或合并之后，警察就能查出你的真实身份了。
role-angel = 天使
    .skill =
        你属于杀手方，但和同伴互不相识。
        全场一次，你可以在夜里净化一个身份。
        选花蝴蝶或医生：取消其当夜的行动，并得知目标。选狙击手：当夜的子弹不伤人。
        普杀和独杀全部出局后，你失去净化，改为每晚必须暗杀一人。
    .trap = 就算对方当夜没有行动，或者你被抱住，净化也照样消耗。
role-mine = 地雷
    .aliases = 雷, 炸弹
    .skill =
        你属于杀手方，但和同伴互不相识。刀杀不死你。
        谁拥抱、保护或狙击你，谁就与你共亡；被工兵暗访，则只有你出局。
        你被票出局时，投你的第一票和最后一票随你出局。
        你随时可以公开引爆并指定一人：你出局，对方若是花蝴蝶则一同出局。
    .trap = 引爆时指的不是花蝴蝶，就只有你一个人出局。
role-police = 警察
    .aliases = 警, 警官, 警探
    .skill =
        警察彼此认识，共用队聊，每晚必须共同查验一人的身份。
        以最后提交的为准；提交者就是主查，也可以指定队友主查。
        主查被花蝴蝶抱住，就查不到结果。
    .trap = 查到“平民”别急着信，工兵和未激活的独杀也显示为平民。
role-sniper = 狙击手
    .aliases = 狙, 狙击, 枪手
    .skill =
        你全场只有一发子弹，可以在任意一夜射向另一名玩家。
        就算你被抱住、被净化，或目标受到保护，子弹也照样消耗。
    .trap = 打中地雷，你会和他同归于尽。
role-butterfly = 花蝴蝶
    .aliases = 蝴蝶, 蝶, 花蝶
    .skill =
        每晚必须拥抱另一名玩家，不能连续两晚抱同一人。被抱者当夜的行动无效。
        被抱者与你同命：你被杀，他一起出局；医生保护你，他也一起中针。
        抱到地雷，你们同归于尽；地雷引爆时指定了你，你也会出局。
    .trap = 拥抱保护不了任何人，而且拦得住刀，也拦得住自己人的技能。
role-sapper = 工兵
    .aliases = 工, 排雷兵, 扫雷
    .skill =
        只要地雷还在场，你每晚必须暗访另一名玩家，不会得到任何反馈。
        访到地雷，地雷出局，你安然无恙；访到有刀的人，你自己出局。
        警察查你是平民，但你始终算作特权。
    .trap = 别去访你怀疑是杀手的人，猜对了，出局的反而是你。
role-doctor = 医生
    .aliases = 医, 大夫, 奶妈
    .skill =
        每晚必须保护一人，替他挡下刀和子弹。可以选自己，但不能连续两晚选同一人。
        他若没被攻击，就中一次空针；连续两晚中空针即出局。
        保护花蝴蝶时，她抱着的人也一起中针。
        扎到地雷，你们同归于尽。
    .trap = 扎花蝴蝶会连带她抱着的人，可能正好凑成致命的第二次空针。
role-civilian = 平民
    .aliases = 民, 村民, 白板, 百姓
    .skill =
        你没有夜间技能，发言和投票就是你的武器。
        掩护好特权，把杀手方票出去。
    .trap = 地雷被票出局时，投他的第一票和最后一票会被一起带走。

## Moves

move-kill = 暗杀
    .aliases = 杀, 刀, 杀人, 出刀, 刀人, 击杀, 砍
    .hint = 今夜暗杀一名玩家，不能选出刀的人自己。
    .lead = 主刀
move-check = 查验
    .aliases = 查, 验, 验证, 查证, 查人, 验人
    .hint = 今夜查验一名玩家的身份，不能选主查自己。
    .lead = 主查
move-purify = 净化
    .aliases = 净
    .hint = 全场一次，让花蝴蝶、医生或狙击手今夜的行动落空。所选身份必须还在场。
move-detonate = 引爆
    .aliases = 爆, 炸, 自爆, 爆炸
    .hint = 立即公开出局，并指定另一名玩家；对方若是花蝴蝶则一同出局。
    .confirm = 你会立即出局，所有人都会看到你指定了谁。只有对方是花蝴蝶，才会随你出局。引爆后无法撤回。
move-snipe = 狙击
    .aliases = 狙, 开枪, 狙杀, 枪, 射击
    .hint = 今夜把唯一的子弹射向另一名玩家。
move-hug = 拥抱
    .aliases = 抱, 抱人, 抱走
    .hint = 让另一名玩家今夜行动无效，并与你同命。不能选前一夜抱过的人。
move-visit = 暗访
    .aliases = 访, 摸, 摸人, 排雷, 探, 扫雷
    .hint = 暗访另一名玩家，寻找地雷。对方有刀的话，你会出局。
move-protect = 保护
    .aliases = 救, 扎, 针, 扎针, 出针, 救人, 保, 守, 救治, 奶
    .hint = 今夜替一名玩家挡下攻击。可以选自己，不能选前一夜保护过的人。

mark-empty-needle = 空针

## Why a move was void, or an attack harmless

word-covered = 有医生的针保护
word-hugged = 被花蝴蝶抱住
word-purified = 天使发动了净化
word-already-fallen = 行动者或目标已经先一步出局
word-own-pack = 普杀团的刀不会连带自己人
word-knives-meet = 独杀与普杀团相认了
word-knife-on-mine = 刀对地雷不起作用

## Blows

blow-knife = 暗杀
blow-bullet = 狙击手的子弹
blow-link = 花蝴蝶的牵连
blow-empty-needles = 连续两次空针
blow-detonation = 主动引爆
blow-blast = 地雷的共亡
blow-set-off = 被人触发的爆炸
blow-defused = 工兵的暗访
blow-met-a-knife = 暗访时撞上的刀

## House rules

option-vote_base = 40% 的基数
    .about = 出局所需的 40% 票数，按存活人数算，还是按投给了某人的票数算。
    .living = 存活人数
    .cast = 有效票数
option-needle_stops = 一针挡几次
    .about = 同一夜里，医生的一针能替一个人挡下几次攻击。
    .all = 全部挡下
    .one = 只挡一次
option-night_deaths = 夜间出局
    .about = 所有人都照常行动，还是行动者或目标在前面的步骤出局后，行动就无效。
    .together = 同时结算
    .in-order = 依次结算
option-missed_skill = 漏交技能
    .about = 不能放弃的技能到截止还没提交时怎么办。
    .lot = 随机决定
    .skip = 视为不用

## Public

event-trial-vote = 这一轮只是试探性投票，不会有人出局。
event-short-of-votes = 没有人达到出局所需的 { $count } 票。
event-detonated = 💥 { $seat } 亮出地雷身份，指着 { $target } 引爆了！

## Private

event-checked =
    { $result_id ->
        [nothing] 🔍 对 { $seat } 的查验没有结果。
       *[other] 🔍 查验结果：{ $seat } 是{ $result }。
    }
event-learned = ✨ 被你取消的那次行动，目标是 { $seat }。
event-armed = 🔪 其他的刀都已出局，轮到你了。你不能再净化，从现在起每晚暗杀一人。
event-awakened = 🔪 有普杀出局，你激活了。从现在起，你每晚独自暗杀一人。
event-joined = 🤝 你和普杀团相认了。从现在起你们共用队聊和同一把刀。
event-pack-grows = 🤝 { $seat } 是独杀，已经合并入团。

## The director's notes

event-hug-undone = 对 { $seat } 的拥抱被取消，视同没有发生。
event-harmless = 这次攻击没有伤到 { $seat }，因为{ $why }。
