import { ReferenceMotorist } from '../../packages/keccak-ts/src/keyak/motorist.ts';
import { describeGlobalTags } from './keyak-global-tag.ts';

describeGlobalTags('reference', (instance) => new ReferenceMotorist(instance));
