// What a master can tell a spirit or a sprite: to do a service, or to go. Each is a card that can undo it (M10, X15).
import { nameOf } from "../../../core/actors/model.ts";
import { requireActor, type ActorLike } from "../../../core/actors/rights.ts";
import { postNotice } from "../../../core/cards/notices.ts";
import { momentOf } from "../../../core/encounters/confrontation.ts";
import { initiativeAddress } from "../../../core/encounters/initiative.ts";
import type { Posted } from "../../../core/forms/choose.ts";
import { showSheet } from "../../../core/foundry/applications.ts";
import { counted, t, type Phrase } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { spend, type Change } from "../../../core/ledger/rules/receipt.ts";
import { mayOverspend, type ActionOptions } from "../combat/action-commands.ts";
import { actionCost, requireAction } from "../combat/actions.ts";
import { releaseChanges, servicesCounter } from "../rules/bonds.ts";
import { ownedRunner } from "../runner/model.ts";
import { reconcile } from "./presence.ts";
import type { Servant, Servants, Serving } from "./servants.ts";

/** The words in which spirits and sprites differ. */
export interface OrderWords {
  /** Their master's two actions, which also name the clicks of their row; and the click that opens their sheet. */
  actions: Record<"command" | "dismiss" | "open", string>;
  /** For one of another sort, one that has no master, and one that owes nothing. */
  refusals: Record<"other" | "masterless" | "spent", string>;
  /** Keys under `LE.Label`, each with a `{name}`. */
  labels: Record<"commanded" | "dismissed" | "done", string>;
  /** Keys under `LE`. */
  says: Record<
    | "that"
    | "services"
    | "remain"
    | "onLast"
    | "lastFight"
    | "lastTask"
    | "commandHint"
    | "waitsForGm"
    | "hasLeft",
    string
  >;
}

interface Order<A extends Serving> {
  /** The key of its card's label. */
  label: string;
  /** The master's action that it takes, or "". */
  action: string;
  says?: Phrase[];
  changes: (now: Servant<A>) => Change[];
}

export class Orders<A extends Serving> {
  constructor(
    readonly all: Servants<A>,
    readonly words: OrderWords,
  ) {}

  /** One of this sort that is still there. */
  requirePresent(who: ActorLike): A {
    const actor = requireActor(who);
    const name = nameOf(actor);
    if (!this.all.sort.is(actor)) throw new Refusal(this.words.refusals.other, { name });
    if (this.all.hasLeft(actor)) throw new Refusal("spiritLeft", { name });
    return actor;
  }

  requireServant(who: ActorLike): Servant<A> {
    const actor = this.requirePresent(who);
    const servant = this.all.servantFor(actor);
    if (!servant) throw new Refusal(this.words.refusals.masterless, { name: nameOf(actor) });
    return servant;
  }

  /** A button's data names it in the same way. */
  requireAt({ master = "", card = "" }: { master?: string; card?: string }): Servant<A> {
    const servant = this.all.at({ by: master, card });
    if (!servant) throw new Refusal("spiritLeft", { name: t(this.words.says.that) });
    return servant;
  }

  async #give(
    servant: Servant<A>,
    { label, action, says, changes }: Order<A>,
    options: ActionOptions,
  ): Posted {
    const master = ownedRunner(servant.master);
    const overspend = action ? await mayOverspend(master, action, options) : true;
    if (overspend === null) return null;
    const notice = await postNotice([master], {
      label: { key: label, name: this.all.nameOf(servant) },
      says,
      address: initiativeAddress(master),
      does: () => {
        const now = this.requireAt({ master: master.uuid, card: servant.card });
        const own = changes(now);
        if (!action) return { changes: own };
        requireAction(now.master, action, overspend);
        return { changes: [...actionCost(now.master, action), ...own] };
      },
    });
    await reconcile(this.all, master.uuid);
    return notice;
  }

  /** Spends a service, and its master's Minor action. After its last it stays, until that has been done. */
  command(servant: Servant<A>, options: ActionOptions = {}): Posted {
    const { actions, refusals, labels, says } = this.words;
    const left = servant.services - 1;
    const changes = (now: Servant<A>): Change[] => {
      const name = this.all.nameOf(now);
      if (!now.services) throw new Refusal(refusals.spent, { name });
      if (!now.actor) throw new Refusal("spiritWaits", { name });
      return [spend(servicesCounter(now), 1)];
    };
    const last = momentOf(servant.master) ? says.lastFight : says.lastTask;
    const order = { label: labels.commanded, action: actions.command, changes };
    const phrase = left ? { key: says.remain, words: { count: left } } : { key: last };
    return this.#give(servant, { ...order, says: [phrase] }, options);
  }

  /** One that has done its last service goes with no action. */
  dismiss(servant: Servant<A>, options: ActionOptions = {}): Posted {
    const { actions, labels } = this.words;
    const order = servant.services
      ? { label: labels.dismissed, action: actions.dismiss }
      : { label: labels.done, action: "" };
    return this.#give(servant, { ...order, changes: releaseChanges }, options);
  }

  /** What a row of a sheet shows of it, and what templates/games/pools/servants/orders.hbs needs. */
  view(servant: Servant<A>): object {
    const { actions, says } = this.words;
    const { card, master, services, actor } = servant;
    return {
      actions,
      card,
      master: master.uuid,
      of: nameOf(master),
      name: this.all.nameOf(servant),
      services,
      owes: services ? counted(says.services, services) : t(says.onLast),
      hint: t(says.commandHint),
      dismissal: services ? "LE.Spirit.dismiss" : "LE.Spirit.done",
      isHere: actor !== undefined,
      mayOrder: master.isOwner,
    };
  }

  /** The clicks of that row. */
  get clicks(): Record<string, (click: { data: DOMStringMap }) => unknown> {
    const { actions } = this.words;
    return {
      [actions.command]: ({ data }) => this.command(this.requireAt(data)),
      [actions.dismiss]: ({ data }) => this.dismiss(this.requireAt(data)),
      [actions.open]: ({ data }) => showSheet(this.requireAt(data).actor),
    };
  }
}
