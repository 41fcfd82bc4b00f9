import { formGroup } from "../applications/dialog.ts";
import { button, type Child, classes, h } from "../core/dom.ts";
import { label } from "../core/i18n.ts";
import type { Data } from "../core/loose.ts";
import { V14 } from "../core/seat.ts";
import { CONFIG, game } from "../core/state.ts";
import { ownEffectsOf } from "../documents/actor.ts";
import { Panel } from "./panel.ts";

/** `5` and `=-2` set a value; `+2` and `-2` change it. */
function readEntry(text: string): [value: number, isDelta: boolean] {
  return [Number(text.replace(/^=/, "")), /^[-+]/.test(text)];
}

export class TokenHUD extends Panel {
  static override DEFAULT_OPTIONS: Data = {
    id: "token-hud",
    window: { frame: true, icon: "fa-solid fa-sliders", contentClasses: ["standard-form"] },
    // Over the foot of the sidebar, where it covers no sheet.
    position: { width: 290, left: 0, top: Number.MAX_SAFE_INTEGER },
    actions: {
      effect: {
        buttons: [0, 2],
        handler(this: TokenHUD, event: MouseEvent, control: HTMLElement) {
          event.preventDefault();
          const options = { active: !control.classList.contains("active"), overlay: event.button === 2 };
          return this.actor.toggleStatusEffect(control.dataset.statusId, options);
        },
      },
    },
  };

  get document(): Data {
    return this.object?.document;
  }

  get actor(): Data {
    return this.object?.actor;
  }

  bind(token: Data): Promise<this> {
    this.object = token;
    return this.render({ force: true, window: { title: `HUD: ${token.name}` } });
  }

  override _onClose(): void {
    this.object = undefined;
  }

  private barInput(name: string): Child {
    const bar = this.document.getBarAttribute(name);
    const onchange = ({ target }: Data) => {
      const [value, isDelta] = readEntry(target.value.trim());
      // The box is done with, and takes the same entry again.
      target.value = bar.value;
      target.blur();
      return (
        Number.isFinite(value) &&
        this.actor.modifyTokenAttribute(bar.attribute, value, isDelta, bar.type === "bar")
      );
    };
    return (
      bar &&
      formGroup(
        bar.attribute,
        h("input", { type: "text", name, value: bar.value, disabled: !bar.editable, onchange }),
      )
    );
  }

  private statusIcon(status: Data): HTMLElement {
    const active = ownEffectsOf(this.actor, status).length > 0;
    const name = label(status.name);
    const data = { "data-action": "effect", "data-status-id": status.id, "data-tooltip-text": name };
    return h("img", {
      class: classes("effect-control", active && "active"),
      src: status.img,
      alt: name,
      role: "button",
      tabindex: 0,
      ...data,
    });
  }

  draw(): Child[] {
    const { actor, document } = this;
    const statuses: Data[] = CONFIG.statusEffects.filter(
      ({ hud }: Data) => actor && hud !== false && (hud?.actorTypes?.includes(actor.type) ?? true),
    );
    if (V14)
      statuses.sort((a, b) => (a.order ?? 0) - (b.order ?? 0) || label(a.name).localeCompare(label(b.name)));
    return [
      this.barInput("bar1"),
      this.barInput("bar2"),
      h(
        "div",
        { class: "status-effects" },
        statuses.map((status) => this.statusIcon(status)),
      ),
      game.user.isGM &&
        h(
          "footer",
          { class: "form-footer" },
          button(document.inCombat ? "Leave combat" : "Join combat", () => document.toggleCombatant()),
          button(document.hidden ? "Reveal token" : "Hide token", () =>
            document.update({ hidden: !document.hidden }),
          ),
          button("Delete token", () => document.delete()),
        ),
    ];
  }
}
