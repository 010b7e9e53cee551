# Giving rights back, and the pace of relayed talk.

cannot-unmute = 我暂时解除不了 { $name } 的禁言。请确认我是管理员，并且有限制成员的权限。我会继续重试。
hushed-standing-by = 这场是马甲场。游戏结束前，替补和已经下场的人也不要在群里说话，免得被看出谁在场上。
refusal-talking-too-fast = 这条没发出去：每位玩家每分钟最多转发 { $most } 条。请稍后再试。
refusal-changing-too-fast = 这次没有提交：团队行动每分钟最多改 { $most } 次。上一次的选择仍然有效。

## Silenced seats and bystanders

hushed-today = 你今天被禁言，不能在群里发言。投票照常：点按钮，或者在这里发 /vote。
refusal-silenced-today = 没有发出去：{ $seat }今天被禁言，只能投票，不能发言。
hushed-spectator = 你看过本场的底牌，游戏结束前不能在群里发言。
hushed-bystander = 你的消息已删除：游戏结束前，群里只有玩家可以发言。
bystanders-keep-quiet = 🤫 场外请勿发言。
bystanders-need-delete = ⚠️ 要禁止场外发言，我需要删除消息的权限。
option-bystanders = 场外发言
    .about = 没有座位的人可以在游戏中发言。关闭后我会删掉他们的消息，管理员和导演除外。
