# Who directs a game, and how that changes hands.

desk-people = 👥 人员
director-unreachable = 🎬 { $name }，我还没法私聊你。请打开私聊并点“开始”，才能使用导演台、收到玩家的提问。
action-codirector = 请 { $name } 当副导演（能看到全部内幕）
action-handover = 把本场交给 { $name } 主持
action-stepdown = 卸任导演
desk-invite =
    想加副导演或换导演，就把这个链接发给对方。你点头之前，对方什么都看不到。
    { $link }
applied = 我去问导演了，通过后就通知你。
applicant = { $name } 点了你的邀请，愿意来当导演。
button-co-direct = 设为副导演
button-hand-over = 移交导演
button-step-down = 卸任
button-take-over = 接手
you-direct = 🎬 这场现在由你主持。
co-director = 🎬 { $by } 请来 { $name } 当副导演。
handed-over = 🎬 { $by } 把本场交给了 { $name } 主持。
stepped-down = 🎬 { $name } 不再担任导演。
taken-over = 🎬 群管理员 { $name } 接替 { $former } 主持本场。
takeover-confirm = 导演失联时，管理员可以接手，我会告知所有人。没下场的管理员接手后能看到全部内幕，本场就再也不能下场了。
refusal-admins-only = 这只有群管理员才能操作。
refusal-takeover-lapsed = 这个按钮已过期。如果还需要接手，请再发一次 /takeover。
refusal-players-cannot-direct = 本场玩家不能当本场的导演。
refusal-already-directing = 这个人已经在主持本场了。
refusal-too-many-directors = 一场最多 { $most } 位导演。
refusal-last-director = 导演只剩你一位了，请移交给别人。
refusal-last-to-rule = 这个板子需要一位不下场的导演，现在只剩你一位了，请移交给别人。

## Commands

command-takeover = 管理员：接替失联的导演
