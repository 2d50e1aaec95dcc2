// The database file, kept in IndexedDB in pieces. Each save is one transaction, of the pieces that
// have changed, and is refused if another tab has saved since this one last looked.
import { newId } from "../dom.js";

const PIECE = 1 << 14;
const STORE = "pieces";
const REVISION = "revision"; // as a key, it sorts after every piece's number

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Storage {
  constructor(folder) {
    this.name = `ludo-coach ${folder}`;
    this.kept = new Uint8Array(); // as of this.revision
  }

  // The file, if it is not the one that this tab last read or saved.
  newer() {
    return this.transact("readonly", async (store, revision) => {
      if (!revision || revision === this.revision) return null;
      const pieces = await result(store.getAll(IDBKeyRange.upperBound(REVISION, true)));
      this.kept = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
      for (const [number, piece] of pieces.entries()) this.kept.set(piece, number * PIECE);
      this.revision = revision;
      return this.kept;
    });
  }

  // False if another tab got there first. Throws if the browser will not keep it.
  async save(file) {
    const saved = await this.transact("readwrite", (store, revision) => {
      if (revision && revision !== this.revision) return null;
      const kept = revision ? this.kept : new Uint8Array(); // the browser may have cleared it
      const numbers = Array.from({ length: Math.ceil(file.length / PIECE) }, (_, n) => n);
      const changed = numbers.filter((n) => !isSame(pieceOf(file, n), pieceOf(kept, n)));
      if (!changed.length && file.length === kept.length) return revision;
      for (const number of changed) store.put(pieceOf(file, number).slice(), number);
      store.delete(IDBKeyRange.bound(numbers.length, REVISION));
      const next = newId();
      store.put(next, REVISION);
      return next;
    });
    if (!saved) return false;
    this.kept.buffer.transfer?.(0); // frees it now: there is a copy for every action
    Object.assign(this, { kept: file, revision: saved });
    return true;
  }

  async transact(mode, work) {
    let transaction;
    try {
      this.database ??= await this.open();
      transaction = this.database.transaction(STORE, mode, { durability: "strict" });
      const ended = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const store = transaction.objectStore(STORE);
      const working = result(store.get(REVISION)).then((revision) => work(store, revision));
      return (await Promise.all([working, ended]))[0];
    } catch (error) {
      this.database?.close(); // Safari can lose a connection, so the next attempt makes another
      this.database = null;
      if (!transaction?.error) transaction?.abort();
      throw error;
    }
  }

  open() {
    const request = indexedDB.open(this.name);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    return result(request);
  }
}

const pieceOf = (file, number) => file.subarray(number * PIECE, (number + 1) * PIECE);

function isSame(one, other) {
  if (one.length !== other.length) return false;
  for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) return false;
  return true;
}
