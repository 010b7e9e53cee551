# The director's hand on the clock, and what a host needs the table's consent for.

desk-clock = ⏱ 時間
button-close-now = ⏭ 立刻截止
button-pause = ⏸ 暫停
button-resume = ▶️ 繼續
button-set-deadline = 改截止時間
button-grant = ✅ { $motion }
button-veto = 🚫 { $motion }
desk-motion-hint = 玩家可以申請加速（縮短白天；二段加速是票齊即截止）或延時。✅ 是直接批准，🚫 是今天不準。
button-abort = 中止遊戲
button-keep-playing = 先不了
abort-confirm = 中止後本場不計勝負，全部身分都會公布。
just-opened = 上一個階段剛剛結束，現在是{ $phase }。這個階段也要結束嗎？
cancel-confirm = 要取消這場報名嗎？
consent-next = 房主想立刻結束目前階段，需要 { $needed } 名存活玩家同意，現在有 { $count } 人。
consent-abort = 房主想中止遊戲，需要 { $needed } 名存活玩家同意，現在有 { $count } 人。
consent-count = 已有 { $count }/{ $needed } 人同意。
consent-asked = 這件事房主不能一個人決定，我去問大家了，要有半數存活玩家同意。
button-agree = 👍 同意
type-deadline = 目前階段什麼時候截止？可以寫 21:30、明天 9:00 或 45分鐘（按 { $zone } 時間）。
refusal-deadline-in-pause = 暫停中無法設定截止時間。請先 /resume，或是在導演台的「時間」頁加時。
refusal-already-asked = 已經問過大家了。
refusal-take-over-first = 只有本場導演才能中止遊戲。如果導演失聯了，管理員可以先輸入 /takeover 接手，再輸入 /abort。

## Commands

command-next = 立刻結束目前階段
command-pause = 暫停計時
command-resume = 繼續計時
command-abort = 中止遊戲，不計勝負
