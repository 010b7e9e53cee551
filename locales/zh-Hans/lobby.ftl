# Opening a game, signing up and setting it up.

language = 简体中文
welcome =
    大家好！我是杀人游戏的裁判：发身份、计时、私聊收夜间行动、每晚结算，都交给我。
    发 /newgame 开一场，或发 /rules 看看能玩什么。

rights-missing = ⚠️ 请把我设为管理员，并给我以下权限。不给也能玩，只是：
right-pin = 置顶消息：状态帖和投票帖没法置顶。
right-delete = 删除消息：出局玩家的发言、误发到群里的秘密，我都删不掉。
right-restrict = 封禁用户（限超级群）：没法禁言出局玩家。
right-read = 任意一项管理权限：我看不到普通消息，数不了帖，也就不会因发帖不足罚牌。

## The sign-up post

lobby-title = 🎲 { $ruleset } 报名中
lobby-director = 导演：{ $name }
lobby-host = 房主：{ $name }（也下场，看不到内幕）
lobby-joined = 已报名 { $count } 人
lobby-nobody = 还没有人，点“报名”抢个头位吧！
lobby-countdown = ⏱ { $at }开场。
lobby-reviewing = 导演正在确认身份配置。
lobby-closed = 🎲 { $ruleset } 已开场，{ $count } 人参加
lobby-cancelled = 报名已取消，这场没开成。想再开一场请发 /newgame
lobby-page-zone = 其他时区请这样发：/set zone=Europe/Paris
lobby-page-rules = 点一条规则就能修改。
lobby-page-pace =
    • 论坛：一个白天跨两个现实日。
    • 每日：一天一轮。
    • 实时：几分钟一轮，一口气玩完。
    改时间：/set opens=10:00 closes=22:00
    实时节奏：/set unit=2m
lobby-page-table = 点按钮增减身份。在这里定的配置是公开的，报名人数要和座位数正好一样。

table-usual = 原版 { $count } 人配置。{ $least } 到 { $most } 人都能开，我会按报名人数调整。
table-ours = { $count } 人改编配置（原版为 { $usual } 人）：
table-custom = 自定义配置，共 { $count } 人
table-secret = 身份配置秘密抽取。原版为 { $usual } 人；{ $least } 到 { $most } 人也能开，用改编配置。
table-camp = { $camp }（{ $count } 人）：{ $roles }

pace-forum = 论坛
    .aliases = 版杀, 慢, 慢速, 慢节奏
    .about = 🕘 论坛节奏：白天从 { $opens } 到次日 { $closes }（{ $zone }）。
pace-daily = 每日
    .aliases = 每天, 一天, 单日
    .about = 🕘 每日节奏：白天从 { $opens } 到当天 { $closes }（{ $zone }）。
pace-live = 实时
    .aliases = 快, 快速, 快节奏, 速杀
    .about = ⚡ 实时节奏：白天 { $day }，夜晚 { $night }。

zone-shanghai = 北京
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

setting = { $name }：{ $value }
setting-on = 开
setting-off = 关
setting-no-limit = 不限
option-hold = 导演核对
    .about = 投票和夜间的结果先等导演确认，默认最多等一小时（实时节奏为一分钟）。
option-mute = 出局禁言
    .about = 出局玩家在游戏结束前不能在群里说话。
option-quiet_nights = 夜间禁言
    .about = 夜里玩家都不能在群里说话，暂停时除外。
option-masked = 马甲场
    .about = 人人披着马甲上场，发言和投票都私聊我转达。
option-secret_ballots = 暗票
    .about = 谁投了谁，白天结束才揭晓。

button-join = ✋ 报名
button-unlist = 把 { $name } 移出名单
button-leave = 退出
button-begin = ▶️ 开始
button-cancel-game = 取消本场
button-open-game = 开一场
button-page-ruleset = 📖 玩法
button-page-pace = 🕘 节奏
button-page-language = 🌐 语言
button-page-zone = 🗺 时区
button-page-rules = ⚙️ 细则
button-page-table = 🪑 配置
button-explain-rules = ❓ 规则说明
button-usual-table = 恢复默认配置
button-computer = ➕ 🤖
button-no-computer = ➖ 🤖
button-start-countdown = ⏱ 倒计时
button-countdown = ⏱ +1 分钟
button-rematch = 🔁 再来一场
button-next-game = 🔔 下次叫我
button-substitute = 🪑 当替补

joined = 报名成功，你是第 { $number } 位。身份会私聊发给你。
joined-as-host = 报名成功。既然下了场，你就只是房主了：看不到内幕，也不能改判。
left = 已退出报名。
unlisted = 已把 { $name } 移出名单，准备好就可以开始了。
start-me-first = 我还没法私聊你。点下面的按钮，再按“开始”（Start），剩下的交给我。
settings-changed = 设置好了。
countdown-left = 还有 { $left }开场。
countdown-failed = 倒计时结束了，可是还开不了场。{ $why }
next-game-noted = 好，这个群下次开放报名时，我私聊叫你。
next-game-open = 🔔 { $ruleset } 开放报名啦。
# A letter, since the seat's own number stands beside it.
computer-name =
    电脑{ $number ->
        [1] A
        [2] B
        [3] C
        [4] D
        [5] E
        [6] F
        [7] G
        [8] H
        [9] I
        [10] J
        [11] K
        [12] L
        [13] M
        [14] N
        [15] O
        [16] P
        [17] Q
        [18] R
        [19] S
        [20] T
        [21] U
        [22] V
        [23] W
        [24] X
       *[other] { $number }
    }
a-computer = 电脑玩家
aliases = 青竹, 白露, 松果, 海棠, 星河, 山岚, 灯塔, 纸鸢, 麦穗, 琥珀, 芦苇, 石桥, 晚风, 银杏, 云雀, 珊瑚, 薄荷, 橄榄, 木棉, 流萤, 细雨, 沙洲, 梧桐, 贝壳, 风铃, 蜻蜓, 青苔, 彗星, 柚子, 小满
aliases-set =
    { $count ->
        [0] 好，就用我自带的马甲。
       *[other] 好，马甲就从你给的 { $count } 个里抽。
    }

## A secret line-up

line-up-sent = 配置已私聊发给导演，确认后就发身份。
line-up-title = 身份配置：{ $count } 个座位，{ $players } 名玩家
line-up-editing = 点一个身份，加入或移出。
line-up-changed = 这条消息之后配置改过了，现在显示的是最新的。
line-up-dealt = 身份已经发下去了。
button-deal = ✅ 发身份
button-draw-again = 🎲 重抽
button-by-hand = ✏️ 自己选
dealt-title = 本场身份表
dealt-hint = 接下来我会自动主持。想看全场或改判，随时发 /desk 给我。

## Refusals

refusal-no-game-here = 这里还没有游戏，发 /newgame 开一场吧。
refusal-game-running = 这里已经有一场在进行了，发 /status 看看战况。
refusal-lobby-open = 这里已经在报名了。发 /join 加入，或发 /status 查看。
refusal-group-not-allowed = 抱歉，我的维护者还没有允许我在这个群（{ $chat }）开场。
refusal-sign-up-over = 这场的报名已经结束了。
refusal-not-begun = 游戏还没开始呢。
refusal-already-joined = 你已经报过名啦。
refusal-not-in-group = 这场游戏只限群成员参加。请先进群，再点一次链接。
refusal-not-joined = 你还没报名这一场。
refusal-table-full = 抱歉，{ $count } 个座位都坐满了。
refusal-too-many-games = 你已经参加了 { $most } 场，不能再多啦。
refusal-no-table-for = 现在有 { $count } 人，现成的配置适合 { $least } 到 { $most } 人。可以再等等、加电脑玩家，或自定义配置。
refusal-table-mismatch = 配置是 { $most } 人，报名的有 { $count } 人，请调成一样。
refusal-cannot-reach = 我私聊不到 { $typed }，请先打开和我的私聊，按一下“开始”（Start）。
refusal-too-few-aliases = 玩家有 { $least } 人，马甲只有 { $count } 个。请私聊我，用 /aliases 重发一份更长的名单。
refusal-too-many-aliases = 马甲最多 { $most } 个。
refusal-unknown-word = 没看懂“{ $typed }”。可以试试：{ $literal }
refusal-unknown-setting = 没有“{ $typed }”这项设置。可以试试：{ $literal }
refusal-bad-setting = “{ $typed }”用不了。可以试试：{ $literal }
refusal-unit-needs-live = unit 只用于实时节奏，其他节奏请改 opens 和 closes。
refusal-opens-after-closes = 白天开始的钟点要早于截止的钟点。
