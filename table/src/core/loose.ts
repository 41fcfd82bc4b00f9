/** The system under test defines its own shapes at run time, so what it hands the table has no static type. */
// oxlint-disable-next-line typescript/no-explicit-any
export type Loose = any;

export type Data = Record<string, Loose>;
