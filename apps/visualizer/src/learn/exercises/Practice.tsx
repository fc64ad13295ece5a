import { EXERCISES, type Owner } from '@keccak-lab/exercises';
import type { ReactElement } from 'react';
import { IN_COURSE, useProgress } from './progress.ts';
import { TaskCard } from './TaskCard.tsx';

export const NOT_AN_EXAM =
  'This is practice, and not a secure exam: every answer is computed in the browser, and anybody can reveal it.';

export function StorageTrouble(): ReactElement | null {
  const trouble = useProgress((progress) => progress.trouble);
  return trouble ? (
    <p className="problem" role="alert">
      {trouble}
    </p>
  ) : null;
}

/** The tasks of some lessons. */
export function Practice({
  lessons,
  owner = IN_COURSE,
}: {
  lessons: readonly string[];
  owner?: Owner;
}): ReactElement {
  return (
    <div className="tasks">
      <StorageTrouble />
      {lessons
        .flatMap((lesson) => EXERCISES[lesson])
        .map((exercise) => (
          <TaskCard key={exercise.id} exercise={exercise} owner={owner} />
        ))}
    </div>
  );
}
