import { useMemo, useState } from 'react';
import type { Endpoint, InputOf } from '#shared/kit/endpoint.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { treeApi } from '#shared/studio/tree-api.ts';
import type { PartKind, StandardTree, standardTree } from '#shared/studio/tree.ts';
import { call } from '../../runtime/api.ts';
import { useAction } from '../../runtime/queries.ts';
import { type CallForm, useForm } from '../../runtime/use-form.ts';
import { useAppDispatch, useAppSelector } from '../../store.ts';
import { toast } from '../../ui/toasts.tsx';
import { treeReceived } from '../creation-slice.ts';

let lastMove: Promise<unknown> = Promise.resolve();

export function useTree(): StandardTree {
  const standard = useAppSelector((state) => state.standardsCreation.currentStandardInfo);
  const skills = useAppSelector((state) => state.standardsCreation.skillNodes);
  return useMemo(() => ({ ...orNotFound(standard), skills }), [standard, skills]);
}

/** Takes the tree that a change answers with. */
export function useTreeChanged(): (tree: StandardTree, message?: string) => void {
  const dispatch = useAppDispatch();
  return (tree, message) => {
    dispatch(treeReceived(tree));
    if (message) toast(message);
  };
}

/** A dialog's form, whose call answers with the tree. */
export function useTreeForm<
  Call extends Endpoint & { output: typeof standardTree },
  Values extends InputOf<Call>,
>(endpoint: Call, initial: Values, onClose: () => void, message?: string): CallForm<Call, Values> {
  const changed = useTreeChanged();
  return useForm(endpoint, initial, {
    onSuccess(tree) {
      onClose();
      changed(tree as StandardTree, message);
    },
  });
}

/** Shows a new order at once, and goes back if it is refused. Moves are sent in turn, so the last one stands. */
export function useOrder<Part extends { id: number }>(
  kind: PartKind,
  parts: Part[],
): { items: Part[]; onReorder: (parts: Part[]) => void } {
  const { id } = useTree();
  const changed = useTreeChanged();
  const [wanted, setWanted] = useState<Part[]>();
  const saving = useAction(async (ordered: Part[]) => {
    setWanted(ordered);
    const sending = lastMove.then(() =>
      call(treeApi.reorder, { id, kind, ids: ordered.map((part) => part.id) }),
    );
    lastMove = sending.catch(() => {});
    await sending
      .then(changed)
      .finally(() => setWanted((latest) => (latest === ordered ? undefined : latest)));
  });
  return { items: wanted ?? parts, onReorder: saving.mutate };
}

export function useRemoval(): (
  kind: PartKind,
  part: { id: number; title: string },
  isRemoved: boolean,
) => void {
  const { id } = useTree();
  const changed = useTreeChanged();
  const { mutate } = useAction(
    ({ title: _, ...removal }: { kind: PartKind; partId: number; isRemoved: boolean; title: string }) =>
      call(treeApi.setRemoved, { id, ...removal }),
    (tree, { title, isRemoved }) =>
      changed(
        tree,
        isRemoved
          ? `Removed ${title}, from any tasks too. You can bring it back below`
          : `Brought back ${title}`,
      ),
  );
  return (kind, { id: partId, title }, isRemoved) => mutate({ kind, partId, isRemoved, title });
}
