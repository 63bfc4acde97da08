import type { ReactNode } from 'react';
import {
  type SkillOutline,
  activitiesOf,
  isTopic,
  standardLabel,
  type StandardOutline,
  subjectLabel,
  type SubjectOutline,
} from '#shared/curriculum/outline.ts';
import { activityUrl, standardUrl, subjectUrl, teachingUrl } from '#shared/curriculum/urls.ts';
import { formatDay } from '#shared/kit/dates.ts';
import { withQuery } from '#shared/kit/urls.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { standingIn, standingLabel } from '#shared/learning/mastery.ts';
import { type Learner, nextStepIn } from '#shared/learning/next-step.ts';
import { rollUp } from '#shared/learning/progress.ts';
import { placementUrl, practiceTestsUrl } from '#shared/learning/urls.ts';
import {
  skillMapWidget,
  studentTeachingPageWidget,
  universityTeachingPageWidget,
} from '#shared/learning/widgets.ts';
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

interface Origin {
  isModelWritten: boolean;
  reviewedBy: string | null;
  reviewedAt: Date | null;
}

export function standardPage({
  standard,
  subject,
  learner,
  isForTeacher,
  topics,
  origin,
}: Props & {
  subject: SubjectOutline;
  isForTeacher: boolean;
  topics: StandardOutline[];
  origin: Origin;
}): PageContent {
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
        {hasLessons ? (
          <Lessons standard={standard} learner={learner} isCourse={'university' in subject} />
        ) : (
          <NoLessons />
        )}
        {hasLessons && <OriginNote {...origin} />}
      </>
    ),
  };
}

function Lessons({ standard, learner, isCourse }: Props & { isCourse: boolean }): ReactNode {
  const nextStep = nextStepIn(standard, learner ?? newcomer);
  const cards = standard.skills.map((skill) => <SkillCard key={skill.id} skill={skill} learner={learner} />);
  const topics = standard.skills.map((skill) => ({
    ...skill,
    ...rollUp(skill, (learner ?? newcomer).progress),
  }));
  return (
    <>
      <div className="with-aside even">
        {nextStep && <NextStepCard {...nextStep} />}
        <TestYourself standard={standard} />
      </div>
      {isCourse ? (
        <Widget
          of={universityTeachingPageWidget}
          props={{ topics, nextSlug: (nextStep?.place.skill ?? topics[0])?.slug ?? '' }}
        >
          {cards}
        </Widget>
      ) : (
        <Skills standard={standard} learner={learner}>
          {cards}
        </Skills>
      )}
    </>
  );
}

function Skills({ standard, learner, children }: Props & { children: ReactNode }): ReactNode {
  const grades = new Map(
    standard.skills.flatMap((skill) => skill.grades.map(({ grade }) => [grade.slug, grade] as const)),
  );
  return (
    <>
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
        {children}
      </Widget>
    </>
  );
}

function OriginNote({ isModelWritten, reviewedBy, reviewedAt }: Origin): ReactNode {
  const review =
    reviewedBy && reviewedAt && `These lessons were reviewed by ${reviewedBy} on ${formatDay(reviewedAt)}. `;
  return (
    <p className="muted small">
      {review ?? (isModelWritten && 'These lessons are model-written and no teacher has reviewed them. ')}
      If something looks wrong, use “Report a mistake” in the lesson.
    </p>
  );
}

function onMap(skill: SkillOutline, { mastery }: Learner): PropsOf<typeof skillMapWidget>['skills'][number] {
  const standing = standingIn([skill], mastery);
  return { ...skill, url: `#${skill.slug}`, standing: standingLabel(standing), tone: standingTone(standing) };
}

function TestYourself({ standard }: Pick<Props, 'standard'>): ReactNode {
  const paper = activitiesOf(standard).find(({ type }) => type === 'paper');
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
        {paper && (
          <a className="button" data-variant="white" href={activityUrl(paper)}>
            Practice paper
          </a>
        )}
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
