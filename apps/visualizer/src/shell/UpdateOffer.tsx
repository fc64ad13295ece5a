import { registerSW } from 'virtual:pwa-register';
import type { ReactElement } from 'react';
import { create } from 'zustand';

const CHECK_INTERVAL_MS = 60 * 60 * 1000;

const useOffered = create<boolean>(() => false);

// The service worker keeps every file of the app, so that one visit is enough to work offline.
const takeUpdate = registerSW({
  onNeedRefresh: () => useOffered.setState(true, true),
  onRegisteredSW(_, registration) {
    // A lecturer's tab may stay open for days. With no network the check fails, and that is no fault.
    setInterval(() => registration?.update().catch(() => {}), CHECK_INTERVAL_MS);
  },
});

/** A new version waits until it is asked for, so that nothing changes in the middle of a lecture. */
export function UpdateOffer(): ReactElement {
  return (
    <div role="status">
      {useOffered() && (
        <div className="update-offer">
          There is a new version of Keccak Lab.
          <button type="button" className="button primary" onClick={() => takeUpdate()}>
            Reload
          </button>
          <button type="button" className="button" onClick={() => useOffered.setState(false, true)}>
            Later
          </button>
        </div>
      )}
    </div>
  );
}
