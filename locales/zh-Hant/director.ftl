# The desk: undo's warnings, queued posts, a substitute's letters and awards.

day-taken-back = ↩️ { $phase }已被撤銷，這一天的選票作廢。
undo-takes-windows = ⚠️ 這項改判是在{ $phase }做的，那個時段結束之後發生的一切也會一併撤銷。
undo-afterwards-keeping = 如果保留行動：{ $clock }
desk-host-in-lobby = 遊戲還沒開始，請用群組裡的按鈕設定。你已入座，所以只負責主持，看不到任何祕密。
desk-owed-wills = 📜 還來得及修改的遺言：{ $seats }
desk-queued = 天亮後代發：{ $text }
desk-post-waits = 天亮後才會發出。在那之前，可以在這個座位的頁面取消。
button-unqueue = 取消代發
deed-unqueue = 取消替 { $seat } 排隊的發言
unqueued-for-you = 🎬 導演取消了原本要替你發的發言。
seat-letters = ✉️ 這個座位先前的往來訊息
award-hint = 點名字頒獎，再點一次收回。可以幾個人同得。
award-barred = 因得牌不能獲此獎：{ $seats }
refusal-takeover-lapsed = 這個按鈕已過期。如果還需要接手，請再傳一次 /takeover。
refusal-already-directing = 這個人已經在主持本局了。
first-in-line = 候補名單上的第一位
button-first-in-line = 🪑 候補名單上的第一位
refusal-nobody-waiting = 候補名單上沒有我聯絡得上的人。
desk-motion-hint = ✅ 是直接通過，🚫 是今天否決。
undo-overrides-too = 這些改判也會撤銷（選擇保留的行動除外）
