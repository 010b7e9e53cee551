# Rulings step by step, and `bansha judge`. A script's own keys stay in English in every language.

## The steps of a ruling, also in the director's preview

judge-step-clause = { $step } [{ $clause }]
judge-step-result = { "  " }└ { $step }
judge-step-public = To all: { $message }
judge-step-private = To { $seats }: { $message }
judge-step-standing = { $seat } leaves a standing order: { $order }.
judge-step-last-words = { $seat } gets last words.
judge-step-won =
    { $winner_id ->
        [draw] The game ends in a draw.
       *[other] The game is over. Winner: the { $winner }.
    }

## The report

judge-heading = == { $title } ({ $ruleset }) ==
judge-seat = { $seat } ({ $role })
judge-seats = Seats: { $seats }
judge-options = House rules: { $options }
judge-night = Night { $number }
judge-day = Day { $number }
judge-refused = Refused: "{ $line }". { $reason }
judge-no-skill = { $seat } does not have { $move } at this point.
judge-out = Out: { $seats }.
judge-nobody-out = Out: nobody.
judge-goes-on = No winner yet. Still in: { $seats }.
judge-mismatch = The expect for { $key } does not hold: expected { $expected }, but got { $happened }.
judge-summary = Scripts in order: { $sound }. With a failed expect: { $failed }. Errors: { $errors }.

## The command

judge-unknown-language = There is no language "{ $typed }". Choose from: { $known }.
judge-no-chinese = This output cannot encode Chinese, so it is in English. Set PYTHONIOENCODING=utf-8 to change that.
judge-broken-plugin = The plugin "{ $plugin }" was left out: { $cause }

## Errors in a file

judge-error-no-file = There is no such file.
judge-error-unreadable = The file cannot be read: { $problem }.
judge-error-file-too-big = The file is over the limit of { $most } MB. Split it into several.
judge-error-encoding = The file is in an encoding that is not read, or it is not text. Save it as UTF-8.
judge-error-no-script = The file holds no script.
judge-error-script-too-big = This script is over the limit of { $most } characters. Scripts are separated by --- lines.
judge-error-too-deep = Lists and mappings are nested past the limit of { $most } levels.
judge-error-too-many-aliases = This document is over the limit of { $most } YAML aliases.
judge-error-aliases-too-big = With its YAML aliases written out, this document is over the limit of { $most } characters.
judge-error-unknown-alias = The YAML alias { $typed } refers to nothing complete before it. If it is text, put it in quotes.
judge-error-control = There is a control character ({ $code }) on this line. Delete it.

## Errors in the YAML

judge-error-yaml = This is not valid YAML ({ $problem }). Check the indentation, commas and colons here and on the line before.
judge-error-yaml-unfinished = This is not valid YAML ({ $problem }): what begins here is unfinished on line { $last }. Look for a missing colon, comma, bracket or quote.
judge-error-tab = There is a tab where YAML needs spaces.
judge-error-wide-space = There is a full-width space where YAML needs an ordinary one.
judge-error-hard-space = There is a no-break space where YAML needs an ordinary one.
judge-error-wide-mark = YAML does not read the full-width punctuation "{ $mark }". Type the ASCII mark ( { $meant } ) instead, with a space after each comma and colon.
judge-error-not-text = "{ $key }" takes plain text here, not a list or a mapping.
judge-error-not-a-list = "{ $key }" takes a list, as in [one, two].
judge-error-not-a-mapping = "{ $key }" takes a mapping, as in { "{" }name: value, name: value{ "}" }.
judge-error-item-not-text = Each item of "{ $key }" must be one line of text. Put a line that holds a colon or brackets in quotes.
judge-error-unknown-key = Unknown key "{ $typed }". The keys here are: { $known }.
judge-error-repeated-key = The key "{ $typed }" is repeated.
judge-error-missing-key = The script has no "{ $key }".

## Errors in a script

judge-suggestion = { $message } Did you mean "{ $name }"?
judge-error-not-a-script = This is not a script, which is a mapping with ruleset, seats and phases.
judge-error-unknown-ruleset = Unknown rule set "{ $typed }". The rule sets are: { $known }.
judge-error-unknown-role = Unknown role "{ $typed }" in this rule set.
judge-error-unknown-move = Unknown move "{ $typed }" in this rule set.
judge-error-unknown-seat = Unknown seat "{ $typed }".
judge-error-unknown-option = Unknown option "{ $typed }". The options are: { $known }.
judge-error-unknown-word = Unknown word "{ $typed }". It must be one of: { $known }.
judge-error-option-value = The option { $option } cannot be "{ $typed }". It takes: { $known }.
judge-error-seed = The seed must be a whole number of up to 40 digits, not "{ $typed }".
judge-error-seat-name = A seat cannot be called "{ $typed }": a name has no white space, and is not "all" or "director".
judge-error-repeated-seat = The seat name "{ $typed }" is repeated.
judge-error-no-role = The seat "{ $typed }" has no role. Write NAME: ROLE, with a space after the colon.
judge-error-table = The rule set forbids this table. { $reason }
judge-error-not-a-phase = A phase is due here, written as "- { $due }: [LINE, LINE]", with any expect under it and no dash before that.
judge-error-two-phases = The phase "{ $typed }" needs a dash of its own.
judge-error-phase-order = The phase "{ $typed }" is out of order: "{ $due }" is due here.
judge-error-after-the-end = The phase "{ $typed }" comes after the game has ended.
judge-error-not-a-line = "{ $typed }" is not a line: write SEAT MOVE ARGUMENTS, with spaces between. Put a line that holds a comma in quotes.
judge-error-not-a-notice = "{ $typed }" is not a notice: write a seat or "all", the kind, then its details.
judge-error-unknown-notice = This rule set never tells a notice of the kind "{ $typed }".
judge-error-argument-count = Wrong number of arguments in "{ $typed }". The form is: { $form }.
judge-error-director-only = Only the director gives cards: { $form }.
judge-error-unknown-directive = The director has no line "{ $typed }". The director's lines are: { $known }.
judge-error-unknown-mark = Unknown status "{ $typed }". The director can set: { $known }.
judge-error-not-a-count = "{ $typed }" is not a number of uses.
judge-error-needs-timed = "{ $typed }" belongs in a night of a script that has "timed: true".
judge-error-rules-failed = The rule set's own code failed here: { $problem }

## The verbs of the director's lines, as they may be typed

directive-take-card = take-card
directive-lurking = lurking
directive-give-red = give-red
directive-waive-red = waive-red
directive-clear-ballot = clear-ballot
directive-spare = spare
directive-put-out = put-out
directive-put-out-quietly = put-out-quietly
directive-bring-back = bring-back
directive-set-role = set-role
directive-set-camp = set-camp
directive-set-uses = set-uses
directive-set-mark = set-mark
directive-clear-mark = clear-mark
directive-pause = pause
directive-resume = resume
directive-abort = abort
directive-declare = declare
directive-open = open
