import { useEffect } from 'react';
import type { Problems } from './link.ts';
import { adjust, wasEdited } from './store.ts';

/**
 * An edit can take away the position that the link names, as when a message gets shorter. That is nobody's mistake,
 * so such fields are dropped. In a link as it was opened they are faults, and are returned to be shown.
 */
export function useLapsingFields(problems: Problems): Problems {
  const lapsed = wasEdited() ? Object.keys(problems) : [];
  useEffect(() => {
    if (lapsed.length > 0) adjust(Object.fromEntries(lapsed.map((field) => [field, undefined])));
  });
  return lapsed.length > 0 ? {} : problems;
}
