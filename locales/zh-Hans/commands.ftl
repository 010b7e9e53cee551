# Help, the command menus, /rules, and answers that any command may get.
# `command-name-X` holds other ways to type /X, separated by commas.

help-group = 我是杀人游戏的裁判。发 /newgame 开一场，之后点按钮就行。看身份、夜间行动请私聊我。
help-private = 我是狼人杀、杀人游戏的裁判。想和朋友玩，把我加进群，在群里发 /newgame 就行。看身份、用技能、和队友说话，都在这里。
help-more = 发 /rules 看玩法，发 /help 看全部命令。
help-directors = 导演专用

command-newgame = 开一场新游戏
command-join = 报名下场
command-leave = 退出，或申请替补
command-begin = 发身份，开始游戏
command-vote = 投票，写座位号或名字
command-abstain = 弃票
command-speedup = 申请加速：1 缩短白天，2 票齐就天黑
command-delay = 申请延长白天
command-status = 查看场上状态
command-rules = 查看规则或某个身份
command-stats = 查看战绩
command-language = 切换语言
command-help = 看看我能做什么
command-me = 我的身份、技能次数和情报
command-act = 发动技能
command-team = 和队友说话
command-will = 写遗言
command-diary = 写树洞
command-ask = 向导演提问
command-say = 用马甲发言
command-dead = 出局后在亡者群说话
command-whatif = 推演一夜，看看怎么判
command-desk = 打开导演台
command-next = 立刻结束当前阶段
command-pause = 暂停计时
command-resume = 继续计时
command-abort = 中止游戏，不计胜负
command-set = 开场前改设置：名称=值
command-card = 罚牌：回复玩家，发 /card 蓝、黄或红
command-takeover = 管理员：接替失联的导演
command-free = 管理员：解除我的全部禁言

command-name-newgame = 开局, 新游戏, 开场, 开一场
command-name-join = 加入, 报名, 下场
command-name-leave = 退出, 退场
command-name-begin = 开始, 开始游戏
command-name-vote = 投票, 投, 票, 改票
command-name-abstain = 弃票, 弃权, 弃
command-name-speedup = 加速
command-name-delay = 延时
command-name-status = 状态, 状态帖
command-name-rules = 规则
command-name-help = 帮助, 说明
command-name-me = 身份, 我的身份
command-name-act = 技能, 行动
command-name-team = 队聊, 队友
command-name-will = 遗言
command-name-diary = 树洞
command-name-ask = 提问, 问导演
command-name-say = 发言
command-name-card = 罚牌, 发牌, 给牌

language-which = 想用哪种语言？
language-set = 好的，我在这里就说简体中文了。
language-of-games = 各局游戏仍使用所在群选定的语言。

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
