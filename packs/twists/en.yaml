# Twist ideas in English, by Category; `general` is for a Twist that has none. The `major` lists are for a long shot.
# Each idea opens a line of narration: one sentence in the present tense, addressed to nobody, which settles the intent.

# The word that each Item's name ends in.
twists: Twists

general:
  failure:
    - The moment passes, and it is not the kind that comes round again.
    - Somebody else gets there first and leaves nothing behind.
    - An old habit takes over at exactly the wrong time, and the chance is gone.
    - Everything rested on a promise, and the promise is not kept.
    - A heartbeat's hesitation is all it takes for the door to close.
  strings:
    - It works out, but a friend is left holding the bill.
    - The thing gets done, in front of the one person who should not have seen it.
    - It takes a lie to pull it off, and the lie will need feeding.
    - It all comes right, hours after it was promised.
    - The way is clear, but something dear has to be left behind.
  factor:
    - A face from the old days turns up, and this is no coincidence.
    - New orders arrive, and they say the opposite of the last ones.
    - Every light in the district goes out at once.
    - A call comes from home, and it cannot wait.
    - A rival steps in, smiling, and takes the matter out of everyone's hands.
  majorFailure:
    - It all comes apart in public, and everyone knows whose fault it is.
    - The chance is lost, and with it the trust of the last ally in town.
  majorStrings:
    - It is done, at the price of an oath that was never meant to be broken.
    - The day is won, but somebody who only came to help does not come home.
  majorFactor:
    - The sirens start, all of them, and the truce is over.
    - A trusted friend has been reporting to the other side all along.

academia:
  failure:
    - The one page that matters was cut out long ago, very neatly.
    - The argument is flawless, and rests on a source just exposed as a forgery.
    - The only living authority takes offence at the question and ends the matter.
    - The records were sealed this morning, for the next fifty years.
  strings:
    - The answer is there, and it shames a name that people here hold sacred.
    - An old tutor supplies the missing piece, and expects all of the credit.
    - The reasoning holds, but it serves the other side just as well.
    - The right source turns up, in a collection that reports every reader.
  factor:
    - A note in the margin, in a familiar hand, changes the whole question.
    - A decree issued overnight makes the subject a matter of state.
    - A rival scholar goes public first, loudly and wrongly, and is believed.
    - There are two official versions, and each has an armed following.
  majorFailure:
    - The blunder is quoted everywhere, and no learned door will open again.
    - The last original crumbles at a touch, and what it knew is dust.
  majorStrings:
    - The proof is beyond doubt, and merely knowing it counts as treason.
    - The case is made, and it ruins the teacher who made it possible.
  majorFactor:
    - The censors arrive with a list of names and a truck for the papers.
    - The treaty that keeps the peace turns out never to have been signed.

appliedSciences:
  failure:
    - The plans show what was paid for, not what was built.
    - A hairline crack runs through the one part that nobody makes any more.
    - Two sets of figures, two kinds of unit, and the material is already cut.
    - The trial run uses up everything that the real one needed.
  strings:
    - It works, as long as somebody stands beside it with a hand on the switch.
    - The solution is sound, and it draws the power of the whole block.
    - It does the job once, beautifully, and melts.
    - The numbers come out right, thanks to a design that belongs to the military.
  factor:
    - Behind the panel is a second system that appears on no drawing.
    - An inspector arrives with a clipboard and seals the whole site.
    - The original designer turns up, alive, and begs everyone to stop.
    - Something far below begins to hum, and every gauge swings over.
  majorFailure:
    - One support gives way, then the next, and the whole works comes down.
    - The flash is seen for miles, and leaves nothing to salvage.
  majorStrings:
    - It runs, and there is no longer any way to shut it off.
    - The design is a triumph, and the enemy has a copy within the week.
  majorFactor:
    - The flaw is no accident, and it is built into every one ever delivered.
    - A calm recorded voice begins to count down from three hundred.

athletics:
  failure:
    - The footing crumbles, and takes the only way through with it.
    - A strap snags for three seconds, and three seconds is all there was.
    - It falls short by the width of a hand, and the chance slides out of reach.
    - The body simply refuses, and by the time it obeys, it is all over.
  strings:
    - It is done, but something important has slipped out of a pocket on the way.
    - The feat comes off, with a crash that turns every head in earshot.
    - One makes it, and there is no way for the others to follow.
    - It works, and leaves a torn sleeve behind with a name stitched in it.
  factor:
    - Halfway through comes a cry for help, from the opposite direction.
    - The weather breaks, and in a moment every surface is slick as soap.
    - A floodlight snaps on, and a polite voice suggests keeping very still.
    - Somebody else is taking the same route, and is just as startled.
  majorFailure:
    - The fall is long, and ends on the wrong side of everything.
    - Everything gives way at once, and buries the route and the gear together.
  majorStrings:
    - It is managed, but only by letting go of what could not be replaced.
    - The impossible is done, and ends alone, spent, in the midst of the enemy.
  majorFactor:
    - The ground shakes in a slow rhythm, and forty tons of steel round the corner.
    - With a long groan, the whole place begins to tilt.

combat:
  failure:
    - The weapon skitters away across the floor, and the opening goes with it.
    - The enemy gives ground, slams a door, and is gone.
    - It was a feint, and the real prize is already being carried off.
    - A bystander stumbles into the way, and holding back costs the fight.
  strings:
    - The enemy goes down, and so does the thing that the fight was about.
    - It is over quickly, but not quietly, and boots are already on the stairs.
    - The fight is won, and the loser has a large and unforgiving family.
    - The attack strikes home, and the weapon will never be of use again.
  factor:
    - A helmet comes off, and the face beneath it belongs to an old friend.
    - A third party wades in, with a grudge against both sides.
    - Something ruptures, and the place fills with smoke too thick to fight in.
    - The enemy drops everything and shouts an offer that is hard to ignore.
  majorFailure:
    - The world goes dark, and comes back with a locked door and no window.
    - The blow lands squarely, on the wrong person.
  majorStrings:
    - The enemy falls, in front of a camera, and is a martyr by morning.
    - The ground is held, but a comrade is dragged away in the retreat.
  majorFactor:
    - The wall comes in, and a war machine stoops to look through the hole.
    - The first shells land, and whoever is firing does not care who wins.

computers:
  failure:
    - The system locks itself, and the only key is half a world away.
    - A thin curl of smoke rises from the one board that mattered.
    - The data is all there, and every byte of it has been overwritten with zeroes.
    - The link drops at ninety-nine per cent, and the far end goes dark for good.
  strings:
    - It works, and the log records exactly who, where and when.
    - The system obliges, and quietly sends a copy to an unknown address.
    - The job gets done under a friend's login, and the friend will be asked why.
    - It goes through, and knocks out everything else on the same circuit.
  factor:
    - Somebody else is already in the system, and types a greeting.
    - A distress call breaks in on every channel and drowns out the rest.
    - The machine restarts unasked, and comes back under a different flag.
    - Beneath the software runs something much older, and it has just woken up.
  majorFailure:
    - The trace runs backwards, and empties every device that the team owns.
    - The crash spreads from screen to screen until the whole base is blind.
  majorStrings:
    - The way is open, in both directions, and it cannot be closed again.
    - It succeeds, and takes the hospital's network down with it.
  majorFactor:
    - Every automatic gun on the site forgets who its friends are.
    - An attack order scrolls past, dated today, with these coordinates.

investigation:
  failure:
    - The cleaners have been, and they were very thorough.
    - Hours of patient work lead to a dead end that somebody built on purpose.
    - One careless move destroys the very thing that would have opened the way.
    - The quarry notices the interest, and is gone by nightfall with everything.
  strings:
    - The truth comes out, and it points at a friend.
    - The work pays off, but leaves traces that a child could follow.
    - There it is at last, obtained in a way that no court will accept.
    - A watchful neighbour points the way, and would like to be paid for silence.
  factor:
    - The authorities arrive, tape off everything and start taking names.
    - Instead of an answer there is a body, and it is still warm.
    - Among the dust lies a photograph of the team, taken yesterday.
    - A stranger is working the same case, and has just walked off with the lead.
  majorFailure:
    - Every clue fits perfectly, and an innocent is taken away in chains.
    - It was bait from the start, and the door locks from the outside.
  majorStrings:
    - The secret is laid bare, and the only witness pays for it that night.
    - The proof is complete, and it names the person who signs the orders.
  majorFactor:
    - A warrant goes out for this very crime, with the investigator's face on it.
    - This was only the rehearsal, and the real thing is set for tonight.

maintenance:
  failure:
    - The last bolt shears off flush, and now it is a job for the factory.
    - The crate bears the right part number and holds the wrong part.
    - Under the paint there is only rust, all the way through.
    - The fault hides until the tools are packed and the time is up.
  strings:
    - It runs again, on parts from a machine that somebody else needs tomorrow.
    - The job is done, and the thing now howls loudly enough to hear for a mile.
    - Everything works, except for reverse.
    - It comes right at dawn, with the stores bare and three screws left over.
  factor:
    - The damage is too tidy to be wear, and the file marks are fresh.
    - Taped deep inside the housing is a package that somebody will come back for.
    - The serial number belongs to a machine that was lost with all hands.
    - The alert sounds, and everything has to roll out just as it is.
  majorFailure:
    - A spark finds the fuel, and the workshop burns with all that is in it.
    - The frame cracks from end to end, and a proud machine is so much scrap.
  majorStrings:
    - It will last for one more outing, and only with the safeties cut out.
    - The machine lives, and every other one in the bay has been gutted for it.
  majorFactor:
    - The machine powers up and starts to move, with nobody at the controls.
    - The same bad part sits in every unit that left this morning.

medicine:
  failure:
    - Every symptom misled, and the hour for the right remedy has passed.
    - The vials have been watered down, every last one.
    - The patient has had enough, and will not be touched or questioned again.
    - Nothing more can be done here, and the nearest clinic is days away.
  strings:
    - It works, and it takes the last of the supplies.
    - The case is in hand, but the law says that it has to be reported.
    - The remedy is the right one, and it will be very hard to give up.
    - All goes well, provided that nobody is moved for three days.
  factor:
    - The tests turn up something that no doctor put there.
    - A second case comes through the door, then a third, all of them alike.
    - The family arrives with a healer of its own and bars the door.
    - In a fever, the patient says a name that changes everything.
  majorFailure:
    - The damage is permanent, and the chart shows whose decision it was.
    - The treatment feeds the very thing that it was meant to stop.
  majorStrings:
    - One life is saved, with the dose that was being kept for another.
    - The body pulls through, but years of memory do not.
  majorFactor:
    - It is catching, and soldiers are already sealing the exits.
    - This sickness was designed, and the maker's mark is one of ours.

physicalSciences:
  failure:
    - The only sample is spoiled by a single thumbprint.
    - The instruments were out of true all along, and the event will not recur.
    - The readings fit two opposite answers equally well, and always will.
    - The prediction is exactly right, and arrives an hour after the fact.
  strings:
    - The result is clear, and getting it has burnt out the best instrument.
    - The theory holds, but nobody in charge is willing to believe it.
    - The answer is worth a fortune, and an assistant has already made a call.
    - It works, with a stench that clears the building for a week.
  factor:
    - Under the noise lies a pattern, and nature does not make such patterns.
    - A company lawyer appears and claims the site, the samples and the notes.
    - The needle leaves the scale, for a reason that has nothing to do with the test.
    - Something in the sample is alive, and thriving.
  majorFailure:
    - The reaction runs away, and nobody will work here again for a generation.
    - The figures say that it is safe, and hundreds of people act on them.
  majorStrings:
    - The breakthrough is real, and its most obvious use is as a weapon.
    - The proof is in hand, and so is a dose far beyond the red line.
  majorFactor:
    - Every bird leaves at once, and then the ground begins to move.
    - The data shows something else entirely, and it arrives in nine hours.

resources:
  failure:
    - The last one went ten minutes ago, to a very familiar rival.
    - The shutters are down, and the neighbours have never heard of the place.
    - An old debt comes to light, and all credit in this town dries up.
    - The top layer is genuine, the rest is sand, and the seller is long gone.
  strings:
    - The price is only a small favour, to be named later.
    - The goods arrive, still stencilled with the name of their rightful owner.
    - It can be had, but only together with the supplier's useless nephew.
    - The deal goes through, with a keepsake left on the counter as security.
  factor:
    - The army requisitions the entire stock, and leaves a receipt.
    - A raid hits the place in the middle of the handshake.
    - The supplier has nothing to offer, and begs to be smuggled out of town.
    - A rumour of war empties every shelf by noon.
  majorFailure:
    - The money is gone, all of it, including the part that was borrowed.
    - The seller is an informer, and the whole network is rolled up overnight.
  majorStrings:
    - Everything is delivered, and the syndicate now regards the team as its own.
    - The goods come through, taken from a town that needed them for the winter.
  majorFactor:
    - A blockade closes every route, and what the team has is suddenly worth killing for.
    - The wrong crate is delivered, and two armies are looking for it.

social:
  failure:
    - A harmless remark touches an old wound, and the conversation is over.
    - The answer is a warm smile, a firm handshake and a final no.
    - Somebody else told a better story an hour ago, and minds are made up.
    - One small detail rings false, and every face closes like a shop.
  strings:
    - It goes well, so well that it is mistaken for something more personal.
    - The answer is yes, but it has to be put in writing and signed.
    - One person is won over, and another feels slighted and will remember it.
    - Trust is given, along with a secret that it would be safer not to know.
  factor:
    - A superior walks in, and suddenly nobody is free to speak.
    - Someone across the room calls out a name from a former life.
    - The person who really decides has been pouring the drinks all along.
    - A message is handed over, read twice, and ends all talk at once.
  majorFailure:
    - The insult is mortal and public, and satisfaction is demanded at dawn.
    - The words unite two old enemies at last, against the speaker.
  majorStrings:
    - Agreement is reached, and a friend must stay behind as its guarantee.
    - They believe every word, and go much further than anyone intended.
  majorFactor:
    - A glass falls, and the most important person present falls after it.
    - Every word has been going out live, to both sides of the war.

vehicleOperation:
  failure:
    - The engine coughs twice and falls silent, a long way from anywhere.
    - The short cut is on every map, and no longer anywhere else.
    - The gap closes a second too soon, and there is nothing to do but watch.
    - One wrong turn, and by the time it shows, the race is run.
  strings:
    - The manoeuvre comes off, and the cargo goes its own way.
    - It works, on the very last drop of fuel.
    - The vehicle gets through, and its owner will hardly recognise it.
    - It is a beautiful piece of handling, and it leads the evening news.
  factor:
    - A knocking comes from the back, where nobody is supposed to be.
    - A wall of fog rolls in and swallows the route and everyone on it.
    - A patrol draws alongside and signals to stop.
    - Dead ahead, somebody is waving from a wreck.
  majorFailure:
    - Sky and ground change places, and what is left will never move again.
    - The ride ends in the middle of the enemy's camp, with the engine on fire.
  majorStrings:
    - The vehicle arrives, with one seat empty and a door swinging open.
    - The stunt succeeds, and leaves a trail of wreckage through people's homes.
  majorFactor:
    - The controls go slack, and the vehicle turns onto a course of its own.
    - A warning tone goes from pulsing to steady as something locks on.
