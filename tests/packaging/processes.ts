import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';

export interface Serving {
  url: string;
  stderr(): string;
}

/** Starts a program, waits for the address that it prints, and stops it when the test ends. */
export function startServing(program: string, args: string[], cwd: string): Promise<Serving> {
  // In a process group of its own, so that npm and the server under it stop together.
  const detached = process.platform !== 'win32';
  const child = spawn(program, args, { cwd, detached, stdio: ['ignore', 'pipe', 'pipe'] });
  const closed = once(child, 'close');
  onTestFinished(async () => {
    if (child.pid && child.exitCode === null) process.kill(detached ? -child.pid : child.pid);
    await closed;
  });

  let stdout = '';
  let stderr = '';
  child.stderr.on('data', (text) => {
    stderr += text;
  });
  return new Promise((resolve, reject) => {
    child.stdout.on('data', (text) => {
      stdout += text;
      const url = stdout.match(/running at (http:\S+)\n/)?.[1];
      if (url) resolve({ url, stderr: () => stderr });
    });
    closed.then(([code]) => reject(new Error(`${program} ended with ${code}:\n${stdout}${stderr}`)), reject);
  });
}
