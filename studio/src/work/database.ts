// Wraps the browser's larger storage, for earlier work and for attachments.

import { FORMAT_VERSION, noteSaving } from "./storage";

const TABLE = "values";

/** The connection stays open, so that a value saved just before the page closes is still written. */
const connection = new Promise<IDBDatabase>((resolve, reject) => {
  const opening = indexedDB.open(`jugada.v${FORMAT_VERSION}`);
  opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
  opening.onerror = () => reject(new Error("blocked"));
  opening.onsuccess = () => {
    opening.result.onversionchange = () => opening.result.close();
    resolve(opening.result);
  };
}).catch(() => null);

/** These values are still being written, or the browser refused them. */
const unwritten = new Map<string, unknown>();

async function transact<Result>(work: (table: IDBObjectStore) => IDBRequest<Result>): Promise<Result> {
  const transaction = (await connection)?.transaction(TABLE, "readwrite");
  if (!transaction) {
    throw new Error("blocked");
  }
  return new Promise((resolve, reject) => {
    const request = work(transaction.objectStore(TABLE));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(new Error("full"));
    transaction.commit();
  });
}

export async function loadLarge(name: string): Promise<unknown> {
  return unwritten.get(name) ?? (await transact<unknown>((table) => table.get(name)).catch(() => undefined));
}

/** Returns the values of all the names that start with `prefix`. One may come twice. */
export async function loadAllLarge(prefix: string): Promise<unknown[]> {
  const held = [...unwritten].flatMap(([name, value]) => (name.startsWith(prefix) ? [value] : []));
  const saved = transact<unknown[]>((table) => table.getAll(IDBKeyRange.bound(prefix, `${prefix}\uFFFF`)));
  return [...held, ...(await saved.catch(() => []))];
}

/** Returns whether the browser took the value. If it did not, this window keeps it. */
export async function saveLarge(name: string, value: unknown): Promise<boolean> {
  unwritten.set(name, value);
  const isSaved = await transact((table) => table.put(value, name)).then(
    () => true,
    () => false,
  );
  if (isSaved) {
    unwritten.delete(name);
  }
  noteSaving(name, isSaved);
  return isSaved;
}

export async function removeLarge(name: string): Promise<void> {
  await transact((table) => table.delete(name));
}

export function forgetUnwritten(): void {
  unwritten.clear();
}

export async function eraseDatabase(): Promise<void> {
  if (await connection) {
    await transact((table) => table.clear());
  }
}
