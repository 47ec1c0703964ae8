# Task-independent wordings that the generator composes into dialogues, one a line.
# All of it is model-written.

# User
hello: |
  Hi.
  Hello.
  Hey there.
  Good morning.
  Good afternoon.
  Evening.
  Hiya.
  Yo.
  Hello, is anyone there?
  Hi, hope you're well.
  Morning!
  Hey, quick one.
  Oh, hello.
  Hi, can you hear me?
  Howdy.
  Hello, I hope I've come to the right place.
  Hi, sorry to bother you.
  Dear team,
  Hey, got a minute?
  Alright?
  Hi, me again.
  Hello there, I wonder if you can help.
  Finally, someone's answered.
  Hi, I've never used this before.
  Hey hey.
request: |
  I'd like to {task}.
  I need to {task}.
  Can I {task} here?
  Could you help me {task}?
  I want to {task}.
  Looking to {task}.
  I'm trying to {task}.
  How do I {task}?
  I was hoping to {task}.
  Is it possible to {task}?
  Need to {task}, please.
  I'm calling to {task}.
  We'd like to {task}.
  Help me {task}.
  I've been told this is where I {task}.
  Let's {task}.
  I am writing because I wish to {task}.
  Gotta {task}.
  Any chance I could {task}?
  I keep meaning to {task}, so here I am.
lead: |
  Oh, and
  By the way,
  Also,
  And
  So
  Well,
  Um,
  Just so you know,
  Before I forget,
  One more thing,
  I should mention that
  For what it's worth,
  Plus
  Right, so
  Let me see,
  FYI
  Please note that
  In case it matters,
  Basically
  While I think of it,
  On top of that,
  I forgot to say,
  Thing is,
  Anyway,
  Btw
  In addition,
  Okay so
  If it helps,
  Oh yeah,
  As far as I know,
tail: |
  Thanks.
  Thank you.
  Cheers.
  If that's okay.
  If possible.
  Hope that helps.
  Is that alright?
  Ta.
  Much appreciated.
  Does that make sense?
  Sorry for the hassle.
  Let me know.
  Thanks in advance.
  Can you do that?
  If you don't mind.
  Got that?
  Kind regards.
  No rush.
  That's the plan, anyway.
  Fingers crossed.
  Appreciate it.
  What else do you need?
  Hope that's not a problem.
  Thx.
  You know how it is.
bare: |
  {value}.
  {value}, please.
  {value}, thanks.
  It's {value}.
  That would be {value}.
  That's {value}.
  Um, {value}.
  {value}, I think.
  Probably {value}.
  Let's say {value}.
  Put {value}.
  Put down {value}.
  Oh, {value}.
  It'll be {value}.
  Let me check. {value}.
  Hang on, it's {value}.
  {value}, if that works.
  Should be {value}.
  I'd say {value}.
  Go with {value}.
  {value}!
  Sure, {value}.
  Okay, {value}.
  Right, {value}.
  Er, {value}, I believe.
  You can put {value}.
  {value}, as it happens.
  Well, {value}.
  It is {value}.
  Definitely {value}.
  {value} for that one.
  Good question. {value}.
  One sec... {value}.
  {value}, cheers.
  I've got {value} written down here.
  We settled on {value}.
  Please use {value}.
  Has to be {value}.
  Ah, that's easy, {value}.
  {value}, I reckon.
  Hmm, {value}, I guess.
  Just {value}.
  Sorry, I should have said, {value}.
  Yeah, so it's {value}.
  Kindly enter {value}.
  Looks like {value}.
  {value}, mate.
  Of course, it's {value}.
  I had to look it up, but {value}.
  Mark it as {value}.
named: |
  The {slot} is {value}.
  {slot}: {value}.
  {slot} {value}.
  {slot} is {value}.
  For the {slot}, {value}.
  {value} for the {slot}.
  Put {value} as the {slot}.
  Set the {slot} to {value}.
  The {slot} should be {value}.
  As for the {slot}, it's {value}.
  The {slot} will be {value}.
  My {slot} is {value}.
  Our {slot} is {value}.
  {value} is the {slot}.
  Use {value} for the {slot}.
  Under {slot} you can put {value}.
  I'd like the {slot} to be {value}.
  Regarding the {slot}, {value}, please.
  {slot} - {value}.
  {slot} = {value}.
  If you need the {slot}, it's {value}.
  You'll want the {slot}, which is {value}.
  The {slot}? {value}.
  Let's have {value} as the {slot}.
  Please record the {slot} as {value}.
  The {slot} needs to be {value}.
  I think the {slot} is {value}.
  Go with {value} on the {slot}.
  {slot} would be {value}.
  In terms of the {slot}, {value}.
  Note down {value} for the {slot}.
  The {slot} is going to be {value}.
  I've got the {slot} here, {value}.
  We agreed on {value} for the {slot}.
  Mark the {slot} down as {value}.
  With respect to the {slot}, it is {value}.
  Can the {slot} be {value}, please?
  Stick {value} in for the {slot}.
  I've checked, and the {slot} is {value}.
  When it comes to the {slot}, I'd say {value}.
self_correct: |
  {wrong}, no, {value}.
  {wrong}, sorry, {value}.
  {wrong}, I mean {value}.
  It's {wrong}. No wait, {value}.
  {wrong}... actually {value}.
  {wrong}, or rather {value}.
  Put {wrong}. Hang on, no, put {value}.
  {wrong}, scratch that, {value}.
  {wrong}. Oops, I meant {value}.
  I was going to say {wrong}, but it's {value}.
  {wrong}, what am I saying, {value}.
  {wrong}, uh, no, make that {value}.
  {wrong}. Tell a lie, {value}.
  {wrong}, correction, {value}.
  Let's say {wrong}. Hmm, no, {value} is better.
  {wrong}, sorry, typo, {value}.
  I think {wrong}, let me look, no, it's {value}.
  {wrong}, beg your pardon, {value}.
  {wrong}. Ignore that, {value}.
  {wrong}, no no no, {value}.
  {wrong}. On second thought, {value}.
  {wrong}, wait, that's the old one, {value}.
  Probably {wrong}, although no, go with {value}.
  {wrong}, my bad, {value}.
  {wrong}, er, {value}, rather.
correct_last: |
  Actually, make it {value}.
  Sorry, I meant {value}.
  No wait, {value}.
  Make that {value}.
  Change that to {value}.
  Scratch that, {value}.
  Oops, {value}.
  Hang on, it's {value}.
  On second thoughts, {value}.
  Correction: {value}.
  My mistake, it should be {value}.
  Let's do {value} instead.
  Can we say {value} instead?
  Actually {value}.
  I got that wrong, it's {value}.
  Tell a lie, it's {value}.
  Better make it {value}.
  Sorry, typo. {value}.
  Switch that to {value}, please.
  I've changed my mind, {value}.
  That should have read {value}.
  Hmm, no, go with {value}.
  Wait, I misread, it's {value}.
  Apologies, I should have said {value}.
  Or rather, {value}.
  Ugh, no, {value}.
  Could you amend that to {value}?
  Update that to {value}.
  You know what, {value}.
  I take that back, {value}.
  Hold on, I've just checked and it's {value}.
  Ignore that, put {value}.
  {value}, sorry.
  {value}, I mean.
  {value} would be better, come to think of it.
  My bad, {value}.
  Silly me, it's {value}.
  I misspoke. {value}.
  Please replace that with {value}.
  Ah, I'm being told it's {value}.
  Is it too late to make that {value}?
  Swap that for {value}.
  No, sorry, I was looking at the wrong thing. {value}.
  Thinking about it, {value} makes more sense.
  Strike that and put {value}.
  Whoops, meant to type {value}.
  Go back a step, it should be {value}.
  Let me correct that: {value}.
  Nah, make it {value}.
  In fact, {value}.
correct_old: |
  {value}, not {old}.
  Not {old}, {value}.
  Change {old} to {value}.
  Make it {value} instead of {old}.
  I said {old} but I meant {value}.
  Instead of {old}, put {value}.
  Swap {old} for {value}.
  It's {value} rather than {old}.
  {old} was wrong, it's {value}.
  Can we go from {old} to {value}?
  Replace {old} with {value}, please.
  Forget {old}, go with {value}.
  Where I said {old}, it should be {value}.
  You've got {old}, but it needs to be {value}.
  {old} won't work after all, so {value}.
  Sorry, it isn't {old}, it's {value}.
  I'd prefer {value} to {old}, actually.
  Scrap {old}. {value}.
  {old} should read {value}.
  Please amend {old} to {value}.
  Earlier I told you {old}. It's really {value}.
  Let's do {value} and not {old}.
  It's no longer {old}, it's now {value}.
  {value} in place of {old}, please.
  I don't know why I said {old}, it's {value}.
  Switch from {old} to {value}.
  {old} was a typo for {value}.
  Turns out it's {value}, not {old} like I thought.
  Cross out {old} and write {value}.
  Rather than {old}, could we have {value}?
  Did I say {old}? I meant {value}.
  Use {value}; {old} was a mistake.
  {old} is out, {value} is in.
  We've moved from {old} to {value}.
  That {old} needs to become {value}.
  I gave you {old} by accident, the right one is {value}.
  It should be {value}, I was wrong about {old}.
  Lose {old} and put {value} there.
  {old} -> {value}.
  Could {old} be changed to {value}?
  I know I said {old}, but {value} is better.
  Go for {value}, never mind {old}.
  About {old}, make that {value}.
  Update {old} to {value}.
  It was going to be {old}, but now it's {value}.
correct_named: |
  Change the {slot} to {value}.
  Actually, the {slot} is {value}.
  Make the {slot} {value} instead.
  Sorry, the {slot} should be {value}.
  Can you update the {slot} to {value}?
  I got the {slot} wrong, it's {value}.
  The {slot} has changed to {value}.
  New {slot}: {value}.
  Switch the {slot} to {value}.
  Going back to the {slot}, make it {value}.
  Please amend the {slot} to {value}.
  Correction on the {slot}, {value}.
  Let's go with {value} for the {slot} instead.
  The {slot} is now {value}.
  I need to fix the {slot}. It's {value}.
  Wrong {slot}, sorry. {value}.
  About the {slot}, I meant {value}.
  Could the {slot} be {value} instead?
  I've rethought the {slot}, put {value}.
  Turns out the {slot} is {value}.
  Edit the {slot}, should be {value}.
  The correct {slot} is {value}.
  Put {value} as the {slot}, not what I said before.
  Scratch the {slot} I gave you, it's {value}.
  Oops, {slot} is {value}.
  I'd like to revise the {slot} to {value}.
  Hang on, the {slot} needs to be {value}.
  One change, the {slot} becomes {value}.
  Replace the {slot} with {value}.
  I've just checked and the {slot} is really {value}.
  Is it too late to change the {slot} to {value}?
  {value} for the {slot}, on reflection.
  The {slot} I gave was out of date. Use {value}.
  Redo the {slot} as {value}.
  My mistake on the {slot}: {value}.
  Keep the rest, but the {slot} is {value}.
  That {slot} isn't right, it should say {value}.
  Better make the {slot} {value}.
  Overwrite the {slot} with {value}.
  I mixed up the {slot}, it's meant to be {value}.
  Can we do a different {slot}? {value}.
  Slight tweak to the {slot}, {value}.
  Forget the old {slot}, the new one is {value}.
  Kindly correct the {slot} to {value}.
  {slot} should've been {value}.
correct_lead: |
  Actually,
  Sorry,
  No wait,
  Hang on,
  Scratch that,
  Correction,
  Change of plan,
  My mistake,
  On second thought,
  Oops,
  I got that wrong,
  Tell a lie,
  Hold on,
  Come to think of it,
  I've changed my mind,
  Turns out
  In fact
  Apologies,
  Ignore what I said,
  I misspoke,
  Small change,
  Update,
  Ah no,
  I've just checked and
  My bad,
  Let me correct that,
  Things have changed and
  Thinking again,
  I take it back,
  Sorry to mess you about, but
  Contrary to what I said,
  Wait wait wait,
  I've just been told
  Strike that,
  Silly me,
  What I meant was
  On reflection,
  I was mixed up earlier,
  You know what,
  Slight amendment,
withdraw_named: |
  Forget the {slot}.
  Remove the {slot}.
  Take the {slot} off.
  Clear the {slot}, please.
  Scrap the {slot} for now.
  Leave the {slot} blank after all.
  Delete the {slot} I gave you.
  Ignore what I said about the {slot}.
  I take back the {slot}.
  Drop the {slot}.
  Can you unset the {slot}?
  The {slot} was wrong, take it out and I'll get back to you.
  Scratch the {slot}.
  Wipe the {slot}.
  Please disregard the {slot}.
  I shouldn't have given you a {slot} yet, remove it.
  Cross out the {slot}.
  Let's leave the {slot} out.
  Never mind the {slot} I mentioned.
  Cancel the {slot}.
  Undo the {slot}.
  Get rid of the {slot}.
  I'd like to withdraw the {slot}.
  Don't put the {slot} down after all.
  Blank out the {slot} until I've checked.
  The {slot} no longer applies.
  Erase the {slot}, would you?
  Strike the {slot} from the form.
  Reset the {slot}.
  I'm no longer sure of the {slot}, so take it off.
  Lose the {slot}.
  Pretend I never gave the {slot}.
  Bin the {slot}.
  That {slot} has fallen through, delete it.
  Can we go back to having no {slot} entered?
  Nix the {slot}.
  Empty the {slot} field.
  Kindly omit the {slot} that I supplied.
  I spoke too soon about the {slot}, clear it.
  Ditch the {slot}.
  Don't use the {slot} I told you.
  About the {slot}, forget I said anything.
  The {slot} needs to come off.
  Pull the {slot} for the moment.
  I retract the {slot}.
  Rub out the {slot}, I'll have to ask.
  {slot} was a mistake, remove it.
  Keep everything except the {slot}.
  Could you take out what I put for the {slot}?
  Hold off on the {slot}, delete what's there.
  I'd rather not have the {slot} on record, please remove it.
  Discard the {slot}.
  Throw out the {slot}, it's not right.
  What I said for the {slot} doesn't stand any more.
  Back out the {slot}, please.
withdraw_old: |
  Forget {old}.
  Take {old} off.
  Scrap {old}, I'll get back to you.
  Remove {old}, please.
  Ignore what I said about {old}.
  I said {old}, but delete that.
  Scratch {old}.
  {old} was a mistake, take it out.
  Drop {old} for now.
  Never mind {old}.
  Cancel {old}.
  Cross out {old}.
  I shouldn't have said {old}. Leave it blank.
  {old} no longer applies.
  Please disregard {old}.
  Get rid of {old}.
  I take back {old}.
  Don't put {old} after all.
  {old} has fallen through, so clear it.
  Where you've got {old}, just leave it empty.
  Lose {old}.
  Can you erase {old}?
  It's not {old} after all, and I don't know what it is yet.
  Strike {old}.
  I withdraw {old}.
  Wipe {old}, I need to check.
  {old} is off.
  Pretend I never mentioned {old}.
  Undo {old}.
  Bin {old}.
  Turns out {old} is wrong. Remove it for now.
  Let's not go with {old} any more.
  Leave {old} out of it.
  That bit about {old}, delete it.
  I was too quick with {old}, take it back off.
  Ditch {old}.
  Kindly remove {old} from the record.
  {old} doesn't stand any more.
  Nix {old}, I'll confirm later.
  Clear out {old}.
withdraw_last: |
  Actually, forget that.
  Scratch that.
  Never mind, take that off.
  Ignore that last bit.
  Wait, delete that.
  Undo that.
  I take that back.
  Sorry, leave that blank for now.
  No, don't put that down.
  Strike that, I'll have to check.
  Forget I said that.
  Hmm, remove that, I'm not sure.
  Please disregard my last message.
  Cancel that last one.
  Oops, that's wrong. Clear it.
  Scrap what I just said.
  Hold on, take that out again.
  I spoke too soon, erase that.
  Rub that out.
  On second thought, leave it off.
  Pretend you didn't hear that.
  Nix that.
  Can you take back what I just gave you?
  That wasn't right, wipe it and I'll find out.
  Back up, drop that answer.
  I'd like to retract that.
  Don't save that.
  Bin that last answer.
  Wait, no, lose that.
  Sorry, that was meant for another chat, delete it.
deny: |
  Not {wrong}.
  Anything but {wrong}.
  {wrong} won't work.
  Definitely not {wrong}.
  It isn't {wrong}.
  I don't want {wrong}.
  Just not {wrong}, please.
  {wrong} is out.
  Well, it can't be {wrong}.
  Please avoid {wrong}.
  {wrong} is no good.
  I know it's not {wrong}.
  Don't put {wrong}.
  We can rule out {wrong}.
  I'd rather it wasn't {wrong}.
  No way is it {wrong}.
  {wrong} isn't an option.
  Something other than {wrong}.
  Certainly not {wrong}, I can tell you that much.
  {wrong} would be wrong.
  Whatever you do, don't use {wrong}.
  I can't do {wrong}.
  Steer clear of {wrong}.
  {wrong} is off the table.
  It won't be {wrong}.
  Never {wrong}.
  We've decided against {wrong}.
  {wrong} doesn't suit.
  I'm not keen on {wrong}.
  Don't assume {wrong}, because it isn't.
  {wrong} is impossible, I'm afraid.
  All I know is it's not {wrong}.
  It must not be {wrong}.
  Count {wrong} out.
  {wrong}? Absolutely not.
  Not {wrong} this time.
  I've been told not to say {wrong}.
  {wrong} is a non-starter.
  Kindly exclude {wrong}.
  It shouldn't be {wrong}.
  Hard pass on {wrong}.
  {wrong} is the one thing it can't be.
  You might have {wrong} on file, but that's wrong.
  God, not {wrong}.
  {wrong} would be a problem.
deny_and_give: |
  {value}, not {wrong}.
  Not {wrong}, {value}.
  It isn't {wrong}, it's {value}.
  {wrong} won't work, so {value}.
  {value} rather than {wrong}.
  I don't want {wrong}, I want {value}.
  {value}, definitely not {wrong}.
  Rather than {wrong}, {value}.
  {value}, since {wrong} is no good.
  Can't do {wrong}. {value}, please.
  Put {value} and not {wrong}.
  You'd think {wrong}, but it's {value}.
  {value}. Don't put {wrong}.
  {wrong} is out, which leaves {value}.
  {value} as opposed to {wrong}.
  It used to be {wrong}, now it's {value}.
  I'd take {value} over {wrong}.
  Skip {wrong} and go for {value}.
  {value}, although people always assume {wrong}.
  Last time it was {wrong}, this time {value}.
  {value} instead of {wrong}.
  No to {wrong}, yes to {value}.
  {value}, because {wrong} isn't possible.
  I thought about {wrong} but settled on {value}.
  It's {value}, whatever you've heard about {wrong}.
  Your records may say {wrong}, but it's {value}.
  {value} is right, {wrong} is wrong.
  {wrong}? No. {value}.
  Go with {value}; we ruled out {wrong}.
  Please avoid {wrong} and use {value}.
  {value} this time, never again {wrong}.
  Someone suggested {wrong}, but I'm going with {value}.
  {value}, not to be confused with {wrong}.
  Instead of {wrong}, let's say {value}.
  It should be {value}, it shouldn't be {wrong}.
  As {wrong} doesn't suit, {value}.
  {value} works, {wrong} doesn't.
  {wrong} doesn't work, {value} does.
  {value}, and certainly not {wrong}.
  I nearly said {wrong}, but {value}.
deny_named: |
  The {slot} isn't {wrong}.
  Not {wrong} for the {slot}.
  The {slot} can't be {wrong}.
  Don't put {wrong} as the {slot}.
  For the {slot}, anything but {wrong}.
  {wrong} won't do as the {slot}.
  I don't want the {slot} to be {wrong}.
  Avoid {wrong} for the {slot}.
  The {slot} definitely won't be {wrong}.
  As for the {slot}, {wrong} is out.
  We've ruled out {wrong} as the {slot}.
  Make sure the {slot} is not {wrong}.
  {slot}: not {wrong}.
  All I know about the {slot} is that it's not {wrong}.
  {wrong} would be the wrong {slot}.
  Please don't set the {slot} to {wrong}.
  The {slot} has to be something other than {wrong}.
  No way the {slot} is {wrong}.
  The {slot} must not be {wrong}.
  I'm against {wrong} for the {slot}.
any_asked: |
  I don't mind.
  Doesn't matter.
  Any.
  Whatever.
  No preference.
  I don't care.
  Anything is fine.
  Up to you.
  You choose.
  I'm easy.
  Not fussed.
  Whichever.
  It's all the same to me.
  Surprise me.
  I'm flexible.
  Makes no difference.
  Whatever you've got.
  Any will do.
  I'm not picky.
  Not bothered, honestly.
  Dealer's choice.
  I have no particular preference.
  Whatever works on your end.
  That's not important to me.
  I'm open to anything.
  Couldn't care less.
  Pick one for me.
  Anything goes.
  I'll take whatever there is.
  No strong feelings.
  Your call.
  It really doesn't matter to us.
  Don't mind at all.
  Whatever's easiest for you.
  I'm happy with any of them.
  We're totally flexible on that.
  Meh, any.
  I leave that to your discretion.
  Makes no odds.
  No requirements there.
  I'm indifferent.
  Literally anything.
  They're all fine by me.
  Nothing specific, anything works.
  I can work with whatever.
  Idc.
  Not a factor for me.
  Whichever's available.
  I'm good with anything.
  That's neither here nor there to me.
  No pref.
  It is of no consequence.
  Take your pick.
  We'll fit in with whatever.
  Oh, I'm not particular.
any_named: |
  Any {slot} is fine.
  I don't mind about the {slot}.
  The {slot} doesn't matter.
  No preference on the {slot}.
  I don't care about the {slot}.
  I'm flexible on the {slot}.
  Whatever {slot} you have.
  You can choose the {slot}.
  Not fussed about the {slot}.
  The {slot} is up to you.
  Any {slot} will do.
  I'm easy on the {slot}.
  The {slot} makes no difference to me.
  As for the {slot}, anything goes.
  I'm open to any {slot}.
  Pick whichever {slot} you like.
  The {slot} isn't important.
  {slot}: any.
  {slot} can be whatever.
  I'm not picky about the {slot}.
  Surprise me with the {slot}.
  I have no strong feelings about the {slot}.
  I'll take any {slot}.
  Whichever {slot} is easiest for you.
  I leave the {slot} to your discretion.
  Couldn't care less about the {slot}.
  We're happy with any {slot}.
  Not bothered which {slot}.
  The {slot} is all the same to me.
  No particular {slot}, anything works.
  Your call on the {slot}.
  I have no requirements for the {slot}.
  For the {slot}, whatever's available.
  Doesn't matter what the {slot} is.
  We can work with any {slot}.
  The {slot} is not a factor.
  I'm indifferent as to the {slot}.
  Put no preference for the {slot}.
  Honestly, any old {slot}.
  The {slot} can be anything you like.
  I'm relaxed about the {slot}.
  Dealer's choice on the {slot}.
  No pref on {slot}.
  Whatever you think for the {slot}, I don't mind.
  One {slot} is as good as another.
  We're wide open on the {slot}.
  I'm good regardless of the {slot}.
  Makes no odds what {slot} it is.
  I'm not tied to any {slot}, they all work.
  Every {slot} suits me equally.
unsure: |
  I don't know yet.
  Not sure.
  I'll have to check.
  Let me get back to you on that.
  No idea, sorry.
  I can't remember.
  Can we come back to that?
  I need to ask someone.
  Haven't decided.
  Hmm, good question.
  Give me a minute to find it.
  I don't have that to hand.
  TBC.
  Still working that out.
  I'll tell you later.
  Dunno.
  Let me think.
  I'd have to look it up.
  Skip that for now, I'll find out.
  I'm waiting to hear.
  It hasn't been confirmed.
  Can I let you know?
  I'm torn, to be honest.
  Off the top of my head, I couldn't say.
  That's still up in the air.
  I shall need to confirm that.
  Ask me again in a bit.
  It's written down somewhere.
  My mind's gone blank.
  We're still discussing it.
  Idk yet.
  I wish I knew.
  Hold on, I'm looking.
  It matters, but I can't say yet.
  Depends on a few things, I'll know soon.
  I haven't been told.
  Pass, for now.
  Ooh, I'd need to check with my partner.
  I don't want to guess.
  Bear with me, it's loading.
unsure_named: |
  I don't know the {slot} yet.
  I'll have to check the {slot}.
  Not sure about the {slot}.
  The {slot} is still to be confirmed.
  I'll get back to you on the {slot}.
  We haven't decided on the {slot}.
  I can't remember the {slot}.
  Can I give you the {slot} later?
  I'm still waiting to hear about the {slot}.
  No idea what the {slot} is.
  I need to ask about the {slot}.
  {slot} TBD.
  I don't have the {slot} on me.
  Let me think about the {slot}.
  The {slot} is up in the air at the moment.
"yes": |
  Yes.
  Yeah.
  Yep.
  Yup.
  Sure.
  Absolutely.
  Definitely.
  Of course.
  Certainly.
  Oh yes.
  Indeed.
  Uh-huh.
  Mm-hmm.
  Aye.
  Y.
  Affirmative.
  For sure.
  You bet.
  That's a yes.
  Yes, thanks.
  Very much so.
  I think so, yes.
  Yeah, yeah.
  Totally.
  Naturally.
  Yes indeed.
  Put yes.
  I'd say so.
  Um, yes.
  Most definitely.
  A hundred percent.
  As it happens, yes.
  Yeah, actually.
  Yessir.
  Ya.
  Without a doubt.
  Too right.
  Tick that box.
  Heck yes.
  Let me think. Yes.
  The answer is yes.
  Obviously.
  No doubt about it.
  Well, yes.
  Yea.
"no": |
  No.
  Nope.
  Nah.
  No, thanks.
  Not really.
  Definitely not.
  Absolutely not.
  Certainly not.
  Afraid not.
  Oh no.
  Uh-uh.
  N.
  Negative.
  No way.
  Not at all.
  That's a no.
  I don't think so.
  Not this time.
  Of course not.
  Put no.
  Um, no.
  God, no.
  No, no.
  Not in this case.
  As it happens, no.
  Naw.
  No, actually.
  Hardly.
  Not a chance.
  Leave that as a no.
  Let me think. No.
  The answer is no.
  Well, no.
  Yeah, no.
  Heck no.
  I'd say not.
  No, sorry.
  Not at the moment.
  Not in the slightest.
  By no means.
  No sir.
  Mark that one no.
  Actually not.
  Hmm, nope.
  I believe not.
accept: |
  Yes, please.
  That works.
  Sounds good.
  Perfect.
  Okay.
  Go ahead.
  Fine by me.
  Let's do that.
  I'll take it.
  Great, thanks.
  That'll do.
  Sure.
  Why not.
  Go on then.
  Deal.
  Works for me.
  Lovely.
  Yeah, go with that.
  That would be ideal.
  Put that down.
  I can live with that.
  Suits me.
  Alright then.
  Good idea.
  Do it.
  That is acceptable.
  Spot on.
  Brilliant.
  Sold.
  If that's all there is, fine.
  I suppose so.
  Lock it in.
  Please do.
  Can't argue with that.
  No objection.
  No problem, that's fine.
  Yep, that one.
  Even better.
  Just what I wanted.
  Happy with that.
  Cool.
  Ok sure.
  Sgtm.
  Let's go for it.
  You read my mind.
  Not ideal, but I'll take it.
  That should be okay.
  I'm on board.
  Please proceed on that basis.
  Fair enough, use that.
  Oh, that's great.
  Grand.
  We'll go with your suggestion.
  I don't see why not.
  Make it so.
  That'd be a big help.
  Yes, that suits us nicely.
  Fine, fine.
  Guess that'll have to do.
  Excellent, put me down for that.
  Agreed.
  Awesome, let's use that.
  Hmm, okay, yes.
  I was about to say the same.
  No complaints here.
  That sounds about right.
  Good call.
  By all means.
  Couldn't be better.
  Kk, do that.
accept_value: |
  {value} works.
  Yes, {value}.
  {value} is fine.
  {value} it is.
  Okay, {value} then.
  I'll take {value}.
  {value} sounds good.
  Let's go with {value}.
  Sure, {value} is great.
  {value} would be perfect.
  Go ahead with {value}.
  Happy with {value}.
  {value} will do.
  Fine, put {value}.
  I can live with {value}.
  {value}? Lovely.
  Yeah, {value} suits me.
  {value} is acceptable, thank you.
  Lock in {value}.
  No problem with {value}.
  Oh, {value} is even better.
  Alright, we'll say {value}.
  I suppose {value} is okay.
  Good idea, {value}.
  Nothing wrong with {value}, go for it.
refuse: |
  No, thanks.
  That won't work.
  I'd rather not.
  Not that one.
  Nope.
  I'll pass.
  That's no good.
  Anything else?
  Can't do that.
  That doesn't suit me.
  Hmm, not really.
  I don't think so.
  Not for me.
  What else have you got?
  That's not going to fly.
  Afraid not.
  Nah.
  I was hoping for something different.
  That's not what I'm after.
  Sorry, that's impossible.
  Let's not.
  I must decline.
  Not keen.
  Keep looking.
  Ugh, no.
  That would be a problem.
  Try again.
  No way.
  That's out of the question.
  I'd prefer something else.
  Doesn't work for us.
  Thanks, but I'll leave it.
  Don't put that.
  Not a fan.
  Unfortunately that is unsuitable.
  Hard pass.
  You must be joking.
  I can't agree to that.
  Is there an alternative? That one's bad for me.
  That's the one thing I can't do.
  Yeah, no.
  Not this time.
  I wish I could, but I can't.
  That's a non-starter.
  Please don't.
  Rather you didn't.
  It's not quite right.
  Give me another option.
  That'd never work.
  Skip that one.
  Oh dear, that won't do.
  We tried that before and never again.
  Kind of you, but no.
  I'm going to say no.
  Doesn't appeal.
  Way off.
  That's not it.
  No can do.
  I'd have to turn that down.
  Definitely not that.
  Nice idea, but it won't work for us.
  Count that out.
  We can do better than that, surely.
  Not ideal, so I'll pass.
  I'm not going for that.
  Sounds good in theory, but I can't.
  Okay, well, that one's out.
  Sadly that's not possible.
  Meh, next.
  Absolutely not.
refuse_value: |
  {wrong} won't work.
  No, not {wrong}.
  I can't do {wrong}.
  {wrong} is no good for me.
  I'd rather not have {wrong}.
  {wrong}? No thanks.
  Anything other than {wrong}?
  Sorry, {wrong} is out.
  I'll pass on {wrong}.
  {wrong} doesn't suit.
  Not keen on {wrong}.
  Please don't put {wrong}.
  {wrong} isn't what I had in mind.
  Unfortunately {wrong} is not possible.
  Ugh, not {wrong}.
  {wrong} would be a problem.
  I must decline {wrong}.
  We can't go with {wrong}.
  {wrong}? You're kidding.
  Thanks, but {wrong} isn't right.
  Nah, skip {wrong}.
  I don't think {wrong} will do.
  {wrong} is exactly what I wanted to avoid.
  No to {wrong}.
  I wish {wrong} worked, but it doesn't.
counter: |
  No, {value}.
  How about {value} instead?
  I'd rather have {value}.
  Could we do {value}?
  That won't work, make it {value}.
  {value} would be better.
  No thanks, {value} please.
  I was thinking more {value}.
  Nah, go with {value}.
  Can't do that. {value}?
  I'd prefer {value}.
  Not quite, {value}.
  Let's say {value} instead.
  It has to be {value}, I'm afraid.
  Hmm, no, put {value}.
  Thanks, but I want {value}.
  Actually I need {value}.
  Close, but {value}.
  May I propose {value} instead?
  No good. Try {value}.
  I had {value} in mind, so use that.
  {value} suits me better.
  Rather than that, {value}.
  Sorry, it needs to be {value}.
  Nope, {value} for me.
  Make it {value} and we have a deal.
  I'll pass on that and take {value}.
  Not that, {value}.
  We'd sooner go with {value}.
  Good guess, but it's {value}.
  I appreciate the suggestion, but {value}, please.
  Only {value} will work.
  Mm, {value} if it's all the same to you.
  Scrap that idea, {value}.
  Okay, but I'd like {value} instead.
stall: |
  Let me think about it.
  Hmm.
  Maybe.
  I'll have to check.
  Is that the only option?
  How much would that cost?
  Can I get back to you?
  Hold on a second.
  I'm not sure yet.
  Why that one?
  Could I change it later?
  Let me ask my partner.
  Sorry, what was that?
  Possibly, give me a moment.
  What do most people do?
  Don't put it down yet, I'm thinking.
  I need to sleep on it.
  Is there a catch?
  Interesting. Tell me more.
  How long can you hold that?
  Bear with me while I look.
  Do I have to decide now?
  I'm on the fence.
  Would that affect anything else?
  One sec, someone's at the door.
  Okay, let me check before I say yes.
  Can you repeat that?
  Might work, might not.
  I shall have to consult a colleague.
  Tempting, but I need a minute.
  What happens if I say no?
  Is that what you'd recommend?
  Let's park that for now.
  Brb.
  Right, I see. I'll have a think.
keep_old: |
  No, keep it as it is.
  I'll stick with what I said.
  Leave it, thanks.
  No, don't change it.
  I'd rather keep the original.
  Stay with my first choice.
  No thanks, what I had is fine.
  Let's not change anything.
  Please leave it as previously stated.
  Nah, I'm good with the one I picked.
  Keep mine.
  I prefer what we had.
  Don't touch it.
  Thanks, but the original stands.
  As it was, please.
  No need to switch.
  I'm happy as I am.
  It has to stay the way I asked.
  Tempting, but I'll stay put.
  We'll keep to the plan.
pick_first: |
  The first one.
  The first, please.
  The former.
  First option.
  I'll take the first.
  Option one.
  Let's go with the first one you said.
  The one you mentioned first.
  First one works.
  The first sounds better.
  Go with the former, thanks.
  Not the second, the first.
  Your first suggestion.
  1st one.
  I prefer the first of those.
  Probably the first.
  The first of the two.
  Hmm, first one, I think.
pick_second: |
  The second one.
  The second, please.
  The latter.
  Second option.
  I'll take the second.
  Option two.
  Let's go with the last one you said.
  The one you mentioned last.
  Second one works.
  The second sounds better.
  Go with the latter, thanks.
  Not the first, the second.
  Your second suggestion.
  2nd one.
  I prefer the last of those.
  Probably the second.
  The last one.
  Hmm, second one, I think.
refuse_both: |
  Neither.
  Neither of those works.
  None of those, sorry.
  I don't like either.
  Both are no good.
  Anything besides those two?
  Can't do either one.
  No to both.
  Neither, thanks.
  Hmm, not those.
  Unfortunately neither is suitable.
  They're both out.
  I'll pass on both.
  Is there a third option? Those don't work.
  Not the first and not the second.
same_as: |
  The {slot} is the same as the {source}.
  Use the {source} for the {slot} too.
  Same {slot} as the {source}.
  Make the {slot} match the {source}.
  For the {slot}, just copy the {source}.
  The {slot} and the {source} are the same.
  Whatever I said for the {source} goes for the {slot} as well.
  {slot} same as {source}.
  Set the {slot} to the {source}.
  The {source} is also the {slot}.
  Put the {source} down as the {slot} as well.
  The {slot} will be identical to the {source}.
  Reuse the {source} as the {slot}.
  For the {slot}, see the {source}.
  The {slot} is no different from the {source}.
  Copy the {source} into the {slot}.
  The {slot} should be what I gave for the {source}.
  As with the {source}, so with the {slot}.
  The {source} doubles as the {slot}.
  Keep the {slot} the same as the {source}.
  {slot} = {source}.
  My {slot} is just my {source}.
  You've got the {source}, and the {slot} is the same.
  The {slot} matches the {source}.
  Take the {slot} from the {source}.
  Ditto the {source} for the {slot}.
  I'd like the {slot} to mirror the {source}.
  Please treat the {source} as the {slot} also.
  The {slot}? Same as the {source}.
  Line the {slot} up with the {source}, exactly the same.
  Repeat the {source} under {slot}.
  What you have as the {source} is the {slot} too.
  Let the {slot} be the same one as the {source}.
  The {slot} is equal to the {source}.
  Go with the {source} again for the {slot}.
same_asked: |
  Same as the {source}.
  The same as my {source}.
  Use the {source}.
  Just copy the {source}.
  It matches the {source}.
  Whatever I said for the {source}.
  See the {source}.
  Identical to the {source}.
  The {source} again.
  That's the {source} too.
  Make it the same as the {source}, please.
  No different from the {source}.
  What you've got for the {source}.
  Ditto the {source}.
  As per the {source}.
  Reuse the {source}.
  Oh, same one as the {source}.
  Keep it the same as the {source}.
  I gave you the {source}, it's that.
  Match it to the {source}.
wonder: |
  Last time it was {wrong}.
  My friend went with {wrong}.
  Would {wrong} cost more? Just curious.
  Do many people say {wrong}?
  I saw {wrong} on your website.
  Someone mentioned {wrong}, but I haven't decided.
  What would happen if I said {wrong}, hypothetically?
  My sister's was {wrong}.
  It used to be {wrong}, years ago.
  Out of interest, is {wrong} common?
  I'm not choosing yet, but what's the deal with {wrong}?
  The example on the form says {wrong}.
  A colleague had {wrong} on hers.
  Why does the leaflet say {wrong}?
  I remember the old one being {wrong}.
  Don't put it down, I'm only wondering about {wrong}.
  My neighbour swears by {wrong}.
  Is there any difference with {wrong}?
  The other company quoted me for {wrong}.
  I read a review that mentioned {wrong}.
  For my brother it was {wrong}, but that's him.
  What did you mean by {wrong} in the email?
  We had {wrong} the year before last.
  Has anyone ever complained about {wrong}?
  I keep seeing {wrong} in the adverts.
  Just asking, does {wrong} change the process?
  The previous person put {wrong}, I think.
  My boss had {wrong} for a different one.
  Funny, I dreamt it was {wrong}.
  I overheard somebody asking for {wrong}.
  How does {wrong} usually work out for people?
  There's a note here saying {wrong}, but that's about something else.
  Back when I first did this it was {wrong}.
  Can you tell me more about {wrong} before I decide?
  I wonder why everyone goes for {wrong}.
  The screen showed {wrong} as a placeholder.
  In theory, would {wrong} be allowed? I'm not asking for it.
  My mum always said {wrong}.
  An old receipt of mine has {wrong} on it.
  I almost went with {wrong} once.
  Was it you who told my cousin {wrong}?
  That reminds me of the time it was {wrong}.
  Purely for comparison, what would {wrong} involve?
  Somebody on a forum recommended {wrong}, no idea if they're right.
  Is {wrong} popular?
list_add: |
  Add {items}.
  Also {items}.
  And {items} too.
  Can you add {items}?
  Plus {items}.
  Put {items} on there as well.
  Oh, and {items}.
  Throw in {items}.
  I forgot {items}.
  Include {items}, please.
  {items} as well.
  Let's have {items} on top of that.
  Don't forget {items}.
  Stick {items} on the list.
  We'll also need {items}.
  Please append {items}.
  While you're at it, {items}.
  Tack on {items}.
  In addition, {items}.
  Keep those and add {items}.
  There's also {items}.
  I missed out {items}.
  Could {items} go on too?
  Along with {items}.
  Chuck in {items}.
  + {items}.
  I should have included {items}.
  Not to mention {items}.
  Better add {items} while I remember.
  Extend that to cover {items}.
  {items} should be on there too.
  A bit more: {items}.
  Kindly add {items} to the above.
  Count {items} in.
  And last of all, {items}.
list_remove: |
  Remove {old}.
  Take {old} off.
  Drop {old}.
  Forget {old}.
  Scratch {old}.
  Leave out {old}.
  Actually, no {old}.
  Lose {old}.
  Cross {old} off the list.
  I don't need {old} after all.
  Delete {old}, please.
  Skip {old}.
  Get rid of {old}.
  {old} can go.
  We can do without {old}.
  Cancel {old}.
  Minus {old}.
  Everything except {old}.
  Keep the rest but not {old}.
  {old} shouldn't be on there.
  I added {old} by mistake.
  Ditch {old}.
  Strike {old}.
  On second thought, not {old}.
  Please omit {old}.
  Can {old} come off?
  {old} is no longer needed.
  Never mind {old}.
  Cut {old}.
  Pull {old} from the list.
  I've changed my mind about {old}.
  Nix {old}.
  Let's not bother with {old}.
  {old} is out.
  Knock {old} off.
  Untick {old}.
  Bin {old}, the rest is fine.
  Don't include {old} any more.
  I was wrong about {old}, take that away.
  Kindly exclude {old}.
  Same list without {old}.
  Count {old} out.
  {old} doesn't apply after all.
  Scrap {old}.
  Hold {old}, I don't want that now.
list_swap: |
  Swap {old} for {value}.
  Replace {old} with {value}.
  {value} instead of {old}.
  Change {old} to {value}.
  Take off {old} and add {value}.
  Not {old}, {value}.
  Add {value} and drop {old}.
  Instead of {old}, put {value}.
  Switch {old} to {value}.
  {value} in place of {old}.
  Lose {old}, I'll have {value}.
  I said {old} but meant {value}.
  Trade {old} for {value}.
  {old} out, {value} in.
  Substitute {value} for {old}.
  Make it {value} rather than {old}.
  Can {value} replace {old}?
  Forget {old}, let's have {value}.
  {value}, not {old}. The rest stays.
  Exchange {old} for {value}, please.
  Put {value} where {old} was.
  {old} should be {value}.
  Sub in {value} for {old}.
  Scratch {old} and go with {value}.
  I'd prefer {value} to {old}, so switch them.
  Remove {old}; include {value}.
  {value} is taking the place of {old}.
  Keep the others, but {old} becomes {value}.
  Bring in {value} and get rid of {old}.
  Rather than {old}, could I have {value}?
list_only: |
  Just {value}.
  Only {value}, actually.
  Drop everything except {value}.
  Keep {value} and lose the rest.
  Make it {value} and nothing else.
  {value} only, please.
  Forget the others, just {value}.
  Cut it down to {value}.
  All I need is {value}, take the rest off.
  Nothing but {value}.
  Remove all but {value}.
  Let's keep it simple, {value} alone.
  Scrap the rest, {value} is enough.
  Only {value} should be on there.
  Leave just {value}.
  On reflection, solely {value}.
  Clear the list apart from {value}.
  {value} stays, everything else goes.
  Narrow it to {value}.
  I'll stick to {value} and skip the others.
list_clear: |
  Clear the {slot}.
  Remove all the {slot}.
  No {slot} after all.
  Take everything off the {slot}.
  Forget the {slot} altogether.
  Scrap the whole list of {slot}.
  Empty the {slot}.
  Wipe the {slot}, I'll start again later.
  Drop all of the {slot}.
  Delete everything under {slot}.
  Cancel the {slot}, the lot.
  Let's do without the {slot} entirely.
  Reset the {slot}.
  None of those {slot} any more.
  Get rid of the {slot} completely.
  Please strike all the {slot} I listed.
  Bin the {slot}, all of it.
  I take back everything I said for the {slot}.
  Leave the {slot} empty instead.
  Untick all the {slot}.
list_deny: |
  Not {wrong}, though.
  Don't add {wrong}.
  No {wrong}.
  I don't need {wrong}.
  Leave {wrong} off.
  Definitely not {wrong}.
  Please don't include {wrong}.
  {wrong} isn't needed.
  We won't be wanting {wrong}.
  No need for {wrong}.
  Make sure {wrong} doesn't end up on there.
  {wrong} doesn't apply.
  I thought about {wrong}, but no.
  Without {wrong}.
  I'll pass on {wrong}.
  {wrong} is not to be included.
  Last time we had {wrong}, but not now.
  Don't bother with {wrong}.
  Keep {wrong} out of it.
  Never {wrong}.
list_give_deny: |
  {items}, but not {wrong}.
  {items}, no {wrong}.
  Not {wrong}, just {items}.
  Put {items} and leave out {wrong}.
  I don't need {wrong}, but I do need {items}.
  {items}, without {wrong}.
  Yes to {items}, no to {wrong}.
  Skip {wrong}, add {items}.
  {items}, please. Don't include {wrong}.
  No {wrong} this time, {items} though.
  {items} for sure, {wrong} definitely not.
  Include {items} but exclude {wrong}.
  {wrong} isn't needed, {items} will do.
  {items} rather than {wrong}.
  Never mind {wrong}, it's {items}.
list_done: |
  That's all.
  That's it.
  Nothing else.
  No more.
  That's the lot.
  That's everything.
  I think that covers it.
  Just those.
  No, that'll do.
  Nothing to add.
  That's the full list.
  Done.
  I'll stop there.
  That's plenty.
  No others.
  Can't think of any more.
  Nothing further, thank you.
  We're good with those.
  Leave it at that.
  Nope, list's complete.
digits_start: |
  It starts {value}.
  {value}...
  First part is {value}.
  Okay, it's {value}, hang on.
  I'll read it in bits. {value}.
  It begins with {value}.
  Ready? {value}.
  {value}, and there's more.
  The first few are {value}.
  So that's {value}, wait for the rest.
  Let me go slowly, {value}.
  {value}, got that so far?
  Starts off {value}.
  First chunk: {value}.
  Um, {value}, one sec.
digits_more: |
  {value}.
  Then {value}.
  And then {value}.
  Followed by {value}.
  Next is {value}.
  The rest is {value}.
  It goes on {value}.
  After that, {value}.
  And {value}.
  Okay, {value}.
  Then it's {value}.
  Next bit, {value}.
  Um, {value}.
  Carrying on, {value}.
  ...{value}.
spell: |
  {value}, that's {letters}.
  {value}, spelled {letters}.
  {value}. {letters}.
  It's {value}, spelt {letters}.
  {value}, I'll spell it, {letters}.
  {value}, which is {letters}.
  {value}, written {letters}.
  {value}. Let me spell that: {letters}.
  {value}, you spell it {letters}.
  That's {value}, {letters}.
  {value}, and the spelling is {letters}.
  {value}. People get it wrong, it's {letters}.
  {value}, as in {letters}.
  {value}, letter by letter {letters}.
  Put {value}, that goes {letters}.
confirm: |
  That's right.
  Correct.
  Yes, that's it.
  Exactly.
  Yep.
  You got it.
  Spot on.
  All correct.
  That's the one.
  Right.
  Looks good.
  Confirmed.
  Uh-huh.
  Yes, perfect.
  Bang on.
  That is correct, thank you.
  Precisely.
  Yeah, that's what I said.
  No mistakes there.
  Sounds right.
  Quite right.
  Bingo.
  Mm-hmm, yes.
  You heard right.
  Nothing to change.
  Lgtm.
  Indeed it is.
  Got it in one.
  I can confirm that.
  Yup, all good.
chat: |
  How's your day going?
  Are you a real person?
  Sorry, the dog's barking.
  It's pouring down here.
  Is this call recorded?
  Bear with me, my phone's slow.
  You've been very helpful.
  I'm terrible with forms.
  Will I get a confirmation?
  Can I change things later?
  Sorry, I was on mute.
  Your website is a bit confusing.
  What do you do with my data?
  Hang on, the kettle's boiling.
  Is there an app for this?
  I've been meaning to do this for ages.
  How long does this usually take?
  Excuse my typing.
  Do you get a lot of these?
  What a week it's been.
  Can you speak up a little?
  I'm walking as I talk, sorry about the noise.
  This is easier than I expected.
  Where do I leave feedback?
  My battery's about to die.
  Let me find my glasses.
  Did you catch the game?
  Sorry, someone was talking to me.
  Are you still there?
  I hate that hold music.
  Is there a cancellation policy?
  Do I need to print anything?
  A friend recommended you.
  Haha, fair enough.
  I need more coffee.
  Who am I speaking to?
  The signal's awful in here.
  Hope I'm not keeping you.
  Do you ever get a break?
  I always forget how this works.
  Just a sec, the baby's woken up.
  Is there someone I can ring if it goes wrong?
  Lovely weather for once.
  Oops, dropped my pen.
  Technology, eh?
  I was on hold for 25 minutes, you know.
  My phone's on 4 percent.
  Is your helpline open on Sundays?
  Do you lot stop answering at 5 pm?
  I've been a customer since 2014.
  It's 31 degrees here and I'm melting.
  I spoke to someone called Priya last time, she was lovely.
  I just paid $7 for a coffee, can you believe it?
  My cat Oliver is sitting on the keyboard.
  I've been awake since 4:30.
  Is your call centre in Glasgow?
  This is the third thing on my to-do list.
  We lost 3-1 on Saturday, so I'm in a mood.
  My nan turns 90 in March.
  Sorry, that was Dave asking where the stapler is.
  I've got about 200 unread emails.
  Your accent reminds me of a friend from Dublin.
  It feels like a Monday, doesn't it?
  I tried the website twice and got error 503.
  I've had three cups of tea already.
  My toddler woke me at five in the morning.
  I just finished a book set in Portugal.
  Someone told me you have over 500 staff.
  I found £10 in an old coat, so it's a good day.
  The radio says there's a storm over Florida.
  Was your site down on Tuesday? It wouldn't load.
  I'm on episode 6 of that new series, no spoilers.
  Hold on, Maria from next door is waving at me.
  I walked 12,000 steps yesterday and my legs know it.
  My laptop's nine years old, so bear with it.
  Is it true you were founded in 1987?
  I gave you five stars in the survey last time.
  Did you see that Brazil match?
  The lottery's at 80 million this week, imagine.
  I'll be quick, my soup's ready in two minutes.
  Your name isn't Alex, is it? You sound like an Alex.
  My nephew just got back from Tokyo and won't stop talking about it.
  They've been drilling outside since 8 am.
  I can't believe it's nearly October.
  A sandwich cost me 9 euros the other day.
  It said I was number 14 in the queue.
  Sorry, I've got two chats open at once.
  My horoscope said Friday would be lucky, and it wasn't.
  I'm half watching a documentary about Iceland.
  Uncle Ray says hello, he's sitting next to me.
named_boolean: |
  {slot}: {value}.
  {value} for {slot}.
  Put {value} for the {slot}.
  As for the {slot}, {value}.
  It's a {value} on the {slot}.
  {slot}? {value}.
  Mark {slot} as {value}.
  {slot} - {value}.
  That's a {value} to the {slot}.
  On the {slot} question, {value}.
change_of_mind: |
  {wrong}. Actually, {value}.
  {wrong}, sorry, I mean {value}.
  {wrong}... wait, {value}.
  I was going to say {wrong}, but {value}.
  {wrong}. Hang on, make that a {value}.
  {wrong}. On second thought, {value}.
  {wrong}, oops, I meant {value}.
  Last time it was a {wrong}, this time {value}.
  {wrong}. Tell a lie, {value}.
  {wrong}, scratch that, {value}.
correct_unnamed: |
  Actually, make it {value}.
  Can we do {value} instead?
  Let's switch to {value}.
  Change it to {value}, please.
  On second thought, {value}.
  I'd rather have {value} after all.
  Sorry, it should be {value}.
  Could we move to {value}?
  {value} would be better, actually.
  Make that {value}.
  Going back a bit, I meant {value}.
  Change of plan, {value}.
  Turns out it has to be {value}.
  Is it too late to go for {value}? Let's do that.
  Put {value} instead of what I said.
  I've changed my mind, {value} please.
  We'd better say {value} instead.
  Wait, it's {value}, I got muddled.
  {value} instead, sorry.
  Let's go with {value} after all.
any_boolean: |
  I don't mind either way about the {slot}.
  The {slot} doesn't matter.
  No preference on the {slot}.
  I don't care about the {slot} one way or the other.
  As for the {slot}, either is fine.
  I'm easy on the {slot}.
  With or without the {slot}, it's all the same to me.
  The {slot} makes no difference to me.
  Not fussed about the {slot}.
  I could go either way on the {slot}.
any_either: |
  Either way is fine.
  I don't mind.
  Doesn't matter.
  No preference.
  I don't care either way.
  Makes no difference.
  Not fussed.
  Whichever.
  Up to you.
  I'm easy.
  With or without, I don't mind.
  It's all the same to me.
  Not bothered one way or the other.
  I could go either way.
  Either.
list_add_named: |
  Add {items} to the {slot}.
  Put {items} under {slot} as well.
  For the {slot}, also {items}.
  The {slot} should include {items} too.
  I left {items} out of the {slot}, please add that.
  More for the {slot}: {items}.
  Can {items} join the {slot}?
  On the {slot}, add {items}.
  Extend the {slot} with {items}.
  Back to the {slot}, I also want {items}.
before_answering: |
  Before I answer that,
  Hold that thought,
  I'll come back to that, but
  Let me think about that one. Meanwhile,
  Not sure yet. Anyway,
  First things first,
  Leaving that aside for now,
  I'll decide in a minute, but
  Wait, before that,
  Park that for a second,
  Sorry, one other thing first,
  Maybe, I'll see. Also,
accept_late: |
  Okay, go with what you suggested.
  Right, I'll take it then.
  Fine, let's do that one.
  I've thought about it, and yes.
  In that case, yes please.
  Alright, put that down after all.
  Go on then, I'll have it.
  Okay, I've checked and that works.
  You've convinced me.
  Then your suggestion is fine.
  Back now. Yes, that's good.
  Decided, we'll take it.
refuse_late: |
  I've thought about it, and no.
  In that case I'll pass.
  Okay, I've checked and that won't work.
  Still not convinced, leave it.
  Back now. No, not that.
  I'll say no to your suggestion.
  Right, let's not.
  Having looked, it's no good.
  Decided against it, sorry.
  Thanks, but I won't take it.
put_right: |
  No, it's {value}.
  No, {value}.
  Not {wrong}, {value}.
  That's wrong, it's {value}.
  {value}, not {wrong}.
  Nope, it should be {value}.
  Where did you get {wrong}? It's {value}.
  Not quite, it's {value}.
  No no, {value}.
  That isn't right. {value}.
  {wrong}? No, it's {value}.
  Incorrect. Please put {value}.
  Close, but it's {value}.
  Afraid not, it's {value}.
  It's {value}, actually.
  You've got that wrong, it should say {value}.
  Sorry, no, {value}.
  It isn't {wrong}, it's {value}.
  Uh, no. {value}.
  Please fix that, it's {value}.
say_again: |
  No, I said {value}.
  I said {value}, not {wrong}.
  You misheard, {value}.
  I never said {wrong}. {value}.
  No, {value}, like I told you.
  Listen, {value}.
  I already told you, {value}.
  That's not what I said. {value}.
  Bad line, sorry, I said {value}.
  Again, it's {value}.
  Scroll up, I wrote {value}.
  No, it's still {value}.
dispute: |
  No, that's wrong.
  That's not right.
  No.
  Nope, that's incorrect.
  Not quite.
  That isn't correct, sorry.
  No, you've got that wrong.
  Hmm, no.
  There's a mistake there.
  Afraid not.
  No, don't use that.
  That doesn't look right.
switch_task: |
  Also,
  Next thing,
  While I'm here,
  On another note,
  Separately,
  One more thing,
  Oh, and
  Now,
  Second thing,
  Different topic,
  Great. Now
  Thanks. Also,
  And then
  Before I go,
  As well as that,
  That's that sorted. Next,
  Unrelated, but
  Moving on,
  While I've got you,
go_back: |
  Going back to the {topic},
  About the {topic},
  For the {topic},
  On the {topic} from earlier,
  Back to the {topic} for a second,
  Regarding the {topic},
  One thing on the {topic},
  With the {topic},
  Sorry, the {topic} again,
  As for the {topic},
  Returning to the {topic},
  Re the {topic},
same_across: |
  The {slot} is the same as for the {topic}.
  Same {slot} as the {topic}.
  Use the same {slot} as I gave for the {topic}.
  Make the {slot} match the {topic}.
  For the {slot}, copy the one from the {topic}.
  Keep the {slot} the same as the {topic}.
  The {slot} should be whatever I said for the {topic}.
  {slot} as per the {topic}.
  It's the same {slot} as the {topic}.
  Take the {slot} from the {topic}.
same_thing: |
  Same {thing} as the {topic}.
  The same {thing} as for the {topic}.
  It's the same {thing} as the {topic}.
  Use the {thing} from the {topic}.
  Whatever {thing} I gave for the {topic}.
  Make it the same {thing} as my {topic}.
  Same {thing} as before.
  The same {thing}, please.
  Keep the {thing} the same as the {topic}.
  The {thing} of the {topic}, again.
  Let's do the same {thing} as the {topic}.
  Same {thing} again.
recall: |
  The old one was {wrong}, but that's long gone.
  My sister's is {wrong}, not that it matters.
  The example on the form says {wrong}.
  Years ago it was {wrong}.
  My neighbour put {wrong} on his.
  There's a note here saying {wrong}, but that's about something else.
  Why did your letter say {wrong}? That's someone else's.
  A colleague had {wrong} on hers.
  The screen showed {wrong} as a placeholder.
  Does it have to look like {wrong}, as in your sample?
  For my brother it was {wrong}, but that's him.
  The previous person put {wrong}, I think.
  I was looking at {wrong}, which is my friend's.
  Your FAQ uses {wrong} as an example.
  Last year's said {wrong}, I don't know about now.
slip: |
  {wrong}, no, {value}
  {wrong}, sorry, {value}
  {wrong}, I mean {value}
  {wrong}, no wait, {value}
  {wrong}, or rather {value}
  {wrong}, actually {value}
  {wrong}, uh, make that {value}
  {wrong}... no, {value}
  {wrong}, scratch that, {value}
  {wrong}, oops, {value}
  {wrong}, sorry no, {value}
  {wrong}, hang on, no, {value}
  {wrong}, correction, {value}
  {wrong}, er, I meant {value}
  {wrong}, well, actually no, {value}
but_not: |
  not {wrong}
  but not {wrong}
  and not {wrong}
  definitely not {wrong}
  rather than {wrong}
  instead of {wrong}
  certainly not {wrong}
  not {wrong} like last time
  as opposed to {wrong}
  not {wrong} though
flip: |
  Actually, {value}.
  Sorry, I meant {value}.
  Wait, make that a {value}.
  On second thought, {value}.
  Change that to a {value}.
  Oops, that should be a {value}.
  Hang on, it's a {value} after all.
  I take that back, {value}.
  Thinking about it, {value}.
  Scratch that, the answer's {value}.
revert: |
  Actually, put it back to what it was.
  No, go back to the original.
  Sorry, the first one was right after all.
  Undo that change.
  On second thought, keep what I had before.
  Revert that, please.
  Ignore that change, the earlier one stands.
  I was right the first time.
  Let's stick with what I said originally.
  Change it back, sorry.
retry: |
  What about {value}?
  How about {value}, then?
  Okay, try {value}.
  Then {value}.
  In that case, {value}.
  Can you do {value}?
  Fine, make it {value}.
  Hmm, {value} then.
  That's a shame. Let's go for {value}.
  {value}, then, please.
  Could you try {value} instead?
  Oh no. Put {value}.
  Alright, switch to {value}.
  We could manage {value}.
  Second choice would be {value}.
  Never mind, {value} will do.
  Pity. {value}?
  Right, let's say {value}.
  Well, I'd settle for {value}.
  Go with {value} if that's the case.
insist: |
  Could you check again? It has to be that.
  I'll keep it and take my chances.
  Leave it as it is, I'll wait.
  Please try anyway.
  I don't want to change it.
  Put me on the waiting list for it.
  That's the only one that works, so keep it.
  Have another look, please.
  I'm sticking with it.
  Really? Keep it down for now.
accept_part: |
  {value} is fine, but
  Yes to {value}, but
  {value} works, although
  I'll take {value}, but
  Keep {value}, but
  {value} is good. However,
  Happy with {value}, only
  {value}, yes, but
  Okay for {value}, except
  No problem with {value}, but
list_none: |
  None, thanks.
  Nothing.
  None of them.
  No, nothing there.
  Nothing at all.
  I'll skip those.
  None for now.
  Nothing comes to mind.
  We won't need any.
  Leave that empty.
got_it: |
  Okay.
  I see.
  Good to know.
  Right.
  Oh, okay.
  Thanks for the info.
  Interesting.
  Fair enough.
  Noted.
  Huh, alright.
  Makes sense.
  Ah, I didn't know that.
bye: |
  Bye.
  Thanks, bye.
  That's all, thank you.
  Cheers, see you.
  Have a good one.
  Great, thanks for your help.
  Goodbye.
  Ta-ra.
  Speak soon.
  Many thanks.
  Take care.
  All done, thanks.
  Brilliant, bye now.
  Later.
  Thanks a million.
  Kind regards.
  I'll let you go.
  Appreciate it, bye.
  Okay, that's me done.
  Have a nice day.
  Ty.
  Lovely, thanks ever so much.
  Gotta run.
  Thank you for your assistance.
  Night.

# Assistant
greet: |
  Hello, how can I help?
  Hi there! What can I do for you?
  Good morning, how may I assist you?
  Welcome. What do you need today?
  Thanks for calling. How can I help?
  Hi, what brings you here?
  Hello! I'm the virtual assistant. Ask away.
  Good afternoon, you're through to Sam.
  Hey! What's up?
  How can I be of service?
  Welcome back. What would you like to do?
  Hi, tell me what you need.
  Thanks for waiting. What can I do for you?
  Hello, you've reached the front desk.
  Good evening. How can I help you?
  I'm listening.
  Hi! Ready when you are.
  Thank you for contacting us. Please describe your request.
  Morning! What are we doing today?
  Hello, this call may be recorded. How can I help?
  Hi, Jo speaking.
  What can I help you with?
  Sorry to keep you. Go ahead.
  Hello and welcome.
  Hi, I'm here 24/7. What do you need?
  In a few words, tell me why you're calling.
  Hiya, what can I get sorted for you?
  You're connected. How can we help?
  Hello! Where shall we start?
  Greetings. What may I do for you?
ack: |
  Okay.
  Got it.
  Sure.
  Noted.
  Thanks.
  Thank you.
  Alright.
  Great.
  Perfect.
  Understood.
  No problem.
  Of course.
  Certainly.
  Right.
  Done.
  Lovely.
  Will do.
  Very good.
  I've got that.
  That's recorded.
  Sure thing.
  Okey-doke.
  Fine.
  Gotcha.
  I see.
  Thanks for that.
  Makes sense.
  Absolutely.
  Not a problem.
  All noted.
  Good.
  Cool.
  I've made a note.
  Righto.
  Saved.
  Thanks for letting me know.
  Very well.
  Mm-hmm.
  Consider it done.
  Excellent.
ack_value: |
  {value}, got it.
  Okay, {value}.
  {value}, noted.
  I've put {value}.
  Great, {value} it is.
  Thanks, I have {value}.
  {value}. Perfect.
  Right, {value}.
  That's {value}, then.
  I've recorded {value}.
  Sure, {value}.
  {value}, no problem.
  Noting {value}.
  Understood, {value}.
  {value} is saved.
  Lovely, {value}.
  I'll go with {value}, as you say.
  Got {value} down.
  {value}, thank you.
  Entered {value}.
  Alright, that's down as {value}.
  {value}, very good.
  Just typing in {value}.
  We have {value} on the form now.
  Okay, using {value}.
ask_named: |
  What's the {slot}?
  And the {slot}?
  Could I have the {slot}?
  {slot}?
  Please provide the {slot}.
  What should I put for the {slot}?
  Can you tell me the {slot}?
  I just need the {slot}.
  What about the {slot}?
  Next, the {slot}, please.
  May I take the {slot}?
  Do you have the {slot} for me?
  Let me know the {slot}.
  I'm still missing the {slot}.
  Now the {slot}.
  What would the {slot} be?
  Please enter the {slot}.
  How about the {slot}?
  Would you mind giving me the {slot}?
  Kindly advise the {slot}.
  And for the {slot}?
  The form asks for the {slot}.
  What {slot} shall I use?
  Remind me of the {slot}?
  Last thing, the {slot}.
ask_boolean: |
  {slot}, yes or no?
  Is that a yes for {slot}?
  Shall I tick {slot}?
  Should I mark {slot} as yes?
  And {slot}, does that apply?
  What about {slot}, yes or no?
  Do I put yes for {slot}?
  The form asks about {slot}. Is it a yes?
ask_open: |
  Anything else?
  Is there anything else I can help with?
  What else?
  Anything to add?
  Any other details?
  Will that be all?
  Anything else I should know?
  Is that everything?
  Tell me more.
  What else can you tell me?
  Any changes?
  Do you need anything more?
  Go on.
  Was there something else?
  Anything I've missed?
  Any other requirements?
  Can I do anything further for you?
  What are the details?
  Is there more?
  Anything else before I submit this?
  Would you like to add or change anything?
  What did you have in mind?
  All good, or is there more?
  Please share any further information.
  What next?
  Any other preferences?
  Something else?
  How else can I help?
  Are we done, or is there anything else?
  Give me whatever details you have.
offer: |
  How about {value}?
  Would {value} work?
  I can do {value}.
  Shall I put {value}?
  We have {value}. Is that okay?
  I'd suggest {value}.
  Is {value} alright?
  What about {value}?
  Could you do {value}?
  May I suggest {value}?
  {value} is available. Want it?
  Would you like {value}?
  Does {value} suit you?
  I can offer {value}.
  Let's say {value}?
  Shall we go with {value}?
  Most people choose {value}. Same for you?
  The best I can do is {value}.
  {value}, perhaps?
  I recommend {value}. Sound good?
  Would you be happy with {value}?
  There's {value}, if that helps.
  Should I use {value}?
  The system suggests {value}. Accept?
  Last time you had {value}. Use that again?
  I could put you down for {value}.
  How does {value} sound?
  Any objection to {value}?
  Are you okay with {value}?
  One option is {value}. Interested?
  The default is {value}. Keep it?
  Can I go ahead with {value}?
  {value} would be my pick. Agree?
  Might {value} be acceptable?
  We could try {value}.
  All I have is {value}. Will that do?
  Want me to enter {value}?
  I see {value} on file. Shall I use it?
  If you like, I can make it {value}.
  Fancy {value}?
  Is {value} any good to you?
  Let me propose {value}.
  It looks like {value} is possible. Shall I?
  {value} okay?
  What would you say to {value}?
  I've found {value}. Do you want that?
  Why not {value}?
  Would it help if I put {value}?
  We'd normally go with {value}. Is that fine?
  I can pencil in {value} if you want.
offer_named: |
  For the {slot}, how about {value}?
  Shall I set the {slot} to {value}?
  Would {value} work as the {slot}?
  I suggest {value} for the {slot}.
  Is {value} okay for the {slot}?
  The {slot} could be {value}. Does that suit?
  I can offer {value} as the {slot}.
  Should the {slot} be {value}?
  As for the {slot}, we have {value}. Okay?
  May I put {value} under {slot}?
  The usual {slot} is {value}. Go with that?
  {slot}: {value}?
  How does {value} sound for the {slot}?
  Want {value} for the {slot}?
  Your last {slot} was {value}. Same again?
  I'd recommend {value} as the {slot}. Agreed?
  The only {slot} I can do is {value}.
  Let's make the {slot} {value}, shall we?
  Are you happy with {value} as the {slot}?
  The default {slot} is {value}. Is that alright?
  Can I use {value} for the {slot}?
  One possible {slot} is {value}. Interested?
  We could do {value} on the {slot}.
  Would you accept {value} for the {slot}?
  I have {value} available as the {slot}. Take it?
  Regarding the {slot}, might I propose {value}?
  If the {slot} were {value}, would that work?
  The best {slot} looks to be {value}. Shall I enter it?
  Any objection to {value} as the {slot}?
  I can pencil in {value} for the {slot}.
  The system proposes {value} for the {slot}. Accept?
  What about making the {slot} {value}?
  On the {slot}, would {value} do?
  There's a {slot} on file, {value}. Use it?
  Do you want the {slot} to be {value}?
offer_two: |
  {value} or {other}?
  Would you like {value} or {other}?
  I can do {value} or {other}.
  We have {value} and {other}. Which one?
  It's either {value} or {other}.
  Which is better, {value} or {other}?
  There's {value}, or else {other}.
  Do you prefer {value} or {other}?
  Two options: {value} and {other}.
  Shall I put {value}, or would {other} be better?
  You can choose between {value} and {other}.
  How about {value}? Or {other}?
  I could offer {value}, alternatively {other}.
  First option {value}, second option {other}.
  Is it to be {value} or {other}?
  {value} is possible, and so is {other}. Your pick.
  I'm seeing {value} and {other}. Which shall I use?
  Take your pick, {value} or {other}.
  Would {value} suit, or perhaps {other}?
  That leaves {value} or {other}.
  One is {value}, the other is {other}. Which?
  I'd suggest {value} or, failing that, {other}.
  Please select {value} or {other}.
  We could go with {value}, or with {other}.
  Between {value} and {other}, which works?
offer_change: |
  Could we do {value} instead of {old}?
  Would you switch from {old} to {value}?
  You have {old}, but {value} might be better. Change it?
  Shall I change {old} to {value}?
  {old} is tricky. How about {value}?
  Instead of {old}, I could offer {value}.
  Would {value} work in place of {old}?
  I'd recommend {value} over {old}. Want to swap?
  There may be a problem with {old}. Is {value} okay?
  Do you want {value} rather than {old}?
  You said {old}. Would you consider {value}?
  Any chance of {value} instead of {old}?
  I can keep {old} or move you to {value}. Shall I move you?
  May I replace {old} with {value}?
  {value} has just come up. Prefer that to {old}?
  It would be easier with {value} than {old}. Is that alright?
  Rather than {old}, what about {value}?
  Should I update {old} to {value}?
  We could swap {old} for {value}, if you like.
  The system suggests {value} instead of {old}. Accept?
  {old} is possible, but {value} is simpler. Switch?
  How would you feel about {value}, not {old}?
  Can I tempt you away from {old} with {value}?
  Might I propose {value} as an alternative to {old}?
  I have {old} down. Make it {value}?
offer_item: |
  Would you like {value} as well?
  Shall I add {value}?
  How about {value} too?
  Want {value} on there?
  Should I include {value}?
  People often add {value}. Interested?
  Do you need {value} too?
  I can add {value} if you like.
  And {value}?
  May I suggest adding {value}?
  What about {value} on top?
  Does {value} belong on the list too?
  Add {value}?
  You had {value} last time. Include that again?
  I'd recommend {value} as well.
  Shall I put {value} down with the rest?
  Would it help to include {value}?
  Can I throw in {value}?
  There's also {value}. Want that added?
  Should {value} go on too?
options: |
  We have {items}. Which would you like?
  The options are {items}.
  You can choose from {items}.
  There's {items}. Any preference?
  Which of these: {items}?
  I can offer {items}. What'll it be?
  Available are {items}. Which suits?
  Please pick from {items}.
  The list shows {items}. Which shall I put?
  Your choices are {items}.
  We do {items}. What do you fancy?
  It could be {items}. Which is it?
  I'm seeing {items}. Tell me which.
  Currently there's {items}. What would you prefer?
  Take your pick from {items}.
read_back: |
  So the {slot} is {value}?
  I have {value} for the {slot}. Is that right?
  Just to confirm, the {slot} is {value}.
  {slot}: {value}. Correct?
  That's {value} as the {slot}, yes?
  Let me read that back. The {slot} is {value}.
  You said {value} for the {slot}?
  Did I get the {slot} right, {value}?
  Confirming {value} as the {slot}.
  I've got the {slot} down as {value}. Okay?
  Am I right that the {slot} is {value}?
  Can you confirm the {slot} is {value}?
  To check, {value} for the {slot}?
  The {slot} shows as {value}. Is that correct?
  I heard {value} for the {slot}.
  Was the {slot} {value}?
  My notes say the {slot} is {value}. Right?
  Double-checking the {slot}: {value}?
  So we're saying {value} for the {slot}.
  Please verify that the {slot} is {value}.
  If I understood, the {slot} is {value}.
  And the {slot} was {value}, wasn't it?
  {value} is the {slot}, have I got that?
  Recapping, the {slot} is {value}.
  I've entered {value} under {slot}. All good?
go_on: |
  Go on.
  Mm-hmm.
  Yes?
  And the rest?
  Got that, carry on.
  Okay, keep going.
  Uh-huh.
  I'm with you.
  Next digits?
  Yep.
  Continue, please.
  And then?
  Ready for the next part.
  So far so good.
  Right, what comes after that?
inform: |
  You'll get a confirmation shortly.
  You can change this later.
  I'm a virtual assistant, but I'll do my best.
  No worries, take your time.
  Your details are kept private.
  Sorry about that.
  The system's a little slow today.
  That's kind of you to say.
  I know the feeling.
  It shouldn't take long.
  There's more about that on our website.
  I'm still here.
  Good question, I'd have to ask a colleague.
  Nothing is final until you confirm.
  Ha, I hear that a lot.
  I'll pass that feedback on.
  Bear with me while it loads.
  It depends, but usually it's straightforward.
  There's no need to print anything.
  I'm doing well, thanks for asking.
  That's quite common.
  Oh dear, I hope it gets better.
aside: |
  Our helpline is open from 8 am to 6 pm.
  Your reference is QX4821.
  The support team is off on Sundays.
  Replies usually take 2 to 3 working days.
  My name's Hannah, by the way.
  Our head office is in Leeds.
  Calls cost 10p a minute from a landline.
  We've been going since 1998.
  There are 4 people ahead of you in the queue.
  The site is down for maintenance on Tuesday night.
  My colleague Marcus handles complaints.
  You can reach us on 555-0142 if we get cut off.
  We handled over 300 requests last week.
  There's a $25 voucher draw if you fill in our survey.
  This chat times out after 15 minutes.
  Our terms were updated on 1 June.
  It's raining here in Denver too.
  I'm on shift until 9:30.
  Section 7 of the terms covers that.
  General questions can go to help@example.com.
  We're rated 4.8 out of 5.
  Mondays are always our busiest.
  Records are kept for six years.
ask_two: |
  What are the {slot} and the {other}?
  I need the {slot} and the {other}.
  Could I have the {slot} and {other}?
  {slot} and {other}, please.
  Please give me the {slot}, then the {other}.
  Two more things, the {slot} and the {other}.
  Can you tell me the {slot} and also the {other}?
  Still missing are the {slot} and the {other}.
  And the {slot} and {other}?
  Let me take the {slot} and the {other}.
ask_more: |
  Anything else?
  Any more?
  Anything to add?
  What else?
  Anything more for that?
  Any others?
  Is there more?
  Something else?
  Anything further?
  And anything besides?
offer_bit: |
  I can do it {bit}. Would that work?
  How about {bit}?
  Shall I arrange it {bit}?
  I have an option {bit}. Want it?
  Would you like it {bit}?
  We could do that {bit}, if you like.
  There's one {bit}. Shall I go ahead?
  What if we did it {bit}?
  I found something {bit}. Interested?
  Should I put it through {bit}?
  It's possible {bit}. Does that suit?
  The closest match is {bit}. Okay?
offer_known: |
  I have {value} on file as the {slot}. Is that right?
  Is the {slot} still {value}?
  Our records give the {slot} as {value}. Correct?
  Is the {slot} {value}?
  Your profile shows {value} for the {slot}. Still right?
  Am I right in thinking the {slot} is {value}?
  Last time the {slot} was {value}. Is it the same now?
  The system has {value} under {slot}. Is that correct?
  I take it the {slot} is {value}?
  Would the {slot} be {value}, by any chance?
  I'm showing {value} as the {slot}. Can you confirm?
  The form came with the {slot} as {value}. Is that accurate?
recap: |
  So that's {items}. Correct?
  To confirm: {items}. Is that right?
  I have {items}. All good?
  Let me read it back: {items}.
  Here's what I've got: {items}. Okay?
  Summary: {items}. Is that correct?
  Just checking, {items}?
  Please confirm {items}.
  We have {items}. Have I got that right?
  Before I submit it: {items}. Right?
reassure: |
  No rush.
  Take your time.
  You can always change it later.
  It's a popular option.
  I can hold it for a few minutes.
  Of course, let me know.
  It makes no difference to the price.
  Most people are happy with it.
  Sure, I'll wait.
  It's the best I can see at the moment.
unavailable: |
  Sorry, {old} isn't available.
  I'm afraid I can't do {old}.
  There's nothing for {old}.
  Unfortunately {old} won't be possible.
  {old} has just gone, sorry.
  I couldn't find anything with {old}.
  The system won't take {old}.
  We can't manage {old}. Is there an alternative?
  No luck with {old}. What else would work?
  {old} is a problem at our end.
  Hmm, {old} is showing as unavailable.
  I tried {old} and it failed. Another option?
remark: |
  A lot of people go for {value}.
  Someone else just asked about {value}.
  We had trouble with {value} last month.
  By the way, {value} is not available at the moment.
  The brochure shows {value}, but that's only an example.
  Just so you know, {value} costs extra.
  We used to do {value}.
  The previous customer had {value}.
  {value} tends to go quickly.
  For information, {value} needs a manager's approval.
  I can't offer {value}, in case you were wondering.
  Our advert mentions {value}.
close: |
  You're all set.
  Thanks, goodbye.
  That's all done. Have a good day.
  Glad I could help.
  Everything's been submitted.
  Take care!
  Thank you for contacting us.
  All sorted. Bye for now.
  We'll be in touch.
  You're welcome.
  My pleasure.
  That's gone through. Thanks!
  Have a lovely evening.
  Get in touch if anything changes.
  Confirmation is on its way.
  Cheers, bye.
  It's all in hand.
  Thanks for your patience.
  Happy to help any time.
  Done and dusted.
