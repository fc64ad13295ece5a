import type { ReactElement } from 'react';
import { switchTheme, useTheme } from '../shared/theme.ts';
import { IconButton } from '../shared/ui/IconButton.tsx';
import { KeyList } from './KeyList.tsx';
import { VIEWS, type ViewEntry } from './views.ts';

export function Masthead({ current }: { current?: ViewEntry }): ReactElement {
  const theme = useTheme();
  return (
    <header className="masthead">
      <a className="brand" href="#/">
        <img src="./icon.svg" alt="" width={22} height={22} />
        Keccak Lab
      </a>
      <nav aria-label="Views">
        {VIEWS.map((view) => (
          <a key={view.path} href={`#${view.path}`} aria-current={view === current ? 'page' : undefined}>
            {view.title}
          </a>
        ))}
      </nav>
      <div className="tools">
        <KeyList />
        <IconButton
          icon="theme"
          label={`Switch to the ${theme === 'dark' ? 'light' : 'dark'} theme`}
          onClick={switchTheme}
        />
      </div>
    </header>
  );
}
