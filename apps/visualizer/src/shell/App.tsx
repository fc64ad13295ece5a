import { type ReactElement, Suspense, useEffect } from 'react';
import { useLink } from '../shared/link/store.ts';
import { ErrorBoundary } from '../shared/ui/ErrorBoundary.tsx';
import { Masthead } from './Masthead.tsx';
import { VIEWS } from './views.ts';
import './shell.css';

export function App(): ReactElement {
  const path = useLink((link) => link.path);
  const view = path === '/' ? VIEWS[0] : VIEWS.find((entry) => entry.path === path);

  useEffect(() => {
    document.title = `${view?.title ?? 'No such page'} · Keccak Lab`;
  }, [view]);

  return (
    <>
      <Masthead current={view} />
      <main>
        {view ? (
          <ErrorBoundary key={view.path} fallback={(error) => <Fault error={error} />}>
            <h1 className="visually-hidden">{view.title}</h1>
            <Suspense fallback={<p className="placeholder note">Loading…</p>}>
              <view.Component />
            </Suspense>
          </ErrorBoundary>
        ) : (
          <div className="placeholder">
            <h1>There is no page at “#{path.slice(0, 80)}”</h1>
            <p>
              Check the link, or <a href="#/">go to the start</a>.
            </p>
          </div>
        )}
      </main>
    </>
  );
}

function Fault({ error }: { error: Error }): ReactElement {
  return (
    <div className="placeholder" role="alert">
      <h1>This view stopped working</h1>
      <p className="problem">{error.message}</p>
      <button type="button" className="button" onClick={() => location.reload()}>
        Reload
      </button>
    </div>
  );
}
