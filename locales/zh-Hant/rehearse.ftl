# bansha rehearse: the terminal, the cast and the page.

rehearse-ready = 試玩頁面：{ $url } （按 Ctrl-C 結束，不保留任何資料）
rehearse-port-in-use = 連接埠 { $port } 已被佔用。請換一個，或拿掉 --port 自動選擇。
rehearse-port-refused = 無法監聽連接埠 { $port }：{ $why }。
rehearse-no-such-port = 沒有 { $port } 這個連接埠，請在 1 到 65535 之間選擇。

rehearse-group = 版殺小組
rehearse-director = 導演
rehearse-player = 玩家
rehearse-group-full = 試玩最多容納 { $most } 人。
rehearse-gone = 這項內容已經不在了。
rehearse-not-started = 遊戲沒能開始，請看機器人在群組裡的回覆。

rehearse-page =
    .title = 試玩 bansha
    .about = 機器人是真的，Telegram 是在你電腦上模擬的。選好身分，其餘座位交給電腦，直接從第 1 夜玩起。
    .language = 語言
    .ruleset = 玩法
    .play = 我當玩家
    .direct = 我當導演
    .look-around = 先隨便看看
    .clears = 重新開始會清空現在的聊天。
    .quick-start = 快速開始
    .hint-play = 第 1 夜。送出行動後，按「跳到截止」。
    .hint-direct = 第 1 夜。看看導演台，再按「跳到截止」。
    .you-are = 你是
    .add-person = 加一個人
    .name = 名字
    .minute = +1 分鐘
    .hour = +1 小時
    .to-deadline = 跳到截止
    .group = 群組
    .private = 私訊
    .empty-group = 傳送 /newgame 開一局。
    .empty-private = 按「開始」之後，機器人才能私訊你。
    .start-chat = 開始
    .commands = 指令
    .message = 輸入訊息
    .send = 傳送
    .reply = 回覆
    .edited = 已編輯
    .muted = 你在本群組已被禁言。
    .outside-link = 這個連結指向試玩之外：
    .ok = 好
    .cancel = 取消
    .failed = 操作沒有成功，原因請看終端機。
    .lost = 試玩已停止，請重新執行 bansha rehearse。
