import { exposeTask } from '../../shared/expose-task.ts';
import { measureHere } from './measure.ts';

exposeTask(measureHere, () => []);
