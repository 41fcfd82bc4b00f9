// Our Token class, by which Foundry draws a token's bars on the map.
import { typeOf } from "../foundry/documents.ts";
import { actorTypeOf } from "../games.ts";

export class LegendToken extends foundry.canvas.placeables.Token {
  /** Foundry draws a full bar as healthy, so these show the boxes left. The HUD and the data still count damage. */
  protected override _drawBar(
    ...[number, bar, data]: Parameters<foundry.canvas.placeables.Token["_drawBar"]>
  ): ReturnType<foundry.canvas.placeables.Token["_drawBar"]> {
    const damageBars = (this.actor && actorTypeOf(typeOf(this.actor))?.damageBars) ?? [];
    if (data.type !== "bar" || !damageBars.includes(data.attribute)) return super._drawBar(number, bar, data);
    // A monitor with no boxes of its own shows the first, which takes its damage.
    const first = (part: string): number =>
      Number(foundry.utils.getProperty(this.actor?.system ?? {}, `${damageBars[0]}.${part}`));
    const { value, max } = data.max ? data : { value: first("value"), max: first("max") };
    return super._drawBar(number, bar, { ...data, max, value: Math.max(0, max - value) });
  }
}
