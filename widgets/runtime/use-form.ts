import type { Endpoint, InputOf, OutputOf } from '#shared/kit/endpoint.ts';
import type { FieldState } from '../ui/field.tsx';
import type { FormState } from '../ui/form.tsx';
import { call, failureMessage, fieldErrors } from './api.ts';
import { useDraft } from './drafts.ts';
import { useSingleMutation } from './queries.ts';

interface FormOptions<Call extends Endpoint> {
  onSuccess?: (answer: OutputOf<Call>) => void;
  /** Keeps what was typed across a reload. Never for a form with a password. */
  draft?: string;
  onError?: (error: Error) => void;
  /** What to say when the call fails without a reason. */
  failure?: string;
  /** Fields that nobody types, made afresh for each sending. */
  extraFields?: () => Promise<Partial<InputOf<Call>>>;
}

export interface CallForm<Call extends Endpoint, Values> extends FormState {
  values: Values;
  answer: OutputOf<Call> | undefined;
  change: (changes: Partial<Values>) => void;
  field<Name extends keyof Values & string>(name: Name): FieldState<Values[Name]>;
}

/** A form whose fields are a call's input. The server judges them, and each of its messages lands on its field. */
export function useForm<Call extends Endpoint, Values extends InputOf<Call>>(
  endpoint: Call,
  initial: Values,
  { onSuccess, onError, draft, failure, extraFields }: FormOptions<Call> = {},
): CallForm<Call, Values> {
  const [values, setValues, discardDraft] = useDraft(draft, initial);
  const sending = useSingleMutation({
    mutationFn: async (input: Values) => call(endpoint, { ...input, ...(await extraFields?.()) }),
    onError,
    onSuccess(answer) {
      discardDraft();
      onSuccess?.(answer);
    },
  });
  const errors = fieldErrors(sending.error);

  return {
    values,
    change: (changes) => setValues({ ...values, ...changes }),
    errors,
    answer: sending.data,
    failure:
      sending.error && Object.keys(errors).length === 0 ? failureMessage(sending.error, failure) : null,
    isSending: sending.isPending,
    submit: () => sending.mutate(values),
    field: (name) => ({
      name,
      value: values[name],
      error: values[name] === sending.variables?.[name] ? errors[name] : undefined,
      onChange: (value) => setValues({ ...values, [name]: value }),
    }),
  };
}

/** A form with no fields of its own, whose sending takes more than one call. */
export function useFormAction(act: () => Promise<void>): FormState {
  const sending = useSingleMutation<void, void>({ mutationFn: act });
  return {
    errors: {},
    failure: sending.error && failureMessage(sending.error),
    isSending: sending.isPending,
    submit: () => sending.mutate(),
  };
}
