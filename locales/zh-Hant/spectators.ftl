# Following a game with its secrets.

command-watch = 申請觀戰（能看到內幕）
command-name-watch = 觀戰, 旁觀, 圍觀
watch-button = 👀 觀戰
watch-asked = 我去問導演了。觀戰能看到內幕，所以一旦獲准，本場就不能再下場，結束前也不能在群組裡發言。想撤回申請，請輸入 /watch off。
watch-withdrawn = 已撤回觀戰申請。
watch-declined = 導演沒有同意你觀戰。
watch-ended = 導演結束了你的觀戰。你已經知道內幕，遊戲結束前請繼續保持沉默。
watch-welcome = 👀 你可以觀戰了。每次結算我都會把過程傳給你，輸入 /watch 可以再開啟這一頁。看到的內容請不要告訴任何人。
watch-title = 👀 觀戰 · { $phase }
watch-moves = 🔮 目前的行動
watch-chats = 💬 隊聊
watch-no-chats = 還沒有隊伍說過話。
watch-stop = 停止觀戰
watch-stopped = 我不會再給你傳訊息了。你已經知道內幕，所以遊戲結束前仍然不能下場或在群組裡發言。想繼續觀戰，請輸入 /watch。
watch-hushed = 你看過本場的內幕，遊戲結束前不能在群組裡發言。

## For the director

watch-request = 👀 { $name } 想觀戰（會看到內幕）。
watch-admit = ✅ 同意觀戰
watch-decline = 🚫 不同意
watch-desk = 👀 觀眾
    .about = ✅ 是同意觀戰；🚫 是拒絕，或不再給對方看。
watch-names-asking = 👀 申請觀戰：{ $names }
watch-names-watching = 正在觀戰：{ $names }
watch-cannot-silence = ⚠️ 本場關了禁言，或我沒有權限，攔不住對方在群組裡說話，只能靠自覺。
action-admit = 讓 { $name } 觀戰
    .about = 對方會看到全部身分、行動和隊聊，本場再也不能下場，結束前也不能在群組裡發言。玩家不會收到通知。

## Refusals

refusal-watch-which-game = 想觀戰，請點那場遊戲狀態帖上的「觀戰」，或在群組裡輸入 /watch。
refusal-watch-needs-director = 本場只有房主，房主自己看不到內幕，也不能讓別人看。
refusal-watch-has-part = 本場的玩家和房主不能觀戰，出局了也不行。
refusal-watch-has-desk = 你是本場導演，輸入 /desk 就能看到全部內幕。
refusal-watch-too-many-ask = 等導演答覆的人太多了，請稍後再試。
refusal-watch-full = 一場最多 { $most } 位觀眾。
refusal-not-watching = 你沒有在觀看這場遊戲。
