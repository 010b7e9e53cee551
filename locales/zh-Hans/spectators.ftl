# Following a game with its secrets.

command-watch = 申请观战（能看到内幕）
command-name-watch = 观战, 旁观, 围观
watch-button = 👀 观战
watch-asked = 我去问导演了。观战能看到内幕，所以一旦获准，本场就不能再下场，结束前也不能在群里发言。想撤回申请，请发 /watch off。
watch-withdrawn = 已撤回观战申请。
watch-declined = 导演没有同意你观战。
watch-ended = 导演结束了你的观战。你已经知道内幕，游戏结束前请继续保持沉默。
watch-welcome = 👀 你可以观战了。每次结算我都会把过程发给你，发 /watch 可以再打开这一页。看到的内容请不要告诉任何人。
watch-title = 👀 观战 · { $phase }
watch-moves = 🔮 目前的行动
watch-chats = 💬 队聊
watch-no-chats = 还没有队伍说过话。
watch-stop = 停止观战
watch-stopped = 我不会再给你发消息了。你已经知道内幕，所以游戏结束前仍然不能下场或在群里发言。想继续观战，请发 /watch。
watch-hushed = 你看过本场的内幕，游戏结束前不能在群里发言。

## For the director

watch-request = 👀 { $name } 想观战（会看到内幕）。
watch-admit = ✅ 同意观战
watch-decline = 🚫 不同意
watch-desk = 👀 观众
    .about = ✅ 是同意观战；🚫 是拒绝，或不再给对方看。
watch-names-asking = 👀 申请观战：{ $names }
watch-names-watching = 正在观战：{ $names }
watch-cannot-silence = ⚠️ 本场关了禁言，或我没有权限，拦不住对方在群里说话，只能靠自觉。
action-admit = 让 { $name } 观战
    .about = 对方会看到全部身份、行动和队聊，本场再也不能下场，结束前也不能在群里发言。玩家不会收到通知。

## Refusals

refusal-watch-which-game = 想观战，请点那场游戏状态帖上的“观战”，或在群里发 /watch。
refusal-watch-needs-director = 本场只有房主，房主自己看不到内幕，也不能让别人看。
refusal-watch-has-part = 本场的玩家和房主不能观战，出局了也不行。
refusal-watch-has-desk = 你是本场导演，发 /desk 就能看到全部内幕。
refusal-watch-too-many-ask = 等导演答复的人太多了，请稍后再试。
refusal-watch-full = 一场最多 { $most } 位观众。
refusal-not-watching = 你没有在观看这场游戏。
