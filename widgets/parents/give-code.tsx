import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { formatDeadline } from '#shared/kit/dates.ts';
import { familyApi } from '#shared/parents/api.ts';
import type { Family } from '#shared/parents/schemas.ts';
import { call } from '../runtime/api.ts';
import { refresh, useAction } from '../runtime/queries.ts';
import { Button } from '../ui/button.tsx';
import { Card, Notice } from '../ui/surfaces.tsx';

export function GiveCode({ codeExpiresAt, isManaged }: Family): ReactNode {
  const making = useAction(
    () => call(familyApi.makeCode, {}),
    () => refresh(familyApi.overview),
  );
  const cancelling = useAction(
    () => call(familyApi.cancelCode, {}),
    () => {
      making.reset();
      refresh(familyApi.overview);
    },
  );
  if (isManaged)
    return (
      <Notice>
        A teacher made this account, so it cannot link a parent yet. <a href="/account">Confirm an email</a>{' '}
        to make it your own.
      </Notice>
    );
  const expiresAt = making.data?.expiresAt ?? codeExpiresAt;
  return (
    <Card title="Give a code">
      <p>
        Your parent or caregiver makes a parent account, and enters the code on their home page. Whoever
        enters it can see your week.
      </p>
      <output className="announcements">{making.data && <Code>{making.data.code}</Code>}</output>
      {expiresAt && (
        <p className="muted small">{`Your code works once, until ${formatDeadline(expiresAt)}. We only show it when it is made.`}</p>
      )}
      <div className="cluster">
        <Button
          variant={expiresAt ? 'white' : 'primary'}
          isBusy={making.isPending}
          onClick={() => making.mutate()}
        >
          {expiresAt ? 'Make a new code' : 'Make a code'}
        </Button>
        {expiresAt && (
          <Button variant="link" isBusy={cancelling.isPending} onClick={() => cancelling.mutate()}>
            Cancel the code
          </Button>
        )}
      </div>
    </Card>
  );
}

const Code = styled.strong`
  display: block;
  padding: 12px;
  border-radius: var(--radius-control);
  background: var(--purple-tint);
  font-size: 28px;
  letter-spacing: 0.08em;
  text-align: center;
  user-select: all;
`;
