# Putting slips right at the desk, and seats that have changed hands.

still-hosting = You stay the host, without a seat and still without secrets: a new host would show which mask was yours. The game runs by itself, and a group admin can /takeover.
chronicle-predecessor = 🪑 { $name } until { $at }
awards-cards-hint = To take back a wrong card, tap its holder.
button-rename-award = ✏️ Rename
button-delete-award = 🗑 Delete
button-end-vote = End the vote
deed-unaward = Delete the award “{ $name }”
deed-endvote = End the vote on “{ $name }”, and keep its result
undo-clears-awards = The awards that you have given, and the votes on them, are cleared.
refusal-award-in-vote = The players are voting on this award. End the vote first.
refusal-award-given = You have given this award already. Take it back before you put it to a vote.
refusal-answered-already = Another director, { $typed }, has answered this already, so I've sent nothing. The answer was:{ $text }
