import { type ReactNode, useState } from 'react';
import { onDemand } from '../../runtime/on-demand.tsx';
import { Button } from '../../ui/button.tsx';
import { TextAreaField } from '../../ui/field.tsx';
import { Loading } from '../../ui/loader.tsx';
import { Pills } from '../../ui/pills.tsx';
import { Card } from '../../ui/surfaces.tsx';
import type { DocumentProps } from './use-document.ts';

const RichEditor = onDemand(
  async () => (await import('../rich-text/rich-editor.tsx')).RichEditor,
  <Loading>Loading the editor</Loading>,
);

const views = [
  { value: 'rich', label: 'Formatted' },
  { value: 'source', label: 'Markdown' },
];

/** The notes themselves, or what introduces any other kind of activity. */
export function ActivityText({ document: { type, text }, change }: DocumentProps): ReactNode {
  const isNotes = type === 'resource';
  const [isWanted, setWanted] = useState(isNotes);
  const [view, setView] = useState('rich');
  const label = isNotes ? 'Notes' : 'Introduction';
  const onChange = (typed: string): void => (setWanted(true), change({ text: typed }));
  if (!isWanted && !text)
    return (
      <div>
        <Button variant="link" size="sm" onClick={() => setWanted(true)}>
          Add an introduction
        </Button>
      </div>
    );
  return (
    <Card
      title={label}
      action={<Pills label="Way of editing" options={views} value={view} onChange={setView} />}
    >
      {view === 'rich' ? (
        <RichEditor label={label} isTall={isNotes} value={text} onChange={onChange} />
      ) : (
        <TextAreaField
          label={`${label}, in Markdown`}
          hint="Maths goes between dollar signs. Write money as \$5."
          name="text"
          rows={isNotes ? 20 : 6}
          value={text}
          onChange={onChange}
        />
      )}
    </Card>
  );
}
