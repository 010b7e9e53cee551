# What any command or press may be answered with.
# A command's line in the menus is `command-X`, in its feature's file. `command-name-X` holds other
# ways to type /X, separated by commas.

private-only = 不管你是什么身份，这个命令都请私聊我。
button-private = 去私聊
anonymous = 你正在匿名发言，我认不出你是谁，请改用按钮。
refusal-forwarded = 这条命令是转发来的，所以我没有执行。如果确实要用，请自己输入。
refusal-anonymous = 你正在匿名发言，我认不出你是谁。请用置顶帖上的按钮，或者私聊发给我。

refusal-group-only = 这个命令要在群里用。
refusal-unknown-command = 我不认识这个命令，发 /help 看看有哪些吧。
refusal-usage = 请这样发：{ $literal }
refusal-slow-down = 太快啦，让我缓一分钟再试吧。
refusal-telegram-unsure = 我向 Telegram 查管理员权限，没得到回应，请再试一次。
refusal-fault = 抱歉，我这边出了点问题，刚才的操作没有生效。已经通知维护者了。
refusal-unreadable = 这场游戏的存档我读不出来。存档还在，已经通知维护者了。

## Typing that is nearly right

did-you-mean-command = 我不认识这个命令，所以没有执行。你是想发 /{ $command } 吗？
edit-ignored = 这次编辑不会生效，一切照旧。请重新发一条。
refusal-edit-of-another-day = 那是之前阶段的消息，编辑它不会生效。请重新发一条。
refusal-account-has-no-seat = “{ $typed }”不在本场游戏里。
refusal-masked-accounts = 这场是马甲场，不能用提及账号来指人。请写座位号或马甲名。

## Updates that come late or too fast

refusal-overtaken = 你后来的操作比这一条先到，以后来的为准。
refusal-still-working = 你之前的请求还在处理，等我答完再发吧。

## Answers and buttons that every feature uses

noted = 好了。
cancelled = 好，那就算了。
picked = 收到。
button-back = ‹ 返回
button-cancel = 取消
button-confirm = 确定
which-game = 这个 /{ $command } 是给哪一场的？
refusal-stale = 这个按钮已经过期了。
refusal-not-playing = 你不是本场的玩家。
refusal-no-game-of-yours = 你现在没有进行中的游戏。
refusal-no-seat-named = 场上没有叫“{ $typed }”的，试试座位号吧。
refusal-which-seat = 你指的是哪一位：{ $seats }？这次先不算，请再发一次。
