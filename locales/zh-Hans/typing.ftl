# Answers to what people type: seats, edits, and commands that are nearly right.

command-unvote = 撤票
command-name-unvote = 撤票, 撤回投票, 取消投票, 退票
button-my-ballot = 👁 我的票
own-ballot-none = 你还没有投票。

did-you-mean-command = 我不认识这个命令，所以没有执行。你是想发 /{ $command } 吗？
not-a-ballot = 如果你刚才在群里那条是发给我的，它没有生效。命令要写在开头，比如 /vote 3 或 /unvote。

edit-ignored = 这次编辑不会生效，一切照旧。请重新发一条。
edit-keeps-ballot = 你编辑了投票的那条消息，但票仍然有效。要撤票请发 /unvote。
refusal-edit-of-another-day = 那是之前阶段的消息，编辑它不会生效。请重新发一条。
refusal-edit-overruled = 那条消息之后你又改过票，编辑它不会生效。请重新发一条。

refusal-account-has-no-seat = “{ $typed }”不在本场游戏里。
refusal-masked-accounts = 这场是马甲场，不能用提及账号来指人。请写座位号或马甲名。
refusal-other-request = 你申请的是“{ $motion }”，这项申请仍然有效。
