# Giving rights back, and the pace of relayed talk.

cannot-unmute = 我暫時沒辦法解除 { $name } 的禁言。請確認我是管理員，而且有限制成員的權限。我會繼續重試。
hushed-standing-by = 這場是化名場。遊戲結束前，替補和已經下場的人也請別在群組裡說話，免得被看出誰在場上。
refusal-talking-too-fast = 這則沒有送出：每位玩家每分鐘最多轉傳 { $most } 則。請稍後再試。
refusal-changing-too-fast = 這次沒有送出：團隊行動每分鐘最多改 { $most } 次。上一次的選擇仍然有效。
