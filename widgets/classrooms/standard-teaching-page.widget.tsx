import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { createClassUrl } from '#shared/classrooms/urls.ts';
import { standardTeachingWidget } from '#shared/classrooms/widgets.ts';
import { activitiesOf, hasLessons, standardLabel } from '#shared/curriculum/outline.ts';
import { standardUrl } from '#shared/curriculum/urls.ts';
import { counted } from '#shared/kit/text.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { onDemand } from '../runtime/on-demand.tsx';
import { useDialogValue } from '../runtime/use-address.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { EmptyState } from '../ui/surfaces.tsx';
import { useOpened } from '../ui/use-opened.ts';
import type { WorkToSet } from './tasks/set-work-dialog.tsx';
import { AddToClassesDialog, SetForClassDialog } from './teaching/class-dialogs.tsx';
import { Lesson } from './teaching/lesson.tsx';

export const widget = defineWidget(standardTeachingWidget, StandardTeaching);

const Presenter = onDemand(async () => (await import('./teaching/presenter.tsx')).Presenter);

function StandardTeaching({ standard, classrooms }: PropsOf<typeof standardTeachingWidget>): ReactNode {
  const presenting = useDialogValue('present');
  const adding = useOpened();
  const setting = useOpened<WorkToSet>();
  const hasClass = classrooms.length > 0;
  const presented = activitiesOf(standard).find(({ id }) => id === Number(presenting.value));
  return (
    <div className="stack">
      <div className="page-heading">
        <div>
          <h1>{`Teaching ${standardLabel(standard)}`}</h1>
          <p className="muted">
            {standard.title}
            {hasLessons(standard) && ` · ${counted(standard.skills.length, 'skill')}, in teaching order`}
          </p>
        </div>
        <div className="cluster">
          <LinkButton variant="white" href={standardUrl(standard)}>
            See it as a student
          </LinkButton>
          {hasClass ? (
            <Button onClick={() => adding.open(true)}>Add to classes</Button>
          ) : (
            <LinkButton href={createClassUrl}>Create a class</LinkButton>
          )}
        </div>
      </div>
      {!hasLessons(standard) && (
        <EmptyState
          icon={BookOpen}
          title="This standard has no lessons"
          text="You can still add it to a class, so that its students see it listed."
        />
      )}
      {standard.skills.map((skill, index) => (
        <Lesson
          key={skill.id}
          number={index + 1}
          skill={skill}
          standard={standard}
          onPresent={({ id }) => presenting.open(String(id))}
          onSet={hasClass ? setting.open : undefined}
        />
      ))}
      {presented && <Presenter activity={presented} onClose={presenting.close} />}
      {adding.value && (
        <AddToClassesDialog standard={standard} classrooms={classrooms} onClose={adding.close} />
      )}
      {setting.value && (
        <SetForClassDialog
          standard={standard}
          classrooms={classrooms}
          work={setting.value}
          onClose={setting.close}
        />
      )}
    </div>
  );
}
