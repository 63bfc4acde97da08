import { type ReactNode, useState } from 'react';
import type { PropsOf } from '#shared/kit/widget.ts';
import { licencesApi } from '#shared/schools/licences-api.ts';
import { interestFormWidget } from '#shared/schools/widgets.ts';
import { call } from '../runtime/api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useAction } from '../runtime/queries.ts';
import { Button } from '../ui/button.tsx';
import { Field } from '../ui/field.tsx';
import { Notice } from '../ui/surfaces.tsx';
import { InterestForm, type Lists, RequestSent } from './interest-form.tsx';

export const widget = defineWidget(interestFormWidget, ClassroomInterestForm);

function ClassroomInterestForm({ sender, isTeacher }: PropsOf<typeof interestFormWidget>): ReactNode {
  const [lists, setLists] = useState<Lists>({});
  const asking = useAction(() => call(licencesApi.askAboutPlans, {}));
  if (asking.isSuccess) return <RequestSent email={sender.email} />;
  return (
    <div className="stack" aria-live="polite">
      {isTeacher && (
        <Notice>
          <div className="spread">
            Short of time? We can use the details in your account.
            <Button variant="white" size="sm" isBusy={asking.isPending} onClick={() => asking.mutate()}>
              Just email me
            </Button>
          </div>
        </Notice>
      )}
      <InterestForm kind="classes" sender={sender} action="Send request" lists={lists}>
        {(['students', 'teachers'] as const).map((type) => (
          <Field
            key={type}
            label={`List of ${type} (optional)`}
            hint="CSV or Excel. We keep only names, emails and student IDs, for up to 90 days."
          >
            {(control) => (
              <input
                {...control}
                type="file"
                accept=".csv,.tsv,.txt,.xlsx"
                onChange={({ target }) => setLists({ ...lists, [type]: target.files?.[0] })}
              />
            )}
          </Field>
        ))}
      </InterestForm>
    </div>
  );
}
