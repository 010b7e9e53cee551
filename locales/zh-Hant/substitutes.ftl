# The waiting list, and seats that change hands.

desk-owed-leaving = 🪑 需要替補：{ $seats }
desk-replace = 🪑 換替補
desk-replace-about = 由誰接替 { $seat }？替補會原樣接手這個座位。想當替補的人，可以在狀態帖上報名。
first-in-line = 替補名單上的第一位
button-first-in-line = 🪑 替補名單上的第一位
button-give-to-computer = 🤖 交給電腦
action-replace = 讓 { $name } 接替 { $seat }
desk-waiting = 替補名單：{ $names }
button-replace = 🪑 找替補
waiting-listed = 你已進入替補名單，有位子我就叫你。
waiting-new = { $name } 願意當替補。
leave-asked = 已經幫你申請替補了。找到人之前，這個位子還是你的。
leave-request = { $seat } 想找替補。
substituted = 🪑 { $name } 替補上場，接替 { $seat }。
substituted-masked = 🪑 { $seat } 這個化名換替補接手了。
seat-handed-on = 你的位子已交給替補。感謝下場，知道的事還請保密。
seat-taken-over = 🪑 輪到你上場了！下面是這個位子得知的事。行動前先看 /log，它先前的行動都在那裡。
seat-letters = ✉️ 這個座位先前的往來訊息
still-hosting = 你仍是房主，沒有座位，也仍看不到內幕：此時換房主，會暴露哪個化名是你的。遊戲會自行進行，群組管理員也可以用 /takeover 接手。
chronicle-predecessor = 🪑 { $at } 之前是 { $name }
refusal-knows-secrets = 看過本場內幕的人不能下場。
refusal-already-waiting = 你已經在替補名單上了。
refusal-waiting-list-full = 替補名單已經滿了。
refusal-nobody-waiting = 替補名單上沒有我聯絡得上的人。
