# A set-up's file: its keys and values as they may be written, and the mistakes in it.

## Keys

setup-key-title = title
setup-key-base = base
setup-key-about = about
setup-key-secret = secret
setup-key-settings = settings
setup-key-camps = camps
setup-key-labels = labels
setup-key-teams = teams
setup-key-roles = roles
setup-key-table = table
setup-key-like = like
setup-key-camp = camp
setup-key-label = label
setup-key-text = text
setup-key-abilities = abilities
setup-key-immune = immune
setup-key-shows = shows
setup-key-hidden = hidden
setup-key-weight = weight
setup-key-wins = wins
setup-key-role = role
setup-key-do = do
setup-key-name = name
setup-key-at = at
setup-key-tells = tells
setup-key-targets = targets
setup-key-words = words
setup-key-uses = uses
setup-key-nights = nights
setup-key-self = self
setup-key-repeat = repeat
setup-key-unseen = unseen
setup-key-compulsory = compulsory

## Values

setup-word-outlast = outlast
setup-word-parity = parity
setup-word-manual = manual
setup-word-bystanders = bystanders
setup-word-survives = survives
setup-word-exiled = exiled
setup-word-all = all
setup-word-odd = odd
setup-word-even = even
setup-word-first = first
setup-word-later = later
setup-word-night = night
setup-word-day = day
setup-word-camp = camp
setup-word-role = role

## Abilities. These are also the names of their moves, unless the host gives others.

ability-swap = Swap
ability-block = Block
    .aliases = roleblock
ability-jail = Jail
ability-redirect = Redirect
ability-protect = Protect
ability-shield = Shield
ability-kill = Kill
ability-convert = Convert
    .aliases = recruit
ability-link = Link
ability-inspect = Inspect
    .aliases = investigate
ability-track = Track
ability-watch = Watch
ability-greet = Greet
ability-silence = Silence
ability-autopsy = Autopsy
ability-manual = Special move
ability-shoot = Shoot
ability-confirm = Confirm

## Mistakes

judge-error-not-a-setup = This is not a set-up, which is a mapping with a title, roles and a table.
judge-error-setup-too-big = A set-up may have { $most } characters at most.
judge-error-setup-second-document = A second document begins here. Send one set-up at a time.
judge-error-setup-missing-key = "{ $key }" is needed here.
judge-error-setup-no-camps = A set-up needs "camps" of its own, or a "base" that has them, such as classic.
judge-error-setup-too-many = "{ $key }" may have { $most } entries at most.
judge-error-setup-too-long = "{ $key }" is over the limit of { $most } characters.
judge-error-setup-comment-or-words = "{ $typed }" would be dropped as a comment. To keep it, put the whole text in quotes. If it is a comment, put a space after the #.
judge-error-setup-not-a-number = "{ $key }" takes a whole number from { $least } to { $most }, not "{ $typed }".
judge-error-setup-bad-name = "{ $typed }" cannot be a name. A name is one word, and not just a number; put spaces and punctuation in a label.
judge-error-setup-reserved-name = "{ $typed }" already means something in every game. Choose another name; a label may still say this.
judge-error-setup-name-taken = The rules already have a "{ $typed }", which can be used as it is. Give your own another name.
judge-error-setup-unknown-language = "{ $typed }" is not a language here: use zh-Hans, zh-Hant or en. If it is part of the text, put the text in quotes.
judge-error-setup-unknown-role = Unknown role "{ $typed }". The roles are: { $known }.
judge-error-setup-unknown-team = Unknown team "{ $typed }". The teams are: { $known }.
judge-error-setup-unknown-camp = Unknown camp "{ $typed }". It must be one of: { $known }.
judge-error-setup-camps-need-open = The base "{ $typed }" has its own camps. Delete "camps", or use the base "open".
judge-error-setup-needs-camp = The role "{ $typed }" needs a "camp", or a role of the base that it is "like".
judge-error-setup-like-and-camp = The role "{ $typed }" has the camp of the role that it is like. Delete "camp".
judge-error-setup-nothing-to-be-like = The base "open" has no roles to be like. Name another "base", or give this role a "camp".
judge-error-setup-shows-nothing = "shows" needs a "camp", a "role" or both.
judge-error-setup-not-for-teams = A team cannot have "{ $typed }". Give it to a role.
judge-error-setup-not-its-key = The ability "{ $typed }" does not take "{ $key }". It takes: { $known }.
judge-error-setup-cannot-be-drawn = Only a night move without words can be drawn by lot. Delete "compulsory".
judge-error-setup-move-twice = One player would have two moves called "{ $typed }". Give one of them another "name".
judge-error-setup-setting = This setting cannot be used. { $reason }

## A script's set-up

judge-error-ruleset-and-setup = A script has "ruleset" or "setup", not both. A set-up names its rule set as "base".
judge-error-unknown-setup = "{ $typed }" is neither a set-up that comes with the bot nor a file beside this script.
