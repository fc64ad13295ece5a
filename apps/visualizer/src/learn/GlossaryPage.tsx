import type { ReactElement } from 'react';
import { GLOSSARY } from './glossary.ts';
import { Page } from './Page.tsx';

const ENTRIES = Object.entries(GLOSSARY).sort(([a], [b]) => a.localeCompare(b, 'en'));

export function GlossaryPage(): ReactElement {
  return (
    <Page title="Glossary">
      <dl className="glossary">
        {ENTRIES.map(([term, { definition, link }]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>
              {definition}{' '}
              <a href={`#${link}`} aria-label={`See it: ${term}`}>
                See it
              </a>
            </dd>
          </div>
        ))}
      </dl>
    </Page>
  );
}
