# Settings: `option-NAME` is a setting's name, and its `.aliases` are other ways to type that.

setting = { $name }：{ $value }
setting-on = 开
    .aliases = 是, 开启, 打开
setting-off = 关
    .aliases = 否, 关闭, 无
setting-no-limit = 不限
settings-changed = 设置好了。
settings-set-aside = 你为{ $ruleset }定的配置和细则都还留着，换回去就能恢复。
settings-help = 这些都能用报名帖上的按钮改，也可以直接发（中文名和后面的英文名都行）：/set 节奏=实时 时区=北京
settings-entry = { $setting } · { $name }

## What is played

option-ruleset = 玩法
    .aliases = 规则, 板子, 游戏
    .about = 选一种玩法。想玩自己的板子，私聊我发 /setups 做一个，就会出现在这里。
option-table = 配置
    .aliases = 身份, 身份配置
    .about = 点按钮增减身份。在这里定的配置是公开的，报名人数要和座位数正好一样。
    .usual = 默认
option-language = 语言
    .about = 🌐 请选择语言 · 請選擇語言 · Choose a language
    .zh-Hans = 简体, 中文, 汉语
    .zh-Hant = 繁体, 正体中文
    .en = 英文, 英语

## The clock

option-starts = 开场时间
    .aliases = 开场, 开始, 开始时间
    .about = 定个时间，到点我自动发身份。到时人没凑好，我会说一声，报名照常开着。
    .off = 等导演开始
    .examples = 20:00、今晚8点半、明天9点、周五20:00、1月8日20点、2小时后、关
option-pace = 节奏
    .aliases = 速度
    .about =
        • 论坛：一个白天跨两个现实日。
        • 每日：一天一轮。
        • 实时：几分钟一轮，一口气玩完。
        点一个时间就能修改。
option-opens = 天亮
    .about = 白天几点开始。
option-closes = 投票截止
    .about = 白天的投票几点截止。
option-unit = 半个白天
    .about = 一个白天是它的两倍。加速减掉这么久，延时加上这么久。
option-nights = 夜晚长短
    .about = 选长夜的话，夜里每一段至少三小时，也不会整段落在 23:00 到 08:00 之间。
    .usual = 普通
    .long = 长夜
option-dusk = 黄昏
    .about = 夜晚的第一段，留给要先行动的身份。至少这么久。
option-night = 夜间
    .about = 夜晚最主要的一段，多数行动都在这时。至少这么久。
option-late = 深夜
    .about = 留给要先知道谁被刀的身份。至少这么久。
option-dawn = 黎明
    .about = 夜晚的最后一段，出局的人在这时交代后事。至少这么久。
option-hold = 导演核对
    .about = 投票和夜间的结果先等导演确认，默认最多等一小时（实时节奏为一分钟）。
    .unattended = 关（导演也下场了）
option-zone = 时区
    .aliases = 时间
    .about = 本场的时间都按这个时区算。
    .city = { $city }（{ $zone }）
timetable-night = 🌙 夜里的行动分段截止：
timetable-part = • { $window } { $closes }
pace-forum = 论坛
    .aliases = 版杀, 慢, 慢速, 慢节奏
    .about = 🕘 论坛节奏：白天从 { $opens } 到次日 { $closes }。
pace-daily = 每日
    .aliases = 每天, 一天, 单日
    .about = 🕘 每日节奏：白天从 { $opens } 到当天 { $closes }。
pace-live = 实时
    .aliases = 快, 快速, 快节奏, 速杀
    .about = ⚡ 实时节奏：白天 { $day }，夜晚 { $night }。
zone-shanghai = 北京
    .aliases = 中国, 东八区
refusal-size-follows-players = 不用写人数，我会按报名的人数配身份。请去掉人数再发一次。
zone-taipei = 台北
zone-hong_kong = 香港
zone-singapore = 新加坡
zone-tokyo = 东京
zone-sydney = 悉尼
zone-london = 伦敦
zone-berlin = 柏林
zone-new_york = 纽约
zone-chicago = 芝加哥
zone-los_angeles = 洛杉矶
zone-utc = UTC

## Switches

option-mute = 出局禁言
    .about = 出局玩家在游戏结束前不能在群里说话。
option-quiet_nights = 夜间禁言
    .about = 夜里玩家都不能在群里说话，暂停时除外。
option-masked = 马甲场
    .about = 人人披着马甲上场，发言和投票都私聊我转达。
option-secret_ballots = 暗票
    .about = 谁投了谁，白天结束才揭晓。

## Refusals

refusal-unknown-word = 没看懂“{ $typed }”。可以试试：{ $literal }
refusal-unknown-setting = 没有“{ $typed }”这项设置。可以试试：{ $literal }
refusal-bad-setting = “{ $typed }”用不了。可以试试：{ $literal }
refusal-unit-needs-live = “半个白天”只用于实时节奏，其他节奏请改“天亮”和“投票截止”。
refusal-opens-after-closes = 白天开始的钟点要早于截止的钟点。
refusal-long-nights-live = 长夜只用于论坛和每日节奏。实时节奏请直接改时长：/set 夜间=2分钟
refusal-too-many-settings = 一次写得太多了，请分几次发。
refusal-starts-in-the-past = 按本场的时区，这个时间已经过去了。
refusal-starts-too-late = 开场时间最多定在 { $most } 天之内。
refusal-open-needs-setup = 自由规则要先有板子。私聊我发 /setups 做一个，或者试试 /newgame mafia
refusal-secret-table = 这是暗板，不能在这里定配置。点“开始”后，导演可以在私聊里改。
refusal-role-of-other-rules = “{ $typed }”是{ $literal }里的身份，本场没有。请先换玩法。
refusal-no-such-role-try = 这个玩法里没有“{ $typed }”。可以试试：{ $literal }
