import { signal } from "@preact/signals";
import { problemOf } from "./refusal";
import type { Problem, TableList, TableSummary } from "./types.gen";

const fetchedAt = new WeakMap<TableSummary, number>();

/** When a table's move is due, by the device's clock. `time_left` counts from the fetch, which may be long ago. */
export function dueAt(table: TableSummary): number | null {
  return table.time_left === null ? null : (fetchedAt.get(table) ?? Date.now()) + table.time_left;
}

/** A list of tables that is fetched page by page, as far as the reader has asked. */
export class PagedTables {
  readonly list = signal<TableList | null>(null);
  readonly problem = signal<Problem | null>(null);

  readonly #fetchPage: (cursor: string | null) => Promise<TableList>;
  #pages = 1;
  #running: Promise<void> | null = null;
  #outdated = false;

  constructor(fetchPage: (cursor: string | null) => Promise<TableList>) {
    this.#fetchPage = fetchPage;
  }

  /** Fetches the list again. However many calls come in during a fetch, one more fetch follows it. */
  refresh(): Promise<void> {
    this.#outdated = true;
    this.#running ??= this.#catchUp();
    return this.#running;
  }

  showMore(): Promise<void> {
    this.#pages++;
    return this.refresh();
  }

  async #catchUp(): Promise<void> {
    try {
      while (this.#outdated) {
        this.#outdated = false;
        this.list.value = await this.#fetchAll();
        this.problem.value = null;
      }
    } catch (error) {
      this.problem.value = problemOf(error);
    } finally {
      this.#running = null;
    }
  }

  // Activity reorders the list, so it is always read again from its start.
  async #fetchAll(): Promise<TableList> {
    let { tables, next } = await this.#fetchPage(null);
    for (let page = 1; page < this.#pages && next !== null; page++) {
      const more = await this.#fetchPage(next);
      tables = [...tables, ...more.tables];
      next = more.next;
    }
    for (const table of tables) fetchedAt.set(table, Date.now());
    return { tables: distinct(tables), next };
  }
}

export function distinct(tables: TableSummary[]): TableSummary[] {
  return [...new Map(tables.map((table) => [table.code, table])).values()];
}
