/** Functions that run on a GM's page, to check and to empty a world that tests share. */

/** What the world holds besides the three users. Foundry makes compendium folders by itself. */
export function inventory(userNames: string[]): string[] {
  const held = [
    "actors",
    "items",
    "scenes",
    "journal",
    "macros",
    "messages",
    "combats",
    "folders",
    "tables",
    "playlists",
    "cards",
  ]
    .filter((name) => name in game)
    .map((name) => {
      const own = game[name].filter((document) => document.type !== "Compendium");
      return [own.length + game[name].invalidDocumentIds.size, name];
    });
  const others = [
    [game.users.filter((user) => !userNames.includes(user.name)).length, "other users"],
    [game.packs.filter((pack) => pack.metadata.packageType === "world").length, "world compendiums"],
  ];
  return [...held, ...others].filter(([count]) => count).map(([count, name]) => `${name}: ${count}`);
}

export async function emptyTheWorld() {
  const settings = game.settings.storage.get("world");
  const ours = (document) =>
    document.documentName === "Setting"
      ? document.key.startsWith(`${game.system.id}.`)
      : document.type !== "Compendium";
  for (const collection of [
    game.combats,
    game.messages,
    game.scenes,
    game.actors,
    game.items,
    game.journal,
    game.macros,
    game.folders,
    settings,
  ]) {
    const ids = collection.filter(ours).map((document) => document.id);
    await collection.documentClass.deleteDocuments([...ids, ...collection.invalidDocumentIds]);
  }
  for (const user of game.users) {
    await user.update({ character: null });
    for (const slot of Object.keys(user.hotbar)) await user.assignHotbarMacro(null, slot);
  }
}
