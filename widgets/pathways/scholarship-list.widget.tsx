import { GraduationCap } from 'lucide-react';
import { useState } from 'react';
import { creditsUrl } from '#shared/credits/urls.ts';
import { counted, fold } from '#shared/kit/text.ts';
import { meetsAll } from '#shared/pathways/eligibility.ts';
import { type OfferedScholarship, scholarshipsApi } from '#shared/pathways/scholarships-api.ts';
import { studyArea } from '#shared/pathways/study-areas.ts';
import { scholarshipListWidget } from '#shared/pathways/widgets.ts';
import { unique } from '#shared/kit/lists.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useCall } from '../runtime/queries.ts';
import { FieldRow, TextField } from '../ui/field.tsx';
import { Pills } from '../ui/pills.tsx';
import { EmptyState } from '../ui/surfaces.tsx';
import { OptionalChoice } from './fields.tsx';
import { ScholarshipCard } from './scholarship-card.tsx';

const views: Record<string, (scholarship: OfferedScholarship) => boolean> = {
  All: () => true,
  'I qualify': ({ requirements }) => meetsAll(requirements),
  Saved: ({ isSaved }) => isSaved,
};

export const widget = defineWidget(scholarshipListWidget, function ScholarshipList(first) {
  const { data: scholarships = [] } = useCall(scholarshipsApi.list, {}, first.scholarships);
  const [search, setSearch] = useState('');
  const [area, setArea] = useState(first.area);
  const [institution, setInstitution] = useState<string | null>(null);
  const [view, setView] = useState('All');
  const shown = scholarships.filter(
    (each) =>
      views[view]?.(each) &&
      (!area || !each.studyArea || each.studyArea === area) &&
      (!institution || each.institution === institution) &&
      fold(`${each.name} ${each.description}`).includes(fold(search)),
  );
  if (scholarships.length === 0)
    return (
      <EmptyState
        icon={GraduationCap}
        title="No scholarships are open"
        text="They appear here as they are published."
      />
    );
  return (
    <div className="stack">
      <div className="card stack">
        <FieldRow>
          <TextField
            label="Search scholarships"
            type="search"
            name="search"
            value={search}
            onChange={setSearch}
          />
          <OptionalChoice
            label="Study area"
            name="area"
            none="Any"
            options={studyArea.options}
            value={area}
            onChange={setArea}
          />
          <OptionalChoice
            label="Institution"
            name="institution"
            none="Any"
            options={unique(scholarships.map((each) => each.institution))}
            value={institution}
            onChange={setInstitution}
          />
        </FieldRow>
        <div className="spread">
          <Pills
            label="Show"
            options={Object.keys(views).map((value) => ({ value, label: value }))}
            value={view}
            onChange={setView}
          />
          <output className="muted small">{counted(shown.length, 'scholarship')}</output>
        </div>
      </div>
      {shown.length === 0 && <EmptyState icon={GraduationCap} title="None match" text="Try fewer filters." />}
      <div className="columns">
        {shown.map((each) => (
          <ScholarshipCard key={each.id} scholarship={each} />
        ))}
      </div>
      <p className="muted small">
        Whether you qualify is an estimate from <a href={creditsUrl}>your results</a>. The institution
        decides, and is not told what you save.
      </p>
    </div>
  );
});
