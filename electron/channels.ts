export const CHANNELS = { call: "lamplighter:call", event: "lamplighter:event", drop: "lamplighter:drop" } as const;
