# bansha rehearse: the terminal, the cast and the page.

rehearse-ready = 试玩页面：{ $url } （按 Ctrl-C 结束，不保留任何数据）
rehearse-port-in-use = 端口 { $port } 已被占用。请换一个，或去掉 --port 自动选择。
rehearse-port-refused = 无法监听端口 { $port }：{ $why }。
rehearse-no-such-port = 没有 { $port } 这个端口，请在 1 到 65535 之间选择。

rehearse-group = 版杀小组
rehearse-director = 导演
rehearse-player = 玩家
rehearse-group-full = 试玩最多容纳 { $most } 人。
rehearse-gone = 这项内容已经不在了。
rehearse-not-started = 游戏没能开始，请看机器人在群里的回复。

rehearse-page =
    .title = 试玩 bansha
    .about = 机器人是真的，Telegram 是在你电脑上模拟的。选好身份，其余座位交给电脑，直接从第 1 夜玩起。
    .language = 语言
    .ruleset = 玩法
    .play = 我当玩家
    .direct = 我当导演
    .look-around = 先随便看看
    .clears = 重新开始会清空现在的聊天。
    .quick-start = 快速开始
    .hint-play = 第 1 夜。提交行动后，点“跳到截止”。
    .hint-direct = 第 1 夜。看看导演台，再点“跳到截止”。
    .you-are = 你是
    .add-person = 加一个人
    .name = 名字
    .minute = +1 分钟
    .hour = +1 小时
    .to-deadline = 跳到截止
    .group = 群聊
    .private = 私聊
    .empty-group = 发送 /newgame 开一局。
    .empty-private = 点“开始”之后，机器人才能私聊你。
    .start-chat = 开始
    .commands = 命令
    .message = 输入消息
    .send = 发送
    .reply = 回复
    .edited = 已编辑
    .muted = 你在本群已被禁言。
    .outside-link = 这个链接指向试玩之外：
    .ok = 好
    .cancel = 取消
    .failed = 操作没有成功，原因请看终端。
    .lost = 试玩已停止，请重新运行 bansha rehearse。
