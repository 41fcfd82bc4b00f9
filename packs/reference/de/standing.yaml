lifestyles:
  name: Lebensstile
  means:
    level: Lebensstil
    rent: Nuyen pro Monat
  text: |
    <p>Miete fällt monatlich an. Im Voraus bezahlte Monate zählen zuerst. Einen unbezahlten Monat verbringt man ohne Schulden auf der Straße.</p>
    {{table "lifestyles"}}

reputation:
  name: Reputation
  text: |
    <p>Die Spielleitung hebt oder senkt die <b>Reputation</b> um bis zu {{REPUTATION.deed}}, wenn eine Tat bekannt wird.</p>
    <p>Ab +{{REPUTATION.edge}} bringt sie Edge bei Gesetzeshütern, Einheimischen und Runnern, und Schwerverbrecher erhalten Edge gegen dich. Ab −{{REPUTATION.edge}} ist es umgekehrt.</p>
    <p>Bei Einfluss und Überreden bietet der Dialog das zum Ankreuzen an, auch der der Gegenprobe.</p>

heat:
  name: Fahndungsstufe
  text: |
    <p>Nach einem Run wirft die Spielleitung zwei Würfel, plus eins für alles, was auffiel, und minus eins für alles, was vertuschen half. Ab {{HEAT.one}} steigt jede <b>Fahndungsstufe</b> um eins, ab {{HEAT.two}} um zwei. Bei Modifikatoren von {{signed HEAT.unnoticed}} oder weniger gibt es stattdessen Reputation.</p>
    <p>Sie sinkt um eins je {{HEAT.bribe}} Nuyen Bestechung; um eins je Monat ohne Runs, bis zu {{HEAT.idleAYear}} im Jahr; oder um {{HEAT.favour}} durch eine Connection bei Polizei oder Sicherheit ab Einfluss {{HEAT.favourConnection}}, die einen Punkt Loyalität verliert.</p>

heatLevels:
  name: Folgen der Fahndung
  text: |
    {{list "heatLevels"}}
    <p>Erreicht jemand {{HEAT.burns}}, verbrennt die schwächste gefälschte SIN des Teams.</p>
