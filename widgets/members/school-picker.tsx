import { type ReactNode, useState } from 'react';
import { counted } from '#shared/kit/text.ts';
import { profileApi } from '#shared/members/profile-api.ts';
import { type ChosenSchool, type ListedSchool, matchingSchools } from '#shared/members/schools.ts';
import { useCall } from '../runtime/queries.ts';
import { Combobox } from '../ui/combobox.tsx';
import { TextField } from '../ui/field.tsx';
import { Retry } from '../ui/loaded.tsx';

export interface SchoolValues {
  schoolID: number | null;
  schoolName: string;
}

interface SchoolForm {
  values: SchoolValues;
  errors: Partial<Record<keyof SchoolValues, string>>;
  change: (changes: SchoolValues) => void;
}

const wordings = {
  own: { notListed: 'My school is not listed', nameLabel: 'Name of your school' },
  staff: { notListed: 'The school is not listed', nameLabel: 'Name of the school' },
};
const mostShown = 6;

/** The first values of a form that has a `SchoolPicker`. */
export function schoolValues(school: ChosenSchool | null | undefined): SchoolValues {
  return { schoolID: school?.id ?? null, schoolName: school?.name ?? '' };
}

/** Fills a form's `schoolID` and `schoolName`. What is typed and never chosen is kept as an unlisted school's name. */
export function SchoolPicker({
  form: { values, errors, change },
  isForStaff = false,
}: {
  form: SchoolForm;
  isForStaff?: boolean;
}): ReactNode {
  const { notListed, nameLabel } = wordings[isForStaff ? 'staff' : 'own'];
  const directory = useCall(profileApi.schools, {});
  const [isUnlisted, setUnlisted] = useState(values.schoolID === null && values.schoolName !== '');
  const search = isUnlisted ? '' : values.schoolName;
  const matches = search.trim() ? matchingSchools(directory.data ?? [], search) : [];
  const setName = (schoolName: string): void => change({ schoolID: null, schoolName });

  function choose(school: ListedSchool | null): void {
    setUnlisted(school === null);
    change({ schoolID: school?.id ?? null, schoolName: school?.name ?? values.schoolName });
  }

  return (
    <>
      {directory.isError && (
        <Retry message="We could not load the list of schools." onRetry={directory.refetch} />
      )}
      <Combobox
        label="School"
        hint="Search by name or town."
        error={errors.schoolID ?? (isUnlisted ? undefined : errors.schoolName)}
        text={isUnlisted ? notListed : search}
        status={directory.isPending ? 'Loading schools' : describe(search, matches.length)}
        options={[
          ...matches
            .slice(0, mostShown)
            .map((school) => ({ label: school.name, detail: school.town, value: school })),
          { label: notListed, value: null },
        ]}
        onType={(text) => {
          setUnlisted(false);
          setName(isUnlisted && notListed.startsWith(text) ? '' : text.replace(notListed, ''));
        }}
        onChoose={choose}
      />
      {isUnlisted && (
        <TextField
          label={nameLabel}
          name="schoolName"
          value={values.schoolName}
          error={errors.schoolName}
          onChange={setName}
        />
      )}
    </>
  );
}

function describe(search: string, count: number): string {
  if (!search.trim()) return 'Type part of the name';
  if (count === 0) return 'No school matches';
  return `${counted(count, 'school matches', 'schools match')}${count > mostShown ? '. Keep typing to narrow them down' : ''}`;
}
