# /claim: a role and results, true or not.

event-claim = 🙋 { $seat } claims { $role }
event-claim-in-own-words = 🙋 { $seat } claims “{ $typed }”
event-claim-result = ↳ { $seat }: { $result }
event-claim-kept = 🙋 Saved. Your claim will be read with your last words.

word-claimed-good = good
verdict-claimed-good = good, clear, clean, cleared, innocent, inno, town, green, human, not wolf, not a wolf, not mafia, not guilty
word-claimed-bad = bad
verdict-claimed-bad = bad, wolf, a wolf, evil, guilty, scum, red
word-claimed-saved = saved
verdict-claimed-saved = saved, save, healed, rescued

refusal-no-claims-at-night = Claims are made by day. If you have last words, send me /claim in private.
refusal-claim-silenced = You are silenced today, so you can't claim.
refusal-claim-made-already = You have claimed that already. /claims lists it.
refusal-too-many-claims = That's { $most } claims today, which is the limit. Go on tomorrow.
refusal-claim-result = I can't read “{ $typed }” as a result, so nothing was claimed. Write good, bad or saved after each seat: 3 bad 5 good
