import { type ReactNode, useState } from 'react';
import { isTopic } from '#shared/curriculum/outline.ts';
import { counted } from '#shared/kit/text.ts';
import { questionTypeLabels } from '#shared/questions/draft.ts';
import type { QuestionTypeName } from '#shared/questions/registry.ts';
import { exchangeApi, type ImportPreview } from '#shared/studio/exchange-api.ts';
import { inUse } from '#shared/studio/tree.ts';
import { Fold } from '../../questions/editing/layout.tsx';
import { call } from '../../runtime/api.ts';
import { download } from '../../runtime/download.ts';
import { useAction } from '../../runtime/queries.ts';
import { Uploader } from '../../runtime/uploader.tsx';
import type { Destination } from '../../runtime/uploads.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FieldRow } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Notice } from '../../ui/surfaces.tsx';
import { ChoiceField } from '../standard-fields.tsx';
import { FileProblems } from './file-problems.tsx';
import { useTree, useTreeForm } from './use-tree.ts';

interface Checked {
  file: File;
  preview: ImportPreview;
}

export function ImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [checked, setChecked] = useState<Checked>();
  const template = useAction(() => download(exchangeApi.sheetTemplate, {}));
  if (checked && checked.preview.activities.length > 0)
    return <PreviewDialog {...checked} onClose={onClose} />;
  const destination: Destination = {
    name: 'question-file',
    accepted: ['.txt', '.gift', '.xml', '.zip', '.csv', '.tsv', '.xlsx'],
    judge: () => null,
    send: async (file, transfer) =>
      setChecked({ file, preview: await call(exchangeApi.checkImport, { file }, transfer) }),
  };
  return (
    <Dialog title="Import questions" onClose={onClose}>
      {checked && (
        <>
          <Notice tone="error">{`Nothing in ${checked.file.name} can be imported.`}</Notice>
          <FileProblems problems={checked.preview.problems} />
        </>
      )}
      <Uploader
        label="Choose a file"
        hint="Moodle XML, GIFT, QTI 2.1 or a spreadsheet, up to 25 MB. You see what it holds before anything is added."
        destination={destination}
        room={1}
      />
      <div>
        <Button variant="link" size="sm" onClick={() => template.mutate()}>
          Download a spreadsheet to fill in
        </Button>
      </div>
    </Dialog>
  );
}

function PreviewDialog({
  file,
  preview: { format, activities, problems },
  onClose,
}: Checked & { onClose: () => void }): ReactNode {
  const tree = useTree();
  const total = counted(activities.flatMap(({ questions }) => questions).length, 'question');
  const initial = {
    id: tree.id,
    file,
    gradeId: tree.grades[0]?.id ?? 0,
    skillId: undefined as number | undefined,
  };
  const form = useTreeForm(
    exchangeApi.importQuestions,
    initial,
    onClose,
    `Imported ${total}${isTopic(tree) ? '' : ', as drafts'}`,
  );
  return (
    <FormDialog
      title={`Import ${file.name}`}
      shape="wide"
      action={`Import ${total}`}
      form={form}
      onClose={onClose}
    >
      <p className="muted">{`Read as ${format}. A quiz asks up to ten of its questions at a time, in turn. You can change that in its editor.`}</p>
      <FileProblems problems={problems} />
      <FieldRow>
        <ChoiceField
          label="Add them to"
          name="skillId"
          blank="A new skill for each category"
          choices={inUse(tree.skills).map(({ id, title }) => ({ id, label: title }))}
          value={form.values.skillId ?? 0}
          onChange={(id) => form.change({ skillId: id || undefined })}
        />
        <ChoiceField
          label="Grade"
          choices={tree.grades.map(({ id, name }) => ({ id, label: name }))}
          {...form.field('gradeId')}
        />
      </FieldRow>
      {activities.map(({ title, questions }, index) => (
        <Fold
          key={index}
          title={title}
          count={questions.length}
          startsOpen={index < 3 && questions.length <= 20}
        >
          <ul className="rows">
            {questions.map((question, place) => (
              <Imported key={place} {...question} />
            ))}
          </ul>
        </Fold>
      ))}
    </FormDialog>
  );
}

function Imported({
  name,
  type,
  stemHtml,
  answerHtml,
}: ImportPreview['activities'][number]['questions'][number]): ReactNode {
  return (
    <li>
      <div>
        <p className="muted small">{`${name} · ${questionTypeLabels[type as QuestionTypeName]}`}</p>
        <div className="prose" dangerouslySetInnerHTML={{ __html: stemHtml }} />
        {answerHtml && (
          <p className="small">
            Answer: <strong dangerouslySetInnerHTML={{ __html: answerHtml }} />
          </p>
        )}
      </div>
    </li>
  );
}
