# /claim: a role and results, true or not.

event-claim =
    { $again ->
        [1] 🙋 { $seat }, as { $role }, adds
       *[0] 🙋 { $seat } claims { $role }
    }
event-claim-in-own-words =
    { $again ->
        [1] 🙋 { $seat }, as “{ $typed }”, adds
       *[0] 🙋 { $seat } claims “{ $typed }”
    }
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
refusal-too-many-claims = That's { $most } claims today, which is the limit. You can claim again tomorrow.
refusal-claim-result = I can't read “{ $typed }” as a result, so nothing was claimed. Write good, bad or saved after each seat: 3 bad 5 good
refusal-claim-which-role = Begin with the role that you claim: /claim ROLE 3 bad 5 good
refusal-claim-role-unknown = There's no role “{ $typed }” in these rules, so nothing was claimed. Send /claim alone to pick one by buttons.
refusal-claim-role-like = There's no role “{ $typed }”, so nothing was claimed. Did you mean { $role }?
refusal-claim-unpaired = I can't tell which result goes with which seat, so nothing was claimed. Write them in pairs: 3 bad 5 good

# Words that may stand in a typed claim, and say nothing.
claim-filler = i, i am, i'm, i’m, im, am, is, was, are, a, an, the, and, as, seat, check, checked, last night

command-claim = Claim a role and results
command-claims = See who has claimed what
command-name-claim = claim
command-name-claims = claims
claim-usage = Write your role and any results, such as /claim ROLE 3 bad 5 good, or use the buttons in private.
claim-pick = Pick a role to claim. It need not be yours.
claim-pick-secret = Pick a role to claim, or type any that you like: /claim ROLE 3 bad
claim-draft = Your claim: { $role }
claim-which-seat = Whom is the result about?
claim-which-result = What do you say of { $seat }?
claim-not-sent = Nobody has seen this yet.
claim-posted = 🙋 Your claim is posted in the group.
button-claim = 🙋 Claims
button-claim-result = ＋ Add a result
button-claim-anew = Start again
button-claim-send = Claim it

## The page

claims-title = 🙋 Claims
claims-none = Nobody has claimed yet.
claims-may-lie = Anyone may lie. I vouch for none of this.
claims-seat = { $seat } · { $role }
claims-out = 💀 Out
claims-revealed = Real role: { $role }
claims-first = { $day } · claimed { $role }
claims-changed = { $day } · changed to { $role }
claims-result = { $day } · { $result }
claims-finding = { $seat }: { $result }
claims-own-words = “{ $typed }”
