import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer, text } from 'node:stream/consumers';
import { interactionPolicy, Provider } from 'oidc-provider';

export async function listen() {
  const server = http.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { server, url, stop: () => server.close().closeAllConnections() };
}

/** A real OpenID provider that plays both Google and Microsoft. It signs in whoever `answerAs` last named. */
export async function startProvider(siteUrl) {
  const { server, url, stop } = await listen();
  let claims;
  const policy = interactionPolicy.base();
  policy.add(new interactionPolicy.Prompt({ name: 'select_account', requestable: true }), 0);
  const provider = new Provider(url, {
    clients: ['google', 'microsoft'].map((name) => ({
      client_id: name,
      client_secret: `${name}-secret`,
      redirect_uris: [`${siteUrl}/sign-in/${name}/return`],
      token_endpoint_auth_method: 'client_secret_post',
    })),
    claims: {
      email: ['email', 'email_verified', 'hd', 'xms_edov'],
      profile: ['name', 'given_name', 'family_name', 'preferred_username'],
    },
    conformIdTokenClaims: false,
    pkce: { required: () => true },
    features: { devInteractions: { enabled: false } },
    interactions: { policy },
    ttl: { AccessToken: 60, Grant: 60, IdToken: 3600, Interaction: 60, Session: 60 },
    findAccount: (_, accountId) => ({ accountId, claims: () => claims }),
  });

  async function interact(request, response) {
    if (!claims) return provider.interactionFinished(request, response, { error: 'access_denied' });
    const { params } = await provider.interactionDetails(request, response);
    const grant = new provider.Grant({ accountId: claims.sub, clientId: params.client_id });
    grant.addOIDCScope(params.scope);
    const result = {
      select_account: {},
      login: { accountId: claims.sub },
      consent: { grantId: await grant.save() },
    };
    return provider.interactionFinished(request, response, result);
  }

  const answer = provider.callback();
  server.on('request', (request, response) => {
    // It remembers nobody, so that one browser can be several people.
    request.headers.cookie = request.headers.cookie?.replace(/\b_session[^;]*;?/g, '') ?? '';
    void (request.url!.startsWith('/interaction/') ? interact : answer)(request, response);
  });

  return {
    url,
    stop,
    /** Null cancels. */
    answerAs: (person) => void (claims = person),
    settings: {
      GOOGLE_ISSUER: url,
      GOOGLE_CLIENT_ID: 'google',
      GOOGLE_CLIENT_SECRET: 'google-secret',
      MICROSOFT_ISSUER: url,
      MICROSOFT_CLIENT_ID: 'microsoft',
      MICROSOFT_CLIENT_SECRET: 'microsoft-secret',
    },
  };
}

/** Answers as reCAPTCHA's verifier does. Its tokens are "action:score", and each works once. */
export async function startRecaptcha() {
  const { server, url, stop } = await listen();
  const seen: string[] = [];
  server.on('request', (request, response) => {
    void text(request).then((body) => {
      const { secret, response: token } = Object.fromEntries(new URLSearchParams(body));
      const [action, score] = token.split(':');
      const success = secret === 'secret-key' && score !== undefined && !seen.includes(token);
      seen.push(token);
      response.end(JSON.stringify(success ? { success, action, score: Number(score) } : { success }));
    });
  });
  const settings = {
    RECAPTCHA_SITE_KEY: 'site-key',
    RECAPTCHA_SECRET_KEY: 'secret-key',
    RECAPTCHA_VERIFY_URL: url,
  };
  return { stop, seen, settings };
}

/** Keeps objects as an S3-compatible store does, for one bucket and one access key. It does not check signatures. */
export async function startBucket() {
  const { server, url, stop } = await listen();
  const objects = new Map<string, Buffer>();
  server.on('request', (request, response) => {
    void buffer(request).then((body) => {
      const refuse = (status, code) =>
        response.writeHead(status).end(`<Error><Code>${code}</Code><Message>${code}</Message></Error>`);
      const [, key] = /^\/school-files\/([^?]+)/.exec(request.url!) ?? [];
      if (!request.headers.authorization?.includes('Credential=access-key/'))
        return refuse(403, 'InvalidAccessKeyId');
      if (!key) return refuse(404, 'NoSuchBucket');
      if (request.method === 'GET')
        return objects.has(key) ? response.end(objects.get(key)) : refuse(404, 'NoSuchKey');
      if (request.method === 'PUT') objects.set(key, body);
      else objects.delete(key);
      return response.end();
    });
  });
  const settings = {
    S3_ENDPOINT: url,
    S3_BUCKET: 'school-files',
    S3_ACCESS_KEY_ID: 'access-key',
    S3_SECRET_ACCESS_KEY: 'secret-key',
  };
  return { stop, objects, settings };
}
