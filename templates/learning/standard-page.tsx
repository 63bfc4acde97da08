import type { ReactNode } from 'react';
import {
  type SkillOutline,
  isTopic,
  standardLabel,
  type StandardOutline,
  subjectLabel,
  type SubjectOutline,
} from '#shared/curriculum/outline.ts';
import { standardUrl, subjectUrl, teachingUrl } from '#shared/curriculum/urls.ts';
import { withQuery } from '#shared/kit/urls.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { standingIn, standingLabel } from '#shared/learning/mastery.ts';
import { type Learner, nextStepIn } from '#shared/learning/next-step.ts';
import { rollUp } from '#shared/learning/progress.ts';
import { placementUrl, practiceTestsUrl } from '#shared/learning/urls.ts';
import { skillMapWidget, studentTeachingPageWidget } from '#shared/learning/widgets.ts';
import { standardFacts } from '../curriculum/standard-facts.ts';
import type { PageContent } from '../layouts/document.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { Widget } from '../parts/widget.tsx';
import { Completion } from './completion.tsx';
import { NextStepCard } from './next-step-card.tsx';
import { SkillCard } from './skill-card.tsx';
import { standingTone } from './standing.tsx';

/** `learner` is null for a visitor. */
type Props = { standard: StandardOutline; learner: Learner | null };

const newcomer: Learner = { progress: {}, mastery: {} };

export function standardPage({
  standard,
  subject,
  learner,
  isForTeacher,
  topics,
}: Props & { subject: SubjectOutline; isForTeacher: boolean; topics: StandardOutline[] }): PageContent {
  const title = standardLabel(standard);
  const hasLessons = standard.skills.length > 0;
  return {
    title,
    section: '/subjects',
    breadcrumbs: [
      { id: 'subjects', label: 'Subjects', url: '/subjects' },
      { id: 'subject', label: subjectLabel(subject), url: subjectUrl(subject) },
      { id: 'standard', label: title },
    ],
    body: (
      <>
        <PageHeading
          title={title}
          lead={isTopic(standard) ? standard.title : `${standard.title} · ${standardFacts(standard)}`}
        >
          {isForTeacher && (
            <a className="button" href={teachingUrl(standard)}>
              Teach this standard
            </a>
          )}
          {!isForTeacher && learner && hasLessons && (
            <Completion of={title} {...rollUp(standard, learner.progress)} />
          )}
        </PageHeading>
        {topics.length > 0 && (
          <p className="notice cluster" data-tone="info">
            More from your school:
            {topics.map((topic) => (
              <a key={topic.id} href={standardUrl(topic)}>
                {topic.name}
              </a>
            ))}
          </p>
        )}
        {hasLessons ? <Lessons standard={standard} learner={learner} /> : <NoLessons />}
      </>
    ),
  };
}

function Lessons({ standard, learner }: Props): ReactNode {
  const nextStep = nextStepIn(standard, learner ?? newcomer);
  const grades = new Map(
    standard.skills.flatMap((skill) => skill.grades.map(({ grade }) => [grade.slug, grade] as const)),
  );
  return (
    <>
      <div className="with-aside even">
        {nextStep && <NextStepCard {...nextStep} />}
        <TestYourself standard={standard} />
      </div>
      <section className="card stack">
        <div>
          <h2>Skill map</h2>
          <p className="muted small">
            Later skills build on earlier ones. Working grades are estimates from your practice, not results.
          </p>
        </div>
        <Widget
          of={skillMapWidget}
          props={{ skills: standard.skills.map((skill) => onMap(skill, learner ?? newcomer)) }}
        />
      </section>
      <Widget of={studentTeachingPageWidget} props={{ grades: [...grades.values()] }}>
        {standard.skills.map((skill) => (
          <SkillCard key={skill.id} skill={skill} learner={learner} />
        ))}
      </Widget>
      <p className="muted small">
        These lessons are model-written and no teacher has reviewed them. If something looks wrong, use
        “Report a mistake” in the lesson.
      </p>
    </>
  );
}

function onMap(skill: SkillOutline, { mastery }: Learner): PropsOf<typeof skillMapWidget>['skills'][number] {
  const standing = standingIn([skill], mastery);
  return { ...skill, url: `#${skill.slug}`, standing: standingLabel(standing), tone: standingTone(standing) };
}

function TestYourself({ standard }: Pick<Props, 'standard'>): ReactNode {
  return (
    <section className="card">
      <h2>Where do you stand?</h2>
      <p className="muted small">
        A short check finds where to start in each skill. A practice test estimates your grade.
      </p>
      <div className="cluster card-action">
        <a className="button" data-variant="white" href={placementUrl(standard)}>
          Placement check
        </a>
        <a
          className="button"
          data-variant="white"
          href={withQuery(practiceTestsUrl, { standard: standard.number })}
        >
          Practice test
        </a>
      </div>
    </section>
  );
}

function NoLessons(): ReactNode {
  return (
    <div className="card empty-state">
      <h2>This standard has no lessons</h2>
      <p>
        It is listed so that teachers can add it to a class. The catalogue shows which standards you can
        practise.
      </p>
      <a className="button" href="/subjects">
        Browse subjects
      </a>
    </div>
  );
}
