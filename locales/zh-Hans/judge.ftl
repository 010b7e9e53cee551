# 逐步的结算说明，以及 `bansha judge`。脚本本身的键名在各语言中都保持英文。

## 结算步骤，导演的预览也用这些

judge-step-clause = { $step } [{ $clause }]
judge-step-result = { "  " }└ { $step }
judge-step-public = 公告：{ $message }
judge-step-private = 私下告知 { $seats }：{ $message }
judge-step-standing = { $seat } 预设：{ $order }。
judge-step-last-words = { $seat } 有遗言。
judge-step-won =
    { $winner_id ->
        [draw] 游戏结束，平局。
       *[other] 游戏结束，{ $winner }获胜。
    }

## 报告

judge-heading = == { $title }（{ $ruleset }）==
judge-seat = { $seat }（{ $role }）
judge-seats = 座位：{ $seats }
judge-options = 细则：{ $options }
judge-night = 第 { $number } 夜
judge-day = 第 { $number } 天
judge-refused = 不受理：“{ $line }”。{ $reason }
judge-no-skill = { $seat } 此时没有“{ $move }”这个行动。
judge-out = 出局：{ $seats }。
judge-nobody-out = 出局：无。
judge-goes-on = 胜负未分。存活：{ $seats }。
judge-mismatch = expect 的 { $key } 不符：预期 { $expected }，实际 { $happened }。
judge-summary = 通过 { $sound } 个，与预期不符 { $failed } 个，出错 { $errors } 个。

## 命令

judge-unknown-language = 没有“{ $typed }”这种语言。可选：{ $known }。
judge-no-chinese = 当前输出无法编码中文，已改用英文。可设置 PYTHONIOENCODING=utf-8。
judge-broken-plugin = 插件“{ $plugin }”未能加载：{ $cause }

## 文件的错误

judge-error-no-file = 找不到这个文件。
judge-error-unreadable = 无法读取文件：{ $problem }。
judge-error-file-too-big = 文件超过 { $most } MB 的上限，请拆成几个。
judge-error-encoding = 无法读取这个文件的编码，或者它不是文本。请另存为 UTF-8。
judge-error-no-script = 文件里没有脚本。
judge-error-script-too-big = 这个脚本超过 { $most } 个字符的上限。多个脚本之间要用一行 --- 隔开。
judge-error-too-deep = 列表和映射的嵌套超过 { $most } 层的上限。
judge-error-too-many-aliases = 这份文档的 YAML 别名超过 { $most } 个的上限。
judge-error-aliases-too-big = 展开 YAML 别名后，这份文档超过 { $most } 个字符的上限。
judge-error-unknown-alias = YAML 别名 { $typed } 在前文中没有完整的定义。如果它只是文字，请加上英文引号。
judge-error-control = 这一行有控制字符（{ $code }），请删去。

## YAML 的错误

judge-error-yaml = YAML 格式有误（{ $problem }）。请检查这一行和上一行的缩进、逗号和冒号。
judge-error-yaml-unfinished = YAML 格式有误（{ $problem }）：从这一行开始的内容到第 { $last } 行仍未结束。请检查是否漏了冒号、逗号、括号或引号。
judge-error-tab = 这里有制表符（Tab），YAML 要求用空格。
judge-error-wide-space = 这里有全角空格，YAML 要求用半角空格。
judge-error-hard-space = 这里有不换行空格，YAML 要求用普通空格。
judge-error-wide-mark = YAML 不认全角标点「{ $mark }」。请改用半角的「{ $meant }」，逗号和冒号后面要加一个空格。
judge-error-not-text = “{ $key }”在这里应当是文字，不能是列表或映射。
judge-error-not-a-list = “{ $key }”应当是列表，例如 [甲, 乙]。
judge-error-not-a-mapping = “{ $key }”应当是映射，例如 { "{" }名称: 值, 名称: 值{ "}" }。
judge-error-item-not-text = “{ $key }”的每一项都应当是一行文字。含有半角冒号或括号的行，请整行加上英文引号。
judge-error-unknown-key = 没有“{ $typed }”这个键。这里可用：{ $known }。
judge-error-repeated-key = “{ $typed }”这个键重复了。
judge-error-missing-key = 脚本缺少“{ $key }”。

## 脚本的错误

judge-suggestion = { $message }是不是想写“{ $name }”？
judge-error-not-a-script = 这不是脚本。脚本是含有 ruleset、seats 和 phases 的映射。
judge-error-unknown-ruleset = 没有“{ $typed }”这套规则。可选：{ $known }。
judge-error-unknown-role = 这套规则里没有“{ $typed }”这个身份。
judge-error-unknown-move = 这套规则里没有“{ $typed }”这个行动。
judge-error-unknown-seat = 没有“{ $typed }”这个座位。
judge-error-unknown-option = 没有“{ $typed }”这条细则。可选：{ $known }。
judge-error-unknown-word = 无法识别“{ $typed }”。这里可用：{ $known }。
judge-error-option-value = 细则 { $option } 不能设为“{ $typed }”。可选：{ $known }。
judge-error-seed = seed 应当是不超过 40 位的整数，不能是“{ $typed }”。
judge-error-seat-name = 座位不能叫“{ $typed }”：名字不能含空白，也不能是 all 或 director。
judge-error-repeated-seat = 座位名“{ $typed }”重复了。
judge-error-no-role = 座位“{ $typed }”没有身份。请写成“名字: 身份”，冒号后面要加一个空格。
judge-error-table = 这套规则不允许这样的配置。{ $reason }
judge-error-not-a-phase = 这里应当是一个阶段，写成“- { $due }: [行动, 行动]”；expect 写在它的下一行，前面不加短横线。
judge-error-two-phases = 阶段“{ $typed }”前面少了短横线。
judge-error-phase-order = 阶段“{ $typed }”的顺序不对，这里应当是“{ $due }”。
judge-error-after-the-end = 游戏已经结束，后面不能再有阶段“{ $typed }”。
judge-error-not-a-line = “{ $typed }”不是一条行动：请写成“座位 行动 参数”，中间用空格隔开。含有半角逗号的行，请整行加上英文引号。
judge-error-not-a-notice = “{ $typed }”不是一条通知：请依次写座位（或 all）、通知类型和内容。
judge-error-unknown-notice = 这套规则不会发出“{ $typed }”这类通知。
judge-error-argument-count = “{ $typed }”的参数个数不对。格式是：{ $form }。
judge-error-director-only = 只有导演能发牌：{ $form }。
judge-error-unknown-directive = 导演没有“{ $typed }”这种写法。可用的有：{ $known }。
judge-error-unknown-mark = 没有“{ $typed }”这种状态。导演能设置的有：{ $known }。
judge-error-not-a-count = “{ $typed }”不是次数。
judge-error-needs-timed = “{ $typed }”只能写在夜里，而且脚本要有“timed: true”。
judge-error-rules-failed = 规则自身的代码在这里出错了：{ $problem }

## The verbs of the director's lines, as they may be typed

directive-take-card = 撤牌
directive-lurking = 潜水
directive-give-red = 确认红牌
directive-waive-red = 免除红牌
directive-clear-ballot = 清票
directive-spare = 赦免
directive-put-out = 判出局
directive-put-out-quietly = 静默出局
directive-bring-back = 召回
directive-set-role = 改身份
directive-set-camp = 改阵营
directive-set-uses = 改次数
directive-set-mark = 加状态
directive-clear-mark = 去状态
directive-pause = 暂停
directive-resume = 继续
directive-abort = 中止
directive-declare = 判胜
directive-open = 进入
