import { Fragment, type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { formatDay } from '#shared/kit/dates.ts';
import type { MemberDetails } from '#shared/members/api.ts';
import type { NceaDetails } from '#shared/members/ncea-details.ts';
import { profileApi } from '#shared/members/profile-api.ts';
import { studentDetailsMerged } from '../../members/roles-slice.ts';
import { call } from '../../runtime/api.ts';
import { useAction } from '../../runtime/queries.ts';
import { takeQueryValue } from '../../runtime/use-address.ts';
import { useAppDispatch, useAppSelector } from '../../store.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/surfaces.tsx';
import { toast } from '../../ui/toasts.tsx';
import { Confirmation } from './confirmation.tsx';
import { genderNames, NceaDialog } from './ncea-dialog.tsx';

export function Ncea({
  primaryRole,
  currentYear,
  collectsNsn,
}: MemberDetails & { collectsNsn: boolean }): ReactNode {
  const dispatch = useAppDispatch();
  const saved = useAppSelector((state) => state.roles.data?.rolesInfo.NCEAStudent?.nceaDetails ?? null);
  const [dialog, setDialog] = useState<'edit' | 'withdraw' | null>(() =>
    takeQueryValue('edit') === 'ncea' ? 'edit' : null,
  );
  const close = (): void => setDialog(null);
  const withdraw = useAction(
    () => call(profileApi.updateNceaDetails, { agree: false }).finally(close),
    (student) => {
      dispatch(studentDetailsMerged(student));
      toast('Your NCEA details have been erased');
    },
  );
  const isStudent = primaryRole === 'NCEAStudent';
  if (!isStudent && !saved) return null;
  return (
    <Card title="NCEA details">
      <p className="muted">
        {saved
          ? `You agreed on ${formatDay(saved.agreedAt)} that we may keep these.`
          : 'Your school, date of birth and background. All are optional, and we keep them only while you agree.'}
      </p>
      {saved && <Summary {...saved} />}
      <div className="cluster">
        {isStudent && (
          <Button variant="white" onClick={() => setDialog('edit')}>
            {saved ? 'Edit NCEA details' : 'Add NCEA details'}
          </Button>
        )}
        {saved && (
          <Button variant="link" onClick={() => setDialog('withdraw')}>
            Withdraw consent
          </Button>
        )}
      </div>
      {dialog === 'edit' && (
        <NceaDialog saved={saved} currentYear={currentYear} collectsNsn={collectsNsn} onClose={close} />
      )}
      {dialog === 'withdraw' && (
        <Confirmation
          title="Withdraw your consent?"
          label="Erase my NCEA details"
          action={withdraw}
          onClose={close}
        >
          We erase these details straight away. Your work, your classes and your current year stay as they
          are.
        </Confirmation>
      )}
    </Card>
  );
}

function Summary({ school, nationalStudentNumber, birthDate, gender, ethnicity }: NceaDetails): ReactNode {
  const facts = {
    School: school?.name,
    ...(nationalStudentNumber && { 'National Student Number': nationalStudentNumber }),
    'Date of birth': birthDate && formatDay(birthDate),
    Gender: gender && genderNames[gender],
    Ethnicity: ethnicity.join(', '),
  };
  return (
    <Facts>
      {Object.entries(facts).map(([name, fact]) => (
        <Fragment key={name}>
          <dt className="muted">{name}</dt>
          <dd>{fact || 'Not given'}</dd>
        </Fragment>
      ))}
    </Facts>
  );
}

const Facts = styled.dl`
  display: grid;
  grid-template-columns: fit-content(45%) minmax(0, 1fr);
  gap: 6px 24px;
`;
