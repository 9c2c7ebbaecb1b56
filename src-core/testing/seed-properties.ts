import fc from "fast-check";

// A failure must repeat on every machine.
fc.configureGlobal({ seed: 1807, numRuns: 60 });
