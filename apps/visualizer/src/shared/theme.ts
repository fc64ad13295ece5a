import { create } from 'zustand';

export type Theme = 'light' | 'dark';

const STORAGE_KEY = 'keccak-lab.theme.v1';
const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

function chosenTheme(): Theme {
  try {
    const stored = localStorage.getItem(STORAGE_KEY);
    if (stored === 'light' || stored === 'dark') return stored;
  } catch {
    // Storage is closed to some embedded pages; the system's theme will do.
  }
  return systemIsDark.matches ? 'dark' : 'light';
}

export const useTheme = create<Theme>(chosenTheme);

function apply(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  useTheme.setState(theme, true);
}

export function switchTheme(): void {
  const theme = useTheme.getState() === 'dark' ? 'light' : 'dark';
  apply(theme);
  try {
    localStorage.setItem(STORAGE_KEY, theme);
  } catch {
    // The choice then lasts until the page closes.
  }
}

apply(chosenTheme());
systemIsDark.addEventListener('change', () => apply(chosenTheme()));
