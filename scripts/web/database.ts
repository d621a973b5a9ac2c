/** The book's store on this device. docs/about/saved-work.md describes what it holds. */

import { createStore, promisifyRequest } from "idb-keyval";
import { root } from "./site";
import { workStore } from "./stores";

export const FORMAT = 1;
export const NAME = workStore(root);

export interface Stored<Work = unknown> {
  format: number;
  work: Work;
  /** When it was written. The first edition did not say. */
  at?: number;
}

let connection = createStore(NAME, "work");

/** Make some requests as one transaction, and give the result of the one that `use` returns. */
export async function transact<Result>(
  mode: IDBTransactionMode,
  use: (store: IDBObjectStore) => IDBRequest<Result> | undefined,
): Promise<Result> {
  const attempt = () =>
    connection(mode, async (store) => {
      let request: IDBRequest<Result> | undefined;
      try {
        request = use(store);
      } catch (error) {
        store.transaction.abort();
        throw error;
      }
      // Left to commit by itself, a transaction needs the tab to outlive its last request.
      store.transaction.commit?.();
      await promisifyRequest(store.transaction);
      return request?.result as Result;
    });
  const tried = connection;
  try {
    return await attempt();
  } catch {
    // iOS drops the connection of a tab that it has put to sleep, and does not always say so.
    if (connection === tried) connection = createStore(NAME, "work");
    return attempt();
  }
}

let latest = 0;

/** The time, but never the same one twice, so that it can also name a write. */
export function now(): number {
  latest = Math.max(latest + 1, Date.now());
  return latest;
}

/** Roughly the length of some plain data as JSON, without the cost of writing it out. */
export function sizeOf(data: unknown): number {
  if (typeof data === "string") return data.length + 2;
  if (!data || typeof data !== "object") return 4;
  return Object.entries(data).reduce((sum, [name, part]) => sum + name.length + sizeOf(part), 2);
}

export function same(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
