import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { levelTones } from '#shared/classrooms/insight-rules.ts';
import type { Insights } from '#shared/classrooms/insights-api.ts';
import { reportUrl } from '#shared/classrooms/urls.ts';
import { Badge } from '../../ui/surfaces.tsx';
import { Table } from '../../ui/table.tsx';
import { useClassroom } from '../use-classroom.ts';

const steps: Partial<Record<string, [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** It takes one stop of the Tab key, and the arrow keys move within it. */
export function GradeGrid({
  insights: { skills, students, levelNames },
  onOpen,
}: {
  insights: Insights;
  onOpen: (studentId: number, skillId: number) => void;
}): ReactNode {
  const { Id } = useClassroom();
  const [[currentRow, currentColumn], setCurrent] = useState([0, 0]);

  const reachable = (row: number, column: number): object => ({
    tabIndex:
      row === Math.min(currentRow, students.length - 1) && column === Math.min(currentColumn, skills.length)
        ? 0
        : -1,
    onFocus: () => setCurrent([row, column]),
    onKeyDown(event: KeyboardEvent) {
      const step = steps[event.key];
      if (!step) return;
      event.preventDefault();
      const cell = event.currentTarget.closest('tbody')?.rows[row + step[0]]?.cells[column + step[1]];
      cell?.querySelector<HTMLElement>('a, button')?.focus();
    },
  });

  return (
    <Grid label="Working grades by student and skill">
      <thead>
        <tr>
          <th>
            <span className="visually-hidden">Student</span>
          </th>
          {skills.map((skill) => (
            <th key={skill.id}>{skill.title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {students.map(({ id, name, levels }, row) => (
          <tr key={id}>
            <th scope="row">
              <a href={reportUrl(Id, id)} {...reachable(row, 0)}>
                {name}
              </a>
            </th>
            {skills.map((skill, index) => {
              const level = Number(levels[index]);
              return (
                <td key={skill.id}>
                  <button
                    type="button"
                    data-tone={levelTones[level] ?? 'neutral'}
                    aria-label={`${levelNames[level] ?? 'Not started'}: ${name}, ${skill.title}`}
                    onClick={() => onOpen(id, skill.id)}
                    {...reachable(row, index + 1)}
                  >
                    {levelNames[level]?.[0] ?? '–'}
                  </button>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </Grid>
  );
}

export function Legend({ levelNames }: Pick<Insights, 'levelNames'>): ReactNode {
  return (
    <div className="cluster">
      {levelNames.map((name, level) => (
        <Badge key={name} tone={levelTones[level]}>{`${name[0]} ${name}`}</Badge>
      ))}
    </div>
  );
}

const Grid = styled(Table)`
  && table {
    table-layout: fixed;
  }

  && tbody tr {
    border: 0;
  }

  && :is(th, td) {
    padding: 2px;
  }

  && thead th {
    width: 88px;
    padding-bottom: 8px;
    font-size: var(--paragraph-xs);
    line-height: 1.25;
    text-align: center;

    &:first-child {
      width: 140px;
    }
  }

  && :focus-visible {
    outline: 2px solid var(--text);
    outline-offset: 0;
  }

  tbody th a {
    display: block;
    padding-block: 4px;
    color: inherit;
    font-weight: 400;
    line-height: 1.2;
    text-decoration: none;

    &:hover {
      color: var(--purple);
      text-decoration: underline;
    }
  }

  td button {
    width: 100%;
    height: 34px;
    border: 0;
    border-radius: 6px;
    font-size: var(--paragraph-sm);
    font-weight: 700;
    cursor: pointer;

    &:hover {
      filter: brightness(0.93);
    }
  }
`;
