# The starter adventure for Personal Skills. tools/packs/adventures.mjs has the helpers that its pages use.
# `one` and `all` label the requests for a roll, with # for its name.

one: "Ask one: #"
all: "Ask everyone: #"

story:
  name: The Water at Sallow Lock
  pages:
    start:
      name: Before you start
      text: |
        <p>A mystery for two to four players and about three hours. Each scene teaches one or two rules by using them, so nobody needs to read any first. Only you can see this journal.</p>
        <h2>Set up</h2>
        <ol>
        <li>Have the players read <i>Sallow Lock: for the players</i>, in the Journal tab. If it or their characters are missing: {{call "Bring in what is missing" "importAdventure" game="skills"}}</li>
        <li>{{call "Choose who plays whom" "handOutCharacters" "skills"}}</li>
        <li>Start with scene 1. You need no map.</li>
        </ol>
        <h2>How to run it</h2>
        <ul>
        <li>Read out the quoted text, and ask what they do. Everything else is for you.</li>
        <li>When someone tries what a scene lists, press its button, tick who acts and press <b>Ask</b>. Anyone may try: the list says who has the skill. They roll from the card in chat.</li>
        <li>The card says what happened. If it shows <b>Apply</b>, its player presses that. <b>Undo</b> takes it back.</li>
        <li>For any other plan: {{call "Ask for a roll" "requestRoll" game="skills" actors="[]"}} If nothing is at stake, it just works.</li>
        <li>A Twist never stops the story. They always reach the next scene, at a price. The scene says what that is, so the ideas on the card are only for other plans.</li>
        <li>Keep a note of three things: each piece of <b>evidence</b>, whether they have the <b>key</b>, and whether the lock is <b>warned</b>.</li>
        </ul>
        <h2>What is true</h2>
        <p>Last spring <b>Colonel Marsh</b> was paid to dispose of forty drums of reactor coolant. He kept the money, sank the convoy behind <b>Sallow Lock</b>, and blamed its pilot, <b>Juno's</b> sister Ada. He hired <b>Mika</b>, through a go-between, to steal the route log. The drums leak, and that is <b>Ines's</b> river sickness.</p>
        <p>Two days ago <b>Bram's</b> apprentice <b>Pip</b> found them, and was locked in the pump house. At dawn Marsh's men will open the sluice and flush the evidence downstream, through six towns.</p>
        <p><i>If nobody plays one of the four,</i> they stay on the barge with the sick. Every roll can be made without them. <i>With characters of your own,</i> Pip is a friend of one, and Ada of another.</p>
        <h2>The cast</h2>
        <ul>
        <li>{{call "Auntie Coin" "openSheet" (actor "characters" "Auntie Coin")}} sells everything, and is sorry about Pip.</li>
        <li>{{call "Captain Lucan Reeve" "openSheet" (actor "characters" "Captain Lucan Reeve")}} guards the road for Marsh, and does not know why.</li>
        <li>{{call "Sergeant Brask" "openSheet" (actor "characters" "Sergeant Brask")}} will open the sluice. He thinks that the drums are empty.</li>
        <li>{{call "Inspector Thale" "openSheet" (actor "characters" "Inspector Thale")}} never believed the case against Ada.</li>
        </ul>
    skiff:
      name: 1. The empty skiff
      text: |
        <p><i>Teaches {{rules "table" "the roll"}} and {{rules "help" "Help"}}.</i></p>
        <blockquote><p>Dusk at Reed Landing. The clinic barge has thirty beds and forty patients, and Pip, who went upriver for spare parts, is two days late. Then a skiff comes round the bend, turning slowly, with nobody at the tiller. It is Pip's. In a minute it will go over the weir. What do you do?</p></blockquote>
        <h2>Catch the skiff</h2>
        <p>Ask what they do, and what they want from it: their <b>task</b> and <b>intent</b>.</p>
        <p>{{one "Acrobatics" task="Leap aboard the skiff" intent="Save it from the weir"}}</p>
        <ul>
        <li><b>Success:</b> they have the skiff, and Pip's toolbag.</li>
        <li><b>Twist:</b> they have the bag, but the skiff goes over, and half the town comes to look.</li>
        <li><b>With a Condition, a Bonus or Skill Progress:</b> the card names it, and its player presses <b>Apply</b>. Later dialogs bring it up when it counts.</li>
        </ul>
        <blockquote><p>In the bag are a jar of water with a blue shine, a receipt from Auntie Coin's tea house for “one key, used”, and a scrap in Pip's writing: “Not the wells. Tell the Doc. Going back for the numbers.”</p></blockquote>
        <h2>Test the jar, together</h2>
        <p>{{one "Chemistry" task="Test the water in the jar" intent="Learn what is making people sick"}}</p>
        <p>Once it is rolled, and <b>before you say what they learn</b>, have another player say how they help and press <b>Help</b> on that card. A higher die than the roller's adds 1, and the card shows the new outcome. <b>Apply</b> comes last.</p>
        <ul>
        <li><b>Success:</b> it is military reactor coolant. Only one load ever came up this river, in the lost convoy that Juno's sister Ada went to prison for. The test is <b>evidence</b>.</li>
        <li><b>Twist:</b> they learn the same, but the test uses up the sample and proves nothing to anyone else.</li>
        </ul>
        <p><b>Next:</b> the receipt leads to scene 2. If they go straight upriver, play scene 3, and they will have no key.</p>
    tea:
      name: 2. Tea with Auntie Coin
      text: |
        <p><i>Teaches {{rules "contests" "Contests"}} and {{rules "flaws" "Flaws"}}.</i></p>
        <blockquote><p>The tea house stands on stilts, and things are handed up through its floor. Auntie Coin has poured your cups before you knock. “The child bought a key,” she says. “I have its twin. I also have a very poor memory, and it is expensive to treat.”</p></blockquote>
        <p><b>What is true:</b> the key opens the pump house at Sallow Lock. Soldiers took Pip there, and have ordered breakfast for before dawn. She tells that much whatever happens. The Contest is for the key, and what it costs.</p>
        <h2>Haggle</h2>
        <ol>
        <li>Press {{call "Auntie Coin starts a Contest" "challenge" (actor "characters" "Auntie Coin") "" skill="Negotiation" task="Name a price for the key" intent="Be owed a favour"}}, choose who speaks for them under <b>Opponent</b>, and roll.</li>
        <li>That player presses <b>Answer</b>, and picks any skill that fits what they say, such as Charm, Scrounging or Black Market. After that, a friend can <b>Help</b> them.</li>
        <li>After a <b>partial victory</b>, the loser picks a string on the card: you do, if she lost. Say together what it means.</li>
        </ol>
        <ul>
        <li><b>They win:</b> the <b>key</b> is a gift. She adds that a Colonel Marsh paid her to have the convoy's route log stolen, which was Mika's last job. She hands over his chit: <b>evidence</b>.</li>
        <li><b>She wins:</b> they get the <b>key</b>, and owe her one cargo, carried with no questions.</li>
        <li><b>A tie:</b> no key and no debt. Or the player presses <b>Concede with a Flaw</b>: she wins, and they earn a Legend Die.</li>
        </ul>
        <h2>Tempt a Flaw</h2>
        <blockquote><p>As you get up, a man in a wet army coat sits down at the next table. He lays a sealed dispatch case beside his cup, and complains loudly about the sick taking up good barges.</p></blockquote>
        <p>Say: “If one of your Flaws gets you into trouble here, you earn a Legend Die.” Nosy, Hot-Headed, Soft Touch and Glory Hound all fit. The player clicks the <b>Flaw</b> on their sheet, chooses <b>Where no roll was due</b>, says what they do, and applies the card.</p>
        <p><b>The Twist:</b> he is Marsh's courier. They see his orders, “Open the sluice at first light”, but he gets away. The lock is <b>warned</b>. If nobody rises to it, he finishes his tea and leaves.</p>
        <p><b>Next:</b> the road to the lock, in scene 3.</p>
    causeway:
      name: 3. The causeway
      text: |
        <p><i>Teaches {{rules "tricks" "Tricks"}} and {{rules "conditions" "Conditions"}}.</i></p>
        <blockquote><p>Long past midnight, in the clinic's old van, on the one road through the fen. Two lorries are parked across it, with a gap between them a little narrower than you would like. A man in a spotless flying jacket strolls into your headlamps. “The road is closed, I'm afraid. Is that an Okafor? I do hope you steer better than your sister.”</p></blockquote>
        <p><b>What is true:</b> Captain Reeve was told that there is a quarantine. He is vain, but he is no poisoner. If Juno is not there, leave out his last two sentences.</p>
        <h2>Get past</h2>
        <p>Say: “A Trick that fits works with no roll, if you pay a Legend Die.” The player clicks the <b>Trick</b> on their sheet, and chooses to pay or to roll. Juno's <i>Thread the Needle</i> takes the gap, and Mika's <i>Stolen Passcodes</i> sends Reeve new orders. Or else:</p>
        <ul>
        <li>{{one "Trucks" task="Drive through the gap" intent="Leave Reeve behind"}}</li>
        <li>{{one "Charm" task="Tell Reeve what he is guarding" intent="Be waved through" longShot=true}} is a {{rules "longShots" "long shot"}}. If they show him <b>evidence</b>, untick <b>Long shot</b> in the request.</li>
        </ul>
        <p><b>Success:</b> they are through. <b>Twist:</b> they are through, but he radios ahead, and the lock is <b>warned</b>.</p>
        <h2>The last mile</h2>
        <blockquote><p>Beyond the lorries the road has been dug up. It is a mile on foot, in mud to the knee, and the sky is already less black than it was.</p></blockquote>
        <p>{{all "Running" task="Cross the fen on foot" intent="Reach the lock before dawn"}}</p>
        <ul>
        <li><b>Success:</b> they arrive with all that they carried.</li>
        <li><b>Twist:</b> they arrive, but lose something to the mud. Ask them what.</li>
        </ul>
        <p>Someone may be <b>Winded</b> now, which gives Disadvantage on physical rolls. Three such Minor Conditions become a Major. Offer a choice: anyone may sit out the next roll in the reeds, and press <b>Recover</b> beside the Condition on their sheet.</p>
        <p><b>Next:</b> scene 4, however they rolled.</p>
    lock:
      name: 4. Sallow Lock
      text: |
        <p><i>Teaches {{rules "linkedTests" "Setups"}} and {{rules "goal" "Goals"}}, and uses the rest.</i></p>
        <blockquote><p>The basin behind the lock glows faintly blue. Under the water you can count the roofs of five lorries. Someone is tapping on a pipe in the pump house, slowly. On the gate, a very large sergeant looks at his watch, finishes his sandwich, and puts both hands on the sluice wheel.</p></blockquote>
        <p>There are three things to do, in any order. Let each player take one before anyone takes a second. If the lock is <b>warned</b>, their first roll here has <b>Disadvantage</b>: set <b>Situation</b> in your request, or have them tick it as they answer a Contest.</p>
        <p>Say: “If this serves your Goal, choose <b>Pursues the Goal</b> as you roll. Once an evening, that earns a Legend Die.”</p>
        <h2>Free Pip</h2>
        <p>The <b>key</b> opens the door. Without it: {{one "Lockpicking" task="Open the pump house" intent="Reach Pip unheard"}} On a Twist it opens loudly, and treating Pip has Disadvantage, with a sentry on the way.</p>
        <p>Pip has drunk the water. Ines's <i>Not on My Shift</i> fits, or {{one "First Aid" task="Treat Pip" intent="Get Pip fit to talk"}}</p>
        <p><b>Success:</b> Pip recites the drums' numbers, all signed out to Marsh: <b>evidence</b>. <b>Twist:</b> Pip will live, but must be carried, and sleeps for two days.</p>
        <h2>Stop Brask</h2>
        <p>A friend can distract him first: {{one "Deception" task="Distract the sergeant" intent="Give a friend an opening"}} In that dialog, choose the friend under <b>Setup for</b>. The card then offers them <b>Roll the Execution</b>, to knock Brask off the gate with a skill of their choice. Its Success is a win.</p>
        <p>Or they face him: {{call "Brask starts a Contest" "challenge" (actor "characters" "Sergeant Brask") "" skill="Brawling" task="Hold the sluice wheel" intent="Open it on time"}} Words can answer fists. If it comes to blows, <b>Give a Condition</b> on the card can leave the loser Winded.</p>
        <p><b>They win:</b> he sits down, and asks whether a witness keeps his pension. That is <b>evidence</b>. <b>Otherwise:</b> he gets the sluice half open before he sees the blue water, and stops.</p>
        <h2>Drop the flood gate</h2>
        <p>The old gate would seal the basin for good, but its engine has been dead for years. Bram's <i>Percussive Maintenance</i> fits, or {{one "Engine Repair" task="Start the flood gate's engine" intent="Seal the basin"}} If the sluice is half open, tick <b>Long shot</b>.</p>
        <p><b>Success:</b> the river runs clean. <b>Twist:</b> the gate falls late, and one drum is on its way to Reed Landing.</p>
        <p><b>Next:</b> scene 5, once all three are played.</p>
    dawn:
      name: 5. Dawn
      text: |
        <p><i>Teaches how a game session ends.</i></p>
        <blockquote><p>A police launch noses out of the mist. The woman in the bow looks at the lorries, at the sergeant and at each of you, and opens a notebook that is already nearly full. “Inspector Thale. I have been asking the wrong questions since spring. What have you got?”</p></blockquote>
        <p>Let each player show or tell her one thing. Nobody rolls. There were four pieces of <b>evidence</b>: the tested water, the chit, Pip's numbers and Brask's word.</p>
        <ul>
        <li><b>Two or more:</b> Marsh is arrested at breakfast. Ada is free by the end of the week.</li>
        <li><b>Fewer:</b> the drums clear Ada, but nothing ties them to Marsh, and now he knows their names.</li>
        </ul>
        <h2>End the game session</h2>
        <ol>
        <li>Everyone applies their last cards, and rests for a day. Whoever has a Condition says how, and presses <b>Recover</b> on their sheet.</li>
        <li>Characters grow by new Tricks. Drag {{link "tricks" "Pit Stop"}}, {{link "tricks" "Voice in the Static"}} or another from the Tricks compendium onto the sheet of whoever earned one, or onto their name on the GM desk.</li>
        <li>{{call "End the game session" "endSession"}} gives each a Legend Die, and writes tonight into the chronicle.</li>
        <li>{{call "Open the chronicle" "openChronicle"}}, and read out the best line.</li>
        </ol>
        <h2>Next time</h2>
        <p>There were forty drums, and the divers find thirty-one. Auntie Coin has a cargo that needs carrying, and it is rather heavy. From here on, the {{call "GM desk" "openDesk"}} has the buttons that you need.</p>

handout:
  name: "Sallow Lock: for the players"
  pages:
    welcome:
      name: Tonight
      text: |
        <blockquote><p>Since spring, the towns along the Sallow have been falling sick, and nobody in uniform wants to know why. That was when an army convoy vanished upriver, and its pilot, Ada, went to prison for it. You crew the clinic barge at Reed Landing. Two days ago Pip, the apprentice, went upriver for spare parts.</p></blockquote>
        <h2>How to play</h2>
        <ol>
        <li>Open your sheet from the Actors tab. Read your Goal, your Trick and your Flaws.</li>
        <li>Say what you do, and what you want from it.</li>
        <li>When the GM asks for a roll, press your button on the card in chat, and then Enter. You can try anything, with the skill or without.</li>
        <li>A <b>Success</b> gets you what you wanted. A <b>Twist</b> makes things more interesting. If the card shows <b>Apply</b>, press it.</li>
        </ol>
        <h2>Worth knowing</h2>
        <ul>
        <li>Press {{rules "help" "Help"}} on a friend's card to lend a hand, before they apply it.</li>
        <li>A {{rules "legendDice" "Legend Die"}} gives a roll Advantage, or makes your {{rules "tricks" "Trick"}} work with no roll. Spend them: more will come.</li>
        <li>Click a {{rules "flaws" "Flaw"}} to get into trouble on purpose, and earn one.</li>
        </ul>
