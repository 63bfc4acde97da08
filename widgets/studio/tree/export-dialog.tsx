import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { counted } from '#shared/kit/text.ts';
import { exchangeApi } from '#shared/studio/exchange-api.ts';
import type { ExportFormat } from '#shared/studio/question-files.ts';
import { inUse } from '#shared/studio/tree.ts';
import { call } from '../../runtime/api.ts';
import { download } from '../../runtime/download.ts';
import { useFormAction } from '../../runtime/use-form.ts';
import { RadioGroup } from '../../ui/choices.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { ChoiceField } from '../standard-fields.tsx';
import { FileProblems } from './file-problems.tsx';
import { useTree } from './use-tree.ts';

const formats: { value: ExportFormat; label: string }[] = [
  { value: 'moodle-xml', label: 'Moodle XML' },
  { value: 'gift', label: 'GIFT' },
];

export function ExportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { id, skills } = useTree();
  const [format, setFormat] = useState<ExportFormat>('moodle-xml');
  const [skillId, setSkillId] = useState(0);
  const wanted = { id, format, skillId: skillId || undefined };
  const check = useQuery({
    queryKey: [exchangeApi.checkExport.path, wanted],
    queryFn: () => call(exchangeApi.checkExport, wanted),
    gcTime: 0,
  });
  const form = useFormAction(() => download(exchangeApi.exportQuestions, wanted).then(onClose));
  return (
    <FormDialog title="Export questions" action="Download" form={form} onClose={onClose}>
      <RadioGroup legend="Format" name="format" options={formats} value={format} onChange={setFormat} />
      <ChoiceField
        label="From"
        name="skillId"
        blank="Every skill"
        choices={inUse(skills).map((skill) => ({ id: skill.id, label: skill.title }))}
        value={skillId}
        onChange={setSkillId}
      />
      <Loaded query={check} what="the questions">
        {({ questions, problems }) => (
          <>
            <p>{`The file will hold ${counted(questions, 'published question')}.`}</p>
            <FileProblems problems={problems} />
          </>
        )}
      </Loaded>
    </FormDialog>
  );
}
