import type { ReactNode } from 'react';
import { deletionDays, yourDataUrl } from '#shared/account/data-api.ts';
import { securityLimits } from '#shared/assessments/security-rules.ts';
import { keptDays } from '#shared/kit/retention.ts';
import { counted } from '#shared/kit/text.ts';
import { contactUrl } from '#shared/kit/urls.ts';
import { chatKeptDays } from '#shared/tutor/api.ts';
import type { PageContent } from '../layouts/document.tsx';
import { PageHeading } from '../parts/page-heading.tsx';

export interface PrivacyFacts {
  sells: boolean;
  collectsStudentNumber: boolean;
  hasTutor: boolean;
  services: { name: string; gets: string }[];
}

export function privacyPage(facts: PrivacyFacts): PageContent {
  const body = (
    <>
      <PageHeading
        title="Privacy"
        lead="We collect little, show it only to people with a reason, and sell none of it."
      />
      <div className="card prose">
        <Collected {...facts} />
        <WhoSees {...facts} />
        <Services {...facts} />
        <Kept {...facts} />
        <h2>Your choices</h2>
        <p>
          You can correct your details in your account, and{' '}
          <a href={yourDataUrl}>download your data or delete your account</a>. For anything else, or if a
          teacher manages your account, <a href={contactUrl('Privacy')}>write to us</a>. You can also complain
          to New Zealand’s Privacy Commissioner.
        </p>
      </div>
    </>
  );
  return { title: 'Privacy', layout: 'reading', body };
}

function Collected({ sells, collectsStudentNumber }: PrivacyFacts): ReactNode {
  return (
    <>
      <h2>What we hold</h2>
      <ul>
        <li>
          Your name, email addresses and year, from you or from your school’s list, which may add a student
          ID.
        </li>
        <li>Your classes, answers, uploads, marks and progress, and which days you practised.</li>
        <li>
          {`Only if you give them: your results, goals and career interests, and your school, birth date, gender${collectsStudentNumber ? ', National Student Number' : ''} and ethnicity.`}
        </li>
        <li>
          In an assessment whose start page says so: when you left the window or pasted, and screen or camera
          snapshots if you allow them.
        </li>
        <li>The kind of browser that you are signed in on, and a log of changes to your account.</li>
        {sells && <li>Your free time each day, and any plans and payments.</li>}
      </ul>
      <p>
        Our cookies keep you signed in, protect forms, recognise a device that you have used, and remember a
        closed banner. None is for advertising. Work that has not been sent yet waits in your browser, and
        only your account can send it.
      </p>
    </>
  );
}

function WhoSees({ sells }: PrivacyFacts): ReactNode {
  return (
    <>
      <h2>Who sees it</h2>
      <ul>
        <li>A class’s teachers, and their head of department, see your work in that class’s standards.</li>
        <li>Your school’s admins see its roll, summaries of its classes, and who has been active.</li>
        <li>Classmates see your name in a live game, and your score if it is among the top five.</li>
        <li>A parent sees a summary only after you approve them, and you can end that.</li>
        {sells && (
          <li>
            Recruiters see counts, never of fewer than five. They see you only if you are 16 or over and
            choose their institution, and then only what you pick.
          </li>
        )}
        <li>
          Our staff can look up your account, classes and access to give support. Each look is recorded.
        </li>
      </ul>
    </>
  );
}

function Services({ services }: PrivacyFacts): ReactNode {
  return (
    <>
      <h2>Other services</h2>
      {services.length === 0 ? (
        <p>This site sends your data to no other service.</p>
      ) : (
        <ul>
          {services.map(({ name, gets }) => (
            <li key={name}>
              <strong>{name}.</strong> {gets}
            </li>
          ))}
        </ul>
      )}
      <p>If a lesson links to or shows another site, that site can see your visit.</p>
    </>
  );
}

function Kept({ hasTutor, sells }: PrivacyFacts): ReactNode {
  const periods = [
    ['Screen and camera snapshots', securityLimits.snapshotDays],
    ...(hasTutor ? [['Tutor chats', chatKeptDays] as const] : []),
    ['Records of mail that we sent', keptDays.mail],
    ['Notifications', keptDays.notifications],
    ['Messages to us, once answered', keptDays.supportMessages],
    ['The log of changes', keptDays.audit],
    ['Which days you practised', keptDays.events],
  ] as const;
  return (
    <>
      <h2>How long we keep it</h2>
      <ul>
        {periods.map(([what, days]) => (
          <li
            key={what}
          >{`${what}: ${days % 365 === 0 ? counted(days / 365, 'year') : counted(days, 'day')}`}</li>
        ))}
      </ul>
      <p>
        {`The rest stays until your account is deleted, which takes ${deletionDays} days. Assessments that you handed in stay with your school${sells ? ', and we keep invoices' : ''}. `}
        Backups hold a copy until they are replaced.
      </p>
    </>
  );
}
