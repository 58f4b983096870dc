// The tab's work in IndexedDB, encrypted under a key that only this tab has. docs/project-file.md has the layout.
// Once the key is gone, so is the work. "Keep on this device" stores the key beside it.
import { clear, createStore, delMany, get, getMany, keys, set, setMany } from "idb-keyval";
import type { Tell } from "./protocol.ts";

type Bytes = Uint8Array<ArrayBuffer>;

/** The id under which one tab's records lie, its key, and when it was last used. */
interface Ticket {
  id: string;
  key: number[];
  used: number;
}

interface Sealed {
  iv: Bytes;
  data: ArrayBuffer;
}

const IDLE_MS = 30 * 60_000;
const TICKET = "facespace.ticket";
const PREFERENCES = "facespace.preferences";
const BATCH = 100;
const BLOCKED =
  "This browser's storage is full or blocked, so your work would not survive a reload. Save the project from the menu.";

const store = createStore("facespace", "records");
const channel = new BroadcastChannel("facespace");

function newTicket(): Ticket {
  return { id: crypto.randomUUID(), key: [...crypto.getRandomValues(new Uint8Array(32))], used: Date.now() };
}

function cipherKey(ticket: Ticket): Promise<CryptoKey> {
  return crypto.subtle.importKey("raw", new Uint8Array(ticket.key), "AES-GCM", false, ["encrypt", "decrypt"]);
}

/** Takes the lock on an id for as long as this tab lives. Gives false if another tab has it. */
function claim(id: string): Promise<boolean> {
  // A reloaded page may start just before its former self lets go.
  return new Promise((resolve) => {
    const hold = (): Promise<never> => {
      resolve(true);
      return new Promise(() => {});
    };
    navigator.locks.request(`facespace ${id}`, { signal: AbortSignal.timeout(400) }, hold).catch(() => resolve(false));
  });
}

export function preferences(): Record<string, string> {
  try {
    return JSON.parse(localStorage.getItem(PREFERENCES) ?? "{}");
  } catch {
    return {};
  }
}

export function prefer(name: string, value: string): void {
  try {
    localStorage.setItem(PREFERENCES, JSON.stringify({ ...preferences(), [name]: value }));
  } catch {
    // The choice then holds for this visit only.
  }
}

export class Vault {
  /** Undefined where storage is blocked, or once everything has been forgotten. */
  private ticket: Ticket | undefined;
  private kept = false;
  private complained = false;
  private waiting: [string, Bytes][] = [];
  private writing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly tell: Tell,
    private readonly startAfresh: () => void,
  ) {
    channel.onmessage = (): void => this.leave();
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => this.touch(), true);
  }

  /** Hands over this tab's records, or else the newest that are kept on this device. */
  async restore(): Promise<void> {
    try {
      const all = await keys<string>(store);
      const keptKeys = all.filter((key) => key.endsWith(" kept"));
      const keptTickets = (await getMany<Ticket>(keptKeys, store)).filter((ticket) => ticket !== undefined);
      const own: Ticket | null = JSON.parse(sessionStorage.getItem(TICKET) ?? "null");
      const isKept = (ticket: Ticket): boolean => keptTickets.some(({ id }) => id === ticket.id);
      const valid = own && (isKept(own) || Date.now() - own.used < IDLE_MS) && all.includes(`${own.id} root`);
      const source = valid ? own : keptTickets.sort((a, b) => b.used - a.used)[0];
      // Work that is open in another tab is copied, so that neither overwrites the other.
      const alone = source !== undefined && (await claim(source.id));
      this.ticket = alone ? source : newTicket();
      if (!alone) await claim(this.ticket.id);
      this.kept = alone && isKept(source);
      this.touch();
      if (source) await this.read(source, all);
      void this.sweep(all, keptTickets).catch(() => this.complain());
    } catch {
      this.ticket = undefined;
    }
    this.tell("restored", this.kept ? "kept" : "");
  }

  add(key: string, bytes: Uint8Array): void {
    this.waiting.push([key, bytes.slice()]);
  }

  /** Writes the waiting records in one transaction, and then drops any that are not among `keep`, if that is given. */
  write(keep: string[] | undefined): void {
    const records = this.waiting;
    this.waiting = [];
    this.writing = this.seal(records, keep).then(
      () => this.tell("written", "yes"),
      () => {
        this.complain();
        this.tell("written", "no");
      },
    );
  }

  keep(kept: boolean): void {
    this.kept = kept;
    this.note().catch(() => this.complain());
    if (kept) void navigator.storage?.persist?.();
  }

  /** In every tab. */
  async forget(): Promise<void> {
    this.ticket = undefined;
    channel.postMessage("forget");
    await this.writing;
    try {
      localStorage.removeItem(PREFERENCES);
      await clear(store);
    } finally {
      this.leave();
    }
  }

  private leave(): void {
    this.ticket = undefined;
    try {
      sessionStorage.removeItem(TICKET);
    } finally {
      this.startAfresh();
    }
  }

  private complain(): void {
    if (!this.complained) this.tell("notice", BLOCKED);
    this.complained = true;
  }

  private touch(): void {
    if (this.ticket) sessionStorage.setItem(TICKET, JSON.stringify(Object.assign(this.ticket, { used: Date.now() })));
  }

  private async note(): Promise<void> {
    if (!this.ticket) throw new Error(BLOCKED);
    const { id } = this.ticket;
    await set(`${id} used`, Date.now(), store);
    await (this.kept ? set(`${id} kept`, this.ticket, store) : delMany([`${id} kept`], store));
  }

  private recordKeys(ticket: Ticket, all: string[]): string[] {
    return all.filter((key) => key.startsWith(ticket.id) && !/ (kept|used)$/.test(key));
  }

  private async read(ticket: Ticket, all: string[]): Promise<void> {
    const key = await cipherKey(ticket);
    const names = this.recordKeys(ticket, all);
    if (!names.includes(`${ticket.id} root`)) return;
    for (let first = 0; first < names.length; first += BATCH) {
      const batch = names.slice(first, first + BATCH);
      const open = async (sealed: Sealed | undefined, i: number): Promise<void> => {
        const plain = sealed && (await crypto.subtle.decrypt({ name: "AES-GCM", iv: sealed.iv }, key, sealed.data));
        if (plain) this.tell("record", batch[i]?.split(" ")[1], new Uint8Array(plain));
      };
      await Promise.all((await getMany<Sealed | undefined>(batch, store)).map(open));
    }
  }

  private async seal(records: [string, Bytes][], keep: string[] | undefined): Promise<void> {
    const ticket = this.ticket;
    if (!ticket) throw new Error(BLOCKED);
    const key = await cipherKey(ticket);
    const sealed = records.map(async ([name, bytes]): Promise<[string, Sealed]> => {
      const iv = crypto.getRandomValues(new Uint8Array(12));
      return [`${ticket.id} ${name}`, { iv, data: await crypto.subtle.encrypt({ name: "AES-GCM", iv }, key, bytes) }];
    });
    const entries = await Promise.all(sealed);
    if (!this.ticket) return;
    await setMany(entries, store);
    this.touch();
    if (!keep) return;
    await this.note();
    const wanted = new Set(keep.map((name) => `${ticket.id} ${name}`));
    await delMany(
      this.recordKeys(ticket, await keys<string>(store)).filter((name) => !wanted.has(name)),
      store,
    );
  }

  /** Deletes what closed tabs left behind, once it is too old for even a reopened tab to read. */
  private async sweep(all: string[], keptTickets: Ticket[]): Promise<void> {
    const { held = [] } = await navigator.locks.query();
    for (const id of new Set(all.map((key) => key.split(" ")[0] ?? ""))) {
      const inUse =
        keptTickets.some((ticket) => ticket.id === id) || held.some(({ name }) => name === `facespace ${id}`);
      const recent = Date.now() - ((await get<number>(`${id} used`, store)) ?? 0) < 48 * IDLE_MS;
      if (!inUse && !recent)
        await delMany(
          all.filter((key) => key.startsWith(id)),
          store,
        );
    }
  }
}
