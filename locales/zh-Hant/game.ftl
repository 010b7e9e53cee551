# What every rule set shares. No role is named here.
# A message of the same name in rulesets/NAME.ftl replaces one of these, attributes and all.
# $text arrives as a quotation on a line of its own, so it comes last, straight after a colon.

## Seats, lists, moves and times

seat = { $number }號 { $name }
list-separator = 、
list-empty = 無
order = { $move } → { $arguments }
order-whoever = 到時是誰就選誰
order-lead = 執行人
order-led = { $order }（{ $lead }：{ $seat }）
time =
    { $month }月{ $day }日 { $weekday ->
        [1] 週一
        [2] 週二
        [3] 週三
        [4] 週四
        [5] 週五
        [6] 週六
       *[7] 週日
    } { $clock } { $zone }（{ $relative }）
time-live = { $clock }（{ $relative }）
time-of-city = { $city }時間
duration-hours = { $count } 小時
duration-minutes = { $count } 分鐘
duration-seconds = { $count } 秒

## Windows

word-day = 白天
    .aliases = 日, 天, 白, 晝, 放逐日
    .about = 先討論，再投票或棄票。截止前隨時可以改票。
word-dusk = 黃昏
    .about = 天黑請閉眼，先是黃昏。輪到你行動時，我會私訊你。
word-night = 夜間
    .aliases = 夜, 夜晚, 晚上, 黑夜, 夜裡
    .about = 有夜間行動的請私訊我，截止前都可以改。
word-late = 深夜
    .about = 今夜最後一批行動。不論場上有誰，深夜都照常進行。
word-dawn = 黎明
    .about = 夜裡的行動已經結算，天亮後公布結果。

## Other words

word-draw = 平局
    .aliases = 和局, 打平, 平手
word-immune = 本身免疫
word-reprieved = 導演赦免
word-nothing = 沒有結果
word-stage1 = 一段加速
word-stage2 = 二段加速
word-delay = 延時
word-blue = 藍牌
    .aliases = 藍, 藍色
word-yellow = 黃牌
    .aliases = 黃, 黃色
word-red = 紅牌
    .aliases = 紅, 紅色
word-few-posts = 發言不足
word-no-ballot = 沒有投票
word-both = 發言不足，也沒有投票
word-owed = 還沒投票
word-in = 已投票
word-by = 由
    .aliases = 主刀, 主查, 主殺, 主驗, 執行人
word-director = 導演
    .aliases = 法官, 主持, 主持人, 上帝
word-anyone = 任意
    .aliases = 任何人, 任意人, 誰都行, 都行, 隨便

move-vote = 投票
    .aliases = 投, 票, 投給, 改票
    .hint = 把票投給一名玩家。
move-abstain = 棄票
    .aliases = 棄, 棄權
    .hint = 這一票不投給任何人。
move-unvote = 撤票
    .hint = 撤回自己的投票或棄票。
move-card = 罰牌
    .aliases = 發牌, 給牌, 牌
    .hint = 導演發藍牌、黃牌或紅牌給一名玩家。

## Blows, as noun phrases

blow-exile = 投票放逐
blow-followed = 連帶
blow-red-card = 紅牌
blow-director = 導演裁定

## Settings of every table

option-two_reds = 兩紅判負
    .about = 同一陣營有兩人吃到紅牌，該陣營直接判負。
option-lurking = 潛水罰牌
    .about = 發言不夠吃一張黃牌，不投票再吃一張。加速的白天不罰。
option-posts = 每日發言數
    .aliases = 每日發文數
    .about = 開啟潛水罰牌時，每人每個白天至少要發言這麼多條。
option-last_words = 遺言
    .about = 最先出局的幾名玩家可以留遺言。
    .usual = 按規則
    .all = 所有人
option-reveal = 公布身分
    .about = 玩家出局時公布他的身分。

## Public: the day and the night

event-window-opens =
    { $window_id ->
        [day] ☀️ 天亮了。
        [dusk] 🌆 黃昏降臨。
        [night] 🌙 天黑請閉眼。
        [late] 🌌 夜深了。
       *[dawn] 🌅 天快亮了。
    }
event-day-closes = 🔔 白天結束。
event-votes = { $seat } 得 { $count } 票 ← { $voters }
event-nobody-exiled = 今天沒有人被票出局。
event-peaceful-night = 🕊 昨晚是平安夜，無人出局。
event-out = 💀 { $seat } 出局。
event-out-revealed = 💀 { $seat } 出局，身分是{ $role }。
event-will = 📜 { $seat } 的遺言：{ $text }
event-no-will = { $seat } 沒有留下遺言。
event-won =
    { $winner_id ->
        [draw] 🤝 遊戲結束，這場平手。各位辛苦了！
       *[other] 🏆 遊戲結束，{ $winner }獲勝！各位辛苦了！
    }
event-aborted = 這場遊戲到此中止，不計勝負。感謝各位參與。

## Public: the clock

event-motion-passed =
    { $motion_id ->
        [delay] ⏳ 延時申請通過，白天到 { $at }結束。
        [stage2] ⏩ { $motion }通過，投票到 { $at }結束；全員投完票就提早結束（延時的白天除外）。
       *[stage1] ⏩ { $motion }通過，白天到 { $at }結束。
    }
event-motion-vetoed = 導演否決了今天的{ $motion }，投票到 { $at }結束。
event-countdown = ⏱ 票都齊了，投票到 { $at }結束。想改主意的請抓緊！
event-countdown-stopped = 倒數取消，投票到 { $at }結束。
event-deadline-moved = ⏰ 截止時間改為 { $at }。
event-paused = ⏸ 遊戲暫停，本階段還剩 { $left }。投票和夜間行動照常可以送出。
in-pause-deadline-moved = ⏰ 剩餘時間改了。
in-pause-motion-passed = ✅ { $motion }通過。
in-pause-motion-vetoed = 導演否決了今天的{ $motion }。
in-pause-countdown = ⏱ 票都齊了，遊戲繼續後開始倒數。
in-pause-countdown-stopped = 倒數取消。
event-resumed = ▶️ 遊戲繼續，本階段到 { $at }結束。
event-held = ⏳ 時間到。導演正在確認結果，最晚 { $at }見分曉。
event-outage = 🔌 抱歉，我剛才斷線了。這期間按過按鈕的，麻煩再按一次。截止時間：{ $at }。
event-messages-lost = 斷線超過了 24 小時，打字傳的訊息也可能遺失了。沒得到回應的，麻煩再傳一次。
event-outage-in-pause = 🔌 抱歉，我剛才斷線了。這期間按過按鈕的，麻煩再按一次。遊戲仍在暫停中。

## Public: cards and the director

event-carded =
    { $colour_id ->
        [blue] 🟦
        [yellow] 🟨
       *[red] 🟥
    } { $seat } 得到 { $count } 張{ $colour }。
event-card-reason = 理由：{ $text }
event-cards-make-red = 🟥 { $seat } 的罰牌累計成了一張紅牌。
event-card-taken-back = 導演收回了 { $seat } 的一張{ $colour }。
event-lurked = 🟨 { $seat } 今天{ $fault }，得到 { $count } 張黃牌。
event-red-waits = 這樣 { $seat } 就要累計成紅牌了，先等導演定奪。
event-red-waived = 導演放了 { $seat } 一馬，這次的潛水牌不算。
event-brought-back = 導演讓 { $seat } 回到了場上。
event-mark-given = 導演替 { $seat } 加上了「{ $mark }」狀態。
event-mark-taken = 導演取消了 { $seat } 的「{ $mark }」狀態。

## Private: receipts, also shown as toasts. Those with a sender go to the sender's whole team.

event-ballot-taken = 🗳 你投給了 { $seat }。
event-abstention-taken = 🗳 你選擇了棄票。
event-ballot-withdrawn = ↩️ 已撤票，截止前還可以再投。
event-request-taken = ✅ 你申請了{ $motion }。
event-request-withdrawn = 你的申請已撤回。
event-order-taken = ✅ { $order }。由 { $seat } 送出，截止前還能改。
event-draft-taken = 📝 { $order }。由 { $seat } 存成草稿，階段一到我就幫忙送出。
event-standing-taken = 📌 { $order }。記下來了，你不改就一直有效。
event-order-withdrawn = ↩️ 已由 { $seat } 撤回：{ $order }。
event-will-taken = 📜 記下來了。輪到你留遺言時，我會公布這段話：{ $text }
event-will-waived = 好的，你不留遺言。
receipt-replaced = { $receipt }原先的「{ $replaced }」已作廢。

## Private: news and reminders

event-by-proxy = 🎬 導演代替 { $seat } 操作了一次。
event-ballot-cleared = 導演清除了你的票，你可以重新投。
event-ballot-dropped = 現在不能投 { $seat } 了，你的票已作廢，請重新投票。
event-draft-sent = ✅ 草稿已送出：{ $order }。截止前還能改。
event-draft-refused =
    ⚠️ 草稿沒能送出：{ $order }
    { $refusal }
event-order-dropped =
    ⚠️ 行動已取消，不消耗次數：{ $order }
    { $refusal }
event-drawn = 🎲 截止時還沒收到行動，已抽籤決定：{ $order }。
event-remind-move = ⏰ 「{ $move }」還在等你決定，{ $at }截止。
event-remind-ballot = ⏰ 你還沒投票，棄票也算。投票到 { $at }結束。
event-remind-posts = ⏰ 你今天發言 { $posts }/{ $least } 則，{ $ballot }。請在 { $at }前補上，免得吃黃牌。
event-you-are-carded = ⚠️ 導演給了你一張{ $colour }。
event-you-lurked = 🟨 你今天{ $fault }，得到 { $count } 張黃牌。
event-one-card-from-red =
    { $colour_id ->
        [blue] 再得任何一張牌就累計成紅牌，你會出局。
       *[yellow] 再得一張黃牌就累計成紅牌，你會出局。
    }
event-your-red-waits = 這樣就累計成紅牌了。除非導演免除，你很快會出局。
event-you-are-out = 🕯 很可惜，你出局了。辛苦囉！歡迎留下觀戰，知道的事請保密到遊戲結束。
event-last-words = 📜 你可以留遺言：在下一個白天開始前傳「/will 內容」給我就好，不想留就點「放棄遺言」。
event-you-are-back = 歡迎回來！導演讓你回到了場上。
event-role-changed = 導演更改了你的身分，你現在是{ $role }。
event-camp-changed = 導演更改了你的陣營，你現在屬於{ $camp }。
event-uses-changed =
    導演調整了你的「{ $move }」，{ $count ->
        [0] 現在沒有剩餘次數了
       *[other] 現在還剩 { $count } 次
    }。

## The director's notes, read step by step

event-moved = { $seat } 行動：{ $order }。
event-void = { $seat } 的行動無效，因為{ $why }：{ $order }。
event-turned = 這個行動被轉到了 { $seats } 身上。
event-struck = { $seat } 中招：{ $blow }。
event-blow-failed = { $blow }對 { $seat } 無效：{ $why }。
event-blow-lifted = { $seat } 躲過一劫，{ $blow }不再生效。
event-fell = { $seat }（{ $role }）因{ $blow }出局。
event-debuffed = { $seat } 得到「{ $mark }」狀態。
event-debuff-failed = 「{ $mark }」對 { $seat } 無效：{ $why }。
event-debuff-cleared = { $seat } 的「{ $mark }」狀態被清除。
event-ballot-lapsed = { $seat } 的票作廢了。
event-weighted = 算上票權，{ $seat } 共得 { $total } 票。
event-red-to-rule-on = { $seat } 的潛水牌將累計成紅牌，導演可以發出，也可以免除。

## Refusals: short enough for a toast, hint included, and never a secret

refusal-game-over = 這場遊戲已經結束了。
refusal-late = 抱歉，晚了一步，已經截止了。
refusal-window-closed = 已經過了截止時間。
refusal-you-are-out = 你已經出局，只能觀戰囉。
refusal-paused = 遊戲暫停中，這個技能要等恢復後才能用。
refusal-no-such-seat = 這場沒有 { $number } 號。
refusal-target-out = { $seat } 已經出局了。
refusal-not-yourself = 這裡不能選自己。
refusal-nothing-to-withdraw = 沒有可以撤回的內容。
refusal-too-long = 寫了 { $count } 字，最多只能 { $most } 字。
refusal-no-last-words = 你現在不能留遺言。

refusal-no-vote-at-night = 夜裡不能投票，天亮再來吧。
refusal-no-posts-at-night = 只有白天的發言才計算。
refusal-vote-called-off = 今天的投票已經取消了。
refusal-no-candidate = { $seat } 不是候選人。
refusal-not-a-voter = 這一輪你沒有投票權。
refusal-fixed-length = 這個階段時長固定，不能加速或延時。
refusal-no-ballot = 你還沒投票，沒有票可撤。
refusal-no-motion-at-night = 加速和延時只能在白天申請。
refusal-vetoed = 導演已經否決了今天的{ $motion }。
refusal-idle-motion = 現在申請{ $motion }也不會有變化。

refusal-no-such-skill = 你現在沒有「{ $move }」這個行動，輸入 /act 看看能做什麼。
refusal-wrong-window = 「{ $move }」要等到{ $window }才能用。
refusal-used-up = 你的「{ $move }」已經用完了。
refusal-not-ready =
    「{ $move }」現在還用不了。
    { $hint }
refusal-cannot-now = 現在無法發動「{ $move }」。
refusal-argument-count =
    「{ $move }」不是這樣寫的。
    { $hint }
refusal-bad-target =
    不能選 { $seat }。
    { $hint }
refusal-bad-choice =
    這一項不能選。
    { $hint }
refusal-one-target = 「{ $move }」請指定一名玩家。
refusal-same-seat-twice = 同一名玩家不能選兩次。
refusal-same-as-last-night = 前一晚選的就是 { $seat }，這次換個人吧。
refusal-nobody-fits = 今晚沒有符合條件的人。
refusal-no-lead = 「{ $move }」不用指定執行人，只寫目標就行。
refusal-bad-lead = 不能交給 { $seat }，執行人必須是存活的隊友。
refusal-lead-is-target = 執行人不能同時是目標，請換掉其中一個。

refusal-no-clock = 這場遊戲不計時。
refusal-bad-deadline = 新的截止時間要晚於現在，且在 30 天以內。
refusal-already-paused = 遊戲已經暫停了。
refusal-not-paused = 遊戲沒有暫停。
refusal-no-such-card = { $seat } 沒有可以收回的{ $colour }。
refusal-no-red-waiting = { $seat } 沒有待定的紅牌。
refusal-not-out = { $seat } 還在場上。
refusal-has-red-card = { $seat } 身上有紅牌，請先收回那張牌。
refusal-no-change = 現在就是這樣，不用改。
refusal-bad-uses = 請選這名玩家有次數限制的技能，次數在 0 到 { $most } 之間。
refusal-bad-mark = 只能加上或取消負面狀態和公開狀態。
refusal-immune = { $seat } 免疫「{ $mark }」。
refusal-hand-it-on = 「{ $mark }」不能直接取消，請交給另一名玩家。

refusal-table-size = 這套規則需要 { $least } 到 { $most } 人，現在是 { $count } 人。
refusal-table-needs-role = 配置裡至少要有一名{ $role }。
refusal-table-needs-camp = 配置裡至少要有一名{ $camp }的玩家。
refusal-table-already-won = 照這個配置，還沒開局就有一方獲勝了。
refusal-role-twice = 一場只能有一名{ $role }。
refusal-unknown-role = 這套規則裡沒有「{ $typed }」這個身分。
refusal-unknown-camp = 這套規則裡沒有「{ $typed }」這個陣營。
refusal-bad-option = 這套規則不支援「{ $typed }」這個設定。

## Leave

event-on-leave = 🏖 { $seat } 請假到 { $at }。
event-back-from-leave = { $seat } 銷假回來了。
event-leave-refused = 導演沒有批准 { $seat } 的請假。
refusal-bad-leave = 請假的結束時間要在現在之後、{ $most } 天之內。
refusal-not-on-leave = { $seat } 沒有請假。

## Phases, and the posts that open and close them

phase-day = 第 { $day } 天
phase-night = 第 { $day } 夜
phase-of-day = { $day } · { $phase }
post-day-opens = ☀️ { $phase }
post-day-closes = 🔔 { $phase }結束
post-night-falls = 🌙 { $phase }
post-vote-opens = 🗳 { $phase }
post-until = { $window }持續到 { $at }。
post-living = 在場：{ $seats }
