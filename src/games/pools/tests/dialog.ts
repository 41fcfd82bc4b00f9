// The dialog of any pool: what a command says of its own, and how the choices follow one another. dialog-fields.ts and
// dialog-preview.ts have what it shows.
import type { Fields } from "../../../core/forms/fields.ts";
import type { Preview, Question } from "../../../core/forms/question.ts";
import { t } from "../../../core/foundry/language.ts";
import type { Mode } from "../../../core/foundry/modes.ts";
import { leftOutAfter } from "../../../core/modifiers/words.ts";
import { isIn } from "../../../core/rules/common.ts";
import { NAMED_TESTS } from "../rules/tables.ts";
import { runnerOf, type Runner } from "../runner/model.ts";
import { fieldsOf, gearOptions } from "./dialog-fields.ts";
import { previewOf } from "./dialog-preview.ts";
import { prepareTest, requireTestReady, type TestChoices, type TestContext } from "./prepare.ts";

export interface TestForm extends TestChoices {
  /** The roller's uuid; "" for someone made up, who is called `name`. */
  actor: string;
  name: string;
  mode: Mode;
  /** The dialog's boxes for the methods other than rolling. */
  buy?: boolean;
  smackdown?: boolean;
}

/** What differs between a test, an attack and a reply. */
export interface TestDialog<V extends TestForm> {
  title: string;
  page: string;
  rollers?: readonly Runner[];
  /** The fields that are already decided, and so are left out. */
  fixed?: readonly string[];
  context(values: V): TestContext;
  /** The hits that succeed, if this user may know. */
  needs(values: V): number | null;
  /** No dice are rolled yet, so there is nothing to spend on. */
  later?(values: V): boolean;
  noSmackdown?: boolean;
  /** Some of its dice are kept from this user, so any odds would be wrong. */
  hidesOdds?(): boolean;
  first?(values: V): Fields;
  last?(values: V): Fields;
  adjust?(values: V, changed: string): void;
  /** The uuid of whom the roll is against, or "": the likeliest foe to lose Edge. */
  against?(values: V): string;
  /** Runs when the world changes under the open dialog, and refuses if the roll can no longer be made. */
  refresh?(values: V): void;
  preview?(values: V): Preview;
  check?(values: V): void;
}

export function testQuestion<V extends TestForm>(dialog: TestDialog<V>): Question<V> {
  return {
    title: dialog.title,
    game: "pools",
    page: dialog.page,
    confirm: (values) => (dialog.later?.(values) ? t("Dialog.callTeam") : t(`Method.${values.method}`)),
    refresh(values) {
      Object.assign(values, { buy: values.method === "buy", smackdown: values.method === "smackdown" });
      dialog.refresh?.(values);
    },
    fields: (values) => fieldsOf(values, dialog),
    preview: (values) => previewOf(values, dialog),
    guess: (values) => ({ foe: dialog.against?.(values) ?? "" }) as Partial<V>,
    adjust(values, changed, isByHand) {
      const typed: unknown = Reflect.get(values, changed);
      if (changed === "situation") values.modifiers = typed === 0 ? [] : [Number(typed)];
      if (changed === "buy" || changed === "smackdown") values.method = typed ? changed : "roll";
      if (changed === "gear" && Array.isArray(typed))
        values.without = leftOutAfter(values.without, gearOptions(values, dialog), typed);
      if (changed === "test") {
        Object.assign(values, { second: "", dice: 0, specialty: "" });
        if (!isByHand("attribute") || isIn(NAMED_TESTS, values.test)) values.attribute = "";
        if (!isByHand("gear")) values.without = [];
      }
      const isNewPool = changed === "test" || (changed === "attribute" && !values.test);
      if (isNewPool && (!isByHand("wounds") || values.test === "soak")) values.wounds = null;
      if (changed === "attribute" && !values.test)
        Object.assign(values, { dice: 0 }, !values.attribute && { second: "" });
      // A choice whose field has gone must not linger.
      if (changed === "actor") Object.assign(values, { specialty: "", without: [] });
      if (changed === "actor" || dialog.later?.(values)) values.method = "roll";
      if (changed === "actor" || dialog.later?.(values) || values.method !== "roll") values.boost = "";
      dialog.adjust?.(values, changed);
    },
    check(values) {
      const actor = runnerOf(values);
      const context = dialog.context(values);
      dialog.check?.(values);
      requireTestReady(actor, prepareTest(actor, values, context), context);
    },
  };
}
