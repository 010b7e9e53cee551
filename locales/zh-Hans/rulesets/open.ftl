# The base for a host's own games. A set-up on any other base reads this file too, after all others.

ruleset = 自由规则
    .aliases = 自定义
    .summary =
        夜晚与白天交替。夜里私聊提交行动，白天投票放逐一人。
        当晚的行动全部结算后才有人出局，所以被杀的玩家当晚仍能行动。

## House rules

option-first = 开局
    .about = 游戏从夜晚开始，还是从白天开始。
    .night = 夜晚
    .day = 白天
option-vote = 放逐方式
    .about = 截止时得票最多者出局；或得票超过存活人数的一半，立即结束白天；或两者皆可。
    .plurality = 最多票
    .majority = 必须过半
    .either = 过半或最多票
option-tie = 平票
    .about = 多人并列最多票时怎么处理。
    .none = 无人出局
    .runoff = 加赛投票
    .lot = 抽签
    .all = 全部出局
option-self_vote = 可投自己
    .about = 玩家可以把票投给自己。
option-sheriff = 警长
    .about = 竞选警长，警长的票算 1.5 票。

## The sheriff and run-offs

word-election = 警长竞选
    .about = 可以上警参选，或给候选人投票。上过警的人不能投票。
word-election-runoff = 警长 PK
word-runoff = 加赛投票
    .aliases = PK, 加赛
    .about = 出现平票，由其余玩家在平票者中再投一次；再次平票则不产生结果。
move-run = 上警
    .hint = 参选警长，同时放弃竞选中的投票权。
move-withdraw = 退水
    .hint = 退出警长竞选，退出后仍不能投票。
move-heir = 移交警徽
    .aliases = 警徽, 传警徽
    .hint = 指定你出局后由谁接任警长。不指定则警徽流失。
mark-badge = 警长
    .sign = ⭐
mark-candidate = 候选人
    .sign = 🙋
mark-tied = 平票待决
    .sign = ⚖️
mark-silenced = 被禁言
    .sign = 🤐
team-lovers = 情侣
event-runs = 🙋 { $seat } 参选警长。
event-withdraws = { $seat } 退出竞选。
event-sheriff = ⭐ 警徽交给 { $seat }。
event-no-sheriff = 无人当选，本场没有警长。
event-badge-lost = { $seat } 没有可接任的人，警徽流失。
event-runoff = ⚖️ 平票，{ $seats } 进入加赛投票。

## How a camp wins

goal-outlast = 成为唯一还有玩家存活的阵营（旁观阵营不算）。
goal-parity = 存活人数达到全场的一半，且同样以此为目标的其他阵营已全部出局。
goal-manual = 由导演裁定本阵营何时获胜。
goal-bystanders = 旁观阵营不会获胜，也不妨碍别人获胜。

## What each ability does

does-swap = 夜里选两名玩家，之后指向其中一人的行动改为作用于另一人。
does-block = 夜里选一名玩家，其当晚的行动无效（交换和封锁除外）。
does-jail = 夜里选一名玩家，其当晚不会被夜杀，行动也无效（交换、封锁和监禁除外）。
does-redirect = 夜里选两名玩家，前者当晚的行动改为指向后者（交换、封锁、监禁和转移除外）。
does-protect = 夜里选一名玩家，当晚对其的夜杀全部无效。
does-shield = 夜里选一名玩家，当晚本会落在其身上的第一次夜杀改由你承受。
does-kill = 夜里选一名玩家，将其击杀。
does-kill-by-day = 白天首轮投票期间可击杀一名玩家，每天一次。立即生效并公开，无法阻挡。
does-convert = 夜里选一名玩家。若其活过当晚且属于其他阵营，便加入你的阵营和团队。
does-link = 夜里让两名玩家成为情侣。两人互知并可密聊，一人出局，另一人随之出局。
does-inspect = 夜里选一名玩家，得知其显示的阵营。
does-inspect-role = 夜里选一名玩家，得知其显示的身份。
does-track = 夜里选一名玩家，得知其当晚去找过谁。
does-watch = 夜里选一名玩家，得知当晚有谁找过这名玩家。
does-greet = 夜里选一名玩家，对方会得知你的真实阵营。
does-silence = 夜里选一名玩家，其次日不能发言，但仍可投票。
does-autopsy = 有人被放逐的当晚，你会得知被放逐者显示的阵营。
does-manual = 夜里提交，由导演裁定效果。
does-manual-by-day = 白天首轮投票期间提交，每天一次，由导演裁定效果。
does-shoot = 预先指定一名玩家。你出局时公开开枪带走对方；因红牌或跟随他人出局则不能开枪。
does-confirm = 全场一次，在白天首轮投票期间公开你的真实阵营。

## An ability's limits

limit-targets = 需要指定 { $count } 名玩家。
limit-words = 需要附上一句话。
limit-uses = 全场限 { $count } 次。
limit-nights =
    { $which ->
        [odd] 仅限奇数夜。
        [even] 仅限偶数夜。
        [first] 仅限第一夜。
       *[later] 第二夜起可用。
    }
limit-days =
    { $which ->
        [odd] 仅限奇数天。
        [even] 仅限偶数天。
        [first] 仅限第一天。
       *[later] 第二天起可用。
    }
limit-self = 可以选自己。
limit-no-repeat = 不能连续两次选同一人。
limit-unseen = 不会被追踪或监视发现。
limit-compulsory = 未提交则抽签代选。

## A role's card

setup-sentences = { $first }{ $second }
setup-move = • { $move }：{ $does }
setup-like = 你的规则与{ $role }相同：
setup-no-ability = 你没有特殊技能，靠发言和投票取胜。
setup-team = 你属于团队“{ $team }”：成员互知，并可密聊。
setup-team-moves = 以下行动由全队共用一份，以最后提交的为准：
setup-immune = 夜杀对你无效。
setup-immune-count = 前 { $count } 次本会让你出局的夜杀对你无效。
setup-shows-camp = 被查验时，你的阵营显示为{ $camp }。
setup-shows-role = 被查验时，你的身份显示为{ $role }。
setup-weight = 你的一票计为 { $count } 票。
setup-wins-survives = 无论哪个阵营获胜，你只有活到最后才算获胜。
setup-wins-exiled = 无论哪个阵营获胜，你只有被投票放逐才算获胜。游戏仍会继续。
setup-wins-with = 你计入本阵营的人数，但只随{ $camp }获胜。
setup-confirm-kill = 对方立即出局，所有人都会知道是你动的手。此操作无法撤销。
setup-confirm-confirm = 所有人会立即得知你的真实阵营。此操作无法撤销。

## A set-up's rules

setup-on-base = 本板子沿用以下规则：{ $ruleset }。
setup-is-secret = 本板子的其余内容在游戏结束前保密。
setup-stalemate = 连续五夜（含其间的白天）无人出局，则为平局。
setup-heading-settings = 细则
setup-heading-camps = 阵营
setup-heading-table = 配置
setup-heading-roles = 角色
setup-entry = • { $name }：{ $value }
setup-on = 开
setup-off = 关
setup-unlimited = 不限
setup-count = { $role } ×{ $count }
setup-seats = { $count } 人
setup-table-drawn = 开局时按人数从下列配置中秘密抽取一套。
setup-role = { $role }（{ $camp }）

## In place of the base's own words, which would say too much

setup-no-such-move = 你现在没有这个行动。
setup-converted = 🌀 你被转化了。

## Results and announcements

word-nobody = 没有人
event-checked = 🔍 对 { $seat } 的查验结果：{ $result }。
event-buried = 🪦 被放逐的 { $seat } 显示为{ $result }。
event-loves = 💞 你和 { $seat } 成了情侣，一人出局，另一人也会出局。
event-silenced = 🤐 { $seat } 今天不能发言，但仍可投票。
event-shot = 💥 { $seat } 向 { $target } 开枪！
event-tracked = 👣 { $seat } 今晚去找过：{ $found }。
event-watched = 👁 今晚找过 { $seat } 的有：{ $found }。
event-greeted = 👋 { $seat } 向你表明了真实阵营：{ $result }。
event-converted = { setup-converted }
event-new-side = 你现在的阵营是{ $camp }，身份不变。
event-confirmed = ✅ { $seat } 公开了真实阵营：{ $result }。
event-tie-by-lot = 🎲 { $seats } 平票，由抽签决定。
event-manual-taken = ✅ { $order }。由 { $seat } 提交，等待导演裁定。
event-manual-to-rule-on = { $seat } 提交了需要导演裁定的行动：{ $order }。

## For the director

event-no-shot = { $seat } 是跟随他人出局的，不能开枪。
blow-shot = 出局时的一枪
blow-night-kill = 夜杀
blow-day-kill = 白天的击杀
word-ability-blocked = 被封锁
word-ability-protected = 受到保护
word-ability-shielded = 有人挡刀
