// The package ships no types. This is the one call that we use.
declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(sources: string, database: string): Promise<void>;
}
