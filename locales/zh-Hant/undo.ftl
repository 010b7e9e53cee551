# Taking back an override, or going back to an earlier phase.

action-undo-override = 撤銷「{ $what }」
action-undo-window = 退回到「{ $what }」開始時
desk-undo-about = 可以撤銷你的上一次改動，或退回到某個階段開始時。我會先告訴你大家已經看到了什麼。
undo-seen-group = 群組裡已經看到
undo-seen-private = 玩家已經私下得知
undo-seen-reveal = 結束時揭曉的全部身分
undo-seen-nothing = 還沒有人看到相關內容。
undo-overrides-too = 這些改判也會撤銷（選擇保留的行動除外）
undo-more = （更早的還有 { $count } 則）
undo-takes-windows = ⚠️ 這項改動是在{ $phase }做的，那個階段已經結束，之後發生的一切也會一併撤銷。
undo-afterwards = 撤銷後是：{ $phase }。{ $clock }
undo-afterwards-keeping = 如果保留行動：{ $clock }
button-undo-afresh = 退回，清空投票和行動
button-undo-keeping = 退回，保留投票和行動
undone-window = ↩️ 導演把遊戲退回到了{ $phase }。那之後我公布的內容都不算數，請大家檢查一下自己的投票和行動。
undone-ruling = ↩️ 導演撤銷了上一次裁定，我公布的相關內容不算數了。
undone-for-you = ↩️ 導演撤銷了一些操作，這是你現在的情況。
day-taken-back = ↩️ { $phase }已被撤銷，這一輪的投票作廢。
undo-clears-awards = 已頒發的獎項和評獎投票都會清空。
undo-news = 保留下來的行動，結果會變成：
refusal-group-has-moved-on = 群組裡已經開了新的一場，那場結束前這場沒辦法繼續。
refusal-would-end-again = 保留那些行動的話，遊戲馬上又會結束。請改選清空行動。
undo-drops-closers = { $seats } 的票或行動現在會讓投票立刻結束，所以不保留，本人可以重新送出。
