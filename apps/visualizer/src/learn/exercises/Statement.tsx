import type { Given, Task } from '@keccak-lab/exercises';
import type { ReactElement } from 'react';
import './exercises.css';

function GivenValue({ given }: { given: Given }): ReactElement {
  if ('value' in given) {
    return (
      <p className="given-value">
        <span className="note">{given.label}</span> <code>{given.value}</code>
      </p>
    );
  }
  return (
    <table className="bit-table mono">
      <caption className="note">{given.label}</caption>
      <thead>
        <tr>
          {given.columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {given.rows.map(([label, cells]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {[...cells].map((bit, i) => (
              <td key={i} className={bit === '1' ? 'one' : undefined}>
                {bit}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A task's question and its values, on screen and on paper. */
export function Statement({ task: { question, given } }: { task: Task }): ReactElement {
  return (
    <>
      <p>{question}</p>
      {given.length > 0 && (
        <div className="given">
          {given.map((one) => (
            <GivenValue key={one.label} given={one} />
          ))}
        </div>
      )}
    </>
  );
}
