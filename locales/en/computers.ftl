# What computer players say. `.b`, `.c` and so on are other wordings of a message, up to `.h`.
# $seat and $other are seats' numbers.

talk-line = { $speaker }: { $words }
talk-switch = I'm changing my vote. { $words }
    .b = On second thoughts: { $words }
    .c = Forget what I said. { $words }
talk-with-aside = { $words } { $aside }

## Reasons for a ballot

talk-proved = We've all seen what { $seat } is. That's my vote.
    .b = Nothing to discuss: { $seat } has been shown up.
talk-my-result = I have a result on { $seat }, and it's bad. Vote with me.
    .b = { $seat } came back bad. Nobody else needs to go today.
    .c = Don't split the vote. My result says { $seat }.
    .d = I wouldn't have come out for nothing. It's { $seat }.
talk-my-rival = I'm the real { $role }, so { $seat } is lying. Vote { $seat }.
    .b = { $seat } says { $role }? That's my card.
    .c = From where I sit it's simple: I'm the { $role }, and { $seat } isn't.
    .d = Nice try, { $seat }. I'm the { $role } here.
talk-accused-me = { $seat } called me bad, so I know that { $role } is fake.
    .b = I know my own card, so { $seat } is no { $role }.
    .c = My vote is on { $seat }, who made up a result on me.
talk-wrong-result = { $seat } claims { $role }, but the result on { $other } was wrong.
    .b = We've seen what { $other } was, and it isn't what { $seat } told us.
    .c = Some { $role }: { $seat } got { $other } wrong. That's my vote.
talk-role-is-gone = { $seat } can't be the { $role }. That card is accounted for.
    .b = There's no { $role } left for { $seat } to be.
talk-rival-fell = { $other } claimed { $role } and fell in the night, and { $seat } is still here. Odd, that.
    .b = They got rid of { $other } at night, so I think { $seat } is the fake { $role }.
    .c = Two said { $role }, and the night took { $other }. That leaves { $seat }.
talk-two-claims = { $seat } and { $other } both claim { $role }. I believe { $other }.
    .b = One { $role } too many. Of { $seat } and { $other }, I'd lose { $seat }.
    .c = { $other } sounds more like the { $role } to me, so I'm voting { $seat }.
    .d = It's { $seat } or { $other }, and I think the liar is { $seat }.
talk-rival-cleared-me = { $other } got me right, so that's the side I'm on. Voting { $seat }.
    .b = { $other } called me good, which is true, so I'll take that { $role } over { $seat }.
talk-rival-exiled = I think we sent the real { $role } out with { $other }. That makes { $seat } the fake.
    .b = { $other } is gone, and I still don't believe { $seat } is the { $role }.
    .c = We picked { $other } last time. I'm afraid it was { $seat } all along.
talk-their-last-result = { $other } left us a bad result on { $seat }. Let's not waste it.
    .b = { $other } named { $seat } before going, and I believe it.
    .c = We still owe { $other } a vote on { $seat }.
talk-changed-story = { $seat } had another story before, and now it's { $role }?
    .b = { $seat } keeps changing roles. I don't like it.
talk-doubt-claim = I don't buy { $seat } as the { $role }.
    .b = Anyone can say { $role }. { $seat } hasn't convinced me.
talk-their-result = { $other } says { $seat } is bad, and I believe it.
    .b = A result beats a hunch. { $seat }.
    .c = There's a result on { $seat }. If it's false, we'll be asking { $other } why.
    .d = { $other } is my { $role }, so { $seat } goes.
talk-voted-for-me = { $seat } voted for me, and I know I'm good. Right back at you.
    .b = I haven't forgotten { $seat }'s vote on me.
    .c = { $seat } wanted me out, and I'd like to know why.
talk-voted-for-good = { $seat } voted against { $other }, who looks good now.
    .b = Look at the old votes: { $seat } was on { $other }.
    .c = Why did { $seat } want { $other } out? That's my vote.
    .d = { $seat } pushed { $other }, and that has aged badly.
talk-cleared-by-a-liar = { $other } vouched for { $seat }, and I don't trust { $other } an inch.
    .b = A good word from { $other } does { $seat } no favours.
talk-bandwagon = Splitting the vote helps nobody. { $seat } it is.
    .b = I'll go along with the votes on { $seat }.
    .c = { $seat } hasn't convinced me, and the votes are there.
    .d = I have nobody better than { $seat }, so I'm joining in.
talk-elimination = Take away those who look good, and { $seat } is what's left.
    .b = There aren't many places left to hide. I say { $seat }.
    .c = Most of us are accounted for. { $seat } isn't.
talk-hunch = Not much to go on, so I'll try { $seat }.
    .b = Just a feeling, but { $seat }.
    .c = I'd like to hear more from { $seat }. Here's a vote to help.
    .d = Nothing clears { $seat } for me yet.
    .e = I have to pick someone. Sorry, { $seat }.
    .f = I can't place { $seat }, so my vote sits there for now.
talk-agree = I'm with { $other }, so my vote is on { $seat }.
    .b = { $other } has said it for me. Voting { $seat }.
    .c = Like { $other }, I'm voting { $seat }.
    .d = No argument from me. { $seat }.
    .e = { $seat } for me too.
    .f = That adds up. I'm on { $seat }.
    .g = Good point, { $other }. Put me down for { $seat }.
    .h = I'd got to { $seat } as well.

## A trial vote, by temperament

talk-greet-bold = Let's get going. My practice vote is for { $seat }.
    .b = I mean to win this. { $seat }, I have my eye on you.
    .c = Hello, all. { $seat } first, to see who flinches.
    .d = I don't do small talk. { $seat }.
talk-greet-careful = Hello. This vote doesn't count, so don't read much into it, { $seat }.
    .b = I'll mostly listen today. A token vote on { $seat }.
    .c = Too early to say anything. { $seat }, just for the record.
    .d = I'll be taking notes. { $seat } for now.
talk-greet-friendly = Hi, everyone! A vote for { $seat }, just to say hello.
    .b = Good luck, all! Sorry, { $seat }, it's only practice.
    .c = What a nice table. Hello, { $seat }!
    .d = Glad to be here! Have a vote, { $seat }.
talk-greet-dry = A vote that does nothing. My favourite. { $seat }.
    .b = Everyone looks innocent, especially { $seat }.
    .c = Present. { $seat }, for no reason at all.
    .d = I suspect { $seat }, on the strength of nothing.

## Elections

talk-elect = { $seat } can have my vote.
    .b = I'd give the badge to { $seat }.
    .c = { $seat } seems as sound as anyone.
talk-elect-claimant = The badge belongs with the { $role }, and I think that's { $seat }.
    .b = I believe { $seat } is the { $role }. Badge there.
talk-elect-agree = { $seat } for me too.
    .b = I'm with { $other }: { $seat } for the badge.

## Answers

talk-deny-result = That's a lie, { $seat }. I'm good, so you're no { $role }.
    .b = A bad result on me? Then { $seat } is fake, and now I know it.
    .c = { $seat } picked the wrong one to frame. If I go, remember who did it.
    .d = Don't fall for it. { $seat } is no { $role }.
talk-deny-with-role = I've told you I'm the { $role }. Think again, { $seat }.
    .b = Vote me out and you lose your { $role }. Is that what you want, { $seat }?
    .c = { $seat }, your vote is on the { $role }. Move it.
talk-deny-cleared = { $other } has cleared me, { $seat }. Why vote for me?
    .b = Did you miss it, { $seat }? { $other } says I'm good.
talk-deny-ballots = You have the wrong one. Look at who's pushing this, starting with { $seat }.
    .b = I'm good, and this is going far too smoothly. { $seat }, what's your case?
    .c = Voting me out wastes a day. I'd watch { $seat }.
    .d = If I go today, take a hard look at { $seat } tomorrow.
talk-why-me = Why me, { $seat }? I'm on your side.
    .b = That's a wasted vote, { $seat }.
    .c = { $seat }, if you have something on me, let's hear it.

## To a team

talk-propose = I've sent { $move } on { $seat }. Change it if you know better.
    .b = { $move }: { $seat }? No strong reason, so overrule me if you like.
    .c = How about { $seat } tonight? I've put in { $move }.
talk-propose-unknown = We know nothing about { $seat }. I've sent { $move }.
    .b = { $move } on { $seat } should tell us the most. Change it if you like.
talk-propose-claimant = { $seat } claims { $role }, and we can't leave that alone. I've sent { $move }.
    .b = The { $role } first. { $move } on { $seat }, unless you object.
talk-propose-trusted = We'll never get { $seat } voted out, so I've sent { $move }.
    .b = Everyone trusts { $seat }, so that's where I've sent { $move }.
talk-reply-sent = As it stands, { $move } is on { $seat }. Send another seat and yours counts.
    .b = We have { $seat } down for { $move }. If you want someone else, send it and I won't touch it.
talk-reply-next = For our next { $move } I'd pick { $seat }, but you have the last word.
    .b = I'm leaning to { $seat } for { $move }. We can settle it at night.
talk-reply = I'm here, and I won't vote against you.
    .b = We're in this together. Watch how the votes go.

## Last words

talk-parting-suspect = I was on your side. Don't let { $seat } off.
    .b = My last word is { $seat }. Make it count.
    .c = You've lost a good one. Look at { $seat } next.
    .d = If you remember one thing of mine, make it { $seat }.
talk-parting = I was good, and I have nothing to leave you. Watch the votes.
    .b = That's me done. Good luck, all.
    .c = No secrets to pass on. Win it for me.
talk-parting-caught = All right, you got me. Good luck finding the rest.
    .b = No names from me. Sleep well tonight.
    .c = Well played. It won't be enough.

## Asides, by temperament

talk-aside-bold = I'd bet on it.
    .b = Come on, let's do this.
    .c = Blame me if I'm wrong.
    .d = No dithering.
talk-aside-careful = I could be wrong.
    .b = I'm still listening, though.
    .c = I'll move if I hear better.
    .d = Let's not rush it.
talk-aside-friendly = No hard feelings!
    .b = What do the rest of you think?
    .c = Nothing personal!
    .d = Sorry if I've got you wrong.
talk-aside-dry = What could go wrong?
    .b = I've been right before. Once.
    .c = Do prove me wrong.
    .d = There, I've contributed.

## Names

computer-name =
    { $number ->
        [1] Ada
        [2] Basil
        [3] Cleo
        [4] Dex
        [5] Effie
        [6] Finn
        [7] Greta
        [8] Hugo
        [9] Ines
        [10] Jasper
        [11] Kira
        [12] Leo
        [13] Mabel
        [14] Ned
        [15] Opal
        [16] Percy
        [17] Queenie
        [18] Rufus
        [19] Stella
        [20] Theo
        [21] Una
        [22] Vince
        [23] Wanda
        [24] Xavi
        [25] Yara
        [26] Zack
        [27] Arlo
        [28] Bonnie
        [29] Cyrus
        [30] Daisy
       *[other] Bot { $number }
    }
