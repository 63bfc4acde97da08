import axios, { type AxiosRequestConfig, type AxiosResponse, isAxiosError } from 'axios';
import { address, type Endpoint, type InputOf, type Method, type OutputOf } from '#shared/kit/endpoint.ts';
import { type FieldErrors, Refusal } from '#shared/kit/errors.ts';
import { encodeBody, encodeFields, isRecord } from '#shared/kit/form-codec.ts';
import { signInUrl } from '#shared/kit/urls.ts';
import { pageConfiguration } from './page-configuration.ts';

export interface PreparedCall {
  method: Method;
  url: string;
  fields: Record<string, unknown>;
}

export type Transfer = Pick<AxiosRequestConfig, 'signal' | 'onUploadProgress'>;

export const genericFailure = 'Something bad happened.';

// The token is this page's own and never the cookie's, so a tab left open cannot act for whoever signs in next.
const client = axios.create({ withXSRFToken: false });

/** Makes a call. A refusal from the server is thrown as a `Refusal`; a network failure as axios threw it. */
export async function call<Call extends Endpoint>(
  endpoint: Call,
  input: InputOf<Call>,
  transfer?: Transfer,
): Promise<OutputOf<Call>> {
  return (await send<OutputOf<Call>>(prepare(endpoint, input), undefined, transfer)).data;
}

/** For a page that is closing, when an ordinary request would be cut off. Nothing is heard back. */
export function sendOnLeaving<Call extends Endpoint>(endpoint: Call, input: InputOf<Call>): void {
  const { url, fields } = address(endpoint, input);
  navigator.sendBeacon(url, encodeBody({ ...fields, SecurityID: pageConfiguration().CSRF }));
}

export function prepare<Call extends Endpoint>(endpoint: Call, input: InputOf<Call>): PreparedCall {
  return { method: endpoint.method, ...address(endpoint, input) };
}

export async function send<Answer>(
  { method, url, fields }: PreparedCall,
  responseType?: 'blob' | 'stream',
  transfer?: Transfer,
): Promise<AxiosResponse<Answer>> {
  const signed = { ...fields, SecurityID: pageConfiguration().CSRF };
  const payload =
    method === 'GET' ? { params: new URLSearchParams(encodeFields(signed)) } : { data: encodeBody(signed) };
  try {
    const adapter = responseType === 'stream' ? 'fetch' : undefined;
    return await client.request<Answer>({ method, url, responseType, adapter, ...transfer, ...payload });
  } catch (error) {
    if (!isAxiosError(error) || !error.response) throw error;
    if (error.response.status === 401 && pageConfiguration().memberId !== null) {
      location.assign(signInUrl(location.pathname + location.search));
    }
    throw new Refusal(error.response.status, await errorsIn(error.response.data));
  }
}

/** The server's own words when it gave some, and otherwise the fallback, which also says more than a 500 does. */
export function failureMessage(error: unknown, fallback?: string): string {
  if (fallback && error instanceof Refusal && error.status >= 500) return fallback;
  if (isAxiosError(error) && !navigator.onLine)
    return 'You are offline. Check your connection and try again.';
  return error instanceof Refusal && typeof error.errors === 'string' && error.errors !== ''
    ? error.errors
    : (fallback ?? genericFailure);
}

export function fieldErrors(error: unknown): FieldErrors {
  return error instanceof Refusal && typeof error.errors !== 'string' ? error.errors : {};
}

async function errorsIn(body: unknown): Promise<string | FieldErrors> {
  const isUnread = body instanceof Blob || body instanceof ReadableStream;
  const parsed: unknown = isUnread ? await new Response(body).json().catch(() => null) : body;
  const errors = isRecord(parsed) ? parsed.errors : undefined;
  return typeof errors === 'string' || isRecord(errors) ? (errors as string | FieldErrors) : '';
}
