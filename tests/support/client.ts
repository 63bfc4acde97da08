import { address } from '#shared/kit/endpoint.ts';
import { encodeBody, encodeFields } from '#shared/kit/form-codec.ts';

/** A browser's side of HTTP: it keeps cookies, and sends `SecurityID` as the pages do. */
export class Client {
  cookies = new Map();
  siteUrl;
  onSuccess;

  constructor(siteUrl, onSuccess = (_endpoint) => {}) {
    this.siteUrl = siteUrl;
    this.onSuccess = onSuccess;
  }

  get cookieHeader() {
    return [...this.cookies].map(([name, value]) => `${name}=${value}`).join('; ');
  }

  async fetch(url, options: Omit<RequestInit, 'headers'> & { headers?: Record<string, string> } = {}) {
    const headers = { cookie: this.cookieHeader, ...options.headers };
    const response = await fetch(new URL(url, this.siteUrl), { redirect: 'manual', ...options, headers });
    for (const cookie of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(cookie)!;
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    const bytes = Buffer.from(await response.arrayBuffer());
    const text = new TextDecoder().decode(bytes);
    const body = response.headers.get('content-type')?.includes('/json') ? JSON.parse(text) : text;
    return { status: response.status, headers: response.headers, body, bytes: () => bytes };
  }

  async securityId() {
    if (!this.cookies.has('XSRF-TOKEN')) await this.fetch('/contact');
    return this.cookies.get('XSRF-TOKEN');
  }

  /** Makes a call, and returns its status and body whatever they are. */
  async attempt(endpoint, input = {}) {
    const { url, fields } = address(endpoint, input);
    const signed = { SecurityID: await this.securityId(), ...fields };
    const response = await (endpoint.method === 'GET'
      ? this.fetch(`${url}?${new URLSearchParams(encodeFields(signed))}`)
      : this.fetch(url, { method: endpoint.method, body: encodeBody(signed) }));
    if (response.status === 200) this.onSuccess(endpoint);
    return response;
  }

  /** Makes a call that has to succeed, and returns its answer. */
  async call(endpoint, input = {}) {
    const { status, body } = await this.attempt(endpoint, input);
    if (status !== 200) throw new Error(`${endpoint.path} answered ${status}: ${JSON.stringify(body)}`);
    return body;
  }

  async download(endpoint, input = {}) {
    const { status, body, bytes } = await this.attempt(endpoint, input);
    if (status !== 200) throw new Error(`${endpoint.path} answered ${status}: ${JSON.stringify(body)}`);
    return bytes();
  }

  async statusOf(endpoint, input = {}) {
    return (await this.attempt(endpoint, input)).status;
  }

  async page(url) {
    return (await this.fetch(url)).body;
  }
}
