# The starter adventure for dice pools. tools/packs/adventures.mjs has the helpers that its pages use.
# `one` and `all` label the requests for a test, with # for its name and threshold.

one: "Ask one: #"
all: "Ask everyone: #"

story:
  name: Seed Money
  pages:
    start:
      name: Before you start
      text: |
        <p>A run for three to five players and about four hours. Only you can see this journal.</p>
        <h2>Set up</h2>
        <ol>
        <li>Have the players read <i>Seed Money: for the players</i>, in the Journal tab. If it or their runners are missing: {{call "Bring in what is missing" "importAdventure" game="pools"}}</li>
        <li>{{call "Choose who plays whom" "handOutCharacters" "pools"}} Switchback fights, Moth casts, Latchkey hacks, Tailwind drives and Velvet talks. With fewer than five, Parity both hacks and drives. Every scene has a way round a missing role.</li>
        <li>Start with scene 1. You need no map. If you open one, drag the runners onto it before scene 5.</li>
        </ol>
        <h2>How to run it</h2>
        <ul>
        <li>Read out the quoted text, and ask what they do. Everything else is for you.</li>
        <li>A button that needs choices opens a dialog that is filled in. For <b>Ask one</b>, tick who acts.</li>
        <li>A card in chat shows each person their next button. If it shows <b>Apply</b>, press that. <b>Undo</b> takes it back.</li>
        <li>For any other plan: {{call "Ask for a test" "requestRoll" game="pools" actors="[]" threshold=3}} A threshold of 2 is easy, 3 usual and 5 hard.</li>
        <li>For a good idea or a good line: {{call "Award Edge" "awardEdge" ""}}</li>
        <li>Scenes 2 to 4 go in any order, and any can be skipped. Keep one note: whether the <b>alarm</b> is up.</li>
        </ul>
        <h2>What is true</h2>
        <p><b>Halcyon Foods</b> bought the city's last seed bank, and will burn it at four tomorrow morning. Its old curator, <b>Dr Sato</b>, wants <b>Case 114</b>: a rice that grows in salt water and needs no licence.</p>
        <p>She leaves one thing out. Years ago she had a water spirit, <b>Rime</b>, bound to keep the seeds from harm, and it will fight any thief. Nobody has told it about the furnace. Proof of that turns it, and the proof is in the depot's host.</p>
    meeting:
      name: 1. The meeting
      text: |
        <blockquote><p>Nine at night, in a noodle bar under the flyover. The woman in the last booth has soil under her nails, which you have only seen in films. She sets one grain of rice on the table. “This is dead. There are two kilos alive in Case 114, in the vault of Halcyon's Depot Nine. At four they burn it. I can pay thirty thousand, which is everything that eleven rooftop farms could find. Bring it to the Tanner Street ferry. And please, kill nobody.”</p></blockquote>
        <h2>Haggle</h2>
        <p>{{one "influence" threshold=4 task="Talk Dr Sato up"}} <b>Success:</b> she adds her own savings, which makes 36,000 ¥. Scene 7 has a button for each price.</p>
        <h2>Read her</h2>
        <p>{{all "judgeIntentions" threshold=3 task="Size up Dr Sato"}} <b>Success:</b> she is honest, but ashamed of something. If pressed: “There is a keeper in the vault. It is called Rime, and it was my friend. It will not know you.”</p>
        <h2>If they ask</h2>
        <ul>
        <li><b>A way in?</b> A cleaning crew is due at two. She has their overalls, and has paid them to be late.</li>
        <li><b>Expenses?</b> {{call "Pay each runner 500 ¥" "receiveNuyen" "" amount=500 note="Expenses from Dr Sato"}}</li>
        <li><b>Papers?</b> For a runner with no SIN, drag {{link "life" "Cheap Fake SIN"}} onto their sheet.</li>
        <li><b>Whom to ask?</b> For a runner with no contacts, drag {{link "life" "Fixer"}} onto their sheet.</li>
        </ul>
        <p><b>If they refuse:</b> she leaves the grain and her number. An hour later she rings, and offers her own savings too: 36,000 ¥.</p>
    legwork:
      name: 2. Legwork
      text: |
        <blockquote><p>You have five hours. Whom do you call, and what do you go and look at?</p></blockquote>
        <p>Give each runner one try. They press <b>Ask</b> beside a contact on their <b>Life</b> tab, or you press a subject below and roll for them. The card tells you the <b>depth</b>: read out that row and those above it. If the contact knows more, each further step costs 200 ¥: type that if the card has you <b>Name the price</b>.</p>
        <p>Only Velvet is good with contacts. The others do better without one, at the foot of this page.</p>
        <h2>The depot</h2>
        <p>{{call "Legwork: Depot Nine" "legwork" "" topic="Depot Nine" price=200}}</p>
        <table><thead><tr><th scope="col">Depth</th><th scope="col">They learn</th></tr></thead><tbody>
        <tr><td>1–2</td><td>It is a cold store by the canal, with one gate. The gate scans every SIN.</td></tr>
        <tr><td>3–5</td><td>Four guards and a sergeant work nights. The camera on the canal fence has been dead for a month, so <b>the fence is easy</b>.</td></tr>
        <tr><td>6+</td><td>Sergeant Dunmore has just learned that Halcyon spent his pension. <b>He can be bought.</b></td></tr>
        </tbody></table>
        <h2>The seed bank</h2>
        <p>{{call "Legwork: the seed bank" "legwork" "" topic="The seed bank and Dr Sato" price=200}}</p>
        <table><thead><tr><th scope="col">Depth</th><th scope="col">They learn</th></tr></thead><tbody>
        <tr><td>1–2</td><td>Sato ran it for thirty years. Halcyon bought it in a bankruptcy, and says that it is “preserving” it.</td></tr>
        <tr><td>3–5</td><td>The vault stayed frozen through a nine-day blackout. A water spirit keeps it, and bullets do it little harm.</td></tr>
        <tr><td>6+</td><td>It is called <b>Rime</b>. It is bound to the seeds and not to their owner, and it listens to anyone who uses its name.</td></tr>
        </tbody></table>
        <h2>Without a contact</h2>
        <p>A Success tells the rows up to 3–5 of either subject.</p>
        <ul>
        <li>Search the Matrix: {{one "electronics" threshold=3 task="Search the Matrix"}}</li>
        <li>Watch the depot, by eye or by drone: {{one "perception" threshold=3 task="Watch Depot Nine"}}</li>
        <li>Look at it astrally: {{one "astral" threshold=2 task="Look into the vault astrally"}}</li>
        </ul>
    gate:
      name: 3. The gate
      text: |
        <blockquote><p>Depot Nine is a white box with frost on its walls. Behind it, a chimney has begun to smoke. At the gate a guard is watching a match with the sound off. He does not look up. “SINs on the plate, one at a time.”</p></blockquote>
        <h2>In as the cleaners</h2>
        <p>{{call "Scan their SINs" "checkSin" "" rating=3 place="The gate of Depot Nine"}} Untick anyone who stays outside. The card gives each runner's result.</p>
        <ul>
        <li><b>All pass:</b> he waves them in, van and all.</li>
        <li><b>Questions, or no SIN:</b> someone must talk. {{one "con" threshold=3 task="Explain it to the gate guard"}} If that fails, he lets them in and then rings the sergeant: <b>alarm</b>.</li>
        <li><b>A SIN is burned:</b> apply the card. He smiles, lets them in and locks the gate behind them: <b>alarm</b>.</li>
        </ul>
        <p>For anyone who carries a gun openly, use this instead, and untick the others: {{call "Scan SINs and gun licences" "checkSin" "" rating=3 licence="Firearms" place="The gate of Depot Nine"}}</p>
        <h2>Over the fence</h2>
        <p>{{all "stealth" threshold=2 task="Cross the canal fence"}} If <b>the fence is easy</b>, lower the threshold to 1. They all get in, but if most of them fail: <b>alarm</b>. The van waits by the yard.</p>
        <h2>Through the gate, at speed</h2>
        <p>That works, with no test. <b>Alarm.</b></p>
    host:
      name: 4. The host
      text: |
        <p>It can be hacked from anywhere, at any time. Cut between this and the others' scene after every two rolls.</p>
        <blockquote><p>The host is a wheat field under a perfect sky, and every stalk carries a small copyright mark. Three barns stand on the horizon. A scarecrow turns its head.</p></blockquote>
        <p>Open {{call "Depot Nine" "openSheet" (actor "hosts" "Depot Nine")}} and press <b>Show to players</b>. The host rolls its own defence.</p>
        <h2>The hacker presses</h2>
        <ol>
        <li>On their <b>Matrix</b> tab, under <b>Matrix actions</b>, <b>Depot Nine</b> as the target.</li>
        <li><b>Probe</b>, then <b>Backdoor Entry</b>, which is quiet. Or <b>Brute Force</b>, then <b>Enter Host</b>, which alerts it. Each card needs <b>Apply</b>.</li>
        <li>The files now show on that tab, each with its next step. <b>Edit File</b> reads an open one, and <b>Crack File</b> an encrypted one.</li>
        <li><b>Jack Out</b> when they are done. In virtual reality they press <b>Augmented reality</b> first, or it hurts.</li>
        </ol>
        <table><thead><tr><th scope="col">File</th><th scope="col">Gives them</th></tr></thead><tbody>
        <tr><td>Night Rota</td><td>The guards' round, for <b>surprise</b> in scene 5. It also shows that Dunmore <b>can be bought</b>.</td></tr>
        <tr><td>Door Codes</td><td>The vault's door, and the yard's bollards in scene 6.</td></tr>
        <tr><td>Disposal Order</td><td>The <b>proof</b> for Rime. It has a data bomb, which <b>Matrix Perception</b> shows and <b>Disarm Data Bomb</b> removes.</td></tr>
        </tbody></table>
        <h2>The host answers</h2>
        <ol>
        <li>If they came in quietly: {{call "Launch the scarecrow" "launchIc" (actor "hosts" "Depot Nine") "patrol"}} After each file, press the Patrol IC's <b>Attack</b> on the {{call "GM desk" "openDesk"}}. A hit alerts the host.</li>
        <li>Once the desk says <b>Alerted</b>: {{call "Launch the harvester" "launchIc" (actor "hosts" "Depot Nine") "killer"}} That starts an encounter. On the Killer IC's turn, press its <b>Attack</b>. If they are still inside after two rounds: <b>alarm</b>.</li>
        <li>Once they are out: {{call "Reset the host" "resetHost" (actor "hosts" "Depot Nine")}} If nobody else is fighting, press <b>End the confrontation</b> on the desk.</li>
        </ol>
        <h2>With no hacker</h2>
        <p>The foreman's office has all three on paper. {{one "stealth" threshold=3 task="Search the foreman's office"}} They get them either way, but on a failure: <b>alarm</b>.</p>
    vault:
      name: 5. The vault
      text: |
        <blockquote><p>Steel shelves run off into the fog, and half are already bare. A conveyor is carrying grey cases towards an orange glow. At the far end is a round door, furred with ice. Between you and it, torches are moving.</p></blockquote>
        <h2>The guards</h2>
        <p>If Sergeant Dunmore <b>can be bought</b>, he takes 2,000 ¥, tells them the door code and goes home: the runner presses <b>Pay</b> on their <b>Life</b> tab. He cannot call off his guards. Press one of these, which starts the fight and rolls initiative. Dunmore is the <b>Shift Sergeant</b>.</p>
        <ul>
        <li>He is bought: {{call "Four guards alone" "addOpposition" "Arcade Watchman" count=4 name="Night Guard" fight=true}}</li>
        <li>No alarm: {{call "Four guards and Dunmore" "addOpposition" "Arcade Watchman" count=4 name="Night Guard" lieutenant="Shift Sergeant" fight=true}}</li>
        <li>Alarm: {{call "Six guards and Dunmore" "addOpposition" "Arcade Watchman" count=6 name="Night Guard" lieutenant="Shift Sergeant" fight=true}}</li>
        </ul>
        <p>With three runners or fewer, take two guards off. With the rota and no alarm: {{call "Roll for surprise" "rollSurprise" "" side="opposition"}} and then <b>Settle</b> on its card.</p>
        <p>The guards stand in pairs, at <b>Near</b> range. On a map, drag them into pairs a few squares apart. With none, an area spell catches two: untick the rest.</p>
        <ol>
        <li>Open the {{call "GM desk" "openDesk"}}. It shows whose turn it is.</li>
        <li>A runner clicks a weapon or a spell on their sheet, and chooses its target. You click one on the desk: <b>Light Pistol</b> in the group's heading fires for all the guards.</li>
        <li>Whoever is attacked presses <b>Settle</b> on the card, which defends, soaks and applies.</li>
        <li>Press <b>End this turn</b> on the desk.</li>
        </ol>
        <p>The card says when the guards break. Dunmore then gives up, and offers the door code if nobody has been killed. Press <b>End the confrontation</b> on the desk, and on a map delete their tokens.</p>
        <h2>The keeper</h2>
        <p>The code opens the door. Without it: {{one "engineering" threshold=3 task="Force the vault door"}} It opens either way, but on a failure: <b>alarm</b>.</p>
        <blockquote><p>Case 114 sits alone on its shelf. The frost on the walls slides down, gathers, and stands up. “For thirty years nobody has harmed them,” it says, in a voice like a pond cracking. “You will not be the first.”</p></blockquote>
        <p>It strikes before it listens: {{call "Rime attacks" "addSpirit" spirit="water" force=4 fight=true}} With no mage, set its Force to 2. It is the <b>Water spirit</b> on the desk: click <b>Elemental bolt</b>, at whoever is nearest the case. It cannot leave the depot.</p>
        <p>Bullets do little. Spells hurt it fully, and <b>Banish Spirit</b> wears it down. From the second round, a runner can spend their turn on ending the fight:</p>
        <ul>
        <li><b>They show the proof:</b> no test. Rime reads it twice, hands them the case, and goes to see about the furnace.</li>
        <li><b>They call it by its name:</b> {{one "influence" threshold=2 task="Convince the keeper"}} On a Success it lets the case go.</li>
        <li><b>They only talk:</b> {{one "influence" threshold=5 task="Convince the keeper"}}</li>
        </ul>
        <p>When it is over, press <b>End the confrontation</b> on the desk. For the hurt, Moth has the Heal spell, and Tailwind and Parity each have a kit on their <b>Gear</b> tab.</p>
        <p><b>If they flee or all go down,</b> in either fight: they end up on the towpath without the case. Go to scene 7.</p>
    getaway:
      name: 6. The getaway
      text: |
        <blockquote><p>The case is so cold that it smokes. As you reach the yard, every light comes on, and a Halcyon patrol car swings in from the canal road. Ahead of you, steel bollards are starting to rise.</p></blockquote>
        <p>They need <b>three</b> Successes to lose the car, or <b>four</b> after an alarm. A team of three needs one fewer. The door codes drop the bollards, which counts as one. Each runner gets one try, and the driver goes first.</p>
        <h2>The driver</h2>
        <p>On her <b>Vehicles</b> tab, Tailwind ticks the team under <b>Who rides</b>. She presses <b>Jump in</b>, <b>Faster</b> twice, and then <b>Handling test</b>. If the van skids, the card leads through the second test and any crash. At the ferry she presses <b>Jump out</b>.</p>
        <p>Without Tailwind they take the cleaners' van: {{one "piloting" threshold=3 task="Beat the bollards"}}</p>
        <h2>The others</h2>
        <ul>
        <li>Shoot out a tyre: {{one "firearms" threshold=4 task="Shoot out a tyre"}}</li>
        <li>Hack the traffic lights: {{one "cracking" threshold=4 task="Turn every light behind you red"}}</li>
        <li>Raise a fog: {{one "sorcery" threshold=4 task="Hide the van in the fog"}}</li>
        <li>Call the patrol off: {{one "con" threshold=4 task="Call the patrol off, as their dispatcher"}}</li>
        </ul>
        <p><b>Enough Successes:</b> the sirens go the wrong way. <b>Too few:</b> they get clear on foot, but they are filmed. Tick <b>The media</b> at the payday.</p>
    payday:
      name: 7. The payday
      text: |
        <blockquote><p>The ferry's ramp is down, and Dr Sato is waiting on it with a picnic cooler. Then all your commlinks ring at once. “Lisle, of Halcyon. No hard feelings: you have shown me that I was about to burn something valuable. Fifty thousand, if that case goes in my car instead. I am parked behind you.”</p></blockquote>
        <p>Read that only if they have the case. He means it, and he is alone. Let them argue. Then press one button, which splits the pay, awards Karma and rolls for Heat. In its dialog, tick what drew notice and what hid them.</p>
        <ul>
        <li>{{call "Sato pays 30,000 ¥" "endRun" title="Seed Money" pay=30000 karma=6 reputation=1}}</li>
        <li>If she added her savings: {{call "Sato pays 36,000 ¥" "endRun" title="Seed Money" pay=36000 karma=6 reputation=1}}</li>
        <li>{{call "Lisle pays 50,000 ¥" "endRun" title="Seed Money" pay=50000 karma=4 reputation=-1}}</li>
        <li>If they lost the case: {{call "Nobody pays" "endRun" title="Seed Money" pay=0 karma=3}}</li>
        </ul>
        <p>If Sato got it, read:</p>
        <blockquote><p>Five months later a parcel finds each of you, with no sender. It is a bowl's worth of rice. It tastes faintly of the sea.</p></blockquote>
        <h2>Afterwards</h2>
        <ol>
        <li>{{call "Rest for an hour" "rest" "" length="hour"}} heals Stun, and {{call "Rest for a day" "rest" "" length="day"}} heals Physical damage. Repeat them for whoever is still hurt.</li>
        <li>{{call "Pay a month's rent" "payRent" ""}}</li>
        <li>Each player can buy something under <b>Spend Karma</b> on their <b>Life</b> tab, or save up. One run buys a specialisation or a new skill.</li>
        <li>{{call "End the game session" "endSession"}} refreshes Edge, and writes the chronicle.</li>
        </ol>
        <h2>Next time</h2>
        <p>Lisle hires people who have beaten him. Dunmore needs work. And Case 113 went to a private buyer a week ago, who has been asking what could possibly have hatched from it.</p>

handout:
  name: "Seed Money: for the players"
  pages:
    welcome:
      name: Tonight
      text: |
        <blockquote><p>The rent is due, and your fixer has a job: one night, one box, and a client who has never done this before. Nine o'clock, at the noodle bar under the flyover.</p></blockquote>
        <h2>How to play</h2>
        <ol>
        <li>Open your sheet from the Actors tab, and say what you do.</li>
        <li>When the GM asks for a {{rules "tests" "test"}}, press your button on the card in chat, and then Enter. Each 5 or 6 is a hit.</li>
        <li>The card shows your next button. When you are attacked, <b>Settle</b> does all of it.</li>
        <li>{{rules "edge" "Edge"}} buys a boost, in the dialog or on the card. Spend it: fights give more.</li>
        </ol>
        <h2>Where your things are</h2>
        <ul>
        <li><b>Everyone:</b> contacts, SINs and money are on the <b>Life</b> tab. Click a weapon to attack.</li>
        <li><b>Moth:</b> spells and banishing are on the <b>Magic</b> tab. Stunball does only Stun damage.</li>
        <li><b>Latchkey and Parity:</b> pick a target on the <b>Matrix</b> tab, and it lists what you can do.</li>
        <li><b>Tailwind:</b> your van and drones are on the <b>Vehicles</b> tab. In a fight, click the gun of your drone there.</li>
        <li><b>Switchback and Velvet:</b> to leave people alive, click a gun's count of rounds, and load Stick-n-Shock or gel.</li>
        </ul>
