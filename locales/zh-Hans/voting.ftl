# A vote's board, and the lines that the group gets about ballots.

ballots-title = 🗳 投票帖 · { $phase }
ballots-closed = 🗳 最终票型 · { $phase }
ballots-needed = 至少 { $count } 票才能放逐
ballots-called-off = 今天不投票。
ballots-none = 没有人投票。
ballots-night-outs = 💀 昨夜出局：{ $seats }
ballots-secret = 今天已有 { $count } 人投过票，票型截止后公布。
ballots-proxy = （导演代投票）
ballots-waiting = 还没投票：{ $seats }号
ballots-mark = { $sign } { $mark }：{ $seats }
pace-passed = { $motion }已通过。
pace-automatic = 场上人不多了，自动进入{ $motion }。
pace-backers = { $count }（{ $seats } 号）
button-no-request = 撤回申请
lurking-rule = 别潜水哦：今天要发言 { $posts } 条并投票（弃票也算），少一样就是一张黄牌。
lurking-blind = 今天的发言我看不全，所以只有不投票才会吃黄牌。
pace-count = { $count }/{ $needed }
pace-request-stage1 = ⏩ { $motion }：{ $count } · 缩短白天
pace-request-stage2 = ⏭ { $motion }：{ $count } · 票齐就截止
pace-request-delay = ⏳ { $motion }：{ $count } · 延长白天
ballots-majority = 谁先满 { $count } 票，立刻放逐。
ballots-abstaining = 弃票：{ $seats }号
ballots-by-proxy = 🎬 导演代投票
ballots-moved = 🔁 { $voter }号改票：{ $trail }
trail-abstained = 弃票
trail-no-ballot = 没有票
ticker-vote = 🗳 { $voter } 投给 { $seat }
ticker-abstain = 🗳 { $voter } 弃票
ticker-unvote = ↩️ { $voter } 撤票
close-warning = ⏰ { $phase }的投票到 { $at }结束。
close-warning-owing = 还没投票：{ $seats }
refusal-vote-is-over = 那轮投票已经结束，这个按钮不算数了。

## Commands

command-vote = 投票，写座位号或名字
command-abstain = 弃票
command-speedup = 申请加速：1 缩短白天，2 票齐就天黑
command-delay = 申请延长白天
command-name-vote = 投票, 投, 票, 改票
command-name-abstain = 弃票, 弃权, 弃
command-name-speedup = 加速
command-name-delay = 延时
command-unvote = 撤票
command-name-unvote = 撤票, 撤回投票, 取消投票, 退票

## Typed and edited votes

button-my-ballot = 👁 我的票
own-ballot-none = 你还没有投票。
not-a-ballot = 如果你刚才在群里那条是发给我的，它没有生效。命令要写在开头，比如 /vote 3 或 /unvote。
edit-keeps-ballot = 你编辑了投票的那条消息，但票仍然有效。要撤票请发 /unvote。
refusal-edit-overruled = 那条消息之后你又改过票，编辑它不会生效。请重新发一条。
refusal-other-request = 你申请的是“{ $motion }”，这项申请仍然有效。

## Tallies, and voting in private

tally-line = { $seat } { $bar } { $count } 票 ← { $voters }
button-ballot = 🗳 投票
refusal-vote-for-whom = 投给谁？可以发 /vote 3，用 /vote 回复对方，或在投票帖上点名字。
