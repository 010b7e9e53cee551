# Who directs a game, and how that changes hands.

desk-people = 👥 人員
director-unreachable = 🎬 { $name }，我還沒辦法私訊你。請開啟私訊並點「開始」，才能使用導演台、收到玩家的提問。
action-codirector = 請 { $name } 當副導演（能看到全部內幕）
action-handover = 把本場交給 { $name } 主持
action-stepdown = 卸任導演
desk-invite =
    想加副導演或換導演，就把這個連結傳給對方。你點頭之前，對方什麼都看不到。
    { $link }
applied = 我去問導演了，通過後就通知你。
applicant = { $name } 點了你的邀請，願意來當導演。
button-co-direct = 設為副導演
button-hand-over = 移交導演
button-step-down = 卸任
button-take-over = 接手
you-direct = 🎬 這場現在由你主持。
co-director = 🎬 { $by } 請來 { $name } 當副導演。
handed-over = 🎬 { $by } 把本場交給了 { $name } 主持。
stepped-down = 🎬 { $name } 不再擔任導演。
taken-over = 🎬 群組管理員 { $name } 接替 { $former } 主持本場。
takeover-confirm = 導演失聯時，管理員可以接手，我會告知所有人。沒下場的管理員接手後能看到全部內幕，本場就再也不能下場了。
refusal-admins-only = 這只有群組管理員才能操作。
refusal-takeover-lapsed = 這個按鈕已過期。如果還需要接手，請再傳一次 /takeover。
refusal-players-cannot-direct = 本場玩家不能當本場的導演。
refusal-already-directing = 這個人已經在主持本場了。
refusal-too-many-directors = 一場最多 { $most } 位導演。
refusal-last-director = 導演只剩你一位了，請移交給別人。
refusal-last-to-rule = 這個板子需要一位不下場的導演，現在只剩你一位了，請移交給別人。

## Commands

command-takeover = 管理員：接替失聯的導演
