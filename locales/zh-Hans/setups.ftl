# `/setups`: a host's own set-ups, and the editor.

command-setups = 制作、试玩和分享自己的板子

## The list, and starting one

setups-yours = 你的板子
setups-none = 还没有板子。板子就是你自己的一套游戏：角色、配置和细则。
setups-how-to-add = 可以用按钮做一份，也可以发来 YAML 文件或直接粘贴文本。
setups-new = ➕ 新建板子
setups-start-from = 从哪里开始？选“自由规则”，阵营和角色都由你来定；其他规则自带角色，可以改名，也可以添加新角色。
    .copy = 选一份，你会得到一份可以随意修改的副本。
setups-from-shipped = 📦 内置板子
setups-from-own = 📋 我的板子
setups-starter = 我的板子
    .good = 好人
    .evil = 坏人
    .team = 杀手团
    .plain = 平民
    .attacker = 杀手

## The front page

setups-base = 规则：{ $ruleset }
setups-more-tables = ……另有 { $count } 套配置
setups-ready = ✅ 可以开局了。在群里发：/newgame { $title }
    .name-taken = ✅ 可以开局了。但 /newgame { $title } 会开出同名的内置游戏，请换一个标题。
setups-unfinished = 🚧 已保存，但配置还不能开局：
setups-table-fault = 配置 { $number }：{ $reason }
setups-unused = 还没放进配置的角色：{ $roles }。
setups-needs-director = 需要一位不下场的导演来手动裁定。
setups-is-secret = 🔒 保密：看过板子的人不能下场。除你以外看过的有 { $count } 人。
setups-part-role = 🎭 角色
setups-part-table = 🪑 配置
setups-part-camp = 🚩 阵营
setups-part-team = 👥 团队
setups-part-rule = ⚙️ 细则
setups-ask-title = ✏️ 标题
setups-ask-about = ✏️ 简介
setups-ask-settings = 其他设置
setups-do-cards = 🃏 角色卡
setups-do-rules = 📖 规则预览
setups-do-whatif = 🌙 推演一夜
setups-do-trial = 🤖 电脑试玩
setups-do-file = 📄 导出
setups-do-share = 🔗 分享
setups-do-copy = 📋 复制
setups-delete = 🗑 删除
setups-keep = 保持不变
setups-sure = 删除“{ $name }”？删除后无法恢复。
    .setup = 删除整份板子“{ $name }”？删除后无法恢复。正在用它的游戏各有副本，不受影响。
setups-deleted = 已删除。

## Roles, teams and camps

setups-roles = 点一个角色，查看它的角色卡并修改。
    .on-base = 规则自带的其他角色，请到“配置”里添加。
setups-new-role = ➕ 新角色
setups-adopt-role = ✏️ 改名，再添加描述或技能
setups-rename = ✏️ 改名
setups-describe = ✏️ 写描述
setups-new-ability = ➕ 技能
setups-teams = 同一团队的成员互相认识，可以密聊，还可以共用技能，例如每晚一刀。让角色加入团队，请到该角色的页面。
setups-new-team = ➕ 新团队
setups-new-camp = ➕ 新阵营
setups-members = 角色：{ $roles }
setups-no-members = 还没有角色加入。请到角色页面的“团队”里选择。

## The table and the house rules

setups-tables = 开局时，从符合报名人数的配置里秘密抽取一套。点编号修改那一套。
setups-table-number = 配置 { $number }
setups-table-sound = ✅ 这套配置可以开局。
setups-base-role = ➕ 规则自带的角色
    .which = 把哪个角色加进配置？
setups-do-add-table = 再加一套
    .done = 已复制一套，可以修改。
setups-house-rules = 每局以这些细则开始，报名阶段仍可修改。
setups-other-settings = 其他设置：{ $settings }

## What is picked with buttons

setups-value = { $name }：{ $value }
setups-key-secret = 保密
setups-key-camp = 阵营
    .about = 这个角色属于哪个阵营？
setups-key-teams = 团队
    .about = 点一下加入或退出。新团队请在板子首页的“团队”里建。
setups-key-immune = 免死
    .about = 这个角色全场能挡下几次夜杀？
setups-immune-count = { $count } 次
setups-immune-always = 总是
setups-key-weight = 票权
    .about = 它的一票算几票？
setups-key-wins = 胜利
    .about = 这个角色怎样才算获胜？计算人数时，它仍属于自己的阵营。
    .survives = 活到最后
    .exiled = 被放逐
setups-wins-usual = 随本阵营
setups-wins-with = 随{ $camp }
setups-key-shows-camp = 被查阵营
    .about = 被查验时显示为哪个阵营？
setups-key-shows-role = 被查身份
    .about = 被查验时显示为哪个角色？
setups-shows-truth = 如实
setups-key-hidden = 不告知本人
setups-key-goal = 胜利方式
    .outlast = 存活到最后
    .parity = 人数达半
    .manual = 导演裁定
    .bystanders = 旁观
setups-key-ability = 添加技能
setups-key-uses = 次数
    .about = 全场可以用几次？
setups-key-nights = 哪几晚
    .about = 哪几晚可以用？白天的行动则按天数算。
    .all = 每晚
    .odd = 奇数
    .even = 偶数
    .first = 仅第一晚
    .later = 第二晚起
setups-key-at = 时机
    .night = 夜晚
    .day = 白天
setups-key-tells = 查出
    .camp = 阵营
    .role = 身份
setups-key-targets = 目标人数
setups-key-words = 附带文字
setups-key-self = 可选自己
setups-key-repeat = 可连续选同一人
setups-key-unseen = 不留痕迹
setups-key-compulsory = 漏交则抽签

## The abilities in a few words

setups-does-swap = 对两名玩家的行动互换
setups-does-block = 让一人当晚行动无效
setups-does-jail = 封锁并保护一人
setups-does-redirect = 把一人的行动转到别人身上
setups-does-protect = 让一人当晚不被杀
setups-does-shield = 替一人挨刀
setups-does-kill = 夜里杀人，或白天公开开枪
setups-does-convert = 把一人拉进自己的阵营
setups-does-link = 让两人成为情侣
setups-does-inspect = 查一人的阵营或身份
setups-does-track = 得知一人去找过谁
setups-does-watch = 得知谁来找过一人
setups-does-greet = 向一人亮明自己的阵营
setups-does-silence = 让一人次日不能发言
setups-does-autopsy = 得知被放逐者的阵营
setups-does-manual = 其他任何技能，由导演裁定
setups-does-shoot = 出局时带走一人
setups-does-confirm = 向全场公开自己的阵营

## What is typed

setups-question-title = 请发来板子的标题。现在是：
setups-question-about = 请发来简介。玩家会在 /rules 里看到，暗板也一样。
setups-question-settings = 请按 /set 的写法发来设置，例如：pace=live masked=on。原有的其他设置会被替换。
setups-question-name =
    .role = 请发来角色的名字。
    .team = 请发来团队的名字。
    .camp = 请发来阵营的名字。
    .ability = 请发来这个行动的名字，它会显示在按钮上。
setups-question-text =
    .role = 请发来角色卡上的描述。技能说明我会自动写在它下面。
    .ability = 请发来这个行动的描述。效果说明我会自动写在它后面。
setups-clear = 清除

## Files and pasted text

setups-added = 已加入你的板子。
    .again = 已加入。同名的旧板子仍然保留，/newgame 会用最近改动的那份。
    .already = 你已经有一份完全相同的板子了。
setups-mistakes = 没有添加。请改好下面的问题再发一次：
    .line = • 第 { $line } 行：{ $cause }
    .cut = 太长的消息会被 Telegram 拆开。如果是这样，请改发文件。
setups-offer = 这段文字像是一份板子，所以我没有把它转发到游戏里。
    .add = 加入我的板子
setups-file = 可以用任何文本编辑器修改，再发回给我。
    .secret = 这份板子是保密的，而我无法知道谁看过文件。请用链接分享，这样看过的人就不能下场。

## Sharing

setups-share = 拿到这个链接的人可以查看“{ $title }”的最新内容并另存一份。你的这份只有你能改。
    .secret = 🔒 看过的人不能在这份板子的游戏里下场。目前有 { $count } 人看过。如果它已经被你改成了另一套游戏，可以清空这份名单。
setups-do-unshare = 停用链接
    .done = 链接已失效。
setups-do-forget = 清空看过的名单
    .done = 链接已失效，看过的人可以在新的游戏里下场了。
setups-shared =
    .secret = 🔒“{ $title }”是暗板。看过之后，你就不能在它的游戏里下场了。
    .read = 我不下场，查看板子
    .save = 📋 另存到我的板子

## Computers play it

setups-trial-size = 用几人的配置试玩？
setups-trial-begun = 电脑正在试玩，请稍等……
setups-trial = 电脑试玩了 { $games } 局，每局 { $seats } 人。
    .how-to-read = 括号里是真实胜率很可能所在的范围（95%）。真人比电脑会玩，结果仅供参考。
    .lopsided = ⚠️ { $side }几乎总是获胜。
    .drawn = ⚠️ 几乎总是平局。
    .idle = ⚠️ 始终没有机会行动：{ $roles }。
    .endless = ⚠️ 有 { $count } 局始终分不出胜负。
    .manual = 试玩没有导演，所以需要手动裁定的内容都没有生效。
setups-trial-share = • { $side }：{ $share }（{ $low }–{ $high }）

## Refusals

refusal-setup-gone = 这份板子已经不在了。发 /setups 查看你的板子。
refusal-setup-unfinished = 这份板子还没做完。私聊发 /setups 可以看到还缺什么。
refusal-setup-needs-table = 请先完成配置。{ $literal }
refusal-setup-base-gone = 它所用的规则“{ $typed }”已不在这个机器人里。
refusal-setup-changed = 那个页面显示之后，板子里有内容被删除了。请从 /setups 重新打开。
refusal-setup-mistake = 没有改动。{ $literal }
refusal-setup-too-big = 一份板子最多 { $most } 个字符。没有改动。
refusal-setup-full = 已经有 { $most } 个，不能再加了。
refusal-setup-too-long = 这段有 { $count } 个字符，最多只能 { $most } 个。请改短一些再发。
refusal-setup-no-words = 里面没有文字，请重新发送。
refusal-setup-name-in-use = 已经有“{ $typed }”了，请换一个名字。
refusal-setup-settings-form = 每项请写成“名称=值”，例如：pace=live masked=on。
refusal-setup-text-only = 这里只能发文字，或板子的 YAML 文件。
refusal-setup-unasked = 现在没有在等你输入。请先按想填写的那一项的按钮，或者发来一整份板子。
refusal-setup-was-cut = 这条消息太长，被 Telegram 拆开了，我只能读到前一段。请把板子存成 .txt 或 .yaml 文件发来。如果前一段已被加入，它并不完整，请删掉。
refusal-setup-not-yaml = “{ $typed }”不是 YAML 文件。请发 .yaml 或 .txt 文件，或直接粘贴文本。
refusal-setup-file-too-big = 板子的文件最大 { $most } kB。
refusal-setup-download = 没能从 Telegram 取到这个文件，请再发一次。
refusal-too-many-setups = 你已有 { $most } 份板子，达到上限。请先导出并删除一份。
refusal-camp-in-use = 这些角色还用到该阵营：{ $literal }。请先修改它们。
refusal-last-camp = 板子至少要有一个阵营。
refusal-setup-link-gone = 这个链接已失效，请向分享的人再要一个。
refusal-setup-link-worn = 已有 { $most } 人看过这份板子，达到上限。请让作者复制一份再分享。
refusal-setup-seated = 你正在这份暗板的游戏里，等那局结束后才能查看。
