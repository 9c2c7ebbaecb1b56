import { create } from "zustand";

/** How many things that will change the document or its rule are still waiting for a file. */
export const useBusy = create(() => ({ count: 0 }));

export async function whileBusy<Result>(work: () => Promise<Result>): Promise<Result> {
  useBusy.setState(({ count }) => ({ count: count + 1 }));
  try {
    return await work();
  } finally {
    useBusy.setState(({ count }) => ({ count: count - 1 }));
  }
}
