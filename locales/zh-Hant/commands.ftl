# Help, the command menus, /rules, and answers that any command may get.
# `command-name-X` holds other ways to type /X, separated by commas.

help-group = 我是殺人遊戲的裁判。輸入 /newgame 開一場，之後點按鈕就好。看身分、夜間行動請私訊我。
help-private = 我是狼人殺、殺人遊戲的裁判。想和朋友玩，把我加進群組，在群組裡輸入 /newgame 就行。看身分、用技能、和隊友說話，都在這裡。
help-more = 輸入 /rules 看玩法，輸入 /help 看全部指令。
help-directors = 導演專用

command-newgame = 開一場新遊戲
command-join = 報名下場
command-leave = 退出，或申請替補
command-begin = 發身分，開始遊戲
command-vote = 投票，寫座位號或名字
command-abstain = 棄票
command-speedup = 申請加速：1 縮短白天，2 票齊就天黑
command-delay = 申請延長白天
command-status = 查看場上狀態
command-rules = 查看規則或某個身分
command-stats = 查看戰績
command-language = 切換語言
command-help = 看看我能做什麼
command-me = 我的身分、技能次數和情報
command-act = 發動技能
command-team = 和隊友說話
command-will = 寫遺言
command-diary = 寫樹洞
command-ask = 向導演提問
command-say = 用化名發言
command-dead = 出局後在亡者群說話
command-whatif = 模擬一晚，看看怎麼判
command-desk = 打開導演台
command-next = 立刻結束目前階段
command-pause = 暫停計時
command-resume = 繼續計時
command-abort = 中止遊戲，不計勝負
command-set = 開場前改設定：名稱=值
command-card = 罰牌：回覆玩家，輸入 /card 藍、黃或紅
command-takeover = 管理員：接替失聯的導演
command-free = 管理員：解除我的全部禁言

command-name-newgame = 開局, 新遊戲, 開場, 開一場
command-name-join = 加入, 報名, 下場
command-name-leave = 退出, 退場
command-name-begin = 開始, 開始遊戲
command-name-vote = 投票, 投, 票, 改票
command-name-abstain = 棄票, 棄權, 棄
command-name-speedup = 加速
command-name-delay = 延時
command-name-status = 狀態, 狀態帖
command-name-rules = 規則
command-name-help = 幫助, 說明
command-name-me = 身分, 身份, 我的身分
command-name-act = 技能, 行動
command-name-team = 隊聊, 隊友
command-name-will = 遺言
command-name-diary = 樹洞
command-name-ask = 提問, 問導演
command-name-say = 發言
command-name-card = 罰牌, 發牌, 給牌

language-which = 想用哪種語言？
language-set = 好的，我在這裡就說繁體中文了。
language-of-games = 各局遊戲仍使用所在群組選定的語言。

private-only = 不管你是什麼身分，這個指令都請私訊我。
button-private = 去私訊
anonymous = 你正在匿名發言，我認不出你是誰，請改用按鈕。
refusal-forwarded = 這則指令是轉傳來的，所以我沒有執行。如果確實要用，請自己輸入。
refusal-anonymous = 你正在匿名發言，我認不出你是誰。請用置頂訊息上的按鈕，或者私訊傳給我。

refusal-group-only = 這個指令要在群組裡用。
refusal-unknown-command = 我不認識這個指令，輸入 /help 看看有哪些吧。
refusal-usage = 請這樣輸入：{ $literal }
refusal-slow-down = 太快啦，請等一分鐘再試。
refusal-telegram-unsure = 我向 Telegram 查管理員權限，沒得到回應，請再試一次。
refusal-fault = 抱歉，我這邊出了點問題，剛才的操作沒有生效。已經通知維護者了。
refusal-unreadable = 這場遊戲的存檔我讀不出來。存檔還在，已經通知維護者了。
