# The director's rulings that take effect with a night's results.

event-told = 🎬 导演告诉你：{ $text }
event-announced = 📣 导演公告：{ $text }
event-labelled = 🏷 导演给 { $seat } 加上了标签：{ $text }
event-ruling-lapsed = 对 { $seat } 的改动没有生效：今晚过后，规则已不允许这样改。

refusal-ruling-needs-night = 这项裁定随夜间结果一起生效，请在夜里、黎明之前作出。
refusal-ruling-needs-words = 请写下要说的话。
refusal-too-many-rulings = 一晚最多作出 { $most } 项裁定。

## Their lines in a script

directive-strike = 击杀
directive-tell = 告知
directive-announce = 公告
directive-label = 加标签
directive-clear-label = 去标签
directive-night-spare = 夜间赦免
directive-night-camp = 夜间改阵营
directive-night-role = 夜间改身份
directive-drop-ruling = 撤回裁定
directive-drop-announcement = 撤回公告

## As the director reads them

ruling-tell = 告诉 { $seat }：“{ $text }”
    .kind = 私下通知
ruling-strike = { $seat } 出局
    .kind = 出局
ruling-spare = 保 { $seat } 不出局
    .kind = 免死
ruling-camp = { $seat } 改属{ $text }
    .kind = 改阵营
ruling-role = { $seat } 变成{ $text }
    .kind = 改身份
ruling-label = 给 { $seat } 挂上标签“{ $text }”
    .kind = 标签
ruling-announce = 公告：“{ $text }”
    .kind = 公告
ruling-no-label = 摘掉 { $seat } 的标签
action-addruling = 随今夜的结果生效：{ $ruling }
action-dropruling = 收回今夜的裁定（{ $kind }）：{ $seat }
overrides-rulings = 每一夜的裁定都写在复盘里。
