import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { papersApi, type PaperSummary } from '#shared/assessments/papers-api.ts';
import { sittingsApi } from '#shared/assessments/sittings-api.ts';
import { assessmentDemoUrl, paperUrl } from '#shared/assessments/urls.ts';
import { teacherAssessmentsWidget } from '#shared/assessments/widgets.ts';
import { creditOffersUrl } from '#shared/credits/urls.ts';
import { limits } from '#shared/kit/limits.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { call } from '../runtime/api.ts';
import { ConfirmButton } from '../runtime/confirm-call.tsx';
import { defineWidget } from '../runtime/define-widget.tsx';
import { refresh, useAction, useCall } from '../runtime/queries.ts';
import { useReturnToTab } from '../runtime/use-address.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { Card, EmptyState, Row } from '../ui/surfaces.tsx';
import { useOpened } from '../ui/use-opened.ts';
import { NewPaperDialog } from './papers/new-paper-dialog.tsx';
import { SittingRows } from './sitting-rows.tsx';

export const widget = defineWidget(teacherAssessmentsWidget, TeacherAssessments);

function TeacherAssessments({ standards, ...first }: PropsOf<typeof teacherAssessmentsWidget>): ReactNode {
  const { data: papers = [] } = useCall(papersApi.list, {}, first.papers);
  const { data: sittings = [] } = useCall(sittingsApi.all, {}, first.sittings);
  const creating = useOpened();
  useReturnToTab(() => refresh(papersApi.list, sittingsApi.all));
  return (
    <div className="stack">
      <div className="page-heading">
        <div>
          <h1>Assessments</h1>
          <p className="muted">Make a paper, schedule it for a class, then mark and release it.</p>
        </div>
        <div className="cluster">
          <LinkButton variant="white" href={creditOffersUrl}>
            For credits
          </LinkButton>
          <Button onClick={() => creating.open(true)}>New paper</Button>
        </div>
      </div>
      {papers.length + sittings.length === 0 && (
        <EmptyState
          icon={FileText}
          title="Make your first paper"
          text="Generate one from a standard’s skills, pick library questions, or write your own."
        >
          <Button onClick={() => creating.open(true)}>Make a paper</Button>
          <LinkButton variant="white" href={assessmentDemoUrl}>
            Try a sample first
          </LinkButton>
        </EmptyState>
      )}
      {sittings.length > 0 && (
        <Card title="Sittings">
          <SittingRows sittings={sittings} namesClass />
        </Card>
      )}
      {papers.length > 0 && (
        <Card title="Your papers">
          <ul className="rows wrapping">
            {papers.map((paper) => (
              <PaperRow key={paper.id} {...paper} />
            ))}
          </ul>
        </Card>
      )}
      {creating.value && <NewPaperDialog standards={standards} onClose={creating.close} />}
    </div>
  );
}

function PaperRow({ id, title, facts }: PaperSummary): ReactNode {
  const copying = useAction(
    () => call(papersApi.create, { title: `Copy of ${title}`.slice(0, limits.nameLength), copyOf: id }),
    (copy) => location.assign(paperUrl(copy.id)),
  );
  return (
    <Row title={title} url={paperUrl(id)} detail={facts}>
      <div className="cluster end">
        <Button
          variant="link"
          size="sm"
          aria-label={`Copy ${title}`}
          isBusy={copying.isPending}
          onClick={() => copying.mutate()}
        >
          Copy
        </Button>
        <ConfirmButton
          look={{ variant: 'link', size: 'sm' }}
          face="Delete"
          label={`Delete ${title}`}
          title={`Delete ${title}?`}
          action="Delete paper"
          endpoint={papersApi.delete}
          input={{ id }}
          onDone={() => refresh(papersApi.list)}
        >
          Its sittings and their results are kept, and so are your own questions.
        </ConfirmButton>
        <LinkButton
          variant="white"
          size="sm"
          aria-label={`Schedule ${title}`}
          href={paperUrl(id, 'schedule')}
        >
          Schedule
        </LinkButton>
      </div>
    </Row>
  );
}
