# The waiting list, and seats that change hands.

desk-owed-leaving = 🪑 需要替补：{ $seats }
desk-replace = 🪑 换替补
desk-replace-about = 由谁接替 { $seat }？替补会原样接手这个座位。想当替补的人，可以在状态帖上报名。
first-in-line = 替补名单上的第一位
button-first-in-line = 🪑 替补名单上的第一位
button-give-to-computer = 🤖 交给电脑
action-replace = 让 { $name } 接替 { $seat }
desk-waiting = 替补名单：{ $names }
button-replace = 🪑 找替补
waiting-listed = 你已进入替补名单，有位子我就叫你。
waiting-new = { $name } 愿意当替补。
leave-asked = 已经帮你申请替补了。找到人之前，这个位子还是你的。
leave-request = { $seat } 想找替补。
substituted = 🪑 { $name } 替补上场，接替 { $seat }。
substituted-masked = 🪑 { $seat } 这个马甲换替补接手了。
seat-handed-on = 你的位子已交给替补。感谢下场，知道的事还请保密。
seat-taken-over = 🪑 轮到你上场了！下面是这个位子得知的事。行动前先看 /log，它此前的行动都在那里。
seat-letters = ✉️ 这个座位此前的往来消息
still-hosting = 你仍是房主，没有座位，也仍看不到内幕：此时换房主，会暴露哪个马甲是你的。游戏会自行进行，群管理员也可以用 /takeover 接手。
chronicle-predecessor = 🪑 { $at } 之前是 { $name }
refusal-knows-secrets = 看过本场内幕的人不能下场。
refusal-already-waiting = 你已经在替补名单上了。
refusal-waiting-list-full = 替补名单已经满了。
refusal-nobody-waiting = 替补名单上没有我联系得上的人。
