# Giving rights back, and the pace of relayed talk.

cannot-unmute = 我暂时解除不了 { $name } 的禁言。请确认我是管理员，并且有限制成员的权限。我会继续重试。
hushed-standing-by = 这场是马甲场。游戏结束前，替补和已经下场的人也不要在群里说话，免得被看出谁在场上。
refusal-talking-too-fast = 这条没发出去：每位玩家每分钟最多转发 { $most } 条。请稍后再试。
refusal-changing-too-fast = 这次没有提交：团队行动每分钟最多改 { $most } 次。上一次的选择仍然有效。
