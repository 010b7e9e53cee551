## Playing under a mask

write-say = 🎭 發言
    .prompt = 想對大家說什麼？要回覆 12 樓，就用 #12 開頭。
button-at-table = 🎭 連續發言
button-leave-table = 結束連續發言
table-joined = 🎭 從現在起，你傳給我的每則一般訊息，都會用你的化名傳到群組裡。指令照常能用。
table-left = 連續發言已結束。之後每則訊息，我都會先問你傳到哪裡。
speech-title = #{ $number } · { $seat }
speech-answers = ↪ #{ $number }「{ $words }」
speech-sent = 🎭 已發在 { $number } 樓。
card-masked = 🎭 這是你本場的化名。請在這裡用 /say 發言，投票也私訊我；千萬別用本人帳號在群組裡說話。圖片和貼圖也能發；語音可能被聽出來。
panel-masked-day = 🎭 發言和投票都在這裡，群組裡只看得到你的化名。
hushed-masked = 小心穿幫！這場是化名場，別用本人帳號在群組裡說話，請在這裡用 /say 發言。
refusal-not-masked = 這場不用化名，直接在群組裡說就好。
refusal-quiet-night = 這場夜間禁言，有話留到天亮再說吧。
refusal-no-such-post = 沒有 { $number } 樓。
hushed-standing-by = 這場是化名場。遊戲結束前，替補和已經換下的人也不要在群組裡說話，免得被看出誰在場上。

## Posts under a mask

speech-goes-on = { $title }（續）
speech-by-proxy = （導演代發）
refusal-large-posts-too-fast = 沒有送出去：圖片、貼圖、語音和長發言，每人每分鐘最多 { $most } 則。請稍後再發。

## Commands

command-say = 用化名發言
command-name-say = 發言
