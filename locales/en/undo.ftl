# Taking back an override, or going back to an earlier phase.

action-undo-override = Undo “{ $what }”
action-undo-window = Go back to the start of { $what }
desk-undo-about = Take back your last change, or go back to the start of a day, a vote or a part of the night. I'll first show you what people have already seen.
undo-seen-group = The group has already seen
undo-seen-private = Players have already been told
undo-seen-reveal = Every role, in the final reveal
undo-seen-nothing = Nobody has seen anything of it.
undo-overrides-too = These changes of yours are undone too, except moves that you keep
undo-more = (and { $count } earlier)
undo-takes-windows = ⚠️ That change was made in { $phase }, which is over, so all that has happened since goes too.
undo-afterwards = Afterwards: { $phase }. { $clock }
undo-afterwards-keeping = If you keep the moves: { $clock }
button-undo-afresh = Go back, and clear the moves
button-undo-keeping = Go back, and keep the moves
undone-window = ↩️ The director has taken the game back to { $phase }. Please disregard what I announced since, and check your votes and moves.
undone-ruling = ↩️ The director has taken back their last ruling. Please disregard what I announced of it.
undone-for-you = ↩️ The director has undone something. This is how your seat stands now.
day-taken-back = ↩️ { $phase } was taken back, and its votes no longer count.
undo-clears-awards = The awards that you have given, and the votes on them, are cleared.
undo-news = Moves that are kept now turn out like this:
refusal-group-has-moved-on = The group has opened another game since, so this one can't go on until that is over.
refusal-would-end-again = With those moves kept, the game would end again at once. Go back and clear them instead.
undo-drops-closers = What { $seats } sent would now end the vote on the spot, so it is not kept. They can send it again.
