/** What `baseline.cpp` measured in this run. */
export interface Baseline {
  selectMs: number;
  validateMs: number;
  checksum: number;
}

/** The default export of each file in `suites/`. It returns its figures by name. */
export type Suite = (setting: { placements: number; baseline: Baseline }) => Promise<Record<string, number>>;

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The median time of `work` in milliseconds, after some runs that let the compiler warm up. */
export function medianMs(work: (run: number) => void, runs = 5, warmUps = 2): number {
  const times = Array.from({ length: warmUps + runs }, (_, run) => {
    const start = performance.now();
    work(run);
    return performance.now() - start;
  });
  return median(times.slice(warmUps));
}
