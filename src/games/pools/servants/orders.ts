// What a master can tell a spirit or a sprite: to do a service, or to go. Each is a card that can undo it (M10, X15).
import { nameOf } from "../../../core/actors/model.ts";
import { requireActor, type ActorLike } from "../../../core/actors/rights.ts";
import { postNotice } from "../../../core/cards/notices.ts";
import { momentOf } from "../../../core/encounters/confrontation.ts";
import { initiativeAddress } from "../../../core/encounters/initiative.ts";
import type { Posted } from "../../../core/forms/choose.ts";
import { showSheet } from "../../../core/foundry/applications.ts";
import { counted, t } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { spend, type Change } from "../../../core/ledger/rules/receipt.ts";
import { mayOverspend, type ActionOptions } from "../combat/action-commands.ts";
import { actionCost, requireAction } from "../combat/actions.ts";
import { releaseChanges, servicesCounter } from "../rules/bonds.ts";
import { ownedRunner } from "../runner/model.ts";
import { reconcile } from "./presence.ts";
import type { Servant, Servants, Serving } from "./servants.ts";

interface OrderWords {
  /** "Spirit" or "Sprite": the key of their words, and the end of their actions' ids. */
  word: string;
  /** The refusals for one that has no master, and for one that owes nothing. */
  masterless: string;
  spent: string;
}

interface Order<A extends Serving> {
  /** The key of its card's label, after the servant's Actor type. */
  label: string;
  /** The master's action that it takes, or "". */
  action: string;
  note?: string;
  changes: (now: Servant<A>) => Change[];
}

export class Orders<A extends Serving> {
  constructor(
    private readonly all: Servants<A>,
    private readonly words: OrderWords,
  ) {}

  /** One of this sort that is still there. */
  requirePresent(who: ActorLike): A {
    const actor = requireActor(who);
    const name = nameOf(actor);
    if (!this.all.sort.is(actor)) throw new Refusal(`not${this.words.word}`, { name });
    if (this.all.hasLeft(actor)) throw new Refusal("spiritLeft", { name });
    return actor;
  }

  requireServant(who: ActorLike): Servant<A> {
    const actor = this.requirePresent(who);
    const servant = this.all.servantFor(actor);
    if (!servant) throw new Refusal(this.words.masterless, { name: nameOf(actor) });
    return servant;
  }

  /** A button's data names it in the same way. */
  requireAt({ master = "", card = "" }: { master?: string; card?: string }): Servant<A> {
    const servant = this.all.at({ by: master, card });
    if (!servant) throw new Refusal("spiritLeft", { name: t(`${this.words.word}.that`) });
    return servant;
  }

  async #give(
    servant: Servant<A>,
    { label, action, note, changes }: Order<A>,
    options: ActionOptions,
  ): Posted {
    const master = ownedRunner(servant.master);
    const overspend = action ? await mayOverspend(master, action, options) : true;
    if (overspend === null) return null;
    const notice = await postNotice([master], {
      label: { key: this.all.sort.type + label, name: this.all.nameOf(servant) },
      note,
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
    const { word, spent } = this.words;
    const left = servant.services - 1;
    const changes = (now: Servant<A>): Change[] => {
      const name = this.all.nameOf(now);
      if (!now.services) throw new Refusal(spent, { name });
      if (!now.actor) throw new Refusal("spiritWaits", { name });
      return [spend(servicesCounter(now), 1)];
    };
    const note = left
      ? counted(`${word}.remain`, left)
      : t(`${word}.${momentOf(servant.master) ? "lastFight" : "lastTask"}`);
    return this.#give(servant, { label: "Commanded", action: `command${word}`, note, changes }, options);
  }

  /** One that has done its last service goes with no action. */
  dismiss(servant: Servant<A>, options: ActionOptions = {}): Posted {
    const order = servant.services
      ? { label: "Dismissed", action: `dismiss${this.words.word}` }
      : { label: "Done", action: "" };
    return this.#give(servant, { ...order, changes: releaseChanges }, options);
  }

  /** What a row of a sheet shows of it, and what templates/games/pools/servants/orders.hbs needs. */
  view(servant: Servant<A>): object {
    const { word } = this.words;
    const { card, master, services, actor } = servant;
    return {
      word,
      card,
      master: master.uuid,
      of: nameOf(master),
      name: this.all.nameOf(servant),
      services,
      owes: services ? counted(`${word}.services`, services) : t(`${word}.onLast`),
      hint: t(`${word}.commandHint`),
      dismissal: services ? "LE.Spirit.dismiss" : "LE.Spirit.done",
      isHere: actor !== undefined,
      mayOrder: master.isOwner,
    };
  }

  /** The clicks of that row. */
  get clicks(): Record<string, (click: { data: DOMStringMap }) => unknown> {
    const { word } = this.words;
    return {
      [`command${word}`]: ({ data }) => this.command(this.requireAt(data)),
      [`dismiss${word}`]: ({ data }) => this.dismiss(this.requireAt(data)),
      [`open${word}`]: ({ data }) => showSheet(this.requireAt(data).actor),
    };
  }
}
