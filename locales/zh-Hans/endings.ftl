# Declaring a result, the reveal, and closing a game for good.

desk-end = 🏁 结束
button-winner = 🏆 { $camp }
button-close-for-good = 🔒 正式收场
desk-end-about = 可以宣布胜方或平局，也可以中止游戏。不论哪种，都会公布全部身份。
desk-finish-about = 收场后会公布奖项、树洞和战绩，之后就什么都不能撤销了。
ended-for-director = 游戏结束了。我会在 { $at }正式收场，在那之前你可以评奖，也可以撤销结局。
action-finish = 正式收场
refusal-closed-for-good = 这场已经正式收场了。
desk-you-declare = 🏁 这些阵营的胜利由你宣布：{ $camps }
desk-camp-gone = 🏁 { $camps }已经没有存活玩家了。你宣布胜负之前，游戏会继续。
reveal-winners = 🏆 获胜的是：{ $seats }
reveal-bond = 💞 { $team }：{ $seats }
reveal-hand = 🃏 { $seat } 开局是{ $role }，可选的牌有：{ $cards }
reveal-dealt = 🔄 { $seat } 开局是{ $role }。
reveal-converted = 🔄 { $seat } 中途换了阵营，原本属于{ $camp }。

## The reveal, and what each player is told

reveal-title = 🎭 身份揭晓
reveal-masked = { $seat }（马甲：{ $alias }）
reveal-alive = { $seat }：{ $role }，存活
reveal-out = { $seat }：{ $role }，出局（{ $when }，{ $cause }）
end-won = 你是{ $role }，你赢了！🎉
end-lost = 你是{ $role }，这一场没赢，下次再来。
end-over = 这一场你是{ $role }。
end-see-group = 所有人的身份已在群里揭晓。
