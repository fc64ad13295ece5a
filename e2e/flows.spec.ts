import { keccak_256 } from '@noble/hashes/sha3.js';
import { kmac128, kt128 } from '@noble/hashes/sha3-addons.js';
import type { Page } from '@playwright/test';
import {
  downloadFrom,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  nodeHash,
  output,
  test,
} from './support.ts';

const hex = (bytes: Uint8Array) => Buffer.from(bytes).toString('hex');

function bytesOnScreen(page: Page, label: string) {
  return page.locator(`[data-bytes="${label}"]`);
}

async function expectAgreement(page: Page) {
  await expect(page.getByText('C in WebAssembly agrees')).toBeVisible();
}

test('sponge: the length slider crosses the block boundary, and the capacity moves the figures', async ({
  page,
}) => {
  await page.goto('#/sponge?text=a');
  const padding = page.locator('[data-padded-byte]');
  await page.getByRole('slider', { name: 'Message length' }).fill('135');
  await expect(output(page)).toHaveText(nodeHash('sha3-256', 'a'.repeat(135)));
  await expect(padding).toHaveText(['61', '61', '86']);
  await page.keyboard.press('ArrowRight');
  await expect(output(page)).toHaveText(nodeHash('sha3-256', 'a'.repeat(136)));
  await expect(padding).toHaveText(['61', '61', '06', '00', '80']);
  await expect(page.locator('.f-box')).toHaveCount(2);

  await page.getByRole('slider', { name: 'Capacity' }).fill('1024');
  await page.getByRole('slider', { name: 'Output length' }).fill('64');
  await expect(page.locator('.figures dd')).toHaveText(['576 bits', '512 bits', '256 bits', '1 / 72']);
  await expect(output(page)).toHaveText(nodeHash('sha3-512', 'a'.repeat(136)));
  await expectAgreement(page);
});

test('sponge: squeezing, 10,000 blocks, and an f box that opens in the cube and comes back', async ({
  page,
}) => {
  await page.goto('#/sponge?fn=shake128&text=a&length=1680000&out=1440');
  await expectAgreement(page);
  await page.keyboard.press('End');
  const expected = nodeHash('shake128', 'a'.repeat(1_680_000), 180);
  await expect(bytesOnScreen(page, 'The output so far')).toHaveText(expected);
  expect(await page.locator('.f-box').count()).toBeLessThan(12);
  const spot = page.url();
  await page.getByRole('link', { name: 'Open call 10001 in the cube' }).click();
  await expect(output(page)).toContainText(expected.slice(336));
  await page.goBack();
  await expect(page).toHaveURL(spot);
  await expect(bytesOnScreen(page, 'The output so far')).toHaveText(expected);
  expect((await downloadFrom(page, 'Save this picture')).content.toString()).toMatch(/^<svg.*call 10,001/s);
});

test("sponge: the three suffixes, KMAC's framing and KT128's tree", async ({ page }) => {
  await page.goto('#/sponge?fn=compare&text=abc');
  await expect(page.locator('[data-padded-byte="3"]')).toHaveText(['01', '06', '1f']);
  await expect(page.locator('[data-compared="SHA3-256"]')).toContainText(
    nodeHash('sha3-256', 'abc').slice(0, 8),
  );

  await page.getByLabel('Function', { exact: true }).selectOption('kmac128');
  const key = Uint8Array.from({ length: 16 }, (_, i) => i);
  await expect(output(page)).toHaveText(
    hex(kmac128(key, Buffer.from('abc'), { personalization: Buffer.from('My App') })),
  );
  await expect(bytesOnScreen(page, 'Function name, after its length of 32 bits')).toHaveText('01204b4d4143');

  await page.getByLabel('Function', { exact: true }).selectOption('kt128');
  await expect(output(page)).toHaveText(hex(kt128(Buffer.alloc(28_672, 'abc'))));
  await page.getByText('leaf sponge').first().click();
  await expect(page.getByText('Chaining value, after 49 calls')).toBeVisible();
  await expectAgreement(page);
});

test("duplex: each call gives the matching sponge's output, and the costs are counted", async ({ page }) => {
  await page.goto('#/duplex?in0=abc');
  await page.getByLabel('Input, as text').fill('x');
  await page.getByRole('button', { name: 'Make the call' }).click();
  const padded = Buffer.alloc(137, 0);
  padded.write('abc\x01');
  padded.write('\x80x', 135, 'latin1');
  const expected = hex(keccak_256(padded)).slice(0, 32);
  for (const label of ['The output', 'duplex output', 'sponge output']) {
    await expect(bytesOnScreen(page, label)).toHaveText(expected);
  }
  await expectAgreement(page);
  await page.getByLabel('Input, as text').fill('x'.repeat(136));
  await expect(page.getByRole('alert')).toHaveText('One call takes at most 1,086 bits, and this is 1088.');

  await page.getByRole('button', { name: 'Full-state keyed duplex' }).click();
  await page.getByRole('button', { name: 'Cost' }).click();
  // 8,000,000 bits in blocks of 1,088, of 1,086, and of 1,600 after the key.
  await expect(page.locator('[data-bar]')).toContainText(['7,353', '7,367', '5,001']);
  await expectAgreement(page);
});

// The first Lake Keyak session that the designers' KeccakTools tests.
const LAKE = 'key=322b241d160f0801faf3ece5ded7d0c9&nonce=&m1=DEF&a1=ABC';
const [CIPHERTEXT, TAG] = ['b60b8e', '873cfb3393a2b01180bb493b24b53516'];

test("keyak: a good conversation shows the designers' bytes", async ({ page }) => {
  await page.goto(`#/keyak?${LAKE}`);
  await expect(bytesOnScreen(page, 'sender state')).toHaveText(
    /^28322b241d160f0801faf3ece5ded7d0c901(00){22}0100/,
  );
  await page.getByLabel('Turn').selectOption('Wrap 1');
  await expect(bytesOnScreen(page, 'sender ciphertext')).toHaveText(CIPHERTEXT);
  await expect(bytesOnScreen(page, 'receiver plaintext')).toHaveText('444546');
  await page.getByRole('button', { name: 'Last step' }).click();
  for (const label of ['wire tag', 'sender tag', 'receiver tag computed']) {
    await expect(bytesOnScreen(page, label)).toHaveText(TAG);
  }
  await expect(page.locator('[data-offset^=sender]')).toHaveText(['⊕ 16', '⊕ 3', '⊕ 168', '⊕ 171']);
  await expect(page.locator('[data-heading=receiver]')).toContainText('accepts');
  await expectAgreement(page);
});

test('keyak: tampering parts the states and fails the tag', async ({ page }) => {
  await page.goto(`#/keyak?${LAKE}&m2=more&turn=1`);
  await bytesOnScreen(page, 'wire ciphertext').getByText('0b').click();
  await expect(bytesOnScreen(page, 'wire ciphertext')).toHaveText('b60a8e');
  await expect(page.getByText('differs in 1 byte', { exact: true })).toBeVisible();
  await page.keyboard.press('Shift+ArrowRight');
  await expect(page.locator('[data-heading=receiver]')).toContainText('rejects');
  await expect(bytesOnScreen(page, 'receiver tag received')).toHaveText(TAG);
  await expect(bytesOnScreen(page, 'receiver tag computed')).not.toHaveText(TAG);

  for (const [attack, verdicts] of [
    ['metadata', ['✗ rejected', 'session over']],
    ['drop', ['never arrives', '✗ rejected']],
    ['replay', ['✓, then ✗ rejected', 'session over']],
    ['swap', ['session over', '✗ rejected']],
    ['', ['✓ accepted', '✓ accepted']],
  ] as const) {
    await page.getByLabel('Attack on message 1').selectOption(attack);
    await expect(page.locator('[data-verdict]')).toHaveText([...verdicts]);
    await expectAgreement(page);
  }

  await page.getByRole('button', { name: 'Reuse a nonce' }).click();
  const guess = bytesOnScreen(page, 'The attacker, without the key: = a guess at P₂');
  await expect(guess).toHaveText(hex(Buffer.from('The')));
  await page.getByLabel('Give the second a fresh nonce').click();
  await expect(guess).not.toHaveText(hex(Buffer.from('The')));
});

test('keyak: a typed key, and states made from it, stay out of links until the warning is accepted', {
  tag: '@tour',
}, async ({ page }) => {
  const key = 'c0ffee'.repeat(6);
  await page.goto('#/keyak');
  await page.getByLabel('Key', { exact: true }).fill('c0ffee');
  await expect(page.getByRole('alert')).toHaveText('A Lake key has 16 to 38 bytes, and this has 3.');
  await page.getByLabel('Key', { exact: true }).fill(key);
  await expectAgreement(page);
  await page.reload();
  await expect(page.getByLabel('Key', { exact: true })).toHaveValue(key);
  await page.locator('.f-box').first().click();
  await expect(page.getByLabel('State in hex')).toHaveValue(new RegExp(`^28${key}`));
  expect(page.url()).not.toContain('c0ffee');
  await page.getByRole('link', { name: 'Back to the keyak view' }).click();
  await expect(page.getByLabel('Key', { exact: true })).toHaveValue(key);
  expect(page.url()).not.toContain('c0ffee');
  // A bad link leaves the last good picture, which was made from the key.
  await page.goto('#/keyak?nonce=abc');
  await expect(page.getByText('The picture is of other inputs')).toBeVisible();
  expect(await page.locator('.f-box').first().getAttribute('href')).not.toContain('c0ffee');
  await page.goBack();
  await page.getByRole('button', { name: 'Share the key' }).click();
  await expect(page.getByText('Anyone who gets the link will have the key')).toBeVisible();
  await page.getByRole('button', { name: 'Put the key in the link' }).click();
  await expect(page).toHaveURL(new RegExp(`key=${key}`));
});

test('the flows are accessible, and fit a phone', { tag: '@tour' }, async ({ page }) => {
  for (const [link, colorScheme] of [
    ['sponge?fn=kmac128', 'light'],
    ['duplex', 'dark'],
    ['keyak?fn=sea&turn=1&x1=tag-0', 'light'],
  ] as const) {
    await page.setViewportSize({ width: 1440, height: 900 });
    await page.emulateMedia({ colorScheme });
    await page.goto(`#/${link}`);
    await expectAgreement(page);
    await expectAccessible(page);
    await page.setViewportSize({ width: 360, height: 740 });
    await expectNoSidewaysScroll(page);
  }
});
