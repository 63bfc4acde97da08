import type { ReactNode } from 'react';
import { isTopic, standardLabel } from '#shared/curriculum/outline.ts';
import { standardUrl, teachingUrl } from '#shared/curriculum/urls.ts';
import { address } from '#shared/kit/endpoint.ts';
import { counted } from '#shared/kit/text.ts';
import { exchangeApi } from '#shared/studio/exchange-api.ts';
import { treeApi } from '#shared/studio/tree-api.ts';
import { activitiesIn, type Stage, type StandardTree } from '#shared/studio/tree.ts';
import type { Author } from '#shared/studio/widgets.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { Dropdown, MenuList } from '../../ui/dropdown.tsx';
import { TextField } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { useOpened } from '../../ui/use-opened.ts';
import { StageBadge } from '../stage-badge.tsx';
import { FactFields, SharingField } from '../standard-fields.tsx';
import { ExportDialog } from './export-dialog.tsx';
import { ReviewDialog } from './review-dialog.tsx';
import { useTree, useTreeForm } from './use-tree.ts';

export function TreeHeading({ author }: { author: Author }): ReactNode {
  const tree = useTree();
  const dialog = useOpened<'details' | 'export' | 'review'>();
  const moving = useOpened<Stage>();
  const isOwn = isTopic(tree);
  const isReady =
    tree.stage === 'published' && activitiesIn(tree.skills).some(({ state }) => state !== 'new');
  const onward =
    tree.stage === 'published' ? undefined : tree.stage === 'draft' && !isOwn ? 'review' : 'published';
  const Details = isOwn ? TopicDialog : FactsDialog;
  return (
    <div className="page-heading">
      <div>
        <div className="cluster">
          <h1>{standardLabel(tree)}</h1>
          <StageBadge standard={tree} />
        </div>
        <p className="muted">
          {isOwn && tree.isShared ? `${tree.title} · shared with your school` : tree.title}
        </p>
      </div>
      <div className="cluster">
        <Dropdown face="More" look={{ variant: 'white' }}>
          <MenuList>
            <button onClick={() => dialog.open('details')}>
              {isOwn ? 'Rename or share' : 'Edit the details'}
            </button>
            {isReady && <a href={standardUrl(tree)}>See it as a student</a>}
            {!isOwn && <button onClick={() => dialog.open('review')}>Record a teacher’s review</button>}
            <button onClick={() => dialog.open('export')}>Export questions</button>
            {!isOwn && (
              <a href={address(exchangeApi.archive, { id: tree.id }).url} download>
                Download an archive
              </a>
            )}
            {tree.stage !== 'draft' && (
              <button onClick={() => moving.open('draft')}>{wordsFor(tree, 'draft').action}</button>
            )}
          </MenuList>
        </Dropdown>
        {onward && <Button onClick={() => moving.open(onward)}>{wordsFor(tree, onward).action}</Button>}
        {isOwn && isReady && <LinkButton href={teachingUrl(tree)}>Teach or set it</LinkButton>}
      </div>
      {dialog.value === 'details' && <Details author={author} onClose={dialog.close} />}
      {dialog.value === 'export' && <ExportDialog onClose={dialog.close} />}
      {dialog.value === 'review' && <ReviewDialog onClose={dialog.close} />}
      {moving.value && <StageDialog stage={moving.value} onClose={moving.close} />}
    </div>
  );
}

function wordsFor(tree: StandardTree, stage: Stage): { action: string; effect: string; done: string } {
  if (isTopic(tree))
    return stage === 'draft'
      ? {
          action: 'Put it away',
          done: 'Put away',
          effect:
            'It leaves every class, along with its tasks. Students’ work is kept, and returns if you bring it back.',
        }
      : { action: 'Bring it back', done: 'Brought back', effect: 'It returns to the classes that had it.' };
  if (stage === 'draft')
    return {
      action: 'Move back to draft',
      done: 'Moved back to draft',
      effect: 'Students cannot open its lessons until it is published again. Their work is kept.',
    };
  if (stage === 'review')
    return {
      action: 'Send for review',
      done: 'Sent for review',
      effect: 'The other staff are told that it is ready to look at. Students still see none of it.',
    };
  const waiting = activitiesIn(tree.skills).filter(({ state }) => state === 'new').length;
  const checked =
    waiting > 0
      ? ` First, ${counted(waiting, 'new activity goes', 'new activities go')} through the content checks.`
      : '';
  return {
    action: 'Publish the standard',
    done: 'Published',
    effect: `Every student can open its lessons at once.${checked}`,
  };
}

function StageDialog({ stage, onClose }: { stage: Stage; onClose: () => void }): ReactNode {
  const tree = useTree();
  const { action, effect, done } = wordsFor(tree, stage);
  const form = useTreeForm(treeApi.setStage, { id: tree.id, stage }, onClose, done);
  return (
    <FormDialog
      title={`${action}?`}
      action={action}
      isDestructive={stage === 'draft' && tree.stage === 'published'}
      form={form}
      onClose={onClose}
    >
      <p>{effect}</p>
    </FormDialog>
  );
}

function FactsDialog({ author, onClose }: { author: Author; onClose: () => void }): ReactNode {
  const { id, subjectId, name, title, credits, mode, hasSteps } = useTree();
  const form = useTreeForm(
    treeApi.changeStandard,
    { id, subjectId, name, title, credits, mode, hasSteps },
    onClose,
    'Saved',
  );
  return (
    <FormDialog title="Edit the details" action="Save" form={form} onClose={onClose}>
      <FactFields author={author} form={form} />
    </FormDialog>
  );
}

function TopicDialog({ author, onClose }: { author: Author; onClose: () => void }): ReactNode {
  const { id, name, isShared } = useTree();
  const form = useTreeForm(treeApi.changeTopic, { id, name, isShared }, onClose, 'Saved');
  return (
    <FormDialog title="Rename or share" action="Save" form={form} onClose={onClose}>
      <TextField label="Name" {...form.field('name')} />
      <SharingField author={author} {...form.field('isShared')} />
    </FormDialog>
  );
}
