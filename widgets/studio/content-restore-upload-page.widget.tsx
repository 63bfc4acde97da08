import { type ReactNode, useState } from 'react';
import { limits } from '#shared/kit/limits.ts';
import { counted } from '#shared/kit/text.ts';
import { exchangeApi, type RestorePlan } from '#shared/studio/exchange-api.ts';
import { treeUrl } from '#shared/studio/urls.ts';
import { restoreWidget } from '#shared/studio/widgets.ts';
import { call } from '../runtime/api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { Uploader } from '../runtime/uploader.tsx';
import type { Destination } from '../runtime/uploads.ts';
import { useForm } from '../runtime/use-form.ts';
import { Button } from '../ui/button.tsx';
import { Form } from '../ui/form.tsx';
import { Badge, Card, Notice, Row } from '../ui/surfaces.tsx';
import { sendInParts, sizeProblem } from './send-in-parts.ts';

export const widget = defineWidget(restoreWidget, Restore);

const looks = {
  added: { word: 'Added', tone: 'success' },
  changed: { word: 'Changed', tone: 'warning' },
  removed: { word: 'Removed', tone: 'error' },
} as const;

function Restore(): ReactNode {
  const [checked, setChecked] = useState<{ parts: string[]; plan: RestorePlan }>();
  const destination: Destination = {
    name: 'archive',
    accepted: ['.zip'],
    judge: (file) => sizeProblem(file, limits.archiveBytes),
    async send(file, transfer) {
      setChecked(undefined);
      const parts = await sendInParts(file, transfer);
      setChecked({ parts, plan: await call(exchangeApi.checkArchive, { parts }) });
    },
  };
  return (
    <div className="stack">
      <Card title="Restore a standard">
        <p className="muted">
          An archive holds one standard’s published lessons and media. Download one from any standard, under
          More.
        </p>
        <Uploader
          label="Choose an archive"
          hint="A zip of up to 2 GB. You see what would change before anything does."
          destination={destination}
          room={1}
        />
      </Card>
      <div aria-live="polite">{checked && <Plan {...checked} />}</div>
    </div>
  );
}

function Plan({
  parts,
  plan: { standard, changes, students, fingerprint },
}: {
  parts: string[];
  plan: RestorePlan;
}): ReactNode {
  const form = useForm(exchangeApi.restore, { parts, fingerprint });
  if (changes.length === 0)
    return (
      <Notice tone="success">{`${standard} already matches this archive, so there is nothing to restore.`}</Notice>
    );
  if (form.answer)
    return (
      <Notice tone="success">
        {`${standard} now matches the archive. `}
        <a href={treeUrl(form.answer)}>Open it</a>
      </Notice>
    );
  return (
    <Card title={`What would change in ${standard}`}>
      <Form state={form}>
        <p>
          {students > 0 &&
            `${counted(students, 'student has', 'students have')} worked in it, and all of their progress is kept. `}
          What is replaced stays in each activity’s history, and what is removed can be brought back.
        </p>
        <ul className="rows">
          {changes.map(({ kind, what, detail }, index) => (
            <Row key={index} title={what} detail={detail}>
              <Badge tone={looks[kind].tone}>{looks[kind].word}</Badge>
            </Row>
          ))}
        </ul>
        <div>
          <Button type="submit" isBusy={form.isSending}>{`Make ${counted(changes.length, 'change')}`}</Button>
        </div>
      </Form>
    </Card>
  );
}
