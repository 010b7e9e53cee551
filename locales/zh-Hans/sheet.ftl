# The ruling sheet, on which the director settles a night's manual moves.

command-sheet = 打开结算表，裁定今夜的行动
command-name-sheet = 结算表, 结算
sheet-button = ⚖️ 结算表
sheet-title = ⚖️ 结算表 · { $phase }
sheet-held = ⏳ 今夜的结果等你到 { $at }，到时没裁定的行动不生效。时间不够，可以在“时间”里暂停。
sheet-early = 现在就可以开始裁定，不过玩家还能改行动。
sheet-progress = 已处理 { $done }/{ $count } 个行动
sheet-no-moves = 没有需要你裁定的行动。
sheet-line = { $seat }（{ $role }）：{ $order }
sheet-void = 🚫 被拦下了：{ $why }
sheet-turned = ↪️ 被转到了 { $seats } 身上
sheet-has-no-effect = 不生效
sheet-worked-out = 我已经结算的部分
sheet-others = 你的其他裁定
sheet-orphans = ⚠️ 有玩家改了你已经裁定过的行动。原来的裁定还在“其他裁定”里，照样会生效。
sheet-outcome = 照现在这样，群里会看到
sheet-waiting = ⚖️ 等着随今夜结果生效的裁定：{ $count } 条
sheet-open-moves = ⚠️ 还有 { $count } 个行动没裁定，现在截止的话它们不会生效。发 /sheet 去裁定。
sheet-next = ▶️ 裁定下一个行动
sheet-add = ➕ 其他裁定
sheet-taken-back = ↩️ 已收回：{ $ruling }

## One move

sheet-move-title = 第 { $place }/{ $count } 个行动
sheet-nearby = 今夜对他们的其他行动
sheet-ruled = 你的裁定
sheet-out-so-far = 目前会出局：{ $seats }
sheet-legend = 💬 是回复发动者，其中阵营和身份是查验会看到的结果。💀 是判出局，只有你给的 🛡 挡得住。都随今夜的结果一起生效。
sheet-answer-yes = 是
sheet-answer-no = 不是
sheet-answer-worked = 成功了
sheet-answer-failed = 没成功
sheet-write = ✍️ 自己写回复
sheet-more = ➕ 更多
sheet-no-effect = ➖ 不生效
sheet-clear = ↩️ 重新裁定
sheet-previous = ‹ 上一个
sheet-skip = 下一个 ›
sheet-day-move = 🔔 有个白天的行动要你裁定
    .about = 它本身不会生效。你可以回复、发公告，或点一名玩家判出局、做改动，这些都会立刻生效。

## One seat

sheet-which-seat = 要对哪名玩家做裁定？
sheet-seat-hint = 这些都随今夜的结果一起生效。标签是公开的，会一直挂在名字旁边。
sheet-strike = 💀 判出局
sheet-tell = ✉️ 私下通知
sheet-label = 🏷 挂标签
sheet-unlabel = 🏷 摘标签
sheet-camp = 改阵营
sheet-role = 改身份
sheet-ask-answer = 你想怎么回复 { $seat }？会随今夜的结果一起发出。
sheet-ask-tell = 要随今夜的结果告诉 { $seat } 什么？
sheet-ask-label = 给 { $seat } 挂什么标签？所有人都看得到，最多 20 个字。
sheet-ask-announce = 天亮时要公告什么？
sheet-out-at-dawn = 🌙 天亮出局
    .about = 天亮前没人知道，公布时和夜里其他出局的人一样。任何技能都挡不住。
sheet-not-at-dawn = 🌙 取消天亮出局

## Refusals

refusal-sheet-closed = 那一夜已经结算完了。要改的话，请用导演台的“撤销”。
refusal-sheet-move-gone = 那个行动已经被改掉或撤回了。发 /sheet 看看最新的情况。
