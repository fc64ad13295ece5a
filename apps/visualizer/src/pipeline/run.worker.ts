import { exposeTask } from '../shared/expose-task.ts';
import { runPipeline } from './run.ts';

exposeTask(runPipeline, () => []);
