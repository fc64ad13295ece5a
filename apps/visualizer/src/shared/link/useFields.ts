import { useShallow } from 'zustand/shallow';
import type { Link, Query } from './link.ts';
import { useLink } from './store.ts';

/** Some of the link's fields. The two objects keep their identity while only other fields change. */
export function useFields(fields: readonly string[]): Pick<Link, 'query' | 'garbled'> {
  const pick = (all: Query): Query => Object.fromEntries(fields.map((field) => [field, all[field]]));
  return {
    query: useLink(useShallow((link) => pick(link.query))),
    garbled: useLink(useShallow((link) => pick(link.garbled))),
  };
}
