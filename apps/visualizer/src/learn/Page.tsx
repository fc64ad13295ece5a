import type { ReactElement, ReactNode } from 'react';
import { LEARN } from './addresses.ts';

/** A page beside the lessons. */
export function Page({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div className="page">
      <header>
        <a className="note" href={`#${LEARN}`}>
          ← Course
        </a>
        <h2>{title}</h2>
      </header>
      {children}
    </div>
  );
}
