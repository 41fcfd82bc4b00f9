# Portraits, drawn from portrait-parts.yaml. A recipe names four colours (skin, hair, clothes, glow), then a face, and then its other parts.
# A new actor gets one of its game's `stock`. A sample actor's `icon` names one of the others.

colours:
  {
    pale: "#f0cdb0",
    tan: "#dba678",
    olive: "#bf8a5c",
    brown: "#96603e",
    dark: "#6b422c",
    black: "#201819",
    chestnut: "#5b3220",
    ginger: "#b34f22",
    blond: "#d9b05c",
    grey: "#cfcac4",
    navy: "#27405f",
    wine: "#7d2433",
    moss: "#45573a",
    leather: "#6e4226",
    slate: "#39434f",
    linen: "#ddd6c6",
    plum: "#4a2c5e",
    teal: "#1f5f63",
    gold: "#e9b451",
    coral: "#dd6b4d",
    sky: "#7fb5c4",
    sage: "#9dba86",
    cyan: "#4fe0ee",
    pink: "#ff5ab4",
    lime: "#b6f04a",
    amber: "#ffb53d",
    violet: "#ad8bff",
    red: "#ff5a55",
  }

skills:
  stock:
    - tan chestnut moss gold narrow calm long shirt scarf
    - dark black navy coral broad grin crop shirt lapels
    - pale ginger teal gold narrow sly fringe shirt fleece
    - olive black wine sky narrow calm bun shirt lapels glasses
    - brown grey leather sage broad calm beard shirt straps
    - pale black navy coral narrow sly lipstick bob shirt scarf beret
    - brown black teal gold narrow grin braids shirt straps
    - tan chestnut leather sky broad sly stubble crop shirt fleece fedora
    - olive black plum sage narrow stern hood shirt
    - pale blond wine sky narrow grin quiff shirt epaulettes
    - dark grey plum gold narrow calm curls shirt lapels earrings
    - tan black slate coral broad stern beard shirt headscarf patch
  named:
    juno: dark black leather gold narrow grin curls shirt fleece goggles
    bram: pale ginger navy sage broad calm beard crop shirt straps goggles
    mika: tan black slate sky narrow sly fringe shirt scarf
    ines: olive grey linen coral narrow stern bun shirt lapels glasses
    lucan: pale blond navy gold narrow sly moustache crop shirt epaulettes cap
    thale: brown black slate sky narrow stern bob shirt lapels fedora
    coin: tan grey plum coral broad sly lipstick long shirt headscarf earrings
    brask: olive chestnut moss sage broad stern stubble scar crop shirt straps beret

pools:
  stock:
    - tan pink slate cyan narrow sly crest shirt collar circuits
    - dark black navy amber broad stern shirt armour visor
    - pale cyan plum pink narrow calm bob shirt collar headset
    - olive black moss lime broad stern beard crop shirt armour optic
    - brown black wine amber narrow sly braids shirt collar shades
    - pale grey slate red narrow stern spikes shirt collar mask
    - brown violet navy violet narrow calm curls shirt collar circuits
    - tan black teal cyan narrow stern hood shirt visor
    - olive black slate pink narrow calm lipstick bun shirt armour optic
    - pale ginger navy lime narrow grin fringe shirt straps headset
    - dark grey plum cyan broad calm beard shirt lapels shades
    - tan lime wine lime narrow sly long shirt collar circuits
  named:
    switchback: pale grey slate red narrow stern scar fringe shirt armour optic
    moth: brown black plum violet narrow calm sigil hood shirt
    parity: tan cyan teal lime narrow sly spikes shirt straps visor headset
    velvet: dark pink wine pink narrow sly lipstick long shirt collar earrings
    latchkey: dark black navy cyan narrow grin curls shirt collar headset
    tailwind: olive ginger leather amber narrow sly braids shirt fleece goggles
    tough: pale lime leather amber broad stern stubble scar crest shirt collar
    guard: olive black navy cyan broad calm moustache crop shirt epaulettes cap
    trooper: tan black slate amber broad stern shirt armour helmet visor mask
    killer: pale black slate red narrow stern hood shirt mask
    brawler: pale ginger leather amber broad grin stubble quiff shirt
    lookout: tan black teal lime narrow sly fringe shirt scarf
    corner: brown pink plum pink narrow grin spikes shirt collar
    picker: olive grey leather amber narrow stern beard shirt straps goggles
    watchman: dark grey navy cyan broad calm moustache shirt epaulettes cap
    raider: tan red leather red broad sly stubble crest shirt collar shades
    officer: brown black navy cyan narrow stern bob shirt epaulettes cap
    collector: pale black wine amber broad sly scar crop shirt lapels
    smuggler: olive black teal cyan narrow sly beard shirt fleece headscarf
    sentry: pale blond slate cyan narrow calm bob shirt lapels headset
    riot: dark black navy red broad stern shirt armour helmet visor
    blade: tan black wine red narrow stern long shirt lapels shades
    rifleman: olive chestnut moss lime broad stern stubble shirt straps beret
    marksman: pale chestnut slate lime narrow calm hood shirt optic
    breacher: brown black slate amber broad stern shirt armour helmet mask
    shadow: dark black slate violet narrow calm crop shirt lapels shades headset
    operative: olive black black cyan narrow stern shirt armour helmet optic mask
    orbital: tan grey linen cyan broad stern shirt armour helmet visor mask
    boss: dark lime plum lime broad grin braids shirt collar earrings
    sergeant: pale grey navy amber broad stern moustache scar shirt epaulettes cap
    underboss: olive grey wine amber narrow sly lipstick bun shirt lapels earrings
    captain: brown grey moss amber narrow stern scar crop shirt armour beret patch
    director: pale grey black red narrow calm bob shirt lapels optic circuits
    hexer: olive lime moss lime narrow sly sigil braids shirt scarf earrings
    magician: dark grey navy violet narrow stern sigil bun shirt lapels glasses
    exile: tan black wine amber narrow stern sigil bun shirt scarf
    preacher: pale violet linen cyan narrow calm long shirt scarf circuits
    hacker: tan chestnut slate red narrow stern quiff shirt lapels visor
    rigger: brown black moss lime broad calm beard crop shirt straps optic headset
    rat: chestnut coral chestnut lime rat
    hound: leather black slate amber hound
    owl: grey linen slate cyan owl
    lurker: moss sage teal red lurker
