# Those who may not talk.

hushed = 你现在不能在游戏群里说话。如果已经出局，可以用 /dead 和其他出局玩家聊。
talked = { $seat } 在禁言期间说了话，可我没有删除消息的权限。
talked-deleted = { $seat } 在禁言期间说了话。我禁言不了，只好见一条删一条。
cannot-mute = 我禁言不了 { $seat }，对方可能是管理员。有权限的话，我会删掉对方的消息。
freed = 正在解除我在这个群的全部禁言（{ $count } 人），本场不会再禁言任何人。
cannot-unmute = 我暂时解除不了 { $name } 的禁言。请确认我是管理员，并且有限制成员的权限。我会继续重试。
refusal-changing-too-fast = 这次没有提交：团队行动每分钟最多改 { $most } 次。上一次的选择仍然有效。
hushed-today = 你今天被禁言，不能在群里发言。投票照常：点按钮，或者在这里发 /vote。
refusal-silenced-today = 没有发出去：你今天被禁言，只能投票，不能发言。
hushed-bystander = 你的消息已删除：游戏结束前，群里只有玩家可以发言。
bystanders-keep-quiet = 🤫 场外请勿发言。
bystanders-need-delete = ⚠️ 要禁止场外发言，我需要删除消息的权限。
option-bystanders = 场外发言
    .about = 没有座位的人可以在游戏中发言。关闭后我会删掉他们的消息，管理员和导演除外。

## Commands

command-free = 管理员：解除我的全部禁言
