import { messageOf } from '../format.ts';

/** A flow is traced by the reference, and its results are checked against the C. */
export interface SecondOpinion {
  readonly agree: boolean;
  /** Why the C could not run: WebAssembly may be switched off. */
  readonly failure?: string;
}

export function secondOpinion(agrees: () => boolean): SecondOpinion {
  try {
    return { agree: agrees() };
  } catch (error) {
    return { agree: false, failure: messageOf(error) };
  }
}
