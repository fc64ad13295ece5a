import { createMotorist } from '../../packages/keccak-wasm/src/keyak.ts';
import { describeGlobalTags } from './keyak-global-tag.ts';

describeGlobalTags('WebAssembly', createMotorist);
