import type { ReactNode } from 'react';
import type { TimerInfo } from '#shared/access/api.ts';
import type { StudentAssessment } from '#shared/assessments/sit-api.ts';
import type { FailedPayment } from '#shared/billing/schemas.ts';
import type { ReceivedInvitation, StudentClass } from '#shared/classrooms/schemas.ts';
import type { StudentTask } from '#shared/classrooms/tasks-api.ts';
import { studentClassUrl } from '#shared/classrooms/urls.ts';
import { daysAway } from '#shared/coaching/days.ts';
import type { Awards } from '#shared/credits/awards-schema.ts';
import {
  standardLabel,
  type StandardOutline,
  subjectLabel,
  type SubjectOutline,
} from '#shared/curriculum/outline.ts';
import type { OpenGame } from '#shared/games/schemas.ts';
import { counted } from '#shared/kit/text.ts';
import { standingIn } from '#shared/learning/mastery.ts';
import type { Learner, NextStep } from '#shared/learning/next-step.ts';
import type { Role } from '#shared/members/roles.ts';
import type { LicenceOffer } from '#shared/schools/roll-api.ts';
import { joinSchoolUrl } from '#shared/schools/urls.ts';
import { FailedPaymentBanner } from '../billing/billing-page.tsx';
import { dueSummary, DueWork, isUrgent, UrgentTask } from '../classrooms/due-work.tsx';
import { CreditsCard } from '../credits/credits-card.tsx';
import { OnboardingReminder, SubjectsHeading } from '../enrolment/home-links.tsx';
import { OpenGames } from '../games/live-pages.tsx';
import { GamesCard } from '../games/study-pages.tsx';
import type { PageContent } from '../layouts/document.tsx';
import { NextStepCard } from '../learning/next-step-card.tsx';
import { RecentScores } from '../learning/recent-scores.tsx';
import { ReviewCard } from '../learning/review-card.tsx';
import { StandardRow } from '../learning/standard-row.tsx';
import { StandingBadge } from '../learning/standing.tsx';
import { AddressReminder, type ReminderProps } from '../members/address-reminder.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { Row } from '../parts/row.tsx';
import { InstallOffer } from './install-offer.tsx';

export interface Dashboard extends ReminderProps {
  failure: FailedPayment | undefined;
  licenceOffer: LicenceOffer | undefined;
  member: { firstName: string; isManaged: boolean; primaryRole: Role; flags: unknown };
  subjects: SubjectOutline[];
  classes: (StudentClass & { standards: StandardOutline[] })[];
  tasks: StudentTask[];
  assessments: StudentAssessment[];
  games: OpenGame[];
  invitations: ReceivedInvitation[];
  learner: Learner;
  reviewsDue: number;
  timer: TimerInfo;
  nextStep: NextStep | undefined;
  awards: Awards | undefined;
  nextExam: { label: string; daysLeft: number } | undefined;
  isOnboarding: boolean;
}

export function dashboardPage({
  member,
  addresses,
  subjects,
  classes,
  tasks,
  assessments,
  games,
  invitations,
  learner,
  reviewsDue,
  timer,
  nextStep,
  awards,
  nextExam,
  isOnboarding,
  failure,
  licenceOffer,
}: Dashboard): PageContent {
  const urgent = tasks.find(isUrgent);
  const countdown = nextExam ? ` Your ${nextExam.label} exam is ${daysAway(nextExam.daysLeft)}.` : '';
  const body = (
    <>
      <PageHeading
        title={`Kia ora, ${member.firstName}`}
        lead={(dueSummary(tasks) ?? summary(learner)) + countdown}
      />
      <OpenGames games={games} />
      <FailedPaymentBanner failure={failure} />
      <AddressReminder member={member} addresses={addresses} />
      {licenceOffer && (
        <p className="notice" data-tone="success">
          {`${licenceOffer.schoolName} has a place for you.`} <a href={joinSchoolUrl()}>See the invitation</a>
        </p>
      )}
      {isOnboarding && <OnboardingReminder />}
      {invitations.map(({ id, teacherName, classroomName }) => (
        <p key={id} className="notice" data-tone="success">
          {`${teacherName} has invited you to ${classroomName}.`} <a href="/classes">Answer the invitation</a>
        </p>
      ))}
      <div className="with-aside">
        <div className="stack">
          {urgent ? <UrgentTask {...urgent} /> : nextStep ? <NextStepCard {...nextStep} /> : <AllDone />}
          <DueWork tasks={tasks} assessments={assessments} />
          {member.primaryRole === 'NCEAStudent' && <SubjectsHeading />}
          {subjects.map((subject) => (
            <Subject key={subject.id} subject={subject} learner={learner} />
          ))}
          {subjects.length === 0 ? (
            <NoSubjects />
          ) : (
            <p className="muted small">Working grades are estimates from your practice, not results.</p>
          )}
          <RecentScores subjects={subjects} progress={learner.progress} />
        </div>
        <div className="stack">
          <ReviewCard due={reviewsDue} />
          {awards && member.primaryRole === 'NCEAStudent' && <CreditsCard {...awards} />}
          {member.primaryRole === 'NCEAStudent' && <Classes classes={classes} />}
          <GamesCard />
          <InstallOffer member={member} />
        </div>
      </div>
    </>
  );
  return { title: 'Home', section: '/dashboard', body, timer: { info: timer, activity: null } };
}

function summary({ progress, mastery }: Learner): string {
  const done = Object.values(progress).filter((record) => record?.completedActivity).length;
  if (done === 0 && Object.keys(mastery).length > 0) return 'You have made a start.';
  return done === 0
    ? 'Your first lesson takes only a few minutes.'
    : `You have finished ${counted(done, 'activity', 'activities')} so far.`;
}

function Subject({ subject, learner }: { subject: SubjectOutline; learner: Learner }): ReactNode {
  const withLessons = subject.standards.filter((standard) => standard.skills.length > 0);
  return (
    <section className="card">
      <div className="spread">
        <h2>{subjectLabel(subject)}</h2>
        {withLessons.length === 0 ? (
          <span className="badge" data-tone="neutral">
            No lessons
          </span>
        ) : (
          <StandingBadge
            {...standingIn(
              withLessons.flatMap(({ skills }) => skills),
              learner.mastery,
            )}
          />
        )}
      </div>
      <ul className="rows">
        {withLessons.map((standard) => (
          <StandardRow key={standard.id} standard={standard} learner={learner} />
        ))}
      </ul>
    </section>
  );
}

function Classes({ classes }: Pick<Dashboard, 'classes'>): ReactNode {
  return (
    <section className="card">
      <h2>Your classes</h2>
      {classes.length === 0 && (
        <p className="muted">Has your teacher shared a code? Enter it to join their class.</p>
      )}
      <ul className="rows">
        {classes.map(({ id, classroomName, teacherName, status, standards }) => (
          <Row
            key={id}
            title={classroomName}
            url={status === 'member' ? studentClassUrl(id) : undefined}
            detail={[teacherName, ...standards.map(standardLabel)].join(' · ')}
          >
            {status === 'requested' && (
              <span className="badge" data-tone="warning">
                Waiting
              </span>
            )}
          </Row>
        ))}
      </ul>
      <a className="button card-action" data-variant="white" href="/classes">
        Join a class
      </a>
    </section>
  );
}

function AllDone(): ReactNode {
  return (
    <section className="next-step">
      <div>
        <p className="eyebrow">Ka pai</p>
        <h2>You have finished every lesson</h2>
        <p>You can do any quiz again to beat your high score.</p>
      </div>
    </section>
  );
}

function NoSubjects(): ReactNode {
  return (
    <section className="card empty-state">
      <h2>Your subjects will be here</h2>
      <p>Open a lesson, and its subject is added with your progress in each standard.</p>
      <a className="button" data-variant="white" href="/subjects">
        Browse subjects
      </a>
    </section>
  );
}
