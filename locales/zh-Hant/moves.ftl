# A player's role card, and the panel of moves.

command-me = 我的身分、技能次數和情報
command-act = 發動技能
command-name-me = 身分, 身份, 我的身分
command-name-act = 技能, 行動

## The role card and /me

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
draft-for-later = ⚠️ 這是{ $night }的草稿，昨夜的行動已經截止。
own-order-withdrawn = ↩️ 已撤回：{ $order }。
refusal-unknown-move = 沒有「{ $typed }」這個行動。單獨輸入 /act 就能看到你的行動。
refusal-ranking-too-late = 只有草稿能排備選。現在直接選定{ $move }的目標就好。
move-passed = ✅ { $move }：沒有指定任何人，不會發動。
not-a-move = 你剛才在群組裡那句話不會自動生效。真要這麼做，請點下面的按鈕。
