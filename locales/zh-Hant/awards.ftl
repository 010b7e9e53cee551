# Awards after the game.

desk-awards = 🏅 頒獎
type-award = 這個獎叫什麼名字？
awards-title = 🏅 本場獎項
awards-about = 獎項在正式收場時公布。吃了黃牌只能拿榮譽獎，吃了紅牌不能獲獎。
award-hint = 點名字頒獎，再點一次收回。可以幾個人同得。
award-barred = 因得牌不能獲此獎：{ $seats }
award-given = { $name }：{ $seats }
award-honorary = （榮譽獎）
award-voting = { $award }（已有 { $count } 票）
award-vote = 🏅 「{ $name }」該給誰？請本場玩家點名字投票，收場時揭曉。
button-new-award = ➕ 獎項
button-new-honorary = ➕ 榮譽獎
button-award-vote = 🗳 大家來選
awards-cards-hint = 要撤回發錯的牌，請點持牌的玩家。
button-rename-award = ✏️ 改名
button-delete-award = 🗑 刪除
button-end-vote = 結束投票
action-unaward = 刪除獎項「{ $name }」
action-endvote = 結束「{ $name }」的投票，並保留結果
refusal-awards-after-the-game = 遊戲結束後才能頒獎。
refusal-too-many-awards = 一場最多 { $most } 個獎項。
refusal-cards-bar-award = { $seat } 身上有罰牌，不能拿這個獎。
refusal-award-in-vote = 玩家正在為這個獎項投票，請先結束投票。
refusal-award-given = 這個獎項已經頒出，請先收回，再交給大家投票。
