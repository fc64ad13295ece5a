import { appendFileSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '../apps/cli/src/serve.ts';
import { APP_FOLDER } from '../scripts/built-app.ts';
import { expect, nodeHash, test } from './support.ts';

test.use({ serviceWorkers: 'allow' });

test('offers a new version, and after one visit works with its server gone', { tag: '@tour' }, async ({
  page,
}) => {
  const root = mkdtempSync(join(tmpdir(), 'keccak-lab-offline-'));
  cpSync(APP_FOLDER, root, { recursive: true });
  const server = await serve({ root, basePath: '/course/' });
  try {
    await page.goto(`${server.url}#/learn?page=glossary`);
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);

    appendFileSync(join(root, 'sw.js'), '\n// A new version.\n');
    await page.reload();
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect(page.getByText('There is a new version')).toBeVisible();
    await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Reload' }).click()]);
    await expect(page.getByRole('heading', { name: 'Glossary' })).toBeVisible();
    await expect(page.getByText('There is a new version')).toBeHidden();
  } finally {
    await server.close();
    rmSync(root, { recursive: true });
  }

  await page.goto(`${server.url}?from=slides#/processors?cpu=x86&text=offline`);
  await expect(page.locator('output')).toHaveText(nodeHash('sha3-256', 'offline'));
  await page.getByRole('link', { name: 'Benchmarks' }).click();
  await expect(page.getByRole('heading', { name: 'Which processor is fastest?' })).toBeVisible();
});
