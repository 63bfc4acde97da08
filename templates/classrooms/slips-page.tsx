import type { ReactNode } from 'react';
import type { Breadcrumb } from '#shared/account/api.ts';
import { printButtonWidget } from '#shared/classrooms/widgets.ts';
import { formatDay } from '#shared/kit/dates.ts';
import { counted } from '#shared/kit/text.ts';
import { fullName, type Named } from '#shared/members/names.ts';
import type { PageContent } from '../layouts/document.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { Widget } from '../parts/widget.tsx';

type Slip = Named & { studentId: string | null; username: string; code: string; expiresAt: Date };

interface Slips {
  /** The class or school, its list of students, and the part of the site that it is in. */
  from: { name: string; url: string; section: Required<Breadcrumb> };
  slips: Slip[];
  /** Where students type their code. */
  address: string;
}

export function slipsPage({ from, slips, address }: Slips): PageContent {
  const title = 'Sign-in slips';
  const lead = `${counted(slips.length, 'slip')} to print, cut out and hand over in person. Each code works once.`;
  return {
    title: `${title} for ${from.name}`,
    section: from.section.url,
    breadcrumbs: [
      from.section,
      { id: 'classroom', label: from.name, url: from.url },
      { id: 'slips', label: title },
    ],
    body:
      slips.length === 0 ? (
        <NoSlips studentsUrl={from.url} />
      ) : (
        <>
          <PageHeading title={title} lead={lead}>
            <Widget of={printButtonWidget} props={{}} />
          </PageHeading>
          <ul className="slips">
            {slips.map((slip) => (
              <PrintedSlip key={slip.username} slip={slip} from={from} address={address} />
            ))}
          </ul>
        </>
      ),
  };
}

function PrintedSlip({ slip, from, address }: Omit<Slips, 'slips'> & { slip: Slip }): ReactNode {
  return (
    <li>
      <h2>{fullName(slip)}</h2>
      <p className="muted small">{`Fernpath · ${from.name}${slip.studentId ? ` · student ID ${slip.studentId}` : ''}`}</p>
      <dl>
        <dt>Go to</dt>
        <dd>{address}</dd>
        <dt>Username</dt>
        <dd>{slip.username}</dd>
        <dt>Code</dt>
        <dd>{slip.code}</dd>
      </dl>
      <p className="muted small">
        Use the code by {formatDay(slip.expiresAt)} to choose a password. Keep this slip for your username.
      </p>
    </li>
  );
}

function NoSlips({ studentsUrl }: { studentsUrl: string }): ReactNode {
  return (
    <div className="card empty-state">
      <h1>No slips to print</h1>
      <p>
        A slip is here until its code is used. For a student who has forgotten their password, issue a new one
        from the student list.
      </p>
      <a className="button" href={studentsUrl}>
        Go to the student list
      </a>
    </div>
  );
}
