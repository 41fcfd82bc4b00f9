# The reference's pages for dice pools. skills.yaml, beside this file, says how to write one.

tests:
  name: Tests
  means:
    dice: Dice
    training: Training
    untrained: Untrained, where allowed
  text: |
    <p>Your <b>pool</b> is skill + attribute + modifiers. Roll that many dice, and count a <b>hit</b> for every {{anyOf hitFaces}}.</p>
    <p>Match the threshold, or your opponent's hits, and you succeed. The acting side wins ties. Hits to spare are <b>net hits</b>.</p>
    {{table "training"}}
    <p>You <b>glitch</b> when over half of the pool comes up {{anyOf glitchFaces}}. Do that without a hit, and the glitch is <b>critical</b>.</p>

poolSkills:
  name: Skills
  means:
    attribute: Attribute
    skills: Skills
  text: |
    {{table "poolSkills"}}
    <p>* You need a rank in it to try at all.</p>

attributeTests:
  name: Attribute Tests
  means:
    test: Test
    pool: Pool
  text: |
    <p>Some tests need no skill. Roll the attributes alone.</p>
    {{table "attributeTests"}}
    <p>At best, augmentation is worth {{signed MOST_AUGMENTATION}} to an attribute.</p>

wildDie:
  name: The Wild Die
  means:
    face: Face
    result: Result
    cancels: "cancels every #"
    hits: "# hits"
    nothing: nothing
  text: |
    <p>Certain gear, spells and qualities lend you an odd-coloured die. It is an extra one, unless the item swaps it for one of yours.</p>
    {{table "wildDie"}}
    <p>A {{anyOf cancelledFaces}} on another wild die, or from an explosion, is cancelled too.</p>
    <p>Wild dice count towards a glitch. Dice from explosions do not.</p>
    <p>When sixes explode, a wild six keeps its hits and brings in an <b>ordinary</b> die.</p>

buyingHits:
  name: Buying Hits
  means:
    pool: Pool
    hits: Hits
  text: |
    <p>Rather not risk it? Leave the dice on the table and trade every full {{DICE_PER_BOUGHT_HIT}} of them for a hit.</p>
    {{table "boughtHits"}}
    <p>You cannot glitch, and you cannot spend Edge on the test at any point. An extra wild die buys nothing.</p>

tryingAgain:
  name: Trying Again
  means:
    tries: Earlier tries
    dice: Dice
  text: |
    <p>You can have another go at a failed test, so long as it is not a combat action. It gets harder every time.</p>
    {{table "retries"}}
    <p>Walk away for a good while and the penalty clears. You or the GM can say when it has been long enough.</p>

teamwork:
  name: Teamwork
  text: |
    <p>Choose a <b>leader</b>. The assistants roll first, and every hit of theirs becomes a die in the leader's pool. The leader's roll decides the test.</p>
    <p>The leader can use only so many extra dice:</p>
    <ul>
      <li>in a skill test, as many as their <b>rank</b> in the skill;</li>
      <li>in an attribute test, as many as the <b>higher attribute</b>.</li>
    </ul>

extendedTests:
  name: Extended Tests
  text: |
    <p>For a long job, the GM sets a <b>threshold</b> and an <b>interval</b>, such as an hour or a day.</p>
    <p>Roll once for each interval that you work, and keep a running total of hits. Your pool shrinks by a die after every roll.</p>
    <p>Get the total to the threshold and the job is done. Run out of dice first, and it has beaten you.</p>

actions:
  name: Initiative and Actions
  means:
    dice: Initiative Dice
    major: Major
    minor: Minor
  text: |
    <p>Roll your Initiative Dice and add Reaction + Intuition. Break ties on Edge, Reaction and Intuition, in that order.</p>
    <p>Each round gives you these actions:</p>
    {{table "actionBudget"}}
    <p>You can trade <b>{{label "Action" "majorToMinor"}}</b>, or <b>{{label "Action" "minorsToMajor"}}</b>.</p>
    <p>Your GM may limit Minors to {{MINOR_CAP}}.</p>

actionList:
  name: List of Actions
  text: |
    <p><b>Major:</b> {{labels "Action" ACTIONS.major}}.</p>
    <p><b>Minor:</b> {{labels "Action" ACTIONS.minor}}.</p>

edge:
  name: Edge
  text: |
    <p>You open each game session with Edge equal to your Edge attribute. Gain more by:</p>
    <ul>
      <li>beating a rating by {{EDGE_LEAD}} or more;</li>
      <li>having the upper hand socially; or</li>
      <li>delighting the GM. Asking never works.</li>
    </ul>
    <p><b>In a confrontation</b> you can gain {{EDGE_PER_ROUND}} a round in all, and hold {{MOST_EDGE}}.</p>
    <p><b>At other times</b> your attribute is the limit. When the dust settles you lose any surplus, and get no refill.</p>

boosts:
  name: Edge Boosts
  means:
    cost: Cost
    boost: Boost
    when: When
    before: before
    after: after
    either: either
    apart: any time
  text: |
    {{table "boosts"}}
    <p>One boost a test. The single reroll can be a foe's die. A glitch bars rerolling misses.</p>

burning:
  name: Burning Edge
  text: |
    <p>Give up a rank of Edge for good, and all the Edge that you hold. This works even when you may not spend Edge.</p>
    <p><b>Smackdown:</b> skip the roll and succeed with {{SMACKDOWN_NET_HITS}} net hits, on any test that you could have tried. A target gets no defense, but does soak.</p>
    <p><b>Not Dead Yet:</b> you live through what should have killed you, if only by a box. You may still be in trouble.</p>
    <p>Buying the rank back costs {{karmaPerRank}} × the new rank in Karma.</p>

attacks:
  name: Attacks
  text: |
    <ol>
      <li>Set your <b>Attack Rating</b> at this range against their <b>Defense Rating</b> (Body + armour). Whoever is {{EDGE_LEAD}} or more ahead gains a point of Edge.</li>
      <li>Roll against their {{labels "Attribute" NAMED_TESTS.defense joiner=" + "}}. A tie hits.</li>
      <li>Add your net hits to the weapon's damage.</li>
      <li>They soak with {{labels "Attribute" NAMED_TESTS.soak joiner=" + "}}: each hit stops a box.</li>
    </ol>

ranges:
  name: Ranges
  means:
    range: Range
    metres: Metres
    upTo: "up to #"
    over: "over #"
  text: |
    <p>A weapon has an Attack Rating for each range. Where it has none, it cannot attack. Round a distance up to whole metres. Melee is Close.</p>
    {{table "ranges"}}
    <p>Bare hands are rated {{labels "Attribute" RATING_BONUSES.unarmed joiner=" + "}} at Close range.</p>

weaponSkills:
  name: Weapon Skills
  text: |
    {{list "weaponSkills"}}
    <p>A weapon may name a pool of its own. An Exotic Weapons specialisation lets you use that weapon, but gives no dice.</p>

firingModes:
  name: Firing Modes
  means:
    mode: Mode
    rating: AR
    damage: DV
    ammo: Ammo
  text: |
    {{table "firingModes"}}
    <p>AR is Attack Rating, which never goes below zero, and DV is damage.</p>
    <p>A <b>wide burst</b> covers {{FIRING_MODES.wideBurst.targets}} targets.</p>
    <p><b>Full auto</b> covers an area. Each time that you widen it is another {{signed RATING_PER_ENLARGEMENT}} AR, and it needs some AR left to fire at all.</p>

damage:
  name: Damage
  means:
    attribute: Attribute
    boxes: Boxes
  text: |
    <p>Body sizes your <b>Physical</b> monitor, and Willpower your <b>Stun</b> monitor.</p>
    {{table "monitors"}}
    <p>You lose a die for each {{boxesPerWound}} boxes filled on a monitor, except when you soak.</p>
    <p>Fill either one and you are out cold. Further Stun spills into Physical, box for box.</p>
    <p>Further Physical is <b>overflow</b>. At {{overflowPerBody}} × Body of that, you die.</p>

maneuvers:
  name: What Actions Do
  text: |
    <p><b>Move</b> {{PACE.move}} m, or <b>Sprint</b> {{PACE.sprint}} m and {{PACE.perHit}} for each hit of Athletics. Do one, once a turn.</p>
    <p><b>Take Aim</b> once a round, for a die each time, up to Willpower. A round with no aiming or attacking loses it.</p>
    <p><b>Call a Shot:</b> {{signed CALLED_SHOTS.callShot.dice}} dice, {{signed CALLED_SHOTS.callShot.damage}} damage.</p>
    <p><b>Multiple Attacks</b> share the pool evenly, rounding down.</p>
    <p><b>Intercept</b> lets you attack a foe who comes Close, out of turn.</p>

defending:
  name: Defending
  text: |
    <p>Out of turn, an unspent Minor buys one of these for one defense:</p>
    <ul>
      <li><b>Dodge</b> adds your Athletics rank.</li>
      <li><b>Block</b> adds your Close Combat rank, in melee.</li>
      <li><b>Hit the Dirt</b> adds {{GUARDS.hitTheDirt.dice}} dice against a ranged attack, and leaves you Prone.</li>
    </ul>
    <p><b>Full Defense</b> is a Major. It adds Willpower on top, until the round ends.</p>

cover:
  name: Cover and Environment
  text: |
    <p>Cover has a level for each quarter of you that it hides. {{label "StatusMeans" "cover"}} Moving ends it.</p>
    <p>If darkness, glare, smoke or weather hinders only one side, the other gains a point of Edge.</p>
    <p>{{label "Tactic" "favours"}}</p>

edgeActions:
  name: Edge Actions
  text: |
    <p>Each is your test's one boost, paid before you roll.</p>
    {{list "edgeActions"}}

moreEdgeActions:
  name: More Edge Actions
  text: |
    {{list "moreEdgeActions"}}

elements:
  name: Knockdown and Elements
  text: |
    <p>More boxes than your Body knock you Prone. Even one box of an element leaves a status:</p>
    {{list "elements"}}
    <p>The attacker's net hits are its rating, and at least one.</p>
    <p>Cold or chemical damage above your armour's rating, before the soak, takes a point off that rating for good.</p>

blasts:
  name: Blasts
  text: |
    <p>Nobody defends, and hits add no damage. Add up {{BLASTS.scatterDice}} dice and take away the hits: the burst lands so many metres off, in a random direction.</p>
    <p>Damage goes by distance from the burst: <b>ground zero</b> under a metre, then Close, then Near out to the radius.</p>
    <p>Before soaking, spend a Minor to <b>{{label "Action" "avoidIncoming"}}</b>, unless you have moved. Roll Reaction + Athletics at {{signed BLASTS.avoidDice.groundZero}}, {{signed BLASTS.avoidDice.close}} or {{signed BLASTS.avoidDice.near}} for those zones. Each hit is {{BLASTS.metresPerHit}} m farther, and you end up Prone.</p>
    <p><b>Smoke:</b> Blinded II inside it, and I through it.</p>

statuses:
  name: Statuses
  text: |
    <p>Different statuses add up. A repeated one keeps the higher level and the longer time.</p>
    {{list "lingering"}}

ofTheBody:
  name: Statuses of the Body
  means:
    rounds: "Lasts # rounds."
  text: |
    {{list "ofTheBody"}}

ofTheMind:
  name: Statuses of the Mind
  means:
    rounds: "Lasts # rounds."
  text: |
    {{list "ofTheMind"}}

ofTheSenses:
  name: Statuses of the Senses
  text: |
    {{list "ofTheSenses"}}

ofMovement:
  name: Statuses of Movement
  text: |
    {{list "ofMovement"}}

surprise:
  name: Surprise
  text: |
    <p>The unaware roll Reaction + Intuition, and need {{HAZARDS.surprise.threshold}} hits.</p>
    <p>Whoever fails takes no actions and spends no Edge in the first round, but still defends and soaks.</p>

opponents:
  name: Opponents
  text: |
    <p><b>Add opposition</b>, on the GM desk, places ready opponents or your own grunts as one group. A lieutenant stands beside it, and acts alone.</p>
    <p><b>Paste stat blocks</b> makes grunts from text in English or German. Each needs a name, the row B A R S W L I C, and a row of values.</p>
    <p>Printed totals are kept. One figure for the monitor means a single monitor. What was not understood goes into the notes.</p>

groups:
  name: Grunt Groups
  means:
    standing: Standing
    dice: Dice
    rating: Attack Rating
  text: |
    <p>A group rolls initiative once and takes one turn. Its members share one pool of Edge, which starts at their <b>Professional Rating</b>.</p>
    <p>They may make one attack together. One member rolls, and each spends the action.</p>
    {{table "groupAttack"}}
    <p>Each defends alone.</p>

morale:
  name: Morale
  means:
    rating: Professional Rating
    down: Down
    result: The group
    any: Anyone
    over: "Over #%"
    never: Fights on
  text: |
    <p>A group breaks when too many of it are down.</p>
    {{table "morale"}}
    <p>A grunt may have a <b>single monitor</b> for all damage: {{SINGLE_MONITOR.boxes}} boxes and half the higher of Body and Willpower. When it is full, they are out.</p>

ammunition:
  name: Ammunition
  means:
    type: Type
    rating: AR
    damage: Damage
  text: |
    {{table "ammunition"}}
    <p>The Attack Rating changes at every range that has one. Stick-n-Shock is electric.</p>
    <p>Load another type, and the unfired rounds go back to your stock.</p>

healing:
  name: Treatment
  means:
    hits: Net hits a box
  text: |
    <p>Roll Biotech + Logic. The threshold is {{hardestHealing}} less the patient's Essence, which is rounded up.</p>
    {{table "treatments"}}
    <p><b>First aid</b> comes within a minute of the fight, at {{signed TREATMENTS.firstAid.withoutKit}} dice with no kit. A <b>medkit</b> has an hour, adds its rating and uses supplies.</p>
    <p>Each gets one try at a set of wounds. Boxes taken later are a new set. Overflow heals first.</p>

rest:
  name: Rest and Patches
  text: |
    <p><b>An hour:</b> roll Body + Willpower, and each hit heals a Stun box. <b>A day:</b> twice Body, for Physical. Wounds cost no dice here, and either rest ends Fatigued.</p>
    <p>A <b>stim patch</b> takes off its rating in Stun and ends Dazed. After {{crashMinutes}} minutes for each point of rating, that Stun returns with one box more.</p>
    <p>A <b>trauma patch</b> clears overflow: the roll of a die, and one box more.</p>

spells:
  name: Spells
  text: |
    <p>Casting takes a Major action and Sorcery + Magic. Drain follows, hit or miss. Each spell says what it must beat, and what each net hit gives.</p>
    <p>An <b>area</b> reaches {{ADJUSTMENTS.radius}} m. Each {{ADJUSTMENTS.metresPerEnlargement}} m more adds {{ADJUSTMENTS.drainPerEnlargement}} to the Drain. It spares nobody.</p>
    <p><b>Objects</b> oppose with {{OBJECTS.natural}} dice if natural, {{OBJECTS.made}} if simply made, {{OBJECTS.highTech}} if high-tech, and {{OBJECTS.vehicle}} if a vehicle or drone. Mana spells cannot touch them.</p>

combatSpells:
  name: Combat Spells
  text: |
    <p>A <b>direct</b> spell meets Willpower + Intuition. Its net hits are the damage, and there is no soak.</p>
    <p>An <b>indirect</b> spell meets Reaction + Willpower. It adds half of Magic to its net hits, and Body soaks it.</p>
    <p><b>Amp up:</b> each box more adds {{ADJUSTMENTS.drainPerAmp}} to the Drain.</p>
    <p>For Edge, the Attack Rating is Magic + your tradition's attribute.</p>

drain:
  name: Drain and Sustaining
  text: |
    <p>Resist <b>Drain</b> with Willpower + your tradition's attribute. Wounds cost no dice here, and each hit cancels a point.</p>
    <p>What is left is Stun, or all Physical if it is more than your Magic. Only rest heals it.</p>
    <p>Each <b>sustained</b> spell gives {{signed SUSTAINING.dice}} dice on actions, but not on defence or resistance. Dropping one is free. Passing out drops them all.</p>

counterspelling:
  name: Counterspelling
  text: |
    <p>Roll Sorcery + Magic as a Major action, even out of turn. There is no Drain.</p>
    <p><b>Shield:</b> each hit gives everyone within {{SUSTAINING.shieldRadius}} m a die more against spells, for as many rounds as you have Magic.</p>
    <p><b>Dispel:</b> a sustained spell opposes with {{SUSTAINING.dicePerDrain}} dice for each point of its Drain. Each of your net hits takes one of its own, and with none left it ends.</p>

powers:
  name: Adept Powers
  text: |
    <p>An adept has as many <b>Power Points</b> as Magic. A mystic adept has the Magic that they devote to powers. Most powers are bought by the level, and each level counts.</p>
    <p>Powers raise an attribute or a skill by at most half its natural rank. A combat skill costs double.</p>
    <p><b>Killing Hands</b> make unarmed attacks magical, and Physical or Stun at will.</p>
    <p><b>Implants</b> cost Essence. Each time that it falls below a whole number, Magic and its maximum drop by one.</p>

foci:
  name: Foci
  means:
    karma: Karma a point of Force
    kinds: Focus
  text: |
    {{table "foci"}}
    <p>Bond a focus, then activate it with a Minor. It adds its Force in dice to its own sort of test, but only one counts in a test. A qi focus holds Power Points instead.</p>
    <p>Each point of Magic bears {{FOCUS_LIMITS.number}} focus, and {{FOCUS_LIMITS.force}} Force.</p>

astral:
  name: The Astral Plane
  text: |
    <p><b>Perceiving</b> takes a Minor, and puts you on both planes. <b>Projecting</b> takes a Major, and leaves the body and all weapons behind. After twice your Magic in hours, each hour costs a point of Essence.</p>
    <p><b>Attack</b> with Astral + Willpower, or Close Combat + Willpower with a weapon focus. The damage is half your tradition's attribute, or the focus's own.</p>
    <p><b>Defend</b> with Intuition + Logic, and soak with Willpower. Defense Rating is Intuition.</p>

auras:
  name: Auras
  means:
    hits: Hits
    shows: Show
  text: |
    <p>From the astral plane, roll Astral + Intuition.</p>
    {{table "auras"}}

summoning:
  name: Summoning and Banishing
  text: |
    <p>Either is a Major: Conjuring + Magic against twice the spirit's Force.</p>
    <p><b>Summoning:</b> each net hit is a service. Drain is the spirit's hits. Your spirits add up to Magic × {{FORCE_PER_MAGIC}} in Force.</p>
    <p><b>Banishing:</b> each net hit takes a service. Drain is twice its hits.</p>
    <p>A <b>service</b> buys a task, a power or a whole fight. The spirit leaves after its last, or after a day.</p>

spirits:
  name: Spirits
  text: |
    <p>All of a spirit's figures follow from its type and its <b>Force</b>. It has one monitor, and is banished when that is full.</p>
    <p><b>Materialised</b>, it is immune to mundane weapons: it adds its Force to its Defense Rating, and to the hits of its soak. Spells and magical attacks ignore that.</p>
    <p><b>Astral</b>, it is out of the reach of weapons.</p>
    <p>It has one optional power for every {{FORCE_PER_POWER}} Force.</p>

spiritPowers:
  name: Spirits' Powers
  means:
    power: Power
    gives: Gives
  text: |
    <p>A Major: Magic + Willpower. Net hits are the level.</p>
    {{table "spiritPowers"}}
