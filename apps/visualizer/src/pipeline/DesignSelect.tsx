import { type Architecture, DIVISORS, nameOf, parseArchitecture } from '@keccak-lab/pipeline';
import type { ReactElement } from 'react';
import { edit } from '../shared/link/store.ts';
import { Select } from '../shared/ui/choices.tsx';

const CODES = [...DIVISORS.map(String), 'sub', ...DIVISORS.slice(1).map((rounds) => `unrolled-${rounds}`)];
const CHOICES = CODES.map((code) => [code, nameOf(parseArchitecture(code))] as const);

interface Props {
  label: string;
  /** The link's field that holds the design. */
  field: string;
  value: Architecture;
}

export function DesignSelect({ label, field, value }: Props): ReactElement {
  const [code] = CHOICES.find(([, name]) => name === nameOf(value)) ?? CHOICES[0];
  return (
    <Select label={label} value={code} choices={CHOICES} onChange={(chosen) => edit({ [field]: chosen })} />
  );
}
