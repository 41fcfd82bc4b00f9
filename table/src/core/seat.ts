/** Who sits at this tab and what they chose, all read from the address. */

export const SEATS = {
  gm: { _id: "seatGamemaster00", name: "Gamemaster", role: 4, color: "#c2611f" },
  player1: { _id: "seatPlayer100000", name: "Player 1", role: 1, color: "#2a7fb8" },
  player2: { _id: "seatPlayer200000", name: "Player 2", role: 1, color: "#3d8f55" },
};

const query = new URLSearchParams(location.search);

/** Choices in the address that name nothing; the table refuses to start with any. */
export const badChoices: string[] = [];

function choice<T extends string>(name: string, allowed: [T, ...T[]]): T {
  const given = query.get(name) ?? allowed[0];
  const found = allowed.find((option) => option === given);
  if (!found) badChoices.push(`"${name}" must be ${allowed.join(" or ")}, not "${given}".`);
  return found ?? allowed[0];
}

export const seat = {
  name: choice("seat", ["gm", "player1", "player2"]),
  foundry: choice("foundry", ["14", "13"]),
  theme: choice("theme", ["dark", "light"]),
  world: choice("world", ["sample", "empty"]),
  style: choice("style", ["plain", "hostile"]),
  lang: query.get("lang"),
};

export const V14 = seat.foundry === "14";

export function addressWith(changes: Record<string, string>): string {
  return `?${new URLSearchParams({ ...Object.fromEntries(query), ...changes })}`;
}
