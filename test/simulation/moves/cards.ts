/** Moves that both games share. */
import { consequencesOf } from "../model/consequences.ts";
import { heals } from "../model/magic.ts";
import { isCharacter, isCost, isRunner } from "../model/model.ts";
import { change, damage, limitOf } from "../model/resources.ts";
import { MAGIC_ROLLS, type Thread, threadOf } from "../model/threads.ts";
import { type Kind, type Option, to, type View } from "./move.ts";

const WOUNDS = { physical: "physical.value", stun: "stun.value" };
const PATHS = {
  legendDice: "legendDice.value",
  advantages: "advantages",
  edge: "edge.value",
  ...WOUNDS,
};
const RESTS_ON = /cannot be undone|rests on it/;

/** Apply, where this seat owns someone whom the card touches and has (`again`) or has not applied it. */
function apply({ model, seat }: View, thread: Thread, again: boolean): Option[] {
  const all = consequencesOf(model, thread);
  const mine = all.filter(({ actor }) => model.owns(seat, actor));
  const due = mine.filter(({ actor, slot }) => !model.standing(actor, slot!));
  if (!mine.length || again === due.length > 0) return [];
  const { id } = thread.root;
  const mayRefuse = again ? /too old|do not own|no longer exists/ : undefined;
  const choices = heals(thread.root) ? [{ heal: "stun" }] : [];
  return [{ call: ["apply", { card: id }, ...choices], changes: due, thread: id, onceOnly: true, mayRefuse }];
}

export const applying = (weight: number, ...types: string[]): Kind => ({
  weight,
  options: (view) =>
    view.recent
      .filter(({ root }) => types.includes(root.type))
      .flatMap((thread) => apply(view, thread, false)),
});

export const CARD_MOVES: Record<string, Kind> = {
  Apply: { weight: 20, options: (view) => view.recent.flatMap((thread) => apply(view, thread, false)) },
  // Most of magic's moves need a spell or a spirit that has been applied.
  "Apply magic": applying(20, ...MAGIC_ROLLS),
  "Apply again": {
    weight: 3,
    // Half of these cards come from anywhere in the log, so their receipts may be long gone.
    options(view) {
      const roots = view.model.cards.filter((card) => !card.facts.root && view.model.maySee(view.seat, card));
      const old = view.recent.map(() => threadOf(view.model, view.random.pick(roots)));
      return [...view.recent, ...old].flatMap((thread) => apply(view, thread, true));
    },
  },
  "Apply a void card": {
    weight: 1,
    options: ({ recent }) =>
      recent
        .filter(({ isVoid }) => isVoid)
        .map(({ root: { id } }) => ({
          call: ["apply", { card: id }],
          thread: id,
          mayRefuse: /taken back|does not count/,
        })),
  },
  "withdrawn answer": {
    weight: 5,
    options: ({ recent, model, seat }) =>
      recent
        .filter(({ isVoid }) => seat !== "gm" && !isVoid)
        .flatMap(({ root, counted }) => {
          const isAnswer = model.cards.some(({ id }) => id === root.facts.link.to);
          return [...(isAnswer ? [root] : []), ...counted]
            .filter((card) => card.author === seat && model.cards.includes(card))
            .map(({ id, facts: { actor } }) => {
              const slot = `${id}_withdrawn`;
              const changes = [{ actor, slot, name: slot, effects: [], thread: "" }];
              return { call: ["remove", `ChatMessage.${id}`], changes, thread: root.id };
            });
        }),
  },
  Undo: {
    weight: 3,
    options: ({ recent, model, seat }) =>
      recent.flatMap(({ root: { id, type, facts } }) => {
        if (type === "session" && (seat !== "gm" || facts.session < model.session - 1)) return [];
        if (type === "payday" && seat !== "gm") return [];
        const undoes = model.changesOf(id).filter((made) => !isCost(made) && model.owns(seat, made.actor));
        const call: Option["call"] = ["undo", { card: id }];
        return undoes.length ? { call, undoes, thread: id, onceOnly: true, mayRefuse: RESTS_ON } : [];
      }),
  },
  "Take back": {
    weight: 1,
    options: ({ recent, model, seat }) =>
      recent
        .filter(({ root }) => model.changesOf(root.id).every(isCost))
        .flatMap(({ root, counted, uncounted }) =>
          [...new Set([root, ...counted, ...uncounted])].flatMap(({ id, facts: { actor } }) => {
            const cost = model.owns(seat, actor) && model.standing(actor, `${id}_cost`);
            const call: Option["call"] = ["takeBack", { card: id }];
            // A driver's part of it goes with the vehicle's.
            const undoes = model.changesOf(root.id).filter(({ slot }) => slot === `${id}_cost`);
            return cost ? { call, undoes, thread: root.id, onceOnly: true, mayRefuse: RESTS_ON } : [];
          }),
        ),
  },
  "hand edit": {
    weight: 3,
    options: ({ model, seat, random }) =>
      model.ownedBy(seat).flatMap((member) => {
        const [{ uuid }, held] = [member, model.held(member.uuid)];
        const isPerson = isRunner(member) || isCharacter(member);
        // Every seat picks the same counter in one step, so that two can type into it at once.
        const names = Object.keys(PATHS).filter((known) => known in held && (isPerson || known in WOUNDS));
        if (!names.length) return [];
        const name = names[model.steps % names.length];
        // Now and then it is high enough to knock out or kill.
        const value = random.below(
          Math.min(limitOf(name, held), name in WOUNDS && random.chance(0.4) ? Infinity : 7) + 1,
        );
        if (value === held[name]) return [];
        const changes = [
          { actor: uuid, effects: [change(name, value - held[name])], typed: { name, value } },
        ];
        // A token's counters can be set on the token too.
        const call = uuid.startsWith("Scene.") && random.chance(0.5) ? "editDelta" : "edit";
        return { call: [call, uuid, `system.${PATHS[name]}`, value], changes, thread: `${name} of ${uuid}` };
      }),
  },
  "move on a token's bar": {
    weight: 1,
    options: ({ runners, model, random }) =>
      runners.flatMap(({ uuid }) => {
        const [by, held] = [random.pick([-2, -1, 2, 5]), model.held(uuid)];
        // Stun that is added spills over, as it does from a card (S14).
        const changes = to(uuid, by > 0 ? damage(by, true) : change("stun", by));
        const moves = by > 0 ? held.physical < held.lethal : held.stun + by >= 0;
        return moves ? { call: ["moveBar", uuid, "stun", by], changes, thread: `stun of ${uuid}` } : [];
      }),
  },
};
