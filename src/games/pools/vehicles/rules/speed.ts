// Speed, in metres a round: what it costs, and how far it can change in one round (V2).
import { termLine, type Modifier } from "../../../../core/modifiers/rules/gather.ts";
import { testDomain } from "../../rules/modifiers.ts";

const KMH_PER_SPEED = 1.2;

export const kilometresAnHour = (speed: number): number => Math.round(speed * KMH_PER_SPEED);

/** Only a full Speed Interval counts. A vehicle whose interval is 0 has none. */
export const intervalsAt = (speed: number, interval: number): number =>
  interval ? Math.floor(speed / interval) : 0;

/** Each full interval costs a die on piloting, defence, stealth and gunnery. */
export function speedModifiers(speed: number, interval: number): Modifier[] {
  const lost = intervalsAt(speed, interval);
  const domains = [testDomain("piloting"), "defense", testDomain("stealth"), "attack"];
  return lost ? [{ ...termLine("dice", "Counter.speed", -lost), domains }] : [];
}

export interface Motion {
  speed: number;
  /** How far the speed has changed in this round already. */
  changed: number;
  acceleration: number;
  topSpeed: number;
  interval: number;
}

export const SPEED_CHANGES = ["brake", "slower", "faster"] as const;
export type SpeedChange = (typeof SPEED_CHANGES)[number];

/**
 * How far a change moves the speed; 0 if the round allows no more of it. Faster and Brake go as far as they can, and
 * Slower only as far as wins back a die. Recalled: a round's changes add up to Acceleration at most.
 */
export function speedStep(change: SpeedChange, motion: Motion): number {
  const { speed, changed, acceleration, topSpeed, interval } = motion;
  if (change === "faster")
    return Math.max(0, Math.min(acceleration - Math.max(0, changed), topSpeed - speed));
  const lost = intervalsAt(speed, interval);
  const wanted = change === "slower" && lost ? speed - lost * interval + 1 : speed;
  return Math.min(0, Math.max(-wanted, -acceleration - Math.min(0, changed))) || 0;
}

/** Recalled: a round covers the mean of its old and new speeds. */
export const distanceCovered = ({ speed, changed }: Pick<Motion, "speed" | "changed">): number =>
  Math.round((Math.max(0, speed - changed) + speed) / 2);
