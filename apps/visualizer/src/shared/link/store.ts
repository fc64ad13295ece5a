/** The current link. Views read their inputs from it and change them only by changing it. */
import { create } from 'zustand';
import { formatLink, type Link, parseLink, type Query } from './link.ts';

/** Browsers refuse or throw past about ten history writes a second. */
const WRITE_INTERVAL_MS = 120;
/** Edits of one field that follow each other within this time are one step for Back. */
const SAME_EDIT_MS = 1500;

export const useLink = create<Link>(() => parseLink(location.hash));

let pendingWrite: ReturnType<typeof setTimeout> | undefined;
let lastWriteAt = -Infinity;
let lastEdit = { field: '', at: -Infinity };

function write(method: 'pushState' | 'replaceState'): void {
  clearTimeout(pendingWrite);
  pendingWrite = undefined;
  lastWriteAt = performance.now();
  const { path, query } = useLink.getState();
  history[method](null, '', formatLink(path, query));
}

function flush(): void {
  if (pendingWrite !== undefined) write('replaceState');
}

function merge(change: Query): void {
  useLink.setState(({ query, garbled }) => ({
    query: { ...query, ...change },
    garbled: Object.fromEntries(Object.entries(garbled).filter(([field]) => !(field in change))),
  }));
}

let edited = false;

/** Whether the link has been changed here since it was opened, so that its faults are not its author's. */
export function wasEdited(): boolean {
  return edited;
}

/** Changes the position, or how it is shown. Back skips such changes. An undefined value removes its field. */
export function adjust(change: Query): void {
  merge(change);
  const wait = lastWriteAt + WRITE_INTERVAL_MS - performance.now();
  if (wait <= 0) write('replaceState');
  else pendingWrite ??= setTimeout(flush, wait);
}

/** Whether an edit of this field now would carry on the last one, so that Back will not return to it. */
export function continuesEdit(field: string): boolean {
  return lastEdit.field === field && performance.now() - lastEdit.at < SAME_EDIT_MS;
}

/** Changes the inputs, so that Back undoes it. Name the field when it is typed in, to make one step of a word. */
export function edit(change: Query, typedField?: string): void {
  edited = true;
  if (typedField !== undefined && continuesEdit(typedField)) {
    adjust(change);
  } else {
    flush();
    merge(change);
    write('pushState');
  }
  lastEdit = { field: typedField ?? '', at: performance.now() };
}

addEventListener('popstate', () => {
  clearTimeout(pendingWrite);
  pendingWrite = undefined;
  lastEdit = { field: '', at: -Infinity };
  edited = false;
  useLink.setState(parseLink(location.hash), true);
});
// A click may follow a link, and the entry that it leaves behind must hold the latest position.
addEventListener('click', flush, { capture: true });
addEventListener('beforeunload', flush);
