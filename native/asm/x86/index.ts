import type { Implementation } from '../implementation.ts';
import { PLAIN_C } from '../plain.ts';

export const IMPLEMENTATIONS: readonly Implementation[] = [PLAIN_C];
