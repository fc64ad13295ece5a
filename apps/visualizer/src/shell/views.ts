import { type ComponentType, lazy } from 'react';

export interface ViewEntry {
  readonly path: string;
  readonly title: string;
  readonly Component: ComponentType;
}

/** Every view, each in a chunk of its own. The first is the landing page. */
export const VIEWS: readonly ViewEntry[] = [
  {
    path: '/permutation',
    title: 'Permutation',
    Component: lazy(() => import('../permutation/PermutationView.tsx')),
  },
];
