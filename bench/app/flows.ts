import type { Page } from '@playwright/test';
import { downloadSize, type Row, STOPS, scrub, under, watcher } from './probes.ts';

/** A benchmark of a flow view, on a link that has 10,000 blocks. */
export function benchFlow(link: string): (page: Page, url: string) => Promise<Row[]> {
  return async (page, url) => {
    const watch = await watcher(page);
    const start = performance.now();
    let openedMs = 0;
    const size = await downloadSize(page, async () => {
      await page.goto(url + link);
      await page.getByText('agrees').waitFor();
      openedMs = performance.now() - start;
    });
    const { scriptMs, longestTask, heapBytes } = await watch(() => scrub(page));
    return [
      size,
      under('Loading the page and running 10,000 blocks', openedMs, 3000, 'ms'),
      under('Script per stop, scrubbing to the end', scriptMs / STOPS, 33, 'ms'),
      under('Longest task over 50 ms in that', longestTask, 200, 'ms'),
      under('Heap and buffers after that', heapBytes / 1e6, 200, 'MB'),
    ];
  };
}
