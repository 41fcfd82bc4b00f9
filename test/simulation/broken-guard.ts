/** The built system with its once-only guard taken out, to show that the simulation can fail. */
import { build } from "vite";
import { inProject, ROOT } from "../../tools/project.mjs";

/** The guard has two halves: a card offers only what is not yet applied, and a slot is written only while it is free. */
const CUTS = [
  { file: "src/core/ledger/outcomes.ts", from: /!receiptOn\([^()]*\)/ },
  { file: "src/core/ledger/receipts.ts", from: /!activeReceipt\(.*?, slot\)/ },
];

/** Resolves to the script, all in one piece. Nothing is written to disk. */
export async function buildWithoutGuard(): Promise<string> {
  const missed = new Set(CUTS);
  const transform = (source: string, path: string) => {
    const cut = CUTS.find(({ file, from }) => path.endsWith(file) && from.test(source));
    if (cut) missed.delete(cut);
    return cut && { code: source.replace(cut.from, "true"), map: null };
  };
  const built: any = await build({
    root: ROOT,
    configFile: inProject("vite.config.mjs"),
    logLevel: "error",
    build: { write: false, sourcemap: false, rolldownOptions: { output: { codeSplitting: false } } },
    plugins: [{ name: "break-the-guard", enforce: "pre", transform }],
  });
  for (const { file, from } of missed) throw new Error(`The guard has moved: ${file} no longer has ${from}.`);
  return [built].flat()[0].output[0].code;
}
