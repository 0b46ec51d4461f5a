// For what is too large for the ordinary storage: the open package, and earlier work.

import { FORMAT_VERSION, noteSaving } from "./storage";

const TABLE = "values";

function transact<Result>(work: (table: IDBObjectStore) => IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(`jugada.v${FORMAT_VERSION}`);
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
    opening.onerror = () => reject(new Error("blocked"));
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(TABLE, "readwrite");
      const request = work(transaction.objectStore(TABLE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(new Error("full"));
      opening.result.close();
    };
  });
}

export function loadLarge(name: string): Promise<unknown> {
  return transact<unknown>((table) => table.get(name)).catch(() => undefined);
}

export async function saveLarge(name: string, value: unknown): Promise<void> {
  await transact((table) => table.put(value, name)).then(
    () => noteSaving(name, true),
    () => noteSaving(name, value === null),
  );
}
