# 在導演台糾正失誤，以及換過人的座位。

still-hosting = 你仍是房主，沒有座位，也仍看不到秘密：此時換房主，會暴露哪個馬甲是你的。遊戲會自行進行，群組管理員也可以用 /takeover 接管。
chronicle-predecessor = 🪑 { $at } 之前是 { $name }
awards-cards-hint = 要撤回發錯的牌，請點持牌的玩家。
button-rename-award = ✏️ 改名
button-delete-award = 🗑 刪除
button-end-vote = 結束投票
deed-unaward = 刪除獎項「{ $name }」
deed-endvote = 結束「{ $name }」的投票，並保留結果
undo-clears-awards = 已頒發的獎項和評獎投票都會清空。
refusal-award-in-vote = 玩家正在為這個獎項投票，請先結束投票。
refusal-award-given = 這個獎項已經頒出，請先收回，再交給大家投票。
refusal-answered-already = 另一位導演 { $typed } 已經回答過了，所以我沒有傳送。回答是：{ $text }
