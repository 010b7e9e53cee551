# The director's desk, and what others hear of it.

button-desk = 🎬 導演台
button-refresh = 🔄 重新整理
desk-title = 🎬 導演台 · { $phase }
desk-hint = 點一名玩家，可以代為操作或調整。
desk-in-lobby =
    遊戲還沒開始，請用群組裡的按鈕來設定。
    想加一位副導演，就把這個連結傳給對方：
    { $link }
desk-host-in-lobby = 遊戲還沒開始，請用群組裡的按鈕設定。你已下場，所以只是房主，看不到內幕。
desk-for-host = 你是本場的房主，看不到內幕，可以暫停、繼續和加時。提前截止或中止遊戲，要有半數存活玩家同意。
desk-preview = 🔮 預覽
desk-table = 👁 全場
desk-undo = ↩️ 撤銷
desk-inbox = 📥 提問箱
desk-diaries = 🌳 樹洞
    .about = 樹洞是玩家寫的日記，收場之前只有你能看。
desk-announce = 📣 公告
desk-owed-moves = 還沒行動：{ $seats }
desk-owed-ballots = 還沒投票：{ $seats }
desk-owed-posts = 發言不足：{ $seats }
desk-owed-reds = 🟥 紅牌等你定奪：{ $seats }
desk-owed-wills = 📜 還來得及修改的遺言：{ $seats }
desk-owed-unreachable = 📵 私訊不到：{ $seats }
desk-questions = 📥 待回答的問題：{ $count }
desk-confirm = { $action }，確定嗎？
desk-done = 好了，{ $action }。
desk-then = 隨後（除非有人先改了行動）：
desk-outcome-changed = ⚠️ 你查看之後又有玩家行動，結果變了。我還沒有執行。

## A seat

desk-dying = 即將出局
desk-spared = 已免死
desk-ballot-on = 🗳 投票：{ $target }
desk-posts = 今天發言 { $count } 則
desk-will-text = 遺言：{ $text }
desk-queued = 天亮後代發：{ $text }
desk-ballot = 🗳 代投票
    .ask = 代這名玩家投給誰？
desk-clear-ballot = 清除投票
desk-post = 💬 代發言
button-unqueue = 取消代發
desk-spare = 🛡 免死
desk-out = 💀 判出局
desk-out-quietly = 💀 僅移出
desk-bring-back = ✨ 復活
desk-role = 身分
    .ask = 改成哪個身分？玩家會立刻收到通知。
desk-camp = 陣營
    .ask = 改到哪個陣營？玩家會立刻收到通知。
desk-uses = 技能次數
    .ask = 改成還剩幾次？
desk-marks = 狀態
    .ask = ➕ 是加上狀態，➖ 是取消。
desk-cards = 罰牌
    .ask = ➕ 是發牌，➖ 是收回。三藍算一黃，三黃算一紅，紅牌直接出局。
desk-write = ✉️ 私訊
desk-will = 📜 改遺言
desk-reject-will = 駁回遺言
desk-nothing-to-change = 這名玩家沒有這類可改的內容。
button-give-red = 🟥 發紅牌
button-waive-red = 放一馬

## Rulings

preview-title = 🔮 { $phase }：照現在這樣結算的話
preview-nothing = 無事發生。
preview-no-moves = 目前還沒有要結算的行動。
preview-held = ⏳ 這個結果會等你到 { $at }，之後就照此公布。
button-approve = ✅ 確認公布
account-title = 📖 結算過程

## What the director does, as it is confirmed and as it is listed after the game

overrides-title = 🎬 導演改動一覽
action-line = { $at } { $name }：{ $action }
action-send = 代 { $seat } 行動：{ $order }
action-withdraw = 代 { $seat } 撤回「{ $move }」
action-cast = 代 { $seat } 投票 → { $target }
action-clearballot = 清除 { $seat } 的票
action-will = 修改 { $seat } 的遺言
action-will-rejected = 駁回 { $seat } 的遺言
action-close = 立刻結束目前階段
action-pause = 暫停遊戲
action-resume = 繼續遊戲
action-extend = 把截止時間推遲 { $left }
action-setdeadline = 把截止時間改為 { $at }
action-givecard = 給 { $seat } 一張{ $colour }
action-takecard = 收回 { $seat } 的一張{ $colour }
action-ruleoncard = 對 { $seat } 發出潛水紅牌
action-ruleoncard-waived = 免除 { $seat } 的潛水紅牌
action-ruleonmotion = 批准{ $motion }
action-ruleonmotion-vetoed = 否決今天的{ $motion }
action-spare = 保 { $seat } 這次投票或這一夜不出局
action-putout = 判 { $seat } 出局，照常觸發連帶效果
action-putout-quietly = 判 { $seat } 出局，不觸發任何效果
action-bringback = 讓 { $seat } 回到場上
action-setrole = 把 { $seat } 的身分改為{ $role }
action-setcamp = 把 { $seat } 劃入{ $camp }
action-setuses = 把 { $seat } 的「{ $move }」改為還剩 { $count } 次
action-setmark = 給 { $seat } 加上「{ $mark }」狀態
action-setmark-cleared = 取消 { $seat } 的「{ $mark }」狀態
action-end = 宣布勝負：{ $winner }
action-end-aborted = 中止遊戲
action-announce = 發布公告
action-post = 代 { $seat } 發言
action-unqueue = 取消替 { $seat } 排隊的發言
action-write = 私訊 { $seat }

button-older = 更早 ›

## Writing

type-announce = 要在群組裡公告什麼？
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
posted-for-you = 🎬 導演代你發了言，算作你的發言：{ $text }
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

## Trouble

unreachable = 📵 我私訊不到 { $seat }，可能是被封鎖了。遊戲照常進行。
left-group = { $seat } 退出群組了，遊戲照常進行。
bot-removed = ⏸ 我沒辦法在群組裡傳訊息了，所以先暫停遊戲。請確認我還在群組裡，而且可以發言。能傳訊息後會自動繼續；輸入 /resume 可以讓我馬上再試。
fault-paused = ⏸ 我在結算規則時出了問題，先暫停遊戲。進度都還在，請放心。
fault-for-director = 有個身分的程式出錯了，我把遊戲停在了出錯之前。請告訴我的維護者；修好或改判之後，輸入 /resume 繼續。
fault-cause = 原因：{ $cause }

## Refusals

refusal-director-only = 這只有本場導演才能操作。
refusal-not-directing = 你現在沒有在主持遊戲。
refusal-host-cannot = 你只是房主，這要不下場的導演才能操作。
refusal-desk-changed = 這一步已經做過，或者局面變了。請重新輸入 /desk 看看。
refusal-answered-already = 另一位導演 { $typed } 已經回答過了，所以我沒有傳送。回答是：{ $text }

## What else the desk says

desk-head-count = 存活：{ $camps }
desk-owed-dying = 🩸 競選結束後出局，本人還不知道：{ $seats }
desk-post-lapsed = { $seat } 已出局或今天被禁言，你寫的代發言沒有發出。
refusal-post-for-the-silenced = { $seat } 今天被禁言，不能代發言。

## Commands

command-desk = 打開導演台
command-card = 罰牌：回覆玩家，輸入 /card 藍、黃或紅
command-name-card = 罰牌, 發牌, 給牌
