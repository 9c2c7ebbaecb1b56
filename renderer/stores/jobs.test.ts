import { expect, it } from "vitest";
import { runJob, useJobs } from "./jobs.ts";

it("shows a job's progress, and ends at once when cancelled, however long the work takes", async () => {
  const result = runJob("Loading", ({ onProgress }) => new Promise(() => onProgress(0.25)));
  const [job] = useJobs.getState().jobs;
  expect(job).toMatchObject({ title: "Loading", fraction: 0.25 });
  job.cancel();
  await expect(result).rejects.toMatchObject({ name: "AbortError" });
  expect(useJobs.getState().jobs).toEqual([]);
});
