# Settings: `option-NAME` is a setting's name, and its `.aliases` are other ways to type that.

setting = { $name }：{ $value }
setting-on = 開
    .aliases = 是, 開啟, 打開
setting-off = 關
    .aliases = 否, 關閉, 無
setting-no-limit = 不限
settings-changed = 設定好了。
settings-set-aside = 你為{ $ruleset }定的配置和細則都還留著，換回去就能恢復。
settings-help = 這些都能用報名帖上的按鈕改，也可以直接輸入（中文名和後面的英文名都行）：/set 節奏=即時 時區=北京
settings-entry = { $setting } · { $name }

## What is played

option-ruleset = 玩法
    .aliases = 規則, 板子, 遊戲
    .about = 選一種玩法。想玩自己的板子，私訊我輸入 /setups 做一個，就會出現在這裡。
option-table = 配置
    .aliases = 身分, 身分配置
    .about = 點按鈕增減身分。在這裡定的配置是公開的，報名人數要和座位數正好一樣。
    .usual = 預設
option-language = 語言
    .about = 🌐 請選擇語言 · Choose a language
    .zh-Hans = 簡體, 中文, 漢語
    .zh-Hant = 繁體, 正體中文
    .en = 英文, 英語

## The clock

option-starts = 開場時間
    .aliases = 開場, 開始, 開始時間
    .about = 定個時間，時間一到我自動發身分。到時人沒湊好，我會說一聲，報名照常開著。
    .off = 等導演開始
    .examples = 20:00、今晚8點半、明天9點、週五20:00、1月8日20點、2小時後、關
option-pace = 節奏
    .aliases = 速度
    .about =
        • 論壇：一個白天跨現實中的兩天。
        • 每日：一天一輪。
        • 即時：幾分鐘一輪，一口氣玩完。
        點一個時間就能修改。
option-opens = 天亮
    .about = 白天幾點開始。
option-closes = 投票截止
    .about = 白天的投票幾點截止。
option-unit = 半個白天
    .about = 一個白天是它的兩倍。加速減掉這麼久，延時加上這麼久。
option-nights = 夜晚長短
    .about = 選長夜的話，夜裡每一段至少三小時，也不會整段落在 23:00 到 08:00 之間。
    .usual = 普通
    .long = 長夜
option-dusk = 黃昏
    .about = 夜晚的第一段，留給要先行動的身分。至少這麼久。
option-night = 夜間
    .about = 夜晚最主要的一段，多數行動都在這時。至少這麼久。
option-late = 深夜
    .about = 留給要先知道誰被刀的身分。至少這麼久。
option-dawn = 黎明
    .about = 夜晚的最後一段，出局的人在這時交代後事。至少這麼久。
option-hold = 導演確認
    .about = 投票和夜間的結果先等導演確認，預設最多等一小時（即時節奏為一分鐘）。
    .unattended = 關（導演也下場了）
option-zone = 時區
    .aliases = 時間
    .about = 本場的時間都按這個時區算。
    .city = { $city }（{ $zone }）
timetable-night = 🌙 夜裡的行動分段截止：
timetable-part = • { $window } { $closes }
pace-forum = 論壇
    .aliases = 版殺, 慢, 慢速, 慢節奏
    .about = 🕘 論壇節奏：白天從 { $opens } 到隔天 { $closes }。
pace-daily = 每日
    .aliases = 每天, 一天, 單日
    .about = 🕘 每日節奏：白天從 { $opens } 到當天 { $closes }。
pace-live = 即時
    .aliases = 快, 快速, 快節奏, 速殺
    .about = ⚡ 即時節奏：白天 { $day }，夜晚 { $night }。
zone-shanghai = 北京
    .aliases = 中國, 東八區
refusal-size-follows-players = 不用寫人數，我會按報名的人數配身分。請去掉人數再傳一次。
zone-taipei = 台北
zone-hong_kong = 香港
zone-singapore = 新加坡
zone-tokyo = 東京
zone-sydney = 雪梨
zone-london = 倫敦
zone-berlin = 柏林
zone-new_york = 紐約
zone-chicago = 芝加哥
zone-los_angeles = 洛杉磯
zone-utc = UTC

## Switches

option-mute = 出局禁言
    .about = 出局玩家在遊戲結束前不能在群組裡說話。
option-quiet_nights = 夜間禁言
    .about = 夜裡玩家都不能在群組裡說話，暫停時除外。
option-masked = 化名場
    .about = 人人用化名上場，發言和投票都私訊我轉達。
option-secret_ballots = 暗票
    .about = 誰投了誰，白天結束才揭曉。

## Refusals

refusal-unknown-word = 沒看懂「{ $typed }」。可以試試：{ $literal }
refusal-unknown-setting = 沒有「{ $typed }」這項設定。可以試試：{ $literal }
refusal-bad-setting = 「{ $typed }」不能用。可以試試：{ $literal }
refusal-unit-needs-live = 「半個白天」只用於即時節奏，其他節奏請改「天亮」和「投票截止」。
refusal-opens-after-closes = 白天開始的時間要早於截止的時間。
refusal-long-nights-live = 長夜只用於論壇和每日節奏。即時節奏請直接改時長：/set 夜間=2分鐘
refusal-too-many-settings = 一次寫得太多了，請分幾次傳。
refusal-starts-in-the-past = 按本場的時區，這個時間已經過去了。
refusal-starts-too-late = 開場時間最多定在 { $most } 天之內。
refusal-open-needs-setup = 自由規則要先有板子。私訊我輸入 /setups 做一個，或者試試 /newgame mafia
refusal-secret-table = 這是暗板，不能在這裡定配置。點「開始」後，導演可以在私訊裡改。
refusal-role-of-other-rules = 「{ $typed }」是{ $literal }裡的身分，本場沒有。請先換玩法。
refusal-no-such-role-try = 這個玩法裡沒有「{ $typed }」。可以試試：{ $literal }
