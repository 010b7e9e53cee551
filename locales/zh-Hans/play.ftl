# The boards, the posts and a player's private chat.

phase-day = 第 { $day } 天
phase-night = 第 { $day } 夜
phase-of-day = { $day } · { $phase }
noted = 好了。
cancelled = 好，那就算了。
picked = 收到。
button-back = ‹ 返回
button-cancel = 取消
button-confirm = 确定

## Posts

post-day-opens = ☀️ { $phase }
post-day-closes = 🔔 { $phase }结束
post-night-falls = 🌙 { $phase }
post-vote-opens = 🗳 { $phase }
post-until = { $window }到 { $at }结束。
post-living = 在场：{ $seats }
tally-line = { $seat } { $bar } { $count } 票 ← { $voters }
reveal-title = 🎭 身份揭晓
reveal-masked = { $seat }（马甲：{ $alias }）
reveal-alive = { $seat }：{ $role }，存活
reveal-out = { $seat }：{ $role }，出局（{ $when }，{ $cause }）

## The status board

status-title = 📋 状态帖 · { $ruleset } · { $phase }
status-closes = { $window }到 { $at }结束
status-paused = ⏸ 暂停中，本阶段还剩 { $left }
status-held = ⏳ 导演正在核对结果，最晚 { $at }公布
status-over = 游戏已结束。
status-living = 存活 { $living }/{ $seats } 人
status-seat-role = { $seat }：{ $role }
status-went-out = { $when }出局
status-away = 🏖 请假到 { $until }
status-directors = 本场主持：{ $names }
button-my-seat = 🔒 我的身份
button-rules = 📖 规则

## A seat

card-title = 你是 { $seat }，身份：{ $role }
card-worn = 当前变脸为：{ $role }
card-trap = ⚠️ { $trap }
card-goal = 🎯 你属于{ $camp }。{ $goal }
card-team = 👥 { $team }：{ $seats }。用 /team 和队友说话。
card-out = 💀 你已出局。
me-in-lobby = 你已报名，开场后身份会发到这里。
me-uses = { $move }：还剩 { $count } 次
me-cards = 罚牌：{ $cards }
me-posts = 今天发言：{ $posts }/{ $least } 条
me-will = 你的遗言：{ $text }
me-results = 你得知的情报
me-result = { $when }：{ $result }
button-me = 🪪 我的身份
button-panel = 🎛 我的行动
button-ballot = 🗳 投票

## The panel

panel-title = { $phase } · { $seat } · { $role }
panel-idle = 现在没有要你做的事，安心休息吧。
panel-nothing-due = 现在没有非做不可的事，不过你可以：
panel-nothing = 现在没有可用的技能。
panel-rest = 这个阶段不需要你做什么。
called-too-late = ⚠️ 发给{ $seat }的消息被 Telegram 耽误了{ $late }，送到时他的行动时间已经过了。单等他一个人会暴露他有行动，所以没有等。如果影响结果，可以在 /desk 里撤销。
last-words-read = 📜 你有遗言名额，但出局时正好在公布遗言，所以只能用事先写好的。
panel-by-proxy = 🎬 你正在代这名玩家操作。
panel-uses = { $move }（还剩 { $count } 次）
panel-sent = ✅ { $order }
panel-drafted = 📝 草稿：{ $order }
panel-draft = 📝 可以先存草稿，一到{ $window }我就替你提交。
panel-compulsory = ❗ 你还没选。
panel-pick-below = 👇 请在下方选择：{ $move }
panel-rank = 按优先顺序选几个人，到时我会用第一个能选的。
panel-chosen = 已选：{ $chosen }
panel-unsent = 选完之后才会提交。
panel-retired = 这些按钮已经过期，发 /act 看最新的。
panel-silenced = 🤐 你今天被禁言了，但照样可以投票。
panel-lead = { $lead }是代表全队出手的人。想交给队友，先点“{ $lead } →”再选目标。
button-nobody = ✅ 不选人
button-rank = 🔢 多排几个备选
button-draft = 📝 { $move }
button-withdraw = ↩️ 撤回{ $move }
button-enough = ✅ 选好了
button-lead = { $lead } →
confirm-title = { $order }，确定吗？
confirm-instant = 一旦确定，立刻公开生效，不能反悔。
own-order-taken = ✅ { $order }。截止前还能改。
own-draft-taken = 📝 { $order }。已存为草稿，阶段一到我就提交。
own-order-withdrawn = ↩️ 已撤回：{ $order }。

## Free text

which-game = 这个 /{ $command } 是给哪一场的？

## Refusals

refusal-stale = 这个按钮已经过期了。
refusal-not-playing = 你不是本场的玩家。
refusal-no-game-of-yours = 你现在没有进行中的游戏。
refusal-vote-for-whom = 投给谁？可以发 /vote 3，用 /vote 回复对方，或在投票帖上点名字。
refusal-no-seat-named = 场上没有叫“{ $typed }”的，试试座位号吧。
refusal-which-seat = 你指的是哪一位：{ $seats }？这次先不算，请再发一次。
refusal-unknown-move = 没有“{ $typed }”这个行动。只发 /act 就能看到你的行动。
refusal-ranking-too-late = 只有草稿能排备选。现在直接选定{ $move }的目标就好。

## The end

end-won = 你是{ $role }，你赢了！🎉
end-lost = 你是{ $role }，这一场没赢，下次再来。
end-over = 这一场你是{ $role }。
end-see-group = 所有人的身份已在群里揭晓。
