import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { fold } from '#shared/kit/text.ts';
import { CheckboxGroup } from '../../ui/choices.tsx';
import { type FieldState, SearchBox } from '../../ui/field.tsx';

export function StudentPicker({
  students,
  ...field
}: FieldState<number[]> & { students: { id: number; name: string }[] }): ReactNode {
  const [search, setSearch] = useState('');
  const options = students
    .filter(({ name }) => fold(name).includes(fold(search)))
    .map(({ id, name }) => ({ value: id, label: name }));
  return (
    <>
      <SearchBox label="Find a student" value={search} onChange={setSearch} />
      <Scroller>
        <CheckboxGroup legend={`Students (${field.value.length} chosen)`} options={options} {...field} />
      </Scroller>
    </>
  );
}

const Scroller = styled.div`
  max-height: 240px;
  padding: 12px;
  overflow-y: auto;
  border: 1px solid var(--divider);
  border-radius: var(--radius-control);
`;
