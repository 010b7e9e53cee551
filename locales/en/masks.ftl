## Playing under a mask

write-say = 🎭 Speak
    .prompt = What would you like to say in the group, under your alias? Begin with #12 to answer post 12.
button-at-table = 🎭 Keep speaking
button-leave-table = Stop speaking
table-joined = 🎭 From now on, every plain message that you send me is posted in the group under your alias. Commands work as before.
table-left = I've stopped posting for you, and will ask where each message should go.
speech-title = #{ $number } · { $seat }
speech-answers = ↪ #{ $number } “{ $words }”
speech-sent = 🎭 Posted as #{ $number }.
card-masked = 🎭 You play under this alias. Speak with /say and vote here in private; never post in the group as yourself. Photos and stickers can go too; a voice may be recognised.
panel-masked-day = 🎭 Speak and vote from here. The group sees only your alias.
hushed-masked = Careful: this game is masked, so don't post in the group as yourself. Use /say here.
refusal-not-masked = This game isn't masked, so just talk in the group.
refusal-quiet-night = Nights are quiet in this game. Save it for the day.
refusal-no-such-post = There's no post #{ $number }.
hushed-standing-by = This game is masked. While it runs, substitutes and former players keep quiet in the group too, so that nobody can tell who has a seat.

## Posts under a mask

speech-goes-on = { $title } (continued)
speech-by-proxy = {" "}(by the director)
refusal-large-posts-too-fast = That wasn't sent: the group has room for { $most } photos, stickers, voices or long posts of yours a minute. Try again in a moment.

## Commands

command-say = Speak under my mask
command-name-say = say
