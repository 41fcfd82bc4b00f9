hosts:
  name: Hosts
  text: |
    <p>Die vier Attribute eines Hosts sind seine <b>Stufe</b>, {{#each SPREAD_STEPS}}{{#if this}}{{signed this}}{{#unless @last}}, {{/unless}}{{/if}}{{/each}}. Die Stufe ersetzt jedes andere Attribut. Er hat keinen Monitor.</p>
    <p>Eine <b>Sicherheitsspinne</b> leiht Willenskraft und Intuition.</p>
    <p>Brute Force, ein Angriff, ein Patzer beim Sondieren oder Patrouillen-IC <b>alarmiert</b> ihn. Dann startet er {{HOST_LIMITS.perRound}} IC pro Runde, bis zu seiner Stufe, jede Art einmal.</p>

ic:
  name: IC
  text: |
    <p>IC hat die Attribute seines Hosts, Stufe × {{IC_FIGURES.boxes}} Kästchen und Initiative Datenverarbeitung × {{IC_FIGURES.initiative}} + {{IC_FIGURES.initiativeDice}}W{{sides}}.</p>
    <p>Sein <b>Angriff</b> ist eine Haupthandlung mit Stufe × {{IC_FIGURES.dice}} Würfeln. Seine Art bestimmt Verteidigung und Wirkung.</p>
    <p>Ein Datenspike wehrt es ab. Mit vollem Monitor <b>stürzt es ab</b>, doch der Host kann es neu starten.</p>

icThatHarms:
  name: IC, das schadet
  means:
    rating: Stufe
  text: |
    {{list "icThatHarms"}}

icThatHinders:
  name: IC, das behindert
  means:
    rating: Stufe
  text: |
    {{list "icThatHinders"}}
