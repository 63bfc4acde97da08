import { type ReactNode, useState } from 'react';
import type { OutputOf } from '#shared/kit/endpoint.ts';
import { counted } from '#shared/kit/text.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { treeApi } from '#shared/studio/tree-api.ts';
import { inUse, type StandardTree } from '#shared/studio/tree.ts';
import { editorUrl } from '#shared/studio/urls.ts';
import { draftingWidget, tutorApi } from '#shared/tutor/api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useCall } from '../runtime/queries.ts';
import { useForm } from '../runtime/use-form.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { RadioGroup } from '../ui/choices.tsx';
import { FieldRow, NumberField, NumberSelect, TextAreaField } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Card, Notice } from '../ui/surfaces.tsx';

export const widget = defineWidget(draftingWidget, Drafting);

const kinds = [
  { value: 'questions' as const, label: 'Questions' },
  { value: 'notes' as const, label: 'Notes' },
];

function Drafting({ standards, standardId, skillId }: PropsOf<typeof draftingWidget>): ReactNode {
  const [id, choose] = useState((standards.find((each) => each.id === standardId) ?? standards[0])?.id ?? 0);
  return (
    <div className="with-aside">
      <Card title="Draft with AI">
        <NumberSelect
          label="Standard or topic"
          name="standard"
          options={standards.map((standard) => ({ value: standard.id, label: standard.label }))}
          value={id}
          onChange={choose}
        />
        <Loaded query={useCall(treeApi.tree, { id })} what="its skills">
          {(tree) => <Request key={tree.id} tree={tree} skillId={skillId} />}
        </Loaded>
      </Card>
      <Card title="Nothing publishes itself">
        <p className="muted">
          A draft is model-written. We check that its maths can be shown and that our marker accepts each of
          its own answers. That does not prove them right, so work every question through before you publish.
        </p>
        <p className="muted">
          The model is sent the skill, its notes and what you type here, and nothing about students.
        </p>
      </Card>
    </div>
  );
}

function Request({ tree, skillId }: { tree: StandardTree; skillId: number | undefined }): ReactNode {
  const skills = inUse(tree.skills);
  const form = useForm(
    tutorApi.draft,
    {
      id: tree.id,
      skillId: (skills.find(({ id }) => id === skillId) ?? skills[0])?.id ?? 0,
      gradeId: tree.grades[0]?.id ?? 0,
      kind: 'questions' as 'questions' | 'notes',
      count: 5,
      guidance: '',
    },
    { onSuccess: (draft) => draft.rejected.length === 0 && location.assign(editorUrl(draft)) },
  );
  return (
    <Form state={form}>
      <FieldRow>
        <NumberSelect
          label="Skill"
          options={skills.map(({ id, title }) => ({ value: id, label: title }))}
          {...form.field('skillId')}
        />
        <NumberSelect
          label="Grade"
          options={tree.grades.map(({ id, name }) => ({ value: id, label: name }))}
          {...form.field('gradeId')}
        />
      </FieldRow>
      <RadioGroup legend="What to draft" options={kinds} {...form.field('kind')} />
      {form.values.kind === 'questions' && (
        <NumberField label="How many" hint="Up to 10." {...form.field('count')} />
      )}
      <TextAreaField
        label="Anything to add (optional)"
        hint="For example: use netball contexts, and keep to whole numbers."
        rows={3}
        {...form.field('guidance')}
      />
      <div className="cluster">
        <Button type="submit" isBusy={form.isSending}>
          Draft it
        </Button>
        <output className="muted">
          {form.isSending && 'Drafting and checking. This can take a minute.'}
        </output>
      </div>
      {form.answer && form.answer.rejected.length > 0 && <PartlyPassed draft={form.answer} />}
    </Form>
  );
}

function PartlyPassed({ draft }: { draft: OutputOf<typeof tutorApi.draft> }): ReactNode {
  return (
    <Notice tone="warning">
      <div className="stack tight start">
        <strong>{`${counted(draft.questionCount, 'question')} passed the checks. What did not:`}</strong>
        <ul>
          {draft.rejected.map((fault) => (
            <li key={fault}>{fault}</li>
          ))}
        </ul>
        <LinkButton href={editorUrl(draft)}>Review the draft</LinkButton>
      </div>
    </Notice>
  );
}
