## Playing under a mask

write-say = 🎭 发言
    .prompt = 想对大家说什么？要回复 12 楼，就用 #12 开头。
button-at-table = 🎭 连续发言
button-leave-table = 结束连续发言
table-joined = 🎭 从现在起，你发给我的每条普通消息，都会用你的马甲发到群里。命令照常能用。
table-left = 连续发言已结束。之后每条消息，我都会先问你发到哪里。
speech-title = #{ $number } · { $seat }
speech-answers = ↪ #{ $number }“{ $words }”
speech-sent = 🎭 已发在 { $number } 楼。
card-masked = 🎭 这是你本场的马甲。请在这里用 /say 发言，投票也私聊我；千万别用本人账号在群里说话。图片和贴纸也能发；语音可能被听出来。
panel-masked-day = 🎭 发言和投票都在这里，群里只看得到你的马甲。
hushed-masked = 小心掉马！这场是马甲场，别用本人账号在群里说话，请在这里用 /say 发言。
refusal-not-masked = 这场不披马甲，直接在群里说就好。
refusal-quiet-night = 这场夜间禁言，有话留到天亮再说吧。
refusal-no-such-post = 没有 { $number } 楼。
hushed-standing-by = 这场是马甲场。游戏结束前，替补和已经换下的人也不要在群里说话，免得被看出谁在场上。

## Posts under a mask

speech-goes-on = { $title }（续）
speech-by-proxy = （导演代发）
refusal-large-posts-too-fast = 没有发出去：图片、贴纸、语音和长发言，每人每分钟最多 { $most } 条。请稍后再发。

## Commands

command-say = 用马甲发言
command-name-say = 发言
