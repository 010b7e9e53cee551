# /log, /votes and /record

command-log = 補課：新消息和至今的經過
command-votes = 查看某一天的票型和改票
command-record = 整場紀錄，可搜尋的網頁檔案
command-name-log = 日誌, 補課, 戰報
command-name-votes = 票型, 查票
command-name-record = 記錄, 紀錄, 復盤, 覆盤
button-read-log = 📰 日誌
button-read-votes = 📊 票型
button-read-record = 📖 紀錄
reading-sent = 正在私訊傳給你。

log-title = 📰 現在：{ $phase }
log-news = 🆕 上次看過之後
log-no-news = 沒有新消息。
log-whole = 📖 從頭看起
log-began = { $at } 開局。
log-you-are-out = 你已出局。
log-nothing-owed = ✅ 目前沒有你要做的事。
log-owes-ballot = 你還沒投票：/vote
log-owes-posts = 今天還差 { $count } 則發言
log-owes-move = 「{ $move }」還沒送出：/act
log-owes-will = 你可以留遺言：/will

votes-not-yet = 還沒有投過票。
votes-standing = 目前票型
votes-closed = { $at } 截止時
votes-none-count = 沒有人得到有效票。
refusal-votes-no-such-day = 請寫第幾天（{ $first } 到 { $last }），例如 /votes { $last }

record-caption = 你的視角下的整場紀錄，用瀏覽器打開即可。
refusal-record-just-sent = 這局的紀錄檔案很大，每 { $count } 分鐘只傳一次。新消息可以看 /log。

## Who may read a game

reader-unreachable = 這個我會私訊回答，請先打開和我的私訊。
refusal-no-game-to-read = 你沒有進行中的對局。想看哪一局，就在它的群組裡輸入這個指令。
refusal-reader-outside = 只有這局所在群組的成員才能查看。
