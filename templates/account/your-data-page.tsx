import type { ReactNode } from 'react';
import { type Deletion, deletionDays } from '#shared/account/data-api.ts';
import { deleteAccountWidget, downloadDataWidget } from '#shared/account/data-widgets.ts';
import { absorbWidget } from '#shared/account/merging-api.ts';
import { contactUrl } from '#shared/kit/urls.ts';
import type { PageContent } from '../layouts/document.tsx';
import { accountFrame } from '../members/account-frame.tsx';
import { Row } from '../parts/row.tsx';
import { Widget } from '../parts/widget.tsx';

interface Owner {
  firstName: string;
  lastName: string;
  isManaged: boolean;
  primaryRole: string;
}

export function yourDataPage(
  { firstName, lastName, isManaged, primaryRole }: Owner,
  deletion: Deletion,
): PageContent {
  return accountFrame(
    '/account/data',
    <>
      <section className="card stack">
        <h2>A copy of your data</h2>
        <p className="muted">
          One file with your details, classes, progress and every answer that you have given. It is in JSON,
          which any text editor opens. On a shared computer, remove the file when you have finished with it.
        </p>
        <Widget of={downloadDataWidget} props={{}} />
      </section>
      {primaryRole === 'NCEAStudent' && !isManaged && (
        <section className="card stack">
          <h2>Has a teacher made you a second account?</h2>
          <p className="muted">
            Use the username and code on its slip to bring its classes and work into this one.
          </p>
          <Widget of={absorbWidget} props={{}} />
        </section>
      )}
      <section className="card stack">
        <h2>Deleting your account</h2>
        {isManaged ? (
          <Managed />
        ) : (
          <>
            <Consequences />
            <Widget of={deleteAccountWidget} props={{ name: `${firstName} ${lastName}`, deletion }} />
          </>
        )}
      </section>
    </>,
  );
}

function Consequences(): ReactNode {
  return (
    <ul className="rows">
      <Row
        title={`It takes ${deletionDays} days`}
        detail="Until then your account works as usual, and you can change your mind here. Afterwards it cannot be undone."
      />
      <Row
        title="What is deleted"
        detail="Your name, email addresses, answers, progress, places in classes and messages to us. So is any class with no students that only you own."
      />
      <Row
        title="Any plan is cancelled"
        detail="It stops renewing when you ask, and ends with your account. If you change your mind, you can reactivate it."
      />
      <Row
        title="What is kept"
        detail="Assessments that you handed in stay with your school, and we keep any invoices. Our security log keeps what was done and when, but not that it was you."
      />
    </ul>
  );
}

function Managed(): ReactNode {
  return (
    <>
      <p className="muted">
        A teacher made this account and can reset its password, so it cannot be deleted from here yet. Confirm
        an email address to make it your own, and then you can delete it. If you have no email, ask your
        teacher or whānau to <a href={contactUrl('Deleting an account')}>write to us</a>.
      </p>
      <div className="cluster">
        <a className="button" data-variant="white" href="/account">
          Make it my own
        </a>
      </div>
    </>
  );
}
