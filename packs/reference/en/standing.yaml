lifestyles:
  name: Lifestyles
  means:
    level: Lifestyle
    rent: Nuyen a month
  text: |
    <p>Rent is due monthly. Months that are paid ahead are used first. A month that goes unpaid is spent at Street, and leaves no debt.</p>
    {{table "lifestyles"}}

reputation:
  name: Reputation
  text: |
    <p>The GM moves <b>Reputation</b> up or down, by up to {{REPUTATION.deed}}, for a deed that has become known.</p>
    <p>From +{{REPUTATION.edge}} it gives Edge with the law, locals and runners, and hardened criminals gain Edge against you. From −{{REPUTATION.edge}} it is the reverse.</p>
    <p>The dialog of an Influence or Con test offers it as a tick, and so does that of the roll against one.</p>

heat:
  name: Heat
  text: |
    <p>As a run ends, the GM rolls two dice, adds one for each thing that drew notice, and takes one off for each that hid it. Every runner gains one <b>Heat</b> at {{HEAT.one}}, and two at {{HEAT.two}}. With modifiers of {{signed HEAT.unnoticed}} or lower, each gains Reputation instead.</p>
    <p>It falls by one for each {{HEAT.bribe}} nuyen of bribes; by one for each idle month, to {{HEAT.idleAYear}} a year; or by {{HEAT.favour}} through a police or security contact of Connection {{HEAT.favourConnection}} or more, who loses a point of Loyalty.</p>

heatLevels:
  name: What Heat Means
  text: |
    {{list "heatLevels"}}
    <p>As anyone reaches {{HEAT.burns}}, the team's weakest fake SIN is burned.</p>
