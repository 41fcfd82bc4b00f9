// A Personal Skills actor's sheet: it ties each button to a command. What it shows comes from view.ts.
import { actorActions } from "../../../core/sheets/actor-actions.ts";
import { gameSheet } from "../../../core/sheets/game-sheet.ts";
import { chooseMerge, recover } from "../conditions/commands.ts";
import { challenge } from "../contests/commands.ts";
import { openDeclarations } from "../declarations/window.ts";
import { keepToGoal } from "../flaws/commands.ts";
import { offerHelp } from "../help/commands.ts";
import { rollSkill } from "../rolls/commands.ts";
import { guideCharacter } from "./creation.ts";
import { asCharacter } from "./model.ts";
import { characterView } from "./view.ts";

export class CharacterSheet extends gameSheet({
  as: asCharacter,
  header: "games/skills/character/header",
  tabs: { main: { template: "games/skills/character/sheet" } },
  paper: "games/skills/character/paper",
  view: characterView,
  macros: {
    rollOtherSkill: ({ category }) => ["rollSkill", { category }],
    rollForGoal: ({ goal }) => ["rollSkill", { goal }],
    challenge: () => ["challenge"],
  },
}) {
  static override DEFAULT_OPTIONS = {
    classes: ["le-skills"],
    actions: actorActions(asCharacter, {
      rollOtherSkill: ({ actor, data }) => rollSkill(actor, { category: data.category }),
      rollForGoal: ({ actor, data }) =>
        rollSkill(actor, { goal: data.goal === "defend" ? "defend" : "pursue" }),
      offerHelp: ({ actor }) => offerHelp(actor),
      challenge: ({ actor }) => challenge(actor),
      keepToGoal: ({ actor }) => keepToGoal(actor),
      recover: ({ actor, item, dialog }) => recover(actor, item, { dialog }),
      mergeMinors: ({ actor }) => chooseMerge(actor),
      openDeclarations: () => openDeclarations(),
      startGuide: ({ actor }) => guideCharacter(actor),
    }),
  };
}
