# Declaring a result, the reveal, and closing a game for good.

desk-end = 🏁 End
button-winner = 🏆 { $camp }
button-close-for-good = 🔒 Close for good
desk-end-about = Declare a winner or a draw, or abort. Every role is revealed either way.
desk-finish-about = Awards, diaries and statistics come out, and nothing can be undone any more.
ended-for-director = The game is over. You can give awards or undo the ending until I close it for good, { $at }.
action-finish = Close the game for good
refusal-closed-for-good = This game has been closed for good.
desk-you-declare = 🏁 You decide when these have won: { $camps }
desk-camp-gone = 🏁 Nobody is left alive in: { $camps }. The game goes on until you declare a result.
reveal-winners = 🏆 Winners: { $seats }
reveal-bond = 💞 { $team }: { $seats }
reveal-hand = 🃏 { $seat } began as { $role }, with these cards: { $cards }
reveal-dealt = 🔄 { $seat } began as { $role }.
reveal-converted = 🔄 { $seat } changed sides, having begun with: { $camp }

## The reveal, and what each player is told

reveal-title = 🎭 Who was who
reveal-masked = { $seat }, masked as { $alias }
reveal-alive = { $seat }: { $role }, survived
reveal-out = { $seat }: { $role }, out ({ $when }: { $cause })
end-won = You won, as the { $role }. 🎉
end-lost = You played the { $role }, and didn't win this time.
end-over = You played the { $role }.
end-see-group = See the group for who was who.
