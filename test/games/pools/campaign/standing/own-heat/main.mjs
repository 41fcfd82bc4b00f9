// A module that was written for the first release, which had no counters of these names.
Hooks.once("init", () => {
  const { counters } = CONFIG.legendAndEdge;
  counters.register("heat", { most: 3, path: "wanted", actorTypes: ["runner"], onSheet: true });
  counters.register("nuyen", { path: "nuyen", actorTypes: ["runner"] });
});
