/** Stands in for Foundry's file picker. The table has no files to browse, so it asks for a path. */
import { handle } from "../core/activity.ts";
import { h } from "../core/dom.ts";
import type { Data } from "../core/loose.ts";
import { ask, formGroup } from "./dialog.ts";

export class FilePicker {
  static get implementation(): typeof FilePicker {
    return FilePicker;
  }

  constructor(private readonly options: Data = {}) {}

  /** Resolves once the picker is open, not once a file is chosen. */
  async browse(): Promise<this> {
    const { current, callback } = this.options;
    const path = h("input", { type: "text", name: "path", value: current, autofocus: true });
    handle("Choosing a file", async () => {
      const chosen = await ask("Choose an image", "Select File", formGroup("Path", path));
      if (chosen) await callback?.(chosen.path, this);
    });
    return this;
  }
}
