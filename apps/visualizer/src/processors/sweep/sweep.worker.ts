import { exposeTask } from '../../shared/expose-task.ts';
import { sweep } from './sweep.ts';

exposeTask(sweep, () => []);
