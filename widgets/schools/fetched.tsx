import { type ReactNode, useEffect } from 'react';
import type { Remote } from '../runtime/remote.ts';
import { useAppDispatch } from '../store.ts';
import { Retry } from '../ui/loaded.tsx';
import { Loading } from '../ui/loader.tsx';
import type { departmentTeachers, schoolOverview, schoolTeachers } from './school-slices.ts';

interface FetchedProps<Data> {
  source: typeof schoolTeachers | typeof schoolOverview | typeof departmentTeachers;
  state: Remote<Data | null>;
  schoolId: number;
  children: (data: Data) => ReactNode;
}

/** Shows one of a school's slices, and fetches it unless the page brought it. */
export function Fetched<Data>({
  source,
  state: { data, error },
  schoolId,
  children,
}: FetchedProps<Data>): ReactNode {
  const dispatch = useAppDispatch();
  const { fetch } = source as typeof schoolTeachers;
  const isMissing = data === null;
  useEffect(() => {
    if (isMissing) void dispatch(fetch(schoolId));
  }, [dispatch, fetch, isMissing, schoolId]);
  return (
    <>
      {error && <Retry message={error} onRetry={() => dispatch(fetch(schoolId))} />}
      {isMissing ? !error && <Loading>Loading</Loading> : children(data)}
    </>
  );
}
