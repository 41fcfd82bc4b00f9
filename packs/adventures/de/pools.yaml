# ../en/pools.yaml in German, with the same pages and buttons, in the words of lang/de. Names from compendiums stay English.

one: "Eine Person: #"
all: "Alle: #"

story:
  name: Saatgeld
  pages:
    start:
      name: Bevor es losgeht
      text: |
        <p>Ein Run für drei bis fünf Leute und etwa vier Stunden. Nur du siehst dieses Journal.</p>
        <h2>Vorbereitung</h2>
        <ol>
        <li>Lass die Gruppe <i>Saatgeld: für die Gruppe</i> im Journal lesen. Falls es fehlt, oder ihre Runner: {{call "Fehlendes hinzufügen" "importAdventure" game="pools"}}</li>
        <li>{{call "Wählen, wer wen spielt" "handOutCharacters" "pools"}} Switchback kämpft, Moth zaubert, Latchkey hackt, Tailwind fährt und Velvet redet. Bei weniger als fünf hackt und fährt Parity. Jede Szene kommt auch ohne eine der Rollen aus.</li>
        <li>Beginne mit Szene 1. Du brauchst keine Karte. Öffnest du eine, zieh die Runner vor Szene 5 darauf.</li>
        </ol>
        <h2>So leitest du es</h2>
        <ul>
        <li>Lies die Zitate vor und frag, was sie tun. Alles andere ist für dich.</li>
        <li>Wo es etwas zu wählen gibt, öffnet ein Knopf einen ausgefüllten Dialog. Bei <b>Eine Person</b> hakst du an, wer handelt.</li>
        <li>Eine Karte im Chat zeigt allen ihren nächsten Knopf. Zeigt sie <b>Anwenden</b>, drück das. <b>Rückgängig</b> nimmt es zurück.</li>
        <li>Für jeden anderen Plan: {{call "Probe anfordern" "requestRoll" game="pools" actors="[]" threshold=3}} Ein Schwellenwert von 2 ist leicht, 3 üblich und 5 schwer.</li>
        <li>Für eine gute Idee oder einen guten Spruch: {{call "Edge vergeben" "awardEdge" ""}}</li>
        <li>Die Szenen 2 bis 4 gehen in jeder Folge, und jede darf ausfallen. Merk dir nur eines: ob es <b>Alarm</b> gab.</li>
        </ul>
        <h2>Was wirklich los ist</h2>
        <p><b>Halcyon Foods</b> hat die letzte Saatgutbank der Stadt gekauft und verbrennt sie morgen früh um vier. Die alte Kuratorin, <b>Dr. Sato</b>, will <b>Kiste 114</b>: einen Reis, der in Salzwasser wächst und keine Lizenz braucht.</p>
        <p>Eines verschweigt sie. Vor Jahren ließ sie einen Wassergeist binden, <b>Raureif</b>, der die Saat beschützen soll, und er bekämpft jeden Dieb. Vom Ofen hat ihm niemand erzählt. Ein Beweis dafür stimmt ihn um, und der liegt im Host des Depots.</p>
    meeting:
      name: 1. Das Treffen
      text: |
        <blockquote><p>Neun Uhr abends, eine Nudelbar unter der Hochstraße. Die Frau in der letzten Nische hat Erde unter den Nägeln, was ihr nur aus Filmen kennt. Sie legt ein Reiskorn auf den Tisch. „Das hier ist tot. Zwei Kilo leben noch, in Kiste 114, im Tresor von Halcyons Depot Nine. Um vier wird sie verbrannt. Ich kann dreißigtausend zahlen, mehr haben elf Dachfarmen nicht zusammenbekommen. Bringen Sie sie zur Fähre an der Tanner Street. Und bitte, töten Sie niemanden.“</p></blockquote>
        <h2>Feilschen</h2>
        <p>{{one "influence" threshold=4 task="Dr. Sato hochhandeln"}} <b>Erfolg:</b> Sie legt ihr Erspartes dazu, das macht 36.000 ¥. Szene 7 hat für jeden Preis einen Knopf.</p>
        <h2>Sie einschätzen</h2>
        <p>{{all "judgeIntentions" threshold=3 task="Dr. Sato einschätzen"}} <b>Erfolg:</b> Sie ist ehrlich, schämt sich aber für etwas. Auf Nachfrage: „Im Tresor ist ein Hüter. Er heißt Raureif, und er war mein Freund. Sie wird er nicht kennen.“</p>
        <h2>Wenn sie fragen</h2>
        <ul>
        <li><b>Ein Weg hinein?</b> Um zwei kommt ein Putztrupp. Sie hat dessen Overalls und hat ihn fürs Zuspätkommen bezahlt.</li>
        <li><b>Spesen?</b> {{call "Jedem Runner 500 ¥ zahlen" "receiveNuyen" "" amount=500 note="Spesen von Dr. Sato"}}</li>
        <li><b>Papiere?</b> Wer keine SIN hat, dem ziehst du {{link "life" "Cheap Fake SIN"}} auf den Bogen.</li>
        <li><b>Wen fragen?</b> Wer keine Connections hat, dem ziehst du {{link "life" "Fixer"}} auf den Bogen.</li>
        </ul>
        <p><b>Wenn sie ablehnen:</b> Sie lässt das Korn und ihre Nummer da. Eine Stunde später ruft sie an und legt ihr Erspartes dazu: 36.000 ¥.</p>
    legwork:
      name: 2. Beinarbeit
      text: |
        <blockquote><p>Ihr habt fünf Stunden. Wen ruft ihr an, und was seht ihr euch an?</p></blockquote>
        <p>Jeder Runner hat einen Versuch. Man drückt im Reiter <b>Leben</b> neben einer Connection <b>Fragen</b>, oder du drückst unten ein Thema und würfelst selbst. Die Karte nennt dir die <b>Tiefe</b>: Lies diese Zeile und alle darüber vor. Weiß die Connection mehr, kostet jede weitere Stufe 200 ¥: Trag das ein, wenn die Karte <b>Preis nennen</b> zeigt.</p>
        <p>Nur Velvet kann gut mit Connections. Die anderen fahren ohne besser, siehe unten auf dieser Seite.</p>
        <h2>Das Depot</h2>
        <p>{{call "Beinarbeit: Depot Nine" "legwork" "" topic="Depot Nine" price=200}}</p>
        <table><thead><tr><th scope="col">Tiefe</th><th scope="col">Sie erfahren</th></tr></thead><tbody>
        <tr><td>1–2</td><td>Es ist ein Kühlhaus am Kanal mit einem einzigen Tor. Dort wird jede SIN gescannt.</td></tr>
        <tr><td>3–5</td><td>Nachts arbeiten vier Wachleute und ein Sergeant. Die Kamera am Kanalzaun ist seit einem Monat tot, also ist <b>der Zaun leicht</b>.</td></tr>
        <tr><td>6+</td><td>Sergeant Dunmore hat gerade erfahren, dass Halcyon seine Pension ausgegeben hat. <b>Er ist käuflich.</b></td></tr>
        </tbody></table>
        <h2>Die Saatgutbank</h2>
        <p>{{call "Beinarbeit: die Saatgutbank" "legwork" "" topic="Die Saatgutbank und Dr. Sato" price=200}}</p>
        <table><thead><tr><th scope="col">Tiefe</th><th scope="col">Sie erfahren</th></tr></thead><tbody>
        <tr><td>1–2</td><td>Sato hat sie dreißig Jahre geleitet. Halcyon hat sie aus dem Konkurs gekauft und will sie angeblich „bewahren“.</td></tr>
        <tr><td>3–5</td><td>Der Tresor blieb neun Tage Stromausfall lang gefroren. Ein Wassergeist hütet ihn, und Kugeln schaden ihm kaum.</td></tr>
        <tr><td>6+</td><td>Er heißt <b>Raureif</b>. Er ist an die Saat gebunden, nicht an ihren Besitzer, und hört jedem zu, der seinen Namen nennt.</td></tr>
        </tbody></table>
        <h2>Ohne Connection</h2>
        <p>Ein Erfolg bringt zu einem der Themen die Zeilen bis 3–5.</p>
        <ul>
        <li>In der Matrix suchen: {{one "electronics" threshold=3 task="In der Matrix suchen"}}</li>
        <li>Das Depot beobachten, selbst oder per Drohne: {{one "perception" threshold=3 task="Depot Nine beobachten"}}</li>
        <li>Es astral ansehen: {{one "astral" threshold=2 task="Astral in den Tresor sehen"}}</li>
        </ul>
    gate:
      name: 3. Das Tor
      text: |
        <blockquote><p>Depot Nine ist ein weißer Kasten mit Reif an den Wänden. Dahinter hat ein Schornstein zu rauchen begonnen. Am Tor sieht ein Wachmann ein Spiel ohne Ton. Er blickt nicht auf. „SINs auf die Platte, schön einzeln.“</p></blockquote>
        <h2>Als Putztrupp hinein</h2>
        <p>{{call "Ihre SINs scannen" "checkSin" "" rating=3 place="Das Tor von Depot Nine"}} Wer draußen bleibt, bekommt kein Häkchen. Die Karte nennt das Ergebnis jedes Runners.</p>
        <ul>
        <li><b>Alle bestehen:</b> Er winkt sie durch, samt Wagen.</li>
        <li><b>Nachfragen oder keine SIN:</b> Jemand muss reden. {{one "con" threshold=3 task="Es dem Torposten erklären"}} Misslingt das, lässt er sie hinein und ruft dann den Sergeant an: <b>Alarm</b>.</li>
        <li><b>Eine SIN ist verbrannt:</b> Wende die Karte an. Er lächelt, lässt sie hinein und schließt hinter ihnen ab: <b>Alarm</b>.</li>
        </ul>
        <p>Für alle, die offen eine Waffe tragen, nimm stattdessen dies, ohne Häkchen bei den anderen: {{call "SINs und Waffenlizenzen scannen" "checkSin" "" rating=3 licence="Firearms" place="Das Tor von Depot Nine"}}</p>
        <h2>Über den Zaun</h2>
        <p>{{all "stealth" threshold=2 task="Über den Kanalzaun steigen"}} Ist <b>der Zaun leicht</b>, senke den Schwellenwert auf 1. Alle kommen hinein, aber wenn die meisten scheitern: <b>Alarm</b>. Der Wagen wartet am Hof.</p>
        <h2>Mit Vollgas durchs Tor</h2>
        <p>Das klappt, ohne Probe. <b>Alarm.</b></p>
    host:
      name: 4. Der Host
      text: |
        <p>Er lässt sich jederzeit und von überall hacken. Wechsle nach je zwei Würfen zwischen ihm und der Szene der anderen.</p>
        <blockquote><p>Der Host ist ein Weizenfeld unter makellosem Himmel, und jeder Halm trägt ein kleines Copyright-Zeichen. Am Horizont stehen drei Scheunen. Eine Vogelscheuche dreht den Kopf.</p></blockquote>
        <p>Öffne {{call "Depot Nine" "openSheet" (actor "hosts" "Depot Nine")}} und drück <b>Den Spielern zeigen</b>. Der Host verteidigt sich von selbst.</p>
        <h2>Wer hackt, drückt</h2>
        <ol>
        <li>Im Reiter <b>Matrix</b> unter <b>Matrixhandlungen</b> als Ziel <b>Depot Nine</b>.</li>
        <li><b>Sondieren</b>, dann <b>Hintertür benutzen</b>: Das ist leise. Oder <b>Brute Force</b>, dann <b>Host betreten</b>: Das alarmiert ihn. Jede Karte braucht <b>Anwenden</b>.</li>
        <li>Jetzt zeigt der Reiter die Dateien, jede mit ihrem nächsten Schritt. <b>Datei editieren</b> liest eine offene, <b>Datei cracken</b> eine verschlüsselte.</li>
        <li>Am Ende <b>Ausstöpseln</b>. In der VR vorher <b>Erweiterte Realität</b>, sonst tut es weh.</li>
        </ol>
        <table><thead><tr><th scope="col">Datei</th><th scope="col">Bringt ihnen</th></tr></thead><tbody>
        <tr><td>Night Rota</td><td>Die Runde der Wachen, für die <b>Überraschung</b> in Szene 5. Sie zeigt auch: Dunmore <b>ist käuflich</b>.</td></tr>
        <tr><td>Door Codes</td><td>Die Tresortür und die Poller im Hof in Szene 6.</td></tr>
        <tr><td>Disposal Order</td><td>Den <b>Beweis</b> für Raureif. Darauf liegt eine Datenbombe, die <b>Matrixwahrnehmung</b> zeigt und <b>Datenbombe entschärfen</b> entfernt.</td></tr>
        </tbody></table>
        <h2>Der Host antwortet</h2>
        <ol>
        <li>Nach einem leisen Einstieg: {{call "Die Vogelscheuche starten" "launchIc" (actor "hosts" "Depot Nine") "patrol"}} Drück nach jeder Datei auf dem {{call "SL-Pult" "openDesk"}} beim Patrouillen-IC <b>Angreifen</b>. Ein Treffer alarmiert den Host.</li>
        <li>Sobald das Pult <b>Alarmiert</b> zeigt: {{call "Den Mähdrescher starten" "launchIc" (actor "hosts" "Depot Nine") "killer"}} Das beginnt einen Kampf. Drück im Zug des Killer-IC <b>Angreifen</b>. Ist nach zwei Runden noch jemand drin: <b>Alarm</b>.</li>
        <li>Sobald alle draußen sind: {{call "Den Host zurücksetzen" "resetHost" (actor "hosts" "Depot Nine")}} Kämpft sonst niemand, drück auf dem Pult <b>Konfrontation beenden</b>.</li>
        </ol>
        <h2>Wenn niemand hackt</h2>
        <p>Im Büro des Vorarbeiters liegen alle drei auf Papier. {{one "stealth" threshold=3 task="Das Büro des Vorarbeiters durchsuchen"}} Sie bekommen sie so oder so, aber bei einem Fehlschlag: <b>Alarm</b>.</p>
    vault:
      name: 5. Der Tresor
      text: |
        <blockquote><p>Stahlregale verlieren sich im Nebel, die Hälfte ist schon leer. Ein Förderband trägt graue Kisten auf ein oranges Glühen zu. Ganz hinten ist eine runde Tür, pelzig vor Eis. Zwischen euch und ihr bewegen sich Taschenlampen.</p></blockquote>
        <h2>Die Wachen</h2>
        <p>Wenn Sergeant Dunmore <b>käuflich ist</b>, nimmt er 2.000 ¥, verrät den Türcode und geht nach Hause: Der Runner drückt im Reiter <b>Leben</b> auf <b>Bezahlen</b>. Seine Wachen kann er nicht zurückpfeifen. Drück einen dieser Knöpfe, der den Kampf beginnt und die Initiative würfelt. Dunmore ist der <b>Shift Sergeant</b>.</p>
        <ul>
        <li>Er ist gekauft: {{call "Vier Wachen allein" "addOpposition" "Arcade Watchman" count=4 name="Nachtwache" fight=true}}</li>
        <li>Kein Alarm: {{call "Vier Wachen und Dunmore" "addOpposition" "Arcade Watchman" count=4 name="Nachtwache" lieutenant="Shift Sergeant" fight=true}}</li>
        <li>Alarm: {{call "Sechs Wachen und Dunmore" "addOpposition" "Arcade Watchman" count=6 name="Nachtwache" lieutenant="Shift Sergeant" fight=true}}</li>
        </ul>
        <p>Bei drei Runnern oder weniger nimm zwei Wachen weg. Mit dem Dienstplan und ohne Alarm: {{call "Auf Überraschung würfeln" "rollSurprise" "" side="opposition"}} und dann auf der Karte <b>Abwickeln</b>.</p>
        <p>Die Wachen stehen paarweise, auf Reichweite <b>Nah</b>. Auf einem Plan ziehst du die Paare ein paar Felder auseinander. Ohne Plan erwischt ein Flächenzauber zwei: Nimm bei den anderen das Häkchen heraus.</p>
        <ol>
        <li>Öffne das {{call "SL-Pult" "openDesk"}}. Es zeigt, wer am Zug ist.</li>
        <li>Runner klicken auf ihrem Bogen eine Waffe oder einen Zauber an und wählen das Ziel. Du klickst auf dem Pult: <b>Light Pistol</b> in der Kopfzeile der Gruppe feuert für alle Wachen.</li>
        <li>Wer angegriffen wird, drückt auf der Karte <b>Abwickeln</b>: Das verteidigt, widersteht und wendet an.</li>
        <li>Drück auf dem Pult <b>Zug beenden</b>.</li>
        </ol>
        <p>Die Karte sagt, wann die Wachen fliehen. Dann gibt Dunmore auf und bietet den Türcode an, falls niemand getötet wurde. Drück auf dem Pult <b>Konfrontation beenden</b>, und lösch auf einem Plan ihre Tokens.</p>
        <h2>Der Hüter</h2>
        <p>Der Code öffnet die Tür. Ohne ihn: {{one "engineering" threshold=3 task="Die Tresortür aufbrechen"}} Sie geht so oder so auf, aber bei einem Fehlschlag: <b>Alarm</b>.</p>
        <blockquote><p>Kiste 114 steht allein im Regal. Der Reif rutscht von den Wänden, sammelt sich und richtet sich auf. „Dreißig Jahre lang hat ihnen niemand geschadet“, sagt er, mit einer Stimme wie ein berstender Teich. „Ihr werdet nicht die Ersten sein.“</p></blockquote>
        <p>Er schlägt zu, bevor er zuhört: {{call "Raureif greift an" "addSpirit" spirit="water" force=4 fight=true}} Wenn niemand zaubert, setz die Kraftstufe auf 2. Auf dem Pult ist er der <b>Wassergeist</b>: Klick seinen Angriff an, auf den, der der Kiste am nächsten ist. Das Depot kann er nicht verlassen.</p>
        <p>Kugeln richten wenig aus. Zauber treffen ihn voll, und <b>Geist verbannen</b> zermürbt ihn. Ab der zweiten Runde kann ein Runner seinen Zug darauf verwenden, den Kampf zu beenden:</p>
        <ul>
        <li><b>Sie zeigen den Beweis:</b> Keine Probe. Raureif liest ihn zweimal, reicht ihnen die Kiste und geht sich um den Ofen kümmern.</li>
        <li><b>Sie nennen seinen Namen:</b> {{one "influence" threshold=2 task="Den Hüter überzeugen"}} Gelingt das, gibt er die Kiste her.</li>
        <li><b>Sie reden nur:</b> {{one "influence" threshold=5 task="Den Hüter überzeugen"}}</li>
        </ul>
        <p>Ist es vorbei, drück auf dem Pult <b>Konfrontation beenden</b>. Für Verletzte hat Moth den Zauber Heal, und Tailwind und Parity haben Verbandszeug im Reiter <b>Ausrüstung</b>.</p>
        <p><b>Wenn sie fliehen oder alle zu Boden gehen,</b> in welchem Kampf auch immer: Sie landen ohne die Kiste am Kanalufer. Weiter mit Szene 7.</p>
    getaway:
      name: 6. Die Flucht
      text: |
        <blockquote><p>Die Kiste ist so kalt, dass sie dampft. Als ihr den Hof erreicht, gehen alle Lichter an, und von der Kanalstraße biegt ein Streifenwagen von Halcyon ein. Vor euch fahren Stahlpoller aus dem Boden.</p></blockquote>
        <p>Sie brauchen <b>drei</b> gelungene Proben, um den Wagen abzuhängen, nach einem Alarm <b>vier</b>. Ein Team zu dritt braucht eine weniger. Die Türcodes senken die Poller, was als eine zählt. Jeder Runner hat einen Versuch, und wer fährt, beginnt.</p>
        <h2>Am Steuer</h2>
        <p>Im Reiter <b>Fahrzeuge</b> hakt Tailwind unter <b>Wer fährt mit</b> das Team an. Sie drückt <b>Hineinspringen</b>, zweimal <b>Schneller</b> und dann <b>Handlingprobe</b>. Schleudert der Van, führt die Karte durch die zweite Probe und einen etwaigen Unfall. An der Fähre drückt sie <b>Herausspringen</b>.</p>
        <p>Ohne Tailwind nehmen sie den Wagen des Putztrupps: {{one "piloting" threshold=3 task="Vor den Pollern durchkommen"}}</p>
        <h2>Die anderen</h2>
        <ul>
        <li>Einen Reifen zerschießen: {{one "firearms" threshold=4 task="Einen Reifen zerschießen"}}</li>
        <li>Die Ampeln hacken: {{one "cracking" threshold=4 task="Jede Ampel hinter euch auf Rot stellen"}}</li>
        <li>Nebel rufen: {{one "sorcery" threshold=4 task="Den Wagen im Nebel verbergen"}}</li>
        <li>Die Streife abbestellen: {{one "con" threshold=4 task="Als Leitstelle die Streife zurückrufen"}}</li>
        </ul>
        <p><b>Genug gelungen:</b> Die Sirenen fahren in die falsche Richtung. <b>Zu wenig:</b> Sie entkommen zu Fuß, werden aber gefilmt. Hake am Zahltag <b>Die Medien</b> an.</p>
    payday:
      name: 7. Der Zahltag
      text: |
        <blockquote><p>Die Rampe der Fähre ist unten, und Dr. Sato wartet darauf mit einer Kühlbox. Da klingeln alle eure Kommlinks zugleich. „Lisle, von Halcyon. Nichts für ungut: Sie haben mir gezeigt, dass ich beinahe etwas Wertvolles verbrannt hätte. Fünfzigtausend, wenn die Kiste stattdessen in mein Auto kommt. Ich parke hinter Ihnen.“</p></blockquote>
        <p>Lies das nur vor, wenn sie die Kiste haben. Er meint es ernst, und er ist allein. Lass sie streiten. Drück dann einen Knopf: Er teilt den Lohn, vergibt Karma und würfelt auf die Fahndungsstufe. Hake im Dialog an, was Aufsehen erregt und was sie gedeckt hat.</p>
        <ul>
        <li>{{call "Sato zahlt 30.000 ¥" "endRun" title="Saatgeld" pay=30000 karma=6 reputation=1}}</li>
        <li>Mit ihrem Ersparten: {{call "Sato zahlt 36.000 ¥" "endRun" title="Saatgeld" pay=36000 karma=6 reputation=1}}</li>
        <li>{{call "Lisle zahlt 50.000 ¥" "endRun" title="Saatgeld" pay=50000 karma=4 reputation=-1}}</li>
        <li>Ist die Kiste verloren: {{call "Niemand zahlt" "endRun" title="Saatgeld" pay=0 karma=3}}</li>
        </ul>
        <p>Hat Sato sie bekommen, lies vor:</p>
        <blockquote><p>Fünf Monate später erreicht jeden von euch ein Päckchen ohne Absender. Es ist Reis für eine Schale. Er schmeckt ein wenig nach Meer.</p></blockquote>
        <h2>Danach</h2>
        <ol>
        <li>{{call "Eine Stunde ruhen" "rest" "" length="hour"}} heilt Betäubung, und {{call "Einen Tag ruhen" "rest" "" length="day"}} heilt körperlichen Schaden. Wiederhole es für alle, die noch verletzt sind.</li>
        <li>{{call "Eine Monatsmiete zahlen" "payRent" ""}}</li>
        <li>Alle können im Reiter <b>Leben</b> unter <b>Karma ausgeben</b> etwas kaufen, oder sparen. Ein Run reicht für eine Spezialisierung oder eine neue Fertigkeit.</li>
        <li>{{call "Spielsitzung beenden" "endSession"}} frischt Edge auf und schreibt die Chronik.</li>
        </ol>
        <h2>Beim nächsten Mal</h2>
        <p>Lisle stellt gern Leute ein, die ihn geschlagen haben. Dunmore sucht Arbeit. Und Kiste 113 ging vor einer Woche an einen Privatkäufer, der nun herumfragt, was daraus bloß geschlüpft sein kann.</p>

handout:
  name: "Saatgeld: für die Gruppe"
  pages:
    welcome:
      name: Heute Abend
      text: |
        <blockquote><p>Die Miete ist fällig, und euer Schieber hat einen Job: eine Nacht, eine Kiste und eine Kundin, die so etwas noch nie gemacht hat. Neun Uhr, in der Nudelbar unter der Hochstraße.</p></blockquote>
        <h2>So spielst du</h2>
        <ol>
        <li>Öffne deinen Bogen in der Liste der Akteure und sag, was du tust.</li>
        <li>Fordert die SL eine {{rules "tests" "Probe"}} an, drück deinen Knopf auf der Karte im Chat und dann Enter. Jede 5 oder 6 ist ein Erfolg.</li>
        <li>Die Karte zeigt deinen nächsten Knopf. Wirst du angegriffen, erledigt <b>Abwickeln</b> alles.</li>
        <li>{{rules "edge" "Edge"}} kauft einen Boost, im Dialog oder auf der Karte. Gib es aus: Kämpfe bringen neues.</li>
        </ol>
        <h2>Wo deine Sachen sind</h2>
        <ul>
        <li><b>Alle:</b> Connections, SINs und Geld stehen im Reiter <b>Leben</b>. Klick eine Waffe an, um anzugreifen.</li>
        <li><b>Moth:</b> Zauber und Verbannen stehen im Reiter <b>Magie</b>. Stunball macht nur Betäubungsschaden.</li>
        <li><b>Latchkey und Parity:</b> Wähle im Reiter <b>Matrix</b> ein Ziel, und er zeigt, was du tun kannst.</li>
        <li><b>Tailwind:</b> Dein Van und deine Drohnen stehen im Reiter <b>Fahrzeuge</b>. Im Kampf klickst du dort die Waffe deiner Drohne an.</li>
        <li><b>Switchback und Velvet:</b> Damit die Leute am Leben bleiben, klick die Patronenzahl einer Waffe an und lade Schocker- oder Gelmunition.</li>
        </ul>
