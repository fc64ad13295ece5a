import { measureAvalanche } from '@keccak-lab/diffusion';
import { exposeTask } from '../../shared/expose-task.ts';

exposeTask(measureAvalanche, () => []);
