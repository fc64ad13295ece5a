import { useMemo } from 'react';
import { useShallow } from 'zustand/shallow';
import type { Query } from '../shared/link/link.ts';
import { useLink } from '../shared/link/store.ts';
import { useHeld } from '../shared/message/held.ts';
import { INPUT_FIELDS, type Inputs, readInputs } from './inputs.ts';

function inputFieldsOf(fields: Query): Query {
  return Object.fromEntries(INPUT_FIELDS.map((field) => [field, fields[field]]));
}

/** The inputs in the link. They stay the same object while only the position changes. */
export function useInputs(): Inputs {
  const query = useLink(useShallow((link) => inputFieldsOf(link.query)));
  const garbled = useLink(useShallow((link) => inputFieldsOf(link.garbled)));
  const held = useHeld(query.held);
  return useMemo(() => readInputs(query, garbled, held), [query, garbled, held]);
}
