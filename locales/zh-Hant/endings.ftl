# Declaring a result, the reveal, and closing a game for good.

desk-end = 🏁 結束
button-winner = 🏆 { $camp }
button-close-for-good = 🔒 正式收場
desk-end-about = 可以宣布勝方或平手，也可以中止遊戲。不論哪種，都會公布全部身分。
desk-finish-about = 收場後會公布獎項、樹洞和戰績，之後就什麼都不能撤銷了。
ended-for-director = 遊戲結束了。我會在 { $at }正式收場，在那之前你可以頒獎，也可以撤銷結局。
action-finish = 正式收場
refusal-closed-for-good = 這場已經正式收場了。
desk-you-declare = 🏁 這些陣營的勝利由你宣布：{ $camps }
desk-camp-gone = 🏁 { $camps }已經沒有存活玩家了。你宣布勝負之前，遊戲會繼續。
reveal-winners = 🏆 獲勝的是：{ $seats }
reveal-bond = 💞 { $team }：{ $seats }
reveal-hand = 🃏 { $seat } 開局是{ $role }，可選的牌有：{ $cards }
reveal-dealt = 🔄 { $seat } 開局是{ $role }。
reveal-converted = 🔄 { $seat } 中途換了陣營，原本屬於{ $camp }。

## The reveal, and what each player is told

reveal-title = 🎭 身分揭曉
reveal-masked = { $seat }（化名：{ $alias }）
reveal-alive = { $seat }：{ $role }，存活
reveal-out = { $seat }：{ $role }，出局（{ $when }，{ $cause }）
end-won = 你是{ $role }，你贏了！🎉
end-lost = 你是{ $role }，這一場沒贏，下次再來。
end-over = 這一場你是{ $role }。
end-see-group = 所有人的身分已在群組裡揭曉。
