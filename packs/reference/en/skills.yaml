# The reference's pages for Personal Skills. Cards and sheets link to a page by its key, so keep the keys.
# `text` is HTML with Handlebars. Type no figure: use a constant of the rules, or a figure or a table from
# tools/packs/reference. `means` holds a table's own words, in which each # stands for a figure. A page must fit one
# printed card, and every language must have the same pages.

table:
  name: The Roll
  means:
    roll: Roll
  text: |
    <p>Say what you do (the <b>task</b>) and what you are after (the <b>intent</b>). The GM picks the skill. Roll a die.</p>
    {{table "outcomes"}}
    <p><b>Success:</b> you get both. <b>Twist:</b> you fail, you pay for it, or something new barges in.</p>
    <p>A Condition here is normally Minor.</p>

twists:
  name: Twists
  text: |
    <p>A Twist moves the story on, and shuts the door on that intent. It is one of these:</p>
    <ul class="terms">
      <li><b>{{label "Ideas.kind" "failure"}}:</b> the chance is gone for good.</li>
      <li><b>{{label "Ideas.kind" "strings"}}:</b> you get it, and somebody pays.</li>
      <li><b>{{label "Ideas.kind" "factor"}}:</b> something barges in and changes the question.</li>
    </ul>
    <p><b>GM:</b> the card offers you an idea of each kind to fit the Category, and harsher ones for a long shot. Pick one to start the narration, ask for others, or edit the lists to suit your world.</p>

narration:
  name: Telling the Story
  text: |
    <p>Once the dice have fallen, you and the GM say what happened. Each of you can add a line of <b>narration</b> to the card.</p>
    <p>When the game session ends, the <b>chronicle</b> gets a page. It tells of:</p>
    <ul>
      <li>each roll with a task or narration;</li>
      <li>Twists, Contests, Flaws and Goals;</li>
      <li>what was declared; and</li>
      <li>what everyone gained.</li>
    </ul>
    <p>Write your task down, and it will be there to read aloud next time.</p>

advantage:
  name: Advantage
  means:
    have: You have
    keep: Roll two, keep
    higher: the higher
    lower: the lower
  text: |
    {{table "advantage"}}
    <p>Neither one stacks. Have any of both, however lopsided, and you make a plain roll.</p>
    <p><b>Double six</b> earns a Legend Die, with Disadvantage too.</p>
    <p>Take Major Conditions off the die that you keep, then add Help. Anything past the table's end reads its last row.</p>
    <p>A <b>Bonus</b> is your pick: bank an Advantage for later, or write down a perk in the story.</p>

aspects:
  name: Using a Skill
  means:
    aspect: Aspect
    example: Example
    doing: Pick the lock.
    knowing: Recall who makes this model.
    contacting: Call a locksmith who owes you.
    noticing: Spot fresh scratches on the keyhole.
  text: |
    <p>Every skill has these aspects. Take Lockpicking:</p>
    {{table "aspects"}}
    <p>You rarely roll to recall what the group has already settled.</p>
    <p>Roll to know or notice, and you may <b>declare</b> a new fact. It has to fit everything that is true so far.</p>

declarations:
  name: Declarations
  text: |
    <p>A Success can add something to the world. Record it from the roll's card.</p>
    <p><b>Knowing or noticing:</b> state a <b>fact</b>. "These locks all open to the same master key."</p>
    <p><b>Contacting:</b> name a <b>person</b>, and say what they can do for you.</p>
    <p>It must not contradict what is established. From then on it is true for everyone, the GM included.</p>
    <p>The table can look them up under <b>{{label "Declare" "list"}}</b>.</p>

funOnce:
  name: Fun Once
  text: |
    <p>You get <b>one roll</b> for a task and its intent. Whatever comes up, the story moves on.</p>
    <p><b>GM:</b> make each Twist shut that door. If the pick only slips, they will try again. If it snaps in the lock as boots come up the stairs, they need a new plan.</p>
    <p>A skill covers what its name says and no more. When a player stretches one, you may call the roll Unskilled.</p>

whenToRoll:
  name: When to Roll
  text: |
    <h2>Reach for the dice if</h2>
    <ul>
      <li>it could go wrong, and that would hurt;</li>
      <li>the clock is running; or</li>
      <li>somebody is in the way.</li>
    </ul>
    <h2>Leave them alone if</h2>
    <ul>
      <li>nothing rides on it: it simply works;</li>
      <li>it has no chance at all: say so; or</li>
      <li>the job is too big or too slow for a single roll.</li>
    </ul>

longShots:
  name: Long Shots
  text: |
    <p>Some plans could work, but nobody sane would bet on them. The GM calls these <b>long shots</b>.</p>
    <ul>
      <li>You roll with Disadvantage.</li>
      <li>Any Twist is a major Twist.</li>
      <li>Any Condition is a Major Condition.</li>
    </ul>
    <p>An Advantage cancels the Disadvantage as usual. The stakes stay just as high.</p>

categories:
  name: Categories
  means:
    academia: law, arts and theory
    appliedSciences: engineering
    athletics: muscle and movement
    combat: on foot, one skill a weapon
    computers: code, circuits
    investigation: clues and their meaning
    maintenance: fixing mechs and vehicles
    medicine: bandages to laboratories
    physicalSciences: how nature works
    resources: getting the goods
    social: talking, listening, lying
    vehicleOperation: chases and stunts, not battles
  text: |
    {{list "categories"}}
    <p>* Everyone starts with these unlocked.</p>

progress:
  name: Skill Progress
  text: |
    <p>You learn by trying what you cannot do yet. When an Unskilled roll brings <b>Skill Progress</b>, look at that skill's Category.</p>
    <p><b>Unlocked:</b> the skill is yours.</p>
    <p><b>Locked:</b> mark the Category. At {{MARKS_TO_UNLOCK}} marks it unlocks, and you learn the skill that earned the last mark.</p>
    <p>Having a skill always unlocks its Category.</p>
    <h2>A suggested start</h2>
    <p>{{SUGGESTED_START.categories}} Categories of your choice, {{SUGGESTED_START.skills}} skills, {{SUGGESTED_START.flaws}} Flaws, a Trick and a Goal.</p>

legendDice:
  name: Legend Dice
  text: |
    <h2>Earn one when</h2>
    <ul>
      <li>a game session ends;</li>
      <li>you give in to a Flaw;</li>
      <li>you pursue or defend your Goal; or</li>
      <li>you roll a double six.</li>
    </ul>
    <h2>Spend one to</h2>
    <ul>
      <li>take Advantage on any roll; or</li>
      <li>pull off a Trick without rolling.</li>
    </ul>
    <p>You can hold {{MOST_LEGEND_DICE}}, and any more are wasted, so spend them. NPCs never have any.</p>

tricks:
  name: Tricks
  text: |
    <p>A Trick is a signature move. You begin with one. Others are your reward: the GM <b>grants</b> them, and the whole table sees it.</p>
    <p><b>Pay a Legend Die</b> and it just works. There is no roll, and so no Bonus.</p>
    <p><b>Or keep the die</b> and roll. You count as Skilled.</p>
    <p>If a Trick has limited uses, either way costs one. After the last, it is gone.</p>
    <p>In a Contest it makes you Skilled, but you still have to win the roll.</p>

flaws:
  name: Flaws
  text: |
    <p>Let a Flaw get you into trouble and you <b>earn a Legend Die</b>. You can:</p>
    <ul>
      <li>skip a roll, even one that the GM asked for, and accept a Twist;</li>
      <li>invite a Twist when nobody asked you to roll; or</li>
      <li>give up a tied Contest, which hands the other side a partial victory.</li>
    </ul>
    <p>Say how the Flaw gets the better of you. The GM says what it costs.</p>

goal:
  name: The Goal
  text: |
    <p>Your Goal is what you care about most. Rolling for its sake earns a Legend Die, win or lose.</p>
    <p><b>Pursue it:</b> this pays once in a game session, and not in one where you defend it.</p>
    <p><b>Defend it:</b> this pays every time.</p>
    <p><b>Stay true to it:</b> if a Success would sell out your Goal, you may take a Twist instead. That pays as a Flaw does.</p>

conditions:
  name: Conditions
  means:
    recover: "To recover:"
    angry: Hinders talk, planning, focus and steady hands.
    winded: Hinders physical effort.
    injured: Your body is hurt.
    distraught: Your spirit is hurt.
  text: |
    <p>A <b>Minor</b> gives Disadvantage. Any {{MINORS_PER_MAJOR}}, repeats too, turn into a Major. Each <b>Major</b> is {{signed majorPenalty}} on every roll, down to {{lowestResult}}.</p>
    {{list "conditions"}}

help:
  name: Help
  text: |
    <p>Say how you pitch in. The GM rules on whether it makes sense, and on how many hands the job has room for.</p>
    <p>A roller can <b>call for Help first</b>: helpers step in, and then all the dice fall at once.</p>
    <p>Roll a die, with Disadvantage if you are Unskilled. <b>Beat</b> the roller's result and they get {{signed helpBonus}}. A tie gives nothing.</p>
    <p>Compare the results with Major Conditions taken off and no Help added yet.</p>
    <p>A helper risks no Twist and earns no Bonus. You can help each roll once, and never your own.</p>

linkedTests:
  name: Linked Tests
  means:
    setup: Setup
    execution: Execution
  text: |
    <p>Case the vault, then crack it. The first roll is the <b>Setup</b> and the second the <b>Execution</b>. A friend can make either, and the GM may insist on a Setup.</p>
    {{table "setups"}}
    <p>A Twist in the Setup also leaves a mess to sort out.</p>
    <p>Each Setup is good for one Execution.</p>

contests:
  name: Contests
  means:
    lead: Lead
    outcome: Outcome
    orMore: "# or more"
  text: |
    <p>When you and a worthy rival cannot both have your way, each names a task, an intent and a skill, and rolls. Being Unskilled is a Disadvantage.</p>
    <p>Skip the usual table and compare results.</p>
    {{table "victories"}}
    <p>On a tie, both go without. After a partial victory, the loser attaches a string. The GM may give either side a Condition.</p>
    <p>Reach {{contestProgress}} while Unskilled, against a Skilled rival, and you earn Skill Progress.</p>

strings:
  name: Strings
  text: |
    <p>Lost a Contest narrowly? Pick the string that comes with their partial victory. You can change your mind until the card is applied.</p>
    {{list "strings"}}

initiative:
  name: Mechanized Initiative
  means:
    majors: Majors
    example: "Rolled #, bonus #"
  text: |
    <p>When the machines fight, roll <b>{{INITIATIVE_DICE.roll}}d{{sides}}</b> and add your bonus. An Initiative Increase is another <b>{{INITIATIVE_DICE.increase}}d{{sides}}</b> with its own bonus.</p>
    <p>Each Major Condition cuts what the dice show in half, rounded down. The bonus stays whole.</p>
    {{table "halvedInitiative"}}
    <p>For the battle itself, use your own mechanized combat rules.</p>
