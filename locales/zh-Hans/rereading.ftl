# /log, /votes and /record

command-log = 补课：新消息和至今的经过
command-votes = 查看某一天的票型和改票
command-record = 整局记录，可搜索的网页文件
command-name-log = 日志, 补课, 战报
command-name-votes = 票型, 查票
command-name-record = 记录, 复盘
button-read-log = 📰 日志
button-read-votes = 📊 票型
button-read-record = 📖 记录
reading-sent = 正在私聊发给你。

log-title = 📰 现在：{ $phase }
log-news = 🆕 上次看过之后
log-no-news = 没有新消息。
log-whole = 📖 从头看起
log-began = { $at } 开局。
log-you-are-out = 你已出局。
log-nothing-owed = ✅ 眼下没有你要做的事。
log-owes-ballot = 你还没投票：/vote
log-owes-posts = 今天还差 { $count } 条发言
log-owes-move = “{ $move }”还没提交：/act
log-owes-will = 你可以留遗言：/will

votes-not-yet = 还没有投过票。
votes-standing = 当前票型
votes-closed = { $at } 截止时
votes-none-count = 没有人得到有效票。
refusal-votes-no-such-day = 请写第几天（{ $first } 到 { $last }），例如 /votes { $last }

record-caption = 你的视角下的整局记录，用浏览器打开即可。
refusal-record-just-sent = 这局的记录文件很大，每 { $count } 分钟只发一次。新消息可以看 /log。

## Who may read a game

reader-unreachable = 这个我会私聊回答，请先打开和我的私聊。
refusal-no-game-to-read = 你没有进行中的对局。想看哪一局，就在它的群里发这个命令。
refusal-reader-outside = 只有这局所在群的成员才能查看。
