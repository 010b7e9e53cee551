# `/setups`: a host's own set-ups, and the editor.

command-setups = Make, try and share your own games

## The list, and starting one

setups-yours = Your set-ups
setups-none = None yet. A set-up is a game of your own: its roles, its table and its house rules.
setups-how-to-add = Make one with buttons, or send me a YAML file or paste its text.
setups-new = ➕ New set-up
setups-start-from = What should it start from? Open rules let you invent every camp and role. The others bring their own roles, which you can rename and add to.
    .copy = Pick one. You get a copy of your own to change.
setups-from-shipped = 📦 A ready-made set-up
setups-from-own = 📋 One of mine
setups-starter = My game
    .good = Town
    .evil = Mafia
    .team = Gang
    .plain = Townie
    .attacker = Goon

## The front page

setups-base = Rules: { $ruleset }
setups-more-tables = … and { $count } more
setups-ready = ✅ Ready to play. In your group, send: /newgame { $title }
    .name-taken = ✅ Ready to play. But /newgame { $title } opens the bot's own game of that name, so give yours another title.
setups-unfinished = 🚧 Saved, but its table can't be played yet:
setups-table-fault = Table { $number }: { $reason }
setups-unused = Not at any table yet: { $roles }.
setups-needs-director = It needs a director without a seat, to rule by hand.
setups-is-secret = 🔒 Secret: whoever has read it can take no seat. Readers besides you: { $count }.
setups-part-role = 🎭 Roles
setups-part-table = 🪑 Table
setups-part-camp = 🚩 Camps
setups-part-team = 👥 Teams
setups-part-rule = ⚙️ House rules
setups-ask-title = ✏️ Title
setups-ask-about = ✏️ Introduction
setups-ask-settings = Other settings
setups-do-cards = 🃏 Role cards
setups-do-rules = 📖 Rules
setups-do-whatif = 🌙 Try a night
setups-do-trial = 🤖 Test balance
setups-do-file = 📄 File
setups-do-share = 🔗 Share
setups-do-copy = 📋 Copy
setups-delete = 🗑 Delete
setups-keep = Keep it
setups-sure = Delete { $name }? This can't be undone.
    .setup = Delete the whole set-up { $name }? This can't be undone. Games that use it keep their own copy.
setups-deleted = Deleted.

## Roles, teams and camps

setups-roles = Tap a role to see its card and change it.
    .on-base = More of the rule set's own roles are added under Table.
setups-new-role = ➕ New role
setups-adopt-role = ✏️ Rename it, then add to it
setups-rename = ✏️ Rename
setups-describe = ✏️ Describe
setups-new-ability = ➕ Ability
setups-teams = A team knows its members and shares a chat. It can have abilities, such as one kill between them. A role joins a team on its own page.
setups-new-team = ➕ New team
setups-new-camp = ➕ New camp
setups-members = Roles: { $roles }
setups-no-members = No role is in it yet. A role joins on its own page, under Teams.

## The table and the house rules

setups-tables = One table is drawn in secret, among those for the number who joined. Tap a number to change that table.
setups-table-number = table { $number }
setups-table-sound = ✅ This table can be played.
setups-base-role = ➕ A role of the rule set
    .which = Which role should join the table?
setups-do-add-table = Another table
    .done = This is a copy. Change it as you like.
setups-house-rules = Each game starts with these. They can still be changed at sign-up.
setups-other-settings = Other settings: { $settings }

## What is picked with buttons

setups-value = { $name }: { $value }
setups-key-secret = Secret
setups-key-camp = Camp
    .about = Which camp is this role in?
setups-key-teams = Teams
    .about = Tap to join or leave a team. New teams are made on the set-up's front page.
setups-key-immune = Immune
    .about = How many night kills fail on this role, in the whole game?
setups-immune-count = { $count }×
setups-immune-always = always
setups-key-weight = Vote weight
    .about = How many votes does its vote count as?
setups-key-wins = Wins
    .about = When does this role win? It still counts as one of its own camp.
    .survives = by surviving
    .exiled = by being exiled
setups-wins-usual = with its camp
setups-wins-with = with { $camp }
setups-key-shows-camp = Checked camp
    .about = Which camp do checks see?
setups-key-shows-role = Checked role
    .about = Which role do checks see?
setups-shows-truth = the true one
setups-key-hidden = Hide that on the card
setups-key-goal = Wins by
    .outlast = Outlasting
    .parity = Reaching half
    .manual = Director's word
    .bystanders = Nothing
setups-key-ability = Add an ability
setups-key-uses = Uses
    .about = How often can it be used in the whole game?
setups-key-nights = When
    .about = On which nights can it be used? For a move by day, these count days.
    .all = always
    .odd = 1, 3, 5…
    .even = 2, 4, 6…
    .first = first only
    .later = from the second
setups-key-at = Used
    .night = at night
    .day = by day
setups-key-tells = Tells
    .camp = the camp
    .role = the role
setups-key-targets = Players named
setups-key-words = Takes words
setups-key-self = On oneself
setups-key-repeat = Same player twice running
setups-key-unseen = Unseen
setups-key-compulsory = By lot if not sent

## The abilities in a few words

setups-does-swap = moves on two players trade places
setups-does-block = a player's moves fail
setups-does-jail = block and protect together
setups-does-redirect = turn a player's moves onto another
setups-does-protect = night kills fail on a player
setups-does-shield = take a kill in a player's place
setups-does-kill = at night, or openly by day
setups-does-convert = win a player over to your camp
setups-does-link = make two players lovers
setups-does-inspect = learn a camp or a role
setups-does-track = learn whom a player visited
setups-does-watch = learn who visited a player
setups-does-greet = show a player your camp
setups-does-silence = a player may not talk next day
setups-does-autopsy = learn the exiled player's camp
setups-does-manual = anything else; the director rules
setups-does-shoot = take a player with you as you go out
setups-does-confirm = show everyone your camp, once

## What is typed

setups-question-title = Send me its title. For now it is:
setups-question-about = Send me an introduction. Players read it under /rules, even if the set-up is secret.
setups-question-settings = Send me settings as /set takes them, such as: pace=live masked=on. They replace these other settings.
setups-question-name =
    .role = Send me the role's name.
    .team = Send me the team's name.
    .camp = Send me the camp's name.
    .ability = Send me the move's name, as its button should read.
setups-question-text =
    .role = Send me your own words for the role card. Under them, I say what the role does.
    .ability = Send me your own words for this move. After them, I say what it does.
setups-clear = Remove it

## Files and pasted text

setups-added = Added to your set-ups.
    .again = Added. You had one of this title already: it is kept, and /newgame takes the one that you changed last.
    .already = You have this very set-up already.
setups-mistakes = Nothing was added. Please fix this, and send it again:
    .line = • Line { $line }: { $cause }
    .cut = Telegram cuts a long message in two. If it did, send the set-up as a file.
setups-offer = That looks like a set-up, so I haven't passed it on to your game.
    .add = Add it to my set-ups
setups-file = Change it in any text editor, and send it back to me.
    .secret = It is secret, and I can't tell who reads a file. Share it by link, so that its readers are kept off the seats.

## Sharing

setups-share = Anyone with this link can read the latest version of { $title }, and save a copy. Only you can change yours.
    .secret = 🔒 Whoever reads it can take no seat in its games. Readers so far: { $count }. If you have since changed it into another game, you can forget them.
setups-do-unshare = Turn the link off
    .done = The link no longer works.
setups-do-forget = Forget its readers
    .done = The link no longer works, and its readers may sit in new games.
setups-shared =
    .secret = 🔒 { $title } is a secret set-up. If you read it, you can take no seat in a game of it.
    .read = Read it, and take no seat
    .save = 📋 Save a copy

## Computers play it

setups-trial-size = With how many players?
setups-trial-begun = The computers are playing. One moment…
setups-trial = Computers played { $games } games of { $seats } players.
    .how-to-read = In brackets is the range in which the true share very likely lies (95%). People play better than computers, so take this as a rough guide.
    .lopsided = ⚠️ One side nearly always wins: { $side }.
    .drawn = ⚠️ It nearly always ends in a draw.
    .idle = ⚠️ Never had a chance to act: { $roles }.
    .endless = ⚠️ Games that never came to an end: { $count }.
    .manual = These games had no director, so whatever is ruled by hand had no effect.
setups-trial-share = • { $side }: { $share } ({ $low }–{ $high })

## Refusals

refusal-setup-gone = That set-up is no longer there. /setups shows yours.
refusal-setup-unfinished = That set-up isn't finished. /setups, in private, says what it still lacks.
refusal-setup-needs-table = Finish its table first. { $literal }
refusal-setup-base-gone = Its rule set, “{ $typed }”, is no longer installed in this bot.
refusal-setup-changed = Something has been deleted since that page was shown. Open the set-up again from /setups.
refusal-setup-mistake = Nothing was changed. { $literal }
refusal-setup-too-big = A set-up may have { $most } characters at most. Nothing was changed.
refusal-setup-full = There are { $most } already, which is the limit.
refusal-setup-too-long = That's { $count } characters, and the limit is { $most }. Send me a shorter one.
refusal-setup-no-words = There are no words in that. Send it again.
refusal-setup-name-in-use = There is a “{ $typed }” already. Send me another name.
refusal-setup-settings-form = Write each as NAME=VALUE, such as: pace=live masked=on.
refusal-setup-text-only = I can take only words here, or a set-up's YAML file.
refusal-setup-unasked = I wasn't waiting for words. First press the button for what you want to write, or send a whole set-up.
refusal-setup-was-cut = Telegram cut your message in two, and I could read only the first part. Send the set-up as a .txt or .yaml file. If the first part was added, it is incomplete: delete it.
refusal-setup-not-yaml = “{ $typed }” isn't a YAML file. Send a .yaml or .txt file, or paste its text.
refusal-setup-file-too-big = A set-up's file may have { $most } kB at most.
refusal-setup-download = I couldn't fetch that file from Telegram. Please send it again.
refusal-too-many-setups = You have { $most } set-ups, which is the limit. Save one as a file and delete it first.
refusal-camp-in-use = These roles still need that camp: { $literal }. Change them first.
refusal-last-camp = A set-up needs at least one camp.
refusal-setup-link-gone = This link no longer works. Ask its sender for a new one.
refusal-setup-link-worn = { $most } people have read this set-up, which is the limit. Ask its owner to share a copy.
refusal-setup-seated = You have a seat in a game of this secret set-up. You can read it when that game is over.
