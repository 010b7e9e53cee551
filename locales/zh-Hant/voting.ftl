# A vote's board, and the lines that the group gets about ballots.

ballots-title = 🗳 投票帖 · { $phase }
ballots-closed = 🗳 最終票型 · { $phase }
ballots-needed = 至少 { $count } 票才能放逐
ballots-called-off = 今天不投票。
ballots-none = 沒有人投票。
ballots-night-outs = 💀 昨夜出局：{ $seats }
ballots-secret = 今天已有 { $count } 人投過票，票型截止後公布。
ballots-proxy = （導演代投票）
ballots-waiting = 還沒投票：{ $seats }號
ballots-mark = { $sign } { $mark }：{ $seats }
pace-passed = { $motion }已通過。
pace-automatic = 場上人不多了，自動進入{ $motion }。
pace-backers = { $count }（{ $seats } 號）
button-no-request = 撤回申請
lurking-rule = 別潛水哦：今天要發言 { $posts } 則並投票（棄票也算），少一樣就是一張黃牌。
lurking-blind = 今天的發言我看不全，所以只有不投票才會吃黃牌。
pace-count = { $count }/{ $needed }
pace-request-stage1 = ⏩ { $motion }：{ $count } · 縮短白天
pace-request-stage2 = ⏭ { $motion }：{ $count } · 票齊就截止
pace-request-delay = ⏳ { $motion }：{ $count } · 延長白天
ballots-majority = 誰先滿 { $count } 票，立刻放逐。
ballots-abstaining = 棄票：{ $seats }號
ballots-by-proxy = 🎬 導演代投票
ballots-moved = 🔁 { $voter }號改票：{ $trail }
trail-abstained = 棄票
trail-no-ballot = 沒有票
ticker-vote = 🗳 { $voter } 投給 { $seat }
ticker-abstain = 🗳 { $voter } 棄票
ticker-unvote = ↩️ { $voter } 撤票
close-warning = ⏰ { $phase }的投票到 { $at }結束。
close-warning-owing = 還沒投票：{ $seats }
refusal-vote-is-over = 那輪投票已經結束，這個按鈕不算數了。

## Commands

command-vote = 投票，寫座位號或名字
command-abstain = 棄票
command-speedup = 申請加速：1 縮短白天，2 票齊就天黑
command-delay = 申請延長白天
command-name-vote = 投票, 投, 票, 改票
command-name-abstain = 棄票, 棄權, 棄
command-name-speedup = 加速
command-name-delay = 延時
command-unvote = 撤票
command-name-unvote = 撤票, 撤回投票, 取消投票, 退票

## Typed and edited votes

button-my-ballot = 👁 我的票
own-ballot-none = 你還沒有投票。
not-a-ballot = 如果你剛才在群組裡那則是傳給我的，它沒有生效。指令要寫在開頭，例如 /vote 3 或 /unvote。
edit-keeps-ballot = 你編輯了投票的那則訊息，但票仍然有效。要撤票請傳 /unvote。
refusal-edit-overruled = 那則訊息之後你又改過票，編輯它不會生效。請重新傳一則。
refusal-other-request = 你申請的是「{ $motion }」，這項申請仍然有效。

## Tallies, and voting in private

tally-line = { $seat } { $bar } { $count } 票 ← { $voters }
button-ballot = 🗳 投票
refusal-vote-for-whom = 投給誰？可以輸入 /vote 3，用 /vote 回覆對方，或在投票帖上點名字。
