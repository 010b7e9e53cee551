# What every rule set shares. No role is named here.
# A message of the same name in rulesets/NAME.ftl replaces one of these, attributes and all.
# $text arrives as a quotation on a line of its own, so it comes last, straight after a colon.

## Seats, lists, moves and times

seat = { $number }号 { $name }
list-separator = 、
list-empty = 无
order = { $move } → { $arguments }
order-whoever = 到时是谁就选谁
order-lead = 执行人
order-led = { $order }（{ $lead }：{ $seat }）
time =
    { $month }月{ $day }日 { $weekday ->
        [1] 周一
        [2] 周二
        [3] 周三
        [4] 周四
        [5] 周五
        [6] 周六
       *[7] 周日
    } { $clock } { $zone }（{ $relative }）
time-live = { $clock }（{ $relative }）
time-of-city = { $city }时间
duration-hours = { $count } 小时
duration-minutes = { $count } 分钟
duration-seconds = { $count } 秒

## Windows

word-day = 白天
    .aliases = 日, 天, 白, 昼, 放逐日
    .about = 先讨论，再投票或弃票。截止前随时可以改票。
word-dusk = 黄昏
    .about = 天黑请闭眼，先是黄昏。轮到你行动时，我会私聊你。
word-night = 夜间
    .aliases = 夜, 夜晚, 晚上, 黑夜, 夜里
    .about = 有夜间行动的请私聊我，截止前都可以改。
word-late = 深夜
    .about = 今夜最后一批行动。不论场上有谁，深夜都照常进行。
word-dawn = 黎明
    .about = 夜里的行动已经结算，天亮后公布结果。

## Other words

word-draw = 平局
    .aliases = 和局, 打平
word-immune = 本身免疫
word-reprieved = 导演赦免
word-nothing = 没有结果
word-stage1 = 一段加速
word-stage2 = 二段加速
word-delay = 延时
word-blue = 蓝牌
    .aliases = 蓝, 蓝色
word-yellow = 黄牌
    .aliases = 黄, 黄色
word-red = 红牌
    .aliases = 红, 红色
word-few-posts = 发言不足
word-no-ballot = 没有投票
word-both = 发言不足，也没有投票
word-owed = 还没投票
word-in = 已投票
word-by = 由
    .aliases = 主刀, 主查, 主杀, 主验, 执行人
word-director = 导演
    .aliases = 法官, 主持, 主持人, 上帝
word-anyone = 任意
    .aliases = 任何人, 任意人, 谁都行, 都行, 随便

move-vote = 投票
    .aliases = 投, 票, 投给, 改票
    .hint = 把票投给一名玩家。
move-abstain = 弃票
    .aliases = 弃, 弃权
    .hint = 这一票不投给任何人。
move-unvote = 撤票
    .hint = 撤回自己的投票或弃票。
move-card = 罚牌
    .aliases = 发牌, 给牌, 牌
    .hint = 导演给一名玩家发蓝牌、黄牌或红牌。

## Blows, as noun phrases

blow-exile = 投票放逐
blow-followed = 连带
blow-red-card = 红牌
blow-director = 导演裁定

## Settings of every table

option-two_reds = 两红判负
    .about = 同一阵营有两人吃到红牌，该阵营直接判负。
option-lurking = 潜水罚牌
    .about = 发言不够吃一张黄牌，不投票再吃一张。加速的白天不罚。
option-posts = 每日发言数
    .aliases = 每日发帖数
    .about = 开启潜水罚牌时，每人每个白天至少要发言这么多条。
option-last_words = 遗言
    .about = 最先出局的几名玩家可以留遗言。
    .usual = 按规则
    .all = 所有人
option-reveal = 公布身份
    .about = 玩家出局时公布其身份。

## Public: the day and the night

event-window-opens =
    { $window_id ->
        [day] ☀️ 天亮了。
        [dusk] 🌆 黄昏降临。
        [night] 🌙 天黑请闭眼。
        [late] 🌌 夜深了。
       *[dawn] 🌅 天快亮了。
    }
event-day-closes = 🔔 白天结束。
event-votes = { $seat } 得 { $count } 票 ← { $voters }
event-nobody-exiled = 今天没有人被票出局。
event-peaceful-night = 🕊 昨夜是平安夜，无人出局。
event-out = 💀 { $seat } 出局。
event-out-revealed = 💀 { $seat } 出局，身份是{ $role }。
event-will = 📜 { $seat } 的遗言：{ $text }
event-no-will = { $seat } 没有留下遗言。
event-won =
    { $winner_id ->
        [draw] 🤝 游戏结束，本场平局。各位辛苦了！
       *[other] 🏆 游戏结束，{ $winner }获胜！各位辛苦了！
    }
event-aborted = 本场游戏中止，不计胜负。感谢各位参与。

## Public: the clock

event-motion-passed =
    { $motion_id ->
        [delay] ⏳ 延时通过，白天到 { $at }结束。
        [stage2] ⏩ { $motion }通过，投票到 { $at }结束；全员投完票就提前结束（延时的白天除外）。
       *[stage1] ⏩ { $motion }通过，白天到 { $at }结束。
    }
event-motion-vetoed = 导演否决了今天的{ $motion }，投票到 { $at }结束。
event-countdown = ⏱ 票都齐了，投票到 { $at }结束。想改主意的请抓紧！
event-countdown-stopped = 倒计时取消，投票到 { $at }结束。
event-deadline-moved = ⏰ 截止时间改为 { $at }。
event-paused = ⏸ 游戏暂停，本阶段还剩 { $left }。投票和夜间行动照常可以提交。
in-pause-deadline-moved = ⏰ 剩余时间改了。
in-pause-motion-passed = ✅ { $motion }通过。
in-pause-motion-vetoed = 导演否决了今天的{ $motion }。
in-pause-countdown = ⏱ 票都齐了，游戏继续后开始倒计时。
in-pause-countdown-stopped = 倒计时取消。
event-resumed = ▶️ 游戏继续，本阶段到 { $at }结束。
event-held = ⏳ 时间到。导演正在核对结果，最晚 { $at }见分晓。
event-outage = 🔌 抱歉，我刚才掉线了。这期间按过按钮的，麻烦再按一次。截止时间：{ $at }。
event-messages-lost = 掉线超过了 24 小时，打字发的消息也可能丢了。没得到回应的，麻烦再发一次。
event-outage-in-pause = 🔌 抱歉，我刚才掉线了。这期间按过按钮的，麻烦再按一次。游戏仍在暂停中。

## Public: cards and the director

event-carded =
    { $colour_id ->
        [blue] 🟦
        [yellow] 🟨
       *[red] 🟥
    } { $seat } 得到 { $count } 张{ $colour }。
event-card-reason = 理由：{ $text }
event-cards-make-red = 🟥 { $seat } 的罚牌累计成了一张红牌。
event-card-taken-back = 导演收回了 { $seat } 的一张{ $colour }。
event-lurked = 🟨 { $seat } 今天{ $fault }，得到 { $count } 张黄牌。
event-red-waits = 这样 { $seat } 就要累计成红牌了，先等导演定夺。
event-red-waived = 导演放了 { $seat } 一马，这次的潜水牌不算。
event-brought-back = 导演让 { $seat } 回到了场上。
event-mark-given = 导演给 { $seat } 加上了“{ $mark }”状态。
event-mark-taken = 导演取消了 { $seat } 的“{ $mark }”状态。

## Private: receipts, also shown as toasts. Those with a sender go to the sender's whole team.

event-ballot-taken = 🗳 你投给了 { $seat }。
event-abstention-taken = 🗳 你选择了弃票。
event-ballot-withdrawn = ↩️ 已撤票，截止前还可以再投。
event-request-taken = ✅ 你申请了{ $motion }。
event-request-withdrawn = 你的申请已撤回。
event-order-taken = ✅ { $order }。由 { $seat } 提交，截止前还能改。
event-draft-taken = 📝 { $order }。由 { $seat } 存为草稿，阶段一到我就提交。
event-standing-taken = 📌 { $order }。记下了，你不改就一直有效。
event-order-withdrawn = ↩️ 已由 { $seat } 撤回：{ $order }。
event-will-taken = 📜 记下了。轮到你留遗言时，我会公布这段话：{ $text }
event-will-waived = 好的，你不留遗言。
receipt-replaced = { $receipt }原先的「{ $replaced }」已作废。

## Private: news and reminders

event-by-proxy = 🎬 导演替 { $seat } 操作了一次。
event-ballot-cleared = 导演清除了你的票，你可以重新投。
event-ballot-dropped = 现在不能投 { $seat } 了，你的票已作废，请重新投票。
event-draft-sent = ✅ 草稿已提交：{ $order }。截止前还能改。
event-draft-refused =
    ⚠️ 草稿没能提交：{ $order }
    { $refusal }
event-order-dropped =
    ⚠️ 行动已取消，不消耗次数：{ $order }
    { $refusal }
event-drawn = 🎲 截止时还没收到行动，已随机决定：{ $order }。
event-remind-move = ⏰ “{ $move }”还在等你决定，{ $at }截止。
event-remind-ballot = ⏰ 你还没投票，弃票也算。投票到 { $at }结束。
event-remind-posts = ⏰ 你今天发言 { $posts }/{ $least } 条，{ $ballot }。请在 { $at }前补上，免得吃黄牌。
event-you-are-carded = ⚠️ 导演给了你一张{ $colour }。
event-you-lurked = 🟨 你今天{ $fault }，得到 { $count } 张黄牌。
event-one-card-from-red =
    { $colour_id ->
        [blue] 再得任何一张牌就累计成红牌，你会出局。
       *[yellow] 再得一张黄牌就累计成红牌，你会出局。
    }
event-your-red-waits = 这样就累计成红牌了。除非导演免除，你很快会出局。
event-you-are-out = 🕯 很遗憾，你出局了，辛苦啦！欢迎留下观战，知道的事请保密到游戏结束。
event-last-words = 📜 你可以留遗言：在下一个白天开始前发给我“/will 内容”即可，不想留就点“放弃遗言”。
event-you-are-back = 欢迎回来！导演让你回到了场上。
event-role-changed = 导演更改了你的身份，你现在是{ $role }。
event-camp-changed = 导演更改了你的阵营，你现在属于{ $camp }。
event-uses-changed =
    导演调整了你的“{ $move }”，{ $count ->
        [0] 现在没有剩余次数了
       *[other] 现在还剩 { $count } 次
    }。

## The director's notes, read step by step

event-moved = { $seat } 行动：{ $order }。
event-void = { $seat } 的行动无效，因为{ $why }：{ $order }。
event-turned = 这个行动被转到了 { $seats } 身上。
event-struck = { $seat } 中招：{ $blow }。
event-blow-failed = { $blow }对 { $seat } 无效：{ $why }。
event-blow-lifted = { $seat } 躲过一劫，{ $blow }不再生效。
event-fell = { $seat }（{ $role }）因{ $blow }出局。
event-debuffed = { $seat } 得到“{ $mark }”状态。
event-debuff-failed = “{ $mark }”对 { $seat } 无效：{ $why }。
event-debuff-cleared = { $seat } 的“{ $mark }”状态被清除。
event-ballot-lapsed = { $seat } 的票作废了。
event-weighted = 算上票权，{ $seat } 共得 { $total } 票。
event-red-to-rule-on = { $seat } 的潜水牌将累计成红牌，导演可以发出，也可以免除。

## Refusals: short enough for a toast, hint included, and never a secret

refusal-game-over = 这场游戏已经结束了。
refusal-late = 抱歉，晚了一步，已经截止了。
refusal-window-closed = 已经过了截止时间。
refusal-you-are-out = 你已经出局，只能观战啦。
refusal-paused = 游戏暂停中，这个技能要等恢复后才能用。
refusal-no-such-seat = 本场没有 { $number } 号。
refusal-target-out = { $seat } 已经出局了。
refusal-not-yourself = 这里不能选自己。
refusal-nothing-to-withdraw = 没有可以撤回的内容。
refusal-too-long = 写了 { $count } 字，最多只能 { $most } 字。
refusal-no-last-words = 你现在不能留遗言。

refusal-no-vote-at-night = 夜里不能投票，天亮再来吧。
refusal-no-posts-at-night = 只有白天的发言才计数。
refusal-vote-called-off = 今天的投票已经取消了。
refusal-no-candidate = { $seat } 不是候选人。
refusal-not-a-voter = 这一轮你没有投票权。
refusal-fixed-length = 这个阶段时长固定，不能加速或延时。
refusal-no-ballot = 你还没投票，没有票可撤。
refusal-no-motion-at-night = 加速和延时只能在白天申请。
refusal-vetoed = 导演已经否决了今天的{ $motion }。
refusal-idle-motion = 现在申请{ $motion }也不会有变化。

refusal-no-such-skill = 你现在没有“{ $move }”这个行动，发 /act 看看能做什么。
refusal-wrong-window = “{ $move }”要等到{ $window }才能用。
refusal-used-up = 你的“{ $move }”已经用完了。
refusal-not-ready =
    “{ $move }”现在还用不了。
    { $hint }
refusal-cannot-now = 现在无法发动“{ $move }”。
refusal-argument-count =
    “{ $move }”不是这样写的。
    { $hint }
refusal-bad-target =
    不能选 { $seat }。
    { $hint }
refusal-bad-choice =
    这一项不能选。
    { $hint }
refusal-one-target = “{ $move }”请指定一名玩家。
refusal-same-seat-twice = 同一名玩家不能选两次。
refusal-same-as-last-night = 前一夜选的就是 { $seat }，这次换个人吧。
refusal-nobody-fits = 今夜没有符合条件的人。
refusal-no-lead = “{ $move }”不用指定执行人，只写目标就行。
refusal-bad-lead = 不能交给 { $seat }，执行人必须是存活的队友。
refusal-lead-is-target = 执行人不能同时是目标，请换掉其中一个。

refusal-no-clock = 这场游戏不计时。
refusal-bad-deadline = 新的截止时间要晚于现在，且在 30 天以内。
refusal-already-paused = 游戏已经暂停了。
refusal-not-paused = 游戏没有暂停。
refusal-no-such-card = { $seat } 没有可以收回的{ $colour }。
refusal-no-red-waiting = { $seat } 没有待定的红牌。
refusal-not-out = { $seat } 还在场上。
refusal-has-red-card = { $seat } 身上有红牌，请先收回。
refusal-no-change = 现在就是这样，不用改。
refusal-bad-uses = 请选这名玩家有次数限制的技能，次数在 0 到 { $most } 之间。
refusal-bad-mark = 只能加上或取消负面状态和公开状态。
refusal-immune = { $seat } 免疫“{ $mark }”。
refusal-hand-it-on = “{ $mark }”不能直接取消，请交给另一名玩家。

refusal-table-size = 这套规则需要 { $least } 到 { $most } 人，现在是 { $count } 人。
refusal-table-needs-role = 配置里至少要有一名{ $role }。
refusal-table-needs-camp = 配置里至少要有一名{ $camp }的玩家。
refusal-table-already-won = 按这个配置，还没开局就有一方获胜了。
refusal-role-twice = 一场只能有一名{ $role }。
refusal-unknown-role = 这套规则里没有“{ $typed }”这个身份。
refusal-unknown-camp = 这套规则里没有“{ $typed }”这个阵营。
refusal-bad-option = 这套规则不支持“{ $typed }”这个设置。

## Leave

event-on-leave = 🏖 { $seat } 请假到 { $at }。
event-back-from-leave = { $seat } 销假回来了。
event-leave-refused = 导演没有批准 { $seat } 的请假。
refusal-bad-leave = 请假的结束时间要在现在之后、{ $most } 天之内。
refusal-not-on-leave = { $seat } 没有请假。

## Phases, and the posts that open and close them

phase-day = 第 { $day } 天
phase-night = 第 { $day } 夜
phase-of-day = { $day } · { $phase }
post-day-opens = ☀️ { $phase }
post-day-closes = 🔔 { $phase }结束
post-night-falls = 🌙 { $phase }
post-vote-opens = 🗳 { $phase }
post-until = { $window }持续到 { $at }。
post-living = 在场：{ $seats }
