import type { ReactNode } from 'react';
import { mediaUrl } from '#shared/curriculum/media.ts';
import { documentTypes } from '#shared/kit/uploads.ts';
import { documentLimits, firstQuestionTypes } from '#shared/studio/activity-fields.ts';
import { editingApi } from '#shared/studio/editing-api.ts';
import type { OpenDraft } from '#shared/studio/widgets.ts';
import { ItemList } from '../../questions/editing/item-list.tsx';
import { Cell, Line, RemoveButton } from '../../questions/editing/layout.tsx';
import { call } from '../../runtime/api.ts';
import { Uploader } from '../../runtime/uploader.tsx';
import type { Destination } from '../../runtime/uploads.ts';
import { Checkbox } from '../../ui/choices.tsx';
import { TextField } from '../../ui/field.tsx';
import { Card } from '../../ui/surfaces.tsx';
import { EditorFrame } from './editor-frame.tsx';
import { Questions } from './questions.tsx';
import { ActivityText } from './activity-text.tsx';
import type { DocumentProps } from './use-document.ts';

export function ActivityEditor({ activity }: { activity: OpenDraft }): ReactNode {
  const { type } = activity.document;
  return (
    <EditorFrame activity={activity}>
      {(props) => (
        <>
          <ActivityText {...props} />
          {type === 'resource' && <Attachments {...props} />}
          {type === 'flashcards' && <Cards {...props} />}
          {type === 'generic' && <Link {...props} />}
          {firstQuestionTypes[type] && <Questions {...props} />}
        </>
      )}
    </EditorFrame>
  );
}

function Attachments({ document: { attachments }, change }: DocumentProps): ReactNode {
  const destination: Destination = {
    name: 'attachments',
    accepted: documentTypes,
    async send(file, transfer) {
      const { name } = await call(editingApi.uploadFile, { file }, transfer);
      const title = file.name.replace(/\.\w+$/, '').slice(0, documentLimits.title);
      change((latest) => ({ attachments: [...latest.attachments, { title, file: name }] }));
    },
  };
  return (
    <Card title="Attachments">
      {attachments.map(({ title, file }, index) => (
        <Line key={index}>
          <Cell
            label={`Title of attachment ${index + 1}`}
            value={title}
            onChange={(typed) => change({ attachments: attachments.with(index, { title: typed, file }) })}
          />
          <a
            href={mediaUrl(file)}
            aria-label={`Open attachment ${index + 1}`}
            target="_blank"
            rel="noreferrer"
          >
            Open
          </a>
          <RemoveButton
            what={`attachment ${index + 1}`}
            onClick={() => change({ attachments: attachments.toSpliced(index, 1) })}
          />
        </Line>
      ))}
      <Uploader
        label="Attach a file"
        hint="A PDF or a picture, up to 25 MB."
        destination={destination}
        room={documentLimits.attachments - attachments.length}
      />
    </Card>
  );
}

function Cards({ document: { cards }, change }: DocumentProps): ReactNode {
  return (
    <Card title="Cards">
      <p className="muted small">Put maths between dollar signs, like $x^2$.</p>
      <ItemList
        noun="card"
        blank={{ front: '', back: '' }}
        most={documentLimits.cards}
        value={cards}
        onChange={(changed) => change({ cards: changed })}
      >
        {(card, changeCard, index) => (
          <>
            <Cell
              label={`Front of card ${index + 1}`}
              placeholder="Front"
              value={card.front}
              onChange={(front) => changeCard({ ...card, front })}
            />
            <Cell
              label={`Back of card ${index + 1}`}
              placeholder="Back"
              value={card.back}
              onChange={(back) => changeCard({ ...card, back })}
            />
          </>
        )}
      </ItemList>
    </Card>
  );
}

function Link({ document: { url, isEmbedded }, change }: DocumentProps): ReactNode {
  return (
    <Card title="Link">
      <TextField
        label="Address"
        name="url"
        type="url"
        placeholder="https://"
        value={url}
        onChange={(typed) => change({ url: typed })}
      />
      <Checkbox
        label="Offer to show it inside the page"
        hint="Only some sites allow that. Try it in the preview."
        name="isEmbedded"
        value={isEmbedded}
        onChange={(isOn) => change({ isEmbedded: isOn })}
      />
    </Card>
  );
}
