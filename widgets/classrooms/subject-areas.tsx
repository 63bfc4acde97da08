import { type ReactNode, useEffect } from 'react';
import type { SubjectArea } from '#shared/classrooms/schemas.ts';
import { useAppDispatch, useAppSelector } from '../store.ts';
import { Retry } from '../ui/loaded.tsx';
import { Loading } from '../ui/loader.tsx';
import { subjectAreaInfo } from './subject-areas-slice.ts';

export function SubjectAreas({ children }: { children: (areas: SubjectArea[]) => ReactNode }): ReactNode {
  const dispatch = useAppDispatch();
  const { data, error, timestamp } = useAppSelector((state) => state.subjectAreaInfo);
  useEffect(() => {
    if (timestamp === null) void dispatch(subjectAreaInfo.fetch());
  }, [timestamp, dispatch]);

  if (timestamp !== null) return children(data);
  return error ? (
    <Retry message={error} onRetry={() => dispatch(subjectAreaInfo.fetch())} />
  ) : (
    <Loading>Loading the subjects</Loading>
  );
}
