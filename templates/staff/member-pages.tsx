import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { mergeUrl } from '#shared/account/merging-api.ts';
import { formatDay, formatDayAndTime, lastMoment } from '#shared/kit/dates.ts';
import type { MemberCard } from '#shared/staff/api.ts';
import { staffMembersUrl, staffMemberUrl } from '#shared/staff/urls.ts';
import { suspensionWidget } from '#shared/staff/widgets.ts';
import type { PageContent } from '../layouts/document.tsx';
import { Badge } from '../parts/badge.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { Row } from '../parts/row.tsx';
import { SearchForm } from '../parts/search-form.tsx';
import { Widget } from '../parts/widget.tsx';
import { staffFrame } from './staff-frame.tsx';

const grantNames = {
  licence: 'A school’s licence',
  seat: 'A teacher’s seat',
  plan: 'Their own plan',
  parent: 'A parent’s plan',
  code: 'A code',
};

export interface MemberRecord {
  card: MemberCard;
  isSelf: boolean;
  roles: string[];
  school: { name: string; verifiedAt: Date | null } | undefined;
  addresses: { email: string; confirmed: boolean }[];
  attended: { id: number; classroomName: string; teacherName: string; status: string }[];
  taught: { id: number; name: string; accessType: string }[];
  grants: { id: number; source: keyof typeof grantNames; startsAt: Date; endsAt: Date | null }[];
  trail: {
    id: number;
    action: string;
    createdAt: Date;
    actor: string | null;
    subject: string | null;
    about: string | null;
  }[];
}

export function membersPage(search: string | undefined, found: MemberCard[]): PageContent {
  const body = (
    <>
      <div className="spread">
        <SearchForm action={staffMembersUrl} name="search" label="Name, email or username" value={search} />
        <a className="button" data-variant="white" href={mergeUrl()}>
          Merge two accounts
        </a>
      </div>
      {found.length === 0 ? (
        <div className="card empty-state">
          <Search aria-hidden />
          <h2>{search ? 'Nobody matches' : 'Find a member'}</h2>
          <p>
            Search by any part of a name, an email address or a username. Opening a member is recorded in
            their audit trail.
          </p>
        </div>
      ) : (
        <Section title={found.length < 30 ? 'Members' : 'The first 30 members'}>
          {found.map(({ id, name, login, kind, isSuspended }) => (
            <Row key={id} title={name} url={staffMemberUrl(id)} detail={`${login} · ${kind}`}>
              {isSuspended && <Badge tone="error" words="Suspended" />}
            </Row>
          ))}
        </Section>
      )}
    </>
  );
  return staffFrame(staffMembersUrl, body);
}

export function memberPage(record: MemberRecord): PageContent {
  const { card, isSelf } = record;
  const body = (
    <>
      <PageHeading title={card.name} lead={`${card.kind} · joined ${formatDay(card.createdAt)}`}>
        <div className="cluster">
          <a className="button" data-variant="white" href={mergeUrl(card.id)}>
            Merge another into this
          </a>
          {!isSelf && <Widget of={suspensionWidget} props={{ card }} />}
        </div>
      </PageHeading>
      {card.isSuspended && (
        <p className="notice" data-tone="error">
          This account is suspended, and cannot sign in.
        </p>
      )}
      <div className="with-aside">
        <Trail {...record} />
        <div className="stack">
          <Details {...record} />
          <Classes {...record} />
          <Section title="Premium access" isEmpty={record.grants.length === 0}>
            {record.grants.map(({ id, source, startsAt, endsAt }) => (
              <Row
                key={id}
                title={grantNames[source]}
                detail={`From ${formatDay(startsAt)}${endsAt ? ` to ${formatDay(lastMoment(endsAt))}` : ''}`}
              />
            ))}
          </Section>
        </div>
      </div>
    </>
  );
  const breadcrumbs = [
    { id: 'members', label: 'Members', url: staffMembersUrl },
    { id: 'member', label: card.name },
  ];
  return { title: card.name, section: '/staff', breadcrumbs, body };
}

function Details({ card, roles, school, addresses }: MemberRecord): ReactNode {
  return (
    <Section title="Account">
      <Row title={roles.join(', ')} detail={roles.length === 1 ? 'Role' : 'Roles'} />
      {!card.login.includes('@') && <Row title={card.login} detail="Username" />}
      {addresses.map(({ email, confirmed }) => (
        <Row key={email} title={email} detail={confirmed ? 'Confirmed email' : 'Unconfirmed email'} />
      ))}
      {school && <Row title={school.name} detail={school.verifiedAt ? 'Verified teacher' : 'Not verified'} />}
    </Section>
  );
}

function Classes({ attended, taught }: MemberRecord): ReactNode {
  return (
    <Section title="Classes" isEmpty={attended.length + taught.length === 0}>
      {taught.map(({ id, name, accessType }) => (
        <Row key={id} title={name} detail={`Teaches it, as ${accessType}`} />
      ))}
      {attended.map(({ id, classroomName, teacherName, status }) => (
        <Row
          key={id}
          title={classroomName}
          detail={`${status === 'requested' ? 'Has asked to join' : 'Student'} · ${teacherName}`}
        />
      ))}
    </Section>
  );
}

function Trail({ trail }: MemberRecord): ReactNode {
  return (
    <Section title={trail.length < 100 ? 'Audit trail' : 'Audit trail: the latest 100'}>
      {trail.map(({ id, action, createdAt, actor, subject, about }) => (
        <Row
          key={id}
          title={inWords(action)}
          detail={[subject, about, `by ${actor ?? 'the site'}`].filter(Boolean).join(' · ')}
        >
          <span className="muted small">{formatDayAndTime(createdAt)}</span>
        </Row>
      ))}
    </Section>
  );
}

/** An action is named for what it was done to and then what was done, like `classroom.student-added`. */
function inWords(action: string): string {
  return action
    .replace('.', ': ')
    .replace(/(?<!sign|two)-/g, ' ')
    .replace(/^ncea/, 'NCEA')
    .replace(/^./, (first) => first.toUpperCase());
}

function Section({
  title,
  isEmpty,
  children,
}: {
  title: string;
  isEmpty?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="card">
      <h2>{title}</h2>
      {isEmpty ? <p className="muted">None.</p> : <ul className="rows wrapping">{children}</ul>}
    </section>
  );
}
