# The director's desk, and what others hear of it.

button-desk = 🎬 導演台
button-refresh = 🔄 重新整理
desk-title = 🎬 導演台 · { $phase }
desk-hint = 點一名玩家，可以代為操作或調整。
desk-in-lobby =
    遊戲還沒開始，請用群組裡的按鈕來設定。
    想加一位副導演，就把這個連結傳給對方：
    { $link }
desk-host-in-lobby = 遊戲還沒開始，請用群組裡的按鈕設定。你已入座，所以只負責主持，看不到任何祕密。
desk-for-host = 你也在場上，所以是房主：可以暫停、繼續和延長時間。提早截止或中止遊戲，要有半數存活玩家同意。
desk-preview = 🔮 預覽
desk-table = 👁 全場
desk-clock = ⏱ 時間
desk-undo = ↩️ 撤銷
desk-inbox = 📥 提問箱
desk-diaries = 🌳 樹洞
desk-announce = 📣 公告
desk-people = 👥 人員
desk-end = 🏁 結束
desk-awards = 🏅 頒獎
desk-owed-moves = 還沒行動：{ $seats }
desk-owed-ballots = 還沒投票：{ $seats }
desk-owed-posts = 發文不足：{ $seats }
desk-owed-reds = 🟥 紅牌等你定奪：{ $seats }
desk-owed-wills = 📜 還來得及修改的遺言：{ $seats }
desk-owed-unreachable = 📵 私訊不到：{ $seats }
desk-owed-leaving = 🪑 需要替補：{ $seats }
desk-questions = 📥 待回答的問題：{ $count }
desk-confirm = { $deed }，確定嗎？
desk-done = 好了，{ $deed }。

## A seat

desk-dying = 即將出局
desk-spared = 已免死
desk-ballot-on = 🗳 投票：{ $target }
desk-posts = 今天發文 { $count } 則
desk-will-text = 遺言：{ $text }
desk-queued = 天亮後代發：{ $text }
desk-ballot = 🗳 代投票
desk-clear-ballot = 清除投票
desk-post = 💬 代發言
button-unqueue = 取消代發
desk-spare = 🛡 免死
desk-out = 💀 判出局
desk-out-quietly = 💀 僅移出
desk-bring-back = ✨ 復活
desk-role = 身分
desk-camp = 陣營
desk-uses = 技能次數
desk-marks = 狀態
desk-cards = 罰牌
desk-write = ✉️ 私訊
desk-replace = 🪑 換替補
desk-will = 📜 改遺言
desk-reject-will = 駁回遺言
desk-nothing-to-change = 這名玩家沒有這類可改的內容。
desk-replace-about = 由誰接替 { $seat }？替補會原樣接手這個座位。想當替補的人，可以在狀態帖上報名。
first-in-line = 候補名單上的第一位
button-first-in-line = 🪑 候補名單上的第一位
button-give-to-computer = 🤖 交給電腦
button-give-red = 🟥 發紅牌
button-waive-red = 放一馬

## The clock and the end

button-close-now = ⏭ 立刻截止
button-pause = ⏸ 暫停
button-resume = ▶️ 繼續
button-set-deadline = 改截止時間
button-grant = ✅ { $motion }
button-veto = 🚫 { $motion }
desk-motion-hint = ✅ 是直接通過，🚫 是今天否決。
button-winner = 🏆 { $camp }
button-abort = 中止遊戲
button-keep-playing = 先不了
button-close-for-good = 🔒 正式收場
desk-end-about = 可以宣布勝方或平局，也可以中止遊戲。不論哪種，都會公布全部身分。
desk-finish-about = 收場後會公布獎項、樹洞和戰績，之後就什麼都不能撤銷了。
abort-confirm = 中止後本場不計勝負，全部身分都會公布。
just-opened = 上一個時段剛剛結束，現在是{ $phase }。要把這個時段也結束嗎？
director-unreachable = 🎬 { $name }，我還沒辦法私訊你。請開啟私訊並點「開始」，才能使用導演台、收到玩家的提問。
cancel-confirm = 要取消這場報名嗎？
ended-for-director = 遊戲結束了。我會在 { $at }正式收場，在那之前你可以頒獎，也可以撤銷結局。

consent-next = 房主想立刻結束目前時段，需要 { $needed } 名存活玩家同意，現在有 { $count } 人。
consent-abort = 房主想中止遊戲，需要 { $needed } 名存活玩家同意，現在有 { $count } 人。
consent-count = 已有 { $count }/{ $needed } 人同意。
consent-asked = 你也在場上，所以我去問大家了，要有半數存活玩家同意。
button-agree = 👍 同意

## Rulings

preview-title = 🔮 { $phase }：照現在這樣結算的話
preview-nothing = 無事發生。
preview-no-moves = 目前還沒有要結算的行動。
preview-held = ⏳ 這個結果會等你到 { $at }，之後就照此公布。
button-approve = ✅ 確認公布
account-title = 📖 結算過程

## What the director does, as it is confirmed and as it is listed after the game

overrides-title = 🎬 導演改動一覽
deed-line = { $at } { $name }：{ $deed }
deed-send = 代 { $seat } 行動：{ $order }
deed-withdraw = 代 { $seat } 撤回「{ $move }」
deed-cast = 代 { $seat } 投票 → { $target }
deed-clearballot = 清除 { $seat } 的票
deed-will = 修改 { $seat } 的遺言
deed-will-rejected = 駁回 { $seat } 的遺言
deed-close = 立刻結束目前時段
deed-pause = 暫停遊戲
deed-resume = 繼續遊戲
deed-extend = 把目前時段延長 { $left }
deed-setdeadline = 把截止時間改為 { $at }
deed-givecard = 給 { $seat } 一張{ $colour }
deed-takecard = 收回 { $seat } 的一張{ $colour }
deed-ruleoncard = 對 { $seat } 發出潛水紅牌
deed-ruleoncard-waived = 免除 { $seat } 的潛水紅牌
deed-ruleonmotion = 批准{ $motion }
deed-ruleonmotion-vetoed = 否決今天的{ $motion }
deed-spare = 讓 { $seat } 免於這次投票或這一晚的所有出局判定
deed-putout = 判 { $seat } 出局，照常觸發連帶效果
deed-putout-quietly = 判 { $seat } 出局，不觸發任何效果
deed-bringback = 讓 { $seat } 回到場上
deed-setrole = 把 { $seat } 的身分改為{ $role }
deed-setcamp = 把 { $seat } 劃入{ $camp }
deed-setuses = 把 { $seat } 的「{ $move }」改為還剩 { $count } 次
deed-setmark = 給 { $seat } 加上「{ $mark }」狀態
deed-setmark-cleared = 取消 { $seat } 的「{ $mark }」狀態
deed-end = 宣布勝負：{ $winner }
deed-end-aborted = 中止遊戲
deed-announce = 發布公告
deed-post = 代 { $seat } 發言
deed-unqueue = 取消替 { $seat } 排隊的發言
deed-write = 私訊 { $seat }
deed-replace = 讓 { $name } 接替 { $seat }
deed-codirector = 請 { $name } 當副導演（能看到全部內幕）
deed-handover = 把本場交給 { $name } 主持
deed-stepdown = 卸任導演
deed-finish = 正式收場
deed-undo-override = 撤銷「{ $what }」
deed-undo-window = 退回到「{ $what }」開始時

## Undo

desk-undo-about = 可以撤銷你的上一次改動，或退回到某個時段開始時。我會先告訴你大家已經看到了什麼。
undo-seen-group = 群組裡已經看到
undo-seen-private = 玩家已經私下得知
undo-seen-reveal = 結束時揭曉的全部身分
undo-seen-nothing = 還沒有人看到相關內容。
undo-overrides-too = 這些改判也會撤銷（選擇保留的行動除外）
undo-more = （更早的還有 { $count } 則）
undo-takes-windows = ⚠️ 這項改判是在{ $phase }做的，那個時段結束之後發生的一切也會一併撤銷。
undo-afterwards = 撤銷後是：{ $phase }。{ $clock }
undo-afterwards-keeping = 如果保留行動：{ $clock }
button-undo-afresh = 退回，清空該時段的行動
button-undo-keeping = 退回，保留該時段的行動
button-older = 更早 ›
undone-window = ↩️ 導演把遊戲退回到了{ $phase }。那之後我公布的內容都不算數，請大家檢查一下自己的投票和行動。
undone-ruling = ↩️ 導演撤銷了上一次裁定，我公布的相關內容不算數了。
undone-for-you = ↩️ 導演撤銷了一些操作，這是你現在的情況。
day-taken-back = ↩️ { $phase }已被撤銷，這一天的選票作廢。

## Writing

type-announce = 要在群組裡公告什麼？
type-deadline = 目前時段什麼時候截止？可以寫 21:30、12-31 21:30（{ $zone }）或 45m。
type-award = 這個獎叫什麼名字？
type-post = 要代 { $seat } 說什麼？夜裡寫的會等到天亮再發。
type-will = { $seat } 的遺言要改成什麼？
type-write = 要對 { $seat } 說什麼？
type-answer = 你想怎麼回答？只有提問的人看得到。
type-answer-public = 你想怎麼回答？我會連問題一起公開，但不說是誰問的。
director-announces = 📣 導演公告：{ $text }
director-writes = ✉️ 導演對你說：{ $text }
director-answers =
    🙋 你問：{ $question }
    導演答：{ $text }
director-answers-all =
    🙋 有人問：{ $question }
    導演答：{ $text }
posted-for-you = 🎬 導演代你發了言，算作你的發文：{ $text }
queued-for-you = 🎬 天亮後，導演會代你發出這段話：{ $text }
unqueued-for-you = 🎬 導演取消了原本要替你發的發言。
desk-post-waits = 天亮後才會發出。在那之前，可以在這個座位的頁面取消。
question = 🙋 { $seat } 問：{ $text }
button-answer = 私下回答
button-answer-all = 公開回答
button-dismiss = 略過
desk-diaries-about = 想看誰的樹洞？
desk-no-diaries = 還沒有人寫樹洞。
diary-entry = { $seat } · { $at }：{ $text }
tree-holes-title = 🌳 樹洞開放囉
tree-holes-in-chronicle = 🌳 樹洞開放囉。大家寫得太多，請到覆盤紀錄裡看。

## People

desk-invite =
    想加副導演或換導演，就把這個連結傳給對方。你點頭之前，對方什麼都看不到。
    { $link }
desk-waiting = 替補名單：{ $names }
applied = 我去問導演了，通過後就通知你。
applicant = { $name } 點了你的邀請，願意來當導演。
button-co-direct = 設為副導演
button-hand-over = 移交導演
button-step-down = 卸任
button-take-over = 接手
button-replace = 🪑 找替補
you-direct = 🎬 這場現在由你主持。
co-director = 🎬 { $by } 請來 { $name } 當副導演。
handed-over = 🎬 { $by } 把本場交給了 { $name } 主持。
stepped-down = 🎬 { $name } 不再擔任導演。
taken-over = 🎬 群組管理員 { $name } 接替 { $former } 主持本場。
takeover-confirm = 導演失聯時，管理員可以接手，我會告知所有人。沒下場的管理員接手後能看到全部內幕，本場就再也不能下場了。
waiting-listed = 你已進入替補名單，有位子我就叫你。
waiting-new = { $name } 願意當替補。
leave-asked = 已經幫你申請替補了。找到人之前，這個位子還是你的。
leave-request = { $seat } 想找替補。
unreachable = 📵 我私訊不到 { $seat }，可能是被封鎖了。遊戲照常進行。
left-group = { $seat } 退出群組了，遊戲照常進行。
substituted = 🪑 { $name } 替補上場，接替 { $seat }。
substituted-masked = 🪑 { $seat } 這個化名換替補接手了。
seat-handed-on = 你的位子已交給替補。感謝下場，知道的事還請保密。
seat-taken-over = 🪑 輪到你上場了！這個位子知道的事都在這裡。
seat-letters = ✉️ 這個座位先前的往來訊息
bot-removed = ⏸ 我沒辦法在群組裡發訊息了，所以先暫停遊戲。請確認我還在群組裡，而且可以發言。能發訊息後會自動繼續；輸入 /resume 可以讓我馬上再試。
fault-paused = ⏸ 我在結算規則時出了問題，先暫停遊戲。進度都還在，請放心。
fault-for-director = 有個身分的程式出錯了，我把遊戲停在了出錯之前。請告訴我的維護者；修好或改判之後，輸入 /resume 繼續。
fault-cause = 原因：{ $cause }

## Awards

awards-title = 🏅 本場獎項
awards-about = 獎項在正式收場時公布。吃了黃牌只能拿榮譽獎，吃了紅牌不能獲獎。
award-hint = 點名字頒獎，再點一次收回。可以幾個人同得。
award-barred = 因得牌不能獲此獎：{ $seats }
award-given = { $name }：{ $seats }
award-honorary = （榮譽獎）
award-voting = { $award }（已有 { $count } 票）
award-vote = 🏅 「{ $name }」該給誰？請本場玩家點名字投票，收場時揭曉。
button-new-award = ➕ 獎項
button-new-honorary = ➕ 榮譽獎
button-award-vote = 🗳 大家來選

## Refusals

refusal-director-only = 這只有本場導演才能操作。
refusal-not-directing = 你現在沒有在主持遊戲。
refusal-host-cannot = 你也在場上，只是房主，不能這樣操作。
refusal-admins-only = 這只有群組管理員才能操作。
refusal-takeover-lapsed = 這個按鈕已過期。如果還需要接手，請再傳一次 /takeover。
refusal-already-asked = 已經問過大家了。
refusal-desk-changed = 這一步已經做過，或者局面變了。請重新輸入 /desk 看看。
refusal-closed-for-good = 這場已經正式收場了。
refusal-group-has-moved-on = 群組裡已經開了新的一場，那場結束前這場沒辦法繼續。
refusal-would-end-again = 保留那些行動的話，遊戲馬上又會結束。請改選清空行動。
refusal-knows-secrets = 看過本場內幕的人不能下場。
refusal-already-waiting = 你已經在替補名單上了。
refusal-waiting-list-full = 替補名單已經滿了。
refusal-nobody-waiting = 候補名單上沒有我聯絡得上的人。
refusal-players-cannot-direct = 本場玩家不能當本場的導演。
refusal-already-directing = 這個人已經在主持本局了。
refusal-too-many-directors = 一場最多 { $most } 位導演。
refusal-last-director = 導演只剩你一位了，請移交給別人。
refusal-awards-after-the-game = 遊戲結束後才能頒獎。
refusal-too-many-awards = 一場最多 { $most } 個獎項。
refusal-cards-bar-award = { $seat } 身上有罰牌，不能拿這個獎。
