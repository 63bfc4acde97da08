import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ClassListResult } from '#shared/classrooms/schemas.ts';
import { slipsUrl } from '#shared/classrooms/urls.ts';
import { counted } from '#shared/kit/text.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { DialogActions } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/surfaces.tsx';
import { useFocusOnArrival } from '../../ui/use-focus.ts';
import { useClassroom } from '../use-classroom.ts';
import { countOf } from './outcomes.ts';
import { RowNotes } from './preview.tsx';

export function UploadResult({
  result,
  onSetWork,
  onClose,
}: {
  result: ClassListResult;
  onSetWork: () => void;
  onClose: () => void;
}): ReactNode {
  const { Id } = useClassroom();
  const created = countOf(result, 'new-account');
  const invited = countOf(result, 'invitation');
  const unchanged = countOf(result, 'already-there', 'already-invited');
  return (
    <div ref={useFocusOnArrival<HTMLDivElement>()} className="stack" tabIndex={-1}>
      <Notice tone="success">
        <strong>{`${counted(created + countOf(result, 'existing-account'), 'student')} added.`}</strong>
        {invited > 0 && ` ${invited} invited.`}
        {unchanged > 0 && ` ${unchanged} already there.`}
        {result.removed > 0 && ` ${result.removed} removed.`}
      </Notice>
      {created > 0 && (
        <p>
          Each new account has a sign-in slip, with a username and a one-time code. You can also print them
          later, from the Students tab.
        </p>
      )}
      <ArrivalNotes {...result} />
      <RowNotes
        tone="error"
        title={`${counted(result.problems.length, 'row')} left out`}
        notes={result.problems}
      />
      <DialogActions>
        <Button variant="white" onClick={onClose}>
          Done
        </Button>
        {created > 0 && (
          <LinkButton variant="white" href={slipsUrl(Id)}>
            <Printer aria-hidden />
            Print slips
          </LinkButton>
        )}
        <Button onClick={onSetWork}>Set work</Button>
      </DialogActions>
    </div>
  );
}

export function ArrivalNotes({
  unsentEmails,
  withoutSeat,
}: Pick<ClassListResult, 'unsentEmails' | 'withoutSeat'>): ReactNode {
  return (
    <>
      {unsentEmails > 0 && (
        <Notice tone="warning">
          {`${counted(unsentEmails, 'email')} could not go, since an unverified teacher can send 200 a day. Those students can use their slip or the join code.`}
        </Notice>
      )}
      {withoutSeat > 0 && (
        <Notice>{`${counted(withoutSeat, 'student has', 'students have')} no seat or plan. They can do everything within the daily free time.`}</Notice>
      )}
    </>
  );
}
