# The director's rulings that take effect with a night's results.

event-told = 🎬 The director tells you:{ $text }
event-announced = 📣 From the director:{ $text }
event-labelled = 🏷 The director puts a label on { $seat }:{ $text }
event-ruling-lapsed = The change to { $seat } is left out: after this night the rules no longer allow it.

refusal-ruling-needs-night = That ruling goes out with a night's results, so make it at night, before dawn.
refusal-ruling-needs-words = Write what you want to say.
refusal-too-many-rulings = A night takes { $most } rulings at most.

## Their lines in a script

directive-strike = strike
directive-tell = tell
directive-announce = announce
directive-label = label
directive-clear-label = clear-label
directive-night-spare = night-spare
directive-night-camp = night-camp
directive-night-role = night-role
directive-drop-ruling = drop-ruling
directive-drop-announcement = drop-announcement

## As the director reads them

ruling-tell = Tell { $seat }: “{ $text }”
    .kind = message
ruling-strike = { $seat } goes out
    .kind = out
ruling-spare = { $seat } is kept safe
    .kind = protection
ruling-camp = { $seat } joins: { $text }
    .kind = new camp
ruling-role = { $seat } becomes: { $text }
    .kind = new role
ruling-label = Label { $seat }: “{ $text }”
    .kind = label
ruling-announce = Announce: “{ $text }”
    .kind = announcement
ruling-no-label = Take the label off { $seat }
action-addruling = With the night's results: { $ruling }
action-dropruling = Take back tonight's { $kind }: { $seat }
overrides-rulings = The rulings on each night's moves are in the chronicle.
