import { cpus } from "node:os";
import type { Reporter, TestCase, TestError, TestResult } from "@playwright/test/reporter";
import type { Figure } from "./figures.ts";

/** Prints each figure as it comes. A miss is a result, so only a measurement that breaks fails the run. */
export default class FigureReporter implements Reporter {
  private readonly figures: Figure[] = [];

  private static print(verdict: string, what: string, measured: string, target: string): void {
    console.log(`${verdict.padEnd(8)}${what.padEnd(66)}${target.padEnd(13)}${measured}`);
  }

  onBegin(): void {
    console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}\n`);
    FigureReporter.print("", "what", "measured", "target");
  }

  onTestEnd({ title }: TestCase, { annotations, errors }: TestResult): void {
    for (const { description } of annotations.filter(({ type }) => type === "figure")) {
      const figure: Figure = JSON.parse(description!);
      const verdict = figure.target ? (figure.holds ? "holds" : "MISSES") : "";
      FigureReporter.print(verdict, figure.what, figure.measured, figure.target ?? "");
      this.figures.push(figure);
    }
    for (const error of errors) console.error(`Could not measure ${title}: ${error.stack ?? error.message}`);
  }

  onError(error: TestError): void {
    console.error(error.stack ?? error.message);
  }

  onEnd({ duration }: { duration: number }): void {
    const targets = this.figures.filter(({ target }) => target);
    const held = targets.filter(({ holds }) => holds).length;
    console.log(`\n${held} of ${targets.length} targets hold. This took ${Math.round(duration / 1000)} s.`);
  }
}
