# Awards after the game.

desk-awards = 🏅 Awards
type-award = What is the award called?
awards-title = 🏅 Awards
awards-about = They are announced when the game is closed for good. A yellow card leaves a player only honorary awards, and a red none.
award-hint = Tap a name to give it, and again to take it back. Several can share it.
award-barred = Ruled out by their cards: { $seats }
award-given = { $name }: { $seats }
award-honorary = { " " }(honorary)
award-voting = { $award } (votes so far: { $count })
award-vote = 🏅 Who deserves “{ $name }”? Players, tap a name. The result comes when the game is closed.
button-new-award = ➕ Award
button-new-honorary = ➕ Honorary award
button-award-vote = 🗳 Put it to a vote
awards-cards-hint = To take back a wrong card, tap its holder.
button-rename-award = ✏️ Rename
button-delete-award = 🗑 Delete
button-end-vote = End the vote
action-unaward = Delete the award “{ $name }”
action-endvote = End the vote on “{ $name }”, and keep its result
refusal-awards-after-the-game = Awards come after the game.
refusal-too-many-awards = A game can have up to { $most } awards.
refusal-cards-bar-award = The cards of { $seat } rule out this award.
refusal-award-in-vote = The players are voting on this award. End the vote first.
refusal-award-given = You have given this award already. Take it back before you put it to a vote.
