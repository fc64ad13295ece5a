import { useMemo } from 'react';
import { QueryReader } from '../shared/link/reader.ts';
import { useFields } from '../shared/link/useFields.ts';
import { useHeld } from '../shared/message/held.ts';
import { type LinkedMessage, MESSAGE_FIELDS, readMessage } from '../shared/message/in-link.ts';
import { useLastGood } from '../shared/useLastGood.ts';
import { checkOneBlock } from './inputs.ts';

const EXAMPLE = new TextEncoder().encode('abc');

/** The link's message, which must fit one block. While it is wrong, `bytes` are the last good ones. */
export function useMessage(): { linked: LinkedMessage; problem?: string; bytes: Uint8Array } {
  const { query, garbled } = useFields(MESSAGE_FIELDS);
  const held = useHeld(query.held);
  const { bytes, ...read } = useMemo(() => {
    const reader = new QueryReader(query, garbled);
    const linked = readMessage(reader, held);
    const bytes = reader.attempt(
      linked.field,
      undefined,
      () => linked.message && checkOneBlock(linked.message),
    );
    return { linked, problem: reader.problems[linked.field], bytes: reader.ok ? bytes : undefined };
  }, [query, garbled, held]);
  return { ...read, bytes: useLastGood(bytes) ?? EXAMPLE };
}
