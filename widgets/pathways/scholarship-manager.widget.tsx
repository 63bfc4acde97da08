import type { ReactNode } from 'react';
import { type Scholarship, scholarshipsApi } from '#shared/pathways/scholarships-api.ts';
import { scholarshipManagerWidget } from '#shared/pathways/widgets.ts';
import { ConfirmButton } from '../runtime/confirm-call.tsx';
import { defineWidget } from '../runtime/define-widget.tsx';
import { refresh, useCall } from '../runtime/queries.ts';
import { Button } from '../ui/button.tsx';
import { Badge, Card, Row } from '../ui/surfaces.tsx';
import { useOpened } from '../ui/use-opened.ts';
import { EntryScores } from './entry-scores.tsx';
import { blankScholarship, ScholarshipDialog } from './scholarship-dialog.tsx';
import { termsOf } from './wording.ts';

export const widget = defineWidget(scholarshipManagerWidget, function ScholarshipManager({ managed: first }) {
  const { data: managed = first } = useCall(scholarshipsApi.managed, {}, first);
  const editing = useOpened<Scholarship>();
  return (
    <div className="with-aside">
      <Card
        title="Scholarships"
        action={<Button onClick={() => editing.open(blankScholarship)}>New scholarship</Button>}
      >
        {managed.scholarships.length === 0 && (
          <p className="muted">None yet. Add one, and students will see whether they qualify.</p>
        )}
        <ul className="rows wrapping">
          {managed.scholarships.map((each) => (
            <Row
              key={each.id}
              title={each.name}
              onOpen={() => editing.open(each)}
              detail={`${managed.institution ? '' : `${each.institution} · `}${termsOf(each)}`}
            >
              <div className="cluster end">
                <Stage {...each} />
                <ConfirmButton
                  title={`Delete ${each.name}?`}
                  label={`Delete ${each.name}`}
                  action="Delete"
                  look={{ size: 'sm' }}
                  endpoint={scholarshipsApi.remove}
                  input={{ id: each.id }}
                  onDone={() => refresh(scholarshipsApi.managed)}
                >
                  It also goes from the lists of students who saved it.
                </ConfirmButton>
              </div>
            </Row>
          ))}
        </ul>
      </Card>
      <EntryScores managed={managed} />
      {editing.value && (
        <ScholarshipDialog managed={managed} scholarship={editing.value} onClose={editing.close} />
      )}
    </div>
  );
});

function Stage({ isPublished, daysLeft }: Scholarship): ReactNode {
  if (!isPublished) return <Badge>Draft</Badge>;
  return daysLeft < 0 ? <Badge tone="warning">Closed</Badge> : <Badge tone="success">Open</Badge>;
}
