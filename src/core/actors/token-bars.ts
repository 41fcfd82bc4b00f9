// Our Token class, by which Foundry draws a token's bars on the map.
import { typeOf } from "../foundry/documents.ts";
import { actorTypeOf } from "../games.ts";

export class LegendToken extends foundry.canvas.placeables.Token {
  /** Foundry draws a full bar as healthy, so these show the boxes left. The HUD and the data still count damage. */
  protected override _drawBar(
    ...[number, bar, data]: Parameters<foundry.canvas.placeables.Token["_drawBar"]>
  ): ReturnType<foundry.canvas.placeables.Token["_drawBar"]> {
    const damageBars = (this.actor && actorTypeOf(typeOf(this.actor))?.damageBars) ?? [];
    const isDamage = data.type === "bar" && damageBars.includes(data.attribute);
    return super._drawBar(
      number,
      bar,
      isDamage ? { ...data, value: Math.max(0, data.max - data.value) } : data,
    );
  }
}
