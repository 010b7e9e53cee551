## The places to write to

write-team = 👥 队聊
    .prompt = 想对队友说什么？直接回复队友的消息也可以。
write-will = 📜 遗言
    .prompt = 想留什么遗言？公布之前都可以改。
write-diary = 🌳 树洞
    .prompt = 树洞是你的日记。现在只有你和导演能看，游戏结束后向大家开放。
write-ask = ❓ 问导演
    .prompt = 想问什么？导演可能会公开问答，但不会说是谁问的。
write-dead = 👻 亡者群
    .prompt = 想对其他出局玩家说什么？存活的玩家看不到。
prompt-send = 直接发给我就好。
where-to = 这段话要发到哪里？{ $text }
button-waive = 放弃遗言
button-reply = 回复
team-message = 👥 { $team } · { $seat }：{ $text }
team-sent = 👥 已转到{ $team }。
dead-message = 👻 { $seat }：{ $text }
dead-sent = 👻 已转到亡者群。
diary-kept = 🌳 收进树洞了。现在只有你和导演能看，游戏结束后向大家开放。
question-sent = 🙋 问题已转给导演。问答可能会公开，但不会说是你问的。
refusal-no-team = 你没有队聊可用。
refusal-not-out-yet = 亡者群只对出局玩家开放。
refusal-nobody-to-ask = 这场只有房主，没有导演可问。看看 /rules 吧。
refusal-talking-too-fast = 这条没发出去：每位玩家每分钟最多转发 { $most } 条。请稍后再试。
refusal-nothing-written = 这条消息里没有文字。
refusal-text-only = 没有发出去：那里只收文字。
refusal-nowhere-to-write = 你没有进行中的游戏，这段话没地方可发。发 /help 看看我能做什么。
refusal-diary-full = 你的树洞满了，最多装 { $most } 字。
refusal-inbox-full = 导演还有太多问题没回，请晚点再问。

## Where a plain message goes

write-team-named = 👥 { $team }
chat-holds = 接下来的消息都会发到“{ $place }”，直到你另选去处。
chat-left = 之后每条消息，我都会先问你发到哪里。
button-stop-writing = 不再发到这里
button-write-more = 接着写
button-as-move = { $move } → { $seat }
button-as-ballot = 🗳 投票 → { $seat }
doubt-reply = 我看不出这条回复是给谁的，所以还没有发出去。
doubt-closed = 这段话原本的去处现在不对你开放，所以还没有发出去。
doubt-table = 这段话未必是想公开说的，所以还没有发到群里。
refusal-director-where-to = 我看不出这段话要发到哪里，所以没有发出去。要回答玩家的提问，请直接回复那条提问；其他内容请从 /desk 里选。
refusal-out-chat-opens-later = 等天亮、大家都知道你出局之后，亡者群才会对你开放。

## Last words

waive-confirm = 要删掉已经写好的遗言，不留遗言吗？{ $text }
will-unread = 📜 你没有遗言机会，之前写好的遗言不会公布。
refusal-no-slot-left = 没有保存：本场的遗言名额已经用完，写了也不会公布。

## Bans

refusal-barred = 没有发出去：你现在不能在群里说话，我也就不能替你说。请找群管理员。
refusal-asker-barred = 没有发出去：提问的人现在不能在群里说话，所以不能公开这个问题。请私下回答，或者用 /announce。

## Several chats

team-with = { $team }：{ $seats }
which-chat = 要发到哪个队聊？
doubt-teams = 你有不止一个队聊，所以还没有发出去。

## Photos, stickers and voice

refusal-kind-not-passed-on = 没有发出去。我只转发文字、图片、贴纸和语音：文件、视频、名片和位置可能带着你的名字。
album-in-part = 这组图片有一部分没有发出去。
media-lost = { $what }没能转发。
voice-warning =
    ⚠️ 还没有发出去：别人可能从声音听出马甲后面是你。发出这条后，本场不再提醒。
    发到：{ $place }
button-send-voice = 仍然发送
refusal-barred-from-media = 没有发出去：群里不允许你发这类消息，我也就不能替你发。

## Commands

command-team = 和队友说话
command-will = 写遗言
command-diary = 写树洞
command-ask = 向导演提问
command-dead = 出局后在亡者群说话
command-name-team = 队聊, 队友
command-name-will = 遗言
command-name-diary = 树洞
command-name-ask = 提问, 问导演

## What a message holds besides words

media-photo = [图片]
media-sticker = [贴纸]
media-voice = [语音]
media-animation = [动图]
media-video = [视频]
media-video_note = [视频消息]
media-audio = [音频]
media-document = [文件]
media-other = [附件]
