# The boards, the posts and a player's private chat.

phase-day = 第 { $day } 天
phase-night = 第 { $day } 夜
phase-of-day = { $day } · { $phase }
noted = 好了。
cancelled = 好，那就算了。
picked = 收到。
button-back = ‹ 返回
button-cancel = 取消
button-confirm = 確定

## Posts

post-day-opens = ☀️ { $phase }
post-day-closes = 🔔 { $phase }結束
post-night-falls = 🌙 { $phase }
post-vote-opens = 🗳 { $phase }
post-until = { $window }到 { $at }結束。
post-living = 在場：{ $seats }
tally-line = { $seat } { $bar } { $count } 票 ← { $voters }
reveal-title = 🎭 身分揭曉
reveal-masked = { $seat }（化名：{ $alias }）
reveal-alive = { $seat }：{ $role }，存活
reveal-out = { $seat }：{ $role }，出局（{ $when }，{ $cause }）

## The status board

status-title = 📋 狀態帖 · { $ruleset } · { $phase }
status-closes = { $window }到 { $at }結束
status-paused = ⏸ 暫停中，本階段還剩 { $left }
status-held = ⏳ 導演正在確認結果，最晚 { $at }公布
status-over = 遊戲已結束。
status-living = 存活 { $living }/{ $seats } 人
status-seat-role = { $seat }：{ $role }
status-went-out = { $when }出局
status-away = 🏖 請假到 { $until }
status-directors = 本場主持：{ $names }
button-my-seat = 🔒 我的身分
button-rules = 📖 規則

## A seat

card-title = 你是 { $seat }，身分：{ $role }
card-worn = 目前變臉為：{ $role }
card-trap = ⚠️ { $trap }
card-goal = 🎯 你屬於{ $camp }。{ $goal }
card-team = 👥 { $team }：{ $seats }。用 /team 和隊友說話。
card-out = 💀 你已出局。
me-in-lobby = 你已報名，開場後身分會傳到這裡。
me-uses = { $move }：還剩 { $count } 次
me-cards = 罰牌：{ $cards }
me-posts = 今天發言：{ $posts }/{ $least } 則
me-will = 你的遺言：{ $text }
me-results = 你得知的情報
me-result = { $when }：{ $result }
button-me = 🪪 我的身分
button-panel = 🎛 我的行動
button-ballot = 🗳 投票

## The panel

panel-title = { $phase } · { $seat } · { $role }
panel-idle = 現在沒有要你做的事，安心休息吧。
panel-nothing-due = 現在沒有非做不可的事，不過你可以：
panel-nothing = 現在沒有可用的技能。
panel-rest = 這個階段不需要你做什麼。
called-too-late = ⚠️ 傳給{ $seat }的訊息被 Telegram 耽誤了{ $late }，送到時他的行動時間已經過了。單等他一個人會暴露他有行動，所以沒有等。如果影響結果，可以在 /desk 裡撤銷。
last-words-read = 📜 你有遺言名額，但出局時正好在公布遺言，所以只能用事先寫好的。
panel-by-proxy = 🎬 你正在代這名玩家操作。
panel-uses = { $move }（還剩 { $count } 次）
panel-sent = ✅ { $order }
panel-drafted = 📝 草稿：{ $order }
panel-draft = 📝 可以先存草稿，一到{ $window }我就幫你送出。
panel-compulsory = ❗ 你還沒選。
panel-pick-below = 👇 請在下方選擇：{ $move }
panel-rank = 依優先順序選幾個人，到時我會用第一個能選的。
panel-chosen = 已選：{ $chosen }
panel-unsent = 選完之後才會送出。
panel-retired = 這些按鈕已經過期，輸入 /act 看最新的。
panel-silenced = 🤐 你今天被禁言了，但照樣可以投票。
panel-lead = { $lead }是代表全隊出手的人。想交給隊友，先點「{ $lead } →」再選目標。
button-nobody = ✅ 不選人
button-rank = 🔢 多排幾個備選
button-draft = 📝 { $move }
button-withdraw = ↩️ 撤回{ $move }
button-enough = ✅ 選好了
button-lead = { $lead } →
confirm-title = { $order }，確定嗎？
confirm-instant = 一旦確定，立刻公開生效，不能反悔。
own-order-taken = ✅ { $order }。截止前還能改。
own-draft-taken = 📝 { $order }。已存成草稿，階段一到我就幫你送出。
own-order-withdrawn = ↩️ 已撤回：{ $order }。

## Free text

which-game = 這個 /{ $command } 是給哪一場的？

## Refusals

refusal-stale = 這個按鈕已經過期了。
refusal-not-playing = 你不是本場的玩家。
refusal-no-game-of-yours = 你現在沒有進行中的遊戲。
refusal-vote-for-whom = 投給誰？可以輸入 /vote 3，用 /vote 回覆對方，或在投票帖上點名字。
refusal-no-seat-named = 場上沒有叫「{ $typed }」的，試試座位號吧。
refusal-which-seat = 你指的是哪一位：{ $seats }？這次先不算，請再傳一次。
refusal-unknown-move = 沒有「{ $typed }」這個行動。單獨輸入 /act 就能看到你的行動。
refusal-ranking-too-late = 只有草稿能排備選。現在直接選定{ $move }的目標就好。

## The end

end-won = 你是{ $role }，你贏了！🎉
end-lost = 你是{ $role }，這一場沒贏，下次再來。
end-over = 這一場你是{ $role }。
end-see-group = 所有人的身分已在群組裡揭曉。
