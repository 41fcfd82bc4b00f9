hosts:
  name: Hosts
  text: |
    <p>A host's four attributes are its <b>rating</b>, {{#each SPREAD_STEPS}}{{#if this}}{{signed this}}{{#unless @last}}, {{/unless}}{{/if}}{{/each}}. The rating stands in for any other attribute. It has no monitor.</p>
    <p>A <b>security hacker</b> on duty lends Willpower and Intuition.</p>
    <p>Brute Force, an attack, a glitched Probe or Patrol IC <b>alerts</b> it. It then launches {{HOST_LIMITS.perRound}} IC a round, up to its rating, and one of each type.</p>

ic:
  name: IC
  text: |
    <p>IC has its host's attributes, rating × {{IC_FIGURES.boxes}} boxes, and initiative Data Processing × {{IC_FIGURES.initiative}} + {{IC_FIGURES.initiativeDice}}d{{sides}}.</p>
    <p>Its <b>attack</b> is a Major, with rating × {{IC_FIGURES.dice}} dice. Its type decides what defends and what a hit does.</p>
    <p>Fight back with a Data Spike. With a full monitor it <b>crashes</b>, but its host can launch it again.</p>

icThatHarms:
  name: IC That Harms
  means:
    rating: rating
  text: |
    {{list "icThatHarms"}}

icThatHinders:
  name: IC That Hinders
  means:
    rating: rating
  text: |
    {{list "icThatHinders"}}
