import express, { type Express, type Request } from 'express';
import { unreadable } from '#shared/kit/errors.ts';
import { limits } from '#shared/kit/limits.ts';

/** A call from another service. It has no session or SecurityID, so `receive` must check its signature. */
export interface Webhook {
  path: string;
  receive(body: Buffer, request: Request): Promise<void>;
}

const readRaw = express.raw({ type: () => true, limit: limits.formBytes });

export function mountWebhooks(app: Express, webhooks: Webhook[]): void {
  for (const webhook of webhooks) {
    app.post(webhook.path, async (request, response) => {
      const failure = await new Promise((resolve) => readRaw(request, response, resolve));
      if (failure || !Buffer.isBuffer(request.body)) throw unreadable('The request could not be read.');
      await webhook.receive(request.body, request);
      response.json({});
    });
  }
}
