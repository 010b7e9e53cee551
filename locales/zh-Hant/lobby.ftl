# Opening a game, signing up and setting it up.

language = 繁體中文
welcome =
    大家好！我是殺人遊戲的裁判：發身分、計時、私訊收夜間行動、每晚結算，都交給我。
    輸入 /newgame 開一場，或輸入 /rules 看看能玩什麼。

rights-missing = ⚠️ 請把我設為管理員，並給我以下權限。不給也能玩，只是：
right-pin = 置頂訊息：狀態帖和投票帖沒辦法置頂。
right-delete = 刪除訊息：出局玩家的發言、誤傳到群組裡的祕密，我都刪不掉。
right-restrict = 封鎖使用者（限超級群組）：沒辦法禁言出局玩家。
right-read = 任意一項管理權限：我看不到一般訊息，數不了發言，也就不會因發言不足罰牌。

## The sign-up post

lobby-title = 🎲 { $ruleset } 報名中
lobby-director = 導演：{ $name }
lobby-host = 房主：{ $name }（也下場，看不到內幕）
lobby-joined = 已報名 { $count } 人
lobby-nobody = 還沒有人，點「報名」搶頭香吧！
lobby-countdown = ⏱ { $at }開場。
lobby-reviewing = 導演正在確認身分配置。
lobby-closed = 🎲 { $ruleset } 已開場，{ $count } 人參加
lobby-cancelled = 報名已取消，這場沒開成。想再開一場請輸入 /newgame
lobby-idle = { $ruleset }的報名已經{ $hours ->
        [168] 一週
       *[other] { " " }{ $hours } 小時
    }沒有動靜，我先關了。想再開一場請輸入 /newgame
lobby-privacy-mode = ⚠️ Telegram 的隱私模式下，單輸入 /vote 我可能收不到。請點按鈕，或輸入 /vote@{ $bot }
lobby-page-typed = 也可以自己寫：/set { $example }
lobby-page-rules = 點一條細則就能修改。
boards-title = { $sizes } 人的板子
boards-about = 板子就是現成的身分配置，點一個就能看到。
lobby-by-hand = ✍️ 有些行動要人工結算，所以每晚都會等導演。
refusal-line-up-unsound = 導演選的配置不合規則，原因我已經私訊說了。

table-usual = 原版 { $count } 人配置。{ $sizes } 人都能開，我會按報名人數調整。
table-fitted = { $count } 人配置。{ $sizes } 人都能開，我會按報名人數調整。
table-only = 配置，共 { $count } 人：
table-ours = { $count } 人改編配置（原版為 { $usual } 人）：
table-custom = 自訂配置，共 { $count } 人
table-secret = 身分配置祕密抽取。原版為 { $usual } 人；{ $sizes } 人也能開，用改編配置。
table-drawn = { $sizes } 人局。配置從這個板子的幾套裡祕密抽一套，輸入 /rules 可以看到每一套。
table-of-secret-setup = 🔒 { $sizes } 人暗板。結束之前，你只知道自己的身分。
table-spare = 其中 { $count } 張是底牌，不傳給玩家。
sizes-range = { $least } 到 { $most }
table-camp = { $camp }（{ $count } 人）：{ $roles }

button-join = ✋ 報名
button-unlist = 把 { $name } 移出名單
button-leave = 退出
button-begin = ▶️ 開始
button-cancel-game = 取消本場
button-open-game = 開一場
button-page-ruleset = 📖 玩法
button-page-boards = 🃏 板子
button-page-starts = 📅 定時
button-all-boards = 全部板子
button-no-board = 不用板子
button-page-pace = 🕘 節奏
button-page-language = 🌐 語言
button-page-zone = 🗺 時區
button-page-rules = ⚙️ 細則
button-page-table = 🪑 配置
button-explain-rules = ❓ 細則說明
button-usual-table = 恢復預設配置
button-computer = ➕ 🤖 電腦
button-no-computer = ➖ 🤖 電腦
button-start-countdown = ⏱ 倒數計時
button-countdown = ⏱ +1 分鐘
button-rematch = 🔁 再來一場
button-next-game = 🔔 下次叫我
button-substitute = 🪑 當替補

joined = 報名成功，你是第 { $number } 位。身分會私訊給你。
joined-as-host = 報名成功。既然下了場，你就只是房主了：看不到內幕，也不能改判。
left = 已退出報名。
unlisted = 已把 { $name } 移出名單，準備好就可以開始了。
unseated-reader = 已把 { $name } 移出名單：能看到暗板內容的人不能下場。
start-me-first = 我還沒辦法私訊你。點下面的按鈕，再按「開始」（Start），剩下的交給我。
countdown-left = 還有 { $left }開場。
countdown-failed = 倒數結束了，可是還開不了場。{ $why }
start-failed =
    ⏱ 時間到了，可是還開不了場。
    { $why }
    報名照常開著，導演可以點「開始」，或另定一個時間。
next-game-noted = 好，這個群組下次開放報名時，我私訊叫你。
next-game-open = 🔔 { $ruleset } 開放報名囉。
a-computer = 電腦玩家
aliases = 青竹, 白露, 松果, 海棠, 星河, 山嵐, 燈塔, 紙鳶, 麥穗, 琥珀, 蘆葦, 石橋, 晚風, 銀杏, 雲雀, 珊瑚, 薄荷, 橄欖, 木棉, 流螢, 細雨, 沙洲, 梧桐, 貝殼, 風鈴, 蜻蜓, 青苔, 彗星, 柚子, 小滿
aliases-set =
    { $count ->
        [0] 好，就用我內建的化名。
       *[other] 好，化名就從你給的 { $count } 個裡抽。
    }

## A secret line-up

line-up-sent = 配置已私訊給導演，確認後就發身分。
line-up-title = 身分配置：{ $count } 個座位，{ $players } 名玩家
line-up-editing = 點一個身分，加入或移出。
line-up-changed = 這則訊息之後配置改過了，現在顯示的是最新的。
line-up-dealt = 身分已經發下去了。
button-deal = ✅ 發身分
button-draw-again = 🎲 重抽
button-by-hand = ✏️ 自己選
dealt-title = 本場身分表
dealt-hint = 接下來我會自動主持。想看全場或改判，隨時傳 /desk 給我。

## Refusals

refusal-no-game-here = 這裡還沒有遊戲，輸入 /newgame 開一場吧。
refusal-game-running = 這裡已經有一場在進行了，輸入 /status 看看戰況。
refusal-lobby-open = 這裡已經在報名了。輸入 /join 加入，或輸入 /status 查看。
refusal-group-not-allowed = 抱歉，我的維護者還沒有允許我在這個群組（{ $chat }）開場。
refusal-sign-up-over = 這場的報名已經結束了。
refusal-not-begun = 遊戲還沒開始呢。
refusal-already-joined = 你已經報過名囉。
refusal-not-in-group = 這場遊戲只限群組成員參加。請先加入群組，再點一次連結。
refusal-not-joined = 你還沒報名這一場。
refusal-table-full = 抱歉，{ $count } 個座位都坐滿了。
refusal-fill-too-many = 這一桌最多坐 { $most } 人，補不到 { $count } 人。
refusal-too-many-games = 你已經參加了 { $most } 場，不能再多囉。
refusal-no-table-for = 現在有 { $count } 人，現成的配置適合 { $literal } 人。可以再等等、加電腦玩家，或自訂配置。
refusal-too-many-players = 現在有 { $count } 人，這一場最多坐 { $most } 人。得有人退出，或者換個玩法、加大配置。
refusal-needs-director = 這個板子要人工結算，需要一位不下場的導演。
refusal-has-read-setup = 你能看到這個暗板的內容，所以不能下場。
refusal-player-has-read-setup = { $typed } 能看到這個暗板的內容，退出之後才能開場。
refusal-start-missed = 約好的時間我不在線上，大家可能已經散了。
refusal-table-mismatch = 配置是 { $most } 人，報名的有 { $count } 人，請調成一樣。
refusal-cannot-reach = 我私訊不到 { $typed }，請先打開和我的對話，按一下「開始」（Start）。
refusal-too-few-aliases = 玩家有 { $least } 人，化名只有 { $count } 個。請私訊我，用 /aliases 重傳一份更長的名單。
refusal-too-many-aliases = 化名最多 { $most } 個。

## Commands

command-newgame = 開一場新遊戲
command-join = 報名下場
command-leave = 退出，或申請替補
command-begin = 發身分，開始遊戲
command-set = 開場前改設定：名稱=值
command-name-newgame = 開局, 新遊戲, 開場, 開一場
command-name-join = 加入, 報名, 下場
command-name-leave = 退出, 退場
command-name-begin = 開始, 開始遊戲
