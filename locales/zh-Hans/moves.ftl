# A player's role card, and the panel of moves.

command-me = 我的身份、技能次数和情报
command-act = 发动技能
command-name-me = 身份, 我的身份
command-name-act = 技能, 行动

## The role card and /me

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
draft-for-later = ⚠️ 这是{ $night }的草稿，昨夜的行动已经截止。
own-order-withdrawn = ↩️ 已撤回：{ $order }。
refusal-unknown-move = 没有“{ $typed }”这个行动。只发 /act 就能看到你的行动。
refusal-ranking-too-late = 只有草稿能排备选。现在直接选定{ $move }的目标就好。
move-passed = ✅ { $move }：没有指定任何人，不会发动。
not-a-move = 你刚才在群里那句话不会自动生效。真要这么做，请点下面的按钮。
