# Taking back an override, or going back to an earlier phase.

action-undo-override = 撤销“{ $what }”
action-undo-window = 退回到“{ $what }”开始时
desk-undo-about = 可以撤销你的上一次改动，或退回到某个阶段开始时。我会先告诉你大家已经看到了什么。
undo-seen-group = 群里已经看到
undo-seen-private = 玩家已经私下得知
undo-seen-reveal = 结束时揭晓的全部身份
undo-seen-nothing = 还没有人看到相关内容。
undo-overrides-too = 这些改判也会撤销（选择保留的行动除外）
undo-more = （更早的还有 { $count } 条）
undo-takes-windows = ⚠️ 这项改动是在{ $phase }做的，那个阶段已经结束，之后发生的一切也会一并撤销。
undo-afterwards = 撤销后是：{ $phase }。{ $clock }
undo-afterwards-keeping = 如果保留行动：{ $clock }
button-undo-afresh = 退回，清空投票和行动
button-undo-keeping = 退回，保留投票和行动
undone-window = ↩️ 导演把游戏退回到了{ $phase }。那之后我公布的内容都不算数，请大家检查一下自己的投票和行动。
undone-ruling = ↩️ 导演撤销了上一次裁定，我公布的相关内容不算数了。
undone-for-you = ↩️ 导演撤销了一些操作，这是你现在的情况。
day-taken-back = ↩️ { $phase }已被撤销，这一轮的投票作废。
undo-clears-awards = 已颁发的奖项和评奖投票都会清空。
undo-news = 保留下来的行动，结果会变成：
refusal-group-has-moved-on = 群里已经开了新的一场，那场结束前这场没法继续。
refusal-would-end-again = 保留那些行动的话，游戏马上又会结束。请改选清空行动。
undo-drops-closers = { $seats } 的票或行动现在会让投票立刻结束，所以不保留，本人可以重新提交。
