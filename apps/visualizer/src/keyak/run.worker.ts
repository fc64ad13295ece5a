import { exposeTask } from '../shared/expose-task.ts';
import { runConversation } from './run.ts';

exposeTask(runConversation, ({ logs }) => [logs.sender.states, logs.receiver.states]);
