# Flaws.

Bad Liar:
  icon: nothing-to-say
  description: Your face files a correction to everything that you say.
Big Spender:
  icon: pay-money
  description: Money is only ever passing through.
By the Book:
  icon: rule-book
  description: There is a procedure, and you will follow it off a cliff.
Can't Refuse a Dare:
  icon: tightrope
  description: Anyone can steer you with the words "bet you can't".
Glory Hound:
  icon: laurels-trophy
  description: It hardly counts unless somebody saw you do it.
Grudge Keeper:
  icon: black-book
  description: You forget birthdays, but never a slight.
Haunted:
  icon: haunting
  description: One day went very wrong, and small things take you back to it.
Hopeless Romantic:
  icon: smitten
  description: This time it is different. It is different most months.
Hot-Headed:
  icon: enrage
  description: You count to ten afterwards.
In Debt:
  icon: expense
  description: You owe patient people, and their patience has a date on it.
Lone Wolf:
  icon: wolf-howl
  description: Asking for help feels worse than failing.
Loose Lips:
  icon: lips
  description: A secret is just a story that you have not told yet.
Nosy:
  icon: lock-spy
  description: A closed door is a personal invitation.
Old Wound:
  icon: knee-bandage
  description: It healed well enough, except when it matters.
Perfectionist:
  icon: pencil-ruler
  description: It will be ready when it is right, whoever is shooting.
Soft Touch:
  icon: bleeding-heart
  description: Every sad story works on you, even the second time.
Superstitious:
  icon: horseshoe
  description: The signs are bad today, and you will not be argued with.
Trusts No One:
  icon: suspicious
  description: Kindness makes you check your pockets.
