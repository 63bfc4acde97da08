import type { ReactNode } from 'react';
import { type ActivityPlace, gradeTone, standardLabel } from '#shared/curriculum/outline.ts';
import { activityUrl } from '#shared/curriculum/urls.ts';
import type { RunState } from '#shared/learning/api.ts';
import { estimateInWords } from '#shared/learning/estimate.ts';
import { type Learner, nextStepIn } from '#shared/learning/next-step.ts';
import { type Outcome, outcomeWording } from '#shared/learning/question-state.ts';
import { runUrl } from '#shared/learning/urls.ts';
import type { PageContent } from '../layouts/document.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { Row } from '../parts/row.tsx';
import { NextStepCard } from './next-step-card.tsx';
import { runWording } from './run-pages.tsx';

export interface AnsweredQuestion {
  position: number;
  /** The first activity of its sub-skill. */
  place: ActivityPlace;
  outcome: Outcome;
  misconception: string | null;
}

interface Result {
  run: Pick<RunState, 'id' | 'kind'>;
  questions: AnsweredQuestion[];
  learner: Learner;
}

export function resultPage(result: Result): PageContent {
  const { run, questions, learner } = result;
  const title = `${runWording[run.kind].title}: your result`;
  const right = questions.filter(({ outcome }) => outcome === 'right').length;
  const standard = questions[0]?.place.standard;
  const nextStep = run.kind !== 'test' && standard && nextStepIn(standard, learner);
  const body = (
    <>
      <PageHeading
        title={title}
        lead={`${right} of ${questions.length} right${['activity', 'review', 'mistakes'].includes(run.kind) ? ' on the first try' : ''}.`}
      />
      {nextStep && <NextStepCard {...nextStep} />}
      {run.kind === 'test' && <Estimate questions={questions} />}
      {run.kind === 'placement' ? <Starts {...result} /> : <WhatToStudy questions={questions} />}
      <Answers {...result} />
    </>
  );
  return { title, layout: 'reading', body };
}

function Estimate({ questions }: Pick<Result, 'questions'>): ReactNode {
  const standards = [...new Set(questions.map(({ place }) => place.standard))];
  const estimate = (some: AnsweredQuestion[]): string =>
    estimateInWords(
      some.map(({ place, outcome }) => ({ grade: place.subSkill.grade, isRight: outcome === 'right' })),
    );
  const each = standards.map(
    (standard) =>
      `${standardLabel(standard)}: ${estimate(questions.filter(({ place }) => place.standard === standard))}.`,
  );
  return (
    <section className="next-step">
      <div>
        <p className="eyebrow">Estimated grade</p>
        <h2>{estimate(questions)}</h2>
        {standards.length > 1 && <p>{each.join(' ')}</p>}
        <p>An estimate from these questions alone, not a result.</p>
      </div>
      <a className="button" href="/practice-tests">
        Build another test
      </a>
    </section>
  );
}

function Starts({ questions, learner }: Result): ReactNode {
  const starts = (questions[0]?.place.standard.skills ?? []).flatMap((skill) =>
    skill.grades.filter(({ id }) => learner.mastery[id]?.isStart).map(({ grade }) => ({ skill, grade })),
  );
  return (
    <section className="card">
      <h2>Where you start</h2>
      <p className="muted small">
        Lower grades stay open. A working grade needs them secure too, so we will send you straight to their
        practice.
      </p>
      <ul className="rows">
        {starts.map(({ skill, grade }) => (
          <Row key={skill.id} title={skill.title}>
            <span className="badge" data-tone={gradeTone(grade)}>{`Start at ${grade.name}`}</span>
          </Row>
        ))}
      </ul>
    </section>
  );
}

function WhatToStudy({ questions }: Pick<Result, 'questions'>): ReactNode {
  const missed = questions.filter(({ outcome }) => outcome !== 'right' && outcome !== 'self-marked');
  const places = [...new Set(missed.map(({ place }) => place))].sort(
    (first, second) => first.subSkill.grade.position - second.subSkill.grade.position,
  );
  if (places.length === 0) return null;
  return (
    <section className="card">
      <h2>What to study</h2>
      <ul className="rows">
        {places.map(({ standard, skill, subSkill, activity }) => (
          <Row
            key={subSkill.id}
            title={skill.title}
            url={activityUrl(activity)}
            detail={`${standardLabel(standard)} · ${activity.title}`}
          >
            <span className="badge" data-tone={gradeTone(subSkill.grade)}>
              {subSkill.grade.name}
            </span>
          </Row>
        ))}
      </ul>
    </section>
  );
}

function Answers({ run, questions }: Result): ReactNode {
  return (
    <section className="card">
      <h2>Your answers</h2>
      <ul className="rows">
        {questions.map(({ position, place, outcome, misconception }) => (
          <Row
            key={position}
            title={`Question ${position + 1}`}
            url={runUrl(run, position)}
            detail={[place.skill.title, place.subSkill.grade.name, misconception].filter(Boolean).join(' · ')}
          >
            <span className="badge" data-tone={outcomeWording[outcome].tone}>
              {outcomeWording[outcome].words}
            </span>
          </Row>
        ))}
      </ul>
    </section>
  );
}
