# Opening a game, signing up and setting it up.

language = 简体中文
welcome =
    大家好！我是杀人游戏的裁判：发身份、计时、私聊收夜间行动、每晚结算，都交给我。
    发 /newgame 开一场，或发 /rules 看看能玩什么。

rights-missing = ⚠️ 请把我设为管理员，并给我以下权限。不给也能玩，只是：
right-pin = 置顶消息：状态帖和投票帖没法置顶。
right-delete = 删除消息：出局玩家的发言、误发到群里的秘密，我都删不掉。
right-restrict = 封禁用户（限超级群）：没法禁言出局玩家。
right-read = 任意一项管理权限：我看不到普通消息，数不了发言，也就不会因发言不足罚牌。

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
lobby-idle = { $ruleset }的报名已经{ $hours ->
        [168] 一周
       *[other] { " " }{ $hours } 小时
    }没有动静，我先关了。想再开一场请发 /newgame
lobby-privacy-mode = ⚠️ Telegram 的隐私模式下，单发 /vote 我可能收不到。请点按钮，或发 /vote@{ $bot }
lobby-page-typed = 也可以自己写：/set { $example }
lobby-page-rules = 点一条细则就能修改。
boards-title = { $sizes } 人的板子
boards-about = 板子就是现成的身份配置，点一个就能看到。
lobby-by-hand = ✍️ 有些行动要人工结算，所以每晚都会等导演。
refusal-line-up-unsound = 导演选的配置不合规则，原因我已经私聊说了。

table-usual = 原版 { $count } 人配置。{ $sizes } 人都能开，我会按报名人数调整。
table-fitted = { $count } 人配置。{ $sizes } 人都能开，我会按报名人数调整。
table-only = 配置，共 { $count } 人：
table-ours = { $count } 人改编配置（原版为 { $usual } 人）：
table-custom = 自定义配置，共 { $count } 人
table-secret = 身份配置秘密抽取。原版为 { $usual } 人；{ $sizes } 人也能开，用改编配置。
table-drawn = { $sizes } 人局。配置从这个板子的几套里秘密抽一套，发 /rules 可以看到每一套。
table-of-secret-setup = 🔒 { $sizes } 人暗板。结束之前，你只知道自己的身份。
table-spare = 其中 { $count } 张是底牌，不发给玩家。
sizes-range = { $least } 到 { $most }
table-camp = { $camp }（{ $count } 人）：{ $roles }

button-join = ✋ 报名
button-unlist = 把 { $name } 移出名单
button-leave = 退出
button-begin = ▶️ 开始
button-cancel-game = 取消本场
button-open-game = 开一场
button-page-ruleset = 📖 玩法
button-page-boards = 🃏 板子
button-page-starts = 📅 定时
button-all-boards = 全部板子
button-no-board = 不用板子
button-page-pace = 🕘 节奏
button-page-language = 🌐 语言
button-page-zone = 🗺 时区
button-page-rules = ⚙️ 细则
button-page-table = 🪑 配置
button-explain-rules = ❓ 细则说明
button-usual-table = 恢复默认配置
button-computer = ➕ 🤖 电脑
button-no-computer = ➖ 🤖 电脑
button-start-countdown = ⏱ 倒计时
button-countdown = ⏱ +1 分钟
button-rematch = 🔁 再来一场
button-next-game = 🔔 下次叫我
button-substitute = 🪑 当替补

joined = 报名成功，你是第 { $number } 位。身份会私聊发给你。
joined-as-host = 报名成功。既然下了场，你就只是房主了：看不到内幕，也不能改判。
left = 已退出报名。
unlisted = 已把 { $name } 移出名单，准备好就可以开始了。
unseated-reader = 已把 { $name } 移出名单：能看到暗板内容的人不能下场。
start-me-first = 我还没法私聊你。点下面的按钮，再按“开始”（Start），剩下的交给我。
countdown-left = 还有 { $left }开场。
countdown-failed = 倒计时结束了，可是还开不了场。{ $why }
start-failed =
    ⏱ 到点了，可是还开不了场。
    { $why }
    报名照常开着，导演可以点“开始”，或另定一个时间。
next-game-noted = 好，这个群下次开放报名时，我私聊叫你。
next-game-open = 🔔 { $ruleset } 开放报名啦。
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
refusal-fill-too-many = 这一桌最多坐 { $most } 人，补不到 { $count } 人。
refusal-too-many-games = 你已经参加了 { $most } 场，不能再多啦。
refusal-no-table-for = 现在有 { $count } 人，现成的配置适合 { $literal } 人。可以再等等、加电脑玩家，或自定义配置。
refusal-too-many-players = 现在有 { $count } 人，这一场最多坐 { $most } 人。得有人退出，或者换个玩法、加大配置。
refusal-needs-director = 这个板子要人工结算，需要一位不下场的导演。
refusal-has-read-setup = 你能看到这个暗板的内容，所以不能下场。
refusal-player-has-read-setup = { $typed } 能看到这个暗板的内容，退出之后才能开场。
refusal-start-missed = 约好的时间我不在线，大家可能已经散了。
refusal-table-mismatch = 配置是 { $most } 人，报名的有 { $count } 人，请调成一样。
refusal-cannot-reach = 我私聊不到 { $typed }，请先打开和我的私聊，按一下“开始”（Start）。
refusal-too-few-aliases = 玩家有 { $least } 人，马甲只有 { $count } 个。请私聊我，用 /aliases 重发一份更长的名单。
refusal-too-many-aliases = 马甲最多 { $most } 个。

## Commands

command-newgame = 开一场新游戏
command-join = 报名下场
command-leave = 退出，或申请替补
command-begin = 发身份，开始游戏
command-set = 开场前改设置：名称=值
command-name-newgame = 开局, 新游戏, 开场, 开一场
command-name-join = 加入, 报名, 下场
command-name-leave = 退出, 退场
command-name-begin = 开始, 开始游戏
