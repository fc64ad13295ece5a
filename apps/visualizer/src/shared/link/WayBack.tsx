import type { ReactElement } from 'react';
import { parseLink } from './link.ts';
import { visitedFrom } from './store.ts';

/** In a call that another view opened, the link back to the same spot in that view. */
export function WayBack(): ReactElement | null {
  const from = visitedFrom();
  return from ? <a href={from}>← Back to the {parseLink(from).path.slice(1)} view</a> : null;
}
