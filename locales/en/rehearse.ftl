# bansha rehearse: the terminal, the cast and the page.

rehearse-ready = The rehearsal is at { $url } (Ctrl-C ends it; nothing is kept).
rehearse-port-in-use = Port { $port } is in use. Choose another, or leave out --port to get a free one.
rehearse-port-refused = Cannot listen on port { $port }: { $why }.
rehearse-no-such-port = There is no port { $port }. Choose one from 1 to 65535.

rehearse-group = Game Night
rehearse-director = Director
rehearse-player = Player
rehearse-group-full = A rehearsal has room for { $most } people.
rehearse-gone = That is no longer here.
rehearse-not-started = The game did not start. The bot's answer is in the group.

rehearse-page =
    .title = Try bansha
    .about = This is the real bot, in a pretend Telegram on your own computer. Pick a part: computers take the other seats, and the first night falls at once.
    .language = Language
    .ruleset = Rule set
    .play = Play a seat
    .direct = Direct the game
    .look-around = Just look around
    .clears = Starting again clears these chats.
    .quick-start = Quick start
    .hint-play = Night 1. Make your move, then skip to the deadline.
    .hint-direct = Night 1. Look over your desk, then skip to the deadline.
    .you-are = You are
    .add-person = Add a person
    .name = Name
    .minute = +1 min
    .hour = +1 h
    .to-deadline = Skip to deadline
    .group = Group
    .private = Private chat
    .empty-group = Send /newgame to open a game.
    .empty-private = The bot cannot write to you until you press Start.
    .start-chat = Start
    .commands = Commands
    .message = Message
    .send = Send
    .reply = Reply
    .edited = edited
    .muted = You are muted in this group.
    .outside-link = This link leads out of the rehearsal:
    .ok = OK
    .cancel = Cancel
    .failed = That did not work. The terminal may say why.
    .lost = The rehearsal has stopped. Run bansha rehearse again.
